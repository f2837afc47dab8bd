-- The sounds of the forge.
local effect = require("audio.effect")
local voices = require("audio.voices")

-- It is heard in most waves, so it is short and quiet.
effect.sound("forge_charm.wav", 0.28, -25, function(track)
  effect.run(track, voices.celesta, "C6 G6", { gap = 0.04, ring = 0.2 })
end)

effect.sound("forge_coin.wav", 0.3, -20, function(track)
  effect.run(track, voices.iron, "G6 C7", { gap = 0.055, ring = 0.16, gain = 0.5 })
  effect.run(track, voices.glass, "G6 C7", { gap = 0.055, ring = 0.22 })
end)

effect.sound("forge_anvil.ogg", 1.3, -17, function(track)
  effect.thump(track, 110, 0.04, 0.7)
  effect.run(track, voices.iron, "G5 G5", { gap = 0.16, ring = 0.25, gain = 0.6 })
  effect.run(track, voices.iron, "C6 G6", { at = 0.34, gap = 0.004, ring = 0.9 })
  track:noise(0.4, { hz = 6000, to = 3000, length = 0.7, attack = 0.1, gain = 0.25 })
end)

effect.sound("forge_boss.ogg", 2, -16, function(track)
  effect.thump(track, 55, 0.25, 1)
  effect.run(track, voices.horn, "A2 E3 A3", { gap = 0.01, ring = 0.3, gain = 0.4 })
  effect.run(track, voices.horn, "F2 C3 B3", { at = 0.42, gap = 0.01, ring = 0.8, gain = 0.4 })
  voices.iron(track, 0.42, "A3", 1.4, 0.5)
end)
