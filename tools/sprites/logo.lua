-- The logo: the name in bevelled gold, on an arch, under a crest of gems.
local Canvas = require("lib.canvas")
local color = require("lib.color")
local gems = require("sprites.gems")
local letters = require("sprites.letters")
local palette = require("sprites.palette")
local shape = require("lib.shape")

local WORD = "Gemwright"
-- All lengths are in the letters' units. A canvas rounds to whole numbers, so it is this many times finer.
local FINE = 6
local WIDTH, HEIGHT = 1160, 376
local LEFT, BASELINE = 42, 254
local ARCH = 26 -- how much lower the word's ends are than its middle
local BEVEL, DEPTH = 4.2, 9
local CURVE_STEPS = 9
local SHADES = 20
local BEVEL_GOLD = color.ramp("#7a3406 #b8620c #eaa422 #ffe27a #fffdf0")
-- The color of the letters' faces, by height above the baseline.
local POLISH = {
  { -70, "#f6b434" },
  { 0, "#ffc63c" },
  { 24, "#ee9418" },
  { 46, "#f8b42c" },
  { 54, "#ffdc62" },
  { 100, "#fff6c4" },
  { 135, "#ffd856" },
  { 185, "#fff8d8" },
}
local LIGHT = { -0.5, -0.866 }

---A point on the Bézier curve of these control points.
---@param points Polygon
---@param amount number
---@return Point
local function on_curve(points, amount)
  if #points == 1 then
    return points[1]
  end
  local fewer = {}
  for i = 2, #points do
    fewer[i - 1] = shape.between(points[i - 1], points[i], amount)
  end
  return on_curve(fewer, amount)
end

