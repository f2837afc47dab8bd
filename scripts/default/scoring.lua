-- The `base` handler of `plain` pays 10 × size × wave for every clear, blasts included. This adds a bonus for the
-- shapes that make specials.

require "plain"

local BONUS = { four_across = 50, four_down = 50, ell = 100, tee = 100, plus = 100, five = 200 }

rules.on("score", "specials", function(clear, points)
  if clear.size > 3 and clear.cause == "match" then
    return points + (BONUS[clear.rule] or 0) * clear.wave
  end
end, { min_size = 4 })
