-- A round: its deal, its target, and what follows. Moves that are left after the target go toward a bonus, or are
-- cashed in.

local bosses = require "forge.bosses"
local charms = require "forge.charms"
local run = require "forge.run"
local shop = require "forge.shop"
local show = require "forge.show"
local state = run.state

local WAGE = 5 -- coins for a round
local BOUNTY = 3 -- and for a boss
local BONUS = 2 -- and for each mark after the first
local MOVES_A_COIN = 2 -- for those that are left
local SAFE_ROUNDS = 3 -- the rack is still bare, so a loss would be mere bad luck
local MARKS = { 1, 2, 5, 20 } -- scores to aim for, in targets. The last ends the round at once

local rounds = {}

---Gives the board new gems for a round. A mod may replace it.
function rounds.deal()
  board.deal()
end

---The marks that the round's score has passed, and the score of the next, or else of the last.
---@return integer, integer
local function marks_passed()
  local score, target = run.round_score(), run.target(state.round)
  local count = state.round < #run.TARGETS and #MARKS or 1 -- after the last round, coins are of no use
  for index = 1, count do
    if score < target * MARKS[index] then
      return index - 1, target * MARKS[index]
    end
  end
  return count, target * MARKS[count]
end

---The score to aim for, and the bonus that it pays, if the target is already met.
---@return integer, integer?
function rounds.aim()
  local passed, score = marks_passed()
  local is_bonus = passed > 0 and state.round < #run.TARGETS
  return score, is_bonus and math.min(passed, #MARKS - 1) * BONUS or nil
end

rules.goal("forge_target", {
  label = "Target",
  icon = "icons/flag.svg",
  progress = function()
    return run.round_score(), (rounds.aim())
  end,
})

rules.goal("forge_rounds", {
  label = "Rounds won",
  icon = "icons/forge.svg",
  progress = function()
    return state.won, #run.TARGETS
  end,
})

---@param boss Boss?
local function announce(boss)
  game.set("game", { theme = boss and "forge_boss" or "forge" })
  if boss then
    fx.banner(boss.title, bosses.COLOR)
    show.boss(boss)
  else
    fx.banner { "Round {number}", number = state.round }
  end
end

---Deals the round after the last one won. Specials stay on the board.
function rounds.begin()
  local beaten = bosses.of(state.won)
  if beaten and beaten.leave then
    beaten.leave()
  end
  bosses.clear_obstacles()

  state.round = state.won + 1
  state.from = game.score()
  state.moves_before = game.moves_made()
  state.marks = 0
  game.add_moves(run.MOVES + run.stake().moves - game.moves_left())
  for _, held in ipairs(state.held) do
    held.used, held.move = 0, -1
  end
  charms.switch()

  local boss = bosses.current()
  if boss and boss.arrive then
    boss.arrive()
  end
  game.show(nil)
  rounds.deal()
  announce(boss)
  if boss and boss.on_round then
    boss.on_round()
  end
  charms.tell("on_round", state.round)
end

---What the moves that are left would pay.
---@return integer
function rounds.spare_coins()
  return game.moves_left() // MOVES_A_COIN
end

---Whether the target is met, and the round goes on.
---@return boolean
function rounds.can_cash_in()
  return state.marks > 0 and state.won < state.round
end

---@return Earning[]
local function earnings()
  local list = { ---@type Earning[]
    { title = "Round", picture = "icons/flag.svg", coins = WAGE },
    { title = "Bonus", picture = "icons/score.svg", coins = (state.marks - 1) * BONUS },
    { title = "Moves", picture = "icons/swap.svg", coins = rounds.spare_coins() },
  }
  local boss = bosses.current()
  if boss then
    list[#list + 1] = { title = boss.title, picture = boss.picture, coins = BOUNTY }
  end
  for _, held in ipairs(state.held) do
    local charm = charms.named[held.name]
    local coins = charm.pay and charm.pay(charms.power(held), held) or 0
    if coins > 0 then
      list[#list + 1] = { title = charm.title, picture = charm.picture, coins = coins }
      charms.fire(held, true)
    end
  end
  return list
end

local function end_round()
  state.won = state.round
  game.set("move", "cash_in", { enabled = false })
  shop.open(earnings())
end

rules.move("cash_in", { gesture = "none", turn = false, enabled = false, apply = end_round })

---@return Text
local function shortfall()
  local boss, short = bosses.current(), run.target(state.round) - run.round_score()
  if boss then
    return { "{points} short of beating {boss}", points = short, boss = boss.title }
  end
  return { "{points} short of the target", points = short }
end

local function lend_a_move()
  fx.banner(state.coins > 0 and "One more move, for a coin" or "One more move")
  fx.sound("forge_coin")
  state.coins = math.max(state.coins - 1, 0)
  game.add_moves(1)
end

local function call_out_marks()
  local passed = marks_passed()
  if passed > state.marks then
    state.marks = passed
    game.set("move", "cash_in", { enabled = state.round < #run.TARGETS })
    fx.banner(passed == 1 and "Target reached!" or { "Bonus: {coins} coins!", coins = (passed - 1) * BONUS })
    fx.sound(passed == 1 and "forge_round" or "forge_coin")
  end
end

-- Not `turn_end`: what charms stir up there must count toward the target.
rules.on("verdict", "forge", function(status)
  if state.won == state.round then -- the shop is open
    return
  end
  call_out_marks()
  local is_spent = status == "lost" and game.moves_left() == 0
  if state.marks > 0 and state.round == #run.TARGETS then
    state.won = state.round
    return "won", { "{boss} is beaten!", boss = bosses.of(state.round).title }
  elseif state.marks == #MARKS or (state.marks > 0 and is_spent) then
    end_round()
    fx.pause(0.8)
    return "playing"
  elseif is_spent and state.round <= SAFE_ROUNDS then
    lend_a_move()
    return "playing"
  elseif is_spent then
    charms.tell("on_spent", state.round)
    if game.moves_left() > 0 then
      return "playing"
    end
    return "lost", shortfall()
  end
end)

shop.move("leave", "forge_shop", {
  apply = function()
    shop.close()
    rounds.begin()
  end,
})

return rounds
