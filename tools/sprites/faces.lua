-- A dragon's face, in each of its moods.
local cuts = require("sprites.cuts")
local jewel = require("sprites.jewel")
local palette = require("sprites.palette")
local shape = require("lib.shape")

local INK = palette.ink
local SCALES = "#ff7a4a #e0342c@0.35 #a0142c@0.8 #6c0c28"
local SNOUT = "#ffb070 #f06a3c@0.5 #c0302c"
local IRIS = "#fffbd0 #ffd830 #f08a10"
local IVORY = "#fffbea"
local THROAT = "#48081c"

---Draws the left half of something, and then its mirror image.
---@param canvas Canvas
---@param draw fun()
local function both_sides(canvas, draw)
  draw()
  canvas:group('transform="translate(128 0) scale(-1 1)"', draw)
end

---@param canvas Canvas
local function skull(canvas)
  both_sides(canvas, function()
    canvas:inked("M34 50 7 44 16 57 4 66 18 72 12 87 36 82Z", canvas:linear(4, 0, 36, 0, "#ffb040 #c02830"), INK)
    canvas:stroke("M32 56 13 47M30 66H10M32 76 16 83", "#7c102870", 1.5)
    canvas:inked("M36 46C22 38 14 24 19 5 26 20 38 25 52 30Z", canvas:vertical(5, 46, "#fffbe6 #f0c878 #9c6428"), INK)
    canvas:stroke("M22 27 29 20M28 36 37 25", "#8a541c80", 1.5)
  end)
  canvas:inked("M54 29 64 10 74 29Z", canvas:vertical(10, 30, "#ffd060 #e05a20"), INK)
  local head = "M64 24C88 24 104 40 104 64 104 80 97 88 94 98 90 114 78 121 64 121S38 114 34 98C31 88 24 80 24 64 "
    .. "24 40 40 24 64 24Z"
  canvas:inked(head, canvas:vertical(24, 121, SCALES), INK, 3)
  canvas:glow(54, 36, 24, 11, "#ffe0b0", 0.55)
  both_sides(canvas, function()
    canvas:stroke("M29 72q3 4 6 1M32 80q3 4 6 1M40 37q3 3 6 0", "#6c0c2870", 1.5)
  end)
  canvas:at(64, 38, 0.14, 0, function()
    jewel.draw(canvas, cuts.peak(shape.star(0, 0, 4, 54, 40), { 0, 0 }), palette.amethyst)
  end)
end

---@param canvas Canvas
local function snout(canvas)
  local muzzle = "M64 64C72 64 73 70 80 74 92 79 92 94 80 95H48C36 94 36 79 48 74 55 70 56 64 64 64Z"
  canvas:inked(muzzle, canvas:vertical(64, 95, SNOUT), "#7c1028", 1.2)
  canvas:glow(64, 73, 13, 6, "#fff0d0", 0.6)
  both_sides(canvas, function()
    canvas:fill("M48 82q5-4 9 3-6 3-9-3Z", THROAT)
  end)
end

---An open eye under a brow that rises by `slant` towards the temple.
---@param canvas Canvas
---@param top number where its lid is
---@param slant number
---@param iris? string
local function open_eye(canvas, top, slant, iris)
  local outline = shape.path("M33 ? 56 ?C55 72 35 72 33 ?Z", top - slant, top + slant, top - slant)
  canvas:inked(outline, canvas:radial(46, 60, 13, iris or IRIS), INK, 1.8)
  canvas:fill(shape.oval(46, (top + 68) / 2, 2.2, (68 - top) / 2), INK)
  canvas:fill(shape.oval(41, top + 3, 1.6), "#ffffff")
  canvas:stroke(shape.path("M30 ? 58 ?", top - 1.3 * slant - 2, top + 1.2 * slant - 2), INK, 4.5)
end

---Open jaws, with a tongue and four fangs.
---@param canvas Canvas
---@param depth number where the lower lip is
local function jaws(canvas, depth)
  canvas:inked(shape.path("M42 92H86C86 ? 42 ? 42 92Z", depth + 7, depth + 7), THROAT, INK, 1.8)
  canvas:fill(shape.oval(64, depth - 4.5, 10, 4), "#ff6880")
  both_sides(canvas, function()
    canvas:inked("M45 93H53L49 104Z", IVORY, INK, 0.8)
    canvas:inked("M56 93H62L59 100Z", IVORY, INK, 0.8)
  end)
end

---Closed lips along `line`, over which two fangs hang from the height `fangs`.
---@param canvas Canvas
---@param line string
---@param fangs number
local function lips(canvas, line, fangs)
  both_sides(canvas, function()
    canvas:inked(shape.path("M47 ?h8l-4 10Z", fangs), IVORY, INK, 1)
  end)
  canvas:stroke(line, INK, 3)
end

---@type table<string, fun(canvas: Canvas)>
local moods = {}

function moods.calm(canvas)
  both_sides(canvas, function()
    open_eye(canvas, 54, 2.5)
  end)
  lips(canvas, "M40 97Q64 104 88 97", 100)
  snout(canvas)
end

function moods.smug(canvas)
  both_sides(canvas, function()
    canvas:stroke("M34 63Q44 50 55 63", INK, 4.5)
    canvas:glow(34, 73, 9, 6, "#ffc0a0", 0.7)
  end)
  canvas:inked("M33 86Q64 100 95 86C90 120 38 120 33 86Z", IVORY, INK, 2)
  canvas:stroke("M37 96 43 104 49 99 56 108 64 101 72 108 79 99 85 104 91 96", INK, 1.6)
  snout(canvas)
end

function moods.fierce(canvas)
  both_sides(canvas, function()
    canvas:glow(45, 60, 24, 18, "#b8f0ff", 0.8)
    open_eye(canvas, 55, 6, "#ffffff #b0f0ff #38a0ff")
    canvas:inked("M13 92 4 108H11L8 123 23 103H15L21 92Z", "#ffe848", INK, 1.5)
  end)
  jaws(canvas, 116)
  canvas:glow(64, 106, 15, 10, "#c8f4ff", 0.95)
  snout(canvas)
end

function moods.hurt(canvas)
  both_sides(canvas, function()
    canvas:stroke("M35 51 54 60 35 66", INK, 4.5)
  end)
  jaws(canvas, 112)
  snout(canvas)
  canvas:inked("M97 28C104 39 107 43 107 47a7 7 0 0 1-14 1C92 43 95 38 97 28Z", "#a8e8ff", INK, 1.5)
end

function moods.beaten(canvas)
  both_sides(canvas, function()
    canvas:stroke("M37 52 52 66M52 52 37 66", INK, 4.5)
  end)
  canvas:inked("M62 100H76V114a7 7 0 0 1-14 0Z", "#ff6880", INK, 1.5)
  canvas:stroke("M41 104Q52 96 64 100T87 103", INK, 3)
  snout(canvas)
  for _, star in ipairs({ { 40, 16, 7 }, { 88, 14, 8 }, { 112, 34, 6 } }) do
    canvas:inked(shape.polygon(shape.star(star[1], star[2], 5, star[3], star[3] / 2)), "#ffe848", INK, 1.2)
  end
end

local faces = {}
for mood, draw in pairs(moods) do
  faces["faces/dragon_" .. mood] = function(canvas)
    skull(canvas)
    draw(canvas)
  end
end
return faces
