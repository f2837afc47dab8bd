-- The brushes and plaques of the forge's charms and bosses. A picture is drawn about the origin, some 100 units wide.
local cuts = require("sprites.cuts")
local jewel = require("sprites.jewel")
local palette = require("sprites.palette")
local shape = require("lib.shape")

local INK = palette.ink

local PAINTS = {
  gold = palette.gold,
  steel = palette.steel,
  wood = palette.wood,
  iron = "#8890ac #484c68 #24243c",
  white = "#ffffff #f4ecdc #c8b8a8",
  red = "#ff9c8c #f02838 #980c24",
  blue = "#d8fcff #48b8ff #1c60d8",
  green = "#d8ffc0 #48d868 #108840",
  purple = "#f4c8ff #b058f0 #6020b0",
  fire = "#fff4a0 #ffb030 #f04814",
  pink = "#fff4f0 #ffb8c8 #f07898",
}

---@class Brush
---@field canvas Canvas
local Brush = {}
Brush.__index = Brush

---@param paint string a name from `PAINTS`
---@return string
function Brush:paint(paint)
  return self.canvas:vertical(-48, 48, PAINTS[paint])
end

---An outlined shape.
---@param path string|string[]
---@param paint string
function Brush:solid(path, paint)
  self.canvas:inked(path, self:paint(paint), INK, 3)
  self.canvas:stroke(path, "#ffffff50", 1.4)
end

---An outlined line.
---@param path string
---@param paint string
---@param width number
function Brush:wire(path, paint, width)
  self.canvas:stroke(path, INK, width + 6)
  self.canvas:stroke(path, self:paint(paint), width)
end

---A detail in flat ink, or in a color.
---@param path string|string[]
---@param color? string
function Brush:mark(path, color)
  self.canvas:fill(path, color or INK)
end

---@param path string
---@param width number
---@param color? string
function Brush:line(path, width, color)
  self.canvas:stroke(path, color or INK, width)
end

---Cut gems of one size.
---@param places string such as "0,0 20,20"
---@param radius number
---@param material string a name from the palette
function Brush:gems(places, radius, material)
  for _, place in ipairs(shape.parse(places)) do
    self.canvas:at(place[1], place[2], radius / 54, 22.5, function()
      self.canvas:stroke(shape.polygon(shape.star(0, 0, 4, 54, 54)), INK, 270 / radius)
      jewel.draw(self.canvas, cuts.peak(shape.star(0, 0, 4, 54, 54), { 0, 0 }), palette[material])
    end)
  end
end

---@param x number
---@param y number
---@param tips integer
---@param outer number
---@param inner number
---@param paint string
function Brush:star(x, y, tips, outer, inner, paint)
  self:solid(shape.polygon(shape.star(x, y, tips, outer, inner)), paint)
end

---@param x number
---@param y number
---@param radius number
function Brush:coin(x, y, radius)
  self.canvas:inked(shape.oval(x, y, radius), self.canvas:vertical(y - radius, y + radius, palette.gold), INK, 2.5)
  self:line(shape.oval(x, y, radius * 0.62), radius / 8, "#a85c10")
end

---@param x number
---@param y number
---@param size number half its height
function Brush:flame(x, y, size)
  self.canvas:at(x, y, size / 40, 0, function()
    self:solid("M0-42C6-20 28-10 28 14A28 28 0 0 1-28 14C-28 2-20-4-17-14Q-12-6-8-6C-10-20-6-32 0-42Z", "fire")
    self:mark("M0 2C16 18 14 34 0 34S-16 18 0 2Z", "#fffce0")
  end)
end

---@param degrees number
---@param draw fun()
function Brush:turned(degrees, draw)
  self.canvas:at(0, 0, 1, degrees, draw)
end

local kit = {}

---@param canvas Canvas
---@return Brush
function kit.brush(canvas)
  return setmetatable({ canvas = canvas }, Brush)
end

---@param tips integer
---@param outer number
---@param inner number
---@return string
local function star(tips, outer, inner)
  return shape.polygon(shape.star(0, 0, tips, outer, inner))
end

-- Each family has an outline of its own, so that color is not all that tells them apart.
local PLAQUES = {
  hue = { "M0-60C22-52 40-56 54-54C60 10 50 42 0 60-50 42-60 10-54-54C-40-56-22-52 0-60Z", "#a02848 #380818" },
  flow = { shape.oval(0, 0, 59), "#2878d0 #0a1850" },
  blast = { star(12, 61, 53), "#c05820 #40100a" },
  shape = { shape.box(-55, -55, 110, 110, 20), "#209068 #062c28" },
  coin = { "M-25-58H25L58-25V25L25 58H-25L-58 25V-25Z", "#8c7420 #2c2008" },
  craft = { "M0-61 55-32V32L0 61-55 32V-32Z", "#7850c0 #201048" },
  boss = { star(8, 62, 52), "#781828 #14040c", "#a8a0b8 #585070 #282038" },
}

---A picture on a family's plaque.
---@param family string
---@param draw fun(brush: Brush)
---@return fun(canvas: Canvas)
function kit.plaque(family, draw)
  local outline, field, rim = table.unpack(PLAQUES[family])
  return function(canvas)
    canvas:at(64, 64, 1, 0, function()
      canvas:inked(outline, canvas:vertical(-60, 60, rim or palette.gold), INK, 2.5)
    end)
    canvas:at(64, 64, 0.88, 0, function()
      canvas:inked(outline, canvas:radial(0, -14, 76, field), "#3c1c06", 1.4)
    end)
    canvas:at(64, 64, 0.84, 0, function()
      draw(kit.brush(canvas))
    end)
  end
end

return kit
