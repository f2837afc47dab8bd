-- A clear scores its points times its multiplier. Points start at 10 a gem, and the multiplier at the wave's number.
-- Charms first add to each, and then multiply, so the order in which they are held does not matter.

local bosses = require "forge.bosses"
local charms = require "forge.charms"
local show = require "forge.show"
local state = require("forge.run").state

local GEM_POINTS = 10
local STAGES = { "points", "mult", "times" }

-- What the latest move has done. `points` and `mult` are those of its best clear.
local move = rules.state("forge_move", { number = 0, score = 0, points = 0, mult = 0 })

---Lets the charms add to a clear's sum.
---@param sum { points: number, mult: number, times: number }
---@param clear Clear
local function apply_charms(sum, clear)
  local to_show
  for place, held in ipairs(state.held) do
    local charm = charms.named[held.name]
    for _, stage in ipairs(STAGES) do
      local amount = charm[stage] and place ~= state.asleep and charm[stage](clear, charms.power(held), held)
      if amount and amount ~= 0 then
        sum[stage] = stage == "times" and sum.times * amount or sum[stage] + amount
        held.stage, held.amount = stage, amount
        if charms.count(held) then
          to_show = to_show or {}
          to_show[#to_show + 1] = held
        end
      end
    end
  end
  if to_show then
    show.scoring(to_show, clear)
  end
end

---@param points number
---@param mult number
local function remember(points, mult)
  local number = game.moves_made()
  if move.number ~= number then
    move.number, move.score, move.points, move.mult = number, 0, 0, 0
  end
  if points * mult > move.points * move.mult then
    move.points, move.mult = points, mult
  end
  move.score = move.score + math.floor(points * mult)
  state.best_move = math.max(state.best_move, move.score)
end

rules.remove("score", "specials")

rules.change("score", "base", function(clear)
  charms.tell("on_clear", clear)
  local sum = { points = GEM_POINTS, mult = clear.wave, times = 1 }
  local boss = bosses.current()
  if boss and boss.score then
    boss.score(clear, sum)
  end
  apply_charms(sum, clear)
  local points, mult = sum.points * clear.size, sum.mult * sum.times
  remember(points, mult)
  return points * mult
end)

return move
