-- Flutter: a butterfly for each gem, the spider, its web, and the net.
local color = require("lib.color")
local gems = require("sprites.gems")
local kit = require("sprites.forge_kit")
local palette = require("sprites.palette")
local shape = require("lib.shape")

---@type table<string, fun(canvas: Canvas)>
local sprites = {}

local INK = palette.ink
local STONES =
  { red = "ruby", green = "emerald", blue = "sapphire", yellow = "topaz", purple = "amethyst", orange = "amber" }
local WEB_CELLS = 8

---Draws the right half about the sprite's middle line, and then its mirror image.
---@param canvas Canvas
---@param draw fun()
local function mirrored(canvas, draw)
  canvas:group('transform="translate(64 0)"', draw)
  canvas:group('transform="translate(64 0) scale(-1 1)"', draw)
end

local CREAM = "#fffaf0"

-- Each has markings of its own on its right wings, so that color is not all that tells them apart.
---@type table<string, fun(canvas: Canvas, dark: string)>
local MARKINGS = {
  ruby = function(canvas)
    canvas:fill("M32 20Q46 9 57 11 63 24 58 44 48 26 32 20Z", CREAM)
  end,
  emerald = function(canvas)
    canvas:stroke("M28 28Q42 42 42 58M40 74Q38 90 24 98", CREAM, 8)
  end,
  sapphire = function(canvas, dark)
    for _, eye in ipairs({ { 46, 31, 11 }, { 35, 91, 9 } }) do
      canvas:fill(shape.oval(eye[1], eye[2], eye[3]), CREAM)
      canvas:fill(shape.oval(eye[1], eye[2], eye[3] * 0.55), dark)
    end
  end,
  topaz = function(canvas, dark)
    canvas:stroke("M24 28l6 12M37 18l6 22M50 13l4 22M46 84l-10 2M38 102l-8-8", dark, 4.5)
  end,
  amethyst = function(canvas)
    canvas:fill("M14 96Q34 94 48 78 52 96 42 104L41 116 32 107Q20 106 14 96Z", CREAM)
  end,
  amber = function(canvas, dark)
    canvas:stroke("M44 13 56 13Q62 34 44 60M44 72Q54 90 42 102L30 106", dark, 8)
    canvas:stroke("M54 14h.1M57 25h.1M55 37h.1M50 49h.1M48 82h.1M47 94h.1M37 104h.1", CREAM, 4)
  end,
}

---@param canvas Canvas
---@param stone string
local function wings(canvas, stone)
  local ramp = color.ramp(palette[stone])
  local fore = "M2 60C10 26 38 6 58 10C66 30 58 58 40 66Z"
  local hind = "M2 64H38C56 74 56 98 44 106L42 121 32 110C14 110 4 88 2 64Z"
  local veins = "M4 60Q26 30 50 18M4 61Q34 42 55 36M4 62Q30 56 48 55M4 66Q30 76 46 88M4 68Q18 90 34 103"
  mirrored(canvas, function()
    local paint = canvas:radial(0, 64, 72, table.concat({ ramp(1), ramp(0.8), ramp(0.58), ramp(0.36) }, " "))
    for _, wing in ipairs({ hind, fore }) do
      canvas:stroke(wing, "#fff8e8", 7)
      canvas:inked(wing, paint, ramp(0.04), 2)
    end
    canvas:stroke(veins, ramp(0.2) .. "b0", 1.5)
    MARKINGS[stone](canvas, color.mix(ramp(0), INK, 0.5))
    canvas:stroke("M1 44Q3 24 13 15", "#fff0c0", 2.2)
    canvas:fill(shape.oval(13, 14, 3.2), "#fff0c0")
  end)
end

for gem, stone in pairs(STONES) do
  sprites["wings_" .. gem] = function(canvas)
    wings(canvas, stone)
  end
  sprites["butterfly_" .. gem] = function(canvas)
    wings(canvas, stone)
    canvas:at(32, 33, 0.5, 0, function()
      gems["gems/" .. stone](canvas)
    end)
  end
end

---@param canvas Canvas
---@param legs string those of the right side
local function spider(canvas, legs)
  canvas:stroke("M64 0V20", "#e8f0ffc0", 2)
  mirrored(canvas, function()
    canvas:stroke(legs, "#e0d0ff", 10)
    canvas:stroke(legs, INK, 7.5)
    canvas:stroke(legs, canvas:vertical(10, 120, "#e090e8 #8048b0"), 3.4)
  end)
  local body = { shape.oval(64, 42, 29, 30), shape.oval(64, 82, 25, 21) }
  canvas:stroke(body, "#e0d0ff", 7)
  canvas:inked(body[1], canvas:radial(54, 28, 48, "#f0a8f0 #9038a8 #381050"), INK, 2)
  canvas:inked("M64 20 75 36 64 54 53 36Z", canvas:vertical(20, 54, "#fff0a0 #ff5020"), INK, 1.2)
  canvas:inked("M53 98 56 114 62 101ZM75 98 72 114 66 101Z", "#fff8e8", INK, 1.5)
  canvas:inked(body[2], canvas:radial(58, 72, 36, "#d088e0 #582880"), INK, 2)
