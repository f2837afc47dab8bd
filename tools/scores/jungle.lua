-- The jungle: a groove in G Dorian, for pan pipes, marimba and hand drums.
---@type Score
return {
  tempo = 108,
  bar = 8,
  room = 52,
  players = {
    pan_pipes = { level = -1 },
    kalimba = { level = 0, echo = 3 },
    marimba = { level = -7, seat = "left", low = "F3" },
    xylophone = { level = -9, seat = "right", low = "F5" },
    choir = { level = -13, low = "A3" },
    bass = { level = -2, low = "C2" },
    conga = { level = -11, seat = "right" },
    bongo = { level = -16, seat = "left" },
    frame_drum = { level = -9 },
    shaker = { level = -21, seat = "right" },
    woodblock = { level = -19, seat = "left" },
  },
  figures = {
    vines = "1 . . 3 . . 2 . 4 . . 3 . 2 3 . | 1 . . 3 . . 2 . 4 . 5 . 3 . . .",
    drops = "1 3 . 4 . 3 2 .",
    prowl = "r - . r . . f . | r - . r . o f .",
    open = ". . . g . . x x | . . . g . x . x",
    chatter = ". . x . . g . x . . x . . . g g",
    steps = "x . . x . . . .",
    rattle = "x g x g x g x x",
    clave = "x . . x . . x . | . . x . x . . .",
    birds = ". | . | . | . . . . . . . . 4 3 . 4 3 . 1 .",
  },
  bands = {
    edge = { marimba = "drops", bass = "prowl", conga = "open", shaker = "rattle", xylophone = "birds" },
    deep = {
      marimba = "vines",
      bass = "prowl",
      conga = "open",
      shaker = "rattle",
      frame_drum = "steps",
      bongo = "chatter",
    },
    glade = { marimba = "drops", bass = "root", choir = "held", woodblock = "clave", xylophone = "birds" },
  },
  sections = {
    trail = {
      chords = "Gm C Gm C Bb F Gm Gm",
      tune = [[D5 - . G5 - F5 D5 . | E5 - C5 - - . . . | D5 - . G5 - A5 Bb5 . | G5 - - - - . . . |
        F5 - . Bb5 - A5 F5 . | A5 - F5 C5 - . D5 F5 | G5 - . D5 - C5 Bb4 . | G4 - - - . . . .]],
    },
    canopy = {
      chords = "Bb C Dm Dm Bb C Gm Dm",
      tune = [[Bb5 - - F5 - - D5 F5 | G5 - - E5 - - C5 E5 | F5 - A5 - D6 - C6 A5 | - - - - . . . . |
        Bb5 - - F5 - - D5 F5 | G5 - - C6 - - G5 E5 | D5 - G5 - Bb5 - A5 G5 | A5 - - - - - . .]],
    },
    pool = {
      chords = "Gm7 Am7 Bbmaj7 Am7 Gm7 F C C",
      tune = [[Bb4 D5 F5 . D5 F5 . . | C5 E5 G5 . E5 G5 . . | D5 F5 A5 . F5 A5 . C6 | - G5 - E5 - - . . |
        Bb5 . G5 F5 . D5 . . | A5 . F5 D5 . C5 . . | G4 C5 D5 E5 . G5 . E5 | - - - - . . . .]],
    },
  },
  form = {
    { "trail", "edge", kalimba = "tune" },
    { "trail", "deep", pan_pipes = "tune" },
    { "canopy", "deep", pan_pipes = "tune", choir = "held" },
    { "pool", "glade", kalimba = "tune" },
    { "pool", "edge", pan_pipes = "tune", woodblock = "clave" },
    { "canopy", "deep", kalimba = "tune", choir = "held" },
    { "trail", "deep", pan_pipes = "tune", xylophone = "tune", woodblock = "clave" },
  },
}
