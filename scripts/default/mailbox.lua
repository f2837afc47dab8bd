-- A mailbox never moves and never breaks. It gives a letter to each match beside it, and to each blast.
--
--   goals = { { "letters", count = 20 } }

local POINTS = 50

local state = rules.state("mailbox", { letters = 0 })

rules.game { slide = true } -- so that the cells below it still fill

rules.sound("letter", { file = "sounds/letter.wav" })

rules.animation("post_letter", {
  picture = "pieces/letter.svg",
  seconds = 0.8,
  ease = "out",
  frames = { { size = 0.3 }, { at = 0.6, y = -0.9, size = 0.9, turn = -14, opacity = 1 }, { y = -1.2, opacity = 0 } },
})
rules.animation("rattle_mailbox", {
  seconds = 0.3,
  frames = { { size = 1 }, { size = { 1.15, 0.85 }, y = 0.06 }, { size = { 0.93, 1.1 }, y = 0 }, { size = 1 } },
})

rules.piece("mailbox", {
  symbol = "m",
  description = "Gives a letter to each match beside it, and to each blast.",
  art = "pieces/mailbox.svg",
  color = "#3d7be0",
  gemless = true,
  falls = false,
  swaps = false,
  hit_by = { "neighbor", "blast" },
  on_hit = function(mailbox)
    state.letters = state.letters + 1
    game.add_score(POINTS)
    fx.animate("rattle_mailbox", mailbox)
    fx.animate("post_letter", mailbox)
    fx.sound("letter")
    return false -- the hit does no harm
  end,
})

rules.goal("letters", {
  fields = { "count" },
  label = "Letters",
  icon = "pieces/letter.svg",
  progress = function(goal)
    return state.letters, goal.count or error('the goal "letters" needs `count`')
  end,
})
