-- Paints the journey's maps, around the roads that it declares. Run from the project's root: lua5.4 tools/maps.lua
package.path = "tools/?.lua"

local Atlas = require("scenery.atlas")
local Canvas = require("lib.canvas")
local random = require("lib.random")

for name, road in pairs(dofile("scripts/journey/roads.lua")) do
  local canvas, roll = Canvas.new(1920, 1080), random.stream(#name)
  local map = Atlas.new(canvas, roll, road)
  require("maps." .. name)(map, canvas, roll)
  map:finish()
  canvas:save(("assets/maps/%s.svg"):format(name))
end
