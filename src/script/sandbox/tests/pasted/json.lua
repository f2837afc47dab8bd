-- JSON: an optional faster module, escapes by pattern, UTF-8, and errors from deep inside.

local has_lpeg = pcall(require, "no_such_lpeg")
local utf8, concat = require("utf8"), require("table").concat

---@param value any
---@return string
local function encode(value)
  if type(value) == "string" then
    return '"' .. value:gsub('[%c"\\]', function(letter)
      return ("\\u%04x"):format(letter:byte())
    end) .. '"'
  elseif type(value) == "number" then
    return value ~= value and error("not a number", 0) or ("%.14g"):format(value)
  elseif type(value) ~= "table" then
    return tostring(value)
  end
  local parts = {}
  local is_list = rawget(value, 1) ~= nil or next(value) == nil
  for key, item in pairs(value) do
    parts[#parts + 1] = (is_list and "" or encode(key) .. ":") .. encode(item)
  end
  if is_list then
    return "[" .. concat(parts, ",") .. "]"
  end
  table.sort(parts)
  return "{" .. concat(parts, ",") .. "}"
end

local decoded = ("caf\\u00e9"):gsub("\\u(%x%x%x%x)", function(digits)
  return utf8.char(tonumber(digits, 16))
end)
local _, problem = pcall(encode, { { 0 / 0 } })
return encode({ has_lpeg = has_lpeg, list = { 1, 2.5, {}, "a\n" }, text = decoded, problem = problem })
