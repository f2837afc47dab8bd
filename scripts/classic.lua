-- The long game: rising levels, until no move is left. Each multiplies the points, takes longer, and leaves a gift.

require "default"
require "default.spectacle"
require "default.lifetime"
local fanfare = require "default.fanfare"

local SCENES = { "meadow", "harbor", "jungle", "glacier", "volcano", "sky" }
local SAFE_LEVELS = 4 -- up to this one, a board with no move is shuffled for free
local LEVELS_PER_SPARE = 5 -- each such level brings a spare shuffle, and its gift is a prism
local FEW_MOVES = 2
local GOLD, WARNING = "#ffe066", "#ff7a5c"

local RANKS = {
  { level = 1, title = "Pebble Picker" },
  { level = 3, title = "Polisher" },
  { level = 5, title = "Stonecutter" },
  { level = 7, title = "Goldsmith" },
  { level = 10, title = "Jeweler" },
  { level = 14, title = "Crown Jeweler" },
  { level = 20, title = "Gemwright" },
}

---The points that it takes to get through a level.
---@param level integer
---@return integer
local function length_of(level)
  return 250 * level * (level + 3)
end

-- The level runs from the score `from` to the score `to`.
local state = rules.state("classic", { level = 1, from = 0, to = length_of(1), spares = 0 })
local best = rules.profile("classic_best", { level = 0 })

rules.game {
  title = "Classic",
  description = "Climb through the levels and the ranks. Keep the board alive: with no move left, it is over.",
  icon = "icons/classic.svg",
  menu = 3,
  input = "free",
  theme = SCENES[1],
}

rules.sound("level_up", { file = "sounds/level_up.ogg" })

rules.statistic("classic_level", {
  title = "Highest level in Classic",
  icon = "icons/classic.svg",
  from = "classic_best.level",
  total = "best",
})
rules.badge("classic_jeweler", {
  title = "Jeweler",
  description = "Reach level 10 in Classic.",
  art = "badges/classic_jeweler.svg",
  statistic = "classic_level",
  need = 10,
})

---@return { level: integer, title: string } rank
---@return { level: integer, title: string }? next
local function rank()
  local index = #RANKS
  while RANKS[index].level > state.level do
    index = index - 1
  end
  return RANKS[index], RANKS[index + 1]
end

---Gifts and free shuffles are for the board that the rules deal. One of another size was laid out by hand, as in a
---fixture, and is left as it is.
---@return boolean
local function is_dealt()
  local width, height = board.size()
  return width == rules.get("game", nil, "width") and height == rules.get("game", nil, "height")
end

---@return boolean
local function has_free_shuffles()
  return state.level <= SAFE_LEVELS and is_dealt()
end

---Turns an ordinary gem into a special. Trying cells is much quicker than listing the gems.
local function leave_gift()
  local width, height = board.size()
  for _ = 1, is_dealt() and width * height or 0 do
    local piece = board.get(math.random(width), math.random(height))
    if piece and piece.kind == "gem" and not board.cover(piece) then
      local lesser = state.level % 2 == 0 and "row_stripe" or "column_stripe"
      board.set(piece, state.level % LEVELS_PER_SPARE == 0 and "prism" or lesser)
      fx.text("A gift!", piece, GOLD)
      return
    end
  end
end

rules.on("score", "level", function(_, points)
  return points * state.level
end, { order = 10 })

local score_now = game.score -- it is asked after every move, and a local is found sooner

rules.on("turn_end", "level_up", function()
  local score = score_now()
  if score < state.to then
    return
  end
  local old_rank = rank()
  repeat
    state.level = state.level + 1
    state.from, state.to = state.to, state.to + length_of(state.level)
    state.spares = state.spares + (state.level % LEVELS_PER_SPARE == 0 and 1 or 0)
  until score < state.to
  best.level = math.max(best.level, state.level)
  game.set("game", { theme = SCENES[(state.level - 1) % #SCENES + 1] })
  local plain = { "Level {number}", number = state.level }
  local promoted = { "Level {number}: {rank}", number = state.level, rank = rank().title }
  fanfare.play(rank() == old_rank and plain or promoted, GOLD, "level_up")
  leave_gift()
end)

rules.remove("dead_board", "recover")

rules.on("dead_board", "classic_spare_shuffle", function()
  if not has_free_shuffles() then
    if state.spares == 0 then
      return
    end
    state.spares = state.spares - 1
    fx.banner("Spare shuffle!", WARNING)
  end
  board.shuffle()
end)

---@return HudItem
local function open_moves()
  local count = #game.legal_moves()
  return {
    label = "Open moves",
    value = count,
    icon = "icons/swap.svg",
    color = count <= FEW_MOVES and WARNING or nil,
    tip = "Matches near the bottom stir the board, and open more.",
  }
end

---@return HudItem
local function shuffles()
  local is_safe = has_free_shuffles()
  return {
    label = "Shuffles",
    value = is_safe and "Free" or state.spares,
    icon = "icons/shuffle.svg",
    color = not is_safe and state.spares == 0 and WARNING or nil,
    tip = {
      "A shuffle saves a board with no move. They are free up to level {last}. Then every {step} levels earn one.",
      last = SAFE_LEVELS,
      step = LEVELS_PER_SPARE,
    },
  }
end

rules.on("hud", "level", function()
  local now, coming = rank()
  local tip = coming and { "At level {number} you become a {rank}.", number = coming.level, rank = coming.title }
  return {
    {
      bar = { "Level {number}", number = state.level },
      have = game.score() - state.from,
      need = state.to - state.from,
    },
    { label = "Points", value = { "×{factor}", factor = state.level }, icon = "icons/star.svg" },
    { label = now.title, icon = "icons/score.svg", color = GOLD, tip = tip },
    open_moves(),
    shuffles(),
  }
end)

rules.on("result", "classic_rank", function()
  return { { label = rank().title, value = { "Level {number}", number = state.level }, icon = "icons/score.svg" } }
end)
