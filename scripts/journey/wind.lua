-- Lets a level turn gravity as it is played, here after every third move:
--
--   data = { wind = { every = 3, "down", "left", "up", "right" } }

local kit = require "journey.kit"

local TITLES = { down = "Down", left = "Left", up = "Up", right = "Right" }
local BANNERS = {
  down = "The wind blows down",
  left = "The wind blows left",
  up = "The wind blows up",
  right = "The wind blows right",
}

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
    fx.banner(BANNERS[blows])
  end
end, { enabled = false })

rules.on("hud", "wind", function()
  local wind = kit.data("wind")
  local wait = wind.every - game.moves_made() % wind.every
  local coming = TITLES[direction(wind, game.moves_made() + wait)]
  return {
    { label = "Wind", value = TITLES[game.gravity()] },
    { label = "Next wind", value = { "{direction} in {moves}", direction = coming, moves = wait } },
  }
end, { enabled = false })
