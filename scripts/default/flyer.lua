-- A 2×2 block makes a flyer, which flies to what the goals need most and strikes it.

local bomb = require "default.bomb"
local needs = require "default.needs"
local stripe = require "default.stripe"
require "default.prism"

local FLOCK = 3 -- how many two flyers make together

-- The cells that flyers are bound for in this wave, so that no two pick the same.
local state = rules.state("flyer", { aimed = {} })

rules.match("square", { shape = { "XX", "XX" }, priority = 5, makes = "flyer" })

rules.sound("flyer", { file = "sounds/flyer.ogg" })

rules.animation("flap", {
  seconds = 0.16,
  frames = { { size = 1 }, { size = { 0.7, 1.05 } }, { size = 1 } },
})

---Sends a flyer from a cell to the best target, and returns that.
---@param from Cell
---@return Cell?
local function take_off(from)
  state.aimed[needs.key_of(from)] = true
  game.set("after_refill", "forget_flights", { enabled = true })
  local target = needs.best_cell(state.aimed)
  if target then
    state.aimed[needs.key_of(target)] = true
    fx.sound("flyer")
    fx.fly("pieces/flyer_aloft.svg", from, target, "flap")
  end
  return target
end

---@param from Cell
---@param color string?
local function strike(from, color)
  local target = take_off(from)
  if target then
    fx.burst(target, 0.3, color)
    board.hit(target)
  end
end

rules.piece("flyer", {
  symbol = "f",
  description = "Made by a 2×2 block. Flies to what the goals need most.",
  art = "pieces/flyer.svg",
  on_clear = function(piece, hit)
    if hit.cause ~= "combo" then -- a combo uses it up for a flight of its own
      strike(piece, piece.gem)
    end
  end,
})

rules.on("after_refill", "forget_flights", function()
  state.aimed = {}
  game.set("after_refill", "forget_flights", { enabled = false })
end, { enabled = false })

---Declares a combo that uses up a flyer and its partner.
---@param partner string A kind or a tag.
---@param description string For the chart on the help screen.
---@param fly fun(from: Cell, other: Piece)
local function flying_combo(partner, description, fly)
  rules.combo("flyer_" .. partner, {
    pair = { "flyer", partner },
    description = description,
    apply = function(flyer, other, move)
      board.hit({ flyer, other }, "combo")
      state.aimed[needs.key_of(move.cells[1])] = true
      fly(move.cells[2], other)
    end,
  })
end

flying_combo("flyer", "A flock takes off, each for a target of its own.", function(from, other)
  for _ = 1, FLOCK do
    strike(from, other.gem)
  end
end)

flying_combo("stripe", "Carries the stripe to a target, and fires it there.", function(from, other)
  local target = take_off(from)
  if target and other.kind == "row_stripe" then
    stripe.clear_row(target.y, other.gem)
  elseif target then
    stripe.clear_column(target.x, other.gem)
  end
end)

flying_combo("bomb", "Carries the bomb to a target, and sets it off there.", function(from, other)
  local target = take_off(from)
  if target then
    bomb.blast(target, 1, other.gem)
  end
end)

-- A prism gives wings to every ordinary piece of the flyer's gem.
rules.combo("flyer_prism", {
  pair = { "prism", "flyer" },
  description = "Gives wings to every gem of that color.",
  apply = function(prism, flyer)
    for _, cell in ipairs(flyer.gem and board.with_gem(flyer.gem) or {}) do
      if board.get(cell).kind == "gem" then
        board.set(cell, "flyer")
      end
    end
    board.hit(flyer.gem and prism or { prism, flyer }, "blast", flyer)
  end,
})
