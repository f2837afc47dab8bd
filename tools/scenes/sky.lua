-- Islands and balloons afloat above a sea of cloud, at dawn.
local color = require("lib.color")
local air = require("scenery.air")
local flora = require("scenery.flora")
local land = require("scenery.land")
local shape = require("lib.shape")
local works = require("scenery.works")

---An island 400 wide, with its lawn at the origin.
---@param canvas Canvas
---@param roll Random
---@param haze number how far it fades into the air
local function island(canvas, roll, haze)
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
local function balloon(canvas, tint)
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
      island(canvas, roll, place[4])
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
    island(canvas, roll, 0)
    canvas:at(10, -20, 0.92, 0, function()
      works.castle(canvas, { wall = "#fffaf0 #e8d0e4 #9080c4", roof = "#ffe488 #c07040", window = "#5850a0" })
    end)
  end)
  canvas:at(260, 560, 0.95, 0, function()
    island(canvas, roll, 0.08)
    land.crystals(canvas, roll, { 10, -12 }, 190, "#283090 #4890f0 #a0f0ff #ffffff")
  end)
  for _, flight in ipairs({
    { 400, 190, 0.85, "#f05070" },
    { 1290, 300, 0.42, "#20a8c0" },
    { 130, 270, 0.34, "#f8a030" },
  }) do
    canvas:at(flight[1], flight[2], flight[3], 0, function()
      balloon(canvas, flight[4])
    end)
  end
  air.birds(canvas, roll, { 520, 330, 900, 450 }, 7, "#ffffff")
end
