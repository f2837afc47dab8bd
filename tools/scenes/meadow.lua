-- Morning over rolling fields, with a windmill, a river and an old oak.
local air = require("scenery.air")
local flora = require("scenery.flora")
local land = require("scenery.land")
local landmarks = require("scenery.landmarks")
local shape = require("lib.shape")
local works = require("scenery.works")

---@param canvas Canvas
---@param roll Random
---@param skyline Skyline
---@param places string for each tree, x and its size
---@param stops string
local function grove(canvas, roll, skyline, places, stops)
  for _, tree in ipairs(shape.parse(places)) do
    local x, size = tree[1], tree[2]
    local y = skyline(x) + size * 0.4
    canvas:fill(shape.oval(x + size * 0.6, y, size * 1.2, size * 0.17), "#1c584038")
    canvas:stroke(shape.path("M? ?v?", x, y, -size), "#485040", size / 6)
    flora.foliage(canvas, roll, x, y - size, size, stops)
  end
end

---@param canvas Canvas
---@param roll Random
return function(canvas, roll)
  air.sky(canvas, 700, "#2c6cc4 #4890d8 #78bce8 #a4d8ec #dcecdc #fff0c0", { x = 520, lift = 0.2 })
  canvas:glow(480, 450, 210, 210, "#fffce0", 1)
  canvas:fill(shape.oval(480, 450, 38), "#ffffff")
  air.streaks(canvas, roll, { 500, 60, 1920, 260 }, 3, "#ffffff00 #ffffff60")
  for _, cloud in ipairs({ { 1620, 600, 1000, 430 }, { 960, 300, 440, 130 }, { 100, 620, 700, 220 } }) do
    air.cumulus(
      canvas,
      roll,
      { x = cloud[1], y = cloud[2], width = cloud[3], height = cloud[4], light = "#fffcf0", shade = "#b4cce8" }
    )
  end
  land.range(
    canvas,
    roll,
    "1240,410 1830,450 930,490 240,510 640,570",
    700,
    { light = "#a4b8e4", shade = "#5070b8", haze = "#d0e8d8" }
  )
  local far = land.skyline("0,620 400,650 800,676 1300,630 1920,660", 12)
  flora.forest(canvas, roll, far, { from = 1050, to = 1920, height = 26, paint = "#78b0a4" })
  land.hill(canvas, far, 770, "#80b8a4 #c4dca4")
  local fields = land.skyline("0,730 330,680 900,745 1400,715 1920,690", 6)
  land.hill(canvas, fields, 950, "#c0dc74 #64ac60")
  grove(
    canvas,
    roll,
    fields,
    "380,20 420,26 462,17 700,15 730,19 1130,16 1165,22 1290,18 1850,24 1890,19",
    "#44886c #9cc86c"
  )
  for row = 0, 5 do
    local y = 716 + row * 9
    canvas:fill(shape.path("M? ?q190-26 380 22l6 7q-190-44-390-23Z", 270 - row * 6, y), "#f8e068c0")
    canvas:fill(shape.path("M? ?q170-30 330-14l-8 5q-150-14-314 15Z", 1130 + row * 12, y + 34), "#a878e0c0")
  end
  canvas:fill(
    "M930 742C800 770 1130 780 1040 815S760 860 700 960H1130C1020 890 1230 850 1160 800S880 772 952 742Z",
    canvas:vertical(742, 940, "#f0f8e4 #90d0ec #4898d4")
  )
  land.ripples(canvas, roll, { 900, 850, 1060, 930 }, 16, "#ffffff80")
  local knoll = land.skyline("0,780 300,800 900,930 1100,920 1600,750 1920,790", 5)
  land.hill(canvas, knoll, 1040, "#c4dc5c #64ac44 #2c7c48")
  canvas:fill(
    "M1592 772C1500 810 1700 850 1520 910S1330 980 1300 1040H1470C1480 960 1690 920 1660 856S1540 806 1610 772Z",
    "#f0dc9cb0"
  )
  canvas:at(1610, 764, 1.25, 0, function()
    landmarks.windmill(canvas)
  end)
  canvas:at(1740, 760, 0.9, 0, function()
    works.house(canvas, 32, { wall = "#c8b4a8", shade = "#fff4d8", roof = "#c85c44", window = "#585068" })
  end)
  grove(canvas, roll, knoll, "1830,48 1895,36 1420,30 520,38 580,26", "#286c4c #9ccc50")
  for _, tint in ipairs({ "#fff8d0", "#ffd840", "#f86858" }) do
    air.specks(canvas, roll, { 0, 860, 600, 1000 }, 40, tint)
    air.specks(canvas, roll, { 1400, 850, 1920, 1000 }, 40, tint)
  end
  local fence = {}
  for x = 300, 780, 60 do
    local y = 866 + (x - 300) * 0.22
    fence[#fence + 1] = shape.box(x, y, 9, 80) .. shape.path("M? ?l60 13v7l-60-13Zm0 24l60 13v7l-60-13Z", x - 54, y + 2)
  end
  canvas:fill(fence, "#f4e4b8")
  local near = land.skyline("0,900 400,950 960,1020 1500,990 1920,930", 8)
  land.hill(canvas, near, 1080, "#4c9c3c #144c34")
  local trunk = "M20 990C110 940 120 760 96 600 80 500 30 420-20 380L-10 320C50 370 100 420 130 490 140 "
    .. "400 130 300 110 200H160C180 300 190 380 186 450 230 390 290 330 370 290L384 310C290 380 "
    .. "220 480 206 600 196 780 200 930 310 990L330 1050H0Z"
  canvas:fill(trunk, canvas:linear(80, 0, 230, 0, "#281c24 #4c342c@0.6 #a07848"))
  canvas:stroke("M130 560q22 170-14 380M165 500q-6 200 8 330t40 140M150 700q6 160-6 270", "#1c141c50", 4)
  for _, bough in ipairs({
    { 380, 250, 120 },
    { 20, 340, 150 },
    { 210, 230, 160 },
    { 440, 90, 150 },
    { 30, 130, 180 },
    { 240, 40, 190 },
  }) do
    flora.foliage(canvas, roll, bough[1], bough[2], bough[3], "#144838 #2c7840 #68ac40 #c0dc5c")
  end
  local verge = land.skyline("0,985 300,990 960,1060 1920,1010", 8)
  flora.grass(canvas, roll, verge, 80, "#2c7c3c")
  land.hill(canvas, verge, 1080, "#2c7c3c #144c34")
  for i = 1, 20 do
    local x = i % 2 == 0 and roll(0, 560) or roll(1400, 1920)
    local bloom = ({ "#f0d8ff #7848d0", "#ffe0ec #e04890", "#d8e4ff #4860d8" })[i % 3 + 1]
    flora.lupin(canvas, roll, { x, 1090 }, roll(90, 140) + math.abs(x - 960) * 0.11, bloom)
  end
  flora.grass(canvas, roll, land.skyline("0,1075 1920,1075", 4), 84, "#10442c")
  air.birds(canvas, roll, { 1150, 130, 1500, 260 }, 6, "#284878")
  air.motes(canvas, roll, { 0, 600, 1920, 1040 }, 18, "#fff4b0")
end
