-- The harbor: a shanty in G major and six-eight, for accordion, whistle and mandolin.
---@type Score
return {
  tempo = 106,
  bar = 6,
  room = 50,
  players = {
    accordion = { level = -3 },
    whistle = { level = -5, octave = 1 },
    mandolin = { level = 0 },
    cello = { level = -8, seat = "right" },
    guitar = { level = -7, seat = "left", low = "G3", strum = 0.014 },
    harp = { level = -9, seat = "left", low = "D3", pedal = true },
    bass = { level = -2, low = "C2" },
    frame_drum = { level = -11 },
    tambourine = { level = -19, seat = "right" },
    bell = { level = -12, seat = "right", low = "D5" },
    surf = { level = -25, seat = "left" },
  },
  figures = {
    strummed = "c - c c - c",
    rocking = "1 3 4 5 4 3",
    heave = "r - . f - .",
    beat = "X . g x . g | X . g x g g",
    jingle = ". . g x . .",
    buoy = "1 | . | . | .",
    waves = "x | . | . | .",
  },
  bands = {
    moored = { harp = "rocking", bass = "heave", surf = "waves", bell = "buoy" },
    rowing = { guitar = "strummed", bass = "heave", tambourine = "jingle" },
    sailing = { guitar = "strummed", bass = "heave", tambourine = "jingle", frame_drum = "beat" },
  },
  sections = {
    call = {
      chords = "G G C G Em G Am D",
      tune = [[D4 - G4 G4 - A4 | B4 - D5 B4 - G4 | C5 - E5 E5 D5 C5 | B4 - - G4 - A4 |
        B4 - B4 E5 - D5 | B4 - G4 D4 - G4 | A4 - B4 C5 B4 A4 | A4 - - - - .]],
    },
    reply = {
      chords = "G G C G Em C D G",
      tune = [[D4 - G4 G4 - A4 | B4 - D5 B4 - G4 | C5 - E5 G5 - E5 | D5 - - B4 - D5 |
        E5 - D5 B4 - G4 | E4 - G4 C5 - B4 | A4 - G4 F#4 G4 A4 | G4 - - - - .]],
      second = "B3 - | D4 B3 | E4 - | G4 D4 | B3 - | C4 G3 | D4 C4 | B3 .",
    },
    chorus = {
      chords = "C G D Em C G Am,D G",
      tune = [[E5 - - G5 - E5 | D5 - - B4 - - | A4 - B4 A4 - F#4 | G4 - A4 B4 - . |
        E5 - - G5 - E5 | D5 - B4 G4 - B4 | C5 B4 A4 D5 - F#4 | G4 - - - - .]],
      second = "G3 C4 | B3 D4 | F#4 D4 | E4 G3 | C4 E4 | G4 D4 | E4 A3 | B3 .",
    },
    dusk = {
      chords = "Em Bm C G Am Em C D",
      tune = [[E5 E5 E5 G5 - E5 | F#5 - D5 B4 - - | C5 C5 C5 E5 - C5 | D5 - B4 G4 - - |
        A4 B4 C5 E5 - C5 | B4 - G4 E4 - G4 | G4 A4 B4 C5 D5 E5 | F#5 - - D5 - .]],
      second = "G3 B3 | D4 - | E4 G3 | B3 - | C4 A3 | G3 B3 | E4 C4 | A3 -",
    },
  },
  form = {
    { "call", "moored", accordion = "tune" },
    { "reply", "rowing", accordion = "tune" },
    { "chorus", "sailing", accordion = "tune", cello = "second" },
    { "dusk", "moored", mandolin = "tune" },
    { "dusk", "rowing", mandolin = "tune", cello = "second" },
    { "call", "sailing", whistle = "tune" },
    { "reply", "sailing", whistle = "tune", cello = "second" },
    { "chorus", "sailing", whistle = "tune", accordion = "tune", cello = "second" },
    { "chorus", "moored", mandolin = "tune" },
  },
}
