-- An eruption at night, over a river of lava and columns of basalt.
local air = require("scenery.air")
local land = require("scenery.land")
local shape = require("lib.shape")
local wonders = require("scenery.wonders")

---@param canvas Canvas
---@param roll Random
---@param skyline Skyline
---@param from number
---@param to number
---@param lit string the side that faces the lava
local function basalt(canvas, roll, skyline, from, to, lit)
  local side = from < to and 1 or -1
  for x = from, to, 54 * side do
    local y = skyline(x) + roll(-36, 36)
    canvas:fill(shape.path("M? ?l? 12V1080h?Z", x, y, 32 * side, -32 * side), "#1a0e1c")
    canvas:fill(
      shape.path("M? ?l? -10V1080h?Z", x + 32 * side, y + 12, 23 * side, -23 * side),
      canvas:vertical(y, 1080, "#401c2c " .. lit)
    )
    canvas:fill(shape.path("M? ?l? 12 ? -10 ? -11Z", x, y, 32 * side, 23 * side, -30 * side), "#703440")
    canvas:stroke(shape.path("M? ?l? 9 ? -7", x, y + roll(50, 150), 32 * side, 23 * side), "#08040ca0", 2)
  end
end

---@param canvas Canvas
---@param roll Random
return function(canvas, roll)
  air.sky(canvas, 800, "#140a20 #2c1028 #581830 #902830 #d05030 #f88838", { x = 1500, lift = 0.3 })
  air.specks(canvas, roll, { 0, 0, 800, 320 }, 60, "#ffd8c8")
  air.streaks(canvas, roll, { 0, 230, 1400, 560 }, 6, "#280c2400 #501830b0 #d85038b0")
  land.range(canvas, roll, "700,540 980,590 420,500", 792, { light = "#a83c34", shade = "#642034", side = -1 })
  land.range(
    canvas,
    roll,
    "170,380 520,600",
    792,
    { light = "#883030", shade = "#301428", haze = "#d05430", side = -1 }
  )
  wonders.eruption(canvas, roll)
  land.hill(canvas, land.skyline("0,770 900,790 1920,765", 10), 1080, "#50202c #301420 #24101c #140a14")
  for _ = 1, 12 do
    local x, y = roll(200, 1750), roll(820, 1050)
    wonders.molten(
      canvas,
      shape.line(land.jagged(roll, { x, y }, { x + roll(90, 220), y + roll(-24, 24) }, 0.16)),
      (y - 740) / 130
    )
  end
  local river = "M1400 784C1100 800 1000 820 1080 860S700 900 620 970 600 1050 480 1080H1380C1200 1040 "
    .. "980 1000 1120 950S1380 880 1230 840 1300 800 1460 784Z"
  canvas:stroke(river, "#f0381020", 60)
  canvas:stroke(river, "#f0381038", 26)
  canvas:inked(river, canvas:vertical(784, 1080, "#ffd860 #f86014"), "#b82810", 4)
  for _, floe in
    ipairs(
      shape.parse(
        "1140,838 1170,872 1090,896 960,912 830,936 990,950 700,985 860,982 990,1012 760,1040 "
          .. "910,1056 1110,1060 620,1068"
      )
    )
  do
    local size, edge = (floe[2] - 770) * roll(0.2, 0.3), {}
    for i = 1, 7 do
      local corner = shape.polar(0, 0, size * roll(0.7, 1.2), i / 7)
      edge[i] = { floe[1] + corner[1], floe[2] + corner[2] * 0.26 }
    end
    canvas:stroke(shape.polygon(edge), "#ffe070a0", 9)
    canvas:inked(shape.polygon(edge), "#501818", "#c83410", 2)
  end
  land.crag(canvas, roll, "1180,1010 1230,950 1310,935 1390,1000 1300,1026", "#140a14 #381824 #c8502c")
  basalt(canvas, roll, land.skyline("0,560 200,680 420,930", 0), -20, 380, "#b03c20")
  basalt(canvas, roll, land.skyline("0,830 500,1040", 0), -40, 480, "#782418")
  basalt(canvas, roll, land.skyline("1500,1010 1920,740", 0), 1940, 1540, "#b03c20")
  land.crystals(canvas, roll, { 250, 1090 }, 200, "#380410 #b81420 #ff7030 #fff0b0")
  land.crystals(canvas, roll, { 1700, 1095 }, 170, "#380410 #b81420 #ff7030 #fff0b0")
  air.motes(canvas, roll, { 0, 260, 1920, 1040 }, 32, "#ff8828")
end
