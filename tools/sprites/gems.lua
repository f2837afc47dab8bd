-- The seven gems, the two stones of every colour, and the window icon.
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
  diamond = { cut = cuts.profile(), glint = { 36, 49 } },
}

for name, gem in pairs(GEMS) do
  sprites["gems/" .. name] = function(canvas)
    jewel.shadow(canvas, shape.polygon(gem.cut.outline))
    jewel.draw(canvas, gem.cut, palette[name])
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

---@param middle Point
---@return string
local function rainbow(middle)
  local dx, dy = middle[1] - 64, middle[2] - 64
  if dx * dx + dy * dy < 30 then
    return "#40306c #a890e0 #e4dcff #ffffff #ffffff"
  end
  return WHEEL[math.floor(math.atan(dx, -dy) / (2 * math.pi) * #WHEEL + 0.2) % #WHEEL + 1]
end

sprites["pieces/prism"] = function(canvas)
  canvas:fill(shape.oval(64, 64, 64), canvas:radial(64, 64, 64, "#fff2c0 #ffd8f0b0@0.7 #c890ff00"))
  jewel.draw(canvas, cuts.peak(shape.star(64, 64, 12, 61, 45), { 64, 64 }), palette.topaz)
  canvas:inked(shape.oval(64, 64, 47), canvas:vertical(17, 111, palette.gold), "#5a2c04", 1.2)
  jewel.draw(canvas, cuts.brilliant(shape.star(64, 64, 8, 42, 42), { 64, 64 }), rainbow)
  for i, stops in ipairs(WHEEL) do
    local tint = stops:sub(25, 31)
    local wedge = { { 64, 64 }, shape.polar(64, 64, 23.5, (i - 1) / 8), shape.polar(64, 64, 23.5, i / 8) }
    canvas:fill(shape.polygon(wedge), canvas:radial(64, 64, 24, "#ffffff " .. tint))
  end
  canvas:sparkle(64, 64, 24)
  canvas:sparkle(33, 30, 11)
  canvas:sparkle(97, 95, 8)
end

sprites["pieces/wild"] = function(canvas)
  local cut = cuts.peak(shape.star(64, 68, 5, 60, 31), { 64, 68 })
  canvas:glow(64, 66, 62, 62, "#ffc8ff", 0.8)
  jewel.shadow(canvas, shape.polygon(cut.outline))
  jewel.draw(canvas, cut, function(middle)
    return rainbow({ middle[1], middle[2] - 4 }):sub(9) .. " #ffffff"
  end)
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
