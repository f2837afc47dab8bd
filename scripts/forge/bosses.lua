-- Every third round has a boss, which bends one rule. The last is always the dragon.

local charms = require "forge.charms"
local run = require "forge.run"
local show = require "forge.show"
local state = run.state

---@class Boss
---@field title string
---@field text string
---@field picture? string By default `forge/boss_NAME.svg`.
---@field name? string Filled in by `bosses.add`.
---@field arrive? fun() Runs before its round is dealt.
---@field leave? fun() Undoes that.
---@field on_round? fun() Runs when its round has been dealt.
---@field on_move? fun() Runs at the end of each move.
---@field score? fun(clear: Clear, sum: { points: number, mult: number, times: number }) Changes what charms start from.

local LAST = "dragon"
local COLOR = "#ff7060"

local bosses = { COLOR = COLOR }
bosses.named = {} ---@type table<string, Boss>

---Declares a boss, which a run may then meet.
---@param name string
---@param boss Boss
function bosses.add(name, boss)
  if not (boss.title and boss.text) then
    error(("the boss %q needs `title` and `text`"):format(name), 2)
  elseif bosses.named[name] then
    error(("there is already a boss called %q"):format(name), 2)
  end
  boss.name = name
  boss.picture = boss.picture or ("forge/boss_%s.svg"):format(name)
  bosses.named[name] = boss
  show.declare_boss(boss)
end

---Chooses the bosses of a run.
function bosses.draw()
  local names = {}
  for name in pairs(bosses.named) do
    names[#names + 1] = name ~= LAST and name or nil
  end
  state.bosses = run.draw(names, #run.TARGETS // run.BOSS_EVERY - 1)
  table.insert(state.bosses, LAST)
end

---@param round integer
---@return Boss?
function bosses.of(round)
  return round % run.BOSS_EVERY == 0 and bosses.named[state.bosses[round // run.BOSS_EVERY]] or nil
end

---@return Boss?
function bosses.current()
  return bosses.of(state.round)
end

function bosses.clear_obstacles()
  for _, cell in ipairs(board.with_kind("chain")) do
    board.set_cover(cell, nil)
  end
  for _, kind in ipairs { "crate", "ivy" } do
    for _, cell in ipairs(board.with_kind(kind)) do
      board.set(cell, { kind = "gem", gem = "?" })
    end
  end
end

bosses.add("miser", {
  title = "The Miser",
  text = "You have two moves fewer.",
  on_round = function()
    game.add_moves(-2)
  end,
})

bosses.add("jailer", {
  title = "The Jailer",
  text = "Eight gems start in chains, and each move chains another.",
  on_round = function()
    for _, cell in ipairs(run.some_gems(8)) do
      board.set_cover(cell, "chain")
    end
  end,
  on_move = function()
    for _, cell in ipairs(run.some_gems(1)) do
      board.set_cover(cell, "chain")
    end
  end,
})

bosses.add("creeper", {
  title = "The Creeper",
  text = "Ivy fills the bottom row, and spreads unless you cut it.",
  on_round = function()
    for _, cell in ipairs(board.row(select(2, board.size()))) do
      board.set(cell, "ivy")
    end
  end,
})

bosses.add("mason", {
  title = "The Mason",
  text = "Crates wall in both sides of the board.",
  on_round = function()
    for _, x in ipairs { 1, (board.size()) } do
      for _, cell in ipairs(board.column(x)) do
        board.set(cell, "crate")
      end
    end
  end,
})

local TURNED = { down = "left", left = "up", up = "right", right = "down" }

bosses.add("juggler", {
  title = "The Juggler",
  text = "Gravity turns clockwise after each move.",
  on_move = function()
    game.set("game", { gravity = TURNED[game.gravity()] })
  end,
  leave = function()
    game.set("game", { gravity = "down" })
  end,
})

bosses.add("ghost", {
  title = "The Ghost",
  text = "White gems join the board, so matches are scarcer.",
  arrive = function()
    game.set("gem", "white", { weight = 1 })
  end,
  leave = function()
    game.set("gem", "white", { weight = 0 })
  end,
})

bosses.add("damper", {
  title = "The Damper",
  text = "Waves do not raise the multiplier. Only charms do.",
  score = function(_, sum)
    sum.mult = 1
  end,
})

bosses.add("eclipse", {
  title = "The Eclipse",
  text = "Yellow and orange matches score nothing.",
  score = function(clear, sum)
    if clear.gem == "yellow" or clear.gem == "orange" then
      sum.times = 0
    end
  end,
})

bosses.add("thief", {
  title = "The Thief",
  text = "Each move that starts no cascade costs a coin.",
  on_move = function()
    if game.wave() < 2 and state.coins > 0 then
      state.coins = state.coins - 1
      fx.text("A coin is stolen", { (board.size() + 1) // 2, 1 }, COLOR)
      fx.sound("forge_coin")
    end
  end,
})

rules.on("allow", "forge_crab", function(move)
  if move.cells[2] and move.cells[1].y ~= move.cells[2].y then
    return false, "The Crab allows only sideways swaps"
  end
end, { enabled = false })

bosses.add("crab", {
  title = "The Crab",
  text = "You can only swap sideways.",
  arrive = function()
    game.set("allow", "forge_crab", { enabled = true })
  end,
  leave = function()
    game.set("allow", "forge_crab", { enabled = false })
  end,
})

local function lull_next_charm()
  state.asleep = #state.held > 0 and state.asleep % #state.held + 1 or 0
  charms.switch()
end

bosses.add(LAST, {
  title = "Old Cinder",
  text = "Your charms take turns to sleep, each for one move.",
  on_round = lull_next_charm,
  on_move = lull_next_charm,
  leave = function()
    state.asleep = 0
  end,
})

return bosses
