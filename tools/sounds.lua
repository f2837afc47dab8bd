-- Writes every sound effect, all in C major. Run from the project's root: lua5.4 tools/sounds.lua
package.path = "tools/?.lua"

local effect = require("audio.effect")
local voices = require("audio.voices")

local sound, run, scatter, thump = effect.sound, effect.run, effect.scatter, effect.thump

local GLITTER = { "G6", "A6", "C7", "D7", "E7", "G7" }

for i, notes in ipairs({ { "G5", "D7" }, { "C6", "G7" }, { "D6", "A7" }, { "E6", "C7" } }) do
  sound(("match_%d.wav"):format(i), 0.45, -17, function(track)
    local hz = voices.hz(notes[1])
    voices.glass(track, 0, notes[1], 0.34, 1)
    voices.glass(track, 0.03, notes[2], 0.16, 0.16)
    track:tone(0, { hz = hz / 4, to = hz / 2, decay = 0.016, gain = 0.55 })
    track:noise(0, { hz = 5000, length = 0.04, gain = 0.25 })
  end)
end

sound("land.wav", 0.13, -27, function(track)
  voices.marimba(track, 0, "G4", 0.07, 1)
  voices.glass(track, 0, "G6", 0.04, 0.2)
  thump(track, 130, 0.015, 0.6)
end)

sound("swap.wav", 0.22, -24, function(track)
  track:noise(0, { hz = 700, to = 2800, length = 0.2, attack = 0.06, gain = 0.7 })
  track:tone(0.01, { hz = 392, to = 784, decay = 0.045, attack = 0.04, gain = 0.7 })
end)

sound("refuse.wav", 0.3, -21, function(track)
  run(track, voices.marimba, "E4 C4", { gap = 0.1, ring = 0.17 })
end)

sound("select.wav", 0.2, -23, function(track)
  voices.glass(track, 0, "A5", 0.13, 1)
end)

sound("click.wav", 0.12, -23, function(track)
  run(track, voices.marimba, "C5 G5", { gap = 0.014, ring = 0.06 })
end)

sound("tick.wav", 0.12, -23, function(track)
  voices.wood(track, 0, "C6", 0.05, 1)
end)

sound("made.ogg", 0.75, -16, function(track)
  run(track, voices.glass, "G5 C6 E6 G6", { gap = 0.05, ring = 0.45 })
  voices.harp(track, 0, "C4", 0.6, 0.9)
  track:noise(0, { hz = 1500, to = 6000, length = 0.4, attack = 0.15, gain = 0.3 })
end)

sound("shuffle.ogg", 0.85, -19, function(track)
  run(track, voices.marimba, "C5 G5 D5 A5 E5 C6 G5 D6 A5 E6 C6", { gap = 0.048, ring = 0.16 })
  track:noise(0, { hz = 500, to = 3000, length = 0.8, attack = 0.3, gain = 0.6 })
end)

sound("stripe.ogg", 0.6, -15, function(track)
  track:noise(0, { hz = 5500, to = 600, length = 0.5, attack = 0.02, gain = 1.1 })
  track:tone(0, { hz = 2093, to = 262, decay = 0.08, gain = 0.6 })
  run(track, voices.glass, "G6 E6 C6 G5", { gap = 0.035, ring = 0.3, gain = 0.35 })
  thump(track, 100, 0.05, 0.5)
  track:saturate()
end)

sound("bomb.ogg", 0.85, -13, function(track)
  thump(track, 65, 0.13, 1.2)
  voices.bass(track, 0, "C3", 0.4, 0.5)
  track:noise(0, { hz = 1100, to = 90, length = 0.75, gain = 1.7 })
  scatter(track, voices.glass, GLITTER, { count = 9, seconds = 0.4, ring = 0.16, gain = 0.16 })
  track:saturate()
end)

sound("prism.ogg", 1.6, -15, function(track)
  run(track, voices.glass, "C5 D5 E5 G5 A5 C6 D6 E6 G6 A6 C7", { gap = 0.045, ring = 0.8, gain = 0.55 })
  run(track, voices.harp, "C3 G3 E4", { gap = 0.02, ring = 1.5, gain = 0.7 })
  track:noise(0, { hz = 700, to = 6500, length = 1.1, attack = 0.4, gain = 0.4 })
end)

