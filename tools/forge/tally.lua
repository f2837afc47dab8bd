-- A mod on `forge` that lets `sim` count how runs end. `sim` reports points by handler, so each thing to count is a
-- handler that gives one point when the run is over.

local charms = require "forge.charms"
local run = require "forge.run"

local function count(name, has_happened)
  rules.on("finish", name, function(status)
    if has_happened(status == "won") then
      game.add_score(1)
    end
  end)
end

local function holds(name)
  for _, held in ipairs(run.state.held) do
    if held.name == name then
      return true
    end
  end
end

for _, charm in ipairs(charms.all) do
  count("won_with:" .. charm.name, function(won)
    return won and holds(charm.name)
  end)
  count("ended_with:" .. charm.name, function()
    return holds(charm.name)
  end)
end

for round in ipairs(run.TARGETS) do
  count("lost_in:" .. round, function(won)
    return not won and run.state.round == round
  end)
end

rules.on("finish", "swaps_to_win", function(status)
  game.add_score(status == "won" and game.moves_made() or 0)
end)
