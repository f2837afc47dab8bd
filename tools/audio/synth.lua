-- The four ways in which the music's instruments make a note. Each gives a list of samples, at any level.

local RATE = 32000 -- all the treble that so small a file can hold
local HIGHEST_HZ = 12000
local TAU = 2 * math.pi
local FADED = math.log(1000) -- a sound has "rung out" when it has lost 60 dB

local synth = { RATE = RATE }

---@alias Synth fun(hz: number, count: integer, roll: Random): number[]

---@param count integer
---@return number[]
local function silence(count)
  local samples = {}
  for i = 1, count do
    samples[i] = 0.0
  end
  return samples
end

---@param hz number
---@return number # the share of the way to its input that a low-pass filter goes with each sample
local function smoothing(hz)
  return 1 - math.exp(-TAU * hz / RATE)
end

---Low notes ring for longer than high ones.
---@param seconds number at middle C
---@param hz number
---@return number
local function ring_at(seconds, hz)
  return seconds * (261.6 / hz) ^ 0.35
end

---Adds a dying sine wave, by a recurrence that is much faster than `math.sin`.
---@param samples number[]
---@param hz number
---@param gain number
---@param ring number seconds
local function add_partial(samples, hz, gain, ring)
  local angle, fall = TAU * hz / RATE, math.exp(-FADED / (ring * RATE))
  local push, pull = 2 * fall * math.cos(angle), fall * fall
  local now, before = gain * math.sin(angle), 0.0
  for i = 1, math.min(#samples, math.floor(ring * RATE)) do
    samples[i] = samples[i] + now
    now, before = now * push - before * pull, now
  end
end

---@class Hiss
---@field hz number the middle of its band
---@field ring number seconds
---@field gain number
---@field width? number of the band, from 0.1 to 1.5
---@field attack? number seconds

---@param samples number[]
---@param hiss Hiss
---@param roll Random
local function add_hiss(samples, hiss, roll)
  local angle = TAU * hiss.hz / RATE
  local spread = math.sin(angle) * (hiss.width or 0.8) / 2
  local push, pull = 2 * math.cos(angle) / (1 + spread), (1 - spread) / (1 + spread)
  local attack, fall = (hiss.attack or 0.001) * RATE, math.exp(-FADED / (hiss.ring * RATE))
  local level, last, before = hiss.gain * math.sqrt(spread), 0.0, 0.0
  for i = 1, math.min(#samples, math.floor(attack + hiss.ring * RATE)) do
    local now = roll(-1, 1) + last * push - before * pull
    samples[i] = samples[i] + (now - before) * level * (i < attack and (i / attack) ^ 2 or 1)
    level = i < attack and level or level * fall
    last, before = now, last
  end
end

---@param samples number[]
---@param seconds number
local function soften_onset(samples, seconds)
  local count = math.min(#samples, math.floor(seconds * RATE))
  for i = 1, count do
    samples[i] = samples[i] * math.sin(i / count * math.pi / 2)
  end
end

---@class Struck
---@field ring number seconds, at middle C
---@field partials number[][] frequency, gain and ringing time, each relative to the note's
---@field knock? Hiss the sound of the mallet
---@field attack? number seconds

---A bar, a bell or a piano's string.
---@param how Struck
---@return Synth
function synth.struck(how)
  return function(hz, count, roll)
    local samples = silence(count)
    for _, partial in ipairs(how.partials) do
      local ratio, gain, ring = table.unpack(partial)
      if hz * ratio < HIGHEST_HZ then
        add_partial(samples, hz * ratio, roll() < 0.5 and gain or -gain, ring_at(how.ring, hz) * ring)
      end
    end
    if how.knock then
      add_hiss(samples, how.knock, roll)
    end
    soften_onset(samples, how.attack or 0.002)
    return samples
  end
end

---@class Plucked
---@field ring number seconds, at middle C
---@field shine number the seconds for which its treble rings
---@field place number where it is plucked, as a share of its length
---@field tilt number how fast the harmonics fall: 1 is a quill and 2 a fingertip
---@field courses? number[] the tuning of each string that a note has, in cents

---Adds one string: a wave that goes round a delay line and loses some treble each time (Karplus and Strong).
---@param samples number[]
---@param hz number
---@param how Plucked
---@param roll Random
local function add_string(samples, hz, how, roll)
  local TREBLE_HZ = 4000
  local loss = FADED / (how.shine * hz) / (1 - math.cos(TAU * TREBLE_HZ / RATE))
  local blur = (1 - math.sqrt(1 - 4 * math.min(loss, 0.25))) / 2
  local keep = math.exp(-FADED / (ring_at(how.ring, hz) * hz))
  -- The line is a whole number of samples long, so an all-pass filter adds the fraction that puts it in tune.
  local length = math.floor(RATE / hz - blur - 0.5)
  local fraction = RATE / hz - blur - length
  local tuner = math.sin((1 - fraction) * math.pi * hz / RATE) / math.sin((1 + fraction) * math.pi * hz / RATE)

  local line = silence(length)
  for harmonic = 1, math.min(HIGHEST_HZ // hz, 60) do
    local gain, phase = math.sin(harmonic * math.pi * how.place) / harmonic ^ how.tilt, roll(0, TAU)
    for i = 1, length do
      line[i] = line[i] + gain * math.sin(TAU * harmonic * i / length + (harmonic > 1 and phase or 0))
    end
  end
  local slot, last, blurred, tuned = 1, line[length], line[length], line[length]
  for i = 1, #samples do
    local now = line[slot]
    local softer = (now + (last - now) * blur) * keep
    tuned = (softer - tuned) * tuner + blurred
    samples[i], line[slot] = samples[i] + now, tuned
    slot, last, blurred = slot % length + 1, now, softer
  end
end

---@param how Plucked
---@return Synth
function synth.plucked(how)
  return function(hz, count, roll)
    local samples = silence(count)
    for _, cents in ipairs(how.courses or { 0 }) do
      add_string(samples, hz * 2 ^ (cents / 1200), how, roll)
    end
    soften_onset(samples, 0.002)
    return samples
  end
end

---@class Held
---@field attack number seconds
---@field tilt number how fast the harmonics fall: 1 is a saw and 3 nearly a sine
---@field cutoff number in Hz; above it they fall faster
---@field even? number the gain of the even harmonics, which a stopped pipe lacks
---@field formants? number[][] the frequency and gain of each resonance of its body
---@field players? number[] the tuning of each, in cents
---@field vibrato? number in cents
---@field breath? number the gain of the air in it
---@field sag? number the share of its level that a long note loses

local WAVE_LENGTH = 2048
local SINE = {}
for i = 1, WAVE_LENGTH do
  SINE[i] = math.sin(TAU * i / WAVE_LENGTH)
end

---One period of a held note, with the level of a sine wave.
---@param hz number
---@param how Held
---@param roll Random
---@return number[]
local function wave_of(hz, how, roll)
  local gains, power = {}, 0
  for harmonic = 1, math.min(HIGHEST_HZ // hz, 3 * how.cutoff // hz + 1, 48) do
    local gain = harmonic ^ -how.tilt / math.sqrt(1 + (harmonic * hz / how.cutoff) ^ 4)
    for _, formant in ipairs(how.formants or {}) do
      gain = gain * (1 + formant[2] * math.exp(-(4 * math.log(harmonic * hz / formant[1])) ^ 2))
    end
    gains[#gains + 1] = harmonic % 2 == 0 and gain * (how.even or 1) or gain
    power = power + gains[#gains] ^ 2
  end
  local wave, sine, mask = silence(WAVE_LENGTH), SINE, WAVE_LENGTH - 1
  for harmonic, gain in ipairs(gains) do
    local share, phase = gain / math.sqrt(power), math.floor(roll(0, WAVE_LENGTH))
    for i = 1, WAVE_LENGTH do
      wave[i] = wave[i] + sine[(i * harmonic + phase & mask) + 1] * share
    end
  end
  return wave
end

---Adds one player, whose vibrato sets in as the note goes on.
---@param samples number[]
---@param wave number[]
---@param hz number
---@param vibrato number
---@param gain number
---@param roll Random
local function add_player(samples, wave, hz, vibrato, gain, roll)
  local BLOCK, VIBRATO_ONSET = 64, 0.5
  local mask, speed, sway = WAVE_LENGTH - 1, roll(4.7, 5.8), roll(0, TAU)
  -- The phase is an integer with 16 bits of fraction.
  local phase = math.floor(roll(0, WAVE_LENGTH)) << 16
  for first = 1, #samples, BLOCK do
    local time = first / RATE
    local cents = vibrato * math.min(1, time / VIBRATO_ONSET) * math.sin(TAU * speed * time + sway)
    local step = math.floor(hz * 2 ^ (cents / 1200) / RATE * (WAVE_LENGTH << 16))
    for i = first, math.min(first + BLOCK - 1, #samples) do
      phase = phase + step
      samples[i] = samples[i] + wave[(phase >> 16 & mask) + 1] * gain
    end
  end
end

---Something blown, bowed or sung. It grows brighter as it grows louder.
---@param how Held
---@return Synth
function synth.held(how)
  local BREATH_HZ, SAG_SECONDS, FOLLOWERS_GAIN = 5000, 0.8, 0.45
  return function(hz, count, roll)
    local samples, wave = silence(count), wave_of(hz, how, roll)
    for index, cents in ipairs(how.players or { 0 }) do
      -- One player leads, or they would cancel each other now and then.
      add_player(samples, wave, hz * 2 ^ (cents / 1200), how.vibrato or 0, index == 1 and 1 or FOLLOWERS_GAIN, roll)
    end
    local attack, darkest, soft = math.min(count, math.floor(how.attack * RATE)), smoothing(hz), 0.0
    for i = 1, attack do
      local share = i / attack
      soft = soft + (samples[i] - soft) * (darkest + (1 - darkest) * share ^ 3)
      samples[i] = soft * math.sin(share * math.pi / 2)
    end
    local rest, spare, fall = 1 - (how.sag or 0), how.sag or 0, math.exp(-1 / (SAG_SECONDS * RATE))
    for i = attack + 1, how.sag and count or 0 do
      samples[i], spare = samples[i] * (rest + spare), spare * fall
    end
    if how.breath then
      add_hiss(samples, { hz = BREATH_HZ, gain = how.breath, attack = how.attack / 2, ring = 0.7 }, roll)
    end
    return samples
  end
end

---@class Drum
---@field skin? { hz: number, ring: number, bend: number } it starts `bend` times as high, and falls to its pitch
---@field partials? number[][] frequency in Hz, gain and seconds
---@field hisses? Hiss[]

---Something that has one pitch, or none.
---@param how Drum
---@return Synth
function synth.drum(how)
  local BEND_SECONDS = 0.02
  return function(_, count, roll)
    local samples, skin, phase = silence(count), how.skin, 0
    for i = 1, skin and count or 0 do
      local time = i / RATE
      phase = phase + TAU * skin.hz / RATE * (1 + (skin.bend - 1) * math.exp(-time / BEND_SECONDS))
      samples[i] = math.sin(phase) * math.exp(-FADED * time / skin.ring)
    end
    for _, partial in ipairs(how.partials or {}) do
      add_partial(samples, partial[1], partial[2] * roll(0.8, 1.2), partial[3])
    end
    for _, hiss in ipairs(how.hisses or {}) do
      add_hiss(samples, hiss, roll)
    end
    soften_onset(samples, 0.001)
    return samples
  end
end

return synth
