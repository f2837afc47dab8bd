-- A path over ash and a river of lava, to the foot of the cone.
local air = require("scenery.air")
local land = require("scenery.land")
local shape = require("lib.shape")
local wonders = require("scenery.wonders")

---@param map Atlas
---@param canvas Canvas
---@param roll Random
return function(map, canvas, roll)
  air.sky(canvas, 280, "#2c1028 #701c30 #c04030 #f88838", { x = 1400, lift = 0.2 })
  land.range(canvas, roll, "160,110 480,160 800,180", 290, { light = "#a83c34", shade = "#501c30", side = -1 })
  map:ground("#582430 #40202c #341c28 #20121c", "#a04838")
  canvas:at(520, -20, 0.6, 0, function()
    wonders.eruption(canvas, roll)
  end)
  canvas:fill(map:patch(1420, 470, 60) .. "M1030 456Q1400 420 1800 452Q1400 520 1030 456Z", "#381626")
  for x = 1120, 1800, 110 do
    map:keep(x, 360, 110)
  end
  for _ = 1, 26 do
    local x, y = roll(0, 1800), roll(480, 1060)
    local crack = land.jagged(roll, { x, y }, { x + roll(70, 170), y + roll(-30, 30) }, 0.2)
    wonders.molten(canvas, shape.line(crack), y / 380)
  end
  local lava = { bank = "#a82410", water = "#ff8420", glint = "#fff090", bridge = "#786068" }
  canvas:glow(860, 640, 330, 220, "#ff5018", 0.4)
  map:river("900,250 820,360 900,470 860,620 940,740 900,880 1020,990 980,1100", lava)
  for _, pool in ipairs({ { 230, 760, 130 }, { 1720, 960, 170 } }) do
    local x, y, radius = table.unpack(pool)
    canvas:glow(x, y, radius * 2, radius * 1.2, "#ff5018", 0.6)
    map:lake(x, y, radius, { bank = "#581418", water = "#c82808 #ff7818 #ffa830" })
    canvas:glow(x, y + radius * 0.1, radius * 0.9, radius * 0.42, "#fff4a0", 0.95)
    land.ripples(canvas, roll, { x - radius / 2, y - radius / 3, x + radius / 2, y + radius / 3 }, 12, "#c8300c90")
    for rock = 1, 11 do
      local place = shape.polar(0, 0, radius * 1.02, rock / 11 + roll(-0.02, 0.02))
      map:place(x + place[1], y + place[2] * 0.55 + 8, roll(0.35, 0.6), 0, function()
        land.crag(canvas, roll, "-56,0 -36,-34 -4,-56 34,-36 56,0 0,10", "#140a14 #48202c #f07840")
      end)
    end
  end
  map:verge("#885050")
  map:scatter({ count = 12, size = 1, height = 100, room = 50 }, function()
    land.crystals(canvas, roll, { 0, 0 }, 100, "#380410 #b81420 #ff7030 #fff0b0")
  end)
  map:scatter({ count = 44, size = 1, height = 80, room = 44 }, function()
    local corners =
      shape.path("-50,0 -36,? ?,? 34,? 52,0 0,10", roll(-50, -24), roll(-14, 14), roll(-110, -50), roll(-56, -24))
    land.crag(canvas, roll, corners, "#140a14 #48202c #c8583c")
  end)
  air.motes(canvas, roll, { 0, 260, 1920, 1040 }, 32, "#ff8828")
end
