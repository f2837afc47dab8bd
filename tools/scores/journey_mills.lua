-- The mills: clockwork in D Dorian and seven-eight, for harpsichord, bassoon and woodblock.
---@type Score
return {
  tempo = 132,
  bar = 7,
  room = 42,
  players = {
    harpsichord = { level = -3 },
    clarinet = { level = -3 },
    xylophone = { level = -4, seat = "right" },
    horn = { level = -8, seat = "right" },
    pizzicato = { level = -7, seat = "left", low = "A3" },
    music_box = { level = -12, seat = "left", low = "D5" },
    bassoon = { level = -6, low = "F2" },
    tuba = { level = -5, low = "C2" },
    woodblock = { level = -17, seat = "right" },
    hat = { level = -22, seat = "left" },
    anvil = { level = -18, seat = "right" },
    bell = { level = -2 },
  },
  figures = {
    cogs = "1 3 2 3 1 3 4",
    stamps = ". c . c . c c",
    piston = "r . f . o . f",
    heavy = "r . r . f - .",
    tick = "x . x . x . .",
    tock = ". x . x . x g",
    clank = ". | . . . . x . .",
  },
  bands = {
    winding = { pizzicato = "cogs", bassoon = "piston", woodblock = "tick" },
    running = { pizzicato = "stamps", bassoon = "piston", woodblock = "tick", hat = "tock" },
    steaming = { pizzicato = "stamps", tuba = "heavy", woodblock = "tick", hat = "tock", anvil = "clank" },
    striking = { music_box = "cogs", tuba = "root", woodblock = "tick" },
  },
  sections = {
    wheel = {
      chords = "Dm G Dm G F C Am Dm",
      tune = [[D5 . F5 . A5 G5 F5 | G5 . B4 . D5 - . | D5 E5 F5 G5 A5 . D6 | B5 . G5 . D5 - . |
        C6 . A5 . F5 G5 A5 | G5 . E5 . C5 D5 E5 | A4 C5 E5 A5 G5 E5 C5 | D5 . A4 . D5 - .]],
      second = "F4 | G4 | A4 | G4 | F4 | E4 | C4 | D4",
    },
    belt = {
      chords = "F G Em Am F G Am Am",
      tune = [[A4 - C5 - F5 - E5 | D5 - - - B4 C5 D5 | G4 - B4 - E5 - D5 | C5 - - - A4 B4 C5 |
        F5 - A5 - C6 - A5 | B5 - G5 - D5 E5 F5 | E5 - C5 - A4 C5 E5 | A5 - - - . . .]],
      second = "C4 | B3 | E4 | - | A4 | G4 | E4 | C4",
    },
    clock = {
      chords = "Dm C G Dm F C G Am",
      tune = [[A4 - - - F4 - - | G4 - - - C4 - - | D4 - - - G4 - - | A4 - - - F4 - - |
        C5 - - - A4 - - | G4 - - - E4 - - | D4 - G4 - B4 - - | A4]],
    },
  },
  form = {
    { "wheel", "winding", harpsichord = "tune" },
    { "wheel", "running", harpsichord = "tune", horn = "second" },
    { "belt", "running", clarinet = "tune" },
    { "belt", "steaming", clarinet = "tune", xylophone = "tune", horn = "second" },
    { "clock", "striking", bell = "tune" },
    { "clock", "running", bell = "tune", music_box = "cogs" },
    { "wheel", "steaming", xylophone = "tune", horn = "second" },
    { "belt", "winding", harpsichord = "tune" },
    { "wheel", "steaming", harpsichord = "tune", clarinet = "tune", horn = "second" },
    { "clock", "winding", clarinet = "tune", hat = "tock" },
  },
}
