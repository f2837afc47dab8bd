-- What outlives a run. Each round that a finished run won is a point of renown, which unlocks charms and starting sets.
-- A win unlocks the next stake.

local run = require "forge.run"
local state = run.state

local unlocks = {}

---@alias StartingSet { name: string, title: string, coins: integer, charm?: string }

---@type StartingSet[]
unlocks.SETS = {
  { name = "apprentice", title = "Apprentice", coins = 6 },
  { name = "dyer", title = "Dyer", coins = 2, charm = "garnet" },
  { name = "sapper", title = "Sapper", coins = 2, charm = "keg" },
  { name = "diver", title = "Diver", coins = 2, charm = "bell" },
  { name = "joiner", title = "Joiner", coins = 0, charm = "kite" },
  { name = "banker", title = "Banker", coins = 3, charm = "ledger" },
}

---What each amount of renown unlocks.
unlocks.TRACK = {
  { renown = 1, set = "dyer", charms = { "wildflower", "flint" } },
  { renown = 12, set = "sapper", charms = { "storm", "gilder" } },
  { renown = 25, set = "diver", charms = { "mold", "trophy" } },
  { renown = 45, set = "joiner", charms = { "fever", "hearth" } },
  { renown = 70, set = "banker", charms = { "phoenix", "scepter" } },
  { renown = 100, charms = { "square", "mirror" } },
}

-- `stakes` is how many are open, and `stake` the one last chosen. `won_with` has the highest stake won with each charm.
local me = rules.profile("forge_smith", {
  renown = 0,
  runs = 0,
  wins = 0,
  best_move = 0,
  stakes = 1,
  stake = 1,
  won_with = {},
})
unlocks.me = me

rules.statistic("forge_rounds", { title = "Forge rounds won", from = "forge_smith.renown", icon = "icons/flag.svg" })
rules.statistic("forge_wins", { title = "Forge runs won", from = "forge_smith.wins", icon = "icons/forge.svg" })
rules.statistic("forge_best_move", {
  title = "Best move in the forge",
  from = "forge_smith.best_move",
  total = "best",
  icon = "forge/sledge.svg",
})

-- What this run unlocked: places in the track, and perhaps a stake.
local news = rules.state("forge_news", { steps = {}, stake = false })
unlocks.news = news

local NEEDS = {}
for _, step in ipairs(unlocks.TRACK) do
  for _, name in ipairs { step.charms[1], step.charms[2], step.set } do
    NEEDS[name] = step.renown
  end
end

---The renown that a charm or a starting set takes.
---@param name string
---@return integer
function unlocks.need(name)
  return NEEDS[name] or 0
end

---@param name string
---@return boolean
function unlocks.has(name)
  return me.renown >= (NEEDS[name] or 0)
end

---@param name string
---@return StartingSet
function unlocks.set_named(name)
  for _, set in ipairs(unlocks.SETS) do
    if set.name == name then
      return set
    end
  end
  error(("there is no starting set called %q"):format(name))
end

---The renown of the next unlock, if one is left.
---@return integer?
function unlocks.next()
  for _, step in ipairs(unlocks.TRACK) do
    if me.renown < step.renown then
      return step.renown
    end
  end
end

local function record_win()
  me.wins = me.wins + 1
  for _, held in ipairs(state.held) do
    me.won_with[held.name] = math.max(me.won_with[held.name] or 0, state.stake)
  end
  if state.stake == me.stakes and me.stakes < #run.STAKES then
    me.stakes = me.stakes + 1
    news.stake = true
  end
end

rules.on("finish", "forge_unlocks", function(status)
  local before = me.renown
  me.runs = me.runs + 1
  me.renown = before + state.won
  me.best_move = math.max(me.best_move, state.best_move)
  for index, step in ipairs(unlocks.TRACK) do
    if before < step.renown and step.renown <= me.renown then
      table.insert(news.steps, index)
    end
  end
  if status == "won" then
    record_win()
  end
  if status == "won" or #news.steps > 0 then
    game.show("forge_unlocked")
  end
end)

return unlocks
