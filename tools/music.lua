-- Writes the three music loops. Run from the project's root: lua5.4 tools/music.lua
package.path = "tools/?.lua"

local Track = require("audio.track")
local random = require("lib.random")
local voices = require("audio.voices")

-- The root, its fifth, then four notes that move little from one chord to the next.
local CHORDS = {
  C = "C2 G2 G3 C4 E4 G4",
  Cmaj7 = "C2 G2 G3 B3 E4 G4",
  Dm = "D2 A2 A3 C4 F4 A4",
  Em = "E2 B2 G3 B3 E4 G4",
  F = "F2 C3 A3 C4 F4 A4",
  Fmaj7 = "F2 C3 A3 C4 E4 A4",
  G = "G2 D3 G3 B3 D4 G4",
  Gsus = "G2 D3 G3 C4 D4 G4",
  Am = "A2 E3 A3 C4 E4 A4",
}

---A line of music, one word to a quaver. A word is a note, the number of a note in the bar's chord, `x` for a drum's
---beat, `-` to hold or `.` to rest. A line that is shorter than the piece repeats; `|` is only for the reader.
---@class Part
---@field voice string one of `voices`, or of `DRUMS`
---@field line string
---@field gain number
---@field pan number from -1, left, to 1
---@field ring? number seconds; by default as long as the note is held

---@class Piece
---@field tempo number crotchets a minute
---@field bar integer quavers
---@field chords string one a bar
---@field parts Part[]

---@type table<string, Piece>
local PIECES = {
  calm = {
    tempo = 66,
    bar = 8,
    chords = "Cmaj7 Am Fmaj7 G Cmaj7 Em Fmaj7 Gsus Am Em F C Dm Am Fmaj7 Gsus",
    parts = {
      { voice = "bass", line = "1 - - - - - 2 -", gain = 0.42, pan = 0, ring = 3.6 },
      { voice = "harp", line = "3 4 5 6 . 5 4 . | 3 5 4 6 . 4 5 .", gain = 0.3, pan = -0.45, ring = 2.2 },
      {
        voice = "celesta",
        gain = 0.6,
        pan = 0.25,
        ring = 2.8,
        line = [[E5 - - G5 B5 - G5 - | A5 - - - E5 - - - | C5 - - E5 A5 - G5 E5 | D5 - - - - - . . |
          E5 - - G5 B5 - C6 - | B5 - - - G5 - E5 - | A5 - - G5 E5 - C5 - | D5 - - - - - G5 - |
          C6 - - B5 A5 - E5 - | G5 - - - B5 - - - | A5 - - G5 F5 - C5 - | E5 - - - G5 - - - |
          F5 - - E5 D5 - A5 - | E5 - - - C5 - - - | A4 - C5 - E5 - - C5 | D5 - - - - - . .]],
      },
    },
  },
  wander = {
    tempo = 84,
    bar = 6,
    chords = "Am F C G Am F G Am F C Dm Am F C Gsus G Am F C G Dm F Em Em",
    parts = {
      { voice = "bass", line = "1 - - - 2 -", gain = 0.45, pan = 0, ring = 2 },
      { voice = "harp", line = "3 4 5 6 5 4 | 3 5 6 4 5 .", gain = 0.34, pan = -0.45, ring = 1.5 },
      {
        voice = "celesta",
        line = ". . . . . . | . . . . . . | . . . . . . | . . . G6 D6 A5",
        gain = 0.14,
        pan = 0.7,
        ring = 2,
      },
      {
        voice = "flute",
        gain = 0.24,
        pan = 0.25,
        line = [[A4 - - C5 E5 - | F5 - - E5 C5 - | E5 - - - G5 - | D5 - - - . . |
          A4 - - C5 E5 - | A5 - - G5 F5 - | D5 - - C5 B4 - | A4 - - - . . |
          A5 - - - C6 - | G5 - - - E5 - | F5 - - E5 D5 - | E5 - - - . . |
          A5 - - G5 F5 - | G5 - - E5 C5 - | D5 - - - C5 - | B4 - - - . . |
          A4 - - C5 E5 - | F5 - - G5 A5 - | G5 - - - E5 - | D5 - - - . . |
          F5 - - E5 D5 - | C5 - - - A4 - | B4 - - - - - | . . . . . .]],
      },
    },
  },
  pulse = {
    tempo = 112,
    bar = 8,
    chords = "Am Am F G Am Am F G F G Em Am Dm F Gsus G Am C F G Am C Dm Em",
    parts = {
      { voice = "bass", line = "1 - . 1 - . 2 . | 1 - . 1 - . 1 2", gain = 0.6, pan = 0, ring = 0.8 },
      { voice = "marimba", line = "3 5 6 3 5 6 4 5", gain = 0.36, pan = -0.45, ring = 0.5 },
      { voice = "kick", line = "x . . . x . . .", gain = 0.5, pan = 0 },
      { voice = "shaker", line = ". x . x . x x x", gain = 0.12, pan = 0.5 },
      {
        voice = "celesta",
        gain = 0.55,
        pan = 0.25,
        ring = 1.4,
        line = [[E5 - - A5 - - G5 E5 | - - - - C5 - D5 - | C5 - - F5 - - E5 C5 | D5 - - - - - . . |
          E5 - - A5 - - B5 C6 | - - - - B5 - A5 - | A5 - - F5 - - G5 A5 | G5 - - - - - . . |
          C6 - - A5 - - F5 - | B5 - - G5 - - D5 - | G5 - - E5 - - B5 - | A5 - - - - - . . |
          F5 - - A5 - - D6 - | C6 - - A5 - - F5 - | G5 - - - D5 - C5 - | B4 - - - D5 - . . |
          E5 - - A5 - - G5 E5 | G5 - - - E5 - - - | C5 - - F5 - - G5 A5 | B5 - - - G5 - - - |
          C6 - - B5 - - A5 - | G5 - - E5 - - C5 - | D5 - - F5 - - D5 - | B4 - - - - - . .]],
      },
    },
  },
}

