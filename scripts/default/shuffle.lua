-- A board with no move is shuffled, where `plain` deals a new one. If no order has a move, the game is lost.

require "plain"

rules.change("dead_board", "recover", function()
  -- `board.shuffle()` would do, but for fuses: they have gems, and yet stay in place like the other obstacles.
  local loose = {}
  for _, cell in ipairs(board.cells()) do
    local piece = board.get(cell)
    local is_free = piece and not board.cover(cell) and rules.get("piece", piece.kind, "swaps") ~= false
    if piece and is_free and piece.gem and piece.kind ~= "fuse" then
      loose[#loose + 1] = cell
    end
  end
  board.shuffle(loose)
end)
