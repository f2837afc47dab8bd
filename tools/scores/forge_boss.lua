-- A boss of the forge: a march in E Phrygian, for brass, strings and great drums. It bends the forge's tune.
---@type Score
return {
  tempo = 140,
  bar = 8,
  room = 56,
  players = {
    horn = { level = -2, octave = -1 },
    trumpet = { level = -4 },
    violins = { level = -4 },
    dulcimer = { level = -1 },
    spiccato = { level = -11, seat = "left", low = "E3" },
    choir = { level = -10, low = "B3" },
    bell = { level = -9, seat = "right", low = "C4" },
    tuba = { level = -5, low = "C2" },
    taiko = { level = -6 },
    snare = { level = -17, seat = "right" },
    anvil = { level = -17, seat = "right" },
    cymbal = { level = -15, seat = "left" },
  },
  figures = {
    saw = "r r o r r o r f",
    chase = "4 3 2 4 3 2 4 5",
    stamp = "r - . r - . r .",
    war = "X . . x . . x . | X . . x . x x g",
    slow = "X . . . | x . . g",
    march = ". . . . x . g g . . . . x . g . | . . . . x . g g . . g g x g x g",
    hammer = ". x . x",
    toll = "r | .",
  },
  bands = {
    looming = { spiccato = "saw", tuba = "root", taiko = "slow", bell = "toll", anvil = "hammer" },
    marching = { spiccato = "saw", tuba = "stamp", taiko = "war", snare = "march" },
    raging = { spiccato = "chase", tuba = "stamp", taiko = "war", snare = "march", choir = "held", cymbal = "opening" },
  },
  sections = {
    iron = {
      chords = "Em F Em Dm C Dm F Em",
      tune = [[E4 - E4 F4 G4 - B4 - | C5 - B4 A4 F4 - - . | E4 - E4 F4 G4 - B4 D5 | A4 - - - F4 - - . |
        C5 - E5 - C5 B4 G4 - | A4 - D5 - A4 G4 F4 - | A4 - C5 - F4 - G4 F4 | E4 - - - - - . .]],
    },
    duel = {
      chords = "Am Em F Em Am G F F",
      tune = [[E5 - - A5 - - E5 - | G5 - - E5 - - B4 - | C5 - - F5 - - A5 - | G5 - F5 - E5 - - . |
        E5 - - A5 - - C6 - | B5 - - G5 - - D5 - | A5 - G5 - F5 - C5 - | F5 - - - - - . .]],
      second = "C5 - | B4 - | A4 C5 | B4 - | C5 E5 | D5 B4 | C5 - | A4 -",
    },
    breath = {
      chords = "C Am Dm Em C Dm F F",
      tune = [[G5 . E5 . C5 . E5 G5 | A5 . E5 . C5 . . . | F5 . D5 . A4 . D5 F5 | G5 . E5 . B4 . . . |
        C5 E5 G5 . C6 . G5 . | D5 F5 A5 . D6 . A5 . | C6 . A5 . F5 . A5 . | F5 . C5 . A4 . . .]],
    },
  },
  form = {
    { "iron", "looming", horn = "tune" },
    { "iron", "marching", trumpet = "tune", horn = "tune" },
    { "duel", "raging", violins = "tune" },
    { "breath", "looming", dulcimer = "tune" },
    { "iron", "marching", dulcimer = "tune", choir = "held" },
    { "duel", "raging", trumpet = "tune", horn = "second" },
    { "breath", "marching", dulcimer = "tune", anvil = "hammer" },
    { "iron", "raging", trumpet = "tune", horn = "tune", anvil = "hammer" },
    { "duel", "marching", violins = "tune", horn = "second" },
  },
}
