-- From a town on the shore, by piers and islets, out to the lighthouse.
local air = require("scenery.air")
local Atlas = require("scenery.atlas")
local color = require("lib.color")
local land = require("scenery.land")
local landmarks = require("scenery.landmarks")
local shape = require("lib.shape")
local works = require("scenery.works")

local WALLS = { "#ffc898", "#f89888", "#f8d8b0", "#e8a860", "#b8b0c0" }

---@param x number
---@param y number
---@return boolean
local function is_ashore(x, y)
  return y < 920 and x < math.min(740, 960 - y * 0.68)
end

---@param map Atlas
---@param canvas Canvas
---@param roll Random
return function(map, canvas, roll)
  air.sky(canvas, 260, "#503480 #b05090 #f8846c #ffc078", { x = 1380, lift = 0.1 })
  canvas:glow(1380, 225, 240, 180, "#ffe090", 0.85)
  canvas:fill(shape.oval(1380, 225, 52), "#fff8d8")
  air.streaks(canvas, roll, { 0, 50, 1920, 170 }, 5, "#50308800 #a04c90a0 #ffa088e0")
  land.water(canvas, 250, "#f8a880 #a85888 #584888 #343878 #1c2458")
  land.reflection(canvas, roll, { x = 1380, y = 252, half = 90, depth = 240 }, "#ffc87860")
  land.ripples(canvas, roll, { 300, 260, 2400, 1080 }, 170, "#ffb0a040")
  land.range(canvas, roll, "120,110 420,160", 270, { light = "#d87c8c", shade = "#805090", side = -1 })
  local coast = "M0 250H640C820 280 860 360 800 440S600 520 560 640 520 860 380 940 120 1000 0 1040Z"
  canvas:stroke(coast, "#ffd8d038", 50)
  canvas:inked(coast, canvas:vertical(250, 1000, "#986888 #686868 #485858"), "#f0b898", 11)
  local stops = map:along_road(10)
  for index = 5, 10 do
    local x, y = stops[index][1], stops[index][2] + 18
    local islet = index < 10 and map:patch(x, y, 100) or map:patch(x + 70, y - 20, 190)
    canvas:stroke(islet, "#ffd8d038", 36)
    canvas:inked(islet, canvas:vertical(y - 80, y + 70, "#987878 #586060"), "#f0b898", 7)
  end
  map:planks("#c08058", function(x)
    return x > 770
  end)
  map:place(1730, 490, 0.95, 0, landmarks.lighthouse)
  map:place(250, 380, 0.7, 90, function()
    works.castle(canvas, { wall = "#604078 #a86890 #ffb890", roof = "#482858 #d06060", window = "#ffe090" })
  end)
  for _, berth in ipairs({ { 1090, 570, 0.6 }, { 1040, 320, 0.3 }, { 660, 940, 0.75 }, { 1620, 900, 0.85 } }) do
    map:place(berth[1], berth[2], berth[3], 0, landmarks.ship)
  end
  map:scatter({ count = 44, size = 1.15, height = 70, room = 36, where = is_ashore }, function()
    local wall = WALLS[math.floor(roll(1, #WALLS + 1))]
    local shade, roof = color.mix(wall, "#483070", 0.55), color.mix("#c85050", "#682c58", roll())
    canvas:at(0, -24, 1, 0, function()
      works.house(canvas, roll(14, 34), { wall = wall, shade = shade, roof = roof, window = "#ffe498" })
    end)
  end)
  map:scatter({ count = 30, size = 0.6, height = 100, room = 24, where = is_ashore }, Atlas.tree({ "#303850 #78886c" }))
  air.birds(canvas, roll, { 1300, 600, 1850, 760 }, 7, "#ffe0d8")
end
