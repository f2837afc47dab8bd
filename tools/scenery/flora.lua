-- Trees, grass and flowers for the backdrops.
local color = require("lib.color")
local shape = require("lib.shape")

local flora = {}

---@param roll Random
---@param x number
---@param y number of the foot
---@param height number
---@return string path data
function flora.pine(roll, x, y, height)
  local tiers, points = math.floor(math.min(17, 1.5 + height / 22)), { { x, y - height } }
  for side = 1, -1, -2 do
    for step = 1, tiers do
      local tier = side == 1 and step or tiers + 1 - step
      local reach, level =
        side * height * 0.22 * (tier / tiers) ^ 0.9 * roll(0.75, 1.15), y - height * (1 - tier / tiers)
      local tip, notch =
        { x + reach, level + roll(-0.2, 0.2) * height / tiers }, { x + reach * 0.42, level - height / tiers * 0.2 }
      points[#points + 1] = side == 1 and tip or notch
      points[#points + 1] = side == 1 and notch or tip
    end
  end
  return shape.polygon(points)
end

---Pines along a skyline.
---@param canvas Canvas
---@param roll Random
---@param skyline Skyline
---@param wood { from: number, to: number, height: number, paint: string }
function flora.forest(canvas, roll, skyline, wood)
  local trees, x = {}, wood.from
  while x < wood.to do
    trees[#trees + 1] = flora.pine(roll, x, skyline(x) + wood.height * roll(0.1, 0.3), wood.height * roll(0.6, 1.25))
    x = x + wood.height * roll(0.12, 0.42)
  end
  canvas:fill(trees, wood.paint)
end

---An oval with a scalloped edge.
---@param roll Random
---@param x number
---@param y number
---@param radius number
---@return string path data
function flora.tuft(roll, x, y, radius)
  local lobes, parts = math.floor(7 + radius / 7), {}
  for i = 0, lobes do
    local edge = shape.polar(0, 0, radius * (i % lobes == 0 and 1 or roll(0.84, 1.08)), i / lobes)
    local bulge = radius * 3.6 / lobes
    parts[i + 1] = (i == 0 and "M" or shape.path("A? ? 0 0 1 ", bulge, bulge))
      .. shape.path("? ?", x + edge[1], y + edge[2] * 0.72)
  end
  return table.concat(parts)
end

---A mass of leaves, in tufts that get smaller and brighter towards the light.
---@param canvas Canvas
---@param roll Random
---@param x number
---@param y number
---@param radius number
---@param stops string from shade to light
function flora.foliage(canvas, roll, x, y, radius, stops)
  local ramp, tones = color.ramp(stops), radius > 60 and 4 or 2
  canvas:fill(flora.tuft(roll, x, y, radius), ramp(0))
  for tone = 1, tones do
    local level = tone / tones
    local reach, cx, cy = radius * (1 - 0.56 * level), x - level * radius * 0.14, y - level * radius * 0.36
    local leaves = { flora.tuft(roll, cx, cy, reach * 0.88) }
    for _ = 1, radius > 60 and reach / 5 or 0 do
      local turn = roll()
      local edge = shape.polar(0, 0, reach * roll(0.75, 1.15), turn)
      local stalk = { cx + edge[1], cy + edge[2] * 0.74 }
      leaves[#leaves + 1] =
        shape.leaf(stalk, shape.polar(stalk[1], stalk[2], roll(16, 28), turn + roll(-0.15, 0.15)), 0.5)
    end
    canvas:fill(leaves, ramp(level))
  end
end

---Blades of grass along a skyline.
---@param canvas Canvas
---@param roll Random
---@param skyline Skyline
---@param height number
---@param paint string
function flora.grass(canvas, roll, skyline, height, paint)
  local blades = {}
  for i = 1, 130 do
    local x, tall = (i + roll(-1, 1)) * 14.8, height * roll(0.4, 1)
    local lean = tall * roll(-0.4, 0.5)
    blades[i] = shape.path(
      "M? ?q0 ? ? ?q? ? ? ?",
      x,
      skyline(x) + 10,
      -tall * 0.6,
      lean,
      -tall,
      3 - lean,
      tall * 0.5,
      6 - lean,
      tall
    )
  end
  canvas:fill(blades, paint)
end

---A fern or palm leaf that arches from its foot.
---@param foot Point
---@param length number
---@param turn number its direction at the foot, from -0.5 to 0.5
---@return string path data
function flora.frond(foot, length, turn)
  local leaves, point, count = {}, foot, math.floor(7 + length / 30)
  for i = 1, count do
    local along = i / count
    local heading = turn + (turn > 0 and 0.17 or -0.17) * along ^ 1.5
    local following = shape.polar(point[1], point[2], length / count, heading)
    local reach = length * 0.24 * math.sin(0.5 + along * 2.35)
    leaves[i] = shape.leaf(point, shape.between(point, following, 1.6), 0.1)
      .. shape.leaf(point, shape.polar(point[1], point[2], reach, heading - 0.16), 0.19)
      .. shape.leaf(point, shape.polar(point[1], point[2], reach, heading + 0.16), 0.19)
    point = following
  end
  return table.concat(leaves)
end

---A spike of blossom on a stalk.
---@param canvas Canvas
---@param roll Random
---@param foot Point
---@param height number
---@param stops string from its tip down
function flora.lupin(canvas, roll, foot, height, stops)
  local tip, petals = { foot[1] + roll(-0.15, 0.15) * height, foot[2] - height }, {}
  canvas:stroke(shape.line({ foot, tip }), "#1c5034", 3)
  for i = 0, 17 do
    local root = shape.between(tip, foot, i / 32)
    petals[i + 1] =
      shape.leaf(root, shape.polar(root[1], root[2], height * (0.04 + i * 0.004), i % 2 == 0 and 0.17 or -0.17), 0.7)
  end
  local ramp = color.ramp(stops)
  for third = 0, 2 do
    canvas:fill(table.concat(petals, "", third * 6 + 1, third * 6 + 6), ramp(0.2 + third * 0.35))
  end
end

return flora
