-- Twelve boards to clear completely. Nothing refills and nothing is random, so every move can be planned.
-- Their solutions are the fixtures in tests/fixtures/puzzle/.

require "default"
require "default.spectacle"
require "default.lifetime"

rules.game {
  title = "Puzzle",
  description = "Twelve boards to clear completely, with no refill and no luck.",
  icon = "icons/puzzle.svg",
  menu = 9,
  undo = true,
  idle_hints = false, -- a hint here is the solution
  refill = false,
  slide = false,
  goals = { "empty" },
}

-- Both would bring in chance. With no move left, a puzzle is lost.
rules.remove("after_refill", "fever")
rules.remove("dead_board", "recover")

rules.goal("empty", {
  label = "Clear the board",
  icon = "icons/puzzle.svg",
  progress = function()
    local gone, left = game.cleared("piece"), 0
    for _, cell in ipairs(board.cells()) do
      left = left + (board.get(cell) and 1 or 0)
    end
    return gone, gone + left
  end,
})

rules.badge("puzzle_master", {
  title = "Nothing Left Over",
  description = "Solve the last of the twelve puzzles.",
  art = "badges/puzzle_master.svg",
})

rules.on("finish", "puzzle_master", function(status)
  if status == "won" and game.level() == "12" then
    game.award("puzzle_master")
  end
end)

-- Two swaps, and the gems left by the first must fall into the second.
rules.level("1", {
  title = "First Steps",
  chapter = "Apprentice",
  theme = "meadow",
  hint = "Clear every gem. Nothing refills here, and you can always undo.",
  moves = 2,
  board = [[
    . G G .
    . B R .
    R R B G
    G B G G
  ]],
})

-- Of six first moves, only one leads to an empty board.
rules.level("2", {
  title = "In Good Order",
  chapter = "Apprentice",
  theme = "meadow",
  hint = "The order matters. Leave no gem without two partners.",
  moves = 3,
  board = [[
    B . . . Y
    B B Y Y R
    R Y R Y Y
  ]],
})

-- A single swap, and a cascade that does the rest.
rules.level("3", {
  title = "Dominoes",
  chapter = "Apprentice",
  theme = "meadow",
  hint = "One swap can topple them all. Picture how the gems will fall.",
  moves = 1,
  board = [[
    . . R . .
    . R G R .
    . G Y G .
    . Y B Y .
    Y B Y B Y
  ]],
})

-- The matches have to be made in the right places, as well as in the right order.
rules.level("4", {
  title = "Packing Up",
  chapter = "Apprentice",
  theme = "meadow",
  hint = "Crates must go too. Each needs a match beside it.",
  moves = 3,
  board = [[
    B . c . R
    Y B B G R
    B Y R Y G
    c B B G c
  ]],
})

-- The stripe starts at the top, and is needed at the bottom.
rules.level("5", {
  title = "Odd Ones Out",
  chapter = "Journeyman",
  theme = "harbor",
  hint = "Two gems have no partners. The stripe must be in their row when it fires.",
  moves = 3,
  board = [[
    .  .  .  G- .  .  .
    .  .  B  R  R  .  .
    .  G  G  B  G  G  .
    W  G  R  G  R  B  O
  ]],
})

-- The corner gems have no partners, so a stripe has to be made and fired in their row.
rules.level("6", {
  title = "Homemade",
  chapter = "Journeyman",
  theme = "harbor",
  hint = "This time you must make the stripe yourself.",
  moves = 3,
  board = [[
    . . B . .
    R B R R G
    G R B R B
    W B R B O
  ]],
})

-- The white gem between the crates is out of any match's reach.
rules.level("7", {
  title = "Depth Charge",
  chapter = "Journeyman",
  theme = "harbor",
  hint = "A bomb goes off twice, and falls in between.",
  moves = 3,
  board = [[
    .  .  .  G* .  .  .
    .  .  G  R  Y  .  .
    .  Y  B  G  B  B  .
    .  R  Y  G  B  R  .
    .  Y  c2 W  c2 B  .
  ]],
})

-- Chains hold gems up while others fall, and upset the counting.
rules.level("8", {
  title = "Locksmith",
  chapter = "Journeyman",
  theme = "harbor",
  hint = "A chained gem matches twice: once to break free, and once to go.",
  moves = 4,
  board = [[
    P  .  P  .  P
    R  B  B  Y  Y
    R  P% P  B% B
    B  R  B% B  Y
  ]],
})

-- The prism is tempting at once, and wrong at once.
rules.level("9", {
  title = "Spectrum",
  chapter = "Master",
  theme = "sky",
  hint = "A prism takes one color. Which, and when?",
  moves = 4,
  board = [[
    . . @ . .
    . G Y Y .
    R B Y P P
    B Y G Y R
    B G P R Y
  ]],
})

-- The stripes start at opposite ends, and only their cross reaches everything.
rules.level("10", {
  title = "Rendezvous",
  chapter = "Master",
  theme = "sky",
  hint = "Bring the two stripes together.",
  moves = 4,
  board = [[
    .  .  W  .  .
    Y| G  Y  B  R-
    G  R  Y  Y  B
    G  R  R  Y  B
  ]],
})

-- Each relic stands above a crate, and takes up room in its column until that breaks.
rules.level("11", {
  title = "Museum Night",
  chapter = "Master",
  theme = "sky",
  hint = "Relics leave at the bottom. Leave nothing else behind either.",
  moves = 5,
  board = [[
    . $ . . $ .
    . B G B G .
    R R Y G Y Y
    B G G R G R
    B c B B c Y
  ]],
})

-- Six moves, one of which has to make a bomb.
rules.level("12", {
  title = "Masterpiece",
  chapter = "Master",
  theme = "sky",
  hint = "The white gem has no partner, and there is no special in sight.",
  moves = 6,
  board = [[
    P . . G . . B
    R B . Y . P B
    G R Y G Y G G
    R P G W G R B
    c B P Y G B c
  ]],
})
