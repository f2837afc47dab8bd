-- Shooting stars over a shore of six-sided rocks, with an observatory on the highest.
local air = require("scenery.air")
local land = require("scenery.land")
local night = require("scenery.night")

---@param canvas Canvas
---@param roll Random
return function(canvas, roll)
  air.sky(canvas, 720, "#08082c #141050 #281c74 #483094 #8850b0 #f098b8", { x = 960, lift = 0.1 })
  night.galaxy(canvas, roll, { 0, 520 }, { 1800, 30 })
  air.specks(canvas, roll, { 0, 0, 1920, 620 }, 320, "#ffffff")
  canvas:at(290, 220, 1.05, -18, function()
    night.planet(canvas)
  end)
  for _, meteor in ipairs({ { 1380, 290, 320 }, { 720, 170, 190 }, { 1720, 190, 150 }, { 480, 500, 130 } }) do
    night.meteor(canvas, meteor[1], meteor[2], meteor[3])
  end
  land.range(canvas, roll, "620,650 1330,630 1480,660", 722, { light = "#8060b0", shade = "#584098" })
  land.water(canvas, 720, "#d888c0 #584098 #242468 #0c1038")
  land.reflection(canvas, roll, { x = 960, y = 722, half = 220, depth = 260 }, "#f8b0d838")
  land.ripples(canvas, roll, { -400, 726, 2300, 1080 }, 100, "#10104058")
  land.ripples(canvas, roll, { 200, 760, 1720, 1080 }, 90, "#80f0ff70")
  night.pillars(canvas, roll, { 1380, 780, 1960, 880 }, 34, function(x, y)
    local height = math.min(290, (x - 1380) * 1.05) - (y - 780) * 2.1 + roll(-22, 22)
    return height > 0 and height or nil
  end)
  canvas:at(1730, 520, 1.3, 0, function()
    night.observatory(canvas)
  end)
  night.pillars(canvas, roll, { -40, 880, 760, 1130 }, 52, function(x, y)
    local height = 300 - x * 0.62 - (y - 880) * 0.75 + roll(-30, 30)
    return height > -70 and math.max(height, roll(10, 30)) or nil
  end)
  night.pillars(canvas, roll, { 1300, 1010, 2000, 1140 }, 56, function(x, y)
    local height = (x - 1500) * 0.3 - (y - 1060) * 0.2 + roll(-26, 26)
    return height > -30 and math.max(height, roll(10, 26)) or nil
  end)
  land.crystals(canvas, roll, { 230, 960 }, 220, "#281878 #7858e8 #d0b8ff #ffffff")
  land.crystals(canvas, roll, { 1740, 1030 }, 190, "#103c88 #38b0e0 #a0f4ff #ffffff")
  air.motes(canvas, roll, { 0, 560, 1920, 1040 }, 26, "#90f0ff")
end
