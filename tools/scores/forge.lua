-- The forge: a work song in A Dorian, for dulcimer, cello and anvil. It is the longest, since a run is long.
---@type Score
return {
  tempo = 90,
  bar = 8,
  room = 58,
  players = {
    dulcimer = { level = -1 },
    cello = { level = -3, octave = -1 },
    horn = { level = -8, seat = "right" },
    whistle = { level = -5 },
    guitar = { level = -9, seat = "left", low = "E3", pedal = true },
    choir = { level = -13, low = "G3" },
    bass = { level = -3, low = "C2" },
    frame_drum = { level = -9 },
    anvil = { level = -18, seat = "right" },
    shaker = { level = -22, seat = "left" },
    surf = { level = -26, seat = "left" },
  },
  figures = {
    picked = "1 3 4 3 2 3 4 3",
    coals = "1 . 3 4 . . 3 .",
    tread = "r - - r f - - .",
    beat = "x . . g x . . . | x . . g x . g g",
    hammer = ". . x . . . x g | . . x . . g g x",
    tap = ". . . x | .",
    sparks = "g x g x g x g x",
    bellows = "x | . | . | .",
  },
  bands = {
    embers = { guitar = "coals", bass = "root", anvil = "tap", surf = "bellows" },
    heating = { guitar = "picked", bass = "tread", frame_drum = "beat", shaker = "sparks", anvil = "tap" },
    striking = { guitar = "picked", bass = "tread", frame_drum = "beat", anvil = "hammer", choir = "held" },
  },
  sections = {
    iron = {
      chords = "Am D Am G C G Em Am",
      tune = [[A4 - A4 B4 C5 - E5 - | F#5 - E5 D5 A4 - - . | A4 - A4 B4 C5 - E5 G5 | D5 - - - B4 - - . |
        E5 - G5 - E5 D5 C5 - | D5 - G5 - D5 C5 B4 - | B4 - E5 - G4 - A4 B4 | A4 - - - - - . .]],
      second = "E4 - | D4 F#4 | E4 C4 | B3 D4 | C4 E4 | G4 D4 | E4 B3 | C4 .",
    },
    flame = {
      chords = "C D Em Em C G D D",
      tune = [[G5 - - E5 G5 - A5 G5 | F#5 - - D5 A5 - - . | B5 - - G5 E5 - F#5 G5 | E5 - - - B4 - - . |
        C5 - E5 G5 C6 - B5 A5 | B5 - G5 - D5 - E5 G5 | F#5 - - E5 D5 - E5 F#5 | A5 - - - - - . .]],
      second = "E4 - | F#4 - | G4 - | - E4 | - G4 | - D4 | A3 D4 | F#4 .",
    },
    quench = {
      chords = "Am7 Bm7 Cmaj7 Bm7 Am7 G D Em",
      tune = [[. . E5 - C5 - G5 - | F#5 - - - D5 - - - | . . G5 - E5 - B5 - | A5 - - - F#5 - - - |
        . . G5 - E5 - C5 - | B4 - D5 - G5 - - - | F#5 - D5 - A4 - - - | B4 - - - - - . .]],
    },
  },
  form = {
    { "iron", "embers", dulcimer = "tune" },
    { "iron", "heating", cello = "tune" },
    { "flame", "striking", dulcimer = "tune", horn = "second" },
    { "quench", "embers", whistle = "tune", choir = "held" },
    { "iron", "striking", dulcimer = "tune", horn = "second", shaker = "sparks" },
    { "flame", "striking", whistle = "tune", cello = "tune", shaker = "sparks" },
    { "quench", "heating", dulcimer = "tune" },
  },
}
