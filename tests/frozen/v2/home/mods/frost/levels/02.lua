return {
  title = "Ford",
  moves = 9,
  goals = { { "score", points = 9000 } },
  stars = { 10, 20, 90000 },
  board = [[
    R R G B Y
    G B R Y P
    B G Y P G
    Y P B G R
    P Y G R B
  ]],
}
