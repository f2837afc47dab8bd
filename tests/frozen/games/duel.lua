-- A game of the `duel` example as release 1.0 had it. Neither this file nor the mod may ever be edited.
return {
  rules = "../mods/duel.lua",
  seed = 7,
  moves = {
    "swap 5,4 5,5",
    "swap 3,3 4,3",
    "swap 6,6 7,6",
    "swap 3,7 4,7",
    "swap 3,6 4,6",
    "swap 6,4 7,4",
    "swap 3,4 3,5",
    "swap 2,4 2,5",
    "swap 5,5 6,5",
    "swap 2,5 3,5",
    "swap 3,5 4,5",
  },
  expect = {
    score = 780,
    status = "lost",
    waves = 33,
    cleared = 119,
    board = {
      "R R G Y G B G Y",
      "O Y P O B Y B P",
      "Y P P G Y O R Y",
      "Y R G B B G O P",
      "O O P B P Y P G",
      "B G O O Y O G Y",
      "Y P B R P G B O",
      "B R P R O P Y G",
    },
  },
}
