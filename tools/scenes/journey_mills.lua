-- Golden hour in a town of mills, with a viaduct over its canal and a great clock.
local air = require("scenery.air")
local color = require("lib.color")
local land = require("scenery.land")
local shape = require("lib.shape")
local town = require("scenery.town")

local BRASS, COPPER = "#ffe8a0 #d89830 #784018", "#f8b888 #b05830 #502028"

---A row of far roofs and chimneys.
---@param canvas Canvas
---@param roll Random
---@param level number of the eaves
---@param tint string
local function roofs(canvas, roll, level, tint)
  local houses, windows, x = {}, {}, -20.0
  while x < 1920 do
    local width, y = roll(50, 110), level + roll(-40, 30)
    houses[#houses + 1] = shape.path("M? 800V?l? ? ? ?V800Z", x, y, width / 2, -width * 0.4, width / 2, width * 0.4)
    if roll() < 0.25 then
      local mouth = y - roll(90, 150)
      houses[#houses + 1] = shape.path("M? 800L? ?h12L? 800Z", x, x + 6, mouth, x + 24)
      town.steam(canvas, roll, x + 12, mouth, 11)
    end
    windows[#windows + 1] = shape.box(x + width * roll(0.2, 0.7), y + roll(6, 30), 7, 11)
    x = x + width - 4
  end
  canvas:fill(houses, canvas:vertical(level - 100, 800, tint .. " " .. color.mix(tint, "#ffd090", 0.4)))
  canvas:fill(windows, "#fff0b0c0")
end

---@param canvas Canvas
---@param roll Random
local function viaduct(canvas, roll)
  local arches = { "M0 660H1920V830" }
  for x = 1900, 0, -160 do
    arches[#arches + 1] = shape.path("H?V760a60 62 0 0 0-120 0V830", x)
  end
  canvas:fill(table.concat(arches) .. "H0Z", canvas:vertical(660, 830, "#c87858 #684048"))
  canvas:fill(shape.box(0, 654, 1920, 10), "#ffd8a0")
  canvas:at(900, 654, 1, 0, function()
    town.steam(canvas, roll, -62, -62, 15)
    canvas:fill("M-84-8V-40H-68L-72-62H-52L-56-40H-14V-58H24V-8ZM34-8V-48H124V-8ZM134-8V-48H224V-8Z", "#245058")
    canvas:stroke("M-4-42h16M48-34h14m10 0h14m10 0h14M148-34h14m10 0h14m10 0h14", "#ffe498", 9)
    canvas:stroke("M-66-8h.1M-38-8h.1M4-8h.1M52-8h.1M106-8h.1M152-8h.1M206-8h.1", "#402028", 17)
  end)
end

---@param canvas Canvas
---@param roll Random
return function(canvas, roll)
  air.sky(canvas, 760, "#1c4c68 #307888 #70a898 #d8cc88 #ffc870 #ffa858", { x = 620, lift = 0.18 })
  canvas:glow(620, 450, 340, 300, "#fff0b0", 0.9)
  canvas:fill(shape.oval(620, 450, 58), "#fffce8")
  air.cumulus(canvas, roll, { x = 1400, y = 640, width = 1100, height = 360, light = "#ffe8b8", shade = "#d8a080" })
  air.streaks(canvas, roll, { 0, 80, 1920, 330 }, 6, "#ffe0a000 #ffd890a0")
  roofs(canvas, roll, 590, "#c89078")
  roofs(canvas, roll, 670, "#986868")
  land.water(canvas, 800, "#f8c078 #789888 #2c6470 #123040")
  land.reflection(canvas, roll, { x = 700, y = 830, half = 130, depth = 220 }, "#ffd88860")
  viaduct(canvas, roll)
  land.reflection(canvas, roll, { x = 200, y = 890, half = 330, depth = 170 }, "#40202860")
  land.reflection(canvas, roll, { x = 1680, y = 890, half = 300, depth = 170 }, "#40202860")
  land.ripples(canvas, roll, { -200, 836, 2100, 1080 }, 90, "#ffe0a050")
  town.gear(canvas, 1800, 560, 130, COPPER)
  town.gear(canvas, 1560, 640, 84, BRASS)
  local mills = {
    { 190, 860, 1.9, "#b85840" },
    { 1860, 860, 1.3, "#a05048" },
    { 1500, 860, 0.9, "#c07848" },
  }
  for _, mill in ipairs(mills) do
    canvas:at(mill[1], mill[2], mill[3], 0, function()
      town.mill(canvas, roll, mill[4])
    end)
  end
  canvas:at(1670, 860, 1.32, 0, function()
    town.clock_tower(canvas)
  end)
  local quays = { shape.box(0, 836, 470, 56), shape.box(1360, 846, 560, 46) }
  canvas:fill(quays, canvas:vertical(836, 892, "#f0c090 #805050@0.3 #382838"))
  town.gear(canvas, 450, 800, 112, BRASS)
  canvas:glow(450, 912, 130, 26, "#ffffff", 0.8)
  town.gear(canvas, 60, 1040, 190, COPPER)
  town.gear(canvas, 318, 1084, 100, BRASS)
  town.gear(canvas, 1850, 1060, 170, BRASS)
  town.gear(canvas, 1616, 1090, 90, COPPER)
  air.birds(canvas, roll, { 900, 200, 1350, 340 }, 7, "#384850")
  air.motes(canvas, roll, { 0, 500, 1920, 1040 }, 20, "#ffd880")
end
