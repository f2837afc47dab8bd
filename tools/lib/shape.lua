-- Polygons, and SVG path data made from them.
local shape = {}

---@alias Point number[] x, y and perhaps a height
---@alias Polygon Point[]

---@param text string pairs such as "0,0 10,0 5,8"
---@return Polygon
function shape.parse(text)
  local points = {}
  for x, y in text:gmatch("([-%d.]+),([-%d.]+)") do
    points[#points + 1] = { tonumber(x), tonumber(y) }
  end
  return points
end

---@param x number
---@param y number
---@param radius number
---@param turn number clockwise from the top; 1 is a full turn
---@return Point
function shape.polar(x, y, radius, turn)
  return { x + radius * math.sin(turn * 2 * math.pi), y - radius * math.cos(turn * 2 * math.pi) }
end

---A star, or with equal radii a regular polygon of twice as many corners.
---@param x number
---@param y number
---@param tips integer
---@param outer number
---@param inner number
---@return Polygon
function shape.star(x, y, tips, outer, inner)
  local points = {}
  for i = 0, 2 * tips - 1 do
    points[i + 1] = shape.polar(x, y, i % 2 == 0 and outer or inner, i / (2 * tips))
  end
  return points
end

---@param from Point
---@param to Point
---@param amount number
---@param height? number
---@return Point
function shape.between(from, to, amount, height)
  return { from[1] + (to[1] - from[1]) * amount, from[2] + (to[2] - from[2]) * amount, height }
end

---The mean of the corners.
---@param points Polygon
---@return Point
function shape.middle(points)
  local x, y = 0, 0
  for _, point in ipairs(points) do
    x, y = x + point[1], y + point[2]
  end
  return { x / #points, y / #points }
end

---The part of `subject` inside the convex, clockwise `window`.
---@param subject Polygon
---@param window Polygon
---@return Polygon
function shape.intersect(subject, window)
  for i, a in ipairs(window) do
    local b, kept = window[i % #window + 1], {}
    local function side(p)
      return (b[1] - a[1]) * (p[2] - a[2]) - (b[2] - a[2]) * (p[1] - a[1])
    end
    for j, p in ipairs(subject) do
      local q = subject[j % #subject + 1]
      if side(p) >= 0 then
        kept[#kept + 1] = p
      end
      if side(p) * side(q) < 0 then
        kept[#kept + 1] = shape.between(p, q, side(p) / (side(p) - side(q)))
      end
    end
    subject = kept
  end
  return subject
end

---Path data from a pattern in which each `?` stands for the next number.
---@param pattern string
---@param ... number
---@return string
function shape.path(pattern, ...)
  local numbers, index = { ... }, 0
  return (pattern:gsub("%?", function()
    index = index + 1
    return ("%.3f"):format(numbers[index])
  end))
end

---@param points Polygon
---@return string
function shape.line(points)
  local parts = {}
  for i, point in ipairs(points) do
    parts[i] = shape.path("? ?", point[1], point[2])
  end
  return "M" .. table.concat(parts, " ")
end

---@param points Polygon
---@return string
function shape.polygon(points)
  return shape.line(points) .. "Z"
end

---@param x number
---@param y number
---@param rx number
---@param ry? number
---@return string
function shape.oval(x, y, rx, ry)
  ry = ry or rx
  -- SVG grows radii that are too small until the arc fits, so rounding cannot flatten these halves.
  local radii = rx == ry and ".1 .1" or shape.path("? ?", rx * 0.9, ry * 0.9)
  return shape.path("M? ?a" .. radii .. " 0 0 1 0 ? " .. radii .. " 0 0 1 0 ?Z", x, y - ry, 2 * ry, -2 * ry)
end

---@param x number
---@param y number
---@param width number
---@param height number
---@param radius? number of the corners
---@return string
function shape.box(x, y, width, height, radius)
  if not radius then
    return shape.path("M? ?h?v?h?Z", x, y, width, height, -width)
  end
  local r, w, h = radius, width - 2 * radius, height - 2 * radius
  return shape.path("M? ?h?q? 0 ? ?v?q0 ? ? ?", x + r, y, w, r, r, r, h, r, -r, r)
    .. shape.path("h?q? 0 ? ?v?q0 ? ? ?Z", -w, -r, -r, -r, -h, -r, r, -r)
end

---A pointed leaf from its stalk to its tip.
---@param from Point
---@param to Point
---@param width number as a share of the length
---@return string
function shape.leaf(from, to, width)
  local dx, dy = to[1] - from[1], to[2] - from[2]
  local sx, sy = dy * width, -dx * width
  return shape.path("M? ?q? ? ? ?", from[1], from[2], dx * 0.4 + sx, dy * 0.4 + sy, dx, dy)
    .. shape.path("q? ? ? ?Z", -dx * 0.6 - sx, -dy * 0.6 - sy, -dx, -dy)
end

return shape
