-- Charms: reach each round's target in a few moves, then visit a shop for charms that change the scoring for good.
-- It shows a screen of cards, moves that are nothing but a card, and score handlers that are switched on in play.

require "default"

local MOVES = 8
local TARGETS = { 600, 1200, 2200, 3800, 6500, 11000 }
local RAISE = 3 -- a round pays a coin for each move that is left, and this much more than the round before

-- `won` counts rounds, and `from` is the score at which this one began. `offer` and `owned` hold names of charms.
local state = rules.state("charms", { won = 0, from = 0, offer = {}, owned = {} })
-- `sold` holds what was bought on this visit, and `polish` counts that ware over all visits.
local purse = rules.state("charms_purse", { coins = 0, sold = {}, polish = 0 })

rules.game {
  title = "Charms",
  description = "Reach a rising target in eight swaps. After each round, shop for charms that multiply points.",
  icon = "icons/charm.svg",
  theme = "title",
  gems = { "red", "green", "blue", "yellow", "purple", "orange" },
  moves = MOVES,
  goals = { "rounds" },
  input = "free",
  hide = { "waves" },
}

rules.goal("rounds", {
  label = "Rounds",
  icon = "icons/charm.svg",
  progress = function()
    return state.won, #TARGETS
  end,
})

-- The charms --------------------------------------------------------------------------------------------------------

local CHARMS = {}

---Declares a charm: a score handler of that name, which is off until the charm is picked.
---@param name string
---@param icon string
---@param detail string
---@param factor fun(clear: Clear): number|false What it multiplies a clear's points by, if anything.
local function charm(name, icon, detail, factor)
  CHARMS[name] = { icon = icon, detail = detail }
  rules.on("score", name, function(clear, points)
    return points * (factor(clear) or 1)
  end, { enabled = false })
end

charm("Ember", "red", "Red and orange ×3", function(clear)
  return (clear.gem == "red" or clear.gem == "orange") and 3
end)
charm("Tide", "blue", "Blue and green ×3", function(clear)
  return (clear.gem == "blue" or clear.gem == "green") and 3
end)
charm("Crown", "yellow", "Yellow and purple ×3", function(clear)
  return (clear.gem == "yellow" or clear.gem == "purple") and 3
end)
charm("Powder", "icons/flame.svg", "Blasts ×4", function(clear)
  return clear.cause == "blast" and 4
end)
charm("Giant", "icons/shield.svg", "Matches of 4 or more ×2.5", function(clear)
  return clear.cause == "match" and clear.size >= 4 and 2.5
end)
charm("Echo", "icons/shuffle.svg", "Cascades ×2", function(clear)
  return clear.wave > 1 and 2
end)
charm("Spark", "icons/bolt.svg", "The first wave ×3", function(clear)
  return clear.wave == 1 and 3
end)
charm("Finale", "icons/star.svg", "The last two moves ×4", function()
  return game.moves_left() < 2 and 4
end)

-- Rounds ------------------------------------------------------------------------------------------------------------

rules.sound("round", { file = "sounds/level_up.ogg" })

---Makes picking the only move, or else swapping.
---@param picking boolean
local function set_picking(picking)
  game.set("move", "pick", { enabled = picking })
  game.set("move", "swap", { enabled = not picking })
end

