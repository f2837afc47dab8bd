-- What is shown during a round: the rack, in which the charms that the latest move fired are lit, and the boss.

local bosses = require "forge.bosses"
local cards = require "forge.screens.cards"
local charms = require "forge.charms"
local move = require "forge.scoring"
local rounds = require "forge.rounds"
local run = require "forge.run"
local show = require "forge.show"
local state = run.state

local PICTURE = 0.75
local LONG_AMOUNT = 100 -- a slot has no room for its fraction
local LIT_TEXT = "#ffffff"
local MET = "#7ce8a4"
local UNLIT = "#201820"

---@param place integer
---@return HudItem
local function slot(place)
  local held = state.held[place]
  if not held then
    local socket = { { picture = "forge/socket.svg", size = PICTURE }, { text = " ", style = "small" } }
    return { card = socket, color = UNLIT }
  end
  local charm = charms.named[held.name]
  local note, color, ink = cards.stars(held), UNLIT, nil ---@type Text, string, string?
  if place == state.asleep then
    note, ink = "Asleep", bosses.COLOR
  elseif held.move == game.moves_made() then
    note, color, ink = "Fired", charms.FAMILIES[charm.family].color, LIT_TEXT
    if held.stage then
      local amount = held.amount < LONG_AMOUNT and held.amount or held.amount // 1
      note = { show.STAGES[held.stage].text, amount = amount }
    end
  end
  return {
    card = { { picture = charm.picture, size = PICTURE }, { text = note, style = "small", color = ink } },
    color = color,
    tip = cards.tip(charm, held.level, held),
  }
end

---@param caption HudItem
---@param number number
---@param color string
---@return HudItem
local function factor(caption, number, color)
  return { card = { { text = number, style = "title" }, caption }, color = color }
end

---@return HudItem
local function best_clear()
  local mult = math.floor(move.mult * 10) / 10
  return {
    grid = {
      factor({ text = "Points", style = "small" }, math.floor(move.points), show.STAGES.points.color),
      factor({ text = "× Multiplier", style = "small" }, mult, show.STAGES.mult.color),
    },
    columns = 2,
    tip = "A clear scores its points times its multiplier. This is the best clear of your last move.",
  }
end

---@return HudItem
local function progress()
  local score, aim, bonus = run.round_score(), rounds.aim()
  local goal = { label = "Target", value = aim, icon = "icons/flag.svg" }
  if bonus then
    local tip = { "The target is met. This score raises the round's bonus to {coins} coins.", coins = bonus }
    goal = { label = "Bonus at", value = aim, icon = "icons/coin.svg", tip = tip }
  end
  return { column = { goal, { bar = "Score", have = score, need = aim, value = score, color = bonus and MET } } }
end

---@return HudItem
local function cash_in()
  local coins = rounds.spare_coins()
  local pays = { "Target met: +{count} coin", plural = "Target met: +{count} coins", count = coins }
  return {
    button = "To the shop",
    detail = coins > 0 and pays or "Target met",
    icon = "icons/coin.svg",
    move = "cash_in",
    tip = "Ends the round now, and pays a coin for every two moves that are left. Or play on for the bonus.",
  }
end

rules.on("hud", "forge", function()
  local slots = {}
  for place = 1, run.SLOTS do
    slots[place] = slot(place)
  end
  local boss = bosses.current()
  local round = { "{number} of {last}", number = state.round, last = #run.TARGETS }
  return {
    { grid = slots, columns = run.SLOTS, place = "above" },
    progress(),
    { label = "Round", value = round, icon = "icons/forge.svg" },
    { label = "Coins", value = state.coins, icon = "icons/coin.svg" },
    { label = "Last move", value = move.score, icon = "icons/score.svg" },
    best_clear(),
    boss ~= nil and cards.boss(boss, boss.title),
    rounds.can_cash_in() and cash_in(),
  }
end)
