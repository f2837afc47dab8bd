-- Classes: metamethods copied to each subclass, a weak list of subclasses, and errors that blame the caller.

local Object = { name = "Object", subclasses = setmetatable({}, { __mode = "k" }) }
Object.__index = Object

---@param name string
---@return table
function Object:extend(name)
  if type(name) ~= "string" then
    error("a class needs a name", 2)
  end
  local class = { name = name, super = self, subclasses = setmetatable({}, { __mode = "k" }) }
  for key, value in pairs(self) do
    if key:find("^__") then
      class[key] = value
    end
  end
  class.__index = class
  self.subclasses[class] = true
  return setmetatable(class, self)
end

function Object:__call(...)
  local instance = setmetatable({}, self)
  instance:init(...)
  return instance
end

function Object:__tostring()
  return (rawget(self, "name") and "class " or "instance of ") .. self.name
end

local Gem = Object:extend("Gem")
local Bomb = Gem:extend("Bomb")

---@param color string
function Gem:init(color)
  self.color = color
end

local _, problem = pcall(function()
  Gem:extend()
end)
return ("%s, %s, %s, %s, %s"):format(Bomb, Bomb("red"), Bomb("red").color, next(Gem.subclasses), problem)
