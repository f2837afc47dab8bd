-- The mine: a cart ride in D minor, for banjo, fiddle and pickaxe.
---@type Score
return {
  tempo = 132,
  bar = 8,
  room = 46,
  players = {
    fiddle = { level = -3 },
    accordion = { level = -4 },
    marimba = { level = 1, echo = 3 },
    banjo = { level = -7, seat = "left", low = "F3" },
    guitar = { level = -9, seat = "right", low = "A3", strum = 0.008 },
    choir = { level = -12, low = "D3" },
    bass = { level = -3, low = "C2" },
    kick = { level = -9 },
    brush = { level = -20, seat = "right" },
    anvil = { level = -17, seat = "right" },
  },
  figures = {
    roll = "1 3 4 1 3 4 2 4 | 1 3 5 1 3 5 4 3",
    sparse = "1 . . 3 . . 4 .",
    chop = ". . c . . . c .",
    two = "r - . . f - . . | r - . . f - t .",
    run = "r r f r | r t f o",
    stomp = "x x",
    rails = "g g X g g g X g",
    pick = ". . . x | . . . .",
    picks = ". x . x",
  },
  bands = {
    shaft = { banjo = "roll", bass = "two", anvil = "pick" },
    cart = { banjo = "roll", bass = "two", guitar = "chop", brush = "rails", kick = "stomp" },
    rush = { banjo = "roll", bass = "run", guitar = "chop", brush = "rails", kick = "stomp", anvil = "pick" },
    cavern = { banjo = "sparse", bass = "root", choir = "held", anvil = "picks" },
  },
  sections = {
    down = { chords = "Dm Dm C Am" },
    dig = {
      chords = "Dm Dm F C Dm Bb Am Dm",
      tune = [[D5 - D5 F5 A5 - G5 F5 | D5 - A4 - - . A4 C5 | F5 - F5 G5 A5 - C6 A5 | G5 - E5 - - . F5 G5 |
        A5 - D6 - A5 G5 F5 D5 | F5 - D5 Bb4 - - D5 F5 | E5 - C5 A4 - C5 E5 C5 | D5 - - - - - . .]],
    },
    seam = {
      chords = "Bb F C Dm Bb F Gm Am",
      tune = [[F5 - - - Bb5 - - - | A5 - G5 F5 C5 - - . | E5 - - - G5 - - - | F5 - E5 D5 A4 - - . |
        D5 F5 Bb5 - Bb5 - D6 - | C6 - A5 F5 - - G5 A5 | Bb5 A5 G5 F5 D5 F5 G5 F5 | E5 - - - A5 - . .]],
    },
    gold = {
      chords = "Gm Dm Gm Dm Bb C Am Am",
      tune = [[G4 . Bb4 D5 . . G5 . | F5 . D5 A4 . . . . | G4 . Bb4 D5 . . Bb5 . | A5 . F5 D5 . . . . |
        Bb4 . D5 F5 . . D5 . | C5 . E5 G5 . . E5 . | A5 . E5 C5 . E5 C5 . | A4 . . . . . . .]],
    },
  },
  form = {
    { "down", "shaft" },
    { "dig", "cart", fiddle = "tune" },
    { "seam", "rush", fiddle = "tune" },
    { "gold", "cavern", marimba = "tune" },
    { "dig", "shaft", accordion = "tune", brush = "rails" },
    { "seam", "cart", accordion = "tune", choir = "held" },
    { "gold", "cart", marimba = "tune" },
    { "seam", "rush", fiddle = "tune", choir = "held" },
    { "dig", "rush", fiddle = "tune", accordion = "tune" },
  },
}
