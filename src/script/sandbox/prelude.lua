-- The parts of the standard library that are replaced in Lua, where the instruction hook counts their work.

---@type table<string, function>
local host = ...
local pay, round, keys_after, first_key = host.pay, host.round, host.keys_after, host.first_key

-- Scripts may change the library tables, so all that is needed from them is taken now.
local error, next, rawget, rawequal, select, type = error, next, rawget, rawequal, select, type
local getmetatable, setmetatable, pcall = getmetatable, setmetatable, pcall
local create, resume, close, wrap = coroutine.create, coroutine.resume, coroutine.close, coroutine.wrap
local concat, math_type = table.concat, math.type

-- The library as scripts see it.
local lib = _G

-- In Lua instructions. Each coroutine counts its own, and may end before it has reported any.
local CATCH_COST = 200
local COROUTINE_COST = 250

---@param value any
---@param wanted type
---@param position integer
---@param name string
local function expect(value, wanted, position, name)
  if type(value) ~= wanted then
    local mismatch = wanted .. " expected, got " .. type(value)
    error("bad argument #" .. position .. " to '" .. name .. "' (" .. mismatch .. ")", 3)
  end
end

-- Errors: a spent budget cannot be caught, and an error of the host's is caught as a string.

---@param problem any
---@return any
local function caught(problem)
  pay(CATCH_COST)
  if type(problem) == "userdata" or type(problem) == "string" then
    return host.describe(problem)
  end
  return problem
end

---@param ok boolean
---@param ... any
---@return boolean, ...
local function settle(ok, ...)
  if ok then
    return true, ...
  end
  return false, caught((...))
end

-- What `xpcall` gives Lua in place of a script's handler.
---@param handler function
---@return function
local function guard_handler(handler)
  -- After an error in the hook, Lua calls the handler with the hook off. `caught` then fails first.
  return function(problem)
    return handler(caught(problem))
  end
end

-- Coroutines.

---@param ok boolean
---@param ... any
---@return ...
local function rethrow(ok, ...)
  if ok then
    return ...
  end
  error((...), 0)
end

-- A coroutine that died in the hook would run its `__close` methods with the hook off. `pcall` turns it on again.
---@param body function
---@return function
local function protected(body)
  pay(COROUTINE_COST)
  return function(...)
    return rethrow(pcall(body, ...))
  end
end

function lib.coroutine.create(body)
  expect(body, "function", 1, "create")
  return create(protected(body))
end

function lib.coroutine.wrap(body)
  expect(body, "function", 1, "wrap")
  return wrap(protected(body))
end

function lib.coroutine.resume(...)
  return settle(resume(...))
end

function lib.coroutine.close(...)
  return settle(close(...))
end

-- The garbage collector runs at times that differ from run to run, so nothing may depend on it.
function lib.collectgarbage()
  return 0
end

-- Fronts: scripts get an empty table in place of the globals and of the strings' metatable, so that each write to it
-- can be checked. `pairs`, `next` and `rawget` see what is behind it.

---@type table<table, table>
local behind = { [host.environment] = lib }

-- A copy of all that a front shows.
---@param front table
---@return table
local function contents_of(front)
  local contents = {}
  for key, value in next, behind[front] do
    contents[key] = value
  end
  for key, value in next, front do
    contents[key] = value
  end
  return contents
end

---@param front table
---@return function, table, nil
local function pairs_of_front(front)
  return lib.pairs(contents_of(front))
end

-- Order.

-- The keys still to come in each table that `next` is going through, so that it sorts them only once.
local walks = setmetatable({}, { __mode = "k" })

