-- Icons for the side panel, and an emblem for each entry of the menu.
local cuts = require("sprites.cuts")
local jewel = require("sprites.jewel")
local palette = require("sprites.palette")
local shape = require("lib.shape")

---@type table<string, fun(canvas: Canvas)>
local icons = {}

local INK = palette.ink
local BOLT = "M74 7 24 72H56L46 121 104 50H70L86 7Z"
local STAR = shape.star(64, 68, 5, 59, 30)

---A shape of polished metal, with a bright bevel.
---@param canvas Canvas
---@param path string
---@param stops string
---@param top? number where the gradient starts
---@param bottom? number
local function metal(canvas, path, stops, top, bottom)
  top, bottom = top or 8, bottom or 120
  canvas:inked(path, canvas:vertical(top, bottom, stops), INK, 3.5)
  canvas:stroke(path, canvas:vertical(top, bottom, "#ffffffd0 #ffffff28"), 1.5)
end

---A bar of metal bent along a path.
---@param canvas Canvas
---@param path string
---@param stops string
---@param width number
local function wire(canvas, path, stops, width)
  canvas:stroke(path, INK, width + 6)
  canvas:stroke(path, canvas:vertical(0, 128, stops), width)
end

---@param canvas Canvas
---@param x number
---@param y number
---@param radius number
---@param stops string
local function stud(canvas, x, y, radius, stops)
  canvas:at(x, y, radius / 54, 0, function()
    jewel.draw(canvas, (radius < 20 and cuts.peak or cuts.step)(shape.star(0, 0, 4, 54, 54), { 0, 0 }), stops)
  end)
end

function icons.hammer(canvas)
  canvas:at(62, 66, 1, 38, function()
    canvas:inked(shape.box(-7, -40, 14, 104, 6), canvas:linear(-7, 0, 7, 0, palette.wood), INK, 3)
    canvas:stroke("M-6 30 6 26M-6 39 6 35M-6 48 6 44", "#48200c", 3)
    metal(canvas, "M-38-52-26-48H26L38-52V-10L26-14H-26L-38-10Z", palette.steel, -52, -10)
    metal(canvas, shape.box(-14, -53, 28, 44, 4), palette.gold, -53, -9)
    stud(canvas, 0, -31, 9, palette.ruby)
  end)
end

function icons.shuffle(canvas)
  wire(canvas, "M13 38H24C58 38 54 90 88 90H94", "#d8fcff #48c8ff #1c70e0", 14)
  metal(canvas, "M93 69 121 90 93 111Z", "#a8f0ff #2080e8", 69, 111)
  wire(canvas, "M13 90H24C58 90 54 38 88 38H94", palette.gold, 14)
  metal(canvas, "M93 17 121 38 93 59Z", palette.gold, 17, 70)
end

function icons.star(canvas)
  jewel.draw(canvas, cuts.peak(STAR, { 64, 68 }), "#5c2800 #d07c04 #ffbe14 #ffe04c #fff8b8 #ffffff")
  canvas:sparkle(52, 44, 11)
end

function icons.star_empty(canvas)
  canvas:inked(shape.polygon(STAR), canvas:vertical(10, 118, "#18142c #3c3860"), INK, 3.5)
  canvas:stroke(shape.polygon(STAR), canvas:vertical(10, 118, "#7470a0 #a8a4d0"), 3)
end

function icons.lock(canvas)
  wire(canvas, "M40 60V40a24 24 0 0 1 48 0V60", palette.steel, 12)
  metal(canvas, shape.box(22, 55, 84, 62, 13), palette.gold, 55, 117)
  canvas:fill({ shape.oval(64, 79, 9), "M60 82h8l3 21H57Z" }, "#381804")
end

function icons.score(canvas)
  metal(canvas, "M14 38 41 64 64 24 87 64 114 38 103 98H25Z", palette.gold, 20, 110)
  metal(canvas, shape.box(21, 94, 86, 16, 5), palette.gold, 94, 110)
  stud(canvas, 64, 73, 13, palette.ruby)
  stud(canvas, 64, 21, 10, palette.sapphire)
  stud(canvas, 14, 36, 8, palette.emerald)
  stud(canvas, 114, 36, 8, palette.emerald)
end

