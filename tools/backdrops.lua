-- Paints the backdrops. Run from the project's root: lua5.4 tools/backdrops.lua
package.path = "tools/?.lua"

local Canvas = require("lib.canvas")
local random = require("lib.random")

for seed, name in ipairs({ "title", "meadow", "glacier", "harbor", "jungle", "volcano", "sky", "forge", "flutter" }) do
  local canvas = Canvas.new(1920, 1080)
  require("scenes." .. name)(canvas, random.stream(seed))
  canvas:save(("assets/backdrops/%s.svg"):format(name))
end

for seed, name in ipairs({ "journey_dunes", "journey_mills", "journey_hollow", "journey_shore", "journey_ending" }) do
  local canvas = Canvas.new(1920, 1080)
  require("scenes." .. name)(canvas, random.stream(100 + seed))
  canvas:save(("assets/backdrops/%s.svg"):format(name))
end

for seed, depth in ipairs({ "topsoil", "granite", "crystal", "magma" }) do
  local canvas = Canvas.new(1920, 1080)
  require("scenes.mine")[depth](canvas, random.stream(seed))
  canvas:save(("assets/backdrops/mine_%s.svg"):format(depth))
end
