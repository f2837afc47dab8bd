-- Sky, light and weather for the backdrops.
local color = require("lib.color")
local shape = require("lib.shape")

local air = {}

---@alias Area number[] left, top, right, bottom

---The sky, as flat bands too alike to tell apart: they are much faster to draw than a gradient.
---The bands arch over the place where the horizon is brightest.
---@param canvas Canvas
---@param bottom number
---@param stops string evenly spaced colours
---@param dawn { x: number, lift: number } `lift` is the arch's height, as a share of the sky's
function air.sky(canvas, bottom, stops, dawn)
  local ramp, left, right = color.ramp(stops), dawn.x - 1900, dawn.x + 1900
  local function edge(y)
    return y * (1 + dawn.lift * 0.5), y * (1 - dawn.lift)
  end
  canvas:crisp(function()
    for y = 0, bottom + 4, 5 do
      local low, high = edge(y)
      local next_low, next_high = edge(y < bottom and y + 8 or 2 * bottom)
      local top = shape.path(
        "M? ?C? ? ? ? ? ?S? ? ? ?",
        left,
        low,
        left + 1200,
        low,
        dawn.x - 600,
        high,
        dawn.x,
        high,
        right - 1200,
        low,
        right,
        low
      )
      local back =
        shape.path("V?C? ? ? ? ? ?", next_low, right - 1200, next_low, dawn.x + 600, next_high, dawn.x, next_high)
      canvas:fill(top .. back .. shape.path("S? ? ? ?", left + 1200, next_low, left, next_low), ramp(y / bottom))
    end
  end)
end

---Stars, snow or sparks: many faint specks and a few bright ones.
---@param canvas Canvas
---@param roll Random
---@param area Area
---@param count integer
---@param tint string
function air.specks(canvas, roll, area, count, tint)
  for size, alpha in ipairs({ "70", "a0", "e0" }) do
    local dots = {}
    for i = 1, count // size ^ 2 do
      dots[i] = shape.path("M? ?h.1", roll(area[1], area[3]), roll(area[2], area[4]))
    end
    canvas:stroke(dots, tint .. alpha, 1 + size)
  end
end

---Fireflies or embers, each with a halo.
---@param canvas Canvas
---@param roll Random
---@param area Area
---@param count integer
---@param tint string
function air.motes(canvas, roll, area, count, tint)
  for _ = 1, count do
    local x, y, size = roll(area[1], area[3]), roll(area[2], area[4]), roll(7, 19)
    canvas:fill(
      shape.oval(x, y, size),
      canvas:radial(x, y, size, ("#ffffff %sd0@0.16 %s40@0.4 %s00"):format(tint, tint, tint))
    )
  end
end

---Shafts of light that fan out between two directions, given as turns, and taper away.
---@param canvas Canvas
---@param roll Random
---@param fan { x: number, y: number, from: number, to: number, length: number, tint: string }
function air.rays(canvas, roll, fan)
  canvas:crisp(function()
    for i = 0, 5 do
      local turn, width = fan.from + (fan.to - fan.from) * (i + roll(-0.3, 0.3)) / 5, roll(0.03, 0.07)
      for layer = 0, 1 do
        local tip = shape.polar(fan.x, fan.y, fan.length * (1 - layer * 0.2), turn)
        canvas:fill(shape.leaf({ fan.x, fan.y }, tip, width * (1 - layer * 0.4)), fan.tint)
      end
    end
  end)
end

---Long thin clouds, lit from below.
---@param canvas Canvas
---@param roll Random
---@param area Area
---@param count integer
---@param stops string from top to bottom
function air.streaks(canvas, roll, area, count, stops)
  for _ = 1, count do
    local x, y, size, wisps = roll(area[1], area[3]), roll(area[2], area[4]), roll(0.6, 1.3), {}
    for i = 1, 7 do
      local length, thick = roll(90, 300) * size, roll(8, 24) * size
      local left, level = x + roll(-170, 170) * size - length, y + roll(-18, 18) * size
      wisps[i] = shape.path(
        "M? ?c? ? ? ? ? 0q? ? ? 0Z",
        left,
        level,
        length,
        -thick * 0.3,
        length * 0.8,
        -thick * 2,
        2 * length,
        -length,
        thick * 0.5,
        -2 * length
      )
    end
    canvas:fill(wisps, canvas:vertical(y - 32 * size, y + 22 * size, stops))
  end
end

---A heaped cloud, in tiers that darken from its sunlit crown to its base.
---@param canvas Canvas
---@param roll Random
---@param cloud { x: number, y: number, width: number, height: number, light: string, shade: string }
function air.cumulus(canvas, roll, cloud)
  local peak = cloud.x + roll(-0.12, 0.12) * cloud.width
  for tier, depth in ipairs({ 0, 0.3, 0.6, 0.25, 0.7, 1 }) do
    local height = cloud.height * ({ 1, 0.9, 0.74, 0.52, 0.42, 0.22 })[tier]
    local middle, half = tier < 4 and peak + tier * 9 or 2 * cloud.x - peak, cloud.width * (tier < 4 and 0.38 or 0.5)
    local x, outline = middle - half, { shape.path("M? ?", middle - half, cloud.y) }
    while x < middle + half do
      local step = cloud.width * roll(0.02, 0.08)
      x = math.min(x + step, middle + half)
      local rise = math.abs(math.cos((x - middle) / half * math.pi / 2)) ^ 1.6
      outline[#outline + 1] =
        shape.path("A? ? 0 0 1 ? ?", step * 0.7, step * 0.7, x, cloud.y - height * rise * roll(0.88, 1))
    end
    outline[#outline + 1] = shape.path("q? ? ? 0Z", -half, cloud.height * 0.12, -2 * half)
    canvas:fill(outline, color.mix(cloud.light, cloud.shade, depth))
  end
end

---@param canvas Canvas
---@param roll Random
---@param area Area
---@param count integer
---@param tint string
function air.birds(canvas, roll, area, count, tint)
  local flock = {}
  for i = 1, count do
    local span = roll(8, 16)
    local lift = span * roll(0.1, 0.6)
    flock[i] = shape.path("M? ?q? ? ? ?", roll(area[1], area[3]), roll(area[2], area[4]), span * 0.6, -3, span, lift)
      .. shape.path("q? ? ? ?q? 0 ? ?Z", span * 0.4, -lift - 3, span, -lift, -span * 0.6, -span, lift + 4)
  end
  canvas:fill(flock, tint)
end

return air
