-- The shop, the trade that makes room in a full rack, and the anvil on which a charm is tempered or sold.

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
    local can_have = shop.can_buy(index) or shop.can_make_room(index)
    local family = name and charms.FAMILIES[charms.named[name].family] or {}
    row[index] = {
      card = name and cards.face(charms.named[name], 1, cards.price(shop.price(name))) or { { text = "Sold" } },
      color = family.color,
      move = (shop.is_rack_full() and "want " or "buy ") .. index,
      enabled = can_have,
      tip = name and not can_have and "You need more coins." or family.tip,
    }
  end
  return { row = row }
end

---@param held Held
---@return HudItem
local function tempering(held)
  local price = shop.temper_price(held)
  local text = price and { "Temper: {coins}", coins = price } or "At its best"
  return { text = text, style = "small", color = price and price <= state.coins and GOLD or nil }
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
          { picture = charm.picture, size = 0.6 },
          { text = charm.title, style = "small", color = charms.FAMILIES[charm.family].color },
          { text = cards.stars(held), style = "small" },
          tempering(held),
        },
        move = "choose " .. place,
        tip = cards.tip(charm, held.level, held),
      }
    else
      slots[place] = { card = { { picture = "forge/socket.svg", size = 0.6 } } }
    end
  end
  return { grid = slots, columns = run.SLOTS }
end

---@return Text
local function advice()
  if #state.held == 0 then
    return "Buy a charm for your rack. It lasts for the whole run."
  elseif shop.is_rack_full() then
    return "Your rack is full: a new charm replaces one. Tempering makes one stronger."
  end
  return "Your rack. Choose a charm to temper it, which makes it stronger, or to sell it."
end

---@return HudItem
local function coming_boss()
  local round = (state.won // run.BOSS_EVERY + 1) * run.BOSS_EVERY
  local boss = bosses.of(round)
  if not boss then
    return false
  elseif round == state.won + 1 then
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

---@param place integer
---@return HudItem
local function trade_card(place)
  local held = state.held[place]
  local charm = charms.named[held.name]
  local color = charms.FAMILIES[charm.family].color
  local title = { "{title} {stars}", title = charm.title, stars = cards.stars(held) }
  local words = {
    { text = title, style = "heading", color = color },
    { text = cards.text(charm, held.level) },
    charm.status ~= nil and { text = charm.status(charms.power(held), held), style = "small" },
    { text = { "Sells for {coins}", coins = shop.refund(held) }, style = "small", color = GOLD },
  }
  return {
    card = { { row = { { picture = charm.picture, size = 0.8 }, { column = words } } } },
    move = "trade " .. place,
    enabled = shop.can_trade(place, visit.wanted),
  }
end

rules.screen("forge_trade", {
  draw = function()
    local charm = charms.named[visit.offer[visit.wanted]]
    if not charm then -- `check` draws a screen that its bots did not open
      return
    end
    local words = {
      { text = { "Which charm makes room for {charm}?", charm = charm.title }, style = "heading" },
      { text = cards.text(charm, 1) },
      { text = { "It costs {price}. You have {coins}.", price = shop.price(charm.name), coins = state.coins } },
    }
    local choices = {}
    for place in ipairs(state.held) do
      choices[place] = trade_card(place)
    end
    return {
      { row = { { picture = charm.picture, size = 1.2 }, { column = words } } },
      { grid = choices, columns = 2 },
      { button = "Keep them all", move = "keep" },
    }
  end,
})

rules.screen("forge_anvil", {
  title = "The anvil",
  draw = function()
    local held = state.held[visit.chosen]
    if not held then -- `check` draws a screen that its bots did not open
      return
    end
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
