-- Merge: three 2s make a 4, three 4s make an 8, and so on.
-- It shows a whole game that does not start from `plain`: gems with no art, `makes`, and a goal of your own.

require "default.themes"

local COLORS = { "#8fa3c4", "#3fb8d8", "#35c274", "#e8c032", "#f5862e", "#e5484d", "#d957c8", "#8b5cf6", "#4a5bf0" }
local LARGEST_DEALT = 16

rules.game {
  title = "Merge",
  description = "Swap any two neighbours. Three equal numbers in a line merge into their double. Make a 128.",
  icon = "icons/puzzle.svg",
  theme = "glacier",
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
