-- The sky: a broad air in D Mixolydian, for piano, violins and horn.
---@type Score
return {
  tempo = 86,
  bar = 8,
  room = 76,
  players = {
    piano = { level = 1 },
    violins = { level = -2 },
    flute = { level = -3 },
    horn = { level = -7, seat = "right" },
    glockenspiel = { level = -11, seat = "right", octave = 1 },
    harp = { level = -9, seat = "left", low = "A3" },
    strings = { level = -11, low = "F#3" },
    low_strings = { level = -7, low = "B1" },
    timpani = { level = -7, low = "F2" },
    cymbal = { level = -18, seat = "left" },
    shaker = { level = -22, seat = "right" },
  },
  figures = {
    breeze = "1 3 4 5 3 4 6 4",
    gale = "1 2 3 4 5 6 7 6 5 4 3 2 3 4 5 4",
    tread = "r . . . | . . . r | r . . . | . . r r",
    wings = "x g g x g g x g",
  },
  bands = {
    drifting = { harp = "breeze", low_strings = "root" },
    rising = { harp = "breeze", low_strings = "root", strings = "held", shaker = "wings" },
    soaring = { harp = "gale", low_strings = "root", strings = "held", timpani = "tread", cymbal = "opening" },
  },
  sections = {
    wing = {
      chords = "D C/D G/D D Bm C G Asus",
      tune = [[D5 - A5 - - - G5 F#5 | G5 - - - E5 - C5 - | D5 - B5 - - - A5 G5 | A5 - - - - - . . |
        B5 - D6 - - - B5 A5 | G5 - - - C6 - E5 - | D5 - G5 - B5 - - G5 | A5 - - - - - . .]],
      second = "F#4 - | E4 G4 | - D4 | F#4 E4 D4 A3 | D4 F#4 | E4 - | B3 D4 | E4 -",
    },
    cloud = {
      chords = "Em Bm C G Am Em C Am",
      tune = [[. . B4 E5 G5 - F#5 E5 | F#5 - - - D5 - - - | . . G4 C5 E5 - D5 C5 | D5 - - - B4 - - - |
        . . C5 E5 A5 - G5 E5 | B5 - - - G5 - - - | . . E5 G5 C6 - B5 G5 | A5 - - - E5 - - .]],
      second = "G3 - | B3 D4 | E4 - | G4 D4 | C4 - | E4 B3 | C4 E4 | - .",
    },
    landing = {
      chords = "G C G/B Asus",
      tune = "B5 - - A5 G5 - D5 - | E5 - - - G5 - - - | D5 - - - B4 - D5 - | E5 - - - - - . .",
    },
  },
  form = {
    { "wing", "drifting", piano = "tune" },
    { "cloud", "rising", flute = "tune" },
    { "wing", "soaring", violins = "tune", horn = "second" },
    { "cloud", "rising", piano = "tune", horn = "second" },
    { "wing", "soaring", violins = "tune", glockenspiel = "tune", horn = "second", shaker = "wings" },
    { "landing", "rising", piano = "tune" },
  },
}
