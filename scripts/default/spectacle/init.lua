-- Looks and sound for the specials: they glow and move at rest, and each combo has a wind-up and a show of its own.
-- It changes nothing in the game. It dresses what has been declared so far, so require it after the other modules.

local kit = require "default.spectacle.kit"
local music = require "default.music"

require "default.spectacle.blasts"
require "default.spectacle.storms"
require "default.spectacle.nova"
require "default.spectacle.rest"

local spectacle = {}

---Dresses the pieces, combos and themes that have been declared since it last ran.
function spectacle.dress()
  if kit.is_declared("combo", "flyer_flyer") and kit.is_declared("state", "flyer") then
    require "default.spectacle.flyers"
  end
  kit.dress()
  music.assign()
end

spectacle.dress()

return spectacle
