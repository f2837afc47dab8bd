-- Looks and sound for the specials: they glow and move at rest, and each combo has a wind-up and a show of its own.
-- It changes nothing in the game. It dresses what has been declared so far, so require it after the other modules.

require "default.music"

require "default.spectacle.rest"
require "default.spectacle.blasts"
require "default.spectacle.storms"
require "default.spectacle.nova"

if require("default.spectacle.kit").is_declared("piece", "flyer") then
  require "default.spectacle.flyers"
end