function icons.sword(canvas)
  canvas:at(64, 64, 1, 45, function()
    canvas:inked(
      "M0-76 12-58V28H-12V-58Z",
      canvas:linear(-12, 0, 12, 0, "#c4d4ec #ffffff@0.49 #7484a8@0.51 #b0c0dc"),
      INK,
      3
    )
    canvas:inked(shape.box(-6, 32, 12, 28), canvas:linear(-6, 0, 6, 0, palette.wood), INK, 3)
    metal(canvas, "M-31 18Q0 30 31 18L28 32Q0 42-28 32Z" .. shape.oval(0, 63, 8), palette.gold, 16, 72)
    stud(canvas, 0, 31, 8, palette.ruby)
  end)
end

function icons.shield(canvas)
  metal(canvas, "M64 8Q86 22 111 22C114 72 100 102 64 120 28 102 14 72 17 22Q42 22 64 8Z", palette.steel)
  local field = "M64 20Q82 31 101 32C101 70 92 93 64 108 36 93 27 70 27 32Q46 31 64 20Z"
  canvas:inked(field, canvas:linear(27, 0, 101, 0, "#2878e8 #58b0ff@0.49 #1848b8@0.51 #102c80"), INK, 1.2)
  jewel.draw(canvas, cuts.peak(shape.star(64, 62, 4, 29, 12), { 64, 62 }), palette.topaz)
end

function icons.heart(canvas)
  local outline = shape.parse("64,32 77,18 94,15 111,24 119,44 113,66 92,92 64,116 36,92 15,66 9,44 17,24 34,15 51,18")
  jewel.draw(canvas, cuts.step(outline, { 64, 62 }), palette.ruby)
  canvas:sparkle(37, 39, 12)
end

function icons.flame(canvas)
  local fire =
    "M60 7C86 20 84 42 84 50Q94 46 96 34C122 70 108 120 64 120 22 120 10 80 32 48Q34 60 41 63C38 38 64 32 60 7Z"
  metal(canvas, fire, "#ffb030 #ff5c14 #c8141c")
  canvas:fill(
    "M64 48C66 66 80 70 78 84Q86 82 88 74C96 100 82 114 64 114 36 114 32 88 46 78L52 86Q50 64 64 48Z",
    canvas:vertical(48, 114, "#ffc838 #ffe060")
  )
  canvas:fill("M64 82C82 100 76 113 64 113S48 100 64 82Z", "#fffce8")
end

function icons.bolt(canvas)
  metal(canvas, BOLT, "#ffffe0 #ffe030 #f89410")
  canvas:fill("M78 10 42 63H66L49 114 57 70H28Z", "#ffffff70")
end

function icons.charm(canvas)
  wire(canvas, shape.oval(64, 20, 11), palette.gold, 5)
  metal(canvas, shape.polygon(shape.star(64, 75, 8, 47, 38)), palette.gold, 28, 122)
  stud(canvas, 64, 75, 30, palette.amethyst)
  canvas:sparkle(52, 61, 11)
end

function icons.coin(canvas)
  metal(canvas, shape.oval(64, 64, 53), palette.gold)
  canvas:inked(shape.oval(64, 64, 40), canvas:vertical(24, 104, "#d88c1c #ffd75a"), "#8c4c0c", 1.5)
  canvas:inked("M48 44H80L92 59 64 89 36 59Z", canvas:vertical(44, 89, "#fff8cc #f0b030"), "#8c4c0c", 1.5)
  canvas:stroke("M36 59H92M56 44 51 59 64 89 77 59 72 44", "#b87018", 1.5)
  canvas:sparkle(34, 32, 12)
end

function icons.clock(canvas)
  metal(canvas, shape.box(52, 6, 24, 16, 4), palette.steel, 6, 22)
  metal(canvas, shape.oval(64, 71, 50), palette.gold, 21, 121)
  canvas:inked(shape.oval(64, 71, 39), canvas:vertical(32, 110, "#ffffff #d8d0e8"), "#8c4c0c", 1.5)
  canvas:fill("M64 71V34A37 37 0 0 1 96 52Z", "#ff7060")
  canvas:stroke("M64 42V71L84 83", INK, 7)
end

function icons.flag(canvas)
  metal(canvas, "M34 20C58 6 76 36 114 20L98 48 114 72C76 88 58 58 34 72Z", "#ff9080 #f02838 #980c24", 12, 80)
  canvas:inked(shape.box(23, 16, 10, 104, 4), canvas:linear(23, 0, 33, 0, palette.wood), INK, 3)
  stud(canvas, 28, 15, 9, palette.topaz)
end

