-- The shop between rounds: its prices and its moves. screens/shop.lua draws it.

local charms = require "forge.charms"
local run = require "forge.run"
local unlocks = require "forge.unlocks"
local state = run.state

---@alias Earning { title: string, picture: string, coins: integer }

local OFFERS = 4
local REROLL = 2 -- coins, and one more each time in a visit
local TEMPER = { 6, 10 } -- coins to raise a charm from each level

local shop = {}

local visit = rules.state("forge_shop", {
  offer = {}, ---@type (string|false)[] `false` is sold
  earned = {}, ---@type Earning[]
  rerolls = 0,
  wanted = 0, -- the offer for which the player is making room
  chosen = 0, -- the place of the held charm that is on the anvil
})
shop.visit = visit

---@param coins integer
---@return integer
local function priced(coins)
  local scales = charms.find("scales")
  return math.max(coins + run.stake().markup - (scales and math.floor(charms.power(scales)) or 0), 1)
end

---@param name string
---@return integer
function shop.price(name)
  return priced(charms.named[name].price)
end

---Nil for a charm that can rise no further.
---@param held Held
---@return integer?
function shop.temper_price(held)
  local power = charms.named[held.name].power
  return power and power[held.level + 1] and priced(TEMPER[math.min(held.level, #TEMPER)])
end

---@return integer
function shop.reroll_price()
  return priced(REROLL + visit.rerolls)
end

---@param held Held
---@return integer
function shop.refund(held)
  return math.max(held.paid // 2, 1)
end

---@return boolean
function shop.is_rack_full()
  return #state.held >= run.SLOTS
end

---@param index any
---@return boolean
function shop.can_buy(index)
  local name = visit.offer[index]
  return name and not shop.is_rack_full() and state.coins >= shop.price(name) or false
end

---Whether selling the charm in this place leaves enough coins for this offer.
---@param place any
---@param index any
---@return boolean
function shop.can_trade(place, index)
  local held, name = state.held[place], visit.offer[index]
  return held and name and state.coins + shop.refund(held) >= shop.price(name) or false
end

---Whether the rack is full, and any of its charms can be traded for this offer.
---@param index any
---@return boolean
function shop.can_make_room(index)
  for place in ipairs(state.held) do
    if shop.can_trade(place, index) then
      return shop.is_rack_full()
    end
  end
  return false
end

---@return boolean
function shop.can_temper()
  local price = shop.temper_price(state.held[visit.chosen])
  return price ~= nil and state.coins >= price
end

---@return boolean
function shop.can_reroll()
  return state.coins >= shop.reroll_price()
end

local function restock()
  local is_out = {}
  for _, held in ipairs(state.held) do
    is_out[held.name] = true
  end
  local names = {}
  for _, charm in ipairs(charms.all) do
    if not is_out[charm.name] and unlocks.has(charm.name) then
      names[#names + 1] = charm.name
    end
  end
  visit.offer = run.draw(names, OFFERS)
end

---@param coins integer
local function spend(coins)
  state.coins = state.coins - coins
  local scales = charms.find("scales")
  if scales then
    charms.count(scales)
  end
end

local MOVES = {}

---Declares a move of one of the shop's screens. It is off during rounds, where it would only slow the search for moves.
---@param name string
---@param screen string
---@param move { legal?: (fun(index: any): boolean, Text?), apply: fun(index: any) }
function shop.move(name, screen, move)
  MOVES[#MOVES + 1] = name
  rules.move(name, {
    gesture = "none",
    turn = false,
    enabled = false,
    legal = function(played)
      return game.screen() == screen and (not move.legal or move.legal(played.args[1]))
    end,
    apply = function(played)
      move.apply(played.args[1])
    end,
  })
end

---@param enabled boolean
local function enable_moves(enabled)
  for _, name in ipairs(MOVES) do
    game.set("move", name, { enabled = enabled })
  end
end

---@param earned Earning[]
function shop.open(earned)
  for _, earning in ipairs(earned) do
    state.coins = state.coins + earning.coins
  end
  visit.earned, visit.rerolls = earned, 0
  restock()
  enable_moves(true)
  game.show("forge_shop")
end

function shop.close()
  visit.offer, visit.earned = {}, {}
  enable_moves(false)
end

---@param index integer
local function buy(index)
  local name = visit.offer[index] --[[@as string]]
  local price = shop.price(name)
  spend(price)
  charms.give(name, price)
  visit.offer[index] = false
  fx.sound("forge_coin")
end

shop.move("buy", "forge_shop", { legal = shop.can_buy, apply = buy })

shop.move("want", "forge_shop", {
  legal = shop.can_make_room,
  apply = function(index)
    visit.wanted = index
    game.show("forge_trade")
  end,
})

shop.move("trade", "forge_trade", {
  legal = function(place)
    return shop.can_trade(place, visit.wanted)
  end,
  apply = function(place)
    state.coins = state.coins + shop.refund(state.held[place])
    buy(visit.wanted) -- at the price that was shown, even if the charm that lowered it goes
    state.held[place] = table.remove(state.held)
    game.show("forge_shop")
  end,
})

shop.move("keep", "forge_trade", {
  apply = function()
    game.show("forge_shop")
  end,
})

shop.move("reroll", "forge_shop", {
  legal = shop.can_reroll,
  apply = function()
    local price = shop.reroll_price()
    spend(price)
    charms.tell("on_reroll", price)
    visit.rerolls = visit.rerolls + 1
    restock()
    fx.sound("shuffle")
  end,
})

shop.move("choose", "forge_shop", {
  legal = function(place)
    return state.held[place] ~= nil
  end,
  apply = function(place)
    visit.chosen = place
    game.show("forge_anvil")
  end,
})

shop.move("temper", "forge_anvil", {
  legal = shop.can_temper,
  apply = function()
    local held = state.held[visit.chosen]
    local price = shop.temper_price(held) --[[@as integer]]
    spend(price)
    held.level, held.paid = held.level + 1, held.paid + price
    fx.sound("forge_anvil")
    game.show("forge_shop")
  end,
})

shop.move("sell", "forge_anvil", {
  apply = function()
    state.coins = state.coins + shop.refund(table.remove(state.held, visit.chosen))
    fx.sound("forge_coin")
    game.show("forge_shop")
  end,
})

shop.move("first", "forge_anvil", {
  legal = function()
    return visit.chosen > 1
  end,
  apply = function()
    table.insert(state.held, 1, table.remove(state.held, visit.chosen))
    game.show("forge_shop")
  end,
})

shop.move("back", "forge_anvil", {
  apply = function()
    game.show("forge_shop")
  end,
})

return shop
