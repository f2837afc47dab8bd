-- Writes a sound effect, and the figures that many of them are made of.
local Track = require("audio.track")
local random = require("lib.random")

local effect = {}

---@param file string
---@param seconds number
---@param decibels number RMS of the loudest tenth of a second: what is heard most often is quietest
---@param play fun(track: Track)
function effect.sound(file, seconds, decibels, play)
  local track = Track.new(seconds)
  play(track)
  track:reverb({ seconds = seconds, wet = seconds > 0.3 and 0.4 or 0.1 })
  track:fade_out()
  Track.save("assets/sounds/" .. file, { track }, track:gain_for(decibels, 0.1))
end

---Notes one after another.
---@param track Track
---@param voice Voice
---@param notes string
---@param how { gap: number, ring: number, at?: number, gain?: number }
function effect.run(track, voice, notes, how)
  local at = how.at or 0
  for note in notes:gmatch("%S+") do
    voice(track, at, note, how.ring, how.gain or 1)
    at = at + how.gap
  end
end

---Splinters that thin out over `seconds`.
---@param track Track
---@param voice Voice
---@param notes string[] to choose from
---@param how { count: integer, seconds: number, ring: number, gain: number }
function effect.scatter(track, voice, notes, how)
  local roll = random.stream(how.count)
  for i = 1, how.count do
    local late = (i - roll()) / how.count
    voice(
      track,
      how.seconds * late ^ 1.5,
      notes[math.floor(roll(1, #notes + 1))],
      how.ring,
      how.gain * (1 - 0.8 * late)
    )
  end
end

---@param track Track
---@param hz number
---@param decay number
---@param gain number
function effect.thump(track, hz, decay, gain)
  track:tone(0, { hz = hz * 2.2, to = hz * 0.7, decay = decay, gain = gain })
end

return effect
