-- The shop, and the anvil on which a charm is tempered or sold.

local bosses = require "forge.bosses"
local cards = require "forge.screens.cards"
local charms = require "forge.charms"
local run = require "forge.run"
local shop = require "forge.shop"
local state, visit = run.state, shop.visit

local GOLD = charms.FAMILIES.coin.color

---@return HudItem
local function takings()
  local items = { { label = "Coins", value = state.coins, icon = "icons/coin.svg", color = GOLD } }
  for _, earning in ipairs(visit.earned) do
    if earning.coins > 0 then
      local coins = { "+{coins}", coins = earning.coins }
      items[#items + 1] = { label = earning.title, value = coins, icon = earning.picture }
    end
  end
  return { row = items }
end

---@return HudItem
local function offers()
  local row = {}
  for index, name in ipairs(visit.offer) do
    local can_buy, why_not = shop.can_buy(index)
    row[index] = {
      card = name and cards.face(charms.named[name], 1, cards.price(shop.price(name))) or { { text = "Sold" } },
      color = name and charms.FAMILIES[charms.named[name].family].color or nil,
      move = "buy " .. index,
      enabled = can_buy,
      tip = why_not,
    }
  end
  return { row = row }
end

---@return HudItem
local function rack()
  local slots = {}
  for place = 1, run.SLOTS do
    local held = state.held[place]
    if held then
      local charm = charms.named[held.name]
      slots[place] = {
        card = {
          { picture = charm.picture, size = 0.7 },
          { text = charm.title, style = "small", color = charms.FAMILIES[charm.family].color },
          { text = cards.stars(held), style = "small" },
        },
        move = "choose " .. place,
        tip = cards.tip(charm, held.level, held),
      }
    else
      slots[place] = { card = { { picture = "forge/socket.svg", size = 0.7 } } }
    end
  end
  return { grid = slots, columns = run.SLOTS }
end

---@return Text
local function advice()
  if #state.held == 0 then
    return "Buy a charm for your rack. It lasts for the whole run."
  elseif #state.held == run.SLOTS then
    return "Your rack is full. Choose a charm to make it stronger, or to sell it."
  end
  return "Your rack. Choose a charm to make it stronger, or to sell it."
end

---@return HudItem
local function coming_boss()
  local round = (state.won // run.BOSS_EVERY + 1) * run.BOSS_EVERY
  local boss = bosses.of(round) --[[@as Boss]]
  if round == state.won + 1 then
    return cards.boss(boss, { "Next: {boss}", boss = boss.title })
  end
  return cards.boss(boss, { "In round {round}: {boss}", round = round, boss = boss.title })
end

rules.screen("forge_shop", {
  draw = function()
    local reroll = {
      button = "New offers",
      detail = { "{count} coin", plural = "{count} coins", count = shop.reroll_price() },
      icon = "icons/shuffle.svg",
      move = "reroll",
      enabled = shop.can_reroll(),
    }
    local leave = {
      button = { "Round {number}", number = state.won + 1 },
      detail = {
        "Target {points}. You last scored {score}",
        points = run.target(state.won + 1),
        score = run.round_score(),
      },
      icon = "icons/flag.svg",
      move = "leave",
    }
    return {
      takings(),
      offers(),
      { text = advice(), style = "small" },
      rack(),
      coming_boss(),
      { row = { reroll, leave } },
    }
  end,
})

rules.screen("forge_anvil", {
  title = "The anvil",
  draw = function()
    local held = state.held[visit.chosen]
    local charm, price = charms.named[held.name], shop.temper_price(held)
    local faces = {}
    for level = held.level, held.level + (price and 1 or 0) do
      local stars = { text = cards.stars { name = held.name, level = level } }
      faces[#faces + 1] = #faces > 0 and { text = "→", style = "title" } or nil
      faces[#faces + 1] = { card = cards.face(charm, level, stars) }
    end
    local back = { button = "Back", move = "back" }
    local temper = {
      button = "Temper",
      detail = price and { "{count} coin", plural = "{count} coins", count = price } or "At its best",
      icon = "icons/hammer.svg",
      move = "temper",
      enabled = shop.can_temper(),
    }
    local sell = {
      button = "Sell",
      detail = { "+{count} coin", plural = "+{count} coins", count = shop.refund(held) },
      icon = "icons/coin.svg",
      move = "sell",
    }
    local is_mirrored = charms.find("mirror") ~= nil and held.name ~= "mirror" and visit.chosen > 1
    return {
      { label = "Coins", value = state.coins, icon = "icons/coin.svg" },
      { row = faces },
      charm.status ~= nil and { text = charm.status(charms.power(held), held) },
      is_mirrored and { button = "Put it first, for the Mirror", icon = "forge/mirror.svg", move = "first" },
      { row = { back, temper, sell } },
    }
  end,
})
