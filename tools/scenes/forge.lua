-- A smithy in a cave: a furnace on one side, an anvil on the other, and a channel of molten metal between them.
local air = require("scenery.air")
local land = require("scenery.land")
local shape = require("lib.shape")

local FLOOR = 820

---Courses of stone blocks, each of its own shade.
---@param canvas Canvas
---@param roll Random
---@param area Area
---@param shades string[]
local function masonry(canvas, roll, area, shades)
  local left, top, right, bottom = table.unpack(area)
  local blocks = {}
  for y = top, bottom - 1, 62 do
    local x = left
    while x < right do
      local width, shade = math.min(roll(90, 170), right - x), math.floor(roll(1, #shades + 1))
      blocks[shade] = blocks[shade] or {}
      table.insert(blocks[shade], width > 24 and shape.box(x + 3, y + 3, width - 6, 56, 7) or nil)
      x = x + width
    end
  end
  for shade, paint in ipairs(shades) do
    canvas:fill(blocks[shade] or {}, paint)
  end
end

---@param canvas Canvas
---@param roll Random
local function furnace(canvas, roll)
  canvas:fill({ shape.box(170, 0, 260, 380), shape.box(60, 372, 480, 498) }, "#1c0e16")
  masonry(canvas, roll, { 170, 0, 430, 372 }, { "#42262e", "#4c2c30", "#38222c" })
  masonry(canvas, roll, { 60, 372, 540, 868 }, { "#643834", "#744238", "#583232" })
  canvas:fill(shape.box(40, 350, 520, 40, 8), canvas:vertical(350, 390, "#8c5844 #3c2024"))
  local mouth = "M140 850V640A160 160 0 0 1 460 640V850Z"
  canvas:stroke(mouth, "#28121a", 58)
  canvas:stroke(mouth, "#b06c44", 42)
  canvas:fill(mouth, canvas:vertical(480, 850, "#400c10 #b02c10 #ff8c20"))
  for tier, tint in ipairs({ "#f05814", "#ffa028", "#ffe070", "#fffbe0" }) do
    local tongues = {}
    for x = 170 + tier * 16, 430 - tier * 16, 34 do
      local tip = { x + roll(-22, 22), 850 - roll(0.6, 1) * (380 - tier * 66) }
      tongues[#tongues + 1] = shape.leaf({ x, 856 }, tip, 0.24)
    end
    canvas:fill(tongues, tint)
  end
  canvas:fill(shape.box(50, 846, 500, 40, 8), canvas:vertical(846, 886, "#e09050 #48242a"))
  canvas:glow(300, 720, 520, 460, "#ff8828", 0.4)
end

---@param canvas Canvas
local function anvil(canvas)
  canvas:glow(1640, 985, 300, 46, "#000000", 0.7)
  canvas:fill("M1520 850H1760L1780 980Q1640 1016 1500 980Z", canvas:linear(1500, 0, 1780, 0, "#a06038 #50281c #241018"))
  canvas:stroke("M1514 900Q1640 930 1766 900M1506 950Q1640 982 1774 950", "#20141c", 12)
  local iron = "M1380 670H1820V716Q1710 724 1700 790L1764 826V858H1516V826L1580 790Q1572 750 1520 742T1380 670Z"
  canvas:fill(iron, canvas:linear(1400, 660, 1760, 860, "#c8a0a0 #605878 #242038"))
  canvas:stroke("M1384 670H1818", "#ffd8a0", 6)
  canvas:glow(1640, 620, 260, 220, "#ff70a0", 0.55)
end

---@param canvas Canvas
---@param x number
---@param length number
local function lantern(canvas, x, length)
  local links = {}
  for y = 0, length - 20, 30 do
    links[#links + 1] = shape.oval(x, y, 8, 17)
  end
  canvas:stroke(links, "#140a14", 5)
  canvas:glow(x, length + 44, 170, 170, "#ffb050", 0.5)
  canvas:fill(shape.box(x - 24, length + 10, 48, 68, 6), canvas:radial(x, length + 48, 44, "#fffbe0 #ffa030"))
  canvas:stroke(shape.box(x - 24, length + 10, 48, 68, 6) .. shape.path("M? ?v68", x, length + 10), "#28141c", 5)
  canvas:fill(shape.path("M? ?l36 30h-72Z", x, length - 16), "#28141c")
end

---@param canvas Canvas
---@param roll Random
return function(canvas, roll)
  canvas:fill(shape.box(0, 0, 1920, 1080), "#160c1a")
  masonry(canvas, roll, { 0, 0, 1920, FLOOR }, { "#281a2c", "#2e1c2e", "#24162a", "#33202f" })
  for _, x in ipairs({ 800, 1220, 1640 }) do
    local arch = shape.path("M? ?V330a140 150 0 0 1 280 0V?Z", x - 140, FLOOR, FLOOR)
    canvas:stroke(arch, "#46303e", 44)
    canvas:fill(arch, canvas:vertical(180, FLOOR, "#0c0a28 #241858 #6c3070"))
    air.specks(canvas, roll, { x - 110, 260, x + 110, 600 }, 26, "#e0d0ff")
    land.crystals(canvas, roll, { x + roll(-40, 40), FLOOR }, 170, "#140c38 #302078 #6850c0 #c0b0ff")
  end
  land.water(canvas, FLOOR, "#4c2c30 #38202a #241422 #140a16")
  local channel = "M300 880Q380 960 700 950T1200 1000 1500 1100"
  canvas:glow(820, 970, 760, 150, "#ff7020", 0.45)
  for index, tint in ipairs({ "#1c0e16", "#d84010", "#ffa028", "#fff0a0" }) do
    canvas:stroke(channel, tint, 86 - 19 * index)
  end
  furnace(canvas, roll)
  anvil(canvas)
  land.crystals(canvas, roll, { 1640, 668 }, 150, "#400828 #c01850 #ff6888 #fff0e8")
  lantern(canvas, 1010, 120)
  lantern(canvas, 1430, 220)
  lantern(canvas, 1830, 300)
  land.crystals(canvas, roll, { 130, 1090 }, 190, "#08185c #1060d0 #40d0ff #e8ffff")
  land.crystals(canvas, roll, { 1860, 1090 }, 200, "#04302c #089860 #50f0a0 #f0fff0")
  air.motes(canvas, roll, { 60, 260, 700, 820 }, 26, "#ffb050")
  air.motes(canvas, roll, { 1380, 380, 1880, 680 }, 14, "#ffd0a0")
end
