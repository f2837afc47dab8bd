-- Light, fire and smoke for animations. Most are added to what lies behind them, and what travels points right.
local color = require("lib.color")
local random = require("lib.random")
local shape = require("lib.shape")

---@type table<string, fun(canvas: Canvas)>
local sprites = {}

local HUES = color.ramp("#ff3050 #ff9010 #ffe820 #30f060 #10e0ff #3870ff #b040ff #ff40c8 #ff3050")

---Fills the whole picture with rings of color.
---@param canvas Canvas
---@param stops string from the centre outwards
local function disc(canvas, stops)
  canvas:fill(shape.oval(64, 64, 64), canvas:radial(64, 64, 64, stops))
end

---A thin lens of light that points away from the centre.
---@param turn number
---@param near number
---@param far number
---@param width number as a share of its length
---@return string
local function streak(turn, near, far, width)
  return shape.leaf(shape.polar(64, 64, far, turn), shape.polar(64, 64, near, turn), width)
end

---@param turn number
---@param reach number
---@param spread number in turns
---@return string
local function ray(turn, reach, spread)
  local left, right = shape.polar(64, 64, reach, turn - spread), shape.polar(64, 64, reach, turn + spread)
  return shape.polygon({ { 64, 64 }, left, right })
end

---Calls `draw` for round puffs that make up a cloud, the outer ones first.
---@param seed integer
---@param draw fun(x: number, y: number, radius: number, ring: integer)
local function cloud(seed, draw)
  local roll = random.stream(seed)
  for ring, puffs in ipairs({ { 13, 41, 19 }, { 8, 25, 21 }, { 3, 8, 23 } }) do
    for i = 1, puffs[1] do
      local at = shape.polar(64, 64, puffs[2] * roll(0.85, 1.05), (i + roll(0, 0.5)) / puffs[1])
      draw(at[1], at[2], puffs[3] * roll(0.75, 1.05), ring)
    end
  end
end

sprites["lights/halo"] = function(canvas)
  disc(canvas, "#ffffff #fff4d0e0@0.3 #ffd88070@0.62 #ffc06020@0.84 #ffc06000")
end

sprites["lights/flash"] = function(canvas)
  disc(canvas, "#ffffff #ffffffe8@0.3 #f8f0ff78@0.62 #f0e0ff20@0.85 #f0e0ff00")
end

sprites["lights/void"] = function(canvas)
  disc(canvas, "#05000f #0a0020f0@0.42 #1c054890@0.72 #2a0a6000")
end

sprites["lights/flare"] = function(canvas)
  canvas:glow(64, 64, 44, 44, "#fff0c0", 0.75)
  canvas:at(64, 64, 1, 45, function()
    canvas:fill(shape.polygon(shape.star(0, 0, 4, 30, 4)), "#ffffffb0")
  end)
  canvas:fill(shape.polygon(shape.star(64, 64, 4, 64, 7)), canvas:radial(64, 64, 64, "#ffffff #ffffff@0.4 #ffe09040"))
end

sprites["lights/bar"] = function(canvas)
  canvas:glow(64, 64, 75, 60, "#a8e4ff", 1)
  canvas:glow(64, 64, 75, 22, "#ffffff", 1)
end

sprites["lights/corona"] = function(canvas)
  disc(canvas, "#ffb030 #ff5810e0@0.5 #e8200860@0.78 #e0100000")
  local flames = {}
  for i = 1, 16 do
    flames[i] = streak(i / 16, 16, i % 2 == 0 and 64 or 54, 0.3)
  end
  canvas:fill(flames, canvas:radial(64, 64, 64, "#fff0a0 #ffb020@0.55 #ff5008e0@0.8 #f0200060"))
end

-- It looks the same after an eighth of a turn.
sprites["lights/rays"] = function(canvas)
  local rays = {}
  for i = 1, 16 do
    rays[i] = ray(i / 16, 64, i % 2 == 0 and 0.017 or 0.007)
  end
  canvas:fill(rays, canvas:radial(64, 64, 64, "#ffffff #ffffffe0@0.5 #ffe8ff00"))
end

sprites["lights/spectrum"] = function(canvas)
  for i = 1, 24 do
    local hue = HUES(i / 24)
    local paint = canvas:radial(64, 64, 64, ("#ffffff %sf0@0.3 %s90@0.66 %s00"):format(hue, hue, hue))
    canvas:fill(ray(i / 24, 64, i % 2 == 0 and 0.019 or 0.01), paint)
  end
end

sprites["lights/rainbow"] = function(canvas)
  disc(canvas, "#8020ff00@0.5 #a030ffa0@0.64 #2080fff0@0.72 #20f080@0.79 #fff040@0.85 #ff5030e0@0.92 #ff206000")
end

-- A part of a rainbow whose radius is larger than a picture can be.
sprites["lights/arc"] = function(canvas)
  for band = 0, 11 do
    local hue = HUES(0.76 - band * 0.069)
    local paint = canvas:vertical(0, 128, ("%s00 %sd0@0.4 %sd0@0.6 %s00"):format(hue, hue, hue, hue))
    canvas:stroke(shape.path("M? 3q30 61 0 122", 35 + band * 3), paint, 3.2)
  end
