-- A garden under the full moon, with wisteria overhead and a web between its branches.
local air = require("scenery.air")
local flora = require("scenery.flora")
local land = require("scenery.land")
local shape = require("lib.shape")

---@param canvas Canvas
---@param x number
---@param y number
local function moon(canvas, x, y)
  canvas:glow(x, y, 520, 520, "#b8c8ff", 0.5)
  canvas:fill(shape.oval(x, y, 130), canvas:radial(x - 30, y - 30, 180, "#ffffff #f0ecd8 #b8c0e0"))
  local seas =
    { shape.oval(x - 44, y - 30, 30, 24), shape.oval(x + 40, y + 44, 38, 26), shape.oval(x + 46, y - 52, 15) }
  canvas:fill(seas, "#8890c030")
end

---@param canvas Canvas
---@param roll Random
---@param hub Point
---@param reach number
local function web(canvas, roll, hub, reach)
  local spokes, threads = 12, {}
  local function on_spoke(spoke, share)
    return table.unpack(shape.polar(hub[1], hub[2], reach * share, spoke / spokes + 0.02))
  end
  for spoke = 1, spokes do
    threads[#threads + 1] = shape.path("M? ?L? ?", hub[1], hub[2], on_spoke(spoke, 1.15))
    for ring = 1, 7 do
      threads[#threads + 1] = shape.path("M? ?", on_spoke(spoke, ring / 7))
        .. shape.path("Q? ? ", on_spoke(spoke + 0.5, ring / 7 * 0.88))
        .. shape.path("? ?", on_spoke(spoke + 1, ring / 7))
    end
  end
  canvas:stroke(threads, "#d8e0ff70", 1.6)
  for spoke = 1, spokes do
    local x, y = on_spoke(spoke, math.floor(roll(2, 8)) / 7)
    canvas:sparkle(x, y, roll(4, 9))
  end
end

---@param canvas Canvas
---@param roll Random
local function wisteria(canvas, roll)
  for x = 0, 1920, 34 do
    local length = roll(90, 190) + 170 * (math.abs(x - 900) / 960) ^ 2 * (x > 1500 and 0.2 or 1)
    canvas:at(x + roll(-12, 12), 0, 1, 180, function()
      flora.lupin(canvas, roll, { 0, 40 }, length + 40, "#f8e8ff #b888f0 #5838a8")
    end)
  end
  for x = -40, 1960, 150 do
    flora.foliage(canvas, roll, x, roll(-30, 10), roll(90, 120), "#081828 #123848 #28686c")
  end
end

---A pale flower that opens at night, on a tall stalk.
---@param canvas Canvas
---@param head Point
---@param size number
---@param stops string from the petals' tips inwards
local function moonflower(canvas, head, size, stops)
  local x, y = head[1], head[2]
  canvas:stroke(shape.path("M? ?Q? ? ? 1090", x, y, x + size * 0.5, y + 140, x + size * 0.2), "#14484c", size / 10)
  canvas:glow(x, y, size * 2.2, size * 2.2, stops:match("#%x+"), 0.35)
  for layer = 0, 1 do
    for petal = 1, 7 do
      local tip = shape.polar(x, y, size * (1 - 0.3 * layer), (petal + layer / 2) / 7)
      canvas:inked(shape.leaf(head, tip, 0.5), canvas:linear(tip[1], tip[2], x, y, stops), "#20104860", 0.8)
    end
  end
  canvas:fill(shape.oval(x, y, size * 0.15), canvas:radial(x, y, size * 0.15, "#fffce0 #ffc040"))
end

---@param canvas Canvas
---@param roll Random
return function(canvas, roll)
  air.sky(canvas, 820, "#0a0c34 #1c1c60 #34388c #6058b0 #c888c0", { x = 1500, lift = 0.12 })
  air.specks(canvas, roll, { 0, 0, 1920, 620 }, 300, "#f0ecff")
  moon(canvas, 1690, 330)
  air.streaks(canvas, roll, { 100, 380, 1800, 620 }, 5, "#8878c860 #d8a8e060")
  local far, near = land.skyline("0,690 500,740 1100,700 1920,750", 14), land.skyline("0,850 800,880 1920,830", 10)
  flora.forest(canvas, roll, far, { from = 0, to = 1920, height = 110, paint = "#34387c" })
  land.hill(canvas, far, 1080, "#303878 #1c3058")
  for x = 0, 1920, 190 do
    flora.foliage(canvas, roll, x + roll(-40, 40), near(x) - 10, roll(80, 130), "#101c44 #1c4060 #387888")
  end
  land.hill(canvas, near, 1080, "#1c5060 #0a1c30")
  web(canvas, roll, { 1780, 190 }, 300)
  web(canvas, roll, { 150, 330 }, 250)
  wisteria(canvas, roll)
  for x = 20, 1900, 46 do
    local stops = x % 3 == 0 and "#ffd8f0 #f070b8 #882878" or "#d8f0ff #70a0f8 #3840a8"
    flora.lupin(canvas, roll, { x + roll(-16, 16), roll(1010, 1090) }, roll(130, 250), stops)
  end
  moonflower(canvas, { 1760, 690 }, 92, "#ffffff #e0c8ff #8858d8")
  moonflower(canvas, { 1660, 900 }, 70, "#fff0f8 #ffa8d8 #c83888")
  moonflower(canvas, { 190, 800 }, 84, "#f0ffff #a0e8ff #3878d8")
  moonflower(canvas, { 400, 860 }, 66, "#ffffff #e0c8ff #8858d8")
  flora.grass(canvas, roll, land.skyline("0,1080 1920,1080", 4), 110, "#081c28")
  air.motes(canvas, roll, { 40, 420, 1880, 1020 }, 60, "#e0ff90")
end
