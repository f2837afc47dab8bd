-- The caravan road, from the city gate past an oasis to the pyramid.
local air = require("scenery.air")
local desert = require("scenery.desert")
local land = require("scenery.land")
local shape = require("lib.shape")

---@param map Atlas
---@param canvas Canvas
---@param roll Random
return function(map, canvas, roll)
  air.sky(canvas, 270, "#2898c8 #78ccd4 #fff0c0", { x = 520, lift = 0.14 })
  land.range(canvas, roll, "760,170 1300,150 1750,130", 280, { light = "#f0c0a0", shade = "#c89098" })
  map:ground("#f8cc90 #f4bc70 #eca858 #dc8c48", "#fff0b8")
  map:place(300, 410, 0.75, 170, desert.city)
  map:place(1620, 540, 0.9, 150, desert.pyramid)
  map:place(1800, 400, 0.42, 90, desert.pyramid)
  canvas:glow(715, 620, 210, 130, "#689838", 0.8)
  map:lake(715, 630, 115, { bank = "#fff0c0", water = "#90ecdc #1898b8" })
  for _, dune in ipairs(shape.parse("760,290 1280,310 120,560 1120,720 1800,680 280,900 820,920 1420,930")) do
    local half = 90 + dune[2] * 0.22
    local x, y = dune[1], dune[2]
    desert.dune(canvas, { x = x, y = y, half = half, height = half * 0.45, light = "#ffe4a4", shade = "#c87850" })
  end
  land.ripples(canvas, roll, { -400, 400, 2300, 1080 }, 90, "#a8583020")
  map:verge("#fff0c0")
  for _, palm in ipairs(shape.parse("640,585 720,560 800,590 610,690 90,830 150,860 1790,960")) do
    map:place(palm[1], palm[2], palm[2] / 1000, 30, function()
      desert.palm(canvas, roll(-30, 30))
    end)
    map:keep(palm[1], palm[2] - palm[2] / 6, palm[2] / 9) -- so that no cactus seems to grow from its crown
  end
  for index = 0, 3 do
    map:place(960 + index * 86, 915 - index * 8, 0.85, 50, function()
      desert.camel(canvas, "#784430")
    end)
  end
  map:scatter({ count = 16, size = 0.8, height = 50, room = 60 }, function()
    canvas:fill(shape.oval(20, 2, 56, 10), "#90483840")
    land.crag(canvas, roll, "-44,0 -32,-34 0,-52 32,-30 46,0 0,8", "#783c38 #c07048 #ffd090")
  end)
  map:scatter({ count = 22, size = 0.8, height = 80, room = 40 }, function()
    local cactus = "M0 0V-72M0-26H-20V-50M0-36H20V-62"
    canvas:fill(shape.oval(22, 4, 32, 5), "#90483840")
    canvas:stroke(cactus, "#2c7850", 14)
    canvas:stroke(cactus, "#68b060", 5)
  end)
end
