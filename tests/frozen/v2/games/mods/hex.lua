-- Hex: turn three hexagons about the corner where they meet, and gather them in clusters.
-- It shows `grid = "hex"`, and how shapes are written for it.

require "plain"
require "default.themes"
require "default.sounds"
require "default.bomb"
require "default.frost"
require "default.shuffle"
require "default.goals"

local BOMB_SIZE = 5

rules.game {
  title = "Hex",
  description = "Click a corner to turn its three gems; the right button turns them back. Three that all touch match.",
  icon = "icons/shuffle.svg",
  theme = "glacier",
  input = "free",
  grid = "hex",
  board = {
    "# # # ? ? ? # # #",
    "# ? ? ?~ ?~ ?~ ? ? #",
    "? ?~ ?~ ? ? ? ?~ ?~ ?",
    "? ?~ ? ?~2 ?~2 ?~2 ? ?~ ?",
    "? ?~ ? ?~2 ?~3 ?~2 ? ?~ ?",
    "? ?~ ? ? ?~2 ? ? ?~ ?",
    "? ? ?~ ?~ ? ?~ ?~ ? ?",
    "# # ? ? ?~ ? ? # #",
    "# # # # ? # # # #",
  },
  moves = 22,
  goals = { { "clear", kind = "frost" } },
}

rules.remove("move", "swap")
for _, name in ipairs({ "line", "ell", "tee", "plus" }) do
  rules.remove("match", name)
end

-- Even columns lie half a cell lower, so these three all touch. Triangles that share a cell are one match.
rules.match("cluster", {
  shape = { "XX", "X." },
  makes = function(clear)
    return clear.size >= BOMB_SIZE and "bomb"
  end,
})

rules.move("turn", {
  gesture = "corner", -- its cells are the three that meet there, clockwise
  needs_match = true,
  apply = function(move)
    local a, b, c = table.unpack(move.cells)
    board.move(move.cells, move.args[1] == "right" and { b, c, a } or { c, a, b })
  end,
})
