-- Duel: take turns with a rival on one board. Red gems wound, blue and purple ones give mana, and mana buys spells.
-- It shows buttons, moves that take no turn, and an opponent made of `game.preview` and `game.play`.

require "plain"
require "default.themes"

local LIFE, MOST_MANA = 40, 20
local COST = { heal = 6, fireball = 8, bolt = 10 }
local HEALING, BOLT_DAMAGE = 4, 7
local WORTH = { red = 3, blue = 2, purple = 2 } -- what the rival thinks of each gem

local state = rules.state("duel", {
  you = { life = LIFE, mana = 0 },
  rival = { life = LIFE, mana = 0 },
  active = "you",
  again = false, -- whether this move has earned another
})

rules.game {
  title = "Duel",
  description = "Take turns with a rival. Red wounds, blue and purple give mana, and a match of four goes again.",
  icon = "icons/sword.svg",
  theme = "volcano",
}

---@param damage integer
local function wound_opponent(damage)
  local opponent = state.active == "you" and state.rival or state.you
  opponent.life = math.max(opponent.life - damage, 0)
end

-- Ordinary pieces are of the kind "gem". This runs for each one, whether a match or a fireball cleared it.
rules.change("piece", "gem", {
  on_clear = function(piece)
    local side = state[state.active] --[[@as table]]
    if piece.gem == "red" then
      wound_opponent(1)
    elseif piece.gem == "blue" or piece.gem == "purple" then
      side.mana = math.min(side.mana + 1, MOST_MANA)
    end
  end,
})

rules.on("score", "duel", function(clear, points)
  state.again = state.again or (clear.cause == "match" and clear.size >= 4)
  return state.active == "you" and points or 0
end)

-- Spells ------------------------------------------------------------------------------------------------------------

---Declares a move that costs mana and takes no turn, and its sound.
---@param name string
---@param gesture "none"|"tap"
---@param sound string
---@param cast fun(target: Cell)
local function spell(name, gesture, sound, cast)
  rules.sound(name, { file = sound })
  rules.move(name, {
    gesture = gesture,
    armed = gesture == "tap", -- a click casts it only after its button was pressed
    turn = false,
    legal = function()
      return state[state.active].mana >= COST[name]
    end,
    apply = function(move)
      state[state.active].mana = state[state.active].mana - COST[name]
      fx.sound(name)
      cast(move.cells[1])
    end,
  })
end

spell("heal", "none", "sounds/wild.ogg", function()
  state[state.active].life = math.min(state[state.active].life + HEALING, LIFE)
  fx.banner("Healed", "green")
end)

spell("fireball", "tap", "sounds/bomb.ogg", function(target)
  fx.burst(target, 1.5, "orange")
  board.hit(board.around(target))
end)

spell("bolt", "none", "sounds/stripe.ogg", function()
  wound_opponent(BOLT_DAMAGE)
  fx.banner(state.active == "you" and "Bolt!" or "The rival's bolt!", "yellow")
  fx.shake()
end)

-- The rival ---------------------------------------------------------------------------------------------------------

---The swap whose first matches are worth most, or nil if there is no swap.
---@return Move?
local function best_swap()
  local best, most = nil, 0
  for _, move in ipairs(game.legal_moves()) do
    local worth = 0
    for _, match in ipairs(move.name == "swap" and game.preview(move) or {}) do
      worth = worth + match.size * (WORTH[match.gem] or 1)
    end
    if worth > most then
      best, most = move, worth
    end
  end
  return best
end

-- A move from `game.play` starts when this one is over, and has a `turn_end` of its own.
rules.on("turn_end", "take_turns", function()
  if state.again then
    fx.banner(state.active == "you" and "Go again!" or "The rival goes again")
  else
    state.active = state.active == "you" and "rival" or "you"
  end
  state.again = false
  if state.active == "rival" then
    local swap = best_swap() or board.deal() and best_swap()
    if not swap then
      state.active = "you" -- not even a new deal has a move
      return
    end
    if state.rival.mana >= COST.bolt then
      game.play("bolt")
    end
    fx.text("Rival", swap.cells[1], "red")
    game.play(swap)
  end
end)

rules.on("verdict", "knockout", function()
  return state.rival.life == 0 and "won" or state.you.life == 0 and "lost"
end)

-- The side panel ----------------------------------------------------------------------------------------------------

---@param name string
---@param text string
---@param icon string
---@param detail string
---@return HudItem
local function button(name, text, icon, detail)
  local enabled = state.you.mana >= COST[name]
  return { button = text, move = name, icon = icon, detail = detail, count = COST[name], enabled = enabled }
end

rules.on("hud", "duel", function()
  return {
    { bar = "Rival", have = state.rival.life, need = LIFE, icon = "icons/sword.svg", color = "red" },
    { bar = "Rival's bolt", have = math.min(state.rival.mana, COST.bolt), need = COST.bolt, color = "purple" },
    { bar = "You", have = state.you.life, need = LIFE, icon = "icons/heart.svg", color = "green" },
    { bar = "Mana", have = state.you.mana, need = MOST_MANA, icon = "blue", color = "blue" },
    button("heal", "Heal", "icons/heart.svg", "Regain " .. HEALING .. " life"),
    button("fireball", "Fireball", "icons/flame.svg", "Take any 3×3"),
    button("bolt", "Bolt", "icons/bolt.svg", "Wound for " .. BOLT_DAMAGE),
  }
end)
