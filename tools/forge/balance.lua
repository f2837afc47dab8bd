-- Measures the forge with `gemwright sim`, against the aims of docs/forge.md#balance. Run from the project's root:
--
--   lua5.4 tools/forge/balance.lua BOT GAMES SEED [TABLE...]
--
-- A table is `buyers`, `builds`, `stakes` or `charms`, and the default is the first three. The variable GEMWRIGHT names
-- the program, if it is not on the PATH.

local FAMILIES = { "hue", "flow", "blast", "shape", "coin", "craft" }
local STAKES = { "Copper", "Iron", "Silver", "Gold", "Starmetal" }
local ROUNDS, BOSS_EVERY = 15, 3
local ALL_UNLOCKED = 1000 -- renown

local bot, games, seed = arg[1], math.tointeger(arg[2]), math.tointeger(arg[3])
local TABLES = {}

local function fail(message)
  io.stderr:write(message, "\n")
  os.exit(1)
end

local measured = {}

---Plays the games, and returns the tallies of tally.lua by name, as means for one game, with `rate`, `low` and `high`.
---@param buyer "planner"|"random"
---@param options { family: string?, stake: integer?, renown: integer? }
---@return table<string, number>
local function measure(buyer, options)
  local profile = ('{"forge_smith":{"renown":%d,"stakes":%d,"stake":%d}%s}'):format(
    options.renown or ALL_UNLOCKED,
    #STAKES,
    options.stake or 1,
    options.family and (',"planner":{"family":"%s"}'):format(options.family) or ""
  )
  local command = table.concat({
    os.getenv("GEMWRIGHT") or "gemwright",
    ("sim forge --mod tools/forge/%s.lua --mod tools/forge/tally.lua"):format(buyer),
    ("--bot %s --games %d --seed %d --profile '%s' --json"):format(bot, games, seed, profile),
  }, " ")
  if not measured[command] then
    local pipe = assert(io.popen(command))
    local json = pipe:read("a"):gsub("%s", "")
    if not pipe:close() then
      fail("this failed: " .. command)
    end
    local result = setmetatable({}, {
      __index = function()
        return 0
      end,
    })
    for name, mean in json:gmatch('"handler":"([^"(]+)%(finish%)","per_game":([^,}]+)') do
      result[name] = tonumber(mean)
    end
    local low, high = json:match('"win_rate_interval":%[([^,]+),([^%]]+)')
    result.rate, result.low, result.high = tonumber(json:match('"win_rate":([^,]+)')), tonumber(low), tonumber(high)
    measured[command] = result
  end
  return measured[command]
end

local function row(...)
  print("| " .. table.concat({ ... }, " | ") .. " |")
end

local function heading(...)
  print()
  row(...)
  print(("|---"):rep(select("#", ...)) .. "|")
end

local function percent(share)
  return ("%.0f%%"):format(share * 100)
end

local function wins(result)
  return ("%s (%.0f to %.0f)"):format(percent(result.rate), result.low * 100, result.high * 100)
end

---The names that follow a prefix among the tallies, the greatest tally first.
local function ranked(result, prefix)
  local names = {}
  for key in pairs(result) do
    names[#names + 1] = key:match("^" .. prefix .. "(.+)")
  end
  table.sort(names, function(a, b)
    local first, second = result[prefix .. a], result[prefix .. b]
    return first > second or (first == second and a < b)
  end)
  return names
end

---The three charms that most wins ended with, and in what share of the wins.
local function commonest(result)
  local parts = {}
  for index, name in ipairs(ranked(result, "won_with:")) do
    parts[index] = index <= 3 and ("`%s` %s"):format(name, percent(result["won_with:" .. name] / result.rate)) or nil
  end
  return table.concat(parts, ", ")
end

---The share of runs that were lost in each stretch of rounds up to a boss.
local function losses(result)
  local parts = {}
  for last = BOSS_EVERY, ROUNDS, BOSS_EVERY do
    local share = 0
    for round = last - BOSS_EVERY + 1, last do
      share = share + result["lost_in:" .. round]
    end
    parts[#parts + 1] = ("%.0f"):format(share * 100)
  end
  return table.concat(parts, " / ")
end

local COLUMNS = { "wins", "% lost by each boss", "moves in a win", "commonest in wins" }

local function describe(name, result)
  local moves = result.rate > 0 and ("%.0f"):format(result.moves_to_win / result.rate) or ""
  row(name, wins(result), losses(result), moves, commonest(result))
end

function TABLES.buyers()
  heading("buyer", table.unpack(COLUMNS))
  describe("planner", measure("planner", {}))
  describe("random", measure("random", {}))
  describe("planner, nothing unlocked", measure("planner", { renown = 0 }))
end

function TABLES.builds()
  heading("family", table.unpack(COLUMNS))
  for _, family in ipairs(FAMILIES) do
    describe(family, measure("planner", { family = family }))
  end
end

function TABLES.stakes()
  heading("stake", "wins")
  for stake, title in ipairs(STAKES) do
    row(title, wins(measure("planner", { stake = stake })))
  end
end

function TABLES.charms()
  local random, planner = measure("random", {}), measure("planner", {})
  heading("charm", "random's runs with it", "their rounds won", "their wins", "in the planner's wins")
  for _, name in ipairs(ranked(random, "rounds_with:")) do
    local share = random["ended_with:" .. name]
    local rounds = ("%.1f"):format(random["rounds_with:" .. name] / share)
    local planned = percent(planner["won_with:" .. name] / planner.rate)
    row(name, percent(share), rounds, percent(random["won_with:" .. name] / share), planned)
  end
end

local wanted = #arg > 3 and table.move(arg, 4, #arg, 1, {}) or { "buyers", "builds", "stakes" }
if not (games and seed and bot:match("^%a+$")) then
  fail("usage: lua5.4 tools/forge/balance.lua BOT GAMES SEED [buyers] [builds] [stakes] [charms]")
end
for _, name in ipairs(wanted) do
  if not TABLES[name] then
    fail(("there is no table called %q: choose from buyers, builds, stakes and charms"):format(name))
  end
end
for _, name in ipairs(wanted) do
  TABLES[name]()
end
