-- A mono buffer of samples, and the ways to put sound into it.
local random = require("lib.random")

local RATE = 48000
local TAU = 2 * math.pi

---@class Track
---@field samples number[]
local Track = { RATE = RATE }
Track.__index = Track

---@param seconds number
---@return Track
function Track.new(seconds)
  local samples = {}
  for i = 1, math.floor(seconds * RATE + 0.5) do
    samples[i] = 0
  end
  return setmetatable({ samples = samples }, Track)
end

---@class Tone
---@field hz number
---@field decay number seconds in which it falls to a third
---@field gain number
---@field attack? number seconds
---@field hold? number seconds before the decay starts
---@field to? number the frequency that it glides towards, about as fast as it decays

---Adds a sine wave.
---@param at number seconds
---@param tone Tone
function Track:tone(at, tone)
  local samples, first, sin = self.samples, math.floor(at * RATE), math.sin
  local attack, hold = (tone.attack or 0.002) * RATE, (tone.hold or 0) * RATE
  local step, target = TAU * tone.hz / RATE, TAU * (tone.to or tone.hz) / RATE
  local level, fall, phase = tone.gain, math.exp(-1 / (tone.decay * RATE)), 0
  for i = 1, math.min(#samples - first, math.floor(hold + tone.decay * RATE * 8)) do
    local onset = i < attack and sin(i / attack * math.pi / 2) ^ 2 or 1
    samples[first + i] = samples[first + i] + sin(phase) * level * onset
    phase, step = phase + step, target + (step - target) * fall
    level = i > hold and level * fall or level
  end
end

---@class Noise
---@field hz number the middle of the band
---@field length number seconds
---@field gain number
---@field to? number where the band ends up
---@field attack? number seconds

---Adds a swell of band-passed noise.
---@param at number seconds
---@param noise Noise
function Track:noise(at, noise)
  local samples, first, count = self.samples, math.floor(at * RATE), math.floor(noise.length * RATE)
  local roll, attack = random.stream(first + math.floor(noise.hz)), (noise.attack or 0.002) * RATE
  local low, band, soft = 0, 0, 0
  for i = 1, math.min(count, #samples - first) do
    local tuning = 2 * math.sin(math.pi * noise.hz * ((noise.to or noise.hz) / noise.hz) ^ (i / count) / RATE)
    low = low + tuning * band
    band = band + tuning * (roll(-1, 1) - low - 0.6 * band)
    soft = soft + math.min(1, 1.5 * tuning) * (band - soft)
    local level = i < attack and (i / attack) ^ 2 or ((count - i) / (count - attack)) ^ 3
    samples[first + i] = samples[first + i] + soft * level * noise.gain / math.sqrt(tuning)
  end
end

---Adds another track. What runs past the end comes round to the start, as a loop needs.
---@param at number seconds
---@param other Track
---@param gain number
function Track:wrap_in(at, other, gain)
  local samples, first, count, source = self.samples, math.floor(at * RATE) - 1, #self.samples, other.samples
  for i = 1, #source do
    local index = (first + i) % count + 1
    samples[index] = samples[index] + source[i] * gain
  end
end

---Adds a Schroeder reverb: damped echoes in parallel, then diffusers in series.
---@param room { seconds: number, wet: number, spread?: integer, looped?: boolean } `spread` tells left from right
function Track:reverb(room)
  local dry, count, wet = self.samples, #self.samples, {}
  -- A loop first hears its own ending, so that the tail is already ringing at the start.
  local lead = room.looped and math.floor(2 * room.seconds * RATE) or 0
  for i = 1, lead + count do
    wet[i] = 0
  end
  for _, base in ipairs({ 1213, 1381, 1549, 1697, 1871, 2053 }) do
    local delay, line, damped = base + (room.spread or 0), {}, 0
    local feedback = 0.001 ^ (delay / RATE / room.seconds)
    for i = 1, lead + count do
      local slot = i % delay + 1
      damped = damped + 0.55 * ((line[slot] or 0) - damped)
      line[slot] = dry[(i - lead - 1) % count + 1] + damped * feedback
      wet[i] = wet[i] + damped
    end
  end
  for _, delay in ipairs({ 607, 373, 241 }) do
    local line = {}
    for i = 1, lead + count do
      local slot = i % delay + 1
      local echo = line[slot] or 0
      line[slot] = wet[i] + echo * 0.6
      wet[i] = echo - line[slot] * 0.6
    end
  end
  for i = 1, count do
    dry[i] = dry[i] + wet[lead + i] * room.wet / 6
  end
end

---Rounds off the peaks, which gives a blow more body at the same peak level.
function Track:saturate()
  for i, sample in ipairs(self.samples) do
    self.samples[i] = math.atan(sample * 1.4)
  end
end

---Eases the last third to silence, so that the end cannot click.
function Track:fade_out()
  local samples = self.samples
  local count = #samples // 3
  for i = 0, count do
    samples[#samples - i] = samples[#samples - i] * math.sin(i / count * math.pi / 2) ^ 2
  end
end

---The gain that brings the loudest stretch to `decibels` RMS, or the peak to -6 dBFS if that comes first.
---@param decibels number
---@param seconds number the stretch's length
---@return number
function Track:gain_for(decibels, seconds)
  local samples, window = self.samples, math.floor(seconds * RATE)
  local peak, energy, loudest = 0, 0, 0
  for i, sample in ipairs(samples) do
    energy = energy + sample * sample - (samples[i - window] or 0) ^ 2
    peak, loudest = math.max(peak, math.abs(sample)), math.max(loudest, energy)
  end
  return math.min(0.5 / peak, 10 ^ (decibels / 20) / math.sqrt(loudest / window))
end

---Encodes through sox, in the format that the name's extension asks for.
---@param path string
---@param channels Track[]
---@param gain number
function Track.save(path, channels, gain)
  local format = path:match("%.ogg$") and "-C 1" or "-b 16"
  local command = ("sox -R -D -t f32 -L -r %d -c %d - %s --comment '' %s"):format(RATE, #channels, format, path)
  local sox = assert(io.popen(command, "w"))
  for i = 1, #channels[1].samples do
    for _, channel in ipairs(channels) do
      sox:write(string.pack("<f", channel.samples[i] * gain))
    end
  end
  assert(sox:close(), "sox could not write " .. path)
end

return Track
