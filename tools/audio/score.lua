-- Reads a score from `tools/scores/`, and lists the notes that are played.
--
-- A line of music is bars, parted by `|`, whose words share the bar evenly. It repeats until its section is over.
--
--   F#5 Bb3   a note, where C4 is middle C
--   1 to 9    the notes of the chord, counted up from the player's `low`
--   c         the first three of those together
--   r t f o   for a bass: the root (or the note after the chord's `/`), and the third, fifth and octave above it
--   X x g     a drum's accent, its beat, and a ghost of one
--   - .       hold, and rest
local instruments = require("audio.instruments")
local random = require("lib.random")

---@class Player
---@field level number in dB, where a tune has 0
---@field seat? "left"|"right" by default the middle
---@field low? string the lowest note that it takes from a chord
---@field octave? integer how far from where they are written it plays notes
---@field pedal? boolean whether notes ring until the chord changes
---@field strum? number the seconds between the notes of a chord
---@field echo? number after so many eighths, each note comes again from the left, and then from the right

---@alias Parts table<string, string> the name of the line that each player has

---@class Score
---@field tempo number quarter notes a minute
---@field bar integer eighth notes
---@field swing? number how late every second eighth is, as a share of one
---@field room number the reverberance, from 0 to 100
---@field players table<string, Player> by the name of the instrument
---@field figures table<string, string> lines for any section
---@field bands table<string, Parts> accompaniments
---@field sections table<string, table<string, string>> each has `chords`, a word to a bar ("F,G" shares one), and lines
---@field form table[] passes, each of a section, a band, and further parts

---@class Note
---@field instrument string
---@field key integer the pitch, where 60 is middle C; for a drum, which of its takes
---@field at number seconds
---@field seconds number
---@field gain number
---@field seat string

local SEMITONES = { C = 0, D = 2, E = 4, F = 5, G = 7, A = 9, B = 11, ["#"] = 1, b = -1, [""] = 0 }
local OCTAVE = 12
-- Chords of four notes leave their root to the bass.
local QUALITIES = {
  [""] = { 4, 7, 0 },
  m = { 3, 7, 0 },
  sus = { 5, 7, 0 },
  ["7"] = { 4, 7, 10 },
  m7 = { 3, 7, 10 },
  maj7 = { 4, 7, 11 },
}
local STROKES = { X = 1.3, x = 1, g = 0.5 }
local DRUM_TAKES = 3
local COMMON_FIGURES = { held = "c -", root = "r -", opening = "x | . | . | . | . | . | . | ." }
local ECHOES = { { seat = "left", gain = 0.36 }, { seat = "right", gain = 0.18 } }
local LOOSENESS = 0.008 -- in seconds
local GAP = 0.02 -- between a note and the next, so that a repeated one is heard

---@param text string
---@param pattern string
---@return string[]
local function split(text, pattern)
  local list = {}
  for part in text:gmatch(pattern) do
    list[#list + 1] = part
  end
  return list
end

---@param name string
---@return integer?
local function key_of(name)
  local letter, accidental, octave = name:match("^([A-G])([#b]?)(%d)$")
  return letter and SEMITONES[letter] + SEMITONES[accidental] + OCTAVE * (tonumber(octave) + 1)
end

---@class Chord
---@field bass integer in semitones above C
---@field tones integer[] the same, from the third and the fifth on
---@field ends number in bars, from the start of the section

---@param name string
---@param ends number
---@return Chord
local function chord_of(name, ends)
  local letter, accidental, quality, bass, bass_accidental = name:match("^([A-G])([#b]?)(%w*)/?([A-G]?)([#b]?)$")
  local intervals = assert(QUALITIES[quality], "unknown chord " .. name)
  local root, tones = SEMITONES[letter] + SEMITONES[accidental], {}
  for index, interval in ipairs(intervals) do
    tones[index] = root + interval
  end
  return { bass = bass == "" and root or SEMITONES[bass] + SEMITONES[bass_accidental], tones = tones, ends = ends }
end

---@param text string
---@return Chord[]
local function chords_of(text)
  local chords = {}
  for bar, word in ipairs(split(text, "%S+")) do
    local names = split(word, "[^,]+")
    for index, name in ipairs(names) do
      chords[#chords + 1] = chord_of(name, bar - 1 + index / #names)
    end
  end
  return chords
end

---The keys that a word stands for.
---@param word string
---@param chord Chord
---@param player Player
---@return integer[]
local function keys_of(word, chord, player)
  if key_of(word) then
    return { key_of(word) + OCTAVE * (player.octave or 0) }
  end
  local function from(low, tone)
    return low + (tone - low) % OCTAVE
  end
  local low, voicing = assert(key_of(player.low or ""), "a player with no `low` cannot play " .. word), {}
  for index, tone in ipairs(chord.tones) do
    voicing[index] = from(low, tone)
  end
  table.sort(voicing)
  local number, root = tonumber(word), from(low, chord.bass)
  if word == "c" then
    return voicing
  elseif number then
    return { voicing[(number - 1) % #voicing + 1] + OCTAVE * ((number - 1) // #voicing) }
  end
  local bass = { r = root, t = from(root, chord.tones[1]), f = from(root, chord.tones[2]), o = root + OCTAVE }
  return { (assert(bass[word], "unknown word " .. word)) }
end

---A word that sounds. Its times are in bars.
---@alias Stroke { word: string, at: number, ends: number, chord: Chord }

---@param line string
---@param chords Chord[]
---@param eighths integer in a bar
---@return Stroke[]
local function strokes_of(line, chords, eighths)
  local bars, strokes, chord = split(line, "[^|]+"), {}, 1
  local length, sounding = math.floor(chords[#chords].ends), nil
  assert(length % #bars == 0 or line == COMMON_FIGURES.opening, "this does not fill its section: " .. line)
  for bar = 0, length - 1 do
    local words = split(bars[bar % #bars + 1], "%S+")
    assert(2 * eighths % #words == 0, "this does not fill its bar: " .. table.concat(words, " "))
    for index, word in ipairs(words) do
      local at = bar + (index - 1) / #words
      while chords[chord].ends <= at do
        chord = chord + 1
      end
      -- What was taken from one chord is not held into the next, but taken again.
      local is_stale = sounding and sounding.chord ~= chords[chord] and not key_of(sounding.word)
      if word == "." then
        sounding = nil
      elseif word ~= "-" or is_stale then
        sounding = { word = word == "-" and sounding.word or word, at = at, chord = chords[chord] }
        strokes[#strokes + 1] = sounding
      end
      if sounding then
        sounding.ends = bar + index / #words
      end
    end
  end
  return strokes
end

---@param score Score
---@param bars number
---@return number
local function seconds_of(score, bars)
  local eighths = bars * score.bar
  local lateness = (score.swing or 0) * (1 - math.abs(eighths % 2 - 1))
  return (eighths + lateness) * 30 / score.tempo
end

---Adds what a player makes of a stroke. No player is exact, and all lean on the first beat.
---@param notes Note[]
---@param score Score
---@param name string
---@param stroke Stroke
---@param start integer the section's first bar
---@param roll Random
local function perform(notes, score, name, stroke, start, roll)
  local player = assert(score.players[name], "the score has no player " .. name)
  local instrument = assert(instruments[name], "there is no instrument " .. name)
  local force = STROKES[stroke.word]
  local keys = force and { math.floor(roll(0, DRUM_TAKES)) } or keys_of(stroke.word, stroke.chord, player)
  local at = seconds_of(score, start + stroke.at) + roll(0, LOOSENESS)
  local ends = seconds_of(score, start + math.max(stroke.ends, player.pedal and stroke.chord.ends or 0))
  local accent = stroke.at % 1 == 0 and 1 or 0.88
  local gain = 10 ^ (player.level / 20) * (force or 1) * accent * roll(0.85, 1) / math.sqrt(#keys)
  local function add(key, delay, share, seat)
    local seconds = instrument.length or ends - at - GAP
    notes[#notes + 1] =
      { instrument = name, key = key, at = at + delay, seconds = seconds, gain = gain * share, seat = seat }
  end
  for index, key in ipairs(keys) do
    -- A chord with no seat of its own is spread across the stage.
    local seat = player.seat or #keys > 1 and ({ "left", "middle", "right" })[index] or "middle"
    add(key, (index - 1) * (player.strum or 0), 1, seat)
    for count, echo in ipairs(player.echo and ECHOES or {}) do
      add(key, count * player.echo * 30 / score.tempo, echo.gain, echo.seat)
    end
  end
end

---The players of a pass in a fixed order, and their lines' names.
---@param score Score
---@param pass table
---@return string[], Parts
local function parts_of(score, pass)
  local names, parts = {}, {}
  for _, source in ipairs({ assert(score.bands[pass[2]], "the score has no band " .. pass[2]), pass }) do
    for name, line in pairs(source) do
      if type(name) == "string" then
        names[#names + 1] = not parts[name] and name or nil
        parts[name] = line
      end
    end
  end
  table.sort(names)
  return names, parts
end

---@param score Score
---@return Note[] notes
---@return number seconds
return function(score)
  local notes, bars, roll = {}, 0, random.stream(score.tempo)
  for _, pass in ipairs(score.form) do
    local section = assert(score.sections[pass[1]], "the score has no section " .. pass[1])
    local chords = chords_of(section.chords)
    local names, parts = parts_of(score, pass)
    for _, name in ipairs(names) do
      local line = section[parts[name]] or score.figures[parts[name]] or COMMON_FIGURES[parts[name]]
      assert(line, ("section %s has no line %s"):format(pass[1], parts[name]))
      for _, stroke in ipairs(strokes_of(line, chords, score.bar)) do
        perform(notes, score, name, stroke, bars, roll)
      end
    end
    bars = bars + math.floor(chords[#chords].ends)
  end
  return notes, seconds_of(score, bars)
end