sound("wild.ogg", 0.65, -18, function(track)
  run(track, voices.glass, "A5 E6 D6 A6 E6", { gap = 0.045, ring = 0.35 })
  track:tone(0, { hz = 330, to = 880, decay = 0.07, attack = 0.02, gain = 0.8 })
end)

sound("combo.ogg", 1.6, -13, function(track)
  thump(track, 55, 0.2, 1.5)
  track:noise(0, { hz = 2400, to = 110, length = 1.1, gain = 1.5 })
  run(track, voices.horn, "C3 G3 C4 E4", { gap = 0.01, ring = 0.16, gain = 0.25 })
  run(track, voices.glass, "C5 G5 C6 E6 G6 C7", { at = 0.06, gap = 0.05, ring = 0.9, gain = 0.4 })
  track:saturate()
end)

sound("fever.ogg", 1.4, -16, function(track)
  track:noise(0, { hz = 300, to = 5000, length = 0.9, attack = 0.4, gain = 0.7 })
  run(track, voices.harp, "A3 C4 E4 G4 A4 C5 E5 G5", { gap = 0.045, ring = 0.4, gain = 0.7 })
  run(track, voices.glass, "A5 E6 A6 E6 A6", { at = 0.38, gap = 0.06, ring = 0.7, gain = 0.6 })
end)

sound("frost.wav", 0.45, -21, function(track)
  track:noise(0, { hz = 3800, length = 0.06, gain = 1.4 })
  track:noise(0.03, { hz = 5600, length = 0.2, gain = 0.5 })
  scatter(track, voices.glass, GLITTER, { count = 12, seconds = 0.24, ring = 0.09, gain = 0.55 })
end)

sound("chain.wav", 0.45, -20, function(track)
  voices.iron(track, 0, "A5", 0.22, 0.8)
  scatter(track, voices.iron, { "E6", "G6", "D6" }, { count = 7, seconds = 0.26, ring = 0.08, gain = 0.6 })
  track:noise(0, { hz = 3000, length = 0.04, gain = 1.2 })
end)

sound("crate.wav", 0.3, -18, function(track)
  voices.wood(track, 0, "G3", 0.15, 1)
  scatter(track, voices.wood, { "D4", "G4", "A4", "C5" }, { count = 6, seconds = 0.18, ring = 0.06, gain = 0.6 })
  track:noise(0, { hz = 1700, to = 700, length = 0.13, gain = 1.5 })
  track:saturate()
end)

sound("stone.wav", 0.5, -17, function(track)
  thump(track, 98, 0.05, 1)
  for i = 0, 6 do
    track:noise(i * 0.043, { hz = 500 + i * 370 % 1100, to = 300, length = 0.14, gain = 1.8 * 0.72 ^ i })
  end
  track:saturate()
end)

sound("ivy.wav", 0.3, -21, function(track)
  for i = 0, 2 do
    track:noise(i * 0.05, { hz = 3600 - i * 700, length = 0.13, attack = 0.012, gain = 0.9 - i * 0.25 })
  end
  voices.harp(track, 0, "D5", 0.15, 0.7)
end)

sound("ivy_grow.wav", 0.55, -22, function(track)
  run(track, voices.harp, "A3 B3 C4 E4", { gap = 0.07, ring = 0.25 })
  track:noise(0, { hz = 900, to = 3000, length = 0.5, attack = 0.22, gain = 0.5 })
end)

sound("fuse.wav", 0.4, -21, function(track)
  track:noise(0, { hz = 4200, to = 5600, length = 0.38, attack = 0.03, gain = 0.6 })
  run(track, voices.marimba, "B5 B5", { gap = 0.11, ring = 0.11 })
end)

sound("relic.ogg", 1.5, -16, function(track)
  run(track, voices.harp, "F3 C4 A4", { gap = 0.03, ring = 0.6, gain = 0.6 })
  run(track, voices.glass, "F5 A5 G5 C6 E6", { gap = 0.09, ring = 1.1 })
  run(track, voices.harp, "C4 G4", { at = 0.27, gap = 0.03, ring = 1.2, gain = 0.7 })
end)

sound("hammer.wav", 0.55, -15, function(track)
  thump(track, 98, 0.06, 1.4)
  voices.iron(track, 0, "C5", 0.36, 0.5)
  track:noise(0, { hz = 2200, to = 500, length = 0.12, gain = 1.4 })
  track:saturate()
end)

