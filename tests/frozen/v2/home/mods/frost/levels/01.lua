return {
  title = "Gate",
  moves = 2,
  goals = { { "score", points = 10 } },
  stars = { 10, 20, 90000 },
  board = [[
    R R G B Y
    G B R Y P
    B G Y P G
    Y P B G R
    P Y G R B
  ]],
}