end

-- The body of a great bomb.
sprites["lights/shell"] = function(canvas)
  canvas:inked(shape.oval(64, 64, 42), canvas:radial(56, 52, 56, "#6a2030 #2a0818@0.6 #a02008"), "#ffd860", 2.4)
  canvas:stroke("M34 54A32 32 0 0 1 56 33", "#ffffff90", 3.5)
end

sprites["lights/shock"] = function(canvas)
  disc(canvas, "#60c0ff00@0.55 #80d0ff60@0.8 #ffffff@0.92 #a0e0ff00")
end

sprites["lights/fire_ring"] = function(canvas)
  disc(canvas, "#ff200000@0.5 #ff400880@0.74 #ffa020@0.87 #fff8c0@0.92 #ff601000")
end

sprites["lights/streaks"] = function(canvas)
  local roll, streaks = random.stream(3), {}
  for i = 1, 26 do
    local far = roll(46, 64)
    streaks[i] = streak((i + roll(0, 0.7)) / 26, far - roll(14, 28), far, 0.07)
  end
  canvas:inked(streaks, "#fffbe8", "#ffc85050", 0.9)
end

sprites["lights/embers"] = function(canvas)
  local roll = random.stream(5)
  for i = 1, 30 do
    local at, size = shape.polar(64, 64, roll(26, 58), i * 0.382), roll(0.6, 1.5)
    canvas:glow(at[1], at[2], size * 4, size * 4, "#ff7018", 0.9)
    canvas:fill(shape.oval(at[1], at[2], size), "#fff0a0")
  end
end

sprites["lights/stars"] = function(canvas)
  local roll = random.stream(7)
  for i = 1, 22 do
    local at, size = shape.polar(64, 64, roll(24, 55), i * 0.382), roll(3.5, 7.5)
    canvas:glow(at[1], at[2], size * 1.3, size * 1.3, HUES(i * 0.29 % 1), 1)
    canvas:fill(shape.polygon(shape.star(at[1], at[2], 4, size, size * 0.2)), "#ffffff")
  end
end

sprites["lights/comet"] = function(canvas)
  local tail = canvas:linear(0, 0, 110, 0, "#4090ff00 #70d0ffc0@0.6 #ffffff")
  canvas:fill("M0 64Q70 44 104 48A16 16 0 0 1 104 80Q70 84 0 64ZM14 44 96 52 90 58ZM14 84 96 76 90 70Z", tail)
  canvas:glow(102, 64, 30, 32, "#d8f4ff", 1)
  canvas:sparkle(103, 64, 25)
end

sprites["lights/wave"] = function(canvas)
  for _, layer in ipairs({ { 8, "#ff300000 #ff4808b0" }, { 52, "#ff701000 #ffb030" }, { 88, "#ffe06000 #ffffff" } }) do
    local front = shape.path("M58 3Q186 64 58 125Q? 64 58 3Z", layer[1] * 2 - 58)
    canvas:fill(front, canvas:linear(layer[1], 0, 116, 0, layer[2]))
  end
  local roll = random.stream(9)
  for y = 20, 108, 11 do
    local trail = shape.leaf({ 100 - math.abs(y - 64) * 0.6, y }, { roll(0, 30), y }, 0.05)
    canvas:fill(trail, canvas:linear(0, 0, 100, 0, "#ff501000 #ffc040"))
  end
end

sprites["lights/fireball"] = function(canvas)
  local fire = {
    "#ffb028 #f85810@0.6 #b81c08e0@0.85 #80100000",
    "#fff090 #ffb428@0.6 #ff801800",
    "#ffffff #fff6b0 #ffe06000",
  }
  cloud(11, function(x, y, radius, ring)
    canvas:fill(shape.oval(x, y, radius), canvas:radial(x, y, radius, fire[ring]))
  end)
end

sprites["lights/smoke"] = function(canvas)
  cloud(13, function(x, y, radius, ring)
    local grey = ({ "#40303c", "#584450", "#6c5860" })[ring]
    canvas:fill(shape.oval(x, y, radius), canvas:radial(x, y, radius, ("%sd0 %s90@0.6 %s00"):format(grey, grey, grey)))
  end)
end

-- It looks the same after a third of a turn.
sprites["lights/whirl"] = function(canvas)
  for degrees = 0, 240, 120 do
    canvas:at(64, 64, 1, degrees, function()
      local gusts = "M-52-30A60 60 0 0 1 56 20A68 68 0 0 0-52-30ZM0-38A38 38 0 0 1 22 31A48 48 0 0 0 0-38Z"
      canvas:inked(gusts, canvas:linear(-52, -30, 56, 20, "#60ffd000 #a0ffe0 #ffffff"), "#60ffd030", 1.5)
    end)
  end
end

sprites["lights/sight"] = function(canvas)
  local marks = { shape.oval(64, 64, 46) }
  for quarter = 1, 4 do
    marks[#marks + 1] = shape.line({ shape.polar(64, 64, 34, quarter / 4), shape.polar(64, 64, 58, quarter / 4) })
  end
  canvas:stroke(marks, "#0c2820a0", 10)
  canvas:stroke(marks, "#c8ffe8", 5)
end

return sprites
