-- The cues that the window raises by name. A special or an obstacle declares its own sound in its own module.

-- With several files, one is picked at random. `pitch` is in semitones, added for each wave of a cascade.
rules.sound("match", {
  file = { "sounds/match_1.wav", "sounds/match_2.wav", "sounds/match_3.wav", "sounds/match_4.wav" },
  pitch = 2,
})
rules.sound("swap", { file = "sounds/swap.wav" })
rules.sound("refuse", { file = "sounds/refuse.wav" })
rules.sound("land", { file = "sounds/land.wav", volume = 0.7 })
rules.sound("made", { file = "sounds/made.ogg" })
rules.sound("shuffle", { file = "sounds/shuffle.ogg" })

rules.sound("select", { file = "sounds/select.wav" })
rules.sound("click", { file = "sounds/click.wav" })
rules.sound("tick", { file = "sounds/tick.wav" })
rules.sound("star", { file = "sounds/star.ogg" })
rules.sound("won", { file = "sounds/won.ogg" })
rules.sound("lost", { file = "sounds/lost.ogg" })
