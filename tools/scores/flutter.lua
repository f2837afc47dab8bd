-- Flutter: a quick waltz in B flat Lydian, for flute, celesta and plucked strings. Something waits in its middle.
---@type Score
return {
  tempo = 152,
  bar = 6,
  room = 62,
  players = {
    flute = { level = -2 },
    celesta = { level = 0 },
    violins = { level = -4 },
    bassoon = { level = -3, octave = -2 },
    clarinet = { level = -10, seat = "right" },
    glockenspiel = { level = -11, seat = "right", low = "A5" },
    pizzicato = { level = -6, seat = "left", low = "A3" },
    harp = { level = -9, seat = "left", low = "F3" },
    bass = { level = -3, low = "C2" },
    triangle = { level = -19, seat = "right" },
    shaker = { level = -22, seat = "right" },
  },
  figures = {
    after = ". c c",
    tiptoe = ". 1 3 | . 2 .",
    wings = "1 3 4 5 6 5 | 7 6 5 4 3 2",
    one = "r - . | f - .",
    glint = ". | . | . | . . 4 3 2 1",
    chime = "x | . | . | .",
    beat = ". . x g x .",
  },
  bands = {
    petals = { pizzicato = "after", bass = "one", triangle = "chime" },
    flight = { harp = "wings", bass = "one", shaker = "beat", triangle = "chime" },
    web = { pizzicato = "tiptoe", bass = "one", glockenspiel = "glint", shaker = "beat" },
  },
  sections = {
    flit = {
      chords = "Bb C/Bb Bb C/Bb Dm Am Gm C Bb C/Bb Dm F Gm Am Bb Bb",
      tune = [[D5 F5 Bb5 - A5 Bb5 | G5 - E5 - . . | D5 F5 Bb5 - C6 D6 | C6 - G5 - . . |
        A5 Bb5 A5 F5 D5 F5 | E5 - A5 - . . | G5 A5 G5 D5 Bb4 D5 | E5 - - - . . |
        D5 F5 Bb5 - A5 Bb5 | G5 - E5 - . . | F5 A5 D6 - E6 D6 | C6 - A5 - . . |
        Bb5 A5 G5 - D5 - | C6 Bb5 A5 - E5 - | F5 - E5 F5 D5 - | Bb4 - - - . .]],
      second = "F4 | E4 | F4 | G4 | F4 | E4 | D4 | C4 | D4 | E4 | F4 | A4 | Bb4 | A4 | F4 | D4",
    },
    glide = {
      chords = "F C/E Dm Am Bb F Gm C F C/E Dm Am Gm Dm C C",
      tune = [[C5 - F5 | G5 - - | A5 - F5 | E5 - . | D5 - F5 | C6 - A5 | Bb5 A5 G5 | E5 - . |
        C5 - F5 | G5 - C6 | D6 - A5 | C6 - . | Bb5 - G5 | A5 - F5 | G5 F5 E5 | C5 - .]],
      second = "A4 | G4 | F4 | A4 | F4 | - | D4 | G4 | A4 | G4 | F4 | E4 | D4 | F4 | E4 | G4",
    },
    spider = {
      chords = "Gm Gm Dm Dm Gm Am Bb C",
      tune = [[G4 . Bb4 . D5 . | G5 . F5 . D5 . | F5 . E5 . D5 . | A4 - - - . . |
        G4 . Bb4 . D5 . | E5 . C5 . A4 . | Bb4 C5 D5 E5 F5 . | G5 - - - . .]],
    },
  },
  form = {
    { "flit", "petals", flute = "tune" },
    { "glide", "flight", violins = "tune" },
    { "spider", "web", bassoon = "tune" },
    { "flit", "petals", celesta = "tune", clarinet = "second" },
    { "spider", "web", bassoon = "tune", celesta = "tune" },
    { "glide", "flight", flute = "tune", clarinet = "second", glockenspiel = "glint" },
    { "flit", "flight", flute = "tune", clarinet = "second", pizzicato = "after" },
    { "spider", "web", celesta = "tune" },
  },
}
