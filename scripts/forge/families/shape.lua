-- Shape: charms that change what counts as a match, and reward big or crooked ones.

local charms = require "forge.charms"
require "default.flyer"

local STRAIGHT = { line = true, four_across = true, four_down = true, five = true }

---An `on_clear` that fires for the matches of one rule.
---@param rule string
---@return fun(clear: Clear): Fired
local function matched_by(rule)
  return function(clear)
    return clear.rule == rule and clear.origin
  end
end

charms.add("kite", {
  title = "Kite",
  family = "shape",
  price = 5,
  text = "2×2 blocks match, score +{power} points a gem, and make a flyer.",
  power = { 25, 55, 95 },
  points = function(clear, power)
    return clear.rule == "square" and power
  end,
  switch = charms.enabling("match", "square"),
  on_clear = matched_by("square"),
})

rules.match("forge_cluster", { group = 4, priority = 1 })

charms.add("comb", {
  title = "Honeycomb",
  family = "shape",
  price = 7,
  text = "Any four gems of a color that touch are a match.",
  switch = charms.enabling("match", "forge_cluster"),
  on_clear = matched_by("forge_cluster"),
})

rules.match("forge_diagonal", { shape = { "X..", ".X.", "..X" }, priority = 1 })

charms.add("slant", {
  title = "Slant Rule",
  family = "shape",
  price = 12,
  text = "Diagonal lines of three match too.",
  switch = charms.enabling("match", "forge_diagonal"),
  on_clear = matched_by("forge_diagonal"),
})

rules.match("forge_corner", { shape = { "XX", "X." }, priority = 1 })

charms.add("square", {
  title = "Set Square",
  family = "shape",
  price = 10,
  text = "Three gems that make a corner match too, but all scores are halved.",
  switch = charms.enabling("match", "forge_corner"),
  times = function()
    return 0.5
  end,
})

rules.move("reach", { gesture = "swap", diagonal = true, enabled = false })

charms.add("tongs", {
  title = "Long Tongs",
  family = "shape",
  price = 5,
  text = "You may swap diagonally too.",
  switch = function(on)
    game.set("move", "reach", { enabled = on })
    game.set("move", "swap", { enabled = not on })
  end,
  on_round = function()
    return true
  end,
})

charms.add("ring", {
  title = "Giant's Ring",
  family = "shape",
  price = 6,
  text = "Matches of four or more score ×{power}.",
  power = { 3, 4, 6 },
  times = function(clear, power)
    return clear.cause == "match" and clear.size >= 4 and power
  end,
})

charms.add("nail", {
  title = "Bent Nail",
  family = "shape",
  price = 4,
  text = "Matches that are not a plain row or column get +{power} multiplier.",
  power = { 8, 15, 24 },
  mult = function(clear, power)
    return clear.cause == "match" and not STRAIGHT[clear.rule] and power
  end,
})

charms.add("lodestone", {
  title = "Lodestone",
  family = "shape",
  price = 6,
  text = "A match also blasts the gems of its color that touch it, even at a corner.",
  on_clear = function(clear)
    if not clear.gem then
      return
    end
    local pulled = {}
    for _, other in ipairs(board.with_gem(clear.gem)) do
      local nearest = math.huge
      for _, cell in ipairs(clear.cells) do
        nearest = math.min(nearest, math.max(math.abs(cell.x - other.x), math.abs(cell.y - other.y)))
      end
      if nearest == 1 then
        pulled[#pulled + 1] = other
        fx.beam(clear.origin, other, clear.gem)
      end
    end
    board.hit(pulled)
    return pulled[1]
  end,
})

for _, rule in ipairs { "four_across", "four_down" } do
  local stripe = rules.get("match", rule, "makes")
  rules.change("match", rule, {
    makes = function()
      return charms.find("mold") and "bomb" or stripe
    end,
  })
end

charms.add("mold", {
  title = "Bomb Mold",
  family = "shape",
  price = 6,
  text = "Four in a line make a bomb. Matches of four or more score +{power} points a gem.",
  power = { 25, 50, 85 },
  points = function(clear, power)
    return clear.cause == "match" and clear.size >= 4 and power
  end,
})
