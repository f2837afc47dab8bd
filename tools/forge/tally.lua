-- A mod on `forge` that lets `sim` count how runs end. `sim` reports points by handler, so each thing to count is a
-- handler that gives its number as points when the run is over.

local charms = require "forge.charms"
local run = require "forge.run"
local state = run.state

---@param name string
---@param number_of fun(won: boolean): integer|false
local function count(name, number_of)
  rules.on("finish", name, function(status)
    game.add_score(number_of(status == "won") or 0)
  end)
end

---@param name string
---@return boolean
local function holds(name)
  for _, held in ipairs(state.held) do
    if held.name == name then
      return true
    end
  end
  return false
end

for _, charm in ipairs(charms.all) do
  count("won_with:" .. charm.name, function(won)
    return won and holds(charm.name) and 1
  end)
  count("ended_with:" .. charm.name, function()
    return holds(charm.name) and 1
  end)
  count("rounds_with:" .. charm.name, function()
    return holds(charm.name) and state.won
  end)
end

for round in ipairs(run.TARGETS) do
  count("lost_in:" .. round, function(won)
    return not won and state.round == round and 1
  end)
end

count("moves_to_win", function(won)
  return won and game.moves_made()
end)
