-- A game of the `push` example as release 1.1 had it. Neither this file nor the mod may ever be edited.
return {
  rules = "mods/push.lua",
  seed = 7,
  moves = {
    "push right",
    "push up",
    "push down",
    "push right",
    "push up",
    "push up",
    "push up",
    "push right",
  },
  expect = {
    score = 20,
    status = "playing",
    board = {
      "A B C B",
      ". A . B",
      ". . . .",
      ". . . .",
    },
  },
}
