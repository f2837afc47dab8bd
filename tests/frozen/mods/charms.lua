-- Charms: reach each round's target in a few moves, then pick one of three charms that change the scoring for good.
-- It shows score handlers that are switched on in play, and a move that is nothing but a button.

require "default"

local MOVES = 8
local TARGETS = { 600, 1200, 2200, 3800, 6500, 11000 }

-- `won` counts rounds, and `from` is the score at which this one began. `offer` and `owned` hold names of charms.
local state = rules.state("charms", { won = 0, from = 0, offer = {}, owned = {} })

rules.game {
  title = "Charms",
  description = "Reach a rising target in "
    .. MOVES
    .. " swaps. After each round, pick a charm that multiplies points.",
  icon = "icons/charm.svg",
  theme = "title",
  gems = { "red", "green", "blue", "yellow", "purple", "orange" },
  moves = MOVES,
  goals = { "rounds" },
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
      game.add_moves(MOVES - game.moves_left())
      fx.banner("Pick a charm")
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

rules.on("hud", "charms", function()
  local target = TARGETS[state.won + 1]
  local items = { target and { bar = "Target", have = game.score() - state.from, need = target } } ---@type HudItem[]
  for index, name in ipairs(state.offer) do
    items[#items + 1] =
      { button = name, move = "pick " .. index, icon = CHARMS[name].icon, detail = CHARMS[name].detail }
  end
  for name in pairs(state.owned) do
    items[#items + 1] = { label = CHARMS[name].detail, icon = CHARMS[name].icon }
  end
  return items
end)
