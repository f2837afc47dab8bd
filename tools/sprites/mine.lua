-- The mine: its ground, what is buried there, and the finds of its museum.
local color = require("lib.color")
local cuts = require("sprites.cuts")
local gems = require("sprites.gems")
local jewel = require("sprites.jewel")
local kit = require("sprites.forge_kit")
local palette = require("sprites.palette")
local random = require("lib.random")
local shape = require("lib.shape")

---@type table<string, fun(canvas: Canvas)>
local sprites = {}

local INK = palette.ink
local SOIL = "#2c160c #54301a #7c4c28 #a87040"
local GRANITE = "#22202c #4c4a5c #84849a #cfd0dc"
local BASALT = "#08040e #1a1228 #342648 #6c5890"
local GOLD = "#5c2800 #c87404 #ffbe14 #ffe04c #fff8b8 #ffffff"

---Earth that fills its cell to the edges, so that neighbors read as one mass.
---@param canvas Canvas
---@param seed integer
local function soil(canvas, seed)
  local roll, ramp = random.stream(seed), color.ramp(SOIL)
  canvas:fill(shape.box(0, 0, 128, 128), ramp(0.12))
  canvas:fill(shape.box(1.5, 1.5, 125, 125, 14), canvas:linear(30, 0, 90, 128, ramp(0.62) .. " " .. ramp(0.36)))
  for y = 24, 110, 27 do
    local seam = shape.path("M6 ?q30 ? 58 0t58 0", y + roll(-4, 4), roll(-9, 9))
    canvas:stroke(seam, ramp(0.2) .. "48", roll(4, 9))
  end
  for i = 1, 44 do
    local size = roll(0.8, 2.4)
    canvas:fill(shape.oval(roll(8, 120), roll(8, 120), size * 1.3, size), i % 2 == 0 and "#ffd8a038" or "#1c0c0450")
  end
  for _ = 1, 6 do
    local x, y, size = roll(16, 112), roll(16, 112), roll(3.5, 7)
    canvas:fill(shape.oval(x + 1, y + 2, size * 1.3, size), "#1c0c0470")
    canvas:fill(shape.oval(x, y, size * 1.3, size), canvas:vertical(y - size, y + size, ramp(1) .. " " .. ramp(0.5)))
  end
  canvas:stroke("M4 16Q4 4 16 4H112", "#ffd8a040", 2.5)
end

