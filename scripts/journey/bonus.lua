-- The bonus round. Once a level is won, each move left over pays points and turns a gem into a stripe, which fires.

local POINTS_PER_MOVE = 500 -- with its stripe, more than most played moves earn: winning early should pay
local VOLLEY = 8 -- stripes that fire together, so that even a quick win is paid out in a few seconds
local COLOR = "#ffe066"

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
  end

  local gems, stripes = board.cells { kind = "gem", covered = false }, {}
  while #stripes < VOLLEY and #gems > 0 and game.moves_left() > 0 do
    local cell = table.remove(gems, math.random(#gems))
    board.set(cell, #stripes % 2 == 0 and "row_stripe" or "column_stripe")
    game.add_moves(-1)
    game.add_score(POINTS_PER_MOVE, cell)
    stripes[#stripes + 1] = cell
  end
  board.hit(stripes)
end)
