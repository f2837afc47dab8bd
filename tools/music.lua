-- Writes the music from tools/scores/. Run from the project's root: lua5.4 tools/music.lua [PIECE...]
package.path = "tools/?.lua"

local notes_of = require("audio.score")
local studio = require("audio.studio")

local PIECES = {
  "calm",
  "wander",
  "pulse",
  "glacier",
  "harbor",
  "jungle",
  "sky",
  "journey_dunes",
  "journey_mills",
  "journey_hollow",
  "journey_shore",
  "mine",
  "flutter",
  "forge",
  "forge_boss",
}
local LEAST_SECONDS = 120

for _, name in ipairs(#arg > 0 and arg or PIECES) do
  local score = require("scores." .. name)
  local notes, seconds = notes_of(score)
  assert(seconds >= LEAST_SECONDS, ("%s lasts only %.0f seconds"):format(name, seconds))
  studio.record(("assets/music/%s.ogg"):format(name), notes, seconds, score.room)
end
