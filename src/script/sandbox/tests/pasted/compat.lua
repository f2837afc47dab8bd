-- A layer for every version of Lua: it probes for each, and fills in what is missing.
-- luacheck: globals unpack loadstring
-- luacheck: read globals setfenv jit bit bit32 arg

unpack = unpack or table.unpack
if not loadstring then
  loadstring = load
end

local version = type(jit) == "table" and jit.version or _VERSION:match("[%d.]+$")
local bits = bit or bit32 or rawget(_G, "bit64") or loadstring("return { band = function(a, b) return a & b end }")()
local traceback = debug and debug.traceback or tostring
local is_main = not ... and not (arg and arg[0])

---@param code string
---@param environment table
---@return function
local function load_in(code, environment)
  if setfenv then
    return setfenv(loadstring(code), environment)
  end
  return assert(load(code, "=code", "t", environment))
end

local environment = setmetatable({}, { __index = _ENV or _G })
local ok = xpcall(load_in("largest = math.max(unpack { 1, 3, 2 })", environment), traceback)
return ("%s %d %s %s %d"):format(version, bits.band(6, 3), is_main, ok, environment.largest)
