-- The default rules with rising levels, until no move is left. Each level multiplies the points, and takes longer.

require "default"

local SCENES = { "meadow", "harbor", "jungle", "glacier", "volcano", "sky" }

---The points that it takes to get through a level.
---@param level integer
---@return integer
local function length_of(level)
  return 250 * level * (level + 3)
end

-- The level runs from the score `from` to the score `to`.
local state = rules.state("classic", { level = 1, from = 0, to = length_of(1) })

rules.game {
  title = "Classic",
  description = "Climb through the levels until no move is left.",
  icon = "icons/classic.svg",
  menu = 2,
  input = "free",
  theme = SCENES[1],
}

rules.remove("dead_board", "recover")

rules.sound("level_up", { file = "sounds/level_up.ogg" })

rules.on("score", "level", function(_, points)
  return points * state.level
end, { order = 10 })

rules.on("turn_end", "level_up", function()
  local score = game.score()
  if score < state.to then
    return
  end
  repeat
    state.level = state.level + 1
    state.from, state.to = state.to, state.to + length_of(state.level)
  until score < state.to
  game.set("game", { theme = SCENES[(state.level - 1) % #SCENES + 1] })
  fx.banner { "Level {number}", number = state.level }
  fx.sound("level_up")
end)

rules.on("hud", "level", function()
  return {
    {
      bar = { "Level {number}", number = state.level },
      have = game.score() - state.from,
      need = state.to - state.from,
    },
    { label = "Points", value = { "×{factor}", factor = state.level } },
  }
end)
