-- Writes an SVG of paths and gradients. A colour may carry an opacity: "#rrggbbaa".
local shape = require("lib.shape")

---@class Canvas
---@field width integer
---@field height integer
---@field private body string[]
---@field private defs string[]
local Canvas = {}
Canvas.__index = Canvas

---@param width integer
---@param height integer
---@return Canvas
function Canvas.new(width, height)
  return setmetatable({ width = width, height = height, body = {}, defs = {} }, Canvas)
end

---@param attribute string
---@param opacity string the name of the matching opacity attribute
---@param paint string
---@return string
local function painted(attribute, opacity, paint)
  local solid, alpha = paint:match("^(#%x%x%x%x%x%x)(%x%x)$")
  if solid then
    return ('%s="%s" %s="%.2f"'):format(attribute, solid, opacity, tonumber(alpha, 16) / 255)
  end
  return ('%s="%s"'):format(attribute, paint)
end

---Drops digits that nobody can see, which halves a backdrop's size.
---@private
---@param data string
---@return string
function Canvas:rounded(data)
  return (
    data:gsub("%-?%d+%.%d%d%d", function(number)
      local value = assert(tonumber(number))
      local whole = self.width > 128 and math.abs(value) > 12
      return ((whole and "%.0f" or "%.1f"):format(value):gsub("%.0$", ""))
    end)
  )
end

---@param tag string
---@param geometry string its attributes; without any, it spans each shape that it fills
---@param stops string
---@return string
function Canvas:gradient(tag, geometry, stops)
  local count, parts = select(2, stops:gsub("%S+", "")), {}
  for paint, at in stops:gmatch("(#%x+)@?([%d.]*)") do
    local offset = tonumber(at) or #parts / (count - 1)
    parts[#parts + 1] = ('<stop offset="%.3g" %s/>'):format(offset, painted("stop-color", "stop-opacity", paint))
  end
  local id = #self.defs + 1
  self.defs[id] = ('<%s id="d%d" %s>%s</%s>'):format(tag, id, self:rounded(geometry), table.concat(parts), tag)
  return ("url(#d%d)"):format(id)
end

---@param x1 number
---@param y1 number
---@param x2 number
---@param y2 number
---@param stops string colours, evenly spaced unless placed: "#ffffff #ff0000@0.2 #00000000"
---@return string paint
function Canvas:linear(x1, y1, x2, y2, stops)
  local geometry = shape.path('gradientUnits="userSpaceOnUse" x1="?" y1="?" x2="?" y2="?"', x1, y1, x2, y2)
  return self:gradient("linearGradient", geometry, stops)
end

---@param top number
---@param bottom number
---@param stops string
---@return string paint
function Canvas:vertical(top, bottom, stops)
  return self:linear(0, top, 0, bottom, stops)
end

---@param x number
---@param y number
---@param radius number
---@param stops string
---@return string paint
function Canvas:radial(x, y, radius, stops)
  local geometry = shape.path('gradientUnits="userSpaceOnUse" cx="?" cy="?" r="?"', x, y, radius)
  return self:gradient("radialGradient", geometry, stops)
end

---@param path string|string[] path data
---@return string
local function joined(path)
  return type(path) == "table" and table.concat(path) or path --[[@as string]]
end

---@param path string|string[]
---@param paint string
---@param opacity? number
function Canvas:fill(path, paint, opacity)
  if #path > 0 then
    local attributes = painted("fill", "fill-opacity", paint)
      .. (opacity and (' fill-opacity="%.2f"'):format(opacity) or "")
    self.body[#self.body + 1] = ('<path d="%s" %s/>'):format(self:rounded(joined(path)), attributes)
  end
end

---@param path string|string[]
---@param paint string
---@param width number
function Canvas:stroke(path, paint, width)
  if #path > 0 then
    local attributes = ('%s stroke-width="%.3g"'):format(painted("stroke", "stroke-opacity", paint), width)
    self.body[#self.body + 1] = ('<path d="%s" %s/>'):format(self:rounded(joined(path)), attributes)
  end
end

---A fill with an outline that lies wholly outside it.
---@param path string|string[]
---@param paint string
---@param outline string
---@param width? number
function Canvas:inked(path, paint, outline, width)
  self:stroke(path, outline, 2 * (width or 2.5))
  self:fill(path, paint)
end

---A soft oval of light or shadow: the stand-in for a blur, which is too slow to draw.
---@param x number
---@param y number
---@param rx number
---@param ry number
---@param tint string
---@param strength number opacity at the centre
function Canvas:glow(x, y, rx, ry, tint, strength)
  local stops = {}
  for i, share in ipairs({ 1, 0.66, 0.22, 0 }) do
    stops[i] = ("%s%02x"):format(tint, math.floor(255 * strength * share))
  end
  self:fill(shape.oval(x, y, rx * 0.85, ry * 0.85), self:gradient("radialGradient", "", table.concat(stops, " ")))
end

---A four-pointed glint.
---@param x number
---@param y number
---@param size number
function Canvas:sparkle(x, y, size)
  self:glow(x, y, size * 0.8, size * 0.8, "#ffffff", 0.7)
  self:fill(shape.polygon(shape.star(x, y, 4, size, size * 0.17)), "#ffffff")
end

---@param attributes string
---@param draw fun()
function Canvas:group(attributes, draw)
  self.body[#self.body + 1] = ("<g %s>"):format(attributes)
  draw()
  self.body[#self.body + 1] = "</g>"
end

---Draws with the origin moved to `x`, `y`.
---@param x number
---@param y number
---@param scale number
---@param degrees number clockwise
---@param draw fun()
function Canvas:at(x, y, scale, degrees, draw)
  self:group(('transform="translate(%.1f %.1f) scale(%.3g) rotate(%.1f)"'):format(x, y, scale, degrees), draw)
end

---Draws without anti-aliasing, which is faster, and leaves no seam between shapes that touch.
---@param draw fun()
function Canvas:crisp(draw)
  self:group('shape-rendering="crispEdges"', draw)
end

---@param path string
function Canvas:save(path)
  local file <close> = assert(io.open(path, "wb"))
  file:write(('<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 %d %d"'):format(self.width, self.height))
  file:write(' fill="none" stroke-linecap="round" stroke-linejoin="round">\n')
  file:write("<defs>\n", table.concat(self.defs, "\n"), "\n</defs>\n", table.concat(self.body, "\n"), "\n</svg>\n")
end

return Canvas
