-- The bonus round. Once a level is won, each move left over pays points and turns a gem into a stripe, which fires.

local POINTS_PER_MOVE = 500 -- with its stripe, more than most played moves earn: winning early should pay
local VOLLEY = 8 -- stripes that fire together, so that even a quick win is paid out in a few seconds
local COLOR = "#ffe066"

local BANNER_TIME, COUNT_TIME = 1.5, 0.26 -- both are shown faster, as all is after a win

for step = 1, VOLLEY do
  rules.sound("journey_count_" .. step, { file = "sounds/count_" .. step .. ".ogg" })
end

rules.animation("journey_flare", {
  picture = "lights/flare.svg",
  light = true,
  seconds = 0.4,
  ease = "out",
  frames = { { size = 0.6 }, { at = 0.4, size = 2.6 }, { size = 1, opacity = 0 } },
})

---Shows that a move was spent on a cell: the count goes down, and its note goes up.
---@param cell Cell
---@param step integer Its place in the volley.
local function count_off(cell, step)
  local left = game.moves_left() or 0
  -- The last banner stays up while the stripes fire, where "0 moves" would read as a loss.
  fx.banner(left > 0 and { "{count} move", plural = "{count} moves", count = left } or "Brilliant!", COLOR)
  fx.sound("journey_count_" .. step)
  fx.animate("journey_flare", cell)
  fx.pause(COUNT_TIME)
end

local state = rules.state("bonus", { begun = false })

-- `settled` runs again after whatever it stirs up, so each call fires one volley.
rules.on("settled", "bonus_round", function()
  if game.status() ~= "won" or (game.moves_left() or 0) == 0 then
    return
  end
  if not state.begun then
    state.begun = true
    game.set("after_refill", "fever", { enabled = false }) -- it would only draw the round out
    fx.banner("Bonus round!", COLOR)
    fx.sound("cheer")
    fx.pause(BANNER_TIME)
  end

  local gems, stripes = board.cells { kind = "gem", covered = false }, {}
  while #stripes < VOLLEY and #gems > 0 and game.moves_left() > 0 do
    local cell = table.remove(gems, math.random(#gems))
    board.set(cell, #stripes % 2 == 0 and "row_stripe" or "column_stripe")
    game.add_moves(-1)
    game.add_score(POINTS_PER_MOVE, cell)
    stripes[#stripes + 1] = cell
    count_off(cell, #stripes)
  end
  fx.pause(COUNT_TIME)
  board.hit(stripes)
end)
