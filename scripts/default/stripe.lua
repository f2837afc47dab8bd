-- Four in a line make a stripe, which clears a whole line the same way.

local stripe = {}

---@param y integer
---@param color string?
function stripe.clear_row(y, color)
  local width = board.size()
  fx.beam({ 1, y }, { width, y }, color)
  board.hit(board.row(y))
end

---@param x integer
---@param color string?
function stripe.clear_column(x, color)
  local _, height = board.size()
  fx.beam({ x, 1 }, { x, height }, color)
  board.hit(board.column(x))
end

-- Without `rotate = false`, each shape would match both ways.
rules.match("four_across", { shape = "XXXX", rotate = false, priority = 10, makes = "row_stripe" })
rules.match("four_down", { shape = { "X", "X", "X", "X" }, rotate = false, priority = 10, makes = "column_stripe" })

rules.sound("stripe", { file = "sounds/stripe.ogg" })

rules.piece("row_stripe", {
  symbol = "-",
  description = "Made by four in a row. Clears its row.",
  art = "pieces/stripe_row.svg",
  sound = "stripe",
  tags = { "stripe" },
  on_clear = function(piece, hit)
    if hit.cause ~= "combo" then -- a combo uses it up for a blast of its own
      stripe.clear_row(piece.y, piece.gem)
    end
  end,
})

rules.piece("column_stripe", {
  symbol = "|",
  description = "Made by four in a column. Clears its column.",
  art = "pieces/stripe_column.svg",
  sound = "stripe",
  tags = { "stripe" },
  on_clear = function(piece, hit)
    if hit.cause ~= "combo" then
      stripe.clear_column(piece.x, piece.gem)
    end
  end,
})

return stripe
