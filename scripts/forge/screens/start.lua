-- The screen that opens a run: a stake and a starting set to choose.

local bosses = require "forge.bosses"
local cards = require "forge.screens.cards"
local charms = require "forge.charms"
local rounds = require "forge.rounds"
local run = require "forge.run"
local unlocks = require "forge.unlocks"
local state, me = run.state, unlocks.me

local function is_open()
  return game.screen() == "forge_start"
end

rules.move("stake", {
  gesture = "none",
  turn = false,
  legal = function(move)
    return is_open() and run.STAKES[move.args[1]] ~= nil and move.args[1] <= me.stakes
  end,
  apply = function(move)
    state.stake = move.args[1]
  end,
})

rules.move("begin", {
  gesture = "none",
  turn = false,
  legal = function(move)
    local set = unlocks.SETS[move.args[1]]
    return is_open() and set ~= nil and unlocks.has(set.name)
  end,
  apply = function(move)
    local set = unlocks.SETS[move.args[1]]
    me.stake, state.coins = state.stake, set.coins
    if set.charm then
      charms.give(set.charm, 0)
    end
    game.set("move", "stake", { enabled = false })
    game.set("move", "begin", { enabled = false })
    bosses.draw()
    rounds.begin()
  end,
})

---@param index integer
---@param set StartingSet
---@return HudItem
local function set_card(index, set)
  local charm, is_unlocked = charms.named[set.charm], unlocks.has(set.name)
  local picture = charm and charm.picture or "icons/forge.svg"
  local items = {
    { picture = is_unlocked and picture or "icons/lock.svg" },
    { text = set.title, style = "heading" },
  }
  if is_unlocked then
    items[3] = { text = charm and cards.tip(charm, 1) or "No charm, but coins to choose your own.", style = "small" }
    items[4] = { label = { "Starts with {coins}", coins = set.coins }, icon = "icons/coin.svg" }
  else
    items[3] = { text = { "At {renown} renown", renown = unlocks.need(set.name) }, style = "small" }
  end
  local tip = not is_unlocked and { "You have {renown} renown. Each round that you win earns one.", renown = me.renown }
  return { card = items, move = "begin " .. index, enabled = is_unlocked, tip = tip }
end

---@return HudItem
local function stake_buttons()
  local buttons = {}
  for index, stake in ipairs(run.STAKES) do
    local is_unlocked = index <= me.stakes
    buttons[index] = {
      button = index == state.stake and { "✓ {stake}", stake = stake.title } or stake.title,
      move = "stake " .. index,
      enabled = is_unlocked,
      tip = is_unlocked and stake.text or "Win at the stake before to unlock it.",
    }
  end
  return { row = buttons }
end

---A first run has nothing to choose, so its screen teaches instead.
---@return HudItem[]
local function lesson()
  local function step(picture, title, text)
    return { card = { { picture = picture, size = 1.4 }, { text = title, style = "heading" }, { text = text } } }
  end
  return {
    step("icons/flag.svg", "Score", "Reach each round's target in eight moves. Double it for bonus coins."),
    step("forge/slant.svg", "Buy", "Charms rewrite the rules. Your rack holds six: find some that combine."),
    step("forge/boss_dragon.svg", "Survive", "Every third round, a boss bends a rule. Beat five to win."),
    { text = "A match scores 10 points a gem, times a multiplier. That starts at 1, and rises as gems cascade." },
    { button = "Light the forge", move = "begin 1" },
  }
end

rules.screen("forge_start", {
  title = "The Forge",
  draw = function()
    if me.renown == 0 then
      return lesson()
    end
    local sets, stake = {}, run.stake()
    for index, set in ipairs(unlocks.SETS) do
      sets[index] = set_card(index, set)
    end
    return {
      me.stakes > 1 and stake_buttons(),
      me.stakes > 1 and { text = { "{stake} stake: {rule}", stake = stake.title, rule = stake.text }, style = "small" },
      { text = "Choose a starting set", style = "heading" },
      { grid = sets, columns = 3 },
    }
  end,
})

rules.on("start", "forge", function()
  state.stake = run.STAKES[me.stake] and math.min(me.stake, me.stakes) or 1
  game.show("forge_start")
end)
