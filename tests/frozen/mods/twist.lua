-- Twist: turn a block of four gems, where other games swap two.
-- It shows a move of your own, and a multiplier that is kept in `rules.state`.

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
  description = "Click a gem to turn it and the three to its right and below, clockwise. Match on every turn for more.",
  icon = "icons/shuffle.svg",
  theme = "harbor",
  moves = 25,
  goals = { { "score", points = 12000 } },
}

---The block whose top left is `corner`, in clockwise order.
---@param corner Cell
---@return Place[]
local function block_at(corner)
  local x, y = corner.x, corner.y
  return { { x, y }, { x + 1, y }, { x + 1, y + 1 }, { x, y + 1 } }
end

rules.remove("move", "swap")

-- Hints and bots need nothing more: they try a tap on every cell. Add `needs_match = true` for a stricter game.
rules.move("twist", {
  gesture = "tap",
  legal = function(move)
    for _, cell in ipairs(block_at(move.cells[1])) do
      if not board.get(cell) then
        return false
      end
    end
    return true
  end,
  area = function(move) -- what lights up under the pointer
    return block_at(move.cells[1])
  end,
  apply = function(move)
    local block = block_at(move.cells[1])
    board.move(block, { block[2], block[3], block[4], block[1] })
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
  return { { bar = "Streak ×" .. state.streak, have = state.streak, need = LONGEST_STREAK, icon = "icons/flame.svg" } }
end)
