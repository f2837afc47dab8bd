-- The dunes: a caravan in A Phrygian, for oud, oboe and goblet drum.
---@type Score
return {
  tempo = 100,
  bar = 8,
  room = 60,
  players = {
    oud = { level = 1, octave = -1 },
    oboe = { level = -4 },
    violins = { level = -4 },
    dulcimer = { level = -12, seat = "left", low = "A3" },
    strings = { level = -14, low = "A3" },
    bass = { level = -3, low = "D2" },
    frame_drum = { level = -7 },
    bongo = { level = -15, seat = "right" },
    tambourine = { level = -21, seat = "left" },
    triangle = { level = -18, seat = "right" },
  },
  figures = {
    shimmer = "1 . 3 4 . 3 2 3",
    plod = "r - - r f - r .",
    low = "x . . . x . . . | x x . . x . . .",
    high = ". . x . . . x . . . g g x . g g | . . . . g g x . . . g g x . g .",
    jingle = ". x . x . . x g",
    cymbals = "x . . . | . . . x",
  },
  bands = {
    mirage = { dulcimer = "shimmer", bass = "root", strings = "held", triangle = "cymbals" },
    walking = { bass = "plod", frame_drum = "low", bongo = "high", strings = "held", triangle = "cymbals" },
    caravan = { dulcimer = "shimmer", bass = "plod", frame_drum = "low", bongo = "high", tambourine = "jingle" },
  },
  sections = {
    dawn = {
      chords = "Am Bb Gm Am",
      tune = [[A4 - - - E5 E5 E5 E5 | F5 - - E5 D5 - - - | D5 - - C5 Bb4 - C5 Bb4 | A4 - - - - - . .]],
    },
    road = {
      chords = "Am Am Bb Am Dm C Gm Am",
      tune = [[A4 - - - E5 - - - E5 - F5 E5 D5 - E5 - | C5 - D5 E5 - - . . | F5 - - - D5 - - - D5 - E5 D5 C5 - Bb4 - |
        A4 - C5 A4 - - . . | D5 - F5 A5 - G5 F5 E5 | G5 - - - E5 - - - E5 - F5 E5 D5 - C5 - |
        D5 - Bb4 G4 - Bb4 C5 Bb4 | A4 - - - - - . .]],
    },
    oasis = {
      chords = "Dm Gm C F Bb Gm Bb Am",
      tune = [[A5 - - - A5 - Bb5 A5 G5 - A5 - F5 - - - | G5 - - D5 - - . . | G5 - - - G5 - A5 G5 F5 - G5 - E5 - - - |
        F5 - - C5 - - . . | F5 - - - F5 - G5 F5 E5 - F5 - D5 - - - | D5 - G5 - Bb5 - A5 G5 |
        F5 - D5 - Bb4 - C5 Bb4 | A4 - - - - - . .]],
    },
    bazaar = {
      chords = "F Gm F Gm Dm Bb Gm Am",
      tune = [[C5 C5 . F5 . E5 F5 . | G5 . D5 Bb4 - . . . | C5 C5 . F5 . G5 A5 . | Bb5 A5 G5 D5 - . . . |
        A5 A5 . F5 . E5 D5 . | F5 F5 . D5 . C5 Bb4 . | G4 Bb4 D5 G5 F5 D5 C5 Bb4 | A4 . E5 . A4 - . .]],
    },
  },
  form = {
    { "dawn", "mirage", oud = "tune" },
    { "road", "walking", oud = "tune" },
    { "road", "caravan", oboe = "tune" },
    { "oasis", "mirage", oboe = "tune" },
    { "bazaar", "caravan", oud = "tune" },
    { "oasis", "caravan", violins = "tune", oud = "tune" },
    { "road", "walking", oboe = "tune", oud = "tune", tambourine = "jingle" },
  },
}
