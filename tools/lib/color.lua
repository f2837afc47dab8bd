-- Colours as "#rrggbb" text.
local color = {}

---@param from string
---@param to string
---@param amount number 0 gives `from`, 1 gives `to`
---@return string
function color.mix(from, to, amount)
  local mixed = "#"
  amount = math.max(0, math.min(1, amount))
  for at = 2, 6, 2 do
    local a, b = tonumber(from:sub(at, at + 1), 16), tonumber(to:sub(at, at + 1), 16)
    mixed = mixed .. ("%02x"):format(math.floor(a + (b - a) * amount + 0.5))
  end
  return mixed
end

---A function from 0..1 to a colour, through evenly spaced stops.
---@param stops string colours separated by spaces
---@return fun(level: number): string
function color.ramp(stops)
  local list = {}
  for stop in stops:gmatch("%S+") do
    list[#list + 1] = stop
  end
  return function(level)
    local at = math.max(0, math.min(0.9999, level)) * (#list - 1)
    local index = math.floor(at)
    return color.mix(list[index + 1], list[index + 2], at - index)
  end
end

return color
