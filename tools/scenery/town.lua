-- Mills, clockwork and cottages. Each building stands on the origin, with the sun on its left.
local color = require("lib.color")
local flora = require("scenery.flora")
local shape = require("lib.shape")

local town = {}

local LAMPLIGHT = "#ffe498"

---A spoked wheel with teeth.
---@param canvas Canvas
---@param x number
---@param y number
---@param radius number
---@param stops string from light to shade
function town.gear(canvas, x, y, radius, stops)
  local teeth, count, spokes = {}, math.floor(7 + radius / 16), {}
  for index = 0, 4 * count - 1 do
    local corner = index % 4 + 1
    local turn = (index // 4 + ({ -0.3, -0.16, 0.16, 0.3 })[corner]) / count
    teeth[index + 1] = shape.polar(0, 0, radius * ({ 0.84, 1, 1, 0.84 })[corner], turn)
  end
  for index = 1, 6 do
    spokes[index] = shape.line({ { 0, 0 }, shape.polar(0, 0, radius * 0.68, index / 6) })
  end
  -- The opening runs the other way round, which leaves it empty.
  local rim = shape.polygon(teeth)
    .. shape.path("M0 ?a.1 .1 0 0 0 0 ? .1 .1 0 0 0 0 ?Z", -0.62 * radius, 1.24 * radius, -1.24 * radius)
  local ramp = color.ramp(stops)
  local paints = { color.mix(ramp(1), "#180c10", 0.4), canvas:linear(-radius, -radius, radius, radius, stops) }
  for layer, paint in ipairs(paints) do
    local depth = (2 - layer) * radius * 0.06
    canvas:at(x + depth, y + depth, 1, x % 40, function()
      canvas:stroke(spokes, paint, radius * 0.12)
      canvas:fill({ rim, shape.oval(0, 0, radius * 0.22) }, paint)
    end)
  end
  canvas:stroke(shape.oval(x, y, radius * 0.73), ramp(0) .. "70", radius * 0.02)
  canvas:fill(shape.oval(x, y, radius * 0.09), ramp(1))
end

---@param canvas Canvas
---@param roll Random
---@param x number of the chimney's mouth
---@param y number
---@param size number
function town.steam(canvas, roll, x, y, size)
  for puff = 5, 0, -1 do
    local tuft =
      flora.tuft(roll, x + puff ^ 1.6 * size * 0.5, y - size * (0.5 + puff * 0.8), size * (0.6 + puff * 0.26))
    canvas:fill(tuft, "#fff0dc", 0.85 - puff * 0.13)
  end
end

---A brick mill with a saw-toothed roof and a chimney, about 260 wide and 290 high.
---@param canvas Canvas
---@param roll Random
---@param brick string
function town.mill(canvas, roll, brick)
  local shade = color.mix(brick, "#301c38", 0.55)
  town.steam(canvas, roll, 70, -290, 20)
  canvas:fill("M52-120 58-280h-4v-12H86v12h-4L88-120Z", canvas:linear(52, 0, 88, 0, brick .. " " .. shade))
  canvas:stroke("M58-250H82M57-238H83", "#ffdca0a0", 3)
  canvas:fill("M80 0V-130L130-140V-12Z", shade)
  local sunlit = canvas:vertical(-130, 0, color.mix(brick, "#ffd090", 0.3) .. " " .. brick)
  canvas:fill(shape.box(-130, -130, 210, 130), sunlit)
  local windows = {}
  for x = -130, 10, 70 do
    canvas:fill(shape.path("M? -170l50-9 70 39-50 10Z", x), "#2c6068")
    canvas:fill(shape.path("M? -129v-41l70 41Z", x), color.mix(brick, "#ffd090", 0.4))
    canvas:stroke(shape.path("M? -170l70 40", x), "#88c0b0", 3)
  end
  for x = -116, 56, 33 do
    for y = -84, -20, 52 do
      windows[#windows + 1] = shape.path("M? ?v-22q8-13 17 0v22Z", x, y)
    end
  end
  canvas:inked(windows, LAMPLIGHT, shade, 2)
  canvas:stroke("M-130-74H80", shade .. "80", 3)
end

---About 150 wide and 560 high.
---@param canvas Canvas
function town.clock_tower(canvas)
  local brick = canvas:linear(-70, 0, 70, 0, "#f0a868 #c06848@0.5 #683848")
  local copper = canvas:linear(-70, 0, 70, 0, "#98e0c0 #389088 #1c4858")
  canvas:fill("M-62 0-52-280H52L62 0Z", brick)
  canvas:fill(shape.box(-68, -410, 136, 136), brick)
  canvas:fill({ shape.box(-76, -418, 152, 12), shape.box(-74, -282, 148, 12), shape.box(-62, -130, 124, 8) }, "#ffdca8")
  canvas:fill("M-74-418Q-30-450-24-490H24Q30-450 74-418ZM-28-508Q-6-526 0-570 6-526 28-508Z", copper)
  canvas:fill(shape.box(-20, -508, 40, 19), LAMPLIGHT)
  canvas:inked("M-30-160v-70q9-18 18 0v70ZM12-160v-70q9-18 18 0v70ZM-22 0v-58q22-36 44 0V0Z", LAMPLIGHT, "#683848", 3)
  canvas:glow(0, -344, 120, 120, "#ffe8a0", 0.5)
  canvas:inked(shape.oval(0, -344, 50), "#fff8dc", "#d89830", 7)
  local hours = {}
  for hour = 1, 12 do
    hours[hour] = shape.line({ shape.polar(0, -344, 37, hour / 12), shape.polar(0, -344, 44, hour / 12) })
  end
  canvas:stroke(hours, "#583040", 3)
  canvas:stroke("M-20-358 0-344 26-368", "#402030", 5)
end

---A timbered cottage about 170 wide and 160 high.
---@param canvas Canvas
---@param roof string
function town.cottage(canvas, roof)
  canvas:glow(20, 0, 130, 20, "#402018", 0.5)
  canvas:fill("M0 0V-66H84V-6Z", "#c8a890")
  canvas:fill("M-76 0V-68L-38-126 0-68V0Z", "#fff0d0")
  canvas:stroke("M-75-1V-66H-1V-1M-38-122V-66M-58-94-38-68-18-94M42-62V-4", "#704030", 4)
  canvas:fill(shape.box(30, -156, 17, 40), "#a05848")
  canvas:fill("M-40-136H54L96-60H2Z", canvas:vertical(-136, -60, color.mix(roof, "#ffe0b0", 0.25) .. " " .. roof))
  canvas:stroke("M-24-112H66M-11-88H80", "#20101830", 2)
  canvas:stroke("M-84-62-39-134 4-62", color.mix(roof, "#201018", 0.4), 7)
  canvas:fill("M-34 0v-34q11-16 22 0V0Z", "#784030")
  local panes = { shape.box(-64, -46, 17, 20), shape.box(13, -46, 16, 20), shape.box(55, -48, 16, 20) }
  canvas:inked(panes, LAMPLIGHT, "#704030", 2)
end

---On a post, about 130 high.
---@param canvas Canvas
function town.mailbox(canvas)
  canvas:fill(shape.box(-6, -80, 12, 80), canvas:linear(-6, 0, 6, 0, "#b07848 #583020"))
  canvas:fill("M-22-124H26Q44-124 44-102V-78H-22Z", canvas:vertical(-124, -78, "#78b0f8 #2050b0"))
  canvas:inked("M-42-78V-102a19 22 0 0 1 38 0V-78Z", "#182858", "#a8d0ff", 2)
  canvas:fill("M-56-100-22-106-18-86-52-80Z", "#fff8e8")
  canvas:stroke("M-55-99-36-90-23-105", "#c8a890", 1.5)
  canvas:fill("M18-92V-146H42V-130H22V-92Z", "#f04038")
end

---@param canvas Canvas
function town.pumpkin(canvas)
  canvas:stroke("M0-34q0-10 7-13", "#486028", 5)
  for _, lobe in ipairs({ { 15, "#c84c14" }, { -15, "#f08820" }, { 0, "#ffa030" } }) do
    canvas:inked(shape.oval(lobe[1], -18, 14, 19), lobe[2], "#a03c10", 1)
  end
end

return town
