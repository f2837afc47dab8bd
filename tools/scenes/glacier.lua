-- Northern lights over snowy peaks and a fjord full of ice.
local air = require("scenery.air")
local flora = require("scenery.flora")
local land = require("scenery.land")
local random = require("lib.random")
local shape = require("lib.shape")
local wonders = require("scenery.wonders")

---@param canvas Canvas
---@param roll Random
return function(canvas, roll)
  air.sky(canvas, 760, "#040c2c #081c48 #0c3064 #185c88 #78c8cc", { x = 960, lift = 0.1 })
  air.specks(canvas, roll, { 0, 0, 1920, 560 }, 300, "#e0f4ff")
  wonders.aurora(
    canvas,
    roll,
    land.skyline("0,150 500,230 1000,150", 12),
    { from = 0, to = 1000, height = 170, stops = "#c050ff00 #a070ffa0@0.75 #60c8ff00" }
  )
  wonders.aurora(
    canvas,
    roll,
    land.skyline("0,420 330,370 760,460 1300,320 1650,310 1920,220", 14),
    { from = -120, to = 2100, height = 270, stops = "#2070ff00 #60ffb0d8@0.82 #70ffb800" }
  )
  land.range(canvas, roll, "700,540 1220,520 980,600", 762, { light = "#88c8dc", shade = "#386ca4" })
  land.range(
    canvas,
    roll,
    "1690,330 230,310 1420,490 500,480",
    762,
    { light = "#c4ecfc", shade = "#204888", haze = "#68b8d0" }
  )
  land.water(canvas, 760, "#78d0d4 #2880a0 #145478 #081c48")
  land.reflection(canvas, roll, { x = 230, y = 762, half = 520, depth = 200 }, "#14387860")
  land.reflection(canvas, roll, { x = 1690, y = 762, half = 520, depth = 200 }, "#14387860")
  land.reflection(canvas, roll, { x = 930, y = 820, half = 260, depth = 220 }, "#50ffb830")
  land.ripples(canvas, roll, { -500, 764, 2400, 1060 }, 60, "#0c2c6060")
  land.ripples(canvas, roll, { 300, 764, 1600, 1040 }, 70, "#b0ffe850")
  for _, berg in ipairs({
    { 620, 790, 0.5 },
    { 1130, 782, 0.3 },
    { 1480, 850, 1.2 },
    { 400, 850, 0.9 },
    { 1220, 930, 0.45 },
    { 820, 960, 0.3 },
  }) do
    canvas:at(berg[1], berg[2], berg[3], 0, function()
      canvas:fill("M-150 0H160L110 40 60 50 10 110-40 64-90 60Z", canvas:vertical(0, 110, "#90e8f870 #90e8f800"))
      local corners = shape.path(
        "-150,0 -110,? -60,? ?,? 50,? 110,? 160,0 0,8",
        roll(-70, -40),
        roll(-90, -60),
        roll(-20, 20),
        roll(-170, -120),
        roll(-100, -60),
        roll(-70, -40)
      )
      land.crag(canvas, roll, corners, "#2868b0 #70c4e8 #f4ffff")
      canvas:stroke("M-170 3Q0 18 180 3", "#d8ffff90", 2.5)
    end)
  end
  local bank = land.skyline("0,850 360,930 800,1050 1200,1050 1600,950 1920,860", 10)
  land.hill(canvas, bank, 1080, "#d4f0fc #5c90c8")
  for _, tree in ipairs({ { 200, 930, 300 }, { 70, 960, 480 }, { 1760, 950, 280 }, { 1880, 970, 440 } }) do
    local x, y, height = tree[1], tree[2], tree[3]
    canvas:glow(x + 20, y, height * 0.4, 26, "#204888", 0.7)
    for layer, paint in ipairs({ "#b4dcf4", "#0c2c50" }) do
      canvas:fill(flora.pine(random.stream(x), x + (layer - 1) * 5, y - 16 + layer * 10, height), paint)
    end
  end
  land.crystals(canvas, roll, { 330, 1050 }, 230, "#103c88 #3898e0 #a0ecff #ffffff")
  land.crystals(canvas, roll, { 1630, 1060 }, 260, "#103c88 #3898e0 #a0ecff #ffffff")
  land.hill(canvas, land.skyline("0,990 400,1030 960,1075 1500,1045 1920,1000", 10), 1080, "#a8d4f0 #4070b0")
  air.specks(canvas, roll, { 0, 400, 1920, 1080 }, 150, "#ffffff")
end
