-- A game of the `orbs` example as release 1.1 had it. Neither this file nor the mod may ever be edited.
return {
  rules = "mods/orbs.lua",
  seed = 7,
  moves = {
    "carry 1,6 2,6",
    "carry 3,4 4,4 5,4 6,4",
    "carry 5,6 4,6 3,6",
    "carry 3,3 3,4 3,5",
    "carry 5,3 4,3 3,3",
    "carry 6,3 5,3 4,3 3,3 2,3",
    "carry 3,6 4,6 5,6 6,6",
  },
  expect = {
    score = 120,
    status = "lost",
    board = {
      "# z4 # # z8 #",
      "# # # # # #",
      "P B G O P B",
      "Y Y B O G O",
      "R B P Y R G",
      "R G P B Y P",
      "O G R B G P",
    },
  },
}
