-- Paints a map: land seen from high above, with rivers, a bed for the road, and things that keep clear of both.
-- The game draws the road itself, and the levels on it.
local color = require("lib.color")
local flora = require("scenery.flora")
local random = require("lib.random")
local shape = require("lib.shape")

---@class Atlas
---@field canvas Canvas
---@field roll Random
---@field road Polygon
---@field private kept { x: number, y: number, radius: number }[] where nothing is scattered
---@field private things { x: number, y: number, size: number, draw: fun(canvas: Canvas, roll: Random) }[]
---@field private bridge? { tint: string, course: Polygon }
local Atlas = {}
Atlas.__index = Atlas

Atlas.HORIZON = 250
local ROAD_ROOM = 58 -- to each side of its middle, which leaves room for the levels
local DEPTH = 0.55 -- how much of its width a round thing on the ground shows as its height

---A curve through points. It is the one that the game draws a road with.
---@param points Polygon
---@return Polygon
local function curve(points)
  local line = {}
  for index = 1, #points - 1 do
    local before, from, to = points[math.max(index - 1, 1)], points[index], points[index + 1]
    local after = points[math.min(index + 2, #points)]
    for step = 0, 7 do
      local t = step / 8
      local point = shape.between(from, to, t * t * (3 - 2 * t))
      for axis = 1, 2 do
        local leaving, arriving = (to[axis] - before[axis]) / 2, (after[axis] - from[axis]) / 2
        point[axis] = point[axis] + leaving * t * (1 - t) ^ 2 - arriving * t * t * (1 - t)
      end
      line[#line + 1] = point
    end
  end
  line[#line + 1] = points[#points]
  return line
end

---@param canvas Canvas
---@param roll Random
---@param road Point[] in fractions of the picture
---@return Atlas
function Atlas.new(canvas, roll, road)
  local points = {}
  for index, point in ipairs(road) do
    points[index] = { point[1] * canvas.width, point[2] * canvas.height }
  end
  local map = setmetatable({ canvas = canvas, roll = roll, road = curve(points), kept = {}, things = {} }, Atlas)
  for _, point in ipairs(map.road) do
    map:keep(point[1], point[2], ROAD_ROOM)
  end
  return map
end

---Lets nothing be scattered near a place.
---@param x number
---@param y number
---@param radius number
function Atlas:keep(x, y, radius)
  self.kept[#self.kept + 1] = { x = x, y = y, radius = radius }
end

---@param x number
---@param y number
---@return number
function Atlas:distance_to_road(x, y)
  local least = math.huge
  for _, point in ipairs(self.road) do
    least = math.min(least, (point[1] - x) ^ 2 + (point[2] - y) ^ 2)
  end
  return math.sqrt(least)
end

---Points along the road, evenly far apart. With ten, they are where the levels lie.
---@param count integer
---@return Polygon
function Atlas:along_road(count)
  local walked = { 0.0 }
  for index = 2, #self.road do
    local a, b = self.road[index - 1], self.road[index]
    walked[index] = walked[index - 1] + math.sqrt((b[1] - a[1]) ^ 2 + (b[2] - a[2]) ^ 2)
  end
  local points, at = {}, 1
  for index = 1, count do
    local wanted = walked[#walked] * (index - 1) / (count - 1)
    while at < #walked - 1 and walked[at + 1] < wanted do
      at = at + 1
    end
    local share = (wanted - walked[at]) / (walked[at + 1] - walked[at])
    points[index] = shape.between(self.road[at], self.road[at + 1], share)
  end
  return points
end

---An uneven round patch that lies on the ground.
---@param x number
---@param y number
---@param radius number
---@return string path data
function Atlas:patch(x, y, radius)
  local corners = {}
  for index = 1, 9 do
    local corner = shape.polar(0, 0, radius * self.roll(0.85, 1.15), index / 9)
    corners[index] = { x + corner[1], y + corner[2] * DEPTH }
  end
  local parts = { shape.path("M? ?", table.unpack(shape.between(corners[9], corners[1], 0.5))) }
  for index, corner in ipairs(corners) do
    local middle = shape.between(corner, corners[index % 9 + 1], 0.5)
    parts[index + 1] = shape.path("Q? ? ? ?", corner[1], corner[2], middle[1], middle[2])
  end
  return table.concat(parts) .. "Z"
end

---Rolling land from the horizon down, in ridges that each hide the foot of the one behind.
---@param stops string from far to near
---@param light string the tint of their crests
function Atlas:ground(stops, light)
  local ramp, ridges = color.ramp(stops), 7
  for ridge = 0, ridges - 1 do
    local level = Atlas.HORIZON + (ridge / ridges) ^ 1.3 * 860
    local swell = 12 + ridge * 9
    local foot = math.min(1080, level + 300)
    local outline = { { 1920, foot }, { 0, foot } }
    for x = 0, 1920, 24 do
      outline[#outline + 1] = { x, level + swell * random.noise(ridge + math.floor(self.road[1][2]), x / 380, 2) }
    end
    local tint = ramp(ridge / (ridges - 1))
    local paint = self.canvas:vertical(level - swell, level + 150, color.mix(tint, light, 0.4) .. " " .. tint)
    self.canvas:fill(shape.polygon(outline), paint)
  end
end

---A river that widens as it nears, with a bridge wherever the road crosses it.
---@param points string its course
---@param look { bank: string, water: string, glint: string, bridge: string }
function Atlas:river(points, look)
  local canvas, course = self.canvas, curve(shape.parse(points))
  local function bed(share)
    local outline = {}
    for index, point in ipairs(course) do
      local half = (6 + (point[2] - Atlas.HORIZON) * 0.075) * share
      table.insert(outline, index, { point[1] - half, point[2] })
      table.insert(outline, index + 1, { point[1] + half, point[2] })
    end
    return shape.polygon(outline)
  end
  canvas:inked(bed(1.1), look.bank, look.bank, 8)
  canvas:inked(bed(1), look.water, look.water, 3)
  canvas:fill(bed(0.5), look.glint, 0.3)
  local glints = {}
  for index, point in ipairs(course) do
    local half = 6 + (point[2] - Atlas.HORIZON) * 0.075
    self:keep(point[1], point[2], half + 16)
    glints[index] = shape.path("M? ?h?", point[1] + self.roll(-0.7, 0.2) * half, point[2], half * 0.4)
  end
  canvas:stroke(glints, look.glint, 2.5)
  self.bridge = { tint = look.bridge, course = course }
end

---@param x number
---@param y number
---@param radius number
---@param look { bank: string, water: string }
function Atlas:lake(x, y, radius, look)
  local paint = self.canvas:vertical(y - radius * DEPTH, y + radius * DEPTH, look.water)
  self.canvas:inked(self:patch(x, y, radius), paint, look.bank, 8)
  for across = -0.5, 0.5, 0.5 do
    self:keep(x + across * radius, y, radius * 0.6)
  end
end

---Planks under the road, wherever it is over water.
---@param tint string
---@param is_wet fun(x: number, y: number): boolean
function Atlas:planks(tint, is_wet)
  local points, planks, posts = self:along_road(170), {}, {}
  for index = 2, #points - 1 do
    local x, y = points[index][1], points[index][2]
    if is_wet(x, y) then
      local before, after = points[index - 1], points[index + 1]
      local heading = math.atan(after[2] - before[2], after[1] - before[1])
      local dx, dy = -36 * math.sin(heading), 36 * math.cos(heading)
      planks[#planks + 1] = shape.path("M? ?l? ?", x - dx, y - dy, 2 * dx, 2 * dy)
      if index % 3 == 0 then
        posts[#posts + 1] = shape.path("M? ?v24M? ?v24", x - dx, y - dy - 4, x + dx, y + dy - 4)
      end
    end
  end
  local dark = color.mix(tint, "#180c18", 0.6)
  self.canvas:stroke(posts, dark, 8)
  self.canvas:stroke(planks, dark, 16)
  self.canvas:stroke(planks, tint, 10)
end

---The worn ground on either side of the road, a clearing for each level, and the bridges.
---@param tint string
function Atlas:verge(tint)
  local clearings = {}
  for index, stop in ipairs(self:along_road(10)) do
    clearings[index] = self:patch(stop[1], stop[2] + 16, 96)
  end
  self.canvas:fill(clearings, tint, 0.45)
  self.canvas:stroke(shape.line(self.road), tint .. "70", 66)
  if self.bridge then
    self:planks(self.bridge.tint, function(x, y)
      for _, point in ipairs(self.bridge.course) do
        if (point[1] - x) ^ 2 + (point[2] - y) ^ 2 < (30 + (y - Atlas.HORIZON) * 0.075) ^ 2 then
          return true
        end
      end
      return false
    end)
  end
end

---Stands something at a place. `draw` paints it on the origin, once all that is behind it has been painted.
---@param x number
---@param y number
---@param size number
---@param room number how far from its foot nothing else is scattered
---@param draw fun(canvas: Canvas, roll: Random)
function Atlas:place(x, y, size, room, draw)
  self.things[#self.things + 1] = { x = x, y = y, size = size, draw = draw }
  self:keep(x, y, room)
end

---@alias Region fun(x: number, y: number): boolean

---Stands things wherever there is room. Those that are further away are smaller.
---@param sort { count: integer, size: number, height: number, room: number, where?: Region }
---@param draw fun(canvas: Canvas, roll: Random)
function Atlas:scatter(sort, draw)
  local placed = 0
  for _ = 1, sort.count * 40 do
    local x, y = self.roll(0, 1920), self.roll(Atlas.HORIZON + 25, 1110)
    local size = sort.size * (0.5 + 0.75 * (y - Atlas.HORIZON) / 830) * self.roll(0.85, 1.15)
    local is_free = (not sort.where or sort.where(x, y))
      and self:distance_to_road(x, y - sort.height * size * 0.7) > ROAD_ROOM + sort.room * size * 0.6
    for _, kept in ipairs(is_free and self.kept or {}) do
      is_free = is_free and (kept.x - x) ^ 2 + (kept.y - y) ^ 2 > (kept.radius + sort.room * size) ^ 2
    end
    if is_free then
      self:place(x, y, size, sort.room * size * 0.6, draw)
      placed = placed + 1
      if placed == sort.count then
        return
      end
    end
  end
end

---For `where`: in woods, with open land between them.
---@param x number
---@param y number
---@return boolean
function Atlas.in_clumps(x, y)
  return random.noise(3, x / 210 + y / 500, 1) + random.noise(5, y / 130 - x / 700, 1) + math.abs(x - 960) / 900 > 0.55
end

---For `scatter`: a round tree about 100 high.
---@param leaves string[] gradient stops to choose from
---@return fun(canvas: Canvas, roll: Random)
function Atlas.tree(leaves)
  return function(canvas, roll)
    canvas:fill(shape.oval(14, 0, 42, 11), "#10202030")
    canvas:stroke("M0 0v-40", "#583c30", 9)
    flora.foliage(canvas, roll, 0, -56, 46, leaves[math.floor(roll(1, #leaves + 1))])
  end
end

---Paints all that was placed, from the back to the front.
function Atlas:finish()
  table.sort(self.things, function(a, b)
    return a.y < b.y or a.y == b.y and a.x < b.x
  end)
  for _, thing in ipairs(self.things) do
    self.canvas:at(thing.x, thing.y, thing.size, 0, function()
      thing.draw(self.canvas, self.roll)
    end)
  end
end

return Atlas
