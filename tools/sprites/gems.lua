-- The seven gems, the two stones of every colour, and the window icon.
local color = require("lib.color")
local cuts = require("sprites.cuts")
local jewel = require("sprites.jewel")
local palette = require("sprites.palette")
local shape = require("lib.shape")

---@type table<string, fun(canvas: Canvas)>
local sprites = {}

local GEMS = {
  ruby = {
    cut = cuts.step(shape.parse("29,14 99,14 113,28 113,98 99,112 29,112 15,98 15,28"), { 64, 63 }),
    glint = { 37, 35 },
  },
  emerald = {
    cut = cuts.step(shape.parse("64,6 105,33 105,92 64,119 23,92 23,33"), { 64, 62.5 }),
    glint = { 41, 46 },
  },
  sapphire = {
    cut = cuts.brilliant(
      shape.parse("64,5 81,23 96,43 106,63 108,82 102,100 86,114 64,119 42,114 26,100 20,82 22,63 32,43 47,23"),
      { 64, 74 }
    ),
    glint = { 46, 56 },
  },
  topaz = {
    cut = cuts.brilliant(shape.parse("64,5 92,33 118,63 92,93 64,120 36,93 10,63 36,33"), { 64, 63 }),
    glint = { 43, 40 },
  },
  amethyst = {
    cut = cuts.step(shape.parse("58,11 70,11 120,100 114,111 14,111 8,100"), { 64, 75 }),
    glint = { 60, 39 },
  },
  amber = { cut = cuts.brilliant(shape.star(64, 63, 7, 54.5, 54.5), { 64, 63 }), glint = { 43, 41 } },
  diamond = {
    cut = cuts.profile(),
    glint = { 36, 49 },
    -- Only a colourless stone shows the colours that it splits light into.
    fire = "#ff90e058 92,50 121,48 88,76 #40e8ff60 36,50 47,51 64,117 #fff09080 64,51 73,51 64,100",
  },
}

for name, gem in pairs(GEMS) do
  sprites["gems/" .. name] = function(canvas)
    jewel.shadow(canvas, shape.polygon(gem.cut.outline))
    jewel.draw(canvas, gem.cut, palette[name])
    for tint, splinter in (gem.fire or ""):gmatch("(#%x+) ([^#]+)") do
      canvas:fill(shape.polygon(shape.parse(splinter)), tint)
    end
    canvas:sparkle(gem.glint[1], gem.glint[2], 12)
  end
end

local WHEEL = {
  palette.ruby,
  palette.amber,
  palette.topaz,
  palette.emerald,
  "#00303c #007c90 #06c4d8 #4cf0f4 #b8ffff #ffffff",
  palette.sapphire,
  palette.amethyst,
  "#480034 #a00870 #f028a8 #ff6cc8 #ffbce8 #fff4fc",
}

---The pale ramp of the wild star's facet at `middle`.
---@param middle Point
---@return string
local function rainbow(middle)
  local dx, dy = middle[1] - 64, middle[2] - 68
  if dx == 0 and dy == 0 then
    return palette.diamond
  end
  return WHEEL[math.floor(math.atan(dx, -dy) / (2 * math.pi) * #WHEEL + 0.2) % #WHEEL + 1]:gsub("^%S+ ", "")
    .. " #ffffff"
end

sprites["pieces/prism"] = function(canvas)
  canvas:fill(shape.oval(64, 64, 64), canvas:radial(64, 64, 64, "#ffffff #fff0c0d0@0.72 #ffa0e000"))
  canvas:at(64, 64, 1, 22.5, function()
    jewel.draw(canvas, cuts.peak(shape.star(0, 0, 8, 58, 36), { 0, 0 }), palette.diamond)
  end)
  jewel.draw(canvas, cuts.peak(shape.star(64, 64, 8, 61, 41), { 64, 64 }), palette.topaz)
  canvas:inked(shape.oval(64, 64, 46), canvas:vertical(18, 110, palette.gold), "#5a2c04", 1.2)
  canvas:fill(shape.oval(64, 64, 42.5), "#28104c")
  -- Rings of triangles, whose hue winds outwards in a spiral.
  local hues = color.ramp("#ff2048 #ff8410 #ffe418 #30e850 #10d8f0 #2868ff #a838ff #ff38c0 #ff2048")
  local radii = { 0, 15, 27, 36, 42 }
  for ring = 1, 4 do
    for i = 0, 23 do
      local turn, outward = (i + ring) / 24, i % 2 == 0
      local base, apex = radii[outward and ring or ring + 1], radii[outward and ring + 1 or ring]
      local facet = shape.polygon({
        shape.polar(64, 64, base, turn - 1 / 24),
        shape.polar(64, 64, apex, turn),
        shape.polar(64, 64, base, turn + 1 / 24),
      })
      local light = 0.5 - ring * 0.13 + (outward and 0.17 or -0.08) + 0.16 * math.cos((turn + 0.1) * 2 * math.pi)
      local tint = color.mix(hues((turn + ring * 0.05) % 1), light > 0 and "#ffffff" or "#200850", math.abs(light))
      canvas:inked(facet, tint, "#ffffff48", 0.35)
    end
  end
  canvas:fill("M28 54A38 38 0 0 1 82 31Q46 30 28 54Z", "#ffffffb0")
  canvas:sparkle(64, 64, 23)
  canvas:sparkle(30, 27, 12)
  canvas:sparkle(99, 97, 9)
end

sprites["pieces/wild"] = function(canvas)
  local cut = cuts.peak(shape.star(64, 68, 5, 60, 33), { 64, 68 })
  canvas:glow(64, 66, 62, 62, "#ffc8ff", 0.8)
  jewel.shadow(canvas, shape.polygon(cut.outline))
  jewel.draw(canvas, cut, rainbow)
  canvas:sparkle(64, 68, 20)
end

sprites.icon = function(canvas)
  local plate = shape.box(6, 6, 116, 116, 30)
  canvas:inked(plate, canvas:radial(64, 52, 80, "#6a34c0 #1a0e48"), canvas:vertical(0, 128, palette.gold), 4)
  canvas:at(9, 10, 0.86, 0, function()
    jewel.draw(canvas, cuts.profile(), palette.ruby)
    canvas:sparkle(36, 48, 22)
  end)
end

return sprites
