-- The hollow: a postman's stroll in F major, swung, for clarinet, fiddle and brushes.
---@type Score
return {
  tempo = 116,
  bar = 8,
  swing = 0.3,
  room = 45,
  players = {
    clarinet = { level = -3 },
    fiddle = { level = -4 },
    piano = { level = 1 },
    bassoon = { level = -10, seat = "right" },
    celesta = { level = -10, seat = "right", octave = 1 },
    guitar = { level = -7, seat = "left", low = "F3", strum = 0.01 },
    strings = { level = -14, low = "A3" },
    bass = { level = -2, low = "C2" },
    brush = { level = -19, seat = "right" },
    hat = { level = -23, seat = "left" },
  },
  figures = {
    after = ". . c . . . c .",
    four = "c . c . c . c c",
    picked = "1 - 2 3 - 4 3 -",
    two = "r - - . f - - .",
    walk = "r t f t | r f o f",
    back = ". x . x",
    ride = "x . x g x . x g",
  },
  bands = {
    porch = { guitar = "after", bass = "two", brush = "back" },
    street = { guitar = "four", bass = "walk", brush = "back", hat = "ride" },
    leaves = { guitar = "picked", bass = "two", strings = "held", hat = "ride" },
  },
  sections = {
    gate = {
      chords = "F Dm7 Gm7 C7",
      tune = ". . C5 D5 F5 - . . | . . A5 G5 F5 - . . | . . Bb4 D5 F5 - D5 F5 | E5 - C5 - . . . .",
    },
    round = {
      chords = "F Am7 Bb F Gm7 C7 F C7",
      tune = [[A4 C5 . F5 - - D5 C5 | E5 - C5 A4 - - . . | Bb4 D5 . F5 - - G5 F5 | A5 - F5 C5 - - . . |
        Bb5 - A5 G5 - F5 D5 . | G5 - F5 E5 - D5 C5 . | A4 C5 D5 F5 - D5 F5 A5 | G5 - - - . . . .]],
      second = "F3 - - A3 | C4 - E4 - | D4 - Bb3 - | C4 - A3 F3 | G3 - Bb3 - | C4 - Bb3 - | A3 - C4 - | E4 D4 C4 Bb3",
    },
    door = {
      chords = "F Am7 Bb Dm Gm7 C7 F F",
      tune = [[A4 C5 . F5 - - D5 C5 | E5 - C5 A4 - - . . | Bb4 D5 . F5 - - G5 Bb5 | A5 - F5 D5 - - . . |
        D5 F5 G5 Bb5 - G5 F5 D5 | E5 - G5 C5 - - D5 E5 | F5 - - - - - . . | .]],
      second = "F3 - - A3 | C4 - E4 - | D4 - Bb3 - | A3 - D4 C4 | Bb3 - G3 - | - - Bb3 - | A3 - C4 D4 | C4 A3 F3 .",
    },
    letter = {
      chords = "Dm Am Bb F Gm7 Am7 Bb C7",
      tune = [[A5 - - - F5 - D5 E5 | - - - - C5 - . . | F5 - - - D5 - Bb4 C5 | - - - - A4 - . . |
        G4 Bb4 D5 F5 - - D5 . | A4 C5 E5 G5 - - E5 . | F5 - G5 - Bb5 - A5 G5 | - - - - . . . .]],
    },
  },
  form = {
    { "gate", "porch", piano = "tune" },
    { "round", "porch", clarinet = "tune" },
    { "door", "street", clarinet = "tune", bassoon = "second" },
    { "letter", "leaves", fiddle = "tune" },
    { "round", "street", piano = "tune", bassoon = "second" },
    { "letter", "leaves", clarinet = "tune", celesta = "tune" },
    { "round", "street", fiddle = "tune", bassoon = "second" },
    { "door", "street", fiddle = "tune", celesta = "tune", strings = "held" },
  },
}
