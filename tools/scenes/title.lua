-- A castle over a moonlit lake, between outcrops of crystal.
local air = require("scenery.air")
local flora = require("scenery.flora")
local land = require("scenery.land")
local shape = require("lib.shape")
local works = require("scenery.works")

---@param canvas Canvas
---@param roll Random
return function(canvas, roll)
  air.sky(canvas, 770, "#0c0a34 #1c1454 #3c2078 #68309c #c058a0 #ffb098 #ffe0b0", { x = 960, lift = 0.12 })
  air.specks(canvas, roll, { 0, 0, 1920, 480 }, 330, "#f0e8ff")
  canvas:glow(400, 230, 220, 220, "#d0a8ff", 0.7)
  canvas:fill(shape.oval(400, 230, 84), canvas:radial(372, 204, 125, "#fffcf0 #f8e4f0 #c8a4e4"))
  canvas:fill(
    { shape.oval(424, 206, 20, 17), shape.oval(380, 262, 15), shape.oval(440, 254, 10), shape.oval(366, 208, 8) },
    "#9870c826"
  )
  for _, star in ipairs(shape.parse("720,90 1240,150 1760,110 130,150 1480,60")) do
    canvas:sparkle(star[1], star[2], roll(8, 14))
  end
  air.streaks(canvas, roll, { 0, 290, 1920, 520 }, 6, "#5830a000 #a858b880 #ffa8c0c0")
  land.range(canvas, roll, "730,560 1200,540 1830,440", 772, { light = "#d890cc", shade = "#8c54ac" })
  land.range(canvas, roll, "1400,470 110,380 450,470", 772, { light = "#b484dc", shade = "#3c2880", haze = "#dc84b4" })
  local shore = land.skyline("0,660 500,735 900,768 1200,750 1920,680", 8)
  flora.forest(canvas, roll, shore, { from = 0, to = 760, height = 42, paint = "#543488" })
  flora.forest(canvas, roll, shore, { from = 1130, to = 1920, height = 42, paint = "#543488" })
  land.hill(canvas, shore, 774, "#543488 #8450a0")
  land.water(canvas, 770, "#f8b0b0 #9850a8 #402880 #20185c #120e3c")
  land.reflection(canvas, roll, { x = 250, y = 770, half = 560, depth = 190 }, "#30207070")
  land.reflection(canvas, roll, { x = 1570, y = 826, half = 280, depth = 200 }, "#140e40a0")
  land.ripples(canvas, roll, { -500, 774, 2400, 1060 }, 70, "#2c1c7058")
  land.ripples(canvas, roll, { 600, 774, 1320, 1040 }, 80, "#ffc8d060")
  canvas:at(1560, 600, 1.1, 0, function()
    works.castle(canvas, { wall = "#c898e0 #6848a8 #382470", roof = "#7868e0 #241860", window = "#ffe090" })
  end)
  local rock = "#1c1448 #382470 #8058ac"
  land.crag(canvas, roll, "1424,606 1560,600 1700,606 1724,680 1780,720 1800,830 1400,830 1416,720 1404,660", rock)
  land.crag(canvas, roll, "1270,830 1330,770 1370,700 1440,690 1500,760 1530,836", rock)
  land.crag(canvas, roll, "1620,836 1670,730 1760,680 1850,740 1930,760 1930,836", rock)
  canvas:stroke("M1570 610l-50 40 100 34-90 50 70 44-30 50", "#a878c860", 5)
  for _, lamp in ipairs(shape.parse("1520,642 1620,676 1530,726 1600,770 1570,818")) do
    air.motes(canvas, roll, { lamp[1], lamp[2], lamp[1], lamp[2] }, 1, "#ffc860")
  end
  local ledge = land.skyline("1340,740 1430,610 1690,630 1730,715", 0)
  flora.forest(canvas, roll, ledge, { from = 1376, to = 1450, height = 66, paint = "#241858" })
  flora.forest(canvas, roll, ledge, { from = 1690, to = 1810, height = 76, paint = "#241858" })
  land.ripples(canvas, roll, { 1460, 846, 1660, 960 }, 26, "#ffd09060")
  local bank = land.skyline("0,840 380,930 760,1050 1160,1055 1560,950 1920,850", 12)
  flora.forest(canvas, roll, bank, { from = -20, to = 260, height = 400, paint = "#1c1450" })
  flora.forest(canvas, roll, bank, { from = 1800, to = 1960, height = 420, paint = "#161040" })
  land.hill(canvas, bank, 1080, "#1c1448 #080620")
  land.crystals(canvas, roll, { 270, 1050 }, 400, "#200850 #7020c0 #d060f8 #ffe8ff")
  land.crystals(canvas, roll, { 1690, 1060 }, 340, "#08185c #1060d0 #40d0ff #e8ffff")
  land.crystals(canvas, roll, { 580, 1084 }, 170, "#400828 #c01850 #ff6888 #fff0e8")
  land.crystals(canvas, roll, { 1380, 1084 }, 160, "#04302c #089860 #50f0a0 #f0fff0")
  land.crystals(canvas, roll, { 960, 1085 }, 90, "#502004 #d07810 #ffd040 #fffce0")
  air.motes(canvas, roll, { 0, 660, 1920, 1050 }, 24, "#ffc8f0")
end
