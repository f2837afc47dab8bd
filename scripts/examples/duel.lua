-- Duel: take turns with a dragon on one board. Red gems wound, blue and purple ones give mana, and mana buys spells.
-- It shows items above the board, cards with tips, moves that take no turn, and an opponent made of `game.preview` and
-- `game.play`.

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
-- How the rival took the last blow, and in which of your moves that fell.
local face = rules.state("duel_face", { mood = "calm", move = 0 })

rules.game {
  title = "Duel",
  description = "Take turns with a dragon. Red wounds, blue and purple give mana, and a match of four goes again.",
  icon = "icons/sword.svg",
  theme = "volcano",
  hide = { "waves" },
}

---@param damage integer
local function wound_opponent(damage)
  local opponent = state.active == "you" and state.rival or state.you
  opponent.life = math.max(opponent.life - damage, 0)
  face.mood = opponent == state.rival and "hurt" or "smug"
  face.move = game.moves_made()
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
  fx.banner(state.active == "you" and "Bolt!" or "The dragon's bolt!", "yellow")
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
    fx.banner(state.active == "you" and "Go again!" or "The dragon goes again")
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
    fx.text("Dragon", swap.cells[1], "red")
    game.play(swap)
  end
end)

rules.on("verdict", "knockout", function()
  if state.rival.life == 0 then
    return "won", "The dragon is beaten"
  elseif state.you.life == 0 then
    return "lost", "The dragon has beaten you"
  end
end)

rules.badge("duel_dragon_slayer", {
  title = "Dragon slayer",
  description = "Win a duel with half of your life left.",
  art = "faces/dragon_beaten.svg",
})

rules.on("finish", "duel_badge", function(status)
  if status == "won" and state.you.life >= LIFE / 2 then
    game.award("duel_dragon_slayer")
  end
end)

-- What the player sees ----------------------------------------------------------------------------------------------

local MOODS = {
  calm = { picture = "faces/dragon_calm.svg", text = "Your move, little one." },
  hurt = { picture = "faces/dragon_hurt.svg", text = "Ow! You will pay for that." },
  smug = { picture = "faces/dragon_smug.svg", text = "Ha! Did that sting?" },
  fierce = { picture = "faces/dragon_fierce.svg", text = "My bolt is ready. Tremble!" },
  beaten = { picture = "faces/dragon_beaten.svg", text = "Take the gems. Just go." },
}

local function mood()
  if state.rival.life == 0 then
    return MOODS.beaten
  elseif state.you.life == 0 then
    return MOODS.smug
  elseif state.rival.mana >= COST.bolt then
    return MOODS.fierce
  end
  return MOODS[face.move == game.moves_made() and face.mood or "calm"]
end

---@return HudItem
local function rival()
  local life = { bar = "Dragon", have = state.rival.life, need = LIFE, color = "red" }
  local bolt = {
    bar = "Its bolt",
    have = math.min(state.rival.mana, COST.bolt),
    need = COST.bolt,
    color = "purple",
    tip = { "Blue and purple gems charge it. When full, it wounds you for {damage}.", damage = BOLT_DAMAGE },
  }
  local beside = { column = { { text = mood().text, style = "heading" }, { row = { life, bolt } } } }
  return { row = { { picture = mood().picture, size = 1.75 }, beside }, place = "above" }
end

local SPELLS = {
  { move = "heal", text = "Heal", picture = "icons/heart.svg", tip = { "Regain {life} life.", life = HEALING } },
  { move = "fireball", text = "Fireball", picture = "icons/flame.svg", tip = "Take any square of nine gems." },
  { move = "bolt", text = "Bolt", picture = "icons/bolt.svg", tip = { "Wound for {damage}.", damage = BOLT_DAMAGE } },
}

rules.on("hud", "duel", function()
  local cards = {}
  for index, look in ipairs(SPELLS) do
    local cost = { label = "", value = COST[look.move], icon = "blue" }
    cards[index] = {
      card = { { picture = look.picture, size = 0.75 }, { text = look.text }, cost },
      move = look.move,
      enabled = state.you.mana >= COST[look.move],
      tip = look.tip,
    }
  end
  return {
    rival(),
    { bar = "You", have = state.you.life, need = LIFE, icon = "icons/heart.svg", color = "green" },
    { bar = "Mana", have = state.you.mana, need = MOST_MANA, icon = "blue", color = "blue" },
    { grid = cards, columns = 3 },
  }
end)

rules.on("result", "duel_result", function()
  return { { picture = mood().picture, size = 2 } }
end)
