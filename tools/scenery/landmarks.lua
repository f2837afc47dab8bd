-- Buildings and craft that stand both in a backdrop and on a map, each on the origin.
local color = require("lib.color")
local flora = require("scenery.flora")
local land = require("scenery.land")
local shape = require("lib.shape")

local landmarks = {}

---@param canvas Canvas
function landmarks.windmill(canvas)
  canvas:glow(40, 4, 110, 16, "#205030", 0.6)
  canvas:fill("M-42 4-26-128H26L42 4Q0 14-42 4Z", canvas:linear(-42, 0, 42, 0, "#fff8e0 #e8d0ac #94849c"))
  canvas:fill("M-33-126Q-22-166 0-172 22-166 33-126Z", canvas:linear(-33, 0, 33, 0, "#e8784c #843440"))
  canvas:fill("M-12 9v-26q9-15 18 0v26ZM-6-60v-14q5-8 10 0v14Z", "#584048")
  for degrees = 24, 294, 90 do
    canvas:at(-6, -130, 1, degrees, function()
      canvas:fill("M2-26H26L30-128H2Z", "#fffaece0")
      canvas:stroke("M0 0V-132M0-26H26L30-128H0M0-52H27M0-78H28M0-104H29M14-26 16-128", "#78543c", 2)
    end)
  end
  canvas:fill(shape.oval(-6, -130, 6), "#583830")
end

---@param canvas Canvas
function landmarks.ship(canvas)
  canvas:fill("M-110 6H120L60 70H-70Z", canvas:vertical(6, 70, "#20143c90 #20143c00"))
  canvas:stroke("M-40-20V-250M50-20V-205M110-32 180-62 50-200-40-245-125-44M-40-170-80-26M50-140 14-22", "#2c1834", 2)
  local sail = canvas:linear(-110, 0, 160, 0, "#ffe4b8 #f0a088 #a86080")
  canvas:fill(
    "M-88-150H8Q24-100 12-52-40-68-94-52-76-100-88-150ZM-74-222H-4Q10-188 4-158-38-168-82-158-68-188-74-222Z",
    sail
  )
  canvas:fill(
    "M18-122H88Q102-84 94-48 56-60 18-48 30-84 18-122ZM26-184H76Q88-154 84-130 52-138 22-130 "
      .. "32-154 26-184ZM74-172 168-62Q130-70 104-56 108-116 74-172Z",
    sail
  )
  canvas:fill("M-40-250q18-2 36 7-18 0-36 6Z", "#d03850")
  canvas:fill(
    "M-132-50H-84L-78-28Q20-14 130-38 112-4 88 8H-104Q-126-14-132-50Z",
    canvas:vertical(-50, 8, "#64303c #201028")
  )
  canvas:stroke("M-118-20Q10-2 114-22", "#e09858", 2)
  canvas:stroke("M-118-38h1M-106-38h1M-94-38h1", "#ffe090", 6)
end

---@param canvas Canvas
function landmarks.lighthouse(canvas)
  local wall = canvas:linear(-44, 0, 44, 0, "#ffe0b8 #d8a0a8 #604078")
  local paint = canvas:linear(-44, 0, 44, 0, "#ff7050 #b03050 #481c48")
  canvas:fill("M0-282-620-370V-210Z", canvas:linear(0, 0, -620, 0, "#fff0b090 #fff0b000"))
  canvas:fill("M-44 10-26-250H26L44 10Z", wall)
  canvas:fill("M-41-36-37-86Q0-78 37-86L41-36Q0-26-41-36ZM-34-138-30-188Q0-182 30-188L34-138Q0-130-34-138Z", paint)
  canvas:fill("M-20-262V-302H20V-262Z", "#fff4c0")
  canvas:fill("M-28-300Q-8-316 0-338 8-316 28-300ZM-38-262H38L27-246H-27Z", paint)
  canvas:stroke("M-37-262v-16H37v16M-19-262v-40M19-262v-40M0-262v-16M0-206v-10M0-106v-10", "#40204c", 3)
  canvas:glow(0, -284, 110, 110, "#fff0a0", 0.75)
end