---@type table<string, Voice>
local DRUMS = {
  kick = function(track, at, _, _, gain)
    track:tone(at, { hz = 120, to = 45, decay = 0.06, attack = 0.004, gain = gain })
  end,
  shaker = function(track, at, _, _, gain)
    track:noise(at, { hz = 6000, length = 0.1, attack = 0.015, gain = gain })
  end,
}

---@param text string
---@return string[]
local function words(text)
  local list = {}
  for word in text:gmatch("[^%s|]+") do
    list[#list + 1] = word
  end
  return list
end

---@param piece Piece
---@param part Part
---@param left Track
---@param right Track
local function perform(piece, part, left, right)
  local line, chords, quaver = words(part.line), words(piece.chords), 30 / piece.tempo
  local voice, roll, played = voices[part.voice] or DRUMS[part.voice], random.stream(#line), {}
  assert(#line % piece.bar == 0 and #chords * piece.bar % #line == 0, part.voice .. " does not fill its bars")
  for step = 0, #chords * piece.bar - 1 do
    local word, length = line[step % #line + 1], 1
    if word ~= "-" and word ~= "." then
      while line[(step + length) % #line + 1] == "-" do
        length = length + 1
      end
      local note = words(CHORDS[chords[step // piece.bar + 1]])[tonumber(word)] or word
      local seconds = part.ring or length * quaver - 0.05
      local key = note .. " " .. seconds
      if not played[key] then
        played[key] = Track.new(seconds * 1.5 + 1)
        voice(played[key], 0, note, seconds, 1)
        played[key]:fade_out()
      end
      -- No player is exact, and all lean on the first beat.
      local at, gain = step * quaver + roll(0, 0.012), part.gain * roll(0.8, 1) * (step % piece.bar == 0 and 1 or 0.85)
      left:wrap_in(at, played[key], gain * math.sqrt(1 - part.pan))
      right:wrap_in(at, played[key], gain * math.sqrt(1 + part.pan))
    end
  end
end

for name, piece in pairs(PIECES) do
  local seconds = #words(piece.chords) * piece.bar * 30 / piece.tempo
  local left, right = Track.new(seconds), Track.new(seconds)
  for _, part in ipairs(piece.parts) do
    perform(piece, part, left, right)
  end
  for note = 3, 5 do
    local line = note .. (" -"):rep(piece.bar - 1)
    perform(piece, { voice = "pad", line = line, gain = 0.05, pan = (note - 4) * 0.7 }, left, right)
  end
  left:reverb({ seconds = 2.6, wet = 0.5, looped = true })
  right:reverb({ seconds = 2.6, wet = 0.5, looped = true, spread = 46 })
  Track.save(("assets/music/%s.ogg"):format(name), { left, right }, left:gain_for(-24, 3))
end