---A faceted boulder.
---@param canvas Canvas
---@param corners string
---@param stops string
local function boulder(canvas, corners, stops)
  local outline, ramp, roll, top = shape.parse(corners), color.ramp(stops), random.stream(#corners), {}
  local middle = shape.middle(outline)
  canvas:inked(shape.polygon(outline), ramp(0.3), "#140c14", 2)
  for i, corner in ipairs(outline) do
    top[i] = shape.between({ middle[1] - 4, middle[2] - 7 }, corner, roll(0.55, 0.78))
  end
  for i, a in ipairs(outline) do
    local j = i % #outline + 1
    local level = 0.5 + 0.4 * math.cos(math.atan(outline[j][2] - a[2], outline[j][1] - a[1]) + 0.7)
    canvas:fill(shape.polygon({ a, outline[j], top[j], top[i] }), ramp(level))
  end
  canvas:fill(shape.polygon(top), canvas:linear(30, 20, 90, 105, ramp(0.78) .. " " .. ramp(0.46)))
  canvas:stroke(shape.polygon(top), canvas:linear(30, 20, 80, 100, "#ffffff90 #ffffff10"), 1.2)
end

---Draws about the middle of the sprite.
---@param draw fun(brush: Brush)
---@param scale? number
---@return fun(canvas: Canvas)
local function centered(draw, scale)
  return function(canvas)
    canvas:at(64, 64, scale or 1.15, 0, function()
      draw(kit.brush(canvas))
    end)
  end
end

function sprites.earth(canvas)
  soil(canvas, 1)
end

function sprites.rock_1(canvas)
  soil(canvas, 2)
  boulder(canvas, "22,30 52,18 60,48 44,68 16,62", GRANITE)
  boulder(canvas, "72,22 104,30 112,60 88,70 68,52", GRANITE)
  boulder(canvas, "34,82 62,70 92,84 88,110 42,112", GRANITE)
end

function sprites.rock_2(canvas)
  soil(canvas, 2)
  boulder(canvas, "26,22 62,13 98,22 113,56 104,98 68,114 28,104 14,64", GRANITE)
  canvas:stroke("M64 14 58 42l12 16-8 20 6 35M70 58l24 8M58 42 36 50", "#1c1824d0", 2.6)
end

function sprites.rock_3(canvas)
  soil(canvas, 2)
  boulder(canvas, "16,5 66,3 112,6 125,24 124,106 110,124 20,124 4,108 3,22", "#161a2c #343c58 #5c6c90 #a8b8d8")
  canvas:stroke("M30 48q30-12 66-2M28 66q36-10 72 0M32 84q30-8 62 0", "#d8e4ff48", 4)
end

function sprites.basalt(canvas)
  canvas:fill(shape.box(0, 0, 128, 128), "#100810")
  boulder(canvas, "14,4 112,4 124,16 124,112 112,124 14,124 4,112 4,16", BASALT)
  local veins = "M30 6 44 38 34 62 54 84 48 122M44 38 78 46 92 20M78 46 88 78 54 84M88 78 120 92"
  canvas:stroke(veins, "#ff501840", 9)
  canvas:stroke(veins, "#ff6820", 3.4)
  canvas:stroke(veins, "#ffe090", 1.2)
end

---@param canvas Canvas
---@param x number
---@param y number
---@param radius number
local function nugget(canvas, x, y, radius)
  local roll, outline = random.stream(math.floor(x + y)), {}
  for i = 1, 7 do
    outline[i] = shape.polar(0, 0, roll(42, 56), (i + roll(-0.25, 0.25)) / 7)
  end
  canvas:at(x, y, radius / 54, 0, function()
    canvas:stroke(shape.polygon(outline), "#2c1204", 14)
    jewel.draw(canvas, cuts.step(outline, { 0, 0 }), GOLD)
  end)
end

function sprites.nugget(canvas)
  nugget(canvas, 64, 64, 54)
  canvas:sparkle(44, 40, 18)
end

function sprites.gold(canvas)
  soil(canvas, 3)
  canvas:glow(64, 64, 68, 68, "#ffc030", 0.45)
  for _, place in ipairs({ { 44, 46, 25 }, { 88, 74, 22 }, { 48, 94, 15 }, { 92, 30, 12 }, { 21, 78, 8 } }) do
    nugget(canvas, table.unpack(place))
  end
  canvas:sparkle(36, 36, 12)
end

function sprites.geode(canvas)
  soil(canvas, 4)
  boulder(canvas, "30,18 66,10 100,22 116,60 104,100 66,116 26,104 12,62", GRANITE)
  canvas:inked(shape.oval(64, 63, 40), canvas:radial(64, 63, 40, "#ffffff #40e0ff@0.35 #101858"), "#e8f4ff", 2)
  for i = 0, 11 do
    canvas:at(64, 63, 1, i * 30, function()
      local tip = -12 - i % 3 * 5
      canvas:fill(shape.path("M-10-38 0 ? 0-40Z", tip), i % 2 == 0 and "#b8f8ff" or "#f0c8ff")
      canvas:fill(shape.path("M10-38 0 ? 0-40Z", tip), i % 2 == 0 and "#2890e8" or "#9050e0")
    end)
  end
  canvas:sparkle(64, 63, 20)
end

function sprites.dynamite(canvas)
  soil(canvas, 5)
  canvas:at(62, 70, 1, -24, function()
    for _, y in ipairs({ -29, 9, -10 }) do
      canvas:inked(shape.box(-42, y, 80, 20, 6), canvas:vertical(y, y + 20, "#ffa890 #f02830 #880c1c"), INK, 2.4)
    end
    canvas:inked({ shape.box(-26, -31, 9, 62, 2), shape.box(12, -31, 9, 62, 2) }, "#f0d8a0", INK, 1.6)
    canvas:stroke("M39 0q16-2 12-18t6-14", INK, 7)
    canvas:stroke("M39 0q16-2 12-18t6-14", "#f8e8c0", 3)
  end)
end

---@param canvas Canvas
local function strongbox(canvas)
  canvas:glow(64, 66, 74, 70, "#ffd860", 0.85)
  local body = "M18 104V56Q18 26 46 26H82Q110 26 110 56V104Z"
  canvas:inked(body, canvas:vertical(26, 104, "#58d8c8 #148080 #0a4450"), INK, 3)
  local bands = { shape.box(16, 58, 96, 9, 2), shape.box(30, 27, 10, 78), shape.box(88, 27, 10, 78) }
  canvas:inked(bands, canvas:vertical(20, 116, palette.gold), INK, 1.4)
  canvas:inked(shape.box(53, 52, 22, 28, 6), canvas:vertical(52, 80, palette.gold), INK, 1.8)
  canvas:fill({ shape.oval(64, 63, 4), "M62 64h4l2 10h-8Z" }, INK)
  canvas:sparkle(36, 36, 11)
end

function sprites.strongbox_1(canvas)
  soil(canvas, 6)
  strongbox(canvas)
end

function sprites.strongbox_2(canvas)
  soil(canvas, 6)
  canvas:at(12, -6, 0.95, 10, function()
    strongbox(canvas)
  end)
  local heap, ramp = "M2 72Q24 58 46 74T88 72 126 62V114Q126 126 114 126H14Q2 126 2 114Z", color.ramp(SOIL)
  canvas:fill(heap, canvas:vertical(60, 126, ramp(0.72) .. " " .. ramp(0.36)))
  canvas:stroke("M3 72Q24 58 46 74T88 72 125 62", ramp(1), 2.5)
  canvas:fill({ shape.oval(30, 98, 7, 5), shape.oval(72, 108, 5, 4), shape.oval(100, 92, 8, 5) }, ramp(0.85))
end

-- One cell's length of the cord that marks how deep to dig.
function sprites.line(canvas)
  canvas:fill(shape.box(0, 52, 128, 24), canvas:vertical(52, 76, "#fff0a000 #fff0a080 #fff0a000"))
  canvas:fill(shape.box(0, 58, 128, 12), INK)
  canvas:fill(shape.box(0, 60, 128, 8), "#ffe070")
  for x = 4, 127, 32 do
    canvas:fill(shape.path("M? 68l8-8h14l-8 8Z", x), "#38200c")
  end
end

-- Marks the last few cells to dig.
function sprites.mark(canvas)
  local corners = "M8 38V8H38M90 8H120V38M120 90V120H90M38 120H8V90"
  canvas:stroke(corners, INK, 11)
  canvas:stroke(corners, "#ffe070", 6)
end

function sprites.dust(canvas)
  local roll = random.stream(8)
  for i = 1, 9 do
    local at = shape.polar(64, 64, roll(14, 34), i / 9)
    canvas:glow(at[1], at[2], 30, 30, "#d0a070", 0.6)
  end
  for i = 1, 14 do
    local at = shape.polar(64, 64, roll(34, 56), (i + roll()) / 14)
    canvas:inked(shape.polygon(shape.star(at[1], at[2], 3, roll(3, 6), 3)), "#98602c", "#38200c", 0.8)
  end
end

sprites.pick = centered(function(brush)
  brush:turned(35, function()
    brush:solid(shape.box(-5, -40, 10, 96, 4), "wood")
    brush:solid("M-52-16Q-30-46 0-46T52-16Q26-30 0-29T-52-16Z", "steel")
    brush:solid(shape.box(-9, -49, 18, 25, 3), "gold")
  end)
end, 1.05)

local FINDS = {}

function FINDS.key(brush)
  brush:turned(-40, function()
    brush:wire(shape.oval(-30, 0, 17) .. "M-13 0H48M30 0V17M44 0V20", "gold", 8)
    brush:solid(shape.box(-12, -10, 8, 20, 3), "gold")
    brush:gems("-30,0", 8, "emerald")
  end)
end

function FINDS.urn(brush)
  brush:wire("M-14-34C-46-38-44-8-28-4M14-34C46-38 44-8 28-4", "wood", 5)
  brush:solid("M-18-48H18L12-36V-26C46-12 34 22 10 38L18 48H-18L-10 38C-34 22-46-12-12-26V-36Z", "wood")
  brush:mark("M-32-6H32L29 14H-29Z", "#30141c")
  brush:line("M-25 9V-1h9v10h9V-1h9v10h9V-1h9v10h5", 2.4, "#ffd890")
end

function FINDS.ammonite(brush)
  local coil, ribs = {}, {}
  for i = 0, 84 do
    local radius = 46 * 0.972 ^ i
    coil[i + 1] = shape.polar(-3, 4, radius, 0.3 - i / 28)
    ribs[i + 1] = shape.line({ coil[i + 1], shape.polar(-3, 4, radius * 0.5, 0.27 - i / 28) })
  end
  brush:solid(shape.polygon(table.move(coil, 1, 29, 1, {})), "white")
  brush:line(table.concat(ribs), 1.8, "#a87850")
  brush:line(shape.line(coil), 3, "#54301c")
end

function FINDS.helmet(brush)
  brush:solid("M-28 0C-52-4-54-30-42-46C-42-26-34-20-22-18ZM28 0C52-4 54-30 42-46C42-26 34-20 22-18Z", "white")
  brush:solid("M-33 18C-34-40 34-40 33 18Z", "steel")
  brush:solid("M-36 12H36V26H6L0 46-6 26H-36Z" .. shape.box(-5, -27, 10, 39, 2), "gold")
  brush:gems("0,18", 6, "ruby")
end

function FINDS.goblet(brush)
  brush:solid("M-32-44H32C34-8 18 4 6 8V28C8 38 24 38 26 47H-26C-24 38-8 38-6 28V8C-18 4-34-8-32-44Z", "gold")
  brush:line("M-31-35H31M-9 18H9", 2.5, "#8c4c0c")
  brush:gems("0,-17", 10, "sapphire")
  brush:gems("-20,-21 20,-21", 5, "ruby")
end

function FINDS.mask(brush)
  brush:star(0, -4, 11, 49, 34, "gold")
  brush:solid("M-27-24Q0-38 27-24C32 14 18 44 0 46-18 44-32 14-27-24Z", "green")
  brush:mark("M-21-4Q-12-14-4-3-13 2-21-4ZM21-4Q12-14 4-3 13 2 21-4ZM-10 26Q0 20 10 26 0 34-10 26Z")
  brush:line("M0-2-5 15H5", 2.2, "#0c5830")
  brush:gems("0,-20", 6, "ruby")
end

function FINDS.egg(brush)
  brush:solid("M0-48C22-48 38-8 38 12 38 36 20 48 0 48S-38 36-38 12C-38-8-22-48 0-48Z", "red")
  for row, count in ipairs({ 2, 3, 4, 4, 3 }) do
    brush:line(shape.path("M? ?", -8 * count, row * 15 - 46) .. ("q8 15 16 0"):rep(count), 2.4, "#ffd060")
  end
  brush.canvas:sparkle(-14, -24, 11)
end

function FINDS.heart(brush)
  brush:star(0, 0, 12, 52, 34, "fire")
  brush.canvas:at(-42, -38, 0.66, 0, function()
    gems["gems/diamond"](brush.canvas)
  end)
end

for name, draw in pairs(FINDS) do
  sprites["find_" .. name] = centered(draw)
end

local named = {}
for name, draw in pairs(sprites) do
  named["mine/" .. name] = draw
end
return named
