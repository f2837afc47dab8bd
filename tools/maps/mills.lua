-- The streets of the mill town, over its canal to the great clock.
local air = require("scenery.air")
local Atlas = require("scenery.atlas")
local color = require("lib.color")
local land = require("scenery.land")
local town = require("scenery.town")

---@param map Atlas
---@param canvas Canvas
---@param roll Random
return function(map, canvas, roll)
  air.sky(canvas, 270, "#307888 #90b898 #ffd078 #ffb060", { x = 620, lift = 0.18 })
  air.cumulus(canvas, roll, { x = 1500, y = 260, width = 900, height = 190, light = "#ffe8b8", shade = "#d8a080" })
  land.range(canvas, roll, "150,150 520,180 1000,190", 280, { light = "#d8a888", shade = "#988080" })
  map:ground("#b09070 #888858 #687850 #485c48", "#f0c878")
  map:river("800,250 760,340 790,450 830,600 800,760 870,920 840,1100", {
    bank = "#c8a888",
    water = "#388890",
    glint = "#ffe0a0",
    bridge = "#b06848",
  })
  map:verge("#d8b890")
  map:place(1660, 520, 0.78, 80, town.clock_tower)
  for _, wheel in ipairs({ { 880, 690, 56 }, { 130, 1040, 120 }, { 1800, 1040, 130 }, { 1625, 1075, 70 } }) do
    map:place(wheel[1], wheel[2], 1, wheel[3], function()
      town.gear(canvas, 0, -wheel[3] * 0.6, wheel[3], "#ffe8a0 #d89830 #784018")
    end)
  end
  local function mill()
    canvas:glow(30, 0, 200, 30, "#302028", 0.6)
    town.mill(canvas, roll, color.mix("#c07848", "#a04840", roll()))
  end
  map:place(1310, 660, 0.75, 110, mill)
  map:place(230, 660, 0.8, 110, mill)
  map:scatter({ count = 9, size = 0.7, height = 220, room = 140 }, mill)
  map:scatter({ count = 36, size = 0.6, height = 140, room = 86 }, function()
    town.cottage(canvas, color.mix("#2c6870", "#584858", roll()))
  end)
  local tree = Atlas.tree({ "#385840 #a8b050", "#305048 #80a050" })
  map:scatter({ count = 50, size = 0.75, height = 100, room = 30 }, tree)
end