---@param outline string
---@return Polygon
local function flattened(outline)
  local points = {}
  for command, numbers in outline:gmatch("(%u)([^%u]+)") do
    local controls = shape.parse((numbers:gsub("(%S+)%s+(%S+)", "%1,%2")))
    if command == "M" or command == "L" then
      points[#points + 1] = controls[1]
    else
      table.insert(controls, 1, points[#points])
      for step = 1, CURVE_STEPS do
        points[#points + 1] = on_curve(controls, step / CURVE_STEPS)
      end
    end
  end
  local first, last = points[1], points[#points]
  if first[1] == last[1] and first[2] == last[2] then
    points[#points] = nil
  end
  return points
end

---The polygon, running clockwise or against the clock.
---@param points Polygon
---@param clockwise boolean
---@return Polygon
local function wound(points, clockwise)
  local area, reversed = 0, {}
  for i, point in ipairs(points) do
    local following = points[i % #points + 1]
    area = area + point[1] * following[2] - point[2] * following[1]
    reversed[#points + 1 - i] = point
  end
  return (area > 0) == clockwise and points or reversed
end

---Where a point of the word lies on the canvas.
---@param x number from the word's left end
---@param y number from its baseline
---@return Point
local function placed(x, y)
  local across = (LEFT + x) / WIDTH * 2 - 1
  return { (LEFT + x) * FINE, (BASELINE + y + ARCH * across ^ 2) * FINE }
end

---Every outline of the word, with the metal on its right-hand side.
---@return Polygon[]
---@return table<string, number> # where each letter starts
local function set_word()
  local outlines, starts, x = {}, {}, 0
  for name in WORD:gmatch(".") do
    for index, outline in ipairs(letters[name]) do
      local points = wound(flattened(outline), index == 1)
      for i, point in ipairs(points) do
        points[i] = placed(x + point[1], point[2])
      end
      outlines[#outlines + 1] = points
    end
    starts[name], x = x, x + letters[name].advance
  end
  return outlines, starts
end

---@param from Point
---@param to Point
---@return Point # the unit vector that points out of the metal
local function outward(from, to)
  local dx, dy = to[1] - from[1], to[2] - from[2]
  local length = math.sqrt(dx * dx + dy * dy)
  return { dy / length, -dx / length }
end

---The outline of a letter's flat face, which lies a bevel's width inside.
---@param points Polygon
---@return Polygon
local function face_of(points)
  local face = {}
  for i, point in ipairs(points) do
    local a, b = outward(points[(i - 2) % #points + 1], point), outward(point, points[i % #points + 1])
    -- A mitre grows without bound at a sharp tip, so it is cut short.
    local mitre = BEVEL * FINE / math.max(0.35, 1 + a[1] * b[1] + a[2] * b[2])
    face[i] = { point[1] - (a[1] + b[1]) * mitre, point[2] - (a[2] + b[2]) * mitre }
  end
  return face
end

---@param canvas Canvas
---@param outlines Polygon[]
local function draw_metal(canvas, outlines)
  local faces, slopes = {}, {}
  for shade = 0, SHADES do
    slopes[shade] = {}
  end
  for index, points in ipairs(outlines) do
    local face = face_of(points)
    faces[index] = shape.polygon(face)
    for i, point in ipairs(points) do
      local j = i % #points + 1
      local normal = outward(point, points[j])
      local lit = (normal[1] * LIGHT[1] + normal[2] * LIGHT[2] + 1) / 2
      table.insert(slopes[math.floor(lit * SHADES + 0.5)], shape.polygon({ point, points[j], face[j], face[i] }))
    end
  end
  for shade = 0, SHADES do
    canvas:inked(slopes[shade], BEVEL_GOLD(shade / SHADES), BEVEL_GOLD(shade / SHADES), 1.5)
  end
  -- Circles about a far centre follow the arch, so the polish lies level on every letter.
  local radius = (WIDTH / 2) ^ 2 / (2 * ARCH)
  local reach, stops = radius + 190, {}
  for i, stop in ipairs(POLISH) do
    stops[i] = ("%s@%.5f"):format(stop[2], (radius + stop[1]) / reach)
  end
  local polish = canvas:radial(WIDTH / 2 * FINE, (BASELINE + radius) * FINE, reach * FINE, table.concat(stops, " "))
  canvas:fill(faces, polish)
end

---@param canvas Canvas
---@param name string
---@param centre Point
---@param size number
---@param degrees number
local function draw_gem(canvas, name, centre, size, degrees)
  canvas:at(centre[1], centre[2], size * FINE / 128, degrees, function()
    canvas:at(-64, -64, 1, 0, function()
      gems["gems/" .. name](canvas)
    end)
  end)
end

---The rimmed plate that the letters stand on, and their sides.
---@param canvas Canvas
---@param word string[] path data
---@param dot Point
local function draw_plate(canvas, word, dot)
  local function layer(path, drop, paint, width)
    canvas:at(0, drop * FINE, 1, 0, function()
      canvas:inked(path, paint, paint, width * FINE)
    end)
  end
  local backing = shape.parse("30,-130 150,-150 160,-80 540,-90 1040,-80 1040,-10 860,-10 840,45 600,30 590,-10 40,-10")
  for i, point in ipairs(backing) do
    backing[i] = placed(point[1], point[2])
  end
  local plate = { shape.polygon(backing), shape.oval(dot[1], dot[2] - 6 * FINE, 22 * FINE), table.unpack(word) }
  layer(plate, DEPTH + 2, "#0a021c50", 24)
  layer(plate, DEPTH / 2, palette.ink, 25)
  layer(plate, DEPTH / 2, canvas:vertical(60 * FINE, 350 * FINE, palette.gold), 22.5)
  layer(plate, DEPTH / 2, canvas:vertical(80 * FINE, 320 * FINE, "#5a22b4 #2c0e70 #1c0848"), 19)
  layer(word, DEPTH + 2, "#12042c", 5)
  for drop = DEPTH, 1, -3 do
    layer(word, drop, color.mix("#a85410", "#5a2204", drop / DEPTH), 1.4)
  end
  layer(word, 0, "#4a1c04", 1.4)
end

-- Each gem's name, its place from the word's left end and its baseline, its size and its tilt.
local CREST = {
  { "amethyst", 332, -142, 88, -26 },
  { "topaz", 632, -140, 88, 26 },
  { "emerald", 396, -156, 116, -18 },
  { "sapphire", 570, -158, 116, 18 },
  { "diamond", 483, -176, 164, 0 },
}
local GLINTS = { { 30, -140, 26 }, { 276, -6, 13 }, { 612, -101, 15 }, { 908, -158, 21 }, { 560, 30, 14 } }

local canvas = Canvas.new(WIDTH * FINE, HEIGHT * FINE)
local outlines, starts = set_word()
local word = {}
for i, points in ipairs(outlines) do
  word[i] = shape.polygon(points)
end

local crest = placed(483, -150)
canvas:glow(crest[1], crest[2], 330 * FINE, 120 * FINE, "#ffc8f0", 0.6)
for _, gem in ipairs(CREST) do
  draw_gem(canvas, gem[1], placed(gem[2], gem[3]), gem[4], gem[5])
end
local dot = placed(starts.i + 22, -138)
draw_plate(canvas, word, dot)
draw_metal(canvas, outlines)
draw_gem(canvas, "ruby", dot, 56, 45)
for _, glint in ipairs(GLINTS) do
  local at = placed(glint[1], glint[2])
  canvas:sparkle(at[1], at[2], glint[3] * FINE)
end
canvas:save("assets/logo.svg")
