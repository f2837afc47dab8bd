-- Lights a cut stone. Each facet is shaded by its slope, and shows the stone's underside shifted by refraction.
local color = require("lib.color")
local random = require("lib.random")
local shape = require("lib.shape")

local jewel = {}

local LIGHT = { -0.48, -0.68, 0.55 }
local REFRACTION = 26

---@param facet Polygon
---@return number[] # the unit normal, towards the viewer
local function normal_of(facet)
  local x, y, z = 0, 0, 0
  for i, p in ipairs(facet) do
    local q = facet[i % #facet + 1]
    x = x + (p[2] - q[2]) * (p[3] + q[3])
    y = y + (p[3] - q[3]) * (p[1] + q[1])
    z = z + (p[1] - q[1]) * (p[2] + q[2])
  end
  local length = math.sqrt(x * x + y * y + z * z) * (z < 0 and -1 or 1)
  return { x / length, y / length, z / length }
end

---The underside: wedges around the centre, each with how much light it throws back, from -1 to 1.
---@param cut Cut
---@return { points: Polygon, light: number }[]
local function pavilion(cut)
  local wedges, roll, centre = {}, random.stream(#cut.outline), cut.centre
  local splits = #cut.outline > 10 and 1 or 2
  for i, corner in ipairs(cut.outline) do
    local following = cut.outline[i % #cut.outline + 1]
    for split = 1, splits do
      local a, b =
        shape.between(corner, following, (split - 1) / splits), shape.between(corner, following, split / splits)
      local middle = shape.between(a, b, 0.5)
      local away = math.cos(math.atan(middle[2] - centre[2], middle[1] - centre[1]) - 1)
      wedges[#wedges + 1] = {
        points = { centre, shape.between(centre, a, 3), shape.between(centre, b, 3) },
        light = 0.4 * away + (#wedges % 2 - 0.5) * roll(0.5, 1.2),
      }
    end
  end
  return wedges
end

---@param canvas Canvas
---@param facet Polygon
---@param wedges { points: Polygon, light: number }[]
---@param ramp fun(level: number): string
local function draw_facet(canvas, facet, wedges, ramp)
  local normal, middle = normal_of(facet), shape.middle(facet)
  local facing = normal[1] * LIGHT[1] + normal[2] * LIGHT[2] + normal[3] * LIGHT[3]
  -- The last term is light that has crossed the stone, and leaves by the facets that face away.
  local level = 0.27 + 0.36 * facing + 0.26 * math.max(0, facing) ^ 4 + 0.75 * math.max(0, 0.03 - facing)
  local stops = ramp(level + 0.15) .. " " .. ramp(level - 0.17)
  local paint = canvas:linear(middle[1] - 9, middle[2] - 14, middle[1] + 9, middle[2] + 14, stops)
  canvas:fill(shape.polygon(facet), paint)
  for _, wedge in ipairs(wedges) do
    local seen = {}
    for i, point in ipairs(wedge.points) do
      seen[i] = { point[1] + normal[1] * REFRACTION, point[2] + normal[2] * REFRACTION }
    end
    local part = shape.intersect(facet, seen)
    if #part > 2 then
      canvas:fill(shape.polygon(part), ramp(level + 0.36 * wedge.light), normal[3] > 0.99 and 0.9 or 0.3)
    end
  end
  if facing > 0.93 then
    local sheen = canvas:linear(middle[1] - 8, middle[2] - 10, middle[1] + 9, middle[2] + 12, "#fffffff0 #ffffff10")
    canvas:fill(shape.polygon(facet), sheen)
  end
end

---A pane of reflected window across the table, if the cut has one.
---@param canvas Canvas
---@param cut Cut
---@param tint string plain white would turn the dark facets grey
local function draw_reflection(canvas, cut, tint)
  local flat, x, y = cut.facets[#cut.facets], cut.centre[1], cut.centre[2]
  if normal_of(flat)[3] > 0.99 then
    local pane = shape.intersect(flat, { { x - 90, y + 52 }, { x - 90, y - 90 }, { x + 120, y - 90 } })
    canvas:fill(
      shape.polygon(pane),
      canvas:linear(x - 20, y - 28, x, y, ("#ffffffe0 %s80@0.45 %s20"):format(tint, tint))
    )
    canvas:stroke(shape.polygon(flat), canvas:linear(x - 20, y - 28, x + 20, y + 28, "#ffffffe0 #ffffff40"), 1.1)
  end
end

---@param canvas Canvas
---@param cut Cut
---@param stops string|fun(middle: Point): string colours from deepest shadow to brightest light, or those of one facet
function jewel.draw(canvas, cut, stops)
  local function ramp_at(point)
    return color.ramp(type(stops) == "string" and stops or stops(point))
  end
  local ramp, outline, wedges, edges = ramp_at(cut.centre), shape.polygon(cut.outline), pavilion(cut), {}
  local x, y = cut.centre[1], cut.centre[2]
  canvas:inked(outline, ramp(0.4), color.mix(ramp(0), "#080414", 0.45), 2.4)
  for i, facet in ipairs(cut.facets) do
    draw_facet(canvas, facet, wedges, ramp_at(shape.middle(facet)))
    edges[i] = shape.polygon(facet)
  end
  -- Light that enters at the top left gathers at the bottom right.
  canvas:fill(outline, canvas:radial(x + 8, y + 15, 30, ("%sc0 %s58 %s00"):format(ramp(0.84), ramp(0.62), ramp(0.5))))
  draw_reflection(canvas, cut, ramp(0.68))
  canvas:stroke(
    edges,
    canvas:linear(x - 30, y - 45, x + 30, y + 45, ("#ffffffc0 %s30 %s68"):format(ramp(0.85), ramp(0.7))),
    0.7
  )
  canvas:stroke(
    outline,
    canvas:linear(x - 30, y - 45, x + 30, y + 45, ("%s %s %s"):format(ramp(0.95), ramp(0.4), ramp(0.58))),
    1.3
  )
end

---The shadow that seats a piece on its cell.
---@param canvas Canvas
---@param outline string path data
function jewel.shadow(canvas, outline)
  canvas:at(0.5, 3, 1, 0, function()
    for width = 4, 10, 2 do
      canvas:stroke(outline, "#0400101c", width)
    end
  end)
end

return jewel
