-- A trail cut through the canopy, from the falls to the temple.
local air = require("scenery.air")
local Atlas = require("scenery.atlas")
local desert = require("scenery.desert")
local land = require("scenery.land")
local landmarks = require("scenery.landmarks")
local shape = require("lib.shape")
local wonders = require("scenery.wonders")

---@param map Atlas
---@param canvas Canvas
---@param roll Random
return function(map, canvas, roll)
  air.sky(canvas, 280, "#68b088 #b0dc98 #e8f4b8", { x = 1000, lift = 0 })
  land.range(canvas, roll, "700,110 1150,150 1780,90", 290, { light = "#88c098", shade = "#509078" })
  map:ground("#58a078 #388050 #286c40 #185034", "#98c860")
  map:river("330,400 480,500 590,620 560,760 640,900 820,1000 900,1100", {
    bank = "#88a860",
    water = "#30a8a0",
    glint = "#d0fff0",
    bridge = "#a87848",
  })
  map:lake(330, 420, 150, { bank = "#88a860", water = "#90e0d0 #30a8a0" })
  map:lake(985, 740, 125, { bank = "#88a860", water = "#58c0a8 #187878" })
  for _, pad in ipairs(shape.parse("940,730 1010,760 1030,715")) do
    canvas:fill(shape.oval(pad[1], pad[2], 24, 10), "#78c060")
    canvas:fill(shape.polygon(shape.star(pad[1], pad[2] - 6, 6, 11, 5)), "#ffb8d8")
  end
  map:verge("#a8b860")
  map:place(330, 400, 0.5, 150, function()
    canvas:at(-392, -856, 1, 0, function()
      wonders.waterfall(canvas, roll)
    end)
    canvas:glow(0, 0, 200, 60, "#ffffff", 0.9)
  end)
  map:place(1575, 470, 0.85, 130, landmarks.temple)
  map:keep(1440, 480, 70)
  map:keep(1720, 480, 70)
  map:scatter({ count = 26, size = 0.75, height = 200, room = 36 }, function()
    desert.palm(canvas, roll(-30, 30))
  end)
  local leaves = { "#0c4030 #48a048", "#145038 #80bc50", "#0c3838 #308860" }
  map:scatter({ count = 170, size = 1.3, height = 90, room = 24 }, Atlas.tree(leaves))
  air.motes(canvas, roll, { 0, 380, 1920, 1020 }, 26, "#e8ff80")
end
