-- A mod on `forge` that buys well: it ranks charms by their worth and their fit with the rack, trades up, tempers its
-- best, and pays for new offers with what is over. With the profile { "planner": { "family": "hue" } } it seeks that
-- family, and holds no other charm once the second boss is beaten.

local charms = require "forge.charms"
local run = require "forge.run"
local shop = require "forge.shop"
local steer = require "steer"
local WORTH = require "worth"

local state, visit = run.state, shop.visit
local planner = rules.profile("planner", { family = false })

local KINSHIP = 1 -- for each other charm of its family in the rack
local FIRST_OF_STAGE = 3 -- points, multiplier and factor multiply each other, so the first of each counts most
local PER_LEVEL = 2
local MARGIN = 1.5 -- by which a charm must beat the one that it replaces
local STOPGAP = 0.2 -- what is left of the worth of a charm that is not of the family it seeks
local STOPGAP_ROUNDS = 2 * run.BOSS_EVERY
local USUAL_PRICE = 5
local SAVERS = { hoard = true, crown = true, scepter = true }

---@param name string
local function is_foreign(name)
  return planner.family and charms.named[name].family ~= planner.family
end

---@param name string
---@param without? integer A place in the rack to leave out.
local function worth(name, without)
  local charm = charms.named[name]
  if is_foreign(name) then
    return state.won < STOPGAP_ROUNDS and (WORTH[name] or 1) * STOPGAP or 0
  end
  local stage = charm.points and "points" or charm.mult and "mult" or charm.times and "times"
  local sum, is_first = WORTH[name] or 1, stage
  for place, held in ipairs(state.held) do
    local other = charms.named[held.name]
    if place ~= without then
      sum = sum + (other.family == charm.family and KINSHIP or 0)
      is_first = is_first and not other[stage]
    end
  end
  return sum + (is_first and FIRST_OF_STAGE or 0)
end

---The key with the highest value, and that value.
local function best_of(list, value_of)
  local best, most = nil, -math.huge
  for index, item in ipairs(list) do
    local value = value_of(item, index)
    if value and value > most then
      best, most = index, value
    end
  end
  return best, most
end

---The coins that it will part with. Some charms score by those that it keeps.
local function budget()
  for _, held in ipairs(state.held) do
    if SAVERS[held.name] and #state.held >= 3 then
      return state.coins - 5 * state.won
    end
  end
  return state.coins
end

---What to do next, and to which offer or place in the rack.
local function plan()
  local is_full, coins = #state.held >= run.SLOTS, budget()
  local worst, least = best_of(state.held, function(held, place)
    return -worth(held.name, place) - PER_LEVEL * (held.level - 1)
  end)
  local offer, most = best_of(visit.offer, function(name)
    return name and shop.price(name) <= state.coins and worth(name, is_full and worst or nil)
  end)
  if worst and is_foreign(state.held[worst].name) and state.won >= STOPGAP_ROUNDS then
    return "sell", worst
  elseif offer and not is_full and most > 0 then
    return "buy", offer
  elseif offer and is_full and most > MARGIN - least then
    return "sell", worst
  end
  if not is_full and state.coins >= shop.reroll_price() + USUAL_PRICE and visit.rerolls < 2 then
    return "reroll"
  end
  local best = best_of(state.held, function(held, place)
    local price = shop.temper_price(held)
    return price and price <= coins and not is_foreign(held.name) and worth(held.name, place) - price / 2
  end)
  if best then
    return "temper", best
  end
  return coins >= shop.reroll_price() + 2 * USUAL_PRICE and "reroll" or "leave"
end

steer(function()
  local action, index = plan()
  if game.screen() == "forge_anvil" then
    return { action }
  elseif action == "buy" then
    return { "buy " .. index }
  end
  return { index and "choose " .. index or action }
end)
