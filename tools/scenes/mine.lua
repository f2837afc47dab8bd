-- A timbered gallery with a cart on its rails, in the colors of each depth of the mine.
local air = require("scenery.air")
local color = require("lib.color")
local land = require("scenery.land")
local shape = require("lib.shape")

local FLOOR = 900
local GOLD = "#5c2800 #d07c04 #ffd040 #fffce0"

-- `rock` goes from the nearest to the farthest, where the light is.
local DEPTHS = {
  topsoil = { rock = "#1c0e0a #44240f #7c4820 #c88840 #ffe0a0", ore = GOLD, light = "#ffd080", has_roots = true },
  granite = {
    rock = "#0c0e18 #222838 #3c4c60 #60889c #c0f0e8",
    ore = "#04302c #089860 #50f0a0 #f0fff0",
    light = "#a0ffe0",
  },
  crystal = {
    rock = "#0c0620 #20124c #3c2888 #7058d0 #e0c8ff",
    ore = "#08185c #1060d0 #40d0ff #e8ffff",
    light = "#a0e0ff",
  },
  magma = {
    rock = "#100408 #300c10 #681814 #d04814 #ffd060",
    ore = "#400828 #c01850 #ff6888 #fff0e8",
    light = "#ff9030",
    has_lava = true,
  },
}

---Rings of rock, each nearer and darker, around the far end of the gallery.
---@param canvas Canvas
---@param roll Random
---@param ramp fun(level: number): string
local function tunnel(canvas, roll, ramp)
  local rings, corners = 8, 13
  canvas:fill(shape.box(0, 0, 1920, 1080), ramp(1))
  for ring = 1, rings do
    local near = ring / rings
    local reach, rim, points = 90 + 1010 * near ^ 1.45, {}, nil
    for i = 1, corners do
      local at = shape.polar(0, 0, reach * roll(0.88, 1.1), -(i + roll(-0.3, 0.3)) / corners)
      rim[i] = { 960 + at[1], 640 - 130 * near + at[2] * 0.62 }
    end
    for i, corner in ipairs(rim) do
      points = land.jagged(roll, corner, rim[i % corners + 1], 0.13, points)
    end
    local level = 0.9 - 0.72 * near
    canvas:stroke(shape.polygon(points), ramp(level + 0.16), 7)
    canvas:fill(shape.box(0, 0, 1920, 1080) .. shape.polygon(points), ramp(level))
    for i, corner in ipairs(rim) do
      local following = rim[i % corners + 1]
      local outward = shape.between({ 960, 600 }, shape.between(corner, following, roll(0.2, 0.8)), roll(1.2, 1.45))
      local inset = shape.between(shape.between(corner, following, 0.5), outward, 0.3)
      canvas:fill(
        shape.polygon({ shape.between(corner, outward, 0.15), inset, outward }),
        ramp(level + roll(-0.08, 0.08))
      )
    end
  end
end

---@param canvas Canvas
---@param roll Random
---@param ramp fun(level: number): string
local function stalactites(canvas, roll, ramp)
  for x = 20, 1900, 64 do
    local foot, length, half = x + roll(-20, 20), roll(50, 210), roll(22, 44)
    canvas:fill(shape.path("M? 0L? ? ? 0Z", foot - half, foot, length, foot + half), ramp(0.08))
    canvas:fill(shape.path("M? 0L? ? ? 0Z", foot + half * 0.3, foot, length, foot + half), ramp(0.3))
  end
end

---Two posts and a beam, braced at the corners.
---@param canvas Canvas
---@param half number from the middle to each post
---@param top number
---@param width number
---@param haze string the color that distance gives it
---@param distance number from 0 to 1
local function timbers(canvas, half, top, width, haze, distance)
  local light, shade = color.mix("#b87434", haze, distance), color.mix("#3c1c0c", haze, distance)
  for side = -1, 1, 2 do
    local x = 960 + side * half
    canvas:stroke(shape.path("M? ?l? ?", x, top + width * 3.4, -side * width * 3, -width * 3), shade, width * 0.6)
    local paint = canvas:linear(x - side * width / 2, 0, x + side * width / 2, 0, light .. " " .. shade)
    canvas:fill(shape.box(x - width / 2, top, width, FLOOR + width - top), paint)
    canvas:stroke(shape.path("M? ?v260m? 60v200", x - width * 0.2, top + width * 2, width * 0.3), shade, 2)
    canvas:fill(
      shape.box(x - width * 0.54, top + width * 3, width * 1.08, width * 0.3),
      color.mix("#20202c", haze, distance)
    )
  end
  local beam = shape.box(960 - half - width, top - width / 2, 2 * (half + width), width, 4)
  canvas:fill(beam, canvas:vertical(top - width / 2, top + width / 2, shade .. " " .. light))
