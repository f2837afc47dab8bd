-- Lets a level turn gravity as it is played, here after every third move:
--
--   data = { wind = { every = 3, "down", "left", "up", "right" } }

local kit = require "journey.kit"

---The direction that holds after so many moves.
---@param wind { every: integer, [integer]: Direction }
---@param moves integer
---@return Direction
local function direction(wind, moves)
  return wind[moves // wind.every % #wind + 1]
end

rules.on("start", "wind", function()
  local switch = { enabled = kit.data("wind") ~= nil }
  game.set("turn_end", "wind", switch)
  game.set("hud", "wind", switch)
end)

rules.on("turn_end", "wind", function()
  local wind = kit.data("wind")
  if game.moves_made() % wind.every == 0 then
    local blows = direction(wind, game.moves_made())
    game.set("game", { gravity = blows })
    fx.banner("The wind blows " .. blows)
  end
end, { enabled = false })

rules.on("hud", "wind", function()
  local wind = kit.data("wind")
  local wait = wind.every - game.moves_made() % wind.every
  return {
    { label = "Wind", value = game.gravity() },
    { label = "Next wind", value = ("%s in %d"):format(direction(wind, game.moves_made() + wait), wait) },
  }
end, { enabled = false })
