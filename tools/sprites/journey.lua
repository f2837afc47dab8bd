-- The journey's later boosters, two more icons, and its badges.
local cuts = require("sprites.cuts")
local jewel = require("sprites.jewel")
local medal = require("sprites.medal")
local palette = require("sprites.palette")
local shape = require("lib.shape")

---@type table<string, fun(canvas: Canvas)>
local sprites = {}

local INK = palette.ink

---@param canvas Canvas
---@param x number
---@param y number
---@param radius number
---@param stops string
local function star(canvas, x, y, radius, stops)
  canvas:at(x, y, radius / 59, 0, function()
    jewel.draw(canvas, cuts.peak(shape.star(0, 0, 5, 59, 30), { 0, 0 }), stops)
  end)
end

---@param canvas Canvas
local function hourglass(canvas)
  local glass = "M36 20H92C94 48 72 54 69 64 72 74 94 80 92 108H36C34 80 56 74 59 64 56 54 34 48 36 20Z"
  canvas:inked(glass, canvas:linear(36, 0, 92, 0, "#d8f6ff #78b8e8 #3c68b0"), INK, 3)
  canvas:fill("M43 38H85C80 51 68 54 64 64 60 54 48 51 43 38Z", canvas:vertical(38, 64, "#ffe880 #f0a020"))
  canvas:fill("M39 108Q42 96 64 84 86 96 89 108Z", canvas:vertical(84, 108, "#ffe880 #e08818"))
  canvas:stroke("M64 62V86", "#ffd75a", 2.5)
  canvas:stroke("M42 25Q42 40 50 48M43 96Q45 85 52 79", "#ffffffc0", 3)
  for _, top in ipairs({ 8, 106 }) do
    canvas:inked(shape.box(24, top, 80, 14, 6), canvas:vertical(top, top + 14, palette.gold), INK, 3)
  end
end

---@param canvas Canvas
local function wand(canvas)
  canvas:at(64, 64, 1, 42, function()
    canvas:inked(shape.box(-6, -16, 12, 84, 5), canvas:linear(-6, 0, 6, 0, "#d8a8ff #8838e0 #401080"), INK, 3)
    canvas:inked(shape.box(-8, 52, 16, 16, 5), canvas:vertical(52, 68, palette.gold), INK, 2.5)
  end)
  star(canvas, 82, 44, 38, palette.diamond)
  for _, spark in ipairs({ { 28, 30, "#ff5868" }, { 106, 92, "#48e070" }, { 74, 106, "#ffd030" } }) do
    canvas:inked(shape.polygon(shape.star(spark[1], spark[2], 4, 13, 4.5)), spark[3], INK, 1.8)
  end
end

---@param canvas Canvas
local function constellation(canvas)
  local points = shape.parse("14,88 44,34 78,84 112,36")
  canvas:stroke(shape.line(points), "#fff0c0", 4)
  for index, point in ipairs(points) do
    star(canvas, point[1], point[2], index % 2 == 0 and 25 or 20, palette.topaz)
  end
end

---@param canvas Canvas
local function noon(canvas)
  canvas:inked(shape.polygon(shape.star(64, 64, 12, 60, 38)), canvas:vertical(4, 124, "#ffe060 #ff8c20"), INK, 3)
  canvas:inked(shape.oval(64, 64, 32), canvas:radial(56, 52, 46, "#ffffe0 #ffd030"), "#c06010", 2)
end

---@param canvas Canvas
local function risen_star(canvas)
  canvas:fill(shape.polygon(shape.star(64, 66, 10, 72, 20)), "#fff0b070")
  star(canvas, 64, 68, 54, palette.diamond)
  canvas:sparkle(50, 46, 15)
end

-- On the board a fence is seen from above, and is too thin to stand for a goal.
sprites["icons/fence"] = function(canvas)
  for _, top in ipairs({ 46, 84 }) do
    canvas:inked(shape.box(6, top, 116, 14, 3), canvas:vertical(top, top + 14, palette.wood), INK, 3)
  end
  for x = 16, 88, 36 do
    canvas:inked(shape.path("M? 116V30l12-18 12 18V116Z", x), canvas:linear(x, 0, x + 24, 0, palette.wood), INK, 3)
  end
end

sprites["icons/chisel"] = function(canvas)
  canvas:at(64, 64, 1, 40, function()
    canvas:inked("M-7-4H7L13 62-13 70Z", canvas:linear(-13, 0, 13, 0, "#c4d4ec #ffffff@0.45 #7484a8"), INK, 3)
    canvas:inked(shape.box(-13, -68, 26, 58, 11), canvas:linear(-13, 0, 13, 0, palette.wood), INK, 3)
    canvas:inked(shape.box(-14, -16, 28, 14, 4), canvas:vertical(-16, -2, palette.gold), INK, 2.5)
  end)
  canvas:sparkle(22, 108, 17)
end

sprites["icons/hourglass"] = hourglass
sprites["icons/wand"] = wand

sprites["badges/journey_meadow"] = medal.of("bronze", "#90d860 #1c6030", "icons/flag")
sprites["badges/journey_last_move"] = medal.of("bronze", "#f07860 #601028", hourglass)
sprites["badges/journey_rescued"] = medal.of("bronze", "#58c8d8 #104058", "icons/hammer")
sprites["badges/journey_early"] = medal.of("silver", "#78c8ff #1c50b0", noon)
sprites["badges/journey_flock"] = medal.of("silver", "#f0a050 #702418", "pieces/flyer_aloft")
sprites["badges/journey_crown"] = medal.of("silver", "#c090f0 #402080", "icons/score")
sprites["badges/journey_stars"] = medal.of("gold", "#3850b0 #0c1040", constellation)
sprites["badges/journey_ending"] = medal.of("gold", "#7058d8 #140c48", risen_star)

return sprites
