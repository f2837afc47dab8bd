-- The end of a run: what it unlocked, and its part of the result card.

local cards = require "forge.screens.cards"
local charms = require "forge.charms"
local run = require "forge.run"
local unlocks = require "forge.unlocks"
local state, me, news = run.state, unlocks.me, unlocks.news

---@param picture string
---@param title Text
---@param text Text
---@param sort Text
---@return HudItem
local function prize(picture, title, text, sort)
  local heading = { text = title, style = "heading" }
  return { card = { { text = sort, style = "small" }, { picture = picture, size = 1.2 }, heading, { text = text } } }
end

---@param name string
---@return HudItem
local function set_prize(name)
  local set = unlocks.set_named(name)
  local charm = charms.named[set.charm]
  return prize(charm.picture, set.title, { "Begin a run with {charm}.", charm = charm.title }, "Starting set")
end

---@return HudItem
local function victory()
  local words = {
    { text = "Old Cinder's fire is yours", style = "title" },
    { text = { "Fifteen rounds won at the {stake} stake.", stake = run.stake().title } },
  }
  return { row = { { picture = "faces/dragon_beaten.svg", size = 1.8 }, { column = words } } }
end

rules.screen("forge_unlocked", {
  draw = function()
    local prizes = {}
    if news.stake then
      local stake = run.STAKES[me.stakes]
      prizes[1] = prize("icons/forge.svg", stake.title, stake.text, "Harder stake")
    end
    for _, index in ipairs(news.steps) do
      local step = unlocks.TRACK[index]
      prizes[#prizes + 1] = step.set and set_prize(step.set)
      for _, name in ipairs(step.charms) do
        local charm = charms.named[name]
        prizes[#prizes + 1] = prize(charm.picture, charm.title, cards.text(charm, 1), "New charm")
      end
    end
    local defeat = { text = { "The fire goes out in round {round}.", round = state.round } }
    return {
      state.won == #run.TARGETS and victory() or defeat,
      #prizes > 0 and { text = "Unlocked!", style = "title" },
      #prizes > 0 and { grid = prizes, columns = #prizes <= 4 and #prizes or (#prizes + 1) // 2 },
    }
  end,
})

rules.on("result", "forge", function()
  local rack = {}
  for place, held in ipairs(state.held) do
    local charm = charms.named[held.name]
    local fired = { "Fired {count} time", plural = "Fired {count} times", count = held.fired }
    rack[place] = {
      picture = charm.picture,
      size = 0.7,
      tip = { "{charm} {fired}.", charm = cards.tip(charm, held.level, held), fired = fired },
    }
  end
  local goal = unlocks.next()
  return {
    #rack > 0 and { row = rack },
    { label = "Stake", value = run.stake().title },
    { label = "Best move", value = state.best_move },
    { label = "Renown", value = { "+{rounds}", rounds = state.won } },
    goal ~= nil and { bar = "Next unlock", have = me.renown, need = goal, icon = "icons/lock.svg" },
  }
end)
