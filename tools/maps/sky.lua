-- A causeway of cloud, from island to island, up to the castle.
local air = require("scenery.air")
local color = require("lib.color")
local flora = require("scenery.flora")
local land = require("scenery.land")
local landmarks = require("scenery.landmarks")
local works = require("scenery.works")

---@param map Atlas
---@param canvas Canvas
---@param roll Random
return function(map, canvas, roll)
  air.sky(canvas, 280, "#5060c8 #a898e4 #ffc8c8 #fff0c8", { x = 600, lift = 0.16 })
  land.water(canvas, 250, "#f8d0d8 #b898dc #7870c8 #4850b0")
  for row = 0, 5 do
    local light, shade = color.mix("#ffe8e0", "#a898e0", row / 5), color.mix("#e0b4dc", "#6060b8", row / 5)
    for x = -100 + row % 2 * 240, 2100, 460 + row * 40 do
      local y = 300 + row * 160 + roll(-20, 20)
      local width, height = 600 + row * 60, 90 + row * 16
      air.cumulus(canvas, roll, { x = x, y = y, width = width, height = height, light = light, shade = shade })
    end
  end
  for layer, tint in ipairs({ "#8878c8", "#e8c8e8", "#fff8f0" }) do
    local puffs = {}
    for index, point in ipairs(map:along_road(54)) do
      puffs[index] = flora.tuft(roll, point[1] + roll(-8, 8), point[2] + 42 - layer * 13, roll(56, 70) - layer * 4)
    end
    canvas:fill(puffs, tint)
  end
  local function island()
    landmarks.island(canvas, roll, 0.05)
  end
  for index, stop in ipairs(map:along_road(10)) do
    if index % 3 == 1 and index < 10 then
      map:place(stop[1], stop[2] + 26, 0.56, 0, island)
    end
  end
  map:place(1680, 510, 0.95, 0, function()
    island()
    canvas:at(40, -18, 0.9, 0, function()
      works.castle(canvas, { wall = "#fffaf0 #e8d0e4 #9080c4", roof = "#ffe488 #c07040", window = "#5850a0" })
    end)
  end)
  local flights = { { 260, 400, 0.9, "#f05070" }, { 1180, 420, 0.7, "#20a8c0" }, { 760, 800, 0.8, "#f8a030" } }
  for _, flight in ipairs(flights) do
    map:place(flight[1], flight[2], flight[3], 0, function()
      landmarks.balloon(canvas, flight[4])
    end)
  end
  air.birds(canvas, roll, { 1400, 820, 1800, 960 }, 7, "#ffffff")
end