end

function sprites.spider(canvas)
  canvas:glow(64, 66, 75, 72, "#ff3050", 0.85)
  spider(canvas, "M16 66 40 34 52 10M18 72 48 52 58 40M18 80 48 76 58 96M16 88 36 98 34 120")
  mirrored(canvas, function()
    canvas:glow(11, 83, 20, 20, "#ff4020", 0.7)
    canvas:inked("M2 83 20 75C24 92 6 97 2 83Z", canvas:radial(11, 85, 11, "#fff8c0 #ffb020"), INK, 1.2)
    canvas:fill(shape.oval(10, 85, 2.2, 4.4), INK)
    canvas:fill({ shape.oval(5, 71, 2.4), shape.oval(13, 68, 2) }, "#ff8060")
  end)
end

function sprites.spider_asleep(canvas)
  spider(canvas, "M16 66 38 44 34 26M18 72 44 62 42 46M18 80 42 82 36 98M16 88 30 100 20 112")
  mirrored(canvas, function()
    canvas:stroke("M4 83Q11 91 19 82", "#f0e4ff", 3)
  end)
  canvas:stroke("M98 24h11l-11 12h11M112 6h9l-9 10h9", "#b8f0ff", 3.2)
end

-- The web is one picture, cut into cells: three orbs, joined by slack threads.
for cell = 1, WEB_CELLS do
  sprites["web_" .. cell] = function(canvas)
    canvas:fill(shape.box(0, 0, 128, 128), canvas:vertical(0, 128, "#080418f0 #281450d0 #48287860"))
    local threads = {}
    for _, hub in ipairs({ { 120, 14, 200 }, { 512, 6, 250 }, { 904, 14, 200 } }) do
      local x, y, reach = hub[1] - 128 * (cell - 1), hub[2], hub[3]
      local function on_spoke(spoke, share)
        local at = shape.polar(0, 0, share, 0.25 + spoke / 20)
        return x + at[1] * reach, y + at[2] * (122 - y)
      end
      for spoke = 0, 10 do
        threads[#threads + 1] = shape.path("M? ?L? ?", x, y, on_spoke(spoke, 1))
        for ring = 1, spoke < 10 and 5 or 0 do
          local share = ring / 5.2
          threads[#threads + 1] = shape.path("M? ?", on_spoke(spoke, share))
            .. shape.path("Q? ? ", on_spoke(spoke + 0.5, share * 0.86))
            .. shape.path("? ?", on_spoke(spoke + 1, share))
        end
      end
    end
    canvas:stroke(threads, "#c0c8ff28", 4)
    canvas:stroke(threads, "#e8ecffb8", 1.4)
  end
end

function sprites.dew(canvas)
  for _, drop in ipairs({ { 36, 44, 7 }, { 88, 70, 9 }, { 70, 22, 5 } }) do
    canvas:sparkle(table.unpack(drop))
  end
end

-- Marks a butterfly that the next climb takes into the web.
function sprites.danger(canvas)
  local frame = shape.box(5, 5, 118, 118, 18)
  canvas:stroke(frame, "#ff203060", 10)
  canvas:stroke(frame, "#ff4038", 5)
  canvas:inked("M64 4 82 34H46Z", "#ff4038", "#fff4e8", 2)
  canvas:stroke("M64 15v8M64 29v.1", "#ffffff", 4)
end

function sprites.net(canvas)
  canvas:at(64, 64, 1.1, 0, function()
    local brush = kit.brush(canvas)
    brush:wire("M-48 50-18 2", "wood", 7)
    canvas:inked("M6-46C34-40 56 0 50 40 24 36-4 20-20 0Z", canvas:linear(0, -20, 50, 40, "#ffffff #a8d8ff"), INK, 2)
    brush:line("M14-30Q40 0 48 36M6-14Q24 16 46 38M34-24Q20 6 0 18M45-2Q36 18 18 29M50 18 36 36", 1.6, "#5878a8")
    canvas:at(-6, -23, 1, 30, function()
      brush:mark(shape.oval(0, 0, 15, 27), "#88b0e0")
      brush:wire(shape.oval(0, 0, 15, 27), "gold", 5)
    end)
  end)
end

local named = {}
for name, draw in pairs(sprites) do
  named["flutter/" .. name] = draw
end
return named
