-- Sand, and what stands in it. Each but a dune stands on the origin, with the sun on its left.
local flora = require("scenery.flora")
local shape = require("lib.shape")

local desert = {}

local STONE = "#fff0c8 #f0c488 #b87858"
local DOORWAY = "#5c3040"

---A dune whose crest winds down towards the viewer, with its lee in shadow. Its foot fades into the ground.
---@param canvas Canvas
---@param dune { x: number, y: number, half: number, height: number, light: string, shade: string }
function desert.dune(canvas, dune)
  local x, y, w, h = dune.x, dune.y, dune.half, dune.height
  local lee = shape.path("C? ? ? ? ? ?", x + w * 0.25, y + h * 0.2, x + w * 0.5, y + h * 0.8, x + w, y + h)
  local rise = shape.path("M? ?C? ? ? ? ? ?", x - w, y + h, x - w * 0.55, y + h * 0.7, x - w * 0.3, y + h * 0.05, x, y)
  local function fading(tint)
    return canvas:vertical(y, y + h, ("%s %s@0.6 %s00"):format(tint, tint, tint))
  end
  canvas:fill(rise .. lee .. "Z", fading(dune.light))
  local crest = shape.path("H?C? ? ? ? ? ?Z", x - w * 0.2, x + w * 0.45, y + h * 0.55, x - w * 0.16, y + h * 0.4, x, y)
  canvas:fill(shape.path("M? ?", x, y) .. lee .. crest, fading(dune.shade))
end

---About 480 wide and 260 high.
---@param canvas Canvas
function desert.pyramid(canvas)
  canvas:fill("M70 16 240-8 400 0 250 22Z", "#90484838")
  canvas:fill("M0-260-240 0 70 16Z", canvas:vertical(-260, 16, "#fff0c0 #f0bc74"))
  canvas:fill("M0-260 70 16 240-8Z", canvas:vertical(-260, 16, "#c8845c #a86450"))
  local courses = {}
  for step = 2, 11 do
    local t = step / 12
    courses[step - 1] =
      shape.line({ { -240 * t, 260 * t - 260 }, { 70 * t, 276 * t - 260 }, { 240 * t, 252 * t - 260 } })
  end
  canvas:stroke(courses, "#80403838", 2)
  canvas:fill("M0-260-40-217 12-214Z", "#ffe050")
  canvas:fill("M0-260 12-214 40-218Z", "#d89020")
  canvas:fill("M-96 8-90-40H-62L-60 10Z", DOORWAY)
  canvas:sparkle(-4, -252, 22)
end

---About 200 high.
---@param canvas Canvas
---@param lean number how far its crown is to the right of its foot
function desert.palm(canvas, lean)
  canvas:fill(shape.path("M-9 0Q-6-100 ? -170h8Q8-100 9 0Z", lean - 4), canvas:linear(-9, 0, 30, 0, "#b88050 #684030"))
  for index, turn in ipairs({ 0.3, -0.3, 0.19, -0.19, 0.07, -0.07 }) do
    canvas:fill(flora.frond({ lean, -170 }, 96, turn), ({ "#1c6444", "#2c8448", "#58a848" })[(index + 1) // 2])
  end
end

---@param canvas Canvas
---@param x number
---@param y number of its base
---@param radius number
---@param stops string
local function dome(canvas, x, y, radius, stops)
  canvas:at(x, y, radius / 40, 0, function()
    canvas:stroke("M0-66v-20", "#f0b838", 3)
    canvas:fill("M-34 0C-58-38-14-50 0-72 14-50 58-38 34 0Z", canvas:radial(-16, -36, 66, stops))
    canvas:fill(shape.box(-37, -3, 74, 7), "#ffd860")
  end)
end

---@param canvas Canvas
---@param x number of its middle
---@param width number
---@param height number
local function block(canvas, x, width, height)
  local left, arches = x - width / 2, {}
  canvas:fill(shape.box(left, -height, width, height), canvas:linear(left, 0, left + width, 0, STONE))
  canvas:fill(shape.box(left - 3, -height, width + 6, 6), "#fff4d4")
  canvas:fill(shape.box(left, 6 - height, width, 4), "#80403830")
  local count = math.max(1, width // 30)
  for index = 1, count do
    arches[index] = shape.path("M? ?v-14q5-11 10 0v14Z", left + width * (index - 0.5) / count - 5, 42 - height)
  end
  canvas:fill(arches, DOORWAY)
end

---A walled city of domes, about 480 wide and 340 high.
---@param canvas Canvas
function desert.city(canvas)
  local turquoise, gold = "#b8fff0 #28b8b8 #146888", "#fff8c0 #f8c040 #b86820"
  for _, part in ipairs({
    { -110, 26, 270, 17, gold },
    { 130, 26, 290, 17, gold },
    { 10, 130, 190, 62, turquoise },
    { -160, 84, 140, 34, turquoise },
    { 180, 70, 150 },
    { 95, 80, 128, 32, gold },
    { -72, 76, 118 },
  }) do
    block(canvas, part[1], part[2], part[3])
    if part[4] then
      dome(canvas, part[1], -part[3], part[4], part[5])
    end
  end
  local wall = { shape.box(-230, -58, 460, 62) }
  for x = -226, 216, 22 do
    wall[#wall + 1] = shape.path("M? -57v-8l7-7 7 7v8Z", x)
  end
  canvas:fill(wall, canvas:linear(-230, 0, 230, 0, "#f8d498 #d89868"))
  block(canvas, -226, 44, 92)
  block(canvas, 226, 44, 92)
  canvas:fill(shape.box(-42, -98, 84, 102), "#ffe8b8")
  canvas:inked("M-22 4v-46Q-22-64 0-78 22-64 22-42V4Z", DOORWAY, "#28a8b0", 5)
end

---A laden camel about 90 wide, walking to the right.
---@param canvas Canvas
---@param tint string
function desert.camel(canvas, tint)
  canvas:stroke("M-24-38-30-18-28 0M-18-38-16-18-20 0M12-38 10-18 8 0M16-38 22-20 24 0M-31-50q-6 6-5 18", tint, 4)
  canvas:fill("M-32-46Q-30-62-18-64-6-84 8-64 20-56 28-54 32-60 32-78L44-80 54-73 53-69 41-69Q42-36 16-36H-24Z", tint)
  canvas:fill("M-19-64Q-6-82 8-64V-46H-19Z", "#d83848")
  canvas:stroke("M-18-48H7", "#ffd860", 2.5)
end

return desert
