-- An autumn afternoon in a village among maples, with letters on the wind.
local air = require("scenery.air")
local flora = require("scenery.flora")
local land = require("scenery.land")
local shape = require("lib.shape")
local town = require("scenery.town")

local LEAVES = { "#882424 #f06030", "#a84818 #ffa838", "#a87818 #ffdc58" }

---@param canvas Canvas
---@param roll Random
---@param skyline Skyline
---@param wood { from: number, to: number, size: number }
local function maples(canvas, roll, skyline, wood)
  for x = wood.from, wood.to, wood.size * 1.3 do
    local size, foot = wood.size * roll(0.75, 1.2), skyline(x) + wood.size * roll(0.2, 0.9)
    canvas:stroke(shape.path("M? ?v?", x, foot, -size), "#583028", size / 6)
    flora.foliage(canvas, roll, x, foot - size * 1.1, size, LEAVES[math.floor(roll(1, 4))])
  end
end

---@param canvas Canvas
---@param roll Random
local function old_maple(canvas, roll)
  local trunk = "M1930 1060H1660C1770 990 1780 800 1764 640 1750 520 1660 430 1540 370L1552 346C1640 380 1720 430 "
    .. "1770 490 1770 380 1750 300 1730 200H1790C1810 300 1830 400 1832 470 1860 420 1890 380 1930 350V430C1880 "
    .. "500 1862 560 1864 660 1866 820 1870 940 1930 990Z"
  canvas:fill(trunk, canvas:linear(1740, 0, 1880, 0, "#a86c48 #50302c@0.4 #28181c"))
  canvas:stroke("M1800 560q20 200-20 400M1836 620q-4 200 20 360", "#1c101450", 4)
  local boughs = {
    { 1520, 300, 110 },
    { 1900, 330, 150 },
    { 1700, 240, 160 },
    { 1480, 110, 150 },
    { 1880, 110, 180 },
    { 1670, 40, 190 },
  }
  for _, bough in ipairs(boughs) do
    flora.foliage(canvas, roll, bough[1], bough[2], bough[3], "#601420 #b02c20 #f06824 #ffb840")
  end
end

---@param canvas Canvas
---@param roll Random
return function(canvas, roll)
  air.sky(canvas, 680, "#5070b8 #80a0d0 #c0c4d8 #f8d8c0 #ffe0a8 #fff0c0", { x = 400, lift = 0.2 })
  canvas:glow(380, 380, 280, 280, "#fff8d8", 0.95)
  canvas:fill(shape.oval(380, 380, 44), "#ffffff")
  air.cumulus(canvas, roll, { x = 1100, y = 560, width = 900, height = 300, light = "#fff4e0", shade = "#dcb8c0" })
  air.streaks(canvas, roll, { 0, 70, 1300, 260 }, 4, "#ffffff00 #fff0e090")
  land.hill(canvas, land.skyline("0,500 400,560 800,500 1300,560 1920,480", 16), 760, "#a890b8 #f0c8b0")
  local ridge = land.skyline("0,590 500,640 1100,620 1920,570", 12)
  flora.forest(canvas, roll, ridge, { from = 0, to = 1920, height = 44, paint = "#a88088" })
  land.hill(canvas, ridge, 820, "#d89878 #f0c080")
  local wooded = land.skyline("0,660 500,700 1000,720 1500,680 1920,660", 8)
  land.hill(canvas, wooded, 940, "#e0b058 #b08838")
  maples(canvas, roll, wooded, { from = 0, to = 1920, size = 30 })
  local green = land.skyline("0,770 500,790 1000,810 1920,760", 6)
  maples(canvas, roll, green, { from = 20, to = 620, size = 58 })
  maples(canvas, roll, green, { from = 1260, to = 1900, size = 52 })
  land.hill(canvas, green, 1080, "#d8c058 #a09434 #586428")
  local lane = "M1010 808C860 840 1180 870 980 930S620 1000 560 1080H1060C1060 1000 1330 930 1170 866S960 836 1044 808Z"
  canvas:fill(lane, "#f8dca8")
  local homes = {
    { 1130, 812, 0.55, "#486888" },
    { 760, 818, 0.65, "#a04038" },
    { 1480, 850, 1.15, "#784868" },
    { 470, 850, 1, "#38707c" },
    { 190, 910, 1.65, "#b04430" },
  }
  for _, home in ipairs(homes) do
    canvas:at(home[1], home[2], home[3], 0, function()
      town.steam(canvas, roll, 38, -156, 11)
      town.cottage(canvas, home[4])
    end)
  end
  old_maple(canvas, roll)
  local verge = land.skyline("0,1000 500,1040 960,1085 1500,1040 1920,1010", 8)
  canvas:at(1560, 1050, 1.7, 3, function()
    town.mailbox(canvas)
  end)
  flora.grass(canvas, roll, verge, 56, "#687028")
  land.hill(canvas, verge, 1090, "#687028 #303c20")
  for _, pumpkin in ipairs({ { 130, 1040, 2.2 }, { 250, 1060, 1.5 }, { 1720, 1066, 1.6 } }) do
    canvas:at(pumpkin[1], pumpkin[2], pumpkin[3], 0, function()
      town.pumpkin(canvas)
    end)
  end
  for _, tint in ipairs({ "#d84020", "#f88828", "#ffd048" }) do
    local falling = {}
    for index = 1, 50 do
      local from = { roll(0, 1920), index > 16 and roll(900, 1080) or roll(200, 900) }
      falling[index] = shape.leaf(from, shape.polar(from[1], from[2], roll(14, 26), roll()), 0.55)
    end
    canvas:fill(falling, tint)
  end
  for _, plane in ipairs({ { 210, 210, 1.2 }, { 520, 130, 0.7 }, { 90, 380, 0.6 } }) do
    canvas:at(plane[1], plane[2], plane[3], -12, function()
      canvas:stroke("M-60 14q-50 30-110 8", "#ffffff70", 2)
      canvas:fill("M50 0-30 4-32 26Z", "#b8b0c8")
      canvas:fill("M50 0-52-18-32 2ZM50 0-28 8-14 30Z", "#ffffff")
    end)
  end
end
