-- Rise: the stack creeps up. Swap sideways, also into gaps, and keep it from the top.
-- It shows a clock that keeps running, a timer, a row that slides in, and an overlay that lifts the stack.

require "plain"
require "default.sounds"
require "default.themes"

local HEIGHT, DANGER_ROW = 11, 3
local SECONDS_A_ROW, TO_CLEAR = 6, 90

local state = rules.state("rise", { below = {} }) -- the gems of the row that comes next

rules.game {
  title = "Rise",
  description = "Swap sideways, also into gaps, before the rising stack reaches the top.",
  icon = "icons/flame.svg",
  theme = "glacier",
  input = "free",
  board = ("....../"):rep(HEIGHT - 5) .. "?....?/??..??/??????/??????/??????",
  gems = { "red", "green", "blue", "yellow", "purple" },
  refill = false,
  goals = { "cleared" },
  keys = { secondary = { move = "raise", repeats = false, label = "Raise" } },
  bot_wait = 800,
}

rules.remove("dead_board", "recover")

rules.change("move", "swap", {
  needs_match = false,
  legal = function(move)
    local first, second = move.cells[1], move.cells[2]
    if first.y ~= second.y then
      return false, "Swaps go sideways"
    end
    return board.get(first) or board.get(second)
  end,
  apply = function(move)
    board.move(move.cells, { move.cells[2], move.cells[1] })
  end,
})

---Chooses a row in which no gem is like the one before it, or the one above it.
local function choose_row()
  local gems, width, height = game.gems(), board.size()
  for x = 1, width do
    local above = board.get(x, height)
    repeat
      state.below[x] = gems[math.random(#gems)]
    until #gems < 3 or (state.below[x] ~= state.below[x - 1] and state.below[x] ~= (above and above.gem))
  end
end

local function raise()
  board.shift(board.cells(), "up", 1, {
    enter = function(cell)
      return state.below[cell.x]
    end,
  })
  choose_row()
  game.set("timer", "rise", {})
end

rules.on("start", "first_row", choose_row)
rules.timer("rise", { every = SECONDS_A_ROW, run = raise })
rules.move("raise", { gesture = "none", turn = false, apply = raise })

---The pieces from the top down to a row.
---@param row integer
---@return Cell[]
local function reaching(row)
  local high = {}
  for _, cell in ipairs(board.with_kind("gem")) do
    high[#high + 1] = cell.y <= row and cell or nil
  end
  return high
end

rules.on("verdict", "topped_out", function()
  if #reaching(1) > 0 then
    return "lost", "The stack reached the top"
  end
end)

rules.on("overlay", "creep", function()
  local _, height = board.size()
  local ghosts, high = {}, reaching(DANGER_ROW)
  for x, gem in ipairs(state.below) do
    ghosts[x] = { at = { x, height + 1 }, piece = gem, opacity = 0.45 }
  end
  local rise = 1 - game.timer("rise") / SECONDS_A_ROW
  return { rise = rise, ghosts = ghosts, cells = high, text = #high > 0 and "Danger!" or nil }
end)

rules.goal("cleared", {
  label = "Gems",
  icon = "blue",
  progress = function()
    return game.cleared("gem"), TO_CLEAR
  end,
})
