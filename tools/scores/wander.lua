-- The meadow: a walking waltz in A minor, for flute and guitar.
---@type Score
return {
  tempo = 94,
  bar = 6,
  room = 58,
  players = {
    flute = { level = -2 },
    oboe = { level = -4 },
    clarinet = { level = -9, seat = "right" },
    glockenspiel = { level = -9, seat = "right", octave = 1 },
    guitar = { level = -7, seat = "left", low = "G3", pedal = true, strum = 0.018 },
    pizzicato = { level = -10, seat = "right", low = "C4" },
    strings = { level = -13, low = "A3" },
    bass = { level = -3, low = "C2" },
    shaker = { level = -20, seat = "right" },
    triangle = { level = -18, seat = "left" },
  },
  figures = {
    picked = "1 2 3 4 3 2 | 1 3 4 2 3 .",
    strummed = "1 . c . c 3",
    after = ". c c",
    step = "r - - - f -",
    rustle = "g . x g x .",
    chime = "x | . | . | .",
  },
  bands = {
    quiet = { guitar = "picked", bass = "step", triangle = "chime" },
    warm = { guitar = "picked", bass = "step", strings = "held", shaker = "rustle" },
    dance = { guitar = "strummed", bass = "step", pizzicato = "after", shaker = "rustle", triangle = "chime" },
  },
  sections = {
    path = {
      chords = "Am F C G Am F G Am",
      tune = [[A4 - - C5 E5 - | F5 - - E5 C5 - | E5 - - - G5 - | D5 - - - . . |
        A4 - - C5 E5 - | A5 - - G5 F5 - | D5 - - C5 B4 - | A4 - - - . .]],
      second = "E4 - - | A4 - - | G4 - E4 | G4 A4 B4 | C5 - A4 | F4 - A4 | G4 - D4 | E4 D4 C4",
    },
    hill = {
      chords = "F C Dm Am F C Gsus G",
      tune = [[A5 - - - C6 - | G5 - - - E5 - | F5 - - E5 D5 - | E5 - - - . . |
        A5 - - G5 F5 - | G5 - - E5 C5 - | D5 - - - C5 - | B4 - - - . .]],
      second = "F4 A4 C5 | E4 G4 C5 | A4 - F4 | A4 B4 C5 | - - A4 | E4 - G4 | - - - | - F4 D4",
    },
    home = {
      chords = "Am F C G Dm F Em Em",
      tune = [[A4 - - C5 E5 - | F5 - - G5 A5 - | G5 - - - E5 - | D5 - - - . . |
        F5 - - E5 D5 - | C5 - - - A4 - | B4 - - - - - | .]],
      second = "C4 - E4 | A4 - C5 | - - G4 | B4 A4 G4 | A4 - F4 | - - - | E4 - G4 | B4 A4 G4",
    },
    fair = {
      chords = "C G/B Am Em F C/E Dm G",
      tune = [[G4 C5 E5 - E5 F5 | G5 - D5 - D5 - | E4 A4 C5 - C5 D5 | E5 - B4 - - . |
        A4 C5 F5 - A5 - | G5 - E5 - C5 - | D5 E5 F5 - E5 C5 | D5 - - - . .]],
    },
  },
  form = {
    { "path", "quiet", flute = "tune" },
    { "hill", "warm", flute = "tune" },
    { "home", "warm", flute = "tune", clarinet = "second" },
    { "fair", "dance", oboe = "tune" },
    { "fair", "dance", flute = "tune", glockenspiel = "tune", strings = "held" },
    { "path", "quiet", oboe = "tune", clarinet = "second" },
    { "hill", "dance", flute = "tune", clarinet = "second", strings = "held" },
    { "home", "warm", flute = "tune", glockenspiel = "tune" },
  },
}
