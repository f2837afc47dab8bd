-- Flow: charms that start cascades, and make them pay.

local charms = require "forge.charms"
local run = require "forge.run"

charms.add("bell", {
  title = "Echo Bell",
  family = "flow",
  price = 4,
  text = "Cascades score +{power} points a gem.",
  power = { 15, 35, 60 },
  points = function(clear, power)
    return clear.wave > 1 and power
  end,
})

charms.add("bellows", {
  title = "Bellows",
  family = "flow",
  price = 5,
  text = "+{power} multiplier for each wave after the first.",
  power = { 2, 5, 9 },
  mult = function(clear, power)
    return (clear.wave - 1) * power
  end,
})

charms.add("avalanche", {
  title = "Avalanche",
  family = "flow",
  price = 6,
  text = "From the third wave on, all scores ×{power}.",
  power = { 2.5, 4, 6 },
  times = function(clear, power)
    return clear.wave >= 3 and power
  end,
})

charms.add("snowball", {
  title = "Snowball",
  family = "flow",
  price = 6,
  text = "Gains +{power} points a gem for good when a move reaches its third wave.",
  power = { 1, 1.5, 2 },
  status = function(power, held)
    return { "Now +{amount} points a gem", amount = held.grown * power }
  end,
  on_wave = function(wave, _, held)
    if wave == 3 then
      held.grown = held.grown + 1
      charms.show_growth(held)
    end
  end,
  points = function(_, power, held)
    return held.grown * power
  end,
})

local magnet = rules.state("forge_magnet", { gem = false })

charms.add("magnet", {
  title = "Magnet",
  family = "flow",
  price = 6,
  text = "{power}% of the gems that drop in take the color of the last match.",
  power = { 22, 32, 42 },
  on_clear = function(clear)
    magnet.gem = clear.gem or magnet.gem
  end,
  drop = function(power)
    return math.random(100) <= power and magnet.gem
  end,
})

charms.add("trapdoor", {
  title = "Trapdoor",
  family = "flow",
  price = 6,
  text = "Every {power} moves, the bottom row is blasted away.",
  power = { 4, 3, 2 },
  on_move = function(_, power)
    if run.round_moves() % power == 0 then
      local width, height = board.size()
      fx.beam({ 1, height }, { width, height }, charms.FAMILIES.flow.color)
      fx.sound("stripe")
      board.hit(board.row(height))
      return { (width + 1) // 2, height }
    end
  end,
})

charms.add("storm", {
  title = "Storm Cloud",
  family = "flow",
  price = 7,
  text = "After wave {power} of a move, lightning blasts a random column.",
  power = { 3, 2 },
  on_wave = function(wave, power)
    if wave == power then
      local width, height = board.size()
      local x = math.random(width)
      fx.beam({ x, 1 }, { x, height }, "#fff4a0")
      fx.sound("stripe")
      board.hit(board.column(x))
      return { x, 1 }
    end
  end,
})

charms.add("wheel", {
  title = "Waterwheel",
  family = "flow",
  price = 5,
  text = "A move that reaches its third wave is given back, up to {power} times a round.",
  power = { 3, 5, 7 },
  on_move = function(waves, power, held)
    if waves >= 3 and held.used < power then
      held.used = held.used + 1
      game.add_moves(1)
      fx.text("+1 move", { (board.size() + 1) // 2, 2 }, charms.FAMILIES.flow.color)
      return true
    end
  end,
})

charms.add("fever", {
  title = "Fever Glass",
  family = "flow",
  price = 3,
  text = "From the third wave on, 2×2 blocks match and wild gems drop in.",
  switch = charms.enabling("after_refill", "fever"),
  on_wave = function(wave)
    return wave == 2
  end,
})
