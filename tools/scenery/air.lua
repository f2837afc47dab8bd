-- Sky, light and weather for the backdrops.
local shape = require("lib.shape")

local air = {}

---@alias Area number[] left, top, right, bottom

---@param canvas Canvas
---@param bottom number
---@param stops string
function air.sky(canvas, bottom, stops)
  canvas:fill(shape.box(0, 0, 1920, bottom), canvas:vertical(0, bottom, stops))
end

---A band of mist, thickest along its middle.
---@param canvas Canvas
---@param y number
---@param depth number
---@param tint string with an opacity
function air.mist(canvas, y, depth, tint)
  local clear = tint:sub(1, 7) .. "00"
  canvas:fill(shape.box(0, y - depth, 1920, 2 * depth), canvas:vertical(y - depth, y + depth, clear .. " " .. tint .. " " .. clear))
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
    canvas:fill(shape.oval(x, y, size), canvas:radial(x, y, size, ("#ffffff %sd0@0.16 %s40@0.4 %s00"):format(tint, tint, tint)))
  end
end

---Shafts of light that fan out between two directions, given as turns.
---@param canvas Canvas
---@param roll Random
---@param fan { x: number, y: number, from: number, to: number, length: number, tint: string }
function air.rays(canvas, roll, fan)
  local paint = canvas:radial(fan.x, fan.y, fan.length, fan.tint .. " " .. fan.tint:sub(1, 7) .. "00")
  for i = 0, 6 do
    local turn, width = fan.from + (fan.to - fan.from) * (i + roll(-0.3, 0.3)) / 6, roll(0.002, 0.008)
    for _, half in ipairs({ width, width * 0.55 }) do
      local a, b = shape.polar(fan.x, fan.y, fan.length, turn - half), shape.polar(fan.x, fan.y, fan.length, turn + half)
      canvas:fill(shape.polygon({ { fan.x, fan.y }, a, b }), paint)
    end
  end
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
      wisps[i] = shape.path("M? ?c? ? ? ? ? 0q? ? ? 0Z", left, level, length, -thick * 0.3, length * 0.8, -thick * 2, 2 * length, -length, thick * 0.5, -2 * length)
    end
    canvas:fill(wisps, canvas:vertical(y - 32 * size, y + 22 * size, stops))
  end
end

---A heaped cloud in tiers, each lit on top and fading below.
---@param canvas Canvas
---@param roll Random
---@param cloud { x: number, y: number, width: number, height: number, light: string, shade: string }
function air.cumulus(canvas, roll, cloud)
  for tier = 0, 2 do
    local height, half = cloud.height * (1 - tier * 0.29), cloud.width * (0.36 + tier * 0.07)
    local middle = cloud.x + roll(-0.1, 0.1) * cloud.width
    local x, outline = middle - half, { shape.path("M? ?", middle - half, cloud.y) }
    while x < middle + half do
      local step = cloud.width * roll(0.018, 0.075)
      x = math.min(x + step, middle + half)
      local rise = math.cos((x - middle) / half * math.pi / 2) ^ 2
      local y = cloud.y - height * math.abs(rise) ^ 0.8 * roll(0.86, 1)
      outline[#outline + 1] = shape.path("A? ? 0 0 1 ? ?", step * 0.7, step * 0.7, x, y)
    end
    local stops = ("%s %s@0.62 %s00"):format(cloud.light, cloud.shade, cloud.shade)
    canvas:fill(table.concat(outline) .. "Z", canvas:vertical(cloud.y - height, cloud.y, stops))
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
