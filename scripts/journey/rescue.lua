-- A level that is about to be lost offers the boosters that are left: any that can still win it when the moves run out,
-- and a hammer for a fuse that has burned down. Each offer spends one or ends the game.

local boosters = require "journey.boosters"

local OFFER_MOVES = { "journey_rescue", "journey_snuff", "journey_give_up" }
local GIVE_UP = { button = "Give up", move = "journey_give_up" }

-- `aiming` is the place in `boosters.all` of the one that was taken, and that waits for its cell.
local state = rules.state("journey_rescue", { aiming = false, is_declined = false, was_taken = false })

---@param booster Booster?
---@return boolean
local function can_rescue(booster)
  return booster ~= nil and booster.rescues == true and boosters.left(booster) > 0
end

---@return boolean
local function has_rescue()
  for _, booster in ipairs(boosters.all) do
    if can_rescue(booster) then
      return true
    end
  end
  return false
end

---@return Cell[]
local function spent_fuses()
  local spent = {}
  for _, cell in ipairs(board.with_kind("fuse")) do
    spent[#spent + 1] = board.get(cell).value == 0 and cell or nil
  end
  return spent
end

---Whether the hammers that are left would clear all of these. A chain would take the blow instead.
---@param fuses Cell[]
---@return boolean
local function can_snuff(fuses)
  for _, cell in ipairs(fuses) do
    if board.cover(cell) then
      return false
    end
  end
  return #fuses <= boosters.left(boosters.hammer)
end

---The moves of an offer are switched off while there is none, so that they cost nothing.
---@param screen string?
local function set_offer(screen)
  game.show(screen)
  for _, move in ipairs(OFFER_MOVES) do
    game.set("move", move, { enabled = screen ~= nil })
  end
end

---A booster that needs a cell gets one more move, in which nothing else can be played.
---@param index integer|false
local function set_aiming(index)
  state.aiming = index
  game.set("move", "journey_aim", { enabled = index ~= false })
  game.set("allow", "journey_aim", { enabled = index ~= false })
  game.set("overlay", "journey_aim", { enabled = index ~= false })
end

---@param booster Booster
---@param detail string
---@param move string
---@return HudItem
local function card_of(booster, detail, move)
  return {
    card = {
      { picture = booster.icon, size = 1.3 },
      { text = booster.title, style = "heading" },
      { text = detail },
      { text = { "{count} left", count = boosters.left(booster) }, style = "small" },
    },
    move = move,
  }
end

rules.on("start", "journey_rescue", function()
  local switch = { enabled = has_rescue() }
  game.set("verdict", "journey_fuse", switch)
  game.set("verdict", "journey_rescue", switch)
end, { order = 1 }) -- once the boosters are stocked

rules.on("verdict", "journey_fuse", function(status)
  local fuses = spent_fuses()
  if status ~= "won" and #fuses > 0 and not state.is_declined and can_snuff(fuses) then
    game.set("verdict", "burnt_out", { enabled = false })
    set_offer("journey_fuse")
  end
end, { enabled = false, needs = "fuse", order = -1 }) -- before the fuse's own verdict

rules.on("verdict", "journey_rescue", function(status)
  if status == "lost" and game.moves_left() == 0 and not state.is_declined and #spent_fuses() == 0 and has_rescue() then
    set_offer("journey_rescue")
  end
end, { enabled = false })

rules.screen("journey_rescue", {
  title = "Out of moves",
  draw = function()
    local cards = {}
    for index, booster in ipairs(boosters.all) do
      if can_rescue(booster) then
        cards[#cards + 1] = card_of(booster, booster.detail, "journey_rescue " .. index)
      end
    end
    return { { text = "You still have boosters. Try one?" }, { row = cards }, GIVE_UP }
  end,
})

rules.screen("journey_fuse", {
  title = "A fuse is about to blow",
  draw = function()
    return { card_of(boosters.hammer, "Put it out", "journey_snuff"), GIVE_UP }
  end,
})

rules.move("journey_rescue", {
  gesture = "none",
  turn = false,
  enabled = false,
  legal = function(move)
    return can_rescue(boosters.all[move.args[1]])
  end,
  apply = function(move)
    local booster = boosters.all[move.args[1]]
    set_offer(nil)
    state.was_taken = true
    if booster.fits then
      game.add_moves(1)
      set_aiming(move.args[1])
    else
      boosters.spend(booster)
    end
  end,
})

rules.move("journey_snuff", {
  gesture = "none",
  turn = false,
  enabled = false,
  apply = function()
    set_offer(nil)
    state.was_taken = true
    for _, cell in ipairs(spent_fuses()) do
      boosters.spend(boosters.hammer, cell)
    end
  end,
})

rules.move("journey_give_up", {
  gesture = "none",
  turn = false,
  enabled = false,
  apply = function()
    game.set("verdict", "burnt_out", { enabled = #spent_fuses() > 0 })
    state.is_declined = true
    set_offer(nil)
  end,
})

rules.move("journey_aim", {
  gesture = "tap",
  enabled = false,
  legal = function(move)
    return boosters.all[state.aiming].fits(move.cells[1])
  end,
  apply = function(move)
    local booster = boosters.all[state.aiming]
    set_aiming(false)
    boosters.spend(booster, move.cells[1])
  end,
})

rules.on("allow", "journey_aim", function(move)
  return move.name == "journey_aim", "Choose a cell first"
end, { enabled = false })

rules.on("overlay", "journey_aim", function()
  return { text = { "{booster}: choose a cell", booster = boosters.all[state.aiming].title } }
end, { enabled = false })

return state
