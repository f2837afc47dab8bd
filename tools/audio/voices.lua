-- Instruments, each a sum of sine waves.
local voices = {}

local SEMITONES = { C = 0, D = 2, E = 4, F = 5, G = 7, A = 9, B = 11 }

---@param note string a white key and its octave, such as "A4"
---@return number
function voices.hz(note)
  return 440 * 2 ^ ((SEMITONES[note:sub(1, 1)] - 9) / 12 + tonumber(note:sub(2)) - 4)
end

---@alias Voice fun(track: Track, at: number, note: string, seconds: number, gain: number)

---Something struck or plucked, which rings for about `seconds`.
---@param attack number
---@param partials number[][] frequency, gain and ringing time, each relative to the note's
---@return Voice
local function struck(attack, partials)
  return function(track, at, note, seconds, gain)
    for _, partial in ipairs(partials) do
      local hz = voices.hz(note) * partial[1]
      if hz < 12000 then
        track:tone(at, { hz = hz, gain = gain * partial[2], decay = seconds * partial[3] / 4, attack = attack })
      end
    end
  end
end

---Something blown or bowed, which is held for `seconds`.
---@param attack number
---@param release number
---@param partials number[][] frequency and gain, each relative to the note's
---@return Voice
local function held(attack, release, partials)
  return function(track, at, note, seconds, gain)
    for _, partial in ipairs(partials) do
      local hz = voices.hz(note) * partial[1]
      track:tone(at, { hz = hz, gain = gain * partial[2], hold = seconds, decay = release, attack = attack })
    end
  end
end

voices.glass =
  struck(0.0015, { { 1, 1, 1 }, { 1.003, 0.3, 1.1 }, { 2, 0.24, 0.6 }, { 2.76, 0.15, 0.25 }, { 5.4, 0.07, 0.12 } })
voices.celesta =
  struck(0.004, { { 1, 1, 1 }, { 1.002, 0.2, 1 }, { 2, 0.2, 0.55 }, { 3, 0.06, 0.3 }, { 4, 0.09, 0.14 } })
voices.marimba = struck(0.002, { { 1, 1, 1 }, { 4, 0.24, 0.22 }, { 9.2, 0.04, 0.07 } })
voices.harp = struck(0.005, { { 1, 1, 1 }, { 2, 0.42, 0.6 }, { 3, 0.2, 0.36 }, { 4, 0.09, 0.24 }, { 5, 0.04, 0.16 } })
voices.bass = struck(0.014, { { 1, 1, 1 }, { 2, 0.5, 0.7 }, { 3, 0.18, 0.45 }, { 4, 0.05, 0.3 } })
voices.iron =
  struck(0.001, { { 1, 1, 1 }, { 1.47, 0.7, 0.8 }, { 2.09, 0.6, 0.6 }, { 2.56, 0.4, 0.5 }, { 3.9, 0.25, 0.3 } })
voices.wood = struck(0.001, { { 1, 1, 1 }, { 1.6, 0.6, 0.7 }, { 2.7, 0.45, 0.45 }, { 4.3, 0.2, 0.3 } })
voices.flute = held(0.07, 0.09, { { 1, 1 }, { 1.005, 0.14 }, { 2, 0.2 }, { 3, 0.08 }, { 4, 0.015 } })
voices.horn = held(0.035, 0.12, { { 1, 1 }, { 1.004, 0.3 }, { 2, 0.55 }, { 3, 0.3 }, { 4, 0.14 }, { 5, 0.06 } })
voices.pad =
  held(0.9, 0.4, { { 1, 1 }, { 0.997, 0.4 }, { 1.004, 0.35 }, { 2.002, 0.25 }, { 1.995, 0.15 }, { 3, 0.07 } })

return voices
