-- A bag of helpers: it picks whichever functions this Lua has, compiles small functions, and extends strings.
-- luacheck: read globals unpack loadstring love

local unpack = unpack or table.unpack
local compile = loadstring or load
local random = love and love.math.random or math.random
local clock = os and os.clock or function()
  return 0
end

---@param text string Such as `"x -> x + 1"`.
---@return function
local function lambda(text)
  local arguments, body = text:match("^([%w, ]-)%->(.*)$")
  return assert(compile("return function(" .. arguments .. ") return " .. body .. " end"))()
end

getmetatable("").__mod = function(format, values)
  return format:format(unpack(values))
end

local squares = coroutine.wrap(function()
  for number = 1, 2 do
    pcall(coroutine.yield, lambda("x -> x * x")(number + 1))
  end
end)
return "%d %d %s %s" % { squares(), squares(), type(random), type(clock()) }
