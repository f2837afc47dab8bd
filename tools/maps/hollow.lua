-- The post road, through maple woods and a village.
local air = require("scenery.air")
local Atlas = require("scenery.atlas")
local land = require("scenery.land")
local shape = require("lib.shape")
local town = require("scenery.town")

local LEAVES = { "#882424 #f06030", "#a84818 #ffa838", "#a87818 #ffdc58" }
local ROOFS = { "#b04430", "#38707c", "#784868" }

---@param map Atlas
---@param canvas Canvas
---@param roll Random
return function(map, canvas, roll)
  air.sky(canvas, 270, "#80a0d0 #d8ccd0 #ffe8b8", { x = 400, lift = 0.2 })
  air.cumulus(canvas, roll, { x = 400, y = 240, width = 800, height = 170, light = "#fff4e0", shade = "#dcb8c0" })
  land.hill(canvas, land.skyline("0,190 500,220 1000,180 1500,150 1920,200", 14), 300, "#a890b8 #e8b8a8")
  map:ground("#d8a070 #c8a848 #a89838 #787830", "#ffe088")
  map:river("1000,248 930,360 950,480 900,620 880,760 930,900 880,1100", {
    bank = "#d8c888",
    water = "#5898c0",
    glint = "#fff0d8",
    bridge = "#b85040",
  })
  map:verge("#f8dca8")
  local homes = shape.parse("170,600 520,690 1290,740 1760,760 1600,520 520,370")
  for index, home in ipairs(homes) do
    map:place(home[1], home[2], 0.3 + home[2] / 1300, 90, function()
      town.steam(canvas, roll, 38, -156, 11)
      town.cottage(canvas, ROOFS[index % #ROOFS + 1])
      canvas:at(-104, 16, 0.5, 0, function()
        town.mailbox(canvas)
      end)
    end)
  end
  map:scatter({ count = 140, size = 1.1, height = 100, room = 27, where = Atlas.in_clumps }, Atlas.tree(LEAVES))
  map:scatter({ count = 26, size = 0.7, height = 40, room = 30 }, town.pumpkin)
  for _, tint in ipairs({ "#d84020", "#f88828", "#ffd048" }) do
    air.specks(canvas, roll, { 0, 360, 1920, 1080 }, 160, tint)
  end
end