function lib.next(object, key)
  expect(object, "table", 1, "next")
  if behind[object] then
    object = contents_of(object)
  end
  if key == nil then
    walks[object] = nil
    key = rawget(object, 1) ~= nil and 1 or first_key(object)
    if key == nil then
      return nil
    end
    return key, rawget(object, key)
  elseif math_type(key) == "integer" and key > 0 and key + 1 > 0 and rawget(object, key + 1) ~= nil then
    return key + 1, rawget(object, key + 1)
  end
  local walk = walks[object]
  if not (walk and walk.round == round() and rawequal(walk.keys[walk.place], key)) then
    walk = { round = round(), keys = keys_after(object, key), place = 0 }
    walks[object] = walk
  end
  for place = walk.place + 1, #walk.keys do
    key = walk.keys[place]
    local value = rawget(object, key)
    if value ~= nil then
      walk.place = place
      return key, value
    end
  end
  return nil
end

---@param a any
---@param b any
---@return boolean
local function ascending(a, b)
  return a < b
end

-- A merge sort, because it keeps equal elements in their order.
function lib.table.sort(list, before)
  expect(list, "table", 1, "sort")
  if before ~= nil then
    expect(before, "function", 2, "sort")
  end
  before = before or ascending
  local count = #list
  local from, to = {}, {}
  for place = 1, count do
    from[place] = list[place]
  end
  local width = 1
  while width < count do
    for start = 1, count, 2 * width do
      local middle = start + width
      local left, right = start, middle
      local last = middle + width - 1
      if last > count then
        last = count
      end
      for place = start, last do
        if right <= last and (left >= middle or before(from[right], from[left])) then
          to[place] = from[right]
          right = right + 1
        else
          to[place] = from[left]
          left = left + 1
        end
      end
    end
    from, to = to, from
    width = 2 * width
  end
  for place = 1, count do
    list[place] = from[place]
  end
end

-- The game's seed decides every draw.
function lib.math.randomseed() end

-- Text in and out.

function lib.print(...)
  local parts = { ... }
  for place = 1, select("#", ...) do
    parts[place] = lib.tostring(parts[place])
  end
  host.print(concat(parts, "\t"))
end

function lib.load(text, _, _, environment)
  if type(text) == "function" then
    local pieces = {}
    for piece in text do
      if piece == "" then
        break
      end
      pieces[#pieces + 1] = piece
    end
    text = concat(pieces)
  end
  expect(text, "string", 1, "load")
  return host.compile(text, environment)
end

lib.dofile, lib.loadfile, lib.warn, lib.string.dump = nil, nil, nil, nil

-- The metatable of strings.

local string_meta = getmetatable("")

-- What scripts have put there.
local shown_meta = {}
for name, method in next, string_meta do
  shown_meta[name] = method
end

-- The host turns errors into text with the hook off, which `__tostring` would escape by. With `__len`, a string would
-- pass for a list in the table library, whose guards measure only tables.
local NO_EFFECT = { __tostring = true, __len = true, __metatable = true }

---@param _ table
---@param name any
---@param method any
local function set_string_method(_, name, method)
  shown_meta[name] = method
  if NO_EFFECT[name] then
    return
  end
  local is_lookup = (name == "__index" or name == "__newindex") and type(method) ~= "function"
  if method == nil or is_lookup then
    string_meta[name] = method
  else
    -- A native function would do its work where the hook cannot count it.
    string_meta[name] = function(...)
      return method(...)
    end
  end
end

string_meta.__metatable = setmetatable({}, {
  __index = shown_meta,
  __newindex = set_string_method,
  __pairs = pairs_of_front,
  __metatable = false,
})
behind[string_meta.__metatable] = shown_meta

-- Views.

local TARGET = {}
local View = {
  __index = function(view, key)
    return view[TARGET][key]
  end,
  __newindex = function(view, key, value)
    view[TARGET][key] = value
  end,
  __len = function(view)
    return #view[TARGET]
  end,
}

-- A stand-in for a table, whose every access the hook counts.
---@param target table
---@return table
local function view(target)
  return setmetatable({ [TARGET] = target }, View)
end

-- What the host's own parts of the library need.
return {
  behind = behind,
  caught = caught,
  guard_handler = guard_handler,
  pairs_of_front = pairs_of_front,
  view = view,
}
