-- Seeded randomness and noise, the same on every machine.
local random = {}

---@param n integer
---@return number # in 0..1
local function hash(n)
  n = (n + 1) * 0x9e3779b97f4a7c15
  n = (n ~ (n >> 30)) * 0xbf58476d1ce4e5b9
  n = (n ~ (n >> 27)) * 0x94d049bb133111eb
  return (n >> 11) / 2 ^ 53
end

---@alias Random fun(low?: number, high?: number): number

---A stream of numbers between `low` and `high`, by default 0 and 1.
---@param seed integer
---@return Random
function random.stream(seed)
  local count = seed << 32
  return function(low, high)
    count = count + 1
    low, high = low or 0, high or 1
    return low + (high - low) * hash(count)
  end
end

---Smooth fractal noise, roughly in -1..1, with features about 1 apart.
---@param seed integer
---@param x number
---@param octaves integer
---@return number
function random.noise(seed, x, octaves)
  local sum, weight = 0, 1
  for octave = 1, octaves do
    local cell = math.floor(x)
    local t, key = x - cell, (seed << 32) + (octave << 24) + cell
    local a, b = hash(key), hash(key + 1)
    sum = sum + weight * (2 * (a + (b - a) * t * t * (3 - 2 * t)) - 1)
    x, weight = x * 2.1, weight * 0.48
  end
  return sum
end

return random
