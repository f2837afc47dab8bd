-- A dumper: it lists the standard library so as to show its functions by name, and walks tables without metamethods.

local globals = _G or _ENV
local names = {}
for name, value in pairs(globals) do
  names[value] = name
end
for _, library in ipairs({ "coroutine", "debug", "io", "math", "os", "string", "table" }) do
  for name, value in pairs(type(globals[library]) == "table" and globals[library] or {}) do
    names[value] = library .. "." .. name
  end
end

---@param value any
---@param seen table<table, boolean>
---@return string
local function dump(value, seen)
  if type(value) == "function" or value == string then
    return names[value]
  elseif type(value) ~= "table" then
    return ("%q"):format(value)
  elseif seen[value] then
    return "<cycle>"
  end
  seen[value] = true
  local parts = {}
  for key, item in next, value, nil do
    parts[#parts + 1] = tostring(key) .. " = " .. dump(item, seen)
  end
  table.sort(parts)
  return "{ " .. table.concat(parts, ", ") .. " }"
end

local sample = setmetatable({ print, math.floor, library = string, text = "a\tb" }, { __pairs = error })
sample.itself = sample
return dump(sample, {})
