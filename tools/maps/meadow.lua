-- Fields and woods, from a cottage over the river to the windmill.
local air = require("scenery.air")
local Atlas = require("scenery.atlas")
local flora = require("scenery.flora")
local land = require("scenery.land")
local landmarks = require("scenery.landmarks")
local shape = require("lib.shape")
local town = require("scenery.town")

local LEAVES = { "#246848 #90c84c", "#2c7840 #b8d858", "#1c5c48 #68b050" }

---@param canvas Canvas
---@param roll Random
local function sheep(canvas, roll)
  canvas:stroke("M-12-12V0M10-12V0", "#403840", 5)
  canvas:fill(flora.tuft(roll, 0, -22, 24), "#fffcf0")
  canvas:fill(shape.oval(roll() < 0.5 and -24 or 24, -24, 9, 8), "#403840")
end

---@param map Atlas
---@param canvas Canvas
---@param roll Random
return function(map, canvas, roll)
  air.sky(canvas, 270, "#4890d8 #78bce8 #c0e4ec #fff0c0", { x = 520, lift = 0.2 })
  air.cumulus(canvas, roll, { x = 330, y = 230, width = 700, height = 170, light = "#fffcf0", shade = "#b4cce8" })
  land.range(canvas, roll, "1500,90 1820,120 1200,160 100,150 640,170", 280, { light = "#b4c8ec", shade = "#6888c4" })
  map:ground("#90c090 #98c858 #70b044 #48943c", "#e8f090")
  map:river("960,250 900,330 850,420 880,560 830,700 900,860 820,1000 850,1100", {
    bank = "#d8dc98",
    water = "#58b0e4",
    glint = "#e0f8ff",
    bridge = "#c08850",
  })
  for _, field in ipairs({ { 380, 560, "#f8dc58" }, { 1290, 560, "#a878e0" }, { 1230, 950, "#f8dc58" } }) do
    for row = -3, 3 do
      local furrow = shape.path("M? ?q100-26 200 4", field[1] - 100 + row * 7, field[2] + row * 17)
      canvas:stroke(furrow, field[3], 11)
    end
    map:keep(field[1] - 50, field[2], 80)
    map:keep(field[1] + 60, field[2], 80)
  end
  map:verge("#e8e8a0")
  map:place(1660, 430, 1.15, 80, landmarks.windmill)
  map:place(170, 740, 0.8, 90, function()
    town.cottage(canvas, "#c85c44")
  end)
  map:scatter({ count = 95, size = 1, height = 100, room = 30, where = Atlas.in_clumps }, Atlas.tree(LEAVES))
  map:scatter({ count = 14, size = 0.8, height = 40, room = 34 }, sheep)
  for _, tint in ipairs({ "#fff8d0", "#ffd840", "#f86858" }) do
    air.specks(canvas, roll, { 0, 400, 1920, 1080 }, 130, tint)
  end
end