end

---@param canvas Canvas
---@param x number
---@param y number
local function lamp(canvas, x, y)
  canvas:stroke(shape.path("M? 90V?", x, y - 40), "#140a0c", 4)
  canvas:glow(x, y, 260, 260, "#ffb850", 0.55)
  canvas:fill(shape.oval(x, y, 22, 30), canvas:radial(x, y + 4, 30, "#ffffff #ffe080 #ff9828"))
  canvas:stroke(shape.oval(x, y, 22, 30) .. shape.oval(x, y, 9, 30), "#28141c", 3)
  canvas:fill({ shape.path("M? ?h20l14 20h-48Z", x - 10, y - 44), shape.box(x - 22, y + 25, 44, 11, 3) }, "#28141c")
end

---@param canvas Canvas
---@param roll Random
---@param ore string
local function cart(canvas, roll, ore)
  for x = -20, 1920, 96 do
    canvas:fill(shape.path("M? 1012h54l10 22h-66Z", x), "#48260f")
  end
  canvas:fill(shape.box(0, 1002, 1920, 13), canvas:vertical(1002, 1015, "#d8d0d0 #38303c"))
  land.crystals(canvas, roll, { 250, 836 }, 130, ore)
  land.crystals(canvas, roll, { 370, 836 }, 170, GOLD)
  canvas:fill("M150 820H480L446 962H184Z", canvas:linear(150, 820, 440, 980, "#8c6c68 #4c3848 #241828"))
  canvas:fill(shape.box(136, 810, 358, 24, 6), canvas:vertical(810, 834, "#d0b098 #483440"))
  canvas:stroke("M240 836l10 124M390 836l-10 124", "#1c121c", 10)
  for _, x in ipairs({ 232, 398 }) do
    canvas:inked(shape.oval(x, 966, 32), canvas:radial(x - 8, 956, 44, "#a898a0 #282030"), "#100a14", 5)
    canvas:fill(shape.oval(x, 966, 9), "#100a14")
  end
end

---@param canvas Canvas
---@param roll Random
local function roots(canvas, roll)
  for _ = 1, 26 do
    local top = { roll(0, 1920), 0 }
    canvas:stroke(
      shape.line(land.jagged(roll, top, { top[1] + roll(-60, 60), roll(160, 380) }, 0.2)),
      "#c8a068a0",
      roll(2, 5)
    )
  end
end

---@param canvas Canvas
local function lava(canvas)
  canvas:glow(960, 1070, 1300, 240, "#ff6018", 0.7)
  for index, tint in ipairs({ "#d84010", "#ffa028", "#fff0a0" }) do
    canvas:stroke("M0 1076Q300 1046 640 1072T1300 1066 1920 1060", tint, 66 - 19 * index)
  end
end

local scenes = {}

for name, depth in pairs(DEPTHS) do
  ---@param canvas Canvas
  ---@param roll Random
  scenes[name] = function(canvas, roll)
    local ramp = color.ramp(depth.rock)
    tunnel(canvas, roll, ramp)
    stalactites(canvas, roll, ramp)
    if depth.has_roots then
      roots(canvas, roll)
    end
    land.hill(canvas, land.skyline("0,880 960,910 1920,870", 10), 1080, ramp(0.42) .. " " .. ramp(0.06))
    timbers(canvas, 480, 330, 30, ramp(0.55), 0.55)
    timbers(canvas, 790, 90, 58, ramp(0.3), 0.1)
    air.specks(canvas, roll, { 0, 120, 1920, 880 }, 240, depth.light)
    lamp(canvas, 1660, 330)
    lamp(canvas, 300, 300)
    land.crystals(canvas, roll, { 1730, 990 }, 340, depth.ore)
    land.crystals(canvas, roll, { 1440, 930 }, 130, GOLD)
    land.crystals(canvas, roll, { 620, 930 }, 120, depth.ore)
    cart(canvas, roll, depth.ore)
    if depth.has_lava then
      lava(canvas)
    end
    air.motes(canvas, roll, { 60, 200, 1860, 900 }, 30, depth.light)
  end
end

return scenes
