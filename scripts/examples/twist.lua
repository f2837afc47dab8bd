-- Twist: turn a block of four gems, where other games swap two.
-- It shows the corner gesture, and a multiplier that is kept in `rules.state`.

require "plain"
require "default.themes"
require "default.stripe"
require "default.bomb"
require "default.goals"

local LONGEST_STREAK = 5

-- Whatever changes in play belongs in a state table, so that it is saved, undone and replayed with the game.
local state = rules.state("twist", { streak = 1 })

rules.game {
  title = "Twist",
  description = "Click a corner to turn its four gems; the right button turns them back. Match on every turn for more.",
  icon = "icons/shuffle.svg",
  theme = "harbor",
  input = "free",
  moves = 25,
  goals = { { "score", points = 12000 } },
}

rules.remove("move", "swap")

-- Hints and bots need nothing more: they try every corner both ways. Add `needs_match = true` for a stricter game.
rules.move("twist", {
  gesture = "corner", -- its cells are the four that meet there, clockwise
  legal = function(move)
    for _, cell in ipairs(move.cells) do
      if not board.get(cell) then
        return false
      end
    end
    return true
  end,
  area = function(move) -- what lights up under the pointer
    return move.cells
  end,
  apply = function(move)
    local a, b, c, d = table.unpack(move.cells)
    board.move(move.cells, move.args[1] == "right" and { b, c, d, a } or { d, a, b, c })
  end,
})

-- Score handlers form a chain: this one gets the points that `plain` gave.
rules.on("score", "streak", function(_, points)
  return points * state.streak
end)

rules.on("turn_end", "streak", function()
  local matched = game.wave() > 0
  state.streak = matched and math.min(state.streak + 1, LONGEST_STREAK) or 1
end)

rules.on("hud", "streak", function()
  local title = { "Streak ×{factor}", factor = state.streak }
  return { { bar = title, have = state.streak, need = LONGEST_STREAK, icon = "icons/flame.svg" } }
end)
