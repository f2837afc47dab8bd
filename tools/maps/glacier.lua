-- Snowfields around a frozen lake, under the northern lights.
local air = require("scenery.air")
local Atlas = require("scenery.atlas")
local flora = require("scenery.flora")
local land = require("scenery.land")
local shape = require("lib.shape")
local wonders = require("scenery.wonders")

---@param canvas Canvas
local function igloo(canvas)
  canvas:glow(20, 4, 120, 26, "#204888", 0.6)
  canvas:fill("M-74 0a74 78 0 0 1 148 0Q0 20-74 0Z", canvas:radial(-26, -54, 120, "#ffffff #88b8e4"))
  canvas:stroke("M-68-26Q0-10 68-26M-52-52Q0-40 52-52M-30-20v26M-12-46v26M30-48v26M6-74v26", "#5888c070", 2)
  canvas:inked("M12 10v-18q18-30 36-2V6Z", "#ffd880", "#f0faff", 6)
end

---@param map Atlas
---@param canvas Canvas
---@param roll Random
return function(map, canvas, roll)
  air.sky(canvas, 280, "#040c2c #0c3064 #3888a8", { x = 960, lift = 0.1 })
  air.specks(canvas, roll, { 0, 0, 1920, 220 }, 150, "#e0f4ff")
  local curtain = { from = -120, to = 2100, height = 150, stops = "#2070ff00 #60ffb0d8@0.82 #70ffb800" }
  wonders.aurora(canvas, roll, land.skyline("0,170 500,130 1100,200 1920,110", 14), curtain)
  land.range(canvas, roll, "200,110 560,160 900,190 1850,130", 290, { light = "#b4e0f4", shade = "#2c5898" })
  map:ground("#6ca4d0 #88b8e0 #84b0dc #6490cc", "#ffffff")
  land.range(canvas, roll, "1700,170 1480,70", 370, { light = "#e4f8ff", shade = "#4878b8" })
  local drift = "M1100 400Q1220 322 1360 352 1500 316 1640 350 1780 318 1920 342V420H1100Z"
  canvas:fill(drift, canvas:vertical(325, 420, "#d0e8fc #a4c8ec@0.55 #98c0e400"))
  for x = 1150, 1900, 110 do
    map:keep(x, 300, 76)
  end
  map:lake(950, 580, 300, { bank = "#e8f8ff", water = "#58d0d0 #206898 #184880" })
  land.ripples(canvas, roll, { 740, 480, 1160, 700 }, 30, "#b0ffe860")
  map:verge("#f4fcff")
  for _, berg in ipairs(shape.parse("830,560 1060,620 980,500 880,670")) do
    map:place(berg[1], berg[2], roll(0.6, 1), 0, function()
      land.crag(canvas, roll, "-70,0 -44,-40 -6,-74 30,-44 70,0 0,8", "#2868b0 #70c4e8 #f4ffff")
    end)
  end
  map:place(230, 680, 1, 90, igloo)
  map:scatter({ count = 9, size = 1, height = 110, room = 50 }, function()
    land.crystals(canvas, roll, { 0, 0 }, 110, "#103c88 #3898e0 #a0ecff #ffffff")
  end)
  map:scatter({ count = 110, size = 1, height = 140, room = 24, where = Atlas.in_clumps }, function()
    canvas:fill(shape.oval(16, 0, 40, 9), "#20488840")
    canvas:fill(flora.pine(roll, -3, -6, 140), "#e0f4ff")
    canvas:fill(flora.pine(roll, 2, 0, 134), "#144468")
  end)
  air.specks(canvas, roll, { 0, 260, 1920, 1080 }, 200, "#ffffff")
end
