-- A causeway of six-sided rocks that winds through the sea, in to the fallen star.
local air = require("scenery.air")
local land = require("scenery.land")
local night = require("scenery.night")
local shape = require("lib.shape")

local STAR = { 1220, 640 }

---@param map Atlas
---@param canvas Canvas
---@param roll Random
return function(map, canvas, roll)
  air.sky(canvas, 260, "#08082c #201868 #583898 #e090b8", { x = 960, lift = 0.1 })
  air.specks(canvas, roll, { 0, 0, 1920, 210 }, 220, "#ffffff")
  canvas:at(400, 140, 0.5, -18, function()
    night.planet(canvas)
  end)
  night.meteor(canvas, 1420, 170, 200)
  land.water(canvas, 250, "#c880c0 #483890 #242468 #101444")
  land.ripples(canvas, roll, { -500, 256, 2400, 1080 }, 190, "#80f0ff48")
  canvas:stroke(shape.line(map.road), "#60e0ff18", 220)
  night.pillars(canvas, roll, { -20, 330, 1960, 1120 }, 36, function(x, y)
    local to_star = math.sqrt((x - STAR[1]) ^ 2 + (2 * (y - STAR[2] - 20)) ^ 2)
    local headland = 330 - math.abs(x - 60) - math.abs(y - 520) * 2
    local cliff = math.max(headland, (x - 1500) * 0.5 + y - 1130, y - 860 - x * 0.5)
    if map:distance_to_road(x, y - 26) < 58 or to_star < 130 then
      return roll(16, 28)
    elseif cliff > 0 then
      return math.min(cliff, 200) * 0.5 + roll(8, 36)
    end
    return roll() < 0.015 and roll(10, 50) or nil
  end)
  map:place(150, 440, 0.95, 0, night.observatory)
  map:place(STAR[1], STAR[2], 1, 0, function()
    land.crystals(canvas, roll, { 0, 10 }, 100, "#281878 #7858e8 #d0b8ff #ffffff")
    night.star(canvas, 0, -62, 44)
  end)
  map:place(1780, 980, 1, 0, function()
    land.crystals(canvas, roll, { 0, 0 }, 160, "#103c88 #38b0e0 #a0f4ff #ffffff")
  end)
  air.motes(canvas, roll, { 0, 300, 1920, 1040 }, 30, "#90f0ff")
end
