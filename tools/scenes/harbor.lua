-- Sunset over a hillside town, its ships and its lighthouse.
local color = require("lib.color")
local air = require("scenery.air")
local flora = require("scenery.flora")
local land = require("scenery.land")
local shape = require("lib.shape")
local works = require("scenery.works")

---@param canvas Canvas
local function ship(canvas)
  canvas:fill("M-110 6H120L60 70H-70Z", canvas:vertical(6, 70, "#20143c90 #20143c00"))
  canvas:stroke("M-40-20V-250M50-20V-205M110-32 180-62 50-200-40-245-125-44M-40-170-80-26M50-140 14-22", "#2c1834", 2)
  local sail = canvas:linear(-110, 0, 160, 0, "#ffe4b8 #f0a088 #a86080")
  canvas:fill(
    "M-88-150H8Q24-100 12-52-40-68-94-52-76-100-88-150ZM-74-222H-4Q10-188 4-158-38-168-82-158-68-188-74-222Z",
    sail
  )
  canvas:fill(
    "M18-122H88Q102-84 94-48 56-60 18-48 30-84 18-122ZM26-184H76Q88-154 84-130 52-138 22-130 "
      .. "32-154 26-184ZM74-172 168-62Q130-70 104-56 108-116 74-172Z",
    sail
  )
  canvas:fill("M-40-250q18-2 36 7-18 0-36 6Z", "#d03850")
  canvas:fill(
    "M-132-50H-84L-78-28Q20-14 130-38 112-4 88 8H-104Q-126-14-132-50Z",
    canvas:vertical(-50, 8, "#64303c #201028")
  )
  canvas:stroke("M-118-20Q10-2 114-22", "#e09858", 2)
  canvas:stroke("M-118-38h1M-106-38h1M-94-38h1", "#ffe090", 6)
end

---@param canvas Canvas
local function lighthouse(canvas)
  local wall = canvas:linear(-44, 0, 44, 0, "#ffe0b8 #d8a0a8 #604078")
  local paint = canvas:linear(-44, 0, 44, 0, "#ff7050 #b03050 #481c48")
  canvas:fill("M0-282-620-370V-210Z", canvas:linear(0, 0, -620, 0, "#fff0b090 #fff0b000"))
  canvas:fill("M-44 10-26-250H26L44 10Z", wall)
  canvas:fill("M-41-36-37-86Q0-78 37-86L41-36Q0-26-41-36ZM-34-138-30-188Q0-182 30-188L34-138Q0-130-34-138Z", paint)
  canvas:fill("M-20-262V-302H20V-262Z", "#fff4c0")
  canvas:fill("M-28-300Q-8-316 0-338 8-316 28-300ZM-38-262H38L27-246H-27Z", paint)
  canvas:stroke("M-37-262v-16H37v16M-19-262v-40M19-262v-40M0-262v-16M0-206v-10M0-106v-10", "#40204c", 3)
  canvas:glow(0, -284, 110, 110, "#fff0a0", 0.75)
end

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
      ship(canvas)
    end)
  end
  canvas:at(1740, 690, 1.15, 0, function()
    lighthouse(canvas)
  end)
  local rock = "#18122c #40284c #c87870"
  land.crag(canvas, roll, "1650,696 1760,684 1930,700 1960,820 1930,960 1700,950 1520,930 1570,840 1610,790", rock)
  flora.foliage(canvas, roll, 1880, 690, 66, "#201c3c #686050")
  land.ripples(canvas, roll, { 1440, 940, 1900, 980 }, 22, "#ffd8d080")
  land.crag(canvas, roll, "1420,990 1470,930 1540,920 1610,995 1520,1006", rock)
  land.crag(canvas, roll, "1620,1090 1690,990 1800,940 1930,960 1940,1090", "#100c24 #281c3c #784860")
  air.birds(canvas, roll, { 1100, 240, 1620, 480 }, 9, "#381c48")
end
