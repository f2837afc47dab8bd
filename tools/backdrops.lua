-- Paints the backdrops. Run from the project's root: lua5.4 tools/backdrops.lua
package.path = "tools/?.lua"

local Canvas = require("lib.canvas")
local random = require("lib.random")

for seed, name in ipairs({ "title", "meadow", "glacier", "harbor", "jungle", "volcano", "sky", "forge" }) do
  local canvas = Canvas.new(1920, 1080)
  require("scenes." .. name)(canvas, random.stream(seed))
  canvas:save(("assets/backdrops/%s.svg"):format(name))
end
