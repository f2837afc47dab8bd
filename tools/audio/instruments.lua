-- The instruments that the scores call for. The sound effects have their own, in `audio.voices`.
local synth = require("audio.synth")

---@class Instrument
---@field play Synth
---@field release number the seconds in which a note fades once it is let go
---@field length? number a drum's, in seconds, however long its word is

---@type table<string, Instrument>
local instruments = {}

---@param release number
---@param how Struck
local function struck(release, how)
  return { play = synth.struck(how), release = release }
end

---@param release number
---@param how Plucked
local function plucked(release, how)
  return { play = synth.plucked(how), release = release }
end

---@param release number
---@param how Held
local function held(release, how)
  return { play = synth.held(how), release = release }
end

---@param length number
---@param how Drum
local function drum(length, how)
  return { play = synth.drum(how), release = length / 4, length = length }
end

instruments.celesta = struck(0.7, {
  ring = 4.5,
  partials = {
    { 1, 1, 1 },
    { 1.002, 0.2, 1 },
    { 2, 0.25, 0.55 },
    { 4, 0.22, 0.3 },
    { 6, 0.14, 0.2 },
    { 9.2, 0.1, 0.1 },
  },
})
instruments.glockenspiel = struck(0.9, {
  ring = 4.5,
  attack = 0.001,
  partials = { { 1, 1, 1 }, { 2.76, 0.4, 0.4 }, { 4, 0.25, 0.45 }, { 5.4, 0.35, 0.22 }, { 8.93, 0.2, 0.1 } },
})
instruments.music_box = struck(0.8, {
  ring = 4,
  partials = { { 1, 1, 1 }, { 2, 0.15, 0.6 }, { 3, 0.1, 0.4 }, { 6.03, 0.4, 0.25 }, { 10.1, 0.16, 0.12 } },
  knock = { hz = 7000, ring = 0.02, gain = 0.3 },
})
instruments.glass = struck(1.1, {
  ring = 7,
  attack = 0.012,
  partials = { { 1, 1, 1 }, { 1.003, 0.4, 1 }, { 3, 0.18, 0.6 }, { 4.01, 0.2, 0.5 }, { 8.02, 0.13, 0.35 } },
})
instruments.bell = struck(1.5, {
  ring = 6,
  partials = {
    { 0.5, 0.3, 1 },
    { 1, 1, 0.9 },
    { 2, 0.6, 0.6 },
    { 3.01, 0.45, 0.4 },
    { 4.17, 0.3, 0.3 },
    { 8.2, 0.2, 0.2 },
  },
})
instruments.marimba = struck(0.3, {
  ring = 1.5,
  partials = { { 1, 1, 1 }, { 4, 0.45, 0.3 }, { 9.9, 0.22, 0.1 } },
  knock = { hz = 2500, ring = 0.02, gain = 0.3 },
})
instruments.xylophone = struck(0.2, {
  ring = 1.1,
  partials = { { 1, 1, 1 }, { 3, 0.5, 0.45 }, { 6.1, 0.35, 0.25 }, { 9.9, 0.15, 0.12 } },
  knock = { hz = 4000, ring = 0.02, gain = 0.4 },
})
instruments.kalimba = struck(0.4, {
  ring = 2.4,
  partials = { { 1, 1, 1 }, { 2, 0.1, 0.4 }, { 5.9, 0.35, 0.14 }, { 14.2, 0.2, 0.06 } },
})
instruments.electric_piano = struck(0.3, {
  ring = 6,
  partials = {
    { 1, 1, 1 },
    { 1.004, 0.25, 1 },
    { 2, 0.45, 0.6 },
    { 3, 0.2, 0.35 },
    { 7, 0.1, 0.15 },
    { 14, 0.12, 0.1 },
  },
})
instruments.timpani = struck(0.8, {
  ring = 1.5,
  partials = { { 1, 1, 1 }, { 1.5, 0.6, 0.8 }, { 1.98, 0.45, 0.6 }, { 2.44, 0.25, 0.4 }, { 2.9, 0.15, 0.3 } },
  knock = { hz = 300, ring = 0.12, gain = 1.2 },
})

