-- Drop: a pair falls in real time. Steer it and turn it; four alike that touch are cleared.
-- It shows keys, a timer, and an overlay: the pair is only state and ghosts until it lands.

require "default.sounds"
require "default.themes"

local COLORS = { red = "#f0384a", green = "#2fc860", blue = "#2f86f5", yellow = "#ffcf26" }
local SECOND = { [0] = { 0, -1 }, { 1, 0 }, { 0, 1 }, { -1, 0 } } -- where the second blob lies, for each turn
local WIDTH, ENTRY, TO_CLEAR = 6, 3, 60

-- The pair's first blob is at `x`, `y`. With no `gems` it has landed, and the `coming` pair is yet to enter.
local state = rules.state("drop", { x = ENTRY, y = 1, turn = 0, every = 0.7 })

rules.game {
  title = "Drop",
  description = "Steer the falling pair. Four alike that touch are cleared, and chains pay best.",
  icon = "blobs/green.svg",
  theme = "jungle",
  board = ("....../"):rep(11) .. "......",
  refill = false,
  goals = { "popped" },
  keys = {
    left = "shift -1",
    right = "shift 1",
    down = "lower",
    up = { move = "turn 1", repeats = false, label = "Turn" },
    secondary = { move = "turn -1", repeats = false, label = "Turn back" },
    primary = { move = "drop", repeats = false, label = "Drop" },
  },
}

for name, color in pairs(COLORS) do
  rules.gem(name, { color = color, art = "blobs/" .. name .. ".svg" })
end
rules.match("group", { group = 4 })

rules.on("score", "chain", function(clear)
  if clear.wave > 1 then
    fx.banner({ "Chain of {count}", count = clear.wave }, clear.gem)
  end
  fx.pause(0.2)
  return 10 * clear.size * clear.wave * clear.wave
end)

---Whether there is room for the pair. Its top may stick out above the board.
---@param x integer
---@param y integer
---@param turn integer
---@return boolean
local function fits(x, y, turn)
  for _, cell in ipairs { { x, y }, { x + SECOND[turn][1], y + SECOND[turn][2] } } do
    if not board.has(cell[1], math.max(cell[2], 1)) or board.get(cell) then
      return false
    end
  end
  return state.gems ~= nil
end

---The pair's blobs, as ghosts.
---@param x integer
---@param y number
---@param turn integer
---@return Ghost[]
local function blobs(x, y, turn)
  local second = { x + SECOND[turn][1], y + SECOND[turn][2] }
  return { { at = { x, y }, piece = state.gems[1] }, { at = second, piece = state.gems[2] } }
end

---The same, where it would land.
---@param x integer
---@param turn integer
---@return Ghost[]
local function landing(x, turn)
  local y = state.y
  while fits(x, y + 1, turn) do
    y = y + 1
  end
  return blobs(x, y, turn)
end

---@param x integer
---@param turn integer
local function land(x, turn)
  for _, blob in ipairs(landing(x, turn)) do
    if board.has(blob.at) then
      board.set(blob.at, blob.piece)
    end
  end
  state.gems = nil
end

---Declares a move that steers the pair. It takes no turn.
---@param name string
---@param steered fun(by: integer): integer, integer, integer Returns the pair's new `x`, `y` and `turn`.
local function steering(name, steered)
  local function target(move)
    return steered(math.tointeger(move.args[1]) or 1)
  end
  rules.move(name, {
    gesture = "none",
    turn = false,
    legal = function(move)
      return fits(target(move))
    end,
    apply = function(move)
      state.x, state.y, state.turn = target(move)
    end,
  })
end

steering("shift", function(by)
  return state.x + (by < 0 and -1 or 1), state.y, state.turn
end)
steering("lower", function()
  return state.x, state.y + 1, state.turn
end)
steering("turn", function(by)
  local turn = (state.turn + by) % 4
  local kick = fits(state.x, state.y, turn) and { 0, 0 } or SECOND[turn] -- off a wall or the floor
  return state.x - kick[1], state.y - kick[2], turn
end)

---`drop` lets the pair go where it is. Hints and bots name a column and a turn too, as in `drop 5 1`.
---@param move Move
---@return integer x
---@return integer turn
local function aim_of(move)
  return math.tointeger(move.args[1]) or state.x, (math.tointeger(move.args[2]) or state.turn) % 4
end

rules.move("drop", {
  gesture = "none",
  legal = function(move)
    local goal, turn = aim_of(move)
    for x = state.x, goal, goal < state.x and -1 or 1 do
      if not fits(x, state.y, turn) then
        return false
      end
    end
    return true
  end,
  apply = function(move)
    land(aim_of(move))
  end,
  show = function(move)
    return { ghosts = landing(aim_of(move)) }
  end,
  list = function()
    local moves = {}
    for index = 0, 4 * WIDTH - 1 do
      moves[index + 1] = { args = { index // 4 + 1, index % 4 } }
    end
    return moves
  end,
})

rules.timer("fall", {
  every = state.every,
  run = function()
    if fits(state.x, state.y + 1, state.turn) then
      state.y = state.y + 1
    elseif state.gems then
      land(state.x, state.turn)
    end
  end,
})

rules.on("settled", "next_pair", function()
  local gems = game.gems()
  while not state.gems and game.status() == "playing" do
    state.gems, state.coming = state.coming, { gems[math.random(#gems)], gems[math.random(#gems)] }
    state.x, state.y, state.turn = ENTRY, 1, 0
    state.every = math.max(0.7 - game.cleared("gem") / 150, 0.2)
    game.set("timer", "fall", { every = state.every })
  end
end)

rules.on("verdict", "topped_out", function()
  if board.get(ENTRY, 1) then
    return "lost", "The pile reached the top"
  end
end)

rules.on("overlay", "pair", function()
  if state.gems and game.status() == "playing" then
    local fallen = fits(state.x, state.y + 1, state.turn) and 1 - game.timer("fall") / state.every or 0
    local ghosts = landing(state.x, state.turn)
    ghosts[1].opacity, ghosts[2].opacity = 0.25, 0.25
    return { ghosts = table.move(blobs(state.x, state.y + fallen, state.turn), 1, 2, 3, ghosts) }
  end
end)

rules.on("hud", "next", function()
  local coming = state.coming or { "red", "red" }
  return { { row = { { text = "Next" }, { picture = coming[1] }, { picture = coming[2] } } } }
end)

rules.goal("popped", {
  label = "Blobs",
  icon = "green",
  progress = function()
    return game.cleared("gem"), TO_CLEAR
  end,
})
