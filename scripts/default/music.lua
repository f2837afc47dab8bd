-- Gives each shipped theme the music that was written for it, as the sound `default_music_<theme>`.
-- The loops of `default.themes` are the own music of `title` (calm), `meadow` (wander) and `volcano` (pulse).

local music = {}

local THEMES = {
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

-- A theme that plays anything else has been given that by a mod, and keeps it.
local SHARED = { calm = true, wander = true, pulse = true }

local assigned = {}

---Does so for the themes that have been declared since it last ran.
function music.assign()
  for _, theme in ipairs(THEMES) do
    local is_declared, sound = pcall(rules.get, "theme", theme, "music")
    if is_declared and SHARED[sound] and not assigned[theme] then
      assigned[theme] = true
      rules.sound("default_music_" .. theme, { file = "music/" .. theme .. ".ogg" })
      rules.change("theme", theme, { music = "default_music_" .. theme })
    end
  end
end

music.assign()

return music
