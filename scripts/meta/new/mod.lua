-- Keep `gemwright play` open on this folder. Change anything below and save: the game changes as you play.

require "default" -- gems, swaps, specials, obstacles, scoring and sounds. `require "plain"` is the bare game.

rules.game { id = "my-mod-id", version = "1.0" } -- progress follows the id. Add an `author`, if you like.
rules.game { title = "My mod", description = "Reds pay double, and squares make novas.", moves = 30, undo = true }
rules.game { goals = { { "score", points = 5000 } } }

-- Score handlers form a chain: each gets the points so far, and may return others.
local RED_FACTOR = 2

rules.on("score", "rich_reds", function(clear, points)
  if clear.gem == "red" then
    return points * RED_FACTOR
  end
end)

-- Whatever changes in play goes in a `rules.state` table, and is then saved, undone and replayed with the game.
local state = rules.state("my_mod", { novas = 0 })

-- A new match, and the special that it makes.
rules.match("square", { shape = { "XX", "XX" }, priority = 5, makes = "nova" })

rules.piece("nova", {
  symbol = "+",
  description = "Made by a 2×2 square. Blasts the gems beside it.",
  label = "+",
  on_clear = function(nova)
    state.novas = state.novas + 1
    fx.burst(nova, 1.5, nova.gem)
    board.hit(board.neighbors(nova))
  end,
})

rules.on("hud", "novas", function()
  return { { label = "Novas", value = state.novas } }
end)
