-- The combos' sounds. Each has a rise, as long as its wind-up, and a release that lies over the combo's own sound.
local effect = require("audio.effect")
local voices = require("audio.voices")

local sound, run, scatter, thump = effect.sound, effect.run, effect.scatter, effect.thump

local GLITTER = { "C6", "E6", "G6", "A6", "C7", "D7", "E7", "G7" }

---A rush of air that is loudest at its end.
---@param track Track
---@param seconds number
---@param from number in Hz
---@param to number
---@param gain number
local function swell(track, seconds, from, to, gain)
  track:noise(0, { hz = from, to = to, length = seconds + 0.05, attack = seconds, gain = gain })
end

---Notes that come ever faster and louder, and end after `seconds`.
---@param track Track
---@param voice Voice
---@param notes string
---@param seconds number
local function hasten(track, voice, notes, seconds)
  local count, index = select(2, notes:gsub("%S+", "")), 0
  for note in notes:gmatch("%S+") do
    voice(track, seconds * (index / count) ^ 0.75, note, 0.25, 0.35 + 0.65 * index / count)
    index = index + 1
  end
end

sound("cross_rise.ogg", 0.7, -19, function(track)
  swell(track, 0.42, 900, 6000, 0.8)
  hasten(track, voices.glass, "G5 D6 G6 D7", 0.42)
end)

sound("cross.ogg", 0.9, -17, function(track)
  for i, hz in ipairs({ 3136, 2349 }) do
    track:tone((i - 1) * 0.05, { hz = hz, to = hz / 8, decay = 0.09, gain = 0.7 })
  end
  track:noise(0, { hz = 7000, to = 1200, length = 0.5, gain = 0.9 })
end)

sound("wide_cross_rise.ogg", 0.9, -18, function(track)
  swell(track, 0.6, 200, 2500, 1)
  hasten(track, voices.horn, "C3 G3 C4 G4", 0.55)
end)

sound("wide_cross.ogg", 1.4, -15, function(track)
  thump(track, 62, 0.16, 1.4)
  track:noise(0, { hz = 2600, to = 220, length = 1.1, attack = 0.05, gain = 1.3 })
  run(track, voices.horn, "C3 G3 C4", { gap = 0.004, ring = 0.25, gain = 0.3 })
  track:saturate()
end)

sound("great_bomb_rise.ogg", 1, -17, function(track)
  track:noise(0, { hz = 5200, length = 0.8, attack = 0.6, gain = 0.3 })
  for beat, hz in ipairs({ 131, 165, 196 }) do
    track:tone(0.1 + (beat - 1) * 0.22, { hz = hz * 2, to = hz, decay = 0.05, gain = 0.6 + 0.2 * beat })
    voices.wood(track, 0.1 + (beat - 1) * 0.22, ({ "C5", "E5", "G5" })[beat], 0.1, 0.5)
  end
end)

sound("great_bomb.ogg", 2, -14, function(track)
  thump(track, 44, 0.3, 1.8)
  track:noise(0, { hz = 900, to = 70, length = 1.7, gain = 1.5 })
  for echo = 1, 3 do
    track:noise(0.09 * echo, { hz = 1800 - 300 * echo, to = 150, length = 0.4, gain = 0.8 })
  end
  scatter(track, voices.wood, { "D5", "G5", "A5", "D6" }, { count = 16, seconds = 1.2, ring = 0.05, gain = 0.25 })
  track:saturate()
end)

sound("prism_rise.ogg", 0.8, -20, function(track)
  swell(track, 0.38, 3000, 8000, 0.3)
  hasten(track, voices.celesta, "C5 E5 G5 C6 E6 G6", 0.38)
end)

sound("storm_rise.ogg", 1.3, -19, function(track)
  swell(track, 0.5, 1200, 7000, 0.5)
  hasten(track, voices.celesta, "A4 C5 E5 A5 C6 E6 A6", 0.5)
  run(track, voices.glass, "E7 C7 A6 G6 E6 C6", { at = 0.52, gap = 0.05, ring = 0.3, gain = 0.6 })
end)

sound("stripe_storm.ogg", 0.8, -19, function(track)
  for i, note in ipairs({ "E6", "G6", "A6", "C7", "E7" }) do
    track:tone((i - 1) * 0.07, { hz = voices.hz(note) / 2, to = voices.hz(note), decay = 0.05, gain = 1 })
  end
  swell(track, 0.4, 2000, 8000, 0.5)
end)

sound("bomb_storm.ogg", 0.8, -18, function(track)
  track:noise(0, { hz = 4200, to = 6500, length = 0.6, attack = 0.3, gain = 0.6 })
  hasten(track, voices.marimba, "A2 A2 C3 C3 E3 E3 A3 A3", 0.45)
end)

sound("flock_rise.ogg", 0.8, -19, function(track)
  for beat = 0, 8 do
    local at = 0.45 * (beat / 9) ^ 0.8
    track:noise(at, { hz = 700 + 250 * beat, length = 0.05, attack = 0.012, gain = 0.6 + 0.08 * beat })
  end
  run(track, voices.flute, "G5 C6 E6 G6", { at = 0.1, gap = 0.09, ring = 0.05, gain = 0.3 })
end)

-- It falls silent just before the blast.
sound("nova_rise.ogg", 2.1, -16, function(track)
  swell(track, 1.35, 150, 7000, 1.1)
  hasten(track, voices.glass, "G3 D4 G4 B4 D5 G5 A5 B5 D6 F6 G6 A6 B6 D7 F7 G7", 1.3)
  for _, note in ipairs({ "G1", "G2", "D3" }) do
    track:tone(0, { hz = voices.hz(note), attack = 1.2, hold = 1.35, decay = 0.03, gain = 0.5 })
  end
end)

sound("nova.ogg", 3.6, -13, function(track)
  thump(track, 38, 0.45, 2)
  track:noise(0, { hz = 1500, to = 60, length = 2.2, gain = 1.3 })
  track:noise(0, { hz = 7500, to = 5000, length = 2.6, gain = 0.45 })
  run(track, voices.horn, "C2 C3 G3 C4 E4 G4 C5", { gap = 0.006, ring = 0.9, gain = 0.2 })
  run(track, voices.glass, "C5 G5 C6 E6 G6 C7 E7", { at = 0.1, gap = 0.07, ring = 1.8, gain = 0.35 })
  scatter(track, voices.glass, GLITTER, { count = 34, seconds = 2.4, ring = 0.4, gain = 0.25 })
  track:saturate()
end)

-- The bonus round counts with these, up the scale.
for step, note in ipairs({ "C5", "D5", "E5", "F5", "G5", "A5", "B5", "C6" }) do
  sound(("count_%d.ogg"):format(step), 0.4, -18, function(track)
    voices.marimba(track, 0, note, 0.3, 1)
    voices.glass(track, 0.01, note:sub(1, 1) .. note:sub(2) + 1, 0.25, 0.5)
  end)
end
