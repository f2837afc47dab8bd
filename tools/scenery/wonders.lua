-- Sights of nature that are both in a backdrop and on a map.
local air = require("scenery.air")
local color = require("lib.color")
local flora = require("scenery.flora")
local land = require("scenery.land")
local random = require("lib.random")
local shape = require("lib.shape")

local wonders = {}

---A curtain of light: upright strips that are brightest at the hem.
---@param canvas Canvas
---@param roll Random
---@param hem Skyline
---@param curtain { from: integer, to: integer, height: integer, stops: string } `stops` run from the top down
function wonders.aurora(canvas, roll, hem, curtain)
  local paint, seed = canvas:gradient("linearGradient", 'x2="0" y2="1"', curtain.stops), curtain.height
  canvas:crisp(function()
    for x = curtain.from, curtain.to, 12 do
      local tall = curtain.height * (1 + 0.3 * random.noise(seed, x / 90, 3))
      local strength = 0.7 + 0.26 * random.noise(seed + 1, x / 190, 3) + roll(-0.03, 0.03)
      local taper = math.min(1, (x - curtain.from) / 300, (curtain.to - x) / 300)
      canvas:fill(shape.box(x, hem(x) - tall, 12, tall), paint, math.min(1, strength) * taper)
    end
  end)
end

---@param canvas Canvas
---@param roll Random
function wonders.waterfall(canvas, roll)
  land.crag(canvas, roll, "60,330 200,250 380,290 500,330 560,420 520,600 60,600", "#245850 #387464 #68a080")
  flora.foliage(canvas, roll, 400, 290, 90, "#246450 #489468 #88c078")
  land.crag(canvas, roll, "120,400 260,370 340,410 350,640 330,860 60,860 40,600", "#103838 #2c6458 #70a078")
  land.crag(canvas, roll, "440,410 520,390 600,480 630,660 720,850 450,860 430,620", "#103838 #2c6458 #70a078")
  canvas:fill(
    "M325 408Q390 392 452 408C470 520 474 700 486 856H306C316 700 312 520 325 408Z",
    canvas:vertical(400, 856, "#d8fff0 #68c8c0@0.3 #d8fff8")
  )
  for _, tint in ipairs({ "#ffffff70", "#2c90a040" }) do
    local threads = {}
    for i = 1, 30 do
      local across, y = roll(-1, 1), roll(410, 720)
      threads[i] = shape.leaf(
        { 392 + across * (58 + (y - 400) / 20), y },
        { 393 + across * (66 + (y - 400) / 20), y + roll(70, 140) },
        0.035
      )
    end
    canvas:fill(threads, tint)
  end
  for _, bush in ipairs({ { 230, 385, 85 }, { 520, 405, 66 } }) do
    flora.foliage(canvas, roll, bush[1], bush[2], bush[3], "#185044 #388858 #90c468")
  end
end

---Lava along a line: a red halo around a yellow thread.
---@param canvas Canvas
---@param path string|string[]
---@param width number
function wonders.molten(canvas, path, width)
  canvas:stroke(path, "#ff301020", width * 5)
  canvas:stroke(path, "#ff481450", width * 2.4)
  canvas:stroke(path, "#ff8420", width)
  canvas:stroke(path, "#ffe478", width * 0.35)
end

---@param canvas Canvas
---@param roll Random
function wonders.eruption(canvas, roll)
  for puff = 0, 18 do
    local rise = puff / 18
    local x, y = 1540 - rise ^ 2.2 * 900 + roll(-170, 210) * rise, 310 - rise ^ 0.7 * 300 + roll(-40, 40) * rise
    local size = 56 + rise * 130
    local smoke, lit = color.mix("#882c2c", "#301428", rise * 1.2), color.mix("#ff9838", "#682030", rise ^ 0.6)
    canvas:fill(flora.tuft(roll, x, y, size), lit)
    canvas:fill(flora.tuft(roll, x - size * 0.04, y - size * 0.1, size * 0.94), color.mix(lit, smoke, 0.55))
    canvas:fill(flora.tuft(roll, x - size * 0.1, y - size * 0.24, size * 0.78), smoke)
  end
  local cone = land.jagged(roll, { 900, 790 }, { 1300, 560 }, 0.05)
  for _, corner in ipairs(shape.parse("1470,340 1540,352 1610,334 1760,530 2100,790")) do
    land.jagged(roll, cone[#cone], corner, 0.07, cone)
  end
  canvas:fill(shape.polygon(cone), "#381626")
  for i = 0, 9 do
    local top, foot = { 1476 + i * 14, 352 }, { 1090 + i * 95, roll(690, 780) }
    local rib = land.jagged(roll, top, shape.between(top, { (foot[1] + top[1] * 0.6) / 1.6, foot[2] }, 0.55), 0.08)
    land.jagged(roll, rib[#rib], foot, 0.12, rib)
    if i % 3 == 1 or i == 5 then
      wonders.molten(canvas, shape.line(rib), roll(3.5, 7))
    else
      land.jagged(roll, foot, { top[1] + (foot[1] - top[1]) * 0.2 + 24, 470 }, 0.1, rib)
      canvas:fill(shape.polygon(rib), i < 4 and "#60242c" or "#28101f")
    end
  end
  wonders.molten(canvas, "M1474 341Q1540 360 1608 336", 8)
  canvas:glow(1540, 325, 230, 210, "#ff8828", 0.75)
  local jets = {}
  for i = 1, 22 do
    local side, rise = roll(-1, 1), roll(50, 170)
    jets[i] =
      shape.path("M? 346q? ? ? ?", 1540 + side * 40, side * 50, -rise * 1.5, side * roll(90, 170), -rise * roll(0.6, 1))
  end
  canvas:stroke(jets, canvas:vertical(170, 346, "#ff601840 #ffb038 #fff8c0"), 3)
  canvas:glow(1540, 335, 90, 56, "#fff0a0", 1)
  air.specks(canvas, roll, { 1400, 130, 1690, 340 }, 50, "#ffc850")
end

return wonders
