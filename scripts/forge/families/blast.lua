-- Blast: charms that bring specials, change what they do, and make their blasts pay.

local bomb = require "default.bomb"
local charms = require "forge.charms"
local run = require "forge.run"
local stripe = require "default.stripe"
local tap = require "default.tap"

local STRIPES = { row_stripe = true, column_stripe = true }

charms.add("keg", {
  title = "Powder Keg",
  family = "blast",
  price = 4,
  text = "Blasts score +{power} points a gem.",
  power = { 30, 60, 100 },
  points = function(clear, power)
    return clear.cause == "blast" and power
  end,
})

charms.add("drum", {
  title = "War Drum",
  family = "blast",
  price = 6,
  text = "Blasts score ×{power}.",
  power = { 2.5, 3.5, 5 },
  times = function(clear, power)
    return clear.cause == "blast" and power
  end,
})

charms.add("domino", {
  title = "Domino",
  family = "blast",
  price = 6,
  text = "+{power} multiplier for each special that has gone off this round.",
  power = { 1, 2, 3 },
  on_special = function(_, _, held)
    held.used = held.used + 1
  end,
  mult = function(_, power, held)
    return held.used * power
  end,
})

charms.add("cross", {
  title = "Crosscut",
  family = "blast",
  price = 4,
  text = "Stripes clear both their row and their column, with +{power} multiplier.",
  power = { 5, 12, 20 },
  mult = function(clear, power)
    return clear.source and STRIPES[clear.source.kind] and power
  end,
  on_special = function(piece)
    if piece.kind == "row_stripe" then
      stripe.clear_column(piece.x, piece.gem)
      return piece
    elseif piece.kind == "column_stripe" then
      stripe.clear_row(piece.y, piece.gem)
      return piece
    end
  end,
})

charms.add("mortar", {
  title = "Mortar",
  family = "blast",
  price = 5,
  text = "Each round deals {power} bombs, and a bomb's second blast is 5×5.",
  power = { 2, 3, 5 },
  on_round = function(_, power)
    local cells = run.some_gems(power)
    for _, cell in ipairs(cells) do
      board.set(cell, "bomb")
    end
    return cells[1]
  end,
  on_special = function(piece)
    if piece.kind == "lit_bomb" then
      bomb.blast(piece, 2, piece.gem)
      return piece
    end
  end,
})

charms.add("meteor", {
  title = "Meteor",
  family = "blast",
  price = 7,
  text = "{power}% of the gems that drop in are bombs.",
  power = { 2, 3, 4 },
  drop = charms.dropping { kind = "bomb", gem = "?" },
})

charms.add("quiver", {
  title = "Quiver",
  family = "blast",
  price = 5,
  text = "Each round deals {power} stripes.",
  power = { 3, 4, 6 },
  on_round = function(_, power)
    local cells = run.some_gems(power)
    for index, cell in ipairs(cells) do
      board.set(cell, index % 2 == 0 and "column_stripe" or "row_stripe")
    end
    return cells[1]
  end,
})

charms.add("lens", {
  title = "Burning Lens",
  family = "blast",
  price = 6,
  text = "Each round deals a prism, and prisms leave a bomb behind.",
  on_round = function()
    local cell = run.some_gems(1)[1]
    if cell then
      board.set(cell, "prism")
    end
    return cell
  end,
  on_special = function(piece)
    if piece.kind == "prism" and not board.get(piece) then
      board.set(piece, { kind = "bomb", gem = "?" })
      return piece
    end
  end,
})

rules.change("move", "fire", {
  list = function()
    local cells = {}
    for kind in pairs(tap.kinds) do
      for _, cell in ipairs(board.with_kind(kind)) do
        cells[#cells + 1] = cell
      end
    end
    return cells
  end,
  apply = function(move)
    local flint = assert(charms.find("flint"))
    flint.used = game.moves_made()
    board.hit(move.cells)
  end,
})

charms.add("flint", {
  title = "Flint",
  family = "blast",
  price = 4,
  text = "You may tap a special to set it off. That move scores ×{power}.",
  power = { 2.5, 3.5, 5 },
  switch = charms.enabling("move", "fire"),
  times = function(_, power, held)
    return held.used == game.moves_made() and power
  end,
})
