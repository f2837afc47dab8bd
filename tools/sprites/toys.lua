-- Pieces for the examples that are not played with gems: tiles, orbs and blobs, and a ring of light.
local color = require("lib.color")
local palette = require("sprites.palette")
local shape = require("lib.shape")

---@type table<string, fun(canvas: Canvas)>
local sprites = {}

local HUES = {
  red = "#f0384a",
  green = "#2fc860",
  blue = "#2f86f5",
  yellow = "#ffcf26",
  purple = "#a952ee",
  orange = "#fb8324",
}

---@param tint string
---@param light number From -1, black, to 1, white.
---@return string
local function shade(tint, light)
  return color.mix(tint, light > 0 and "#ffffff" or "#100820", math.abs(light))
end

-- One for each doubling, from 2 up.
local TILES = {
  "#7f90b4",
  "#5f9fd0",
  "#2fb5b0",
  "#35b866",
  "#9cbe2c",
  "#e8b020",
  "#f5862e",
  "#e5484d",
  "#d94fb8",
  "#9555ee",
  "#4a5bf0",
}
for number, tint in ipairs(TILES) do
  sprites["tiles/tile_" .. number] = function(canvas)
    canvas:fill(shape.box(5, 9, 118, 115, 15), shade(tint, -0.5))
    canvas:fill(shape.box(5, 5, 118, 112, 15), canvas:vertical(5, 117, shade(tint, 0.3) .. " " .. shade(tint, -0.12)))
    canvas:fill(shape.box(11, 10, 106, 44, 11), canvas:vertical(10, 54, "#ffffff48 #ffffff00"))
  end
end

-- Each orb has a sign of its own, for players who cannot tell the colours apart.
local SIGNS = {
  red = "M64 30Q70 48 82 60Q92 74 82 87Q74 96 64 96Q42 94 42 73Q42 62 52 54Q53 63 58 65Q54 46 64 30Z",
  green = shape.leaf({ 42, 88 }, { 88, 38 }, 0.3),
  blue = "M32 50Q48 36 64 47T96 44V56Q80 70 64 59T32 62ZM32 75Q48 61 64 72T96 69V81Q80 95 64 84T32 87Z",
  yellow = shape.polygon(shape.star(64, 65, 5, 32, 14)),
  purple = "M72 34A31 31 0 1 0 94 76A25 25 0 0 1 72 34Z",
  orange = "M64 94Q34 72 36 55Q38 41 51 41Q60 41 64 51Q68 41 77 41Q90 41 92 55Q94 72 64 94Z",
}

for name, tint in pairs(HUES) do
  sprites["orbs/" .. name] = function(canvas)
    local glass = table.concat({ shade(tint, 0.45), tint .. "@0.5", shade(tint, -0.55) }, " ")
    canvas:inked(shape.oval(64, 64, 56), canvas:radial(56, 50, 72, glass), shade(tint, -0.75), 2)
    canvas:at(-13, -13, 1.2, 0, function()
      local is_pale = name == "yellow" or name == "orange"
      canvas:inked(SIGNS[name], shade(tint, is_pale and -0.6 or 0.88), shade(tint, is_pale and 0.6 or -0.5), 2)
    end)
    canvas:fill(shape.oval(58, 26, 27, 13), canvas:vertical(13, 39, "#ffffffc0 #ffffff00"))
  end
end

-- Each blob has its own outline, likewise.
local BODIES = {
  red = "M18 8 42 24Q64 16 86 24L110 8Q122 40 119 76Q116 120 64 120Q12 120 9 76Q6 40 18 8Z",
  green = "M64 12A55 54 0 1 1 63.9 12Z",
  blue = "M64 3Q76 24 100 42Q122 60 119 86Q114 121 64 121Q14 121 9 86Q6 60 28 42Q52 24 64 3Z",
  yellow = shape.box(10, 14, 108, 106, 30),
  purple = "M64 9Q104 11 118 56Q128 116 64 120Q0 116 10 56Q24 11 64 9Z",
}
-- The width and the height of its eyes, and the slant of their lids.
local EYES =
  { red = { 15, 16, 22 }, green = { 16, 19 }, blue = { 15, 16, -22 }, yellow = { 10, 21 }, purple = { 17, 13, 0 } }

for name, eyes in pairs(EYES) do
  sprites["blobs/" .. name] = function(canvas)
    local tint = HUES[name]
    local jelly = table.concat({ shade(tint, 0.4), tint .. "@0.55", shade(tint, -0.4) }, " ")
    canvas:inked(BODIES[name], canvas:radial(54, 44, 84, jelly), shade(tint, -0.7), 2.5)
    canvas:fill(shape.oval(50, 34, 13, 6), "#ffffff", 0.55)
    for _, side in ipairs({ -1, 1 }) do
      local x = 64 + 20 * side
      canvas:inked(shape.oval(x, 66, eyes[1], eyes[2]), "#ffffff", shade(tint, -0.7), 2)
      canvas:fill(shape.oval(x - 3 * side, 69, 6.5, 8), palette.ink)
      if eyes[3] then
        canvas:at(x, 53, 1, -eyes[3] * side, function()
          canvas:fill(shape.box(-20, -11, 40, 14, 5), tint)
          canvas:stroke("M-16 3H16", shade(tint, -0.7), 4)
        end)
      end
    end
  end
end

sprites["marks/ring"] = function(canvas)
  canvas:fill(shape.oval(64, 64, 63), canvas:radial(64, 64, 63, "#ffe07000@0.6 #fff4c0@0.86 #ffe07000"))
  for turn = 0, 7 do
    local at = shape.polar(64, 64, 53, turn / 8)
    canvas:sparkle(at[1], at[2], 10)
  end
end

return sprites
