-- Craft: charms for steady hands, which reward plain matches and where and when they are made.

local charms = require "forge.charms"
local run = require "forge.run"
local state = run.state

charms.add("whetstone", {
  title = "Whetstone",
  family = "craft",
  price = 4,
  text = "Matches score +{power} points a gem.",
  power = { 10, 20, 35 },
  points = function(clear, power)
    return clear.cause == "match" and power
  end,
})

charms.add("trefoil", {
  title = "Trefoil",
  family = "craft",
  price = 4,
  text = "Matches of exactly three get +{power} multiplier.",
  power = { 3, 6, 10 },
  mult = function(clear, power)
    return clear.cause == "match" and clear.size == 3 and power
  end,
})

charms.add("sledge", {
  title = "Sledge",
  family = "craft",
  price = 6,
  text = "The first wave of each move scores ×{power}.",
  power = { 2.5, 3.5, 5 },
  times = function(clear, power)
    return clear.wave == 1 and power
  end,
})

charms.add("anchor", {
  title = "Anchor",
  family = "craft",
  price = 4,
  text = "Matches that reach the bottom three rows get +{power} multiplier.",
  power = { 5, 10, 16 },
  mult = function(clear, power)
    local _, height = board.size()
    return clear.cause == "match" and clear.cells[clear.size].y > height - 3 and power
  end,
})

charms.add("plumb", {
  title = "Plumb Line",
  family = "craft",
  price = 5,
  text = "Matches that lie in one column score ×{power}.",
  power = { 3, 4, 5.5 },
  times = function(clear, power)
    if clear.cause ~= "match" then
      return
    end
    local cells = clear.cells
    for _, cell in ipairs(cells) do
      if cell.x ~= cells[1].x then
        return
      end
    end
    return power
  end,
})

charms.add("candle", {
  title = "Last Candle",
  family = "craft",
  price = 5,
  text = "The last two moves of a round score ×{power}.",
  power = { 4, 6, 9 },
  times = function(_, power)
    return game.moves_left() < 2 and power
  end,
})

charms.add("hourglass", {
  title = "Hourglass",
  family = "craft",
  price = 6,
  text = "Each round has {power} more moves.",
  power = { 2, 4, 6 },
  on_round = function(_, power)
    game.add_moves(power)
    return true
  end,
})

---@param power number
---@param held Held
local function trophy_factor(power, held)
  return 1 + held.grown * power
end

charms.add("trophy", {
  title = "Trophy",
  family = "craft",
  price = 6,
  text = "Starts at ×1, and gains ×{power} for good with each boss that you beat.",
  power = { 0.5, 0.75, 1 },
  status = function(power, held)
    return { "Now ×{amount}", amount = trophy_factor(power, held) }
  end,
  pay = function(_, held)
    if state.round % run.BOSS_EVERY == 0 then
      held.grown = held.grown + 1
      charms.show_growth(held)
    end
    return 0
  end,
  times = function(_, power, held)
    return held.grown > 0 and trophy_factor(power, held)
  end,
})

---The charm that the mirror copies, if there is one and it is awake.
---@return Held?
local function reflected()
  local _, place = charms.find("mirror")
  return place and place > 1 and state.asleep ~= 1 and state.held[1] or nil
end

---@param stage string
---@return Scoring
local function copy_of(stage)
  return function(clear)
    local other = reflected()
    local scoring = other and charms.named[other.name][stage]
    return other and scoring and scoring(clear, charms.power(other), other)
  end
end

charms.add("mirror", {
  title = "Mirror",
  family = "craft",
  price = 8,
  text = "Repeats what the first charm in your rack does to scores.",
  status = function()
    local other = reflected()
    return other and { "Repeats {charm}", charm = charms.named[other.name].title } or "Repeats nothing"
  end,
  points = copy_of("points"),
  mult = copy_of("mult"),
  times = copy_of("times"),
})
