-- Mountains, hills, rocks and water for the backdrops. Light comes from the left unless a scene says otherwise.
local color = require("lib.color")
local random = require("lib.random")
local shape = require("lib.shape")

local land = {}

---A broken line, by displacing midpoints.
---@param roll Random
---@param from Point
---@param to Point
---@param roughness number
---@param points? Polygon to extend
---@return Polygon
function land.jagged(roll, from, to, roughness, points)
  points = points or { from }
  local dx, dy = to[1] - from[1], to[2] - from[2]
  if dx * dx + dy * dy < 26 ^ 2 then
    points[#points + 1] = to
    return points
  end
  local middle, push = shape.between(from, to, roll(0.4, 0.6)), roll(-roughness, roughness)
  middle = { middle[1] - dy * push, middle[2] + dx * push }
  land.jagged(roll, from, middle, roughness, points)
  return land.jagged(roll, middle, to, roughness, points)
end

---@class Rock
---@field light string the sunny side
---@field shade string
---@field haze? string the mist at the foot
---@field side? integer -1 if the sun is on the right

---A peak with a ridge between its sunny and shaded sides, and gullies on both.
---@param canvas Canvas
---@param roll Random
---@param peak Point
---@param half number half its width
---@param foot number
---@param rock Rock
local function mountain(canvas, roll, peak, half, foot, rock)
  half = half * (rock.side or 1)
  local x, height = peak[1], foot - peak[2]
  local function slope(reach, roughness)
    local shoulder = { x + reach * roll(0.3, 0.42), peak[2] + height * 0.5 }
    return land.jagged(roll, shoulder, { x + reach, foot }, roughness, land.jagged(roll, peak, shoulder, roughness))
  end
  local function face(a, b)
    local points = table.move(a, 1, #a, 1, {})
    for i = #b, 1, -1 do
      points[#points + 1] = b[i]
    end
    return shape.polygon(points)
  end
  local function gullies(edge, other, lean)
    local paths = {}
    for i = 3, #edge * 3 // 4, 3 do
      local top, facing = edge[i], other[math.min(#other, math.ceil(i / #edge * #other) + 2)]
      local drop = math.min(height * roll(0.16, 0.42), foot - top[2])
      local tip = { top[1] + (facing[1] - top[1]) * lean * roll(0.5, 1), top[2] + drop }
      paths[#paths + 1] = face(land.jagged(roll, top, tip, 0.2), land.jagged(roll, edge[i + 2] or top, tip, 0.16))
    end
    return paths
  end
  local sunny, ridge, far = slope(-half, 0.13), slope(half * roll(0.05, 0.3), 0.3), slope(half, 0.13)
  canvas:fill(face(sunny, far), rock.shade)
  canvas:fill(face(sunny, ridge), rock.light)
  canvas:fill(gullies(sunny, ridge, 0.3), color.mix(rock.light, rock.shade, 0.45))
  canvas:fill(gullies(ridge, sunny, 0.5), color.mix(rock.light, rock.shade, 0.75))
  canvas:fill(gullies(far, ridge, 0.35), color.mix(rock.light, rock.shade, 0.82))
end

---@param canvas Canvas
---@param roll Random
---@param peaks string such as "200,400 700,350"
---@param foot number
---@param rock Rock
function land.range(canvas, roll, peaks, foot, rock)
  for _, peak in ipairs(shape.parse(peaks)) do
    mountain(canvas, roll, peak, (foot - peak[2]) * roll(1.25, 1.6), foot, rock)
  end
  if rock.haze then
    canvas:fill(
      shape.box(0, foot - 270, 1920, 270),
      canvas:vertical(foot - 270, foot, rock.haze .. "00 " .. rock.haze .. "f0")
    )
  end
end

---@alias Skyline fun(x: number): number

---A smooth skyline through points, with some noise.
---@param points string from left to right
---@param roughness number
---@return Skyline
function land.skyline(points, roughness)
  local knots = shape.parse(points)
  return function(x)
    local i = 1
    while i < #knots - 1 and x > knots[i + 1][1] do
      i = i + 1
    end
    local a, b = knots[i], knots[i + 1]
    local t = math.max(0, math.min(1, (x - a[1]) / (b[1] - a[1])))
    return a[2] + (b[2] - a[2]) * t * t * (3 - 2 * t) + roughness * random.noise(knots[1][2], x / 130, 4)
  end
end

---Fills from a skyline down to `foot`, in flat bands that follow it and level out.
---@param canvas Canvas
---@param skyline Skyline
---@param foot number
---@param stops string evenly spaced colours
function land.hill(canvas, skyline, foot, stops)
  local ramp, bands = color.ramp(stops), 22
  local function contour(level, step)
    local points = { { 1920, foot }, { 0, foot } }
    for x = 0, 1920, step do
      local y = math.min(foot, skyline(x) + (level > 0 and 6 or 0))
      points[#points + 1] = { x, y + (foot - y) * level }
    end
    return shape.polygon(points)
  end
  canvas:fill(contour(0, 16), ramp(0))
  canvas:crisp(function()
    for band = 1, bands - 1 do
      canvas:fill(contour(band / bands, 96), ramp(band / bands))
    end
  end)
end

---Still water from `top` to the picture's foot, in flat bands like the sky's.
---@param canvas Canvas
---@param top number
---@param stops string evenly spaced colours
function land.water(canvas, top, stops)
  local ramp = color.ramp(stops)
  canvas:crisp(function()
    for y = top, 1080, 3 do
      canvas:fill(shape.box(0, y, 1920, 5), ramp(((y - top) / (1080 - top)) ^ 0.75))
    end
  end)
end

---The broken image of something that tapers, such as a peak, in the water below it.
---@param canvas Canvas
---@param roll Random
---@param image { x: number, y: number, half: number, depth: number }
---@param paint string
function land.reflection(canvas, roll, image, paint)
  local bars = {}
  for down = 0, image.depth, 7 do
    local left = 1 - down / image.depth
    local half, x, y = image.half * left ^ 1.2 + roll(20, 90), image.x + roll(-40, 40), image.y + down + 3
    local tip, thick = math.min(half, 110), 1.5 + left * roll(2, 4)
    local bar = shape.path("M? ?l? ?H?L? ?", x - half, y, tip, -thick, x + half - tip, x + half, y)
    bars[#bars + 1] = bar .. shape.path("l? ?H?Z", -tip, thick, x - half + tip)
  end
  canvas:crisp(function()
    canvas:fill(bars, paint)
  end)
end

---Ripples that grow towards the viewer.
---@param canvas Canvas
---@param roll Random
---@param area Area
---@param count integer
---@param paint string
function land.ripples(canvas, roll, area, count, paint)
  local lines = {}
  for i = 1, count do
    local near = roll() ^ 1.6
    local length, thick = roll(20, 70) * (0.5 + 2 * near), 1.2 + 4 * near
    local x = (area[1] + area[3]) / 2 + (roll() - roll()) * (area[3] - area[1]) / 2 * (0.6 + 0.6 * near)
    lines[i] = shape.path(
      "M? ?q? ? ? 0q? ? ? 0",
      x - length / 2,
      area[2] + near * (area[4] - area[2]),
      length / 2,
      -thick,
      length,
      -length / 2,
      thick,
      -length
    )
  end
  canvas:fill(lines, paint)
end

---A boulder or cliff in flat planes.
---@param canvas Canvas
---@param roll Random
---@param corners string its outline, clockwise
---@param stops string from shade to light
function land.crag(canvas, roll, corners, stops)
  local outline, ramp = shape.parse(corners), color.ramp(stops)
  local middle, inner = shape.middle(outline), {}
  for i, corner in ipairs(outline) do
    inner[i] = shape.between(middle, corner, roll(0.4, 0.75))
  end
  canvas:inked(shape.polygon(outline), ramp(0.3), ramp(0.3), 0.6)
  for i, a in ipairs(outline) do
    local j = i % #outline + 1
    local b = outline[j]
    local level = 0.4 + 0.4 * math.cos(math.atan(b[2] - a[2], b[1] - a[1]) + 0.7)
    canvas:fill(shape.polygon({ a, b, inner[j] }), ramp(level + roll(0, 0.2)))
    canvas:fill(shape.polygon({ a, inner[j], inner[i] }), ramp(level + roll(-0.2, 0)))
    canvas:fill(shape.polygon({ inner[i], inner[j], middle }), ramp(level * 0.5 + roll(0, 0.2)))
  end
end

---A glowing cluster of six-sided crystals.
---@param canvas Canvas
---@param roll Random
---@param foot Point
---@param size number the tallest one's height
---@param stops string from shade to light
function land.crystals(canvas, roll, foot, size, stops)
  local ramp = color.ramp(stops)
  canvas:glow(foot[1], foot[2] - size * 0.35, size * 0.62, size * 0.62, ramp(0.6), 0.55)
  for _, lean in ipairs({ -17, 20, 1, -38, 42, -62, 64, -12, 22 }) do
    local length = (lean == -12 or lean == 22) and roll(30, 42) or (100 - math.abs(lean)) * roll(0.85, 1)
    local w = 5 + length * 0.07
    canvas:at(foot[1] + lean * size / 330, foot[2], size / 100, lean + roll(-4, 4), function()
      local edges, neck = { -w, -w * 0.4, w * 0.5, w }, w * 1.7 - length
      for i, level in ipairs({ 0.74, 0.5, 0.24 }) do
        local a, b = { edges[i], neck + (i == 1 and 0 or 3) }, { edges[i + 1], neck + (i == 3 and 0 or 3) }
        local side = shape.polygon({ a, b, { b[1] * 0.7, 4 }, { a[1] * 0.7, 4 } })
        local paint = i == 2 and canvas:vertical(neck, 4, ramp(level + 0.08) .. " " .. ramp(0.1)) or ramp(level - 0.1)
        local tip = shape.polygon({ a, b, { 0, -length } })
        canvas:fill(side, paint)
        canvas:fill(tip, ramp(level + 0.2))
      end
      canvas:fill(
        shape.polygon({ { -w * 0.4, neck * 0.8 }, { w * 0.45, neck * 0.62 }, { -w * 0.33, neck * 0.3 } }),
        ramp(0.8) .. "40"
      )
      canvas:fill(shape.leaf({ -w * 0.4, neck + 3 }, { -w * 0.3, neck * 0.2 }, 0.018), ramp(0.95))
    end)
  end
  for _, across in ipairs(size > 300 and { -0.17, 0.17, 0 } or {}) do
    canvas:at(foot[1] + across * size, foot[2] + size * 0.05, size / 100, 0, function()
      land.crag(
        canvas,
        roll,
        "-16,4 -12,-6 -2,-11 10,-7 16,4 0,7",
        color.mix(ramp(0), "#000000", 0.5) .. " " .. ramp(0.1)
      )
    end)
  end
  canvas:sparkle(foot[1] - size * 0.04, foot[2] - size * 0.78, size * 0.07)
end

return land