sound("cheer.ogg", 1.2, -17, function(track)
  run(track, voices.celesta, "E5 G5 C6", { gap = 0.08, ring = 0.6 })
  run(track, voices.horn, "C4 G4 E5", { at = 0.16, gap = 0.005, ring = 0.2, gain = 0.25 })
  run(track, voices.glass, "E6 G6 C7", { at = 0.22, gap = 0.05, ring = 0.7, gain = 0.4 })
end)

sound("fence.wav", 0.26, -18, function(track)
  run(track, voices.wood, "E4 C4", { gap = 0.04, ring = 0.1 })
  track:noise(0, { hz = 3200, to = 1200, length = 0.09, gain = 1.7 })
  track:saturate()
end)

sound("belt.wav", 0.26, -24, function(track)
  run(track, voices.wood, "C3 G3 C3 G3", { gap = 0.045, ring = 0.04 })
  track:noise(0, { hz = 320, to = 520, length = 0.2, attack = 0.05, gain = 1.2 })
end)

sound("chest_hit.wav", 0.3, -18, function(track)
  thump(track, 110, 0.05, 1)
  voices.wood(track, 0, "C3", 0.16, 1)
  run(track, voices.iron, "G5 E5", { at = 0.02, gap = 0.06, ring = 0.12, gain = 0.35 })
  track:saturate()
end)

sound("chest.ogg", 1.1, -15, function(track)
  thump(track, 82, 0.07, 1)
  run(track, voices.celesta, "C5 E5 G5 C6", { at = 0.05, gap = 0.055, ring = 0.6, gain = 0.6 })
  scatter(track, voices.iron, GLITTER, { count = 14, seconds = 0.6, ring = 0.1, gain = 0.25 })
end)

sound("letter.wav", 0.3, -20, function(track)
  track:noise(0, { hz = 2200, to = 5200, length = 0.1, attack = 0.03, gain = 0.9 })
  run(track, voices.marimba, "G5 C6", { at = 0.04, gap = 0.06, ring = 0.18 })
end)

sound("flyer.ogg", 0.6, -18, function(track)
  for beat = 0, 5 do
    track:noise(beat * 0.07, { hz = 900 + 260 * beat, to = 600, length = 0.06, attack = 0.015, gain = 1 - 0.1 * beat })
  end
  track:tone(0, { hz = 523, to = 1568, decay = 0.16, gain = 0.3 })
end)

sound("star.ogg", 0.85, -16, function(track)
  run(track, voices.glass, "G5 C6 G6", { gap = 0.035, ring = 0.75 })
  voices.marimba(track, 0, "C4", 0.25, 1)
  scatter(track, voices.glass, GLITTER, { count = 6, seconds = 0.4, ring = 0.2, gain = 0.2 })
end)

sound("level_up.ogg", 1.9, -16, function(track)
  run(track, voices.celesta, "C5 E5 G5 D5 G5 B5 C6", { gap = 0.085, ring = 0.7 })
  run(track, voices.horn, "C4 G4 E5", { at = 0.51, gap = 0.005, ring = 0.4, gain = 0.28 })
  run(track, voices.glass, "E6 G6 C7", { at = 0.58, gap = 0.07, ring = 1.1, gain = 0.5 })
end)

sound("won.ogg", 3.2, -15, function(track)
  run(track, voices.celesta, "G4 C5 E5 A5 F5 A5 B5 G5 B5 C6", { gap = 0.13, ring = 0.8 })
  for i, chord in ipairs({ "C3 G3 E4", "F3 C4 A4", "G3 D4 B4", "C3 G3 E4 C5" }) do
    run(track, voices.horn, chord, { at = (i - 1) * 0.39, gap = 0.006, ring = i == 4 and 0.8 or 0.24, gain = 0.26 })
  end
  run(track, voices.glass, "C6 E6 G6 C7 G6 E7", { at = 1.2, gap = 0.08, ring = 1.5, gain = 0.4 })
end)

sound("lost.ogg", 2.4, -19, function(track)
  run(track, voices.celesta, "E5 D5 B4 A4", { gap = 0.24, ring = 1.2 })
  run(track, voices.harp, "F3 A3", { gap = 0.03, ring = 1, gain = 0.6 })
  run(track, voices.harp, "A2 E3 C4", { at = 0.72, gap = 0.05, ring = 1.9, gain = 0.6 })
end)

require("audio.modes")
require("audio.combos")
require("audio.forge")
