-- The star rises from the shore, back to its place in a crown of stars.
local air = require("scenery.air")
local night = require("scenery.night")
local shape = require("lib.shape")
local shore = require("scenes.journey_shore")

---@param canvas Canvas
---@param roll Random
return function(canvas, roll)
  shore(canvas, roll)
  canvas:fill("M950 900 880 250H1040L970 900Z", canvas:vertical(250, 900, "#fff0b090 #fff0b010"))
  air.rays(canvas, roll, { x = 960, y = 230, from = 0, to = 0.83, length = 620, tint = "#fff0c020" })
  local crown = shape.parse("960,230 1070,440 1240,320 1180,600 740,600 680,320 850,440")
  canvas:fill(shape.polygon(crown), "#ffe8a028")
  canvas:stroke(shape.polygon(crown), "#fff0c0c0", 5)
  for index = 2, #crown do
    canvas:sparkle(crown[index][1], crown[index][2], 46)
  end
  night.star(canvas, 960, 230, 110)
  air.motes(canvas, roll, { 820, 340, 1100, 900 }, 30, "#ffe080")
  night.pillar(canvas, { x = 960, y = 950, radius = 130, height = 140, top = "#a898e0" })
  canvas:at(960, 965, 1.25, 0, function()
    local cloak = "M-44 0Q-36-70-18-96-30-134 0-138 30-134 18-96L52-140 62-132 30-74Q40-40 44 0Z"
    canvas:inked(cloak, "#20184c", "#ffe8a0", 2)
    canvas:fill("M20-100H-20Q-56-112-92-88-56-94-20-86H22Z", "#f04858")
  end)
end
