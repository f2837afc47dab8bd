-- Sunset over a hillside town, its ships and its lighthouse.
local air = require("scenery.air")
local color = require("lib.color")
local flora = require("scenery.flora")
local land = require("scenery.land")
local landmarks = require("scenery.landmarks")
local shape = require("lib.shape")
local works = require("scenery.works")

---@param canvas Canvas
---@param roll Random
local function town(canvas, roll)
  local hill = land.skyline("0,390 160,410 480,640 700,800 1920,800", 10)
  land.hill(canvas, hill, 775, "#5c3c78 #40285c")
  canvas:at(150, 430, 0.62, 0, function()
    works.castle(canvas, { wall = "#604078 #a86890 #ffb890", roof = "#482858 #d06060", window = "#ffe090" })
  end)
  local walls = { "#ffc898", "#f89888", "#f8d8b0", "#e8a860", "#b8b0c0" }
  for y = 480, 780, 50 do
    local x = roll(-20, 20)
    while hill(x + 20) < y - 10 and x < 640 do
      local wall = walls[math.floor(roll(1, 6))]
      flora.foliage(canvas, roll, x + 36, y - 26, 28, "#302850 #585868")
      canvas:at(x, y + roll(-10, 6), roll(0.8, 1.05), 0, function()
        local roof = color.mix("#b84850", "#582c58", roll())
        works.house(canvas, roll(36, 62), {
          wall = wall,
          shade = color.mix(wall, "#483070", 0.62),
          roof = roof,
          window = roll() < 0.7 and "#ffe498" or "#483058",
        })
      end)
      x = x + roll(68, 96)
    end
  end
  canvas:fill(shape.box(0, 776, 720, 44), canvas:vertical(776, 820, "#c88888 #583868@0.15 #38244c"))
  for x = 20, 680, 64 do
    canvas:fill(shape.path("M? 820v-12q18-26 36 0v12Z", x), "#1c1234")
    canvas:glow(x + 50, 764, 20, 20, "#ffe090", 0.9)
    land.ripples(canvas, roll, { x + 30, 826, x + 70, 920 }, 6, "#ffc87858")
  end
end

---@param canvas Canvas
---@param roll Random
return function(canvas, roll)
  air.sky(canvas, 700, "#242464 #503480 #90488c #d0588c #f8846c #ffac68", { x = 1360, lift = 0.1 })
  air.specks(canvas, roll, { 0, 0, 1920, 200 }, 60, "#ffe8f0")
  canvas:glow(1360, 630, 300, 250, "#ffe090", 0.85)
  canvas:fill(shape.oval(1360, 630, 66), canvas:vertical(564, 696, "#ffffff #fff4c0"))
  air.cumulus(canvas, roll, { x = 620, y = 704, width = 900, height = 280, light = "#ffc0a0", shade = "#c86c94" })
  air.streaks(canvas, roll, { 0, 110, 1920, 380 }, 7, "#50308800 #a04c90a0 #ffa088e0")
  air.streaks(canvas, roll, { 900, 420, 1920, 530 }, 3, "#d8608c40 #f88878c0 #ffe8a8")
  land.range(
    canvas,
    roll,
    "820,630 620,590 1000,660 1800,610",
    702,
    { light = "#d87c8c", shade = "#a86090", side = -1 }
  )
  land.water(canvas, 700, "#f8a880 #a85888 #584080 #2c2c68 #141c4c")
  land.reflection(canvas, roll, { x = 1360, y = 702, half = 110, depth = 240 }, "#ffc87860")
  land.reflection(canvas, roll, { x = 200, y = 820, half = 520, depth = 170 }, "#1c143c70")
  land.ripples(canvas, roll, { -500, 706, 2400, 1080 }, 120, "#28246458")
  land.ripples(canvas, roll, { 0, 706, 2100, 1080 }, 70, "#ffa09848")
  land.ripples(canvas, roll, { 1220, 702, 1500, 1020 }, 120, "#ffe4a0b0")
  town(canvas, roll)
  for _, berth in ipairs({ { 1080, 730, 0.26 }, { 880, 790, 0.45 }, { 400, 1020, 0.95 } }) do
    canvas:at(berth[1], berth[2], berth[3], 0, function()
      landmarks.ship(canvas)
    end)
  end
  canvas:at(1740, 690, 1.15, 0, function()
    landmarks.lighthouse(canvas)
  end)
  local rock = "#18122c #40284c #c87870"
  land.crag(canvas, roll, "1650,696 1760,684 1930,700 1960,820 1930,960 1700,950 1520,930 1570,840 1610,790", rock)
  flora.foliage(canvas, roll, 1880, 690, 66, "#201c3c #686050")
  land.ripples(canvas, roll, { 1440, 940, 1900, 980 }, 22, "#ffd8d080")
  land.crag(canvas, roll, "1420,990 1470,930 1540,920 1610,995 1520,1006", rock)
  land.crag(canvas, roll, "1620,1090 1690,990 1800,940 1930,960 1940,1090", "#100c24 #281c3c #784860")
  air.birds(canvas, roll, { 1100, 240, 1620, 480 }, 9, "#381c48")
end
