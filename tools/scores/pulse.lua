-- The volcano: a drive in E minor, for brass, marimba and drums.
---@type Score
return {
  tempo = 126,
  bar = 8,
  room = 48,
  players = {
    trumpet = { level = -3 },
    horn = { level = -4, octave = -1 },
    violins = { level = -3 },
    celesta = { level = -2, octave = 1 },
    marimba = { level = -8, seat = "left", low = "G3" },
    strings = { level = -12, low = "B3" },
    synth_bass = { level = -4, low = "B1" },
    kick = { level = -6 },
    taiko = { level = -7 },
    snare = { level = -14 },
    hat = { level = -21, seat = "right" },
    cymbal = { level = -14, seat = "left" },
  },
  figures = {
    turning = "1 3 4 1 3 4 2 3",
    racing = "1 . 3 4 . 3 1 . 4 . 3 5 . 4 3 2",
    drive = "r - . r - . f . | r - . r - . r f",
    eighths = "r r o r r o r f",
    two = "x x",
    four = "x x x x",
    back = ". x . x | . x . x | . x . x | . . . . x . . . . . g g x . x g",
    ticks = "g x g x g x x x",
    thunder = "X . . x . . x . | X . . x . g x g",
  },
  bands = {
    embers = { marimba = "turning", synth_bass = "drive", kick = "two", hat = "ticks" },
    flow = { marimba = "turning", synth_bass = "drive", kick = "two", hat = "ticks", snare = "back", strings = "held" },
    fire = {
      marimba = "racing",
      synth_bass = "eighths",
      kick = "four",
      hat = "ticks",
      snare = "back",
      cymbal = "opening",
    },
    cave = { marimba = "racing", synth_bass = "root", taiko = "thunder", strings = "held", cymbal = "opening" },
  },
  sections = {
    spark = {
      chords = "Em Em C D Em Em C D",
      tune = [[B4 - - E5 - - D5 B4 | - - - - G4 - A4 - | G4 - - C5 - - B4 G4 | A4 - - - - - . . |
        B4 - - E5 - - F#5 G5 | - - - - F#5 - E5 - | E5 - - C5 - - D5 E5 | D5 - - - - - . .]],
    },
    climb = {
      chords = "C D Bm Em Am C Dsus D",
      tune = [[G5 - - E5 - - C5 - | F#5 - - D5 - - A4 - | D5 - - B4 - - F#5 - | E5 - - - - - . . |
        C5 - - E5 - - A5 - | G5 - - E5 - - C5 - | D5 - - - A4 - G4 - | F#4 - - - A4 - . .]],
      second = "E5 - | F#5 - | - D5 | G5 B4 | C5 - | E5 G5 | A5 - | - F#5",
    },
    summit = {
      chords = "Em G C D Em G Am Bm",
      tune = [[B4 - - E5 - - D5 B4 | D5 - - - B4 - - - | G4 - - C5 - - D5 E5 | F#5 - - - D5 - - - |
        G5 - - F#5 - - E5 - | D5 - - B4 - - G4 - | A4 - - C5 - - A4 - | F#4 - - - - - . .]],
    },
    crater = {
      chords = "Am Am Em Em C Am Bsus Bm",
      tune = [[A4 - - - - - B4 C5 | E5 - - - C5 - - - | B4 - - - - - A4 G4 | E4 - - - - - . . |
        G4 - - - C5 - E5 - | A5 - - - - - G5 E5 | F#5 - - - E5 - - - | D5 - - - F#5 - - .]],
    },
  },
  form = {
    { "spark", "embers", celesta = "tune" },
    { "climb", "flow", celesta = "tune" },
    { "summit", "fire", trumpet = "tune", strings = "held" },
    { "crater", "cave", horn = "tune" },
    { "crater", "cave", violins = "tune", horn = "tune", hat = "ticks" },
    { "spark", "fire", trumpet = "tune" },
    { "climb", "fire", violins = "tune", horn = "second" },
    { "summit", "flow", celesta = "tune", horn = "tune" },
  },
}
