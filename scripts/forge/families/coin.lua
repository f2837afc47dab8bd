-- Coin: charms that earn coins, and charms that score by the coins that are not spent.

local charms = require "forge.charms"
local state = require("forge.run").state

charms.add("ledger", {
  title = "Ledger",
  family = "coin",
  price = 4,
  text = "Each round pays 2 more coins, and 1 for every 4 that you hold, up to {power} in all.",
  power = { 6, 10, 15 },
  pay = function(power)
    return math.min(2 + state.coins // 4, power)
  end,
})

---@param cell Cell
local function earn_coin(cell)
  state.coins = state.coins + 1
  fx.animate("forge_coin", cell)
  fx.sound("forge_coin")
end

rules.animation("forge_coin", {
  picture = "icons/coin.svg",
  seconds = 0.8,
  frames = { { size = 0.5 }, { size = { 0.1, 0.6 }, y = -0.8 }, { size = 0.6, y = -1.1 }, { y = -1.2, opacity = 0 } },
})

charms.add("tooth", {
  title = "Gold Tooth",
  family = "coin",
  price = 4,
  text = "Yellow matches pay a coin, and get +{power} multiplier.",
  power = { 3, 7, 12 },
  on_clear = function(clear)
    if clear.gem == "yellow" then
      earn_coin(clear.origin)
    end
  end,
  mult = function(clear, power)
    return clear.gem == "yellow" and power
  end,
})

rules.piece("forge_gilded", {
  title = "Gilded gem",
  symbol = "g",
  description = "The Gilder's Brush drops it. It pays a coin when it is cleared.",
  art = "forge/gilded.svg",
  tags = { "gem" },
  on_clear = earn_coin,
})

charms.add("gilder", {
  title = "Gilder's Brush",
  family = "coin",
  price = 5,
  text = "{power}% of the gems that drop in are gilded, and pay a coin when cleared.",
  power = { 5, 8, 12 },
  drop = charms.dropping { kind = "forge_gilded", gem = "?" },
})

-- The shop looks for this one when it sets a price.
charms.add("scales", {
  title = "False Scales",
  family = "coin",
  price = 4,
  text = "Everything in the shop costs {power} coins less, but at least 1.",
  power = { 2, 3, 4 },
})

charms.add("hoard", {
  title = "Hoard",
  family = "coin",
  price = 6,
  text = "+{power} multiplier for every 5 coins that you hold.",
  power = { 1, 1.5, 2 },
  mult = function(_, power)
    return state.coins // 5 * power
  end,
})

charms.add("crown", {
  title = "Crown",
  family = "coin",
  price = 6,
  text = "+{power} points a gem for every 2 coins that you hold.",
  power = { 2, 3, 4 },
  points = function(_, power)
    return state.coins // 2 * power
  end,
})

charms.add("phoenix", {
  title = "Phoenix Quill",
  family = "coin",
  price = 5,
  text = "When you fall short of a target, it burns up and gives you {power} more moves.",
  power = { 6, 9, 12 },
  on_spent = function(_, power)
    local _, place = charms.find("phoenix")
    table.remove(state.held, place)
    state.asleep = 0 -- the places have shifted
    charms.switch()
    game.add_moves(power)
    fx.banner({ "The quill burns: {moves} more moves", moves = power }, charms.FAMILIES.blast.color)
    return true
  end,
})

charms.add("die", {
  title = "Loaded Die",
  family = "coin",
  price = 4,
  text = "Gains +{power} multiplier for good each time that you pay for new offers.",
  power = { 1.5, 2, 2.5 },
  status = function(power, held)
    return { "Now +{amount} multiplier", amount = held.grown * power }
  end,
  on_reroll = function(_, _, held)
    held.grown = held.grown + 1
  end,
  mult = function(_, power, held)
    return held.grown * power
  end,
})

local RICH = 15

charms.add("scepter", {
  title = "Scepter",
  family = "coin",
  price = 6,
  text = "All scores ×{power} while you hold 15 coins or more.",
  power = { 2, 2.5, 3 },
  times = function(_, power)
    return state.coins >= RICH and power
  end,
})
