-- Merge: three 2s make a 4, three 4s make an 8, and so on.
-- It shows a whole game that does not start from `plain`: gems with no art, `makes`, a goal of your own,
-- and a path that a button arms.

require "default.themes"

local COLORS = { "#8fa3c4", "#3fb8d8", "#35c274", "#e8c032", "#f5862e", "#e5484d", "#d957c8", "#8b5cf6", "#4a5bf0" }
local LARGEST_DEALT = 16

rules.game {
  title = "Merge",
  description = "Swap any two neighbors. Three equal numbers in a line merge into their double. Make a 128.",
  icon = "icons/puzzle.svg",
  theme = "glacier",
  input = "free",
  width = 6,
  height = 6,
  moves = 30,
  goals = { { "reach", number = 128 } },
}

-- One gem for each number, named after it. In notation they are A for 2, B for 4, and so on.
for power, color in ipairs(COLORS) do
  local number = 1 << power
  rules.gem(tostring(number), {
    symbol = ("ABCDEFGHI"):sub(power, power),
    label = tostring(number),
    color = color,
    weight = number <= LARGEST_DEALT and 1 or 0, -- the others come only from merging
  })
end

-- A swap that matches nothing stands, so that large numbers can be walked together.
rules.move("swap", { gesture = "swap", needs_match = false })

rules.match("line", {
  shape = "XXX",
  makes = function(clear)
    local double = 2 * tonumber(clear.gem)
    return { gem = tostring(math.min(double, 1 << #COLORS)) }
  end,
})

-- Twice a game, a path through two or more equal numbers draws them all into its last cell.
local sweeps = rules.state("merge_sweeps", { left = 2 })

rules.animation("merge_ring", {
  picture = "marks/ring.svg",
  light = true,
  seconds = 0.5,
  ease = "out",
  frames = { { size = 0.6 }, { size = 2.2, turn = 60, opacity = 0 } },
})

---The number that a path would make, if it runs through one number only.
---@param cells Cell[]
---@return string?
local function double_along(cells)
  local first = board.get(cells[1])
  for _, cell in ipairs(cells) do
    local piece = board.get(cell)
    if not (first and piece and piece.gem == first.gem and tonumber(piece.gem)) then
      return nil
    end
  end
  return first and #cells > 1 and tostring(math.min(2 * tonumber(first.gem), 1 << #COLORS)) or nil
end

rules.move("merge_sweep", {
  gesture = "path",
  diagonal = true,
  armed = true,
  legal = function(move)
    return sweeps.left > 0 and double_along(move.cells) ~= nil, "Sweep through equal numbers"
  end,
  show = function(move)
    local double = double_along(move.cells)
    return double and { text = { "Makes {number}", number = tonumber(double) } } or nil
  end,
  apply = function(move)
    local double, cells = double_along(move.cells), move.cells
    local last = cells[#cells]
    sweeps.left = sweeps.left - 1
    board.clear({ table.unpack(cells, 1, #cells - 1) }, { into = last })
    board.set(last, double)
    game.add_score(tonumber(double) * #cells, last)
    fx.animate("merge_ring", last)
  end,
  list = function()
    local paths = {}
    for _, cell in ipairs(sweeps.left > 0 and board.cells() or {}) do
      for _, other in ipairs(board.neighbors(cell)) do
        paths[#paths + 1] = double_along { cell, other } and { cell, other } or nil
      end
    end
    return paths
  end,
})

rules.on("hud", "merge_sweeps", function()
  local left = sweeps.left
  return {
    { button = "Sweep", move = "merge_sweep", detail = "Join equal numbers", count = left, enabled = left > 0 },
  }
end)

rules.on("score", "base", function(clear)
  return tonumber(clear.gem) * clear.size * clear.wave
end)

rules.goal("reach", {
  label = "Largest",
  icon = function(goal)
    return tostring(goal.number)
  end,
  progress = function(goal)
    for power = #COLORS, 1, -1 do
      if #board.with_gem(tostring(1 << power)) > 0 then
        return 1 << power, goal.number
      end
    end
    return 0, goal.number
  end,
})
