-- Hue: charms that change which colors drop, and what each is worth.

local charms = require "forge.charms"
local run = require "forge.run"

charms.add("garnet", {
  title = "Garnet Eye",
  family = "hue",
  price = 4,
  text = "Red matches score +{power} points a gem.",
  power = { 50, 100, 170 },
  points = function(clear, power)
    return clear.gem == "red" and power
  end,
})

charms.add("moon", {
  title = "Red Moon",
  family = "hue",
  price = 6,
  text = "Red matches score ×{power}.",
  power = { 4, 6, 8 },
  times = function(clear, power)
    return clear.gem == "red" and power
  end,
})

charms.add("rain", {
  title = "Red Rain",
  family = "hue",
  price = 5,
  text = "{power}% of the gems that drop in turn red.",
  power = { 12, 18, 24 },
  drop = charms.dropping("red"),
})

charms.add("dye", {
  title = "Dye Pot",
  family = "hue",
  price = 6,
  text = "After each move, {power} random gems are dyed red.",
  power = { 2, 3, 5 },
  on_move = function(_, power)
    local cells = run.some_gems(power)
    for _, cell in ipairs(cells) do
      board.set(cell, "red")
      fx.burst(cell, 0.4, "red")
    end
    return cells[1]
  end,
})

local HEARTH_MATCHES = 5

charms.add("hearth", {
  title = "Hearth",
  family = "hue",
  price = 6,
  text = "Gains +{power} multiplier for good with every fifth red match.",
  power = { 0.5, 0.75, 1 },
  status = function(power, held)
    return { "Now +{amount} multiplier", amount = held.grown // HEARTH_MATCHES * power }
  end,
  on_clear = function(clear, _, held)
    if clear.gem == "red" then
      held.grown = held.grown + 1
      if held.grown % HEARTH_MATCHES == 0 then
        charms.show_growth(held)
      end
    end
  end,
  mult = function(_, power, held)
    return held.grown // HEARTH_MATCHES * power
  end,
})

charms.add("shell", {
  title = "Sea Shell",
  family = "hue",
  price = 4,
  text = "Blue and green matches get +{power} multiplier.",
  power = { 6, 13, 22 },
  mult = function(clear, power)
    return (clear.gem == "blue" or clear.gem == "green") and power
  end,
})

local palette = rules.state("forge_palette", { seen = {} })

charms.add("palette", {
  title = "Palette",
  family = "hue",
  price = 6,
  text = "+{power} multiplier for each color that you have matched this round.",
  power = { 1, 1.5, 2.5 },
  on_round = function()
    palette.seen = {}
  end,
  on_clear = function(clear, _, held)
    if clear.gem and not palette.seen[clear.gem] then
      palette.seen[clear.gem] = true
      held.used = held.used + 1
    end
  end,
  mult = function(_, power, held)
    return held.used * power
  end,
})

charms.add("sieve", {
  title = "Sieve",
  family = "hue",
  price = 9,
  text = "Purple gems no longer drop, so the rest match more often.",
  switch = function(on)
    game.set("gem", "purple", { weight = on and 0 or 1 })
  end,
  on_round = function()
    return true
  end,
})

charms.add("wildflower", {
  title = "Wildflower",
  family = "hue",
  price = 6,
  text = "{power}% of the gems that drop in are wild, and match any color.",
  power = { 4, 6, 9 },
  drop = charms.dropping("wild"),
})
