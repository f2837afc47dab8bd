-- The state of a run, and the numbers that set its pace.

---A charm that the player holds.
---@class Held
---@field name string
---@field level integer From 1. Tempering raises it.
---@field paid integer The coins that went into it.
---@field grown integer For the charm's own use. It lasts as long as the charm.
---@field used integer For the charm's own use. Each round starts it at 0.
---@field fired integer How often it has fired.
---@field move integer The move in which it last fired.
---@field wave integer The wave in which it last fired.
---@field stage? "points"|"mult"|"times" What it last did to a score, if anything.
---@field amount? number By how much.

local run = {}

run.MOVES = 8
run.SLOTS = 6
run.BOSS_EVERY = 3
-- stylua: ignore
run.TARGETS = {
  240, 300, 400,
  1000, 1700, 2400,
  4500, 7500, 10000,
  20000, 35000, 50000,
  90000, 140000, 180000,
}

---Each stake keeps the hardships of those before it. `targets` is the factor on the last one: the first never changes.
run.STAKES = {
  { title = "Copper", text = "The plain rules.", targets = 1, markup = 0, moves = 0 },
  { title = "Iron", text = "Targets rise faster: the last is twice as high.", targets = 2, markup = 0, moves = 0 },
  { title = "Silver", text = "As Iron, and everything costs a coin more.", targets = 2, markup = 1, moves = 0 },
  { title = "Gold", text = "As Silver, with a move less each round.", targets = 2, markup = 1, moves = -1 },
  { title = "Starmetal", text = "As Gold, and the last target is 50% higher.", targets = 3, markup = 1, moves = -1 },
}

local state = rules.state("forge", {
  stake = 1,
  round = 1, -- in the shop, the one that was just won
  won = 0, -- rounds
  from = 0, -- the score when the round began
  moves_before = 0, -- the moves made by then
  marks = 0, -- how many of its marks have been called out
  coins = 0,
  held = {}, ---@type Held[]
  asleep = 0, -- the place in `held` of a charm that does nothing
  bosses = {}, ---@type string[]
  best_move = 0,
})
run.state = state

---@return { title: string, text: string, targets: number, markup: integer, moves: integer }
function run.stake()
  return run.STAKES[state.stake]
end

---@param round integer
---@return integer
function run.target(round)
  local exact = run.TARGETS[round] * run.stake().targets ^ ((round - 1) / (#run.TARGETS - 1))
  local step = 1
  while exact >= step * 100 do -- two digits are kept
    step = step * 10
  end
  return math.floor(exact / step + 0.5) * step
end

---@return integer
function run.round_score()
  return game.score() - state.from
end

---The moves of this round, with the current one.
---@return integer
function run.round_moves()
  return game.moves_made() - state.moves_before
end

---Takes up to `count` items out of a list, at random.
---@generic T
---@param list T[]
---@param count integer
---@return T[]
function run.draw(list, count)
  local drawn = {}
  for index = 1, math.min(count, #list) do
    drawn[index] = table.remove(list, math.random(#list))
  end
  return drawn
end

---Up to `count` cells that hold ordinary, unchained gems, at random.
---@param count integer
---@return Cell[]
function run.some_gems(count)
  return run.draw(board.cells { kind = "gem", covered = false }, count)
end

return run