function icons.swap(canvas)
  metal(canvas, "M14 29H80V11L117 39 80 67V49H14Z", "#d8ffd8 #48e070 #108840", 11, 67)
  metal(canvas, "M114 79H48V61L11 89 48 117V99H114Z", palette.gold, 61, 117)
end

---A gold-rimmed medal, on which `draw` paints at the size of a whole icon.
---@param field string gradient stops
---@param draw fun(canvas: Canvas)
---@return fun(canvas: Canvas)
local function emblem(field, draw)
  return function(canvas)
    metal(canvas, shape.oval(64, 64, 59), palette.gold)
    canvas:inked(shape.oval(64, 64, 51), canvas:radial(64, 46, 70, field), "#5c2c06", 1.5)
    canvas:fill("M16 58A48 48 0 0 1 112 58Q64 38 16 58Z", "#ffffff1c")
    canvas:at(19.2, 19.2, 0.7, 0, function()
      draw(canvas)
    end)
  end
end

icons.journey = emblem("#38c8a0 #064048", function(canvas)
  canvas:stroke(shape.oval(64, 64, 44), "#e0fff0a0", 4)
  canvas:at(64, 64, 1, 45, function()
    jewel.draw(canvas, cuts.peak(shape.star(0, 0, 4, 50, 16), { 0, 0 }), palette.diamond)
  end)
  jewel.draw(canvas, cuts.peak(shape.star(64, 64, 4, 69, 19), { 64, 64 }), palette.topaz)
  stud(canvas, 64, 64, 11, palette.ruby)
end)

icons.classic = emblem("#5878f0 #141860", function(canvas)
  canvas:at(0, 5, 1, 0, function()
    jewel.draw(canvas, cuts.profile(), palette.ruby)
    canvas:sparkle(36, 48, 17)
  end)
end)

icons.blitz = emblem("#f85040 #600830", icons.bolt)

icons.zen = emblem("#58b8d8 #143060", function(canvas)
  for _, degrees in ipairs({ -76, 76, -40, 40, 0 }) do
    canvas:at(64, 100, 1, degrees, function()
      local length = 88 - math.abs(degrees) * 0.32
      canvas:inked(
        shape.leaf({ 0, 0 }, { 0, -length }, 0.5),
        canvas:vertical(-length, 0, "#ffffff #ffa8d4 #e03c90"),
        "#581040",
        2.2
      )
    end)
  end
  canvas:stroke("M34 112Q64 121 94 112", "#c8f8ff", 4)
end)

icons.daily = emblem("#ffa840 #a02c20", function(canvas)
  metal(canvas, shape.box(17, 20, 94, 92, 12), "#ffffff #e0d8ec")
  canvas:fill("M17 46V32Q17 20 29 20H99Q111 20 111 32V46Z", canvas:vertical(20, 46, "#5890ff #2040b8"))
  wire(canvas, "M42 13V28M86 13V28", palette.steel, 6)
  canvas:fill(shape.polygon(shape.star(64, 79, 10, 29, 18)), "#f07818")
  stud(canvas, 64, 79, 15, palette.topaz)
end)

icons.puzzle = emblem("#b060f0 #341070", function(canvas)
  local piece = "M20 36H46C32 6 82 6 68 36H94V60C124 46 124 96 94 82V108H68C80 80 34 80 46 108H20V82C48 94 48 48 20 60Z"
  metal(canvas, piece, "#d8ffc0 #50dc70 #109050")
end)

icons.mine = emblem("#c88038 #401808", function(canvas)
  canvas:at(58, 62, 0.52, 0, function()
    require("sprites.mine")["mine/nugget"](canvas)
  end)
  require("sprites.mine")["mine/pick"](canvas)
end)

icons.flutter = emblem("#6850c8 #100c38", require("sprites.flutter")["flutter/butterfly_orange"])

icons.mods = emblem("#6884a8 #182440", function(canvas)
  local teeth = {}
  for i = 0, 31 do
    local corner = i % 4 + 1
    teeth[i + 1] =
      shape.polar(64, 64, ({ 45, 60, 60, 45 })[corner], (i // 4 + ({ -0.3, -0.17, 0.17, 0.3 })[corner]) / 8)
  end
  metal(canvas, shape.polygon(teeth), palette.steel)
  canvas:fill(shape.oval(64, 64, 30), "#303850")
  stud(canvas, 64, 64, 25, palette.amber)
end)

local sprites = {}
for name, draw in pairs(icons) do
  sprites["icons/" .. name] = draw
end
return sprites
