-- What is shown during a round: the rack, in which the charms that the latest move fired are lit, and the boss.

local bosses = require "forge.bosses"
local cards = require "forge.screens.cards"
local charms = require "forge.charms"
local move = require "forge.scoring"
local run = require "forge.run"
local state = run.state

local EFFECTS = { points = "+{amount}", mult = "+{amount}×", times = "×{amount}" }

---@param place integer
---@return HudItem
local function slot(place)
  local held = state.held[place]
  if not held then
    return { card = { { picture = "forge/socket.svg", size = 0.7 }, { text = " ", style = "small" } } }
  end
  local charm = charms.named[held.name]
  local color = held.move == game.moves_made() and charms.FAMILIES[charm.family].color or nil
  local note = cards.stars(held) ---@type Text
  if place == state.asleep then
    note, color = "Asleep", bosses.COLOR
  elseif color then
    note = held.stage and { EFFECTS[held.stage], amount = held.amount } or "Fired"
  end
  return {
    card = { { picture = charm.picture, size = 0.7 }, { text = note, style = "small", color = color } },
    color = color,
    tip = cards.tip(charm, held.level, held),
  }
end

rules.on("hud", "forge", function()
  local slots = {}
  for place = 1, run.SLOTS do
    slots[place] = slot(place)
  end
  local boss = bosses.current()
  local sum = { "{points} × {mult}", points = math.floor(move.points), mult = math.floor(move.mult * 10) / 10 }
  return {
    { label = "Coins", value = state.coins, icon = "icons/coin.svg" },
    { label = "Best clear", value = sum, tip = "The points and the multiplier of your last move's best clear." },
    { grid = slots, columns = 3 },
    boss ~= nil and cards.boss(boss, boss.title),
  }
end)
