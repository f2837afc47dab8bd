-- Slide: drag a whole row or column, which wraps round.
-- It shows the drag gesture, `board.shift`, a reason for a refusal, and a hand that points out the first move.

require "plain"
require "default.sounds"
require "default.themes"
require "default.chain"
require "default.goals"

rules.game {
  title = "Slide",
  description = "Drag a row or a column to bring three alike together. A chain holds its lines: break them all.",
  icon = "covers/chain_2.svg",
  theme = "harbor",
  input = "free",
  board = [[
    ?%2 ?   ?   ?   ?   ?   ?%2
    ?   ?   ?   ?   ?   ?   ?
    ?   ?   ?   ?   ?   ?   ?
    ?   ?   ?   ?%2 ?   ?   ?
    ?   ?   ?   ?   ?   ?   ?
    ?   ?   ?   ?   ?   ?   ?
    ?%2 ?   ?   ?   ?   ?   ?%2
  ]],
  moves = 15,
  goals = { { "clear", kind = "chain" } },
}

rules.remove("move", "swap")
rules.change("match", "line", { shape = false, group = 3 })

---The row or the column that a move drags, unless a chain holds it.
---@param move Move
---@return Cell[]?
local function line_of(move)
  local cell, direction = move.cells[1], move.args[1]
  local line = (direction == "left" or direction == "right") and board.row(cell.y) or board.column(cell.x)
  for _, part in ipairs(line) do
    if board.cover(part) then
      return nil
    end
  end
  return line
end

rules.move("slide", {
  gesture = "drag",
  needs_match = true,
  legal = function(move)
    return line_of(move) ~= nil, "A chain holds this line"
  end,
  apply = function(move)
    board.shift(line_of(move) or {}, move.args[1], move.args[2], { wrap = true })
  end,
  -- Say where each piece would end. The window draws it on its way there, under the pointer.
  show = function(move)
    local line, to, lit = line_of(move) or {}, {}, {}
    local steps = (move.args[1] == "left" or move.args[1] == "up") and -move.args[2] or move.args[2]
    for index = 1, #line do
      to[index] = line[(index + steps - 1) % #line + 1]
    end
    for _, match in ipairs(game.preview(move) or {}) do
      table.move(match.cells, 1, match.size, #lit + 1, lit)
    end
    return { from = line, to = to, cells = lit }
  end,
})

rules.on("overlay", "first_move", function()
  return { point = game.moves_made() == 0 and game.legal_moves()[1] or nil }
end)
