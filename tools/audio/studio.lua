-- Records a list of notes as a loop. The notes are mixed here, and sox adds the room, sets the level and encodes.
local instruments = require("audio.instruments")
local random = require("lib.random")
local synth = require("audio.synth")

local RATE = synth.RATE
local SEATS = { "left", "middle", "right" }
local PANNING = "remix -m 1v0.9,2v0.707,3v0.42 1v0.42,2v0.707,3v0.9"
local TONE = "highpass 35 treble 2.5 4000"
local REVERB = "reverb %d 40 100 70 20 -2" -- then damping, size, width, delay and the gain of the echo
local NOTE_LEVEL = 0.03 -- the RMS of a note at 0 dB, which leaves sox room for all of them at once
local HEARD_SECONDS = 0.4 -- the ear judges loudness over about so long
local LEAD_SECONDS = 8 -- the loop's end is played first and then cut off, so that its echo is there at the start
local BLOCK = 4000
local BLOCK_FORMAT = "<" .. ("f"):rep(BLOCK)

local LOUDNESS = -25.3 -- the RMS of each piece in dBFS, through EAR
local EAR = "highpass 60 treble 4 1500"
local HIGHEST_PEAK = 0.5
local QUALITY = -1 -- the lowest that Vorbis has, since the music is most of what the game weighs

local studio = {}

---The RMS of the loudest stretch near the start.
---@param samples number[]
---@return number
local function level_of(samples)
  local window, energy, most = math.floor(HEARD_SECONDS * RATE), 0, 0
  for i = 1, math.min(#samples, 3 * window) do
    local entering, leaving = samples[i], samples[i - window] or 0
    energy = energy + entering * entering - leaving * leaving
    most = energy > most and energy or most
  end
  return math.sqrt(most / window)
end

---@alias Take { samples: number[], gain: number }

---Plays each key of each instrument once, for as long as any note needs it.
---@param notes Note[]
---@return table<Note, Take>
local function record_takes(notes)
  local longest, by_name, takes = {}, {}, {}
  for _, note in ipairs(notes) do
    local name = note.instrument .. note.key
    longest[name] = math.max(longest[name] or HEARD_SECONDS, note.seconds + instruments[note.instrument].release)
  end
  for _, note in ipairs(notes) do
    local name = note.instrument .. note.key
    if not by_name[name] then
      local hz, count = 440 * 2 ^ ((note.key - 69) / 12), math.ceil(longest[name] * RATE) + 1
      local samples = instruments[note.instrument].play(hz, count, random.stream(note.key))
      by_name[name] = { samples = samples, gain = NOTE_LEVEL / level_of(samples) }
    end
    takes[note] = by_name[name]
  end
  return takes
end

---A note as it lies on a track. It starts after the sample `start`, fades after `held`, and is over at `ends`.
---@alias Placed { samples: number[], gain: number, start: integer, held: integer, ends: integer }

---@param notes Note[]
---@param takes table<Note, Take>
---@param seat string
---@param length integer the loop's, in samples
---@return table<integer, Placed[]> # what sounds in each block
local function lay_out(notes, takes, seat, length)
  local blocks = {}
  for _, note in ipairs(notes) do
    for lap = -1, note.seat == seat and 0 or -2 do
      local start = math.floor((LEAD_SECONDS + note.at) * RATE) + lap * length
      local held = start + math.floor(note.seconds * RATE)
      local ends = held + math.floor(instruments[note.instrument].release * RATE)
      local take = takes[note]
      local placed = { samples = take.samples, gain = take.gain * note.gain, start = start, held = held, ends = ends }
      for block = math.max(0, start // BLOCK), ends // BLOCK do
        blocks[block] = blocks[block] or {}
        table.insert(blocks[block], placed)
      end
    end
  end
  return blocks
end

---@param mix number[] a block
---@param before integer how many samples came before it
---@param note Placed
local function add_note(mix, before, note)
  local samples, gain, shift = note.samples, note.gain, before - note.start
  local held, ends = note.held - before, note.ends - before
  for i = math.max(1, 1 - shift), math.min(BLOCK, held) do
    mix[i] = mix[i] + samples[i + shift] * gain
  end
  local fade = gain / (ends - held) ^ 2
  for i = math.max(1, held + 1), math.min(BLOCK, ends) do
    local left = ends - i
    mix[i] = mix[i] + samples[i + shift] * fade * (left * left)
  end
end

---@param path string
---@param blocks table<integer, Placed[]>
---@param length integer in samples
local function write_track(path, blocks, length)
  local file, mix = assert(io.open(path, "wb")), {}
  for block = 0, length // BLOCK do
    for i = 1, BLOCK do
      mix[i] = 0.0
    end
    for _, note in ipairs(blocks[block] or {}) do
      add_note(mix, block * BLOCK, note)
    end
    assert(file:write(BLOCK_FORMAT:pack(table.unpack(mix))))
  end
  assert(file:close())
end

---@param arguments string
---@return string # what it printed
local function sox(arguments)
  local pipe = assert(io.popen("sox -R -D " .. arguments .. " 2>&1"))
  local said = pipe:read("a")
  assert(pipe:close(), "sox failed: " .. said)
  return said
end

---@param path string
---@param channels integer
---@return string
local function raw(path, channels)
  return ("-t f32 -L -r %d -c %d %s"):format(RATE, channels, path)
end

---The gain that makes a mix as loud as all the others.
---@param mix string its format and path
---@return number
local function gain_for(mix)
  local level = tonumber(sox(("%s -n %s stat"):format(mix, EAR)):match("RMS%s+amplitude:%s+(%S+)"))
  local peak_decibels = tonumber(sox(mix .. " -n stats"):match("Pk lev dB%s+(%S+)"))
  return math.min(10 ^ (LOUDNESS / 20) / level, HIGHEST_PEAK / 10 ^ (peak_decibels / 20))
end

---@param path string of an Ogg file
---@param notes Note[]
---@param seconds number
---@param room number the reverberance, from 0 to 100
function studio.record(path, notes, seconds, room)
  local length, lead = math.floor(seconds * RATE + 0.5), LEAD_SECONDS * RATE
  local takes, scratch, tracks = record_takes(notes), {}, {}
  for index, seat in ipairs(SEATS) do
    scratch[index] = os.tmpname()
    tracks[index] = raw(scratch[index], 1)
    write_track(scratch[index], lay_out(notes, takes, seat, length), lead + length)
  end
  scratch[#scratch + 1] = os.tmpname()
  local mix = raw(scratch[#scratch], 2)
  local effects = table.concat({ PANNING, TONE, REVERB:format(room), ("trim %ds %ds"):format(lead, length) }, " ")
  sox(("-M %s %s %s"):format(table.concat(tracks, " "), mix, effects))
  sox(("%s -C %g --comment '' %s vol %.4f"):format(mix, QUALITY, path, gain_for(mix)))
  for _, file in ipairs(scratch) do
    os.remove(file)
  end
end

return studio
