-- Two specials that are swapped with each other make one greater blast, centered where the move ends.

local stripe = require "default.stripe"
local bomb = require "default.bomb"
require "default.prism"

rules.sound("combo", { file = "sounds/combo.ogg" })

---Declares a combo that uses up both pieces. Specials do not fire by themselves when hit with the cause "combo".
---@param name string
---@param pair [string, string]
---@param description string For the chart on the help screen.
---@param blast fun(center: Cell, color: string?)
local function merging_combo(name, pair, description, blast)
  rules.combo(name, {
    pair = pair,
    description = description,
    apply = function(first, second, move)
      fx.sound("combo")
      board.hit({ first, second }, "combo")
      blast(move.cells[2], first.gem)
    end,
  })
end

merging_combo("cross", { "stripe", "stripe" }, "Clears a row and a column.", function(center, color)
  fx.shake(0.4)
  stripe.clear_row(center.y, color)
  stripe.clear_column(center.x, color)
end)

merging_combo("wide_cross", { "stripe", "bomb" }, "Clears three rows and three columns.", function(center, color)
  fx.shake(0.7)
  for offset = -1, 1 do
    stripe.clear_row(center.y + offset, color)
    stripe.clear_column(center.x + offset, color)
  end
end)

merging_combo("great_bomb", { "bomb", "bomb" }, "Blasts everything within two cells.", function(center, color)
  bomb.blast(center, 2, color)
end)

merging_combo("nova", { "prism", "prism" }, "Hits every cell of the board.", function(center)
  fx.burst(center, math.max(board.size()), "#ffffff")
  fx.shake(1)
  board.hit(board.cells())
end)

---Declares a combo in which a prism turns the ordinary pieces of the other's gem into specials, and fires them.
---@param name string
---@param partner string A kind or a tag.
---@param description string
---@param kind_at fun(cell: Cell): string
local function spreading_combo(name, partner, description, kind_at)
  rules.combo(name, {
    pair = { "prism", partner },
    description = description,
    apply = function(prism, other)
      fx.sound("combo")
      for _, cell in ipairs(other.gem and board.with_gem(other.gem) or {}) do
        if board.get(cell).kind == "gem" then
          board.set(cell, kind_at(cell))
        end
      end
      board.hit(prism, "blast", other)
    end,
  })
end

-- Rows and columns alternate like the squares of a chessboard, so that the result can be planned.
spreading_combo("stripe_storm", "stripe", "Turns every gem of that color into a stripe, and fires them.", function(cell)
  return (cell.x + cell.y) % 2 == 0 and "row_stripe" or "column_stripe"
end)

spreading_combo("bomb_storm", "bomb", "Turns every gem of that color into a bomb, and fires them.", function()
  return "bomb"
end)
