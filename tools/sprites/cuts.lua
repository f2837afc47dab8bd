-- Ways to cut a clockwise outline into facets. A point's third number is its height above the outline.
local shape = require("lib.shape")

local cuts = {}

---@class Cut
---@field outline Polygon
---@field centre Point
---@field facets Polygon[]

---@param outline Polygon
---@param centre Point
---@param scale number
---@param height number
---@return Polygon
local function ring(outline, centre, scale, height)
  local points = {}
  for i, point in ipairs(outline) do
    points[i] = shape.between(centre, point, scale, height)
  end
  return points
end

---A flat table ringed by triangles and kites.
---@param outline Polygon an even number of corners; the table follows the odd ones
---@param centre Point
---@return Cut
function cuts.brilliant(outline, centre)
  local girdle, stars, top =
    ring(outline, centre, 1, 0), ring(outline, centre, 0.74, 14), ring(outline, centre, 0.56, 19)
  local facets, flat, count = {}, {}, #outline
  for i = 1, count, 2 do
    local before, after, following = (i - 2) % count + 1, i + 1, (i + 1) % count + 1
    flat[#flat + 1] = top[i]
    facets[#facets + 1] = { top[i], stars[after], top[following] }
    facets[#facets + 1] = { top[i], stars[before], girdle[i], stars[after] }
    facets[#facets + 1] = { stars[after], girdle[i], girdle[after] }
    facets[#facets + 1] = { stars[after], girdle[after], girdle[following] }
  end
  facets[#facets + 1] = flat
  return { outline = outline, centre = centre, facets = facets }
end

---Terraces that rise to a flat table.
---@param outline Polygon
---@param centre Point
---@return Cut
function cuts.step(outline, centre)
  local rings = { ring(outline, centre, 1, 0), ring(outline, centre, 0.8, 14), ring(outline, centre, 0.56, 22) }
  local facets = {}
  for level = 1, 2 do
    local low, high = rings[level], rings[level + 1]
    for i = 1, #outline do
      local j = i % #outline + 1
      facets[#facets + 1] = { low[i], low[j], high[j], high[i] }
    end
  end
  facets[#facets + 1] = rings[3]
  return { outline = outline, centre = centre, facets = facets }
end

---Every edge slopes up to one peak.
---@param outline Polygon
---@param centre Point
---@return Cut
function cuts.peak(outline, centre)
  local girdle, facets = ring(outline, centre, 1, 0), {}
  for i, point in ipairs(girdle) do
    facets[i] = { point, girdle[i % #girdle + 1], { centre[1], centre[2], 19 } }
  end
  return { outline = outline, centre = centre, facets = facets }
end

---A brilliant seen from the side.
---@return Cut
function cuts.profile()
  local top = { { 32, 17, 0 }, { 53, 17, 9 }, { 75, 17, 9 }, { 96, 17, 0 } }
  local belt = { { 7, 48, 0 }, { 36, 50, 25 }, { 64, 51, 32 }, { 92, 50, 25 }, { 121, 48, 0 } }
  local tip, facets = { 64, 117, 0 }, {}
  for i = 1, 4 do
    facets[#facets + 1] = { top[i], belt[i + 1], belt[i] }
    facets[#facets + 1] = { belt[i], belt[i + 1], tip }
    if i < 4 then
      facets[#facets + 1] = { top[i], top[i + 1], belt[i + 1] }
    end
  end
  return { outline = { top[1], top[4], belt[5], tip, belt[1] }, centre = { 64, 58 }, facets = facets }
end

return cuts
