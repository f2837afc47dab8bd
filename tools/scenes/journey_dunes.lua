-- Noon in the desert: pyramids, an oasis, and a caravan on its way to a walled city.
local air = require("scenery.air")
local desert = require("scenery.desert")
local flora = require("scenery.flora")
local land = require("scenery.land")
local shape = require("lib.shape")

---@param canvas Canvas
---@param places string the peaks
---@param size { half: number, height: number, light: string, shade: string }
local function dunes(canvas, places, size)
  for _, peak in ipairs(shape.parse(places)) do
    size.x, size.y = peak[1], peak[2]
    desert.dune(canvas, size)
  end
end

---@param canvas Canvas
---@param roll Random
local function oasis(canvas, roll)
  canvas:glow(330, 930, 520, 110, "#689838", 0.8)
  for _, bush in ipairs(shape.parse("90,880 200,868 480,872 570,896")) do
    flora.foliage(canvas, roll, bush[1], bush[2], roll(36, 54), "#246444 #88bc50")
  end
  local pool = "M40 930C60 880 300 876 440 888S700 930 620 966 100 1000 40 930Z"
  canvas:inked(pool, canvas:vertical(880, 985, "#b8f4e4 #30b8c8 #1880a8"), "#fff0c0", 5)
  land.ripples(canvas, roll, { 140, 896, 540, 965 }, 22, "#ffffff90")
  for _, palm in ipairs({ { 250, 880, 1.5, 34 }, { 130, 900, 2.1, -14 }, { 20, 1010, 3.3, 36 } }) do
    canvas:at(palm[1], palm[2], palm[3], 0, function()
      desert.palm(canvas, palm[4])
    end)
  end
end

---@param canvas Canvas
---@param roll Random
return function(canvas, roll)
  air.sky(canvas, 700, "#146cb0 #2898c8 #60c4d4 #b0e4d4 #fff0c0 #ffd898", { x = 520, lift = 0.14 })
  air.rays(canvas, roll, { x = 480, y = 190, from = 0.3, to = 0.62, length = 900, tint = "#fffce012" })
  canvas:glow(480, 190, 260, 260, "#fffce0", 0.95)
  canvas:fill(shape.oval(480, 190, 54), "#ffffff")
  air.streaks(canvas, roll, { 800, 90, 1920, 400 }, 5, "#ffffff00 #ffffff70")
  local far_rock = { light = "#f0c0a0", shade = "#c89098", haze = "#ffdca8" }
  land.range(canvas, roll, "1000,560 1240,530 1850,500 60,560", 700, far_rock)
  land.hill(canvas, land.skyline("0,670 700,690 1300,676 1920,660", 6), 1080, "#ffdc98 #f4b060 #d88040")
  for _, pyramid in ipairs({ { 760, 690, 0.5 }, { 480, 706, 1.1 } }) do
    canvas:at(pyramid[1], pyramid[2], pyramid[3], 0, function()
      desert.pyramid(canvas)
    end)
  end
  dunes(canvas, "980,668 200,690 1260,684", { half = 330, height = 110, light = "#ffe4a4", shade = "#dc9868" })
  canvas:glow(1640, 750, 460, 40, "#a05040", 0.5)
  canvas:at(1600, 740, 1.3, 0, function()
    desert.city(canvas)
  end)
  dunes(canvas, "760,740 1880,770 1240,790", { half = 480, height = 190, light = "#ffd488", shade = "#c87850" })
  for index = 0, 3 do
    canvas:at(1370 + index * 92, 900 - index * 22, 0.95 - index * 0.09, 0, function()
      canvas:fill(shape.oval(14, 0, 46, 5), "#90483850")
      desert.camel(canvas, "#784430")
    end)
  end
  oasis(canvas, roll)
  dunes(canvas, "1700,920 960,960", { half = 620, height = 260, light = "#f8bc68", shade = "#a85840" })
  land.ripples(canvas, roll, { 500, 980, 2000, 1080 }, 50, "#98482830")
  land.crag(canvas, roll, "1720,1090 1760,990 1850,950 1930,980 1940,1090", "#582c30 #a85840 #f8b878")
  land.crystals(canvas, roll, { 1690, 1085 }, 190, "#084858 #18a8b0 #90f8e0 #ffffff")
  air.birds(canvas, roll, { 1150, 170, 1600, 300 }, 5, "#284868")
  air.motes(canvas, roll, { 0, 640, 1920, 1040 }, 14, "#fff0b0")
end
