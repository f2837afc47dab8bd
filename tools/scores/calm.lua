-- The title: a slow song in C major, for celesta and harp.
---@type Score
return {
  tempo = 70,
  bar = 8,
  room = 72,
  players = {
    celesta = { level = 0 },
    flute = { level = -2 },
    cello = { level = -7, seat = "right" },
    glockenspiel = { level = -10, seat = "right", low = "G5", octave = 1 },
    harp = { level = -8, seat = "left", low = "G3", pedal = true },
    strings = { level = -11, low = "G3" },
    bass = { level = -3, low = "C2" },
    triangle = { level = -17, seat = "right" },
    shaker = { level = -23, seat = "left" },
  },
  figures = {
    ripple = "1 2 3 4 . 3 2 . | 1 3 2 4 . 2 3 .",
    rising = "1 2 3 4 5 6 5 3",
    slow = "r - - - - - f -",
    glint = ". | . . . . . 4 3 2",
    chime = "x | .",
    sway = "g g x g g g x g",
  },
  bands = {
    quiet = { harp = "ripple", bass = "slow", triangle = "chime" },
    warm = { harp = "ripple", bass = "slow", strings = "held", triangle = "chime" },
    full = { harp = "rising", bass = "slow", strings = "held", shaker = "sway", triangle = "opening" },
  },
  sections = {
    song = {
      chords = "Cmaj7 Am Fmaj7 G C Em Fmaj7 Gsus",
      tune = [[E5 - - G5 B5 - G5 - | A5 - - - E5 - - - | C5 - - E5 A5 - G5 E5 | D5 - - - - - . . |
        E5 - - G5 B5 - C6 - | B5 - - - G5 - E5 - | A5 - - G5 E5 - C5 - | D5 - - - - - G5 -]],
      second = "G3 - B3 - | C4 - - B3 | A3 - C4 - | B3 - D4 - | E4 - - - | - - B3 - | C4 - A3 - | G3 - - .",
    },
    answer = {
      chords = "Am Em F C Dm Am Fmaj7 Gsus,G",
      tune = [[C6 - - B5 A5 - E5 - | G5 - - - B5 - - - | A5 - - G5 F5 - C5 - | E5 - - - G5 - - - |
        F5 - - E5 D5 - A5 - | E5 - - - C5 - - - | A4 - C5 - E5 - - C5 | D5 - - - - - . .]],
      second = "A3 C4 | B3 G3 | A3 C4 | - G3 | A3 D4 | C4 E4 | - C4 | - B3",
    },
    bridge = {
      chords = "F G/F Em Am Dm7 G C/E F,G",
      tune = [[A4 - C5 - F5 - - E5 | D5 - - - G5 - - . | G4 - B4 - E5 - - D5 | C5 - - - E5 - - . |
        F5 - - G5 A5 - C6 - | B5 - - A5 G5 - D5 - | G5 - - E5 C6 - - B5 | A5 - - - B5 - - .]],
    },
    close = {
      chords = "Am Fmaj7 Dm7 Gsus,G",
      tune = "E5 - - G5 A5 - - - | . . C5 E5 A5 - - - | . . A4 C5 F5 - E5 - | D5 - - - - - . .",
    },
  },
  form = {
    { "song", "quiet", celesta = "tune" },
    { "answer", "warm", celesta = "tune", cello = "second" },
    { "bridge", "full", flute = "tune", glockenspiel = "glint" },
    { "song", "full", flute = "tune", glockenspiel = "tune", cello = "second" },
    { "close", "warm", celesta = "tune" },
  },
}
