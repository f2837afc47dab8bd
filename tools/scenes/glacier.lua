-- Northern lights over snowy peaks and a fjord full of ice.
local random = require("lib.random")
local air = require("scenery.air")
local flora = require("scenery.flora")
local land = require("scenery.land")
local shape = require("lib.shape")

---A curtain of light: upright strips that are brightest at the hem.
---@param canvas Canvas
---@param roll Random
---@param hem Skyline
---@param height number
---@param stops string from the top down
local function aurora(canvas, roll, hem, height, stops)
  local paint, seed = canvas:gradient("linearGradient", 'x2="0" y2="1"', stops), math.floor(height)
  for x = 0, 1919, 8 do
    local tall = height * (1 + 0.3 * random.noise(seed, x / 70, 3))
    local strength = 0.6 + 0.32 * random.noise(seed + 1, x / 190, 3) + roll(-0.04, 0.04)
    canvas:fill(shape.box(x, hem(x) - tall, 8, tall), paint, math.max(0.05, math.min(1, strength)))
  end
end

---@param canvas Canvas
---@param roll Random
return function(canvas, roll)
  air.sky(canvas, 760, "#040c2c #0a2454@0.4 #185c88@0.76 #78c8cc")
  air.specks(canvas, roll, { 0, 0, 1920, 560 }, 300, "#e0f4ff")
  aurora(canvas, roll, land.skyline("0,200 500,300 1000,190 1500,400 1920,470", 20), 210, "#c050ff00 #9060f050@0.5 #60c8ff90@0.86 #60c8ff00")
  aurora(canvas, roll, land.skyline("0,440 330,370 760,470 1300,300 1650,310 1920,190", 24), 300, "#4080ff00 #20d0c050@0.5 #70ffb8d8@0.88 #70ffb800")
  land.range(canvas, roll, "700,540 1220,520 980,600", 762, { light = "#b8ecf0", shade = "#386ca4", haze = "#68b4cc" })
  land.range(canvas, roll, "1690,330 230,310 1420,490 500,480 1900,470 20,460", 762, { light = "#e4fcff", shade = "#204888", haze = "#488cb8" })
  air.mist(canvas, 750, 60, "#b0f0f080")
  canvas:fill(shape.box(0, 760, 1920, 320), canvas:vertical(760, 1080, "#68c0cc #1c6490@0.3 #081c48"))
  canvas:glow(900, 880, 560, 100, "#50ffb8", 0.35)
  land.ripples(canvas, roll, { -500, 764, 2400, 1060 }, 130, "#0c2c6060")
  land.ripples(canvas, roll, { 300, 764, 1600, 1040 }, 100, "#b0ffe850")
  for _, berg in ipairs({ { 620, 790, 0.5 }, { 1130, 782, 0.3 }, { 1480, 850, 1.2 }, { 400, 850, 0.9 }, { 1220, 930, 0.45 }, { 820, 960, 0.3 } }) do
    canvas:at(berg[1], berg[2], berg[3], 0, function()
      canvas:fill("M-150 0H160L110 40 60 50 10 110-40 64-90 60Z", canvas:vertical(0, 110, "#90e8f870 #90e8f800"))
      local corners = shape.path("-150,0 -110,? -60,? ?,? 50,? 110,? 160,0 0,8", roll(-70, -40), roll(-90, -60), roll(-20, 20), roll(-170, -120), roll(-100, -60), roll(-70, -40))
      land.crag(canvas, roll, corners, "#2868b0 #70c4e8 #f4ffff")
      canvas:stroke("M-170 3Q0 18 180 3", "#d8ffff90", 2.5)
    end)
  end
  local bank = land.skyline("0,850 360,930 800,1050 1200,1050 1600,950 1920,860", 10)
  land.hill(canvas, bank, 1080, "#d4f0fc #5c90c8")
  for _, tree in ipairs({ { 200, 930, 300 }, { 70, 960, 480 }, { 1760, 950, 280 }, { 1880, 970, 440 } }) do
    local x, y, height = tree[1], tree[2], tree[3]
    canvas:glow(x + 20, y, height * 0.4, 26, "#204888", 0.7)
    for layer, paint in ipairs({ canvas:linear(x - 70, 0, x + 70, 0, "#e0f8ff #5888c0"), "#0c2c50" }) do
      canvas:fill(flora.pine(random.stream(x), x + (layer - 1) * 3, y - 20 + layer * 12, height), paint)
    end
  end
  land.crystals(canvas, roll, { 330, 1050 }, 230, "#103c88 #3898e0 #a0ecff #ffffff")
  land.crystals(canvas, roll, { 1630, 1060 }, 260, "#103c88 #3898e0 #a0ecff #ffffff")
  land.hill(canvas, land.skyline("0,990 400,1030 960,1075 1500,1045 1920,1000", 10), 1080, "#a8d4f0 #4070b0")
  air.specks(canvas, roll, { 0, 400, 1920, 1080 }, 150, "#ffffff")
end