---@param canvas Canvas
function landmarks.temple(canvas)
  for step = 5, 0, -1 do
    local half, y = 230 - step * 32, -44 * (step + 1)
    canvas:fill(shape.path("M? ?H?l10 44H?Z", -half, y, half, -half - 10), "#88a874")
    canvas:fill(shape.path("M30 ?H?l10 44H30Z", y, half), "#508068")
    canvas:fill(shape.box(-half - 4, y, 2 * half + 8, 6), "#d0dc98b0")
    canvas:fill(shape.box(-half, y + 6, 2 * half, 7), "#0c383850")
    for x = 58, half - 16, 30 do
      canvas:fill({ shape.box(x, y + 20, 13, 13), shape.box(-x - 13, y + 20, 13, 13) }, "#14444448")
    end
  end
  canvas:fill("M-50-264v-62h-8v-14h26v-18h64v18h26v14h-8v62Z", canvas:linear(-58, 0, 58, 0, "#c4d090 #447464"))
  canvas:fill("M-26-264H26L50 0H-50Z", "#b0c48c")
  for y = -256, -4, 11 do
    local half = 46 + y * 0.09
    canvas:fill(shape.box(-half, y, 2 * half, 4), "#28585070")
  end
  canvas:fill("M-17-264v-36l8-12h18l8 12v36Z", "#ffe890")
  canvas:glow(0, -288, 90, 90, "#ffe070", 0.6)
end

---An island 400 wide, with its lawn at the origin.
---@param canvas Canvas
---@param roll Random
---@param haze number how far it fades into the air
function landmarks.island(canvas, roll, haze)
  local function faded(stops)
    return (stops:gsub("#%x+", function(tint)
      return color.mix(tint, "#c4b4e8", haze)
    end))
  end
  local rock = faded("#342c68 #785c98 #f0b8a8")
  land.crag(canvas, roll, "-196,0 -40,0 -60,110 -110,190 -140,110 -180,70", rock)
  land.crag(canvas, roll, "40,0 196,0 170,80 130,120 104,210 60,130", rock)
  land.crag(canvas, roll, "-130,0 0,-6 130,0 100,120 50,190 6,310 -40,210 -90,140", rock)
  land.crag(canvas, roll, "120,250 146,240 160,266 138,304", rock)
  local lawn = { "M-206 2Q-150-28 0-28T206 2" }
  for x = 180, -210, -32 do
    lawn[#lawn + 1] = shape.path("Q? ? ? ?", x + 14, roll(22, 46), x, roll(6, 18))
  end
  canvas:fill(lawn, canvas:vertical(-28, 36, faded("#d0ec88 #68b868 #287060")))
  if haze < 0.4 then
    canvas:fill("M-84-6h34q-12 30-8 400h-50q0-360 24-400Z", canvas:vertical(-6, 394, "#f0ffff #b0e4ffd0@0.3 #ffffff00"))
    canvas:stroke(
      "M-80 10q-12 70-14 190M-66 30q-4 90-4 230M-80 120v170",
      canvas:vertical(0, 300, "#ffffff #ffffff20"),
      2.5
    )
  end
  for _, tree in ipairs({ { -160, 34 }, { 160, 40 }, { 124, 26 } }) do
    canvas:stroke(shape.path("M? -4v-30", tree[1]), faded("#584060"), 5)
    flora.foliage(canvas, roll, tree[1], -16 - tree[2], tree[2], faded("#c05898 #ffd0e0"))
  end
end

---@param canvas Canvas
---@param tint string
function landmarks.balloon(canvas, tint)
  canvas:stroke("M-16 84-10 112M16 84 10 112", "#584060", 1.5)
  canvas:fill(shape.box(-13, 110, 26, 18, 4), "#885848")
  local function gore(half)
    return shape.path(
      "M0-72C? -72 ? 20 ? 86H?C? 20 ? -72 0-72Z",
      half * 1.25,
      half * 1.3,
      half * 0.24,
      -half * 0.24,
      -half * 1.3,
      -half * 1.25
    )
  end
  for i, half in ipairs({ 70, 54, 34, 12 }) do
    canvas:fill(gore(half), i % 2 == 1 and tint or "#fff4e0")
  end
  canvas:fill(gore(70), canvas:radial(-26, -30, 120, "#ffffff50 #ffffff00@0.35 #30206c98"))
end

return landmarks
