-- Islands and balloons afloat above a sea of cloud, at dawn.
local air = require("scenery.air")
local color = require("lib.color")
local land = require("scenery.land")
local landmarks = require("scenery.landmarks")
local shape = require("lib.shape")
local works = require("scenery.works")

---@param canvas Canvas
---@param roll Random
return function(canvas, roll)
  air.sky(canvas, 860, "#28389c #5060c8 #8c88e0 #c8a8e8 #ffc8c8 #ffecc0 #fff8dc", { x = 700, lift = 0.16 })
  air.specks(canvas, roll, { 0, 0, 1920, 240 }, 110, "#ffffff")
  canvas:crisp(function()
    local spectrum = color.ramp("#ff5070 #ffb050 #f8f870 #60f0b0 #60a0ff #9060ff")
    for band = 0, 11 do
      local outer, inner = 860 - band * 7, 853 - band * 7
      local arc =
        shape.path("M? 900A1 1 0 0 1 ? 900H?A1 1 0 0 0 ? 900Z", 960 - outer, 960 + outer, 960 + inner, 960 - inner)
      canvas:fill(arc, spectrum(band / 11), 0.3 * math.sin((band + 0.5) / 12 * math.pi))
    end
  end)
  air.streaks(canvas, roll, { 0, 140, 1920, 520 }, 5, "#ffffff00 #ffe0f090")
  air.cumulus(canvas, roll, { x = 1650, y = 850, width = 1100, height = 420, light = "#fff0e8", shade = "#d0acdc" })
  air.cumulus(canvas, roll, { x = 100, y = 850, width = 900, height = 320, light = "#fff4e4", shade = "#e0b4d8" })
  land.water(canvas, 800, "#f0c8dc #c8a0d8 #8878c8")
  for _, place in ipairs({ { 760, 520, 0.3, 0.7 }, { 1180, 600, 0.42, 0.55 }, { 1010, 170, 0.26, 0.5 } }) do
    canvas:at(place[1], place[2], place[3], 0, function()
      landmarks.island(canvas, roll, place[4])
    end)
  end
  for row = 0, 2 do
    local light, shade = color.mix("#fff4e0", "#f8d4e8", row / 2), color.mix("#e0b4dc", "#9480cc", row / 2)
    for x = -100 + row * 130, 2100, 560 + row * 90 do
      air.cumulus(canvas, roll, {
        x = x,
        y = 860 + row * 120 + roll(-10, 20),
        width = 760 + row * 130,
        height = roll(130, 170) + row * 36,
        light = light,
        shade = shade,
      })
    end
  end
  canvas:at(1620, 480, 1.15, 0, function()
    landmarks.island(canvas, roll, 0)
    canvas:at(10, -20, 0.92, 0, function()
      works.castle(canvas, { wall = "#fffaf0 #e8d0e4 #9080c4", roof = "#ffe488 #c07040", window = "#5850a0" })
    end)
  end)
  canvas:at(260, 560, 0.95, 0, function()
    landmarks.island(canvas, roll, 0.08)
    land.crystals(canvas, roll, { 10, -12 }, 190, "#283090 #4890f0 #a0f0ff #ffffff")
  end)
  for _, flight in ipairs({
    { 400, 190, 0.85, "#f05070" },
    { 1290, 300, 0.42, "#20a8c0" },
    { 130, 270, 0.34, "#f8a030" },
  }) do
    canvas:at(flight[1], flight[2], flight[3], 0, function()
      landmarks.balloon(canvas, flight[4])
    end)
  end
  air.birds(canvas, roll, { 520, 330, 900, 450 }, 7, "#ffffff")
end
