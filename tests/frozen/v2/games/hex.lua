-- A game of the `hex` example as release 1.1 had it. Neither this file nor the mod may ever be edited.
return {
  rules = "mods/hex.lua",
  seed = 7,
  moves = {
    "turn 3,4 4,4 3,5 right",
    "turn 7,3 8,3 7,4 right",
    "turn 3,6 4,6 3,7 right",
    "turn 7,4 7,5 6,4 right",
    "turn 5,1 5,2 4,1 left",
    "turn 8,2 9,3 8,3 left",
    "turn 4,7 5,8 4,8 right",
    "turn 3,2 4,2 3,3 right",
  },
  expect = {
    score = 760,
    status = "playing",
    board = {
      "# # # P P R # # #",
      "# G Y Y B B B Y #",
      "R O B B P G O O P",
      "P P O G~ B~ R~ Y Y Y",
      "R B B O G~ G~2 B O~ R",
      "O G O R P~ Y G R~ G",
      "O R P R O Y~ P~ G G",
      "# # O G G~ P R # #",
      "# # # # O # # # #",
    },
  },
}