-- A piano's strings are stiff, which sharpens the upper partials. Their second string rings on after the first.
local STIFFNESS, HAMMER_PLACE = 0.0003, 0.12
local piano_partials = { { 1.0012, 0.3, 1.6 }, { 2.003, 0.18, 1.1 } }
for harmonic = 1, 13 do
  local ratio = harmonic * math.sqrt(1 + STIFFNESS * (harmonic * harmonic - 1))
  local gain = math.sin(harmonic * math.pi * HAMMER_PLACE) / math.sin(math.pi * HAMMER_PLACE) / harmonic ^ 1.65
  piano_partials[#piano_partials + 1] = { ratio, gain, harmonic ^ -0.6 }
end
instruments.piano = struck(0.35, {
  ring = 5,
  partials = piano_partials,
  knock = { hz = 900, ring = 0.04, gain = 0.15 },
})

instruments.harp = plucked(0.5, { ring = 3.5, shine = 0.6, place = 0.28, tilt = 1.45 })
instruments.guitar = plucked(0.12, { ring = 3, shine = 0.7, place = 0.17, tilt = 1.3 })
instruments.mandolin = plucked(0.15, { ring = 2.2, shine = 0.8, place = 0.14, tilt = 1.35, courses = { -3, 3 } })
instruments.oud = plucked(0.2, { ring = 2, shine = 0.45, place = 0.11, tilt = 1.2, courses = { -4, 3 } })
instruments.dulcimer = plucked(0.6, { ring = 4, shine = 1.1, place = 0.13, tilt = 1.35, courses = { -2, 3 } })
instruments.harpsichord = plucked(0.08, { ring = 3.5, shine = 1.4, place = 0.11, tilt = 1.15 })
instruments.banjo = plucked(0.1, { ring = 1.2, shine = 0.5, place = 0.09, tilt = 1.1 })
instruments.pizzicato = plucked(0.2, { ring = 0.7, shine = 0.12, place = 0.3, tilt = 1.4, courses = { -5, 6 } })
instruments.bass = plucked(0.1, { ring = 2.2, shine = 0.08, place = 0.19, tilt = 1.6 })

local VIOLIN_BODY = { { 480, 0.6 }, { 2800, 1 } }
instruments.flute = held(0.1, { attack = 0.06, tilt = 2.1, cutoff = 5000, vibrato = 11, breath = 0.07, sag = 0.2 })
instruments.whistle = held(0.06, { attack = 0.03, tilt = 2.4, cutoff = 7000, vibrato = 14, breath = 0.08, sag = 0.2 })
instruments.pan_pipes =
  held(0.12, { attack = 0.04, tilt = 2, cutoff = 5000, even = 0.15, vibrato = 13, breath = 0.2, sag = 0.45 })
instruments.clarinet = held(0.07, { attack = 0.04, tilt = 1.1, cutoff = 3000, even = 0.2, vibrato = 4, sag = 0.2 })
instruments.oboe =
  held(0.08, { attack = 0.04, tilt = 1.3, cutoff = 3400, formants = { { 1150, 1.3 } }, vibrato = 13, sag = 0.2 })
instruments.bassoon = held(0.06, { attack = 0.03, tilt = 0.9, cutoff = 1300, formants = { { 480, 2 } }, sag = 0.3 })
instruments.accordion = held(0.07, { attack = 0.04, tilt = 1.15, cutoff = 4200, even = 0.65, players = { 0, 11, -8 } })
instruments.horn = held(0.15, { attack = 0.08, tilt = 1, cutoff = 1200, players = { 0, 6 }, vibrato = 4, sag = 0.25 })
instruments.trumpet = held(0.08, {
  attack = 0.05,
  tilt = 1,
  cutoff = 3000,
  formants = { { 1300, 0.8 } },
  players = { 0, 7 },
  vibrato = 7,
  sag = 0.35,
})
instruments.tuba = held(0.08, { attack = 0.04, tilt = 0.9, cutoff = 380, sag = 0.5 })
instruments.fiddle = held(0.1, { attack = 0.07, tilt = 1.35, cutoff = 4200, formants = VIOLIN_BODY, vibrato = 17 })
instruments.cello =
  held(0.18, { attack = 0.1, tilt = 1.15, cutoff = 2400, formants = { { 220, 0.8 }, { 1500, 0.7 } }, vibrato = 14 })
instruments.violins =
  held(0.25, {
    attack = 0.12,
    tilt = 1.35,
    cutoff = 5000,
    formants = VIOLIN_BODY,
    players = { 0, 8, -9 },
    vibrato = 11,
  })
instruments.spiccato =
  held(0.06, { attack = 0.018, tilt = 1.05, cutoff = 4500, formants = VIOLIN_BODY, players = { 0, 9, -8 }, sag = 0.8 })
instruments.strings = held(0.6, { attack = 0.5, tilt = 1.3, cutoff = 3600, players = { 0, 7, -8 }, vibrato = 5 })
instruments.choir = held(0.7, {
  attack = 0.55,
  tilt = 1.8,
  cutoff = 2800,
  formants = { { 700, 2.5 }, { 1100, 1.5 }, { 2900, 2.5 } },
  players = { 0, 8, -7 },
  vibrato = 9,
})
instruments.haze = held(1, { attack = 0.9, tilt = 1.6, cutoff = 6000, even = 0.4, players = { 0, 5, -6 } })
instruments.theremin = held(0.25, { attack = 0.1, tilt = 2.2, cutoff = 5000, even = 0.5, vibrato = 20, sag = 0.2 })
instruments.synth_bass = held(0.06, { attack = 0.01, tilt = 1.15, cutoff = 520, sag = 0.6 })
instruments.low_strings = held(0.4, { attack = 0.2, tilt = 1.25, cutoff = 600, sag = 0.3 })

instruments.kick = drum(0.25, { skin = { hz = 55, ring = 0.35, bend = 3 } })
instruments.taiko = drum(0.6, {
  skin = { hz = 73, ring = 0.8, bend = 1.8 },
  partials = { { 131, 0.5, 0.35 }, { 196, 0.3, 0.2 } },
  hisses = { { hz = 700, ring = 0.1, gain = 0.7 } },
})
instruments.frame_drum = drum(0.35, {
  skin = { hz = 110, ring = 0.45, bend = 1.4 },
  partials = { { 176, 0.35, 0.2 }, { 235, 0.2, 0.12 } },
  hisses = { { hz = 1200, ring = 0.05, gain = 0.3 } },
})
instruments.conga = drum(0.25, {
  skin = { hz = 196, ring = 0.3, bend = 1.2 },
  partials = { { 310, 0.3, 0.12 } },
  hisses = { { hz = 2200, ring = 0.03, gain = 0.4 } },
})
instruments.bongo = drum(0.12, {
  skin = { hz = 440, ring = 0.13, bend = 1.2 },
  partials = { { 1010, 0.4, 0.07 } },
  hisses = { { hz = 4200, ring = 0.05, gain = 0.7 } },
})
instruments.snare = drum(0.2, {
  skin = { hz = 196, ring = 0.12, bend = 1.4 },
  hisses = { { hz = 4000, ring = 0.25, gain = 1, width = 1.4 } },
})
instruments.brush = drum(0.22, { hisses = { { hz = 4800, ring = 0.3, gain = 1, width = 1.2, attack = 0.012 } } })
instruments.hat = drum(0.08, { hisses = { { hz = 8200, ring = 0.11, gain = 1, width = 0.6 } } })
instruments.shaker = drum(0.1, { hisses = { { hz = 6500, ring = 0.12, gain = 1, width = 0.5, attack = 0.014 } } })
instruments.tambourine = drum(0.22, {
  partials = { { 5270, 0.3, 0.25 }, { 6640, 0.35, 0.3 }, { 7910, 0.3, 0.25 }, { 9400, 0.2, 0.2 } },
  hisses = { { hz = 7400, ring = 0.26, gain = 1, width = 0.4, attack = 0.004 } },
})
instruments.cymbal = drum(1.6, { hisses = { { hz = 6200, ring = 2.4, gain = 1, width = 1, attack = 0.01 } } })
instruments.surf = drum(3, { hisses = { { hz = 4200, ring = 3, gain = 1, width = 1.5, attack = 1.2 } } })
instruments.triangle = drum(1.4, {
  partials = { { 4186, 0.7, 2.2 }, { 6272, 1, 2 }, { 7040, 0.6, 1.6 }, { 9397, 0.5, 1 } },
})
instruments.woodblock = drum(0.08, { partials = { { 1175, 1, 0.09 }, { 2730, 0.5, 0.05 }, { 4700, 0.4, 0.03 } } })
instruments.anvil = drum(0.6, {
  partials = { { 1760, 0.8, 0.7 }, { 2637, 0.7, 0.55 }, { 4290, 0.9, 0.5 }, { 5870, 0.7, 0.35 }, { 7600, 0.5, 0.25 } },
  hisses = { { hz = 3000, ring = 0.03, gain = 1 } },
})

return instruments
