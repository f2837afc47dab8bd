-- The sounds of the mine, Flutter, Zen and Blitz.
local effect = require("audio.effect")
local voices = require("audio.voices")

local sound, run, scatter, thump = effect.sound, effect.run, effect.scatter, effect.thump

local GLITTER = { "G6", "A6", "C7", "D7", "E7", "G7" }
local GRAVEL = { "C3", "E3", "G3", "A3", "D4" }

---The beat of small wings.
---@param track Track
---@param beats integer
---@param gain number
local function wingbeats(track, beats, gain)
  for beat = 0, beats - 1 do
    track:noise(beat * 0.06, { hz = 1400 + 250 * beat, length = 0.06, attack = 0.02, gain = gain * (1 - beat / beats) })
  end
end

sound("mine_dig.wav", 0.26, -21, function(track)
  thump(track, 90, 0.035, 1)
  track:noise(0, { hz = 1500, to = 400, length = 0.2, gain = 0.8 })
  scatter(track, voices.wood, GRAVEL, { count = 6, seconds = 0.16, ring = 0.04, gain = 0.3 })
end)

sound("mine_rock.wav", 0.28, -20, function(track)
  voices.iron(track, 0, "E6", 0.14, 0.7)
  thump(track, 140, 0.02, 0.8)
  track:noise(0, { hz = 3200, to = 900, length = 0.16, gain = 0.6 })
end)

sound("mine_gold.ogg", 0.6, -18, function(track)
  voices.iron(track, 0, "C6", 0.1, 0.5)
  run(track, voices.glass, "E6 G6 C7", { at = 0.03, gap = 0.05, ring = 0.35 })
end)

sound("mine_geode.ogg", 1, -17, function(track)
  voices.iron(track, 0, "A5", 0.12, 0.6)
  scatter(track, voices.glass, GLITTER, { count = 14, seconds = 0.5, ring = 0.4, gain = 0.7 })
end)

sound("mine_descend.ogg", 1.5, -16, function(track)
  thump(track, 48, 0.3, 1)
  track:noise(0, { hz = 260, to = 90, length = 1.2, attack = 0.1, gain = 0.9 })
  scatter(track, voices.wood, GRAVEL, { count = 22, seconds = 0.9, ring = 0.06, gain = 0.4 })
  run(track, voices.marimba, "A4 E4 A3", { at = 0.05, gap = 0.13, ring = 0.4, gain = 0.7 })
end)

sound("mine_find.ogg", 2, -16, function(track)
  run(track, voices.harp, "A3 E4 A4 B4 C5 E5 A5", { gap = 0.055, ring = 0.9 })
  run(track, voices.horn, "F4 A4 C5", { at = 0.4, gap = 0.005, ring = 0.45, gain = 0.25 })
  run(track, voices.glass, "C6 F6 A6 C7", { at = 0.42, gap = 0.08, ring = 1.1, gain = 0.5 })
end)

sound("flutter_free.ogg", 0.8, -19, function(track)
  wingbeats(track, 6, 0.6)
  run(track, voices.celesta, "E6 G6 A6 C7", { gap = 0.06, ring = 0.4 })
end)

-- It is heard after every move, so it is barely there.
sound("flutter_climb.wav", 0.26, -30, function(track)
  wingbeats(track, 4, 1)
end)

sound("flutter_danger.ogg", 0.8, -19, function(track)
  run(track, voices.harp, "E5 F5 E5 F5 E5 F5", { gap = 0.07, ring = 0.2 })
  voices.bass(track, 0, "B2", 0.6, 0.9)
end)

sound("flutter_caught.ogg", 1.3, -16, function(track)
  scatter(track, voices.wood, { "A5", "B5", "F5" }, { count = 8, seconds = 0.2, ring = 0.03, gain = 0.6 })
  run(track, voices.harp, "F5 E5 B4 F4", { at = 0.15, gap = 0.1, ring = 0.6 })
  voices.bass(track, 0.45, "A2", 0.8, 1)
end)

sound("flutter_wake.ogg", 1.5, -17, function(track)
  run(track, voices.bass, "A2 B2 C3 F3 E3", { gap = 0.14, ring = 0.35 })
  run(track, voices.horn, "B3 F4", { at = 0.56, gap = 0.01, ring = 0.4, gain = 0.25 })
end)

sound("flutter_daze.ogg", 1, -18, function(track)
  track:tone(0, { hz = 880, to = 220, decay = 0.14, gain = 0.8 })
  run(track, voices.celesta, "G6 E6 G6 E6 C6", { at = 0.15, gap = 0.09, ring = 0.3, gain = 0.5 })
end)

sound("zen_petal.ogg", 1.6, -21, function(track)
  run(track, voices.harp, "G4 D5 A5", { gap = 0.07, ring = 1.3 })
end)

sound("zen_bloom.ogg", 3.6, -19, function(track)
  run(track, voices.glass, "C4 G4", { gap = 0.01, ring = 3.4 })
  run(track, voices.harp, "C5 D5 E5 G5 A5 C6 D6", { at = 0.2, gap = 0.13, ring = 1.8, gain = 0.5 })
end)

sound("blitz_blaze.ogg", 1.4, -15, function(track)
  thump(track, 60, 0.2, 1)
  track:noise(0, { hz = 300, to = 4200, length = 1, attack = 0.25, gain = 1 })
  run(track, voices.horn, "A3 E4 A4 C5 E5", { gap = 0.06, ring = 0.3, gain = 0.35 })
end)
