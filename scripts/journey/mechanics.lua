-- The further modules that the last four chapters use, and the matches that only some of their levels have:
--
--   data = { flyers = true }       a square of four makes a flyer
--   data = { triangles = true }    three hexagons that all touch match

local kit = require "journey.kit"

require "default.wall"
require "default.belt"
require "default.chest"
require "default.mailbox"
require "default.flyer"

local FLYER_POINTS, BOMB_POINTS = 50, 100 -- for making one, as in `default.scoring`
local BOMB_SIZE = 5 -- the gems in two lines of three that cross
local SQUARE_BOMBS = { "ell", "tee", "plus" }

-- Mods that are loaded on top of the journey may have taken any letter for kinds of their own.
rules.change("floor", "belt_right", { symbol = "→" })
rules.change("floor", "belt_left", { symbol = "←" })
rules.change("floor", "belt_up", { symbol = "↑" })
rules.change("floor", "belt_down", { symbol = "↓" })
rules.change("piece", "chest", { symbol = "▣" })
rules.change("piece", "mailbox", { symbol = "✉" })
rules.change("piece", "flyer", { symbol = "✈" })

local square = rules.get("match", "square")
square.enabled = false
rules.remove("match", "square")
rules.match("journey_square", square)

---@param clear Clear
---@return string|false
local function bomb_if_large(clear)
  return clear.size >= BOMB_SIZE and "bomb"
end

-- Hexagons have no right angle for an L or a T, so there the size of a match makes the bomb.
rules.match("journey_hex_line", { shape = "XXX", priority = 2, makes = bomb_if_large, enabled = false })
rules.match("journey_triangle", { shape = { "XX", "X." }, priority = 1, makes = bomb_if_large, enabled = false })

---Switches a match on. The board was dealt without it, so clumps that could hold one are dealt again.
---@param match string
---@param size integer The gems in its shape.
local function switch_on(match, size)
  game.set("match", match, { enabled = true })
  local clumped = {}
  for _, cell in ipairs(board.cells { kind = "gem" }) do
    if #board.group(cell) >= size then
      clumped[#clumped + 1] = cell
    end
  end
  if #clumped > 0 then
    board.deal(clumped)
  end
end

rules.on("start", "journey_matches", function()
  local is_hex = board.grid() == "hex"
  game.set("score", "journey_specials", { enabled = is_hex or kit.data("flyers") == true })
  if is_hex then
    game.set("match", "journey_hex_line", { enabled = true })
    for _, match in ipairs(SQUARE_BOMBS) do
      game.set("match", match, { enabled = false })
    end
  end
  if kit.data("flyers") then
    switch_on("journey_square", 4)
  end
  if kit.data("triangles") then
    switch_on("journey_triangle", 3)
  end
end)

rules.on("score", "journey_specials", function(clear, points)
  if clear.rule == "journey_square" then
    return points + FLYER_POINTS * clear.wave
  elseif (clear.rule == "journey_hex_line" or clear.rule == "journey_triangle") and bomb_if_large(clear) then
    return points + BOMB_POINTS * clear.wave
  end
end, { min_size = 4, enabled = false })