local function offer_three()
  local others = {}
  for name in pairs(CHARMS) do -- `pairs` goes in the same order on every run
    if not state.owned[name] then
      others[#others + 1] = name
    end
  end
  for index = 1, math.min(3, #others) do
    state.offer[index] = table.remove(others, math.random(#others))
  end
  set_picking(true)
end

rules.on("turn_end", "round", function()
  if game.score() - state.from >= TARGETS[state.won + 1] then
    state.won, state.from = state.won + 1, game.score()
    if state.won < #TARGETS then
      offer_three()
      purse.coins = purse.coins + game.moves_left() + RAISE * (state.won - 1)
      purse.sold = {}
      game.add_moves(MOVES - game.moves_left())
      fx.banner("Round won!")
      fx.sound("round")
    end
  end
end)

-- `pick 2` takes the second charm on offer. A move with a `list` and no `legal` allows just what it lists.
rules.move("pick", {
  gesture = "none",
  enabled = false,
  list = function()
    local picks = {}
    for index in ipairs(state.offer) do
      picks[index] = "pick " .. index
    end
    return picks
  end,
  apply = function(move)
    local name = state.offer[move.args[1]]
    state.owned[name], state.offer = true, {}
    game.set("score", name, { enabled = true })
    game.add_moves(1) -- it must take a turn, or a board with nothing else to do would count as dead
    set_picking(false)
  end,
})

-- The shop ----------------------------------------------------------------------------------------------------------

local function boost()
  game.add_score(TARGETS[state.won + 1] // 5)
end

local function add_moves()
  game.add_moves(2)
end

local function polish()
  purse.polish = purse.polish + 1
  game.set("score", "charms_polish", { enabled = true })
end

local WARES = {
  { text = "Spare moves", detail = "Two more next round", picture = "icons/swap.svg", price = 8, give = add_moves },
  { text = "Head start", detail = "A fifth of the next target", picture = "icons/flag.svg", price = 10, give = boost },
  { text = "Polish", detail = "All points +25%, for good", picture = "icons/score.svg", price = 14, give = polish },
}

rules.on("score", "charms_polish", function(_, points)
  return points * (1 + purse.polish / 4)
end, { enabled = false })

---@param index integer
local function can_buy(index)
  return #state.offer > 0 and not purse.sold[index] and purse.coins >= WARES[index].price
end

rules.move("charms_buy", {
  gesture = "none",
  turn = false,
  list = function()
    local buys = {}
    for index in ipairs(WARES) do
      buys[#buys + 1] = can_buy(index) and { args = index } or nil
    end
    return buys
  end,
  apply = function(move)
    local index = move.args[1]
    purse.coins = purse.coins - WARES[index].price
    purse.sold[index] = true
    WARES[index].give()
    fx.sound("round")
  end,
})

---@return HudItem
local function coins()
  return { label = "Coins", value = purse.coins, icon = "icons/coin.svg", tip = "Each move that you save earns one." }
end

---@return HudItem[]
local function shop()
  local wares, charms = {}, {}
  for index, ware in ipairs(WARES) do
    local price = purse.sold[index] and { text = "Sold" } or { label = "", value = ware.price, icon = "icons/coin.svg" }
    wares[index] = {
      card = { { picture = ware.picture }, { text = ware.text, style = "heading" }, { text = ware.detail }, price },
      move = "charms_buy " .. index,
      enabled = can_buy(index),
    }
  end
  for index, name in ipairs(state.offer) do
    charms[index] = {
      card = { { picture = CHARMS[name].icon }, { text = name, style = "heading" }, { text = CHARMS[name].detail } },
      move = "pick " .. index,
    }
  end
  return {
    { row = { coins(), { label = "Next target", value = TARGETS[state.won + 1], icon = "icons/charm.svg" } } },
    { row = wares },
    { text = "Then take a free charm, and the next round begins." },
    { row = charms },
  }
end

rules.screen("charms_shop", { title = "The charm shop", draw = shop })

---A screen allows no moves but its own. So where a mod has added one for this moment, the shop lies over the board.
local function shop_has_every_move()
  local moves = game.legal_moves()
  for _, move in ipairs(moves) do
    if move.name ~= "charms_buy" and not (move.name == "pick" and CHARMS[state.offer[move.args[1]]]) then
      return false
    end
  end
  return #moves > 0
end

-- The shop is open for as long as there is an offer.
rules.on("verdict", "charms_shop", function()
  if game.screen() == "charms_shop" then
    game.show(nil)
  end
  if #state.offer > 0 and not game.screen() and shop_has_every_move() then
    game.show("charms_shop")
  end
end, { order = 1000 })

rules.on("hud", "charms", function()
  local target = TARGETS[state.won + 1]
  local items = { ---@type HudItem[]
    target ~= nil and { bar = "Target", have = game.score() - state.from, need = target },
    coins(),
    #state.offer > 0 and not game.screen() and { column = shop(), place = "over" },
  }
  for name in pairs(state.owned) do
    items[#items + 1] = { label = CHARMS[name].detail, icon = CHARMS[name].icon }
  end
  return items
end)
