-- The shore: an orbit in C Lydian and five-four, for electric piano, glass and theremin.
---@type Score
return {
  tempo = 96,
  bar = 10,
  room = 86,
  players = {
    glass = { level = -1, echo = 3 },
    theremin = { level = -3 },
    glockenspiel = { level = -13, seat = "right", low = "B5", echo = 3 },
    electric_piano = { level = -9, seat = "left", low = "G3" },
    haze = { level = -11, low = "B3" },
    synth_bass = { level = -6, low = "B1" },
    kick = { level = -11 },
    hat = { level = -23, seat = "right" },
    surf = { level = -26, seat = "left" },
  },
  figures = {
    orbit = "1 3 5 2 4 6 3 5 4 2",
    slow = "1 - 3 5 - - 4 - 2 -",
    tide = "r - - - - - r - f -",
    twinkle = ". . . . . . 3 . 2 . | . . . . . . . 4 . .",
    heart = "x . . x . . . . . .",
    dust = "g . x g . x g x g x",
  },
  bands = {
    dark = { electric_piano = "slow", haze = "held", synth_bass = "root", glockenspiel = "twinkle", surf = "opening" },
    turning = { electric_piano = "orbit", haze = "held", synth_bass = "tide", hat = "dust" },
    shower = { electric_piano = "orbit", haze = "held", synth_bass = "tide", hat = "dust", kick = "heart" },
  },
  sections = {
    star = {
      chords = "C D/C C D/C Em Bm Cmaj7 D",
      tune = [[G5 - - E5 G5 | F#5 - - A5 - | G5 - - E5 C6 | A5 - - - . |
        B5 - - G5 E5 | F#5 - - D5 B4 | E5 - G5 B5 - | A5 - - - .]],
    },
    comet = {
      chords = "Am7 Bm7 Cmaj7 G Am7 Em D Dsus,D",
      tune = [[C5 - - E5 - - G5 - A5 - | F#5 - - - - - D5 - - . | E5 - - G5 - - B5 - D6 - | B5 - - - - - G5 - - . |
        C6 - - B5 - - A5 - E5 - | G5 - - F#5 - - E5 - B4 - | D5 - - F#5 - - A5 - B5 - | A5 - - - - - - - . .]],
    },
    void = {
      chords = "Em Cmaj7 G Bm Em Cmaj7 Am7 D/C",
      tune = [[B4 E5 G5 - - | - - - E5 . | B4 D5 G5 - - | F#5 - - - . |
        B4 E5 B5 - - | - - - G5 . | E5 G5 C6 - B5 | A5 - - F#5 .]],
    },
  },
  form = {
    { "star", "dark", glass = "tune" },
    { "comet", "turning", theremin = "tune" },
    { "void", "dark", glass = "tune" },
    { "star", "shower", theremin = "tune", glockenspiel = "twinkle" },
    { "comet", "shower", glass = "tune", surf = "opening" },
  },
}
