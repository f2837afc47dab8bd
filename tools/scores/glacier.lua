-- The glacier: still air in F Lydian, for music box, glass and choir.
---@type Score
return {
  tempo = 63,
  bar = 8,
  room = 84,
  players = {
    music_box = { level = 0, echo = 3 },
    glass = { level = -2 },
    celesta = { level = -11, seat = "left", low = "A4" },
    piano = { level = -8, seat = "right", low = "F3", pedal = true },
    choir = { level = -10, low = "A3" },
    low_strings = { level = -8, low = "C2" },
    tambourine = { level = -24, seat = "left" },
    triangle = { level = -18, seat = "right" },
  },
  figures = {
    drips = "1 . 3 . 5 . . 4 | 1 . 3 . 4 . 5 .",
    snow = "4 2 3 1 4 2 5 3",
    sleigh = "x g x g x g x g",
    glint = ". . x . | .",
  },
  bands = {
    still = { piano = "drips", low_strings = "root", triangle = "glint" },
    voices = { piano = "drips", low_strings = "root", choir = "held", triangle = "glint" },
    snowfall = { celesta = "snow", low_strings = "root", choir = "held", tambourine = "sleigh" },
  },
  sections = {
    ice = {
      chords = "F G/F F G/F Am Em Fmaj7 G",
      tune = [[A5 - C6 - F6 - E6 C6 | D6 - B5 - - - . . | A5 - C6 - F6 - E6 C6 | B5 - G5 - - - . . |
        E5 - A5 - C6 - B5 A5 | B5 - - G5 E5 - - - | A5 - - C6 E6 - C6 A5 | B5 - - - - - . .]],
      second = "C5 - | B4 D5 | C5 A4 | D5 - | C5 E5 | - B4 | C5 - | D5 B4",
    },
    crevasse = {
      chords = "Dm7 Am Em Fmaj7 Dm7 C/E G Em",
      tune = [[F5 - - - A5 - - G5 | E5 - - - - - C5 D5 | E5 - - - B5 - - G5 | A5 - - - - - . . |
        D6 - - C6 A5 - F5 - | G5 - - - C6 - - - | B5 - - A5 G5 - D5 - | E5 - - - - - . .]],
    },
    aurora = {
      chords = "Am G Fmaj7 Em Dm7 Em F G/F",
      tune = [[E6 - - - C6 - A5 - | D6 - - - B5 - G5 - | C6 - - - A5 - E5 - | G5 - - A5 B5 - - . |
        A5 - - - F5 - D5 - | B5 - - - G5 - E5 - | C6 - - - A5 - F5 - | D6 - - - B5 - - .]],
    },
  },
  form = {
    { "ice", "still", music_box = "tune" },
    { "crevasse", "voices", glass = "tune" },
    { "ice", "snowfall", music_box = "tune", glass = "second" },
    { "aurora", "voices", glass = "tune", celesta = "snow" },
  },
}
