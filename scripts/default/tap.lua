-- A tap fires a special where it lies, for one move. Swapping it works as before.

-- The kinds that can be tapped. A mod may add its own: `require("default.tap").kinds.comet = true`.
local tap = { kinds = { row_stripe = true, column_stripe = true, bomb = true, prism = true, flyer = true } }

rules.move("fire", {
  gesture = "tap",
  legal = function(move)
    local piece = board.get(move.cells[1])
    return piece ~= nil and tap.kinds[piece.kind] == true and not board.cover(piece)
  end,
  apply = function(move)
    board.hit(move.cells)
  end,
})

return tap
