-- What the ground is made of. All of it falls when what is under it goes, so there are never gems below it.

local bomb = require "default.bomb"
local museum = require "mine.museum"

local GOLD_POINTS, GEODE_POINTS = 250, 1000
local DIG_FACTOR = 5 -- ground that a match breaks pays so many times what a gem does

local haul = rules.state("mine_haul", { gold = 0, geodes = 0 })

---@param name string
---@param fields PieceFields
local function ground(name, fields)
  local on_clear = fields.on_clear
  fields.tags, fields.gemless, fields.swaps = { "ground" }, true, false
  fields.hit_by = fields.hit_by or { "neighbor", "blast" }
  fields.art = fields.art or ("mine/%s.svg"):format(name)
  fields.on_clear = function(piece, hit)
    fx.animate("mine_dust", piece)
    if on_clear then
      on_clear(piece, hit)
    end
  end
  rules.piece(name, fields)
end

ground(
  "earth",
  { symbol = "e", description = "Match beside it to dig it away.", color = "#a06c3c", sound = "mine_dig" }
)

ground("rock", {
  symbol = "r",
  description = "Takes two or three hits.",
  art = { "mine/rock_1.svg", "mine/rock_2.svg", "mine/rock_3.svg" },
  color = "#9a9aac",
  sound = "mine_dig",
  hit_sound = "mine_rock",
})

ground("basalt", {
  symbol = "b",
  description = "Too hard for a match. Only a special or dynamite breaks it.",
  color = "#ff6820",
  sound = "mine_rock",
  hit_by = { "blast" },
})

ground("gold", {
  symbol = "g",
  description = "Dig it out for points.",
  color = "#ffd040",
  sound = "mine_gold",
  animation = "mine_glint",
  on_clear = function(piece)
    haul.gold = haul.gold + 1
    fx.animate("mine_nugget", piece)
    game.add_score(GOLD_POINTS, piece)
  end,
})

ground("geode", {
  symbol = "o",
  description = "Worth four times as much as gold.",
  color = "#70e8ff",
  sound = "mine_geode",
  animation = "mine_glint",
  on_clear = function(piece)
    haul.geodes = haul.geodes + 1
    fx.burst(piece, 0.6, "#70e8ff")
    game.add_score(GEODE_POINTS, piece)
  end,
})

ground("dynamite", {
  symbol = "d",
  description = "Dig it out, and it blasts all around it.",
  color = "#f03838",
  on_clear = function(piece)
    bomb.blast(piece, 1, "#ff8040")
  end,
})

-- Its value is the number of the stratum that it was buried in.
ground("strongbox", {
  symbol = "x",
  description = "Takes two hits, and holds a find for the museum.",
  art = { "mine/strongbox_1.svg", "mine/strongbox_2.svg" },
  color = "#58d8c8",
  hp = 2,
  value = 1,
  hit_sound = "mine_dig",
  animation = "mine_glint",
  on_clear = museum.open,
})

rules.on("score", "digging", function(clear, points)
  return clear.cause == "neighbor" and points * DIG_FACTOR or points
end)
