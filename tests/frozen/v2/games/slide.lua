-- A game of the `slide` example as release 1.1 had it. Neither this file nor the mod may ever be edited.
return {
  rules = "mods/slide.lua",
  seed = 7,
  moves = {
    "slide 7,2 left 2",
    "slide 5,1 down 3",
    "slide 7,3 left 1",
    "slide 2,7 up 1",
    "slide 3,1 down 3",
    "slide 3,1 down 2",
    "slide 7,2 left 1",
    "slide 7,4 left 2",
  },
  expect = {
    score = 3290,
    status = "playing",
    board = {
      "R B O O B R P%2",
      "B R R P B P G",
      "O O G B O P B",
      "P G P G P R G",
      "R Y G R O P Y",
      "O G B Y R O R",
      "Y%2 P P G B R Y%2",
    },
  },
}
