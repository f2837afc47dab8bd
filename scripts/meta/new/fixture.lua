-- A fixture: a board, some moves, and what must come of them. `gemwright test` runs every file in this folder.
-- Here four greens in a square make a nova, `G+`, where the move ends. `?` stands for any gem.
return {
  board = [[
    G G B Y
    G R G P
    B Y P R
  ]],
  refill = "OYY",
  moves = { "swap 3,2 2,2" },
  expect = {
    matches = { "square green 4" },
    board = [[
      ? ?  B Y
      ? G+ R P
      B Y  P R
    ]],
  },
}
