-- For a board that a shuffle cannot mend: its gems are dealt anew, and failing that one becomes a prism.
-- So a game goes on for as long as two ordinary gems can be swapped.

require "default.prism"
require "default.shuffle"

---Boosters do not count: they keep no board alive.
---@return boolean
local function has_a_move()
  for _, move in ipairs(game.legal_moves()) do
    if rules.get("move", move.name, "turn") ~= false then
      return true
    end
  end
  return false
end

local LOOSE = { kind = "gem", covered = false }

rules.on("dead_board", "default_rescue", function()
  if has_a_move() or board.deal() then
    return
  end
  for _, cell in ipairs(board.cells(LOOSE)) do
    if #board.neighbors(cell, LOOSE) > 0 then
      board.set(cell, "prism")
      return
    end
  end
end, { order = 1 })
