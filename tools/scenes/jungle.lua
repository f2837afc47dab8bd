-- A temple and a waterfall, deep in a misty forest.
local air = require("scenery.air")
local color = require("lib.color")
local flora = require("scenery.flora")
local land = require("scenery.land")
local landmarks = require("scenery.landmarks")
local shape = require("lib.shape")
local wonders = require("scenery.wonders")

---@param canvas Canvas
---@param roll Random
---@param x number
---@param width number
---@param foot number
---@param tint string
local function trunk(canvas, roll, x, width, foot, tint)
  local top, half = x + roll(-60, 60), width / 2
  local path = shape.path(
    "M? ?C? ? ? 400 ? 0h?",
    x - width * 1.5,
    foot,
    x + half * 0.4,
    foot - 120,
    x - width,
    top - half,
    width
  ) .. shape.path("C? 400 ? ? ? ?Z", x, x + half * 0.6, foot - 120, x + width * 1.7, foot) .. shape.path(
    "M? 330q? -90 ? -330h?q? 250 ? 400Z",
    (x + top) / 2 - half * 0.3,
    width * 2,
    width * 2.6,
    half,
    -half,
    -width * 3.1
  )
  canvas:fill(path, tint)
  if width > 40 then
    for _ = 1, 5 do
      local from = { x + roll(-0.4, 0.1) * width, roll(300, foot - 380) }
      canvas:fill(shape.leaf(from, { from[1] + 4, from[2] + roll(150, 300) }, 0.03), color.mix(tint, "#90c878", 0.16))
    end
  end
end

---@param canvas Canvas
---@param roll Random
local function vines(canvas, roll)
  local stems, leaves = {}, {}
  for i = 1, 16 do
    local x = i * 120 + roll(-110, 0)
    local length = roll(140, 260) + math.abs(x - 960) * roll(0.05, 0.36)
    stems[i] = shape.path("M? 0v?", x, length)
    for y = 90, length, 19 do
      leaves[#leaves + 1] = shape.leaf({ x, y }, shape.polar(x, y, roll(20, 32), y % 2 == 0 and 0.37 or -0.37), 0.5)
    end
  end
  canvas:stroke(stems, "#0c3428", 2.5)
  canvas:fill(leaves, "#1c5838")
  canvas:stroke("M60 120Q400 420 760 60M1150 40Q1500 380 1900 170M600 40Q960 260 1340 40", "#0c3028", 7)
end

---@param canvas Canvas
---@param roll Random
return function(canvas, roll)
  air.sky(canvas, 850, "#58a47c #b0dc98 #d8f0b0 #90c8a0 #58a88c", { x = 1000, lift = 0 })
  for depth = 1, 3 do
    local tint = color.mix("#88c49c", "#286c5c", (depth - 1) / 2.2)
    for x = depth * 70 - 80, 1920, 170 + depth * 110 do
      if depth == 1 or math.abs(x - 1000) > 200 then
        trunk(canvas, roll, x + roll(-50, 50), 12 + depth * 13, 850, tint)
      end
    end
    for x = 0, 1920, 190 do
      canvas:fill(flora.tuft(roll, x + roll(-40, 40), 660 + depth * 56 + roll(-30, 20), 140), tint)
      canvas:fill(flora.tuft(roll, x + roll(-40, 40), 210 - depth * 60 + roll(-40, 30), 150), tint)
    end
  end
  canvas:at(1530, 850, 1.15, 0, function()
    landmarks.temple(canvas)
  end)
  for _, palm in ipairs(shape.parse("1270,640 1790,560")) do
    canvas:stroke(shape.path("M? ?Q? 740 ? 850", palm[1], palm[2], palm[1] - 30, palm[1] - 20), "#205848", 11)
    for turn = -0.27, 0.28, 0.108 do
      canvas:fill(flora.frond(palm, 120, turn), turn < 0 and "#48945c" or "#286c50")
    end
  end
  wonders.waterfall(canvas, roll)
  land.water(canvas, 846, "#70ccb0 #208880 #105860 #062c38")
  land.reflection(canvas, roll, { x = 1530, y = 848, half = 260, depth = 170 }, "#a8c88038")
  for _, x in ipairs({ 690, 1260, 1350, 1730 }) do
    flora.foliage(canvas, roll, x, 826, roll(61, 68), "#185044 #60a858")
  end
  land.ripples(canvas, roll, { -200, 852, 2100, 1060 }, 70, "#c8ffe048")
  canvas:glow(395, 846, 220, 76, "#ffffff", 0.9)
  for _ = 1, 12 do
    local x, y = roll(520, 1450), roll(910, 1050)
    local size = (y - 800) / 5
    canvas:fill(
      shape.path("M? ?l? ?a? ? 0 1 1 ? ?Z", x, y, size, size * 0.08, size, size * 0.28, -size * 0.1, -size * 0.2),
      canvas:vertical(y - 12, y + 14, "#78c060 #206c48")
    )
    if roll() < 0.5 then
      for turn = -2, 2 do
        canvas:fill(
          shape.leaf({ x, y }, shape.polar(x, y, size * 0.7, turn / 11), 0.45),
          turn % 2 == 0 and "#ffd8e8" or "#f888b8"
        )
      end
    end
  end
  air.rays(canvas, roll, { x = 860, y = -160, from = 0.39, to = 0.56, length = 1100, tint = "#fcffc016" })
  trunk(canvas, roll, 30, 120, 1090, "#08241f")
  trunk(canvas, roll, 1900, 110, 1090, "#08241f")
  vines(canvas, roll)
  for x = 0, 1920, 274 do
    flora.foliage(canvas, roll, x, math.abs(x - 960) * 0.09 - 20, 180, "#06241f #10402c #2c7038")
  end
  for _, fern in ipairs({
    { 150, 400, "#348844" },
    { 1770, 380, "#348844" },
    { 20, 340, "#082c24" },
    { 1900, 330, "#082c24" },
  }) do
    for turn = -0.13, 0.15, 0.13 do
      canvas:fill(
        flora.frond({ fern[1], 1100 }, fern[2] * roll(0.85, 1.1), turn),
        color.mix(fern[3], "#041c1c", roll(0, 0.5))
      )
    end
  end
  air.motes(canvas, roll, { 0, 380, 1920, 1020 }, 26, "#e8ff80")
end
