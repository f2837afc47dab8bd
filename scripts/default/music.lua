-- Gives each theme that has been declared so far the music that was written for it, as the sound `music_<theme>`.
-- The loops of `default.themes` are the own music of `title` (calm), `meadow` (wander) and `volcano` (pulse).

local THEMES = {}

-- A theme that plays anything else has been given that by a mod, and keeps it.
local SHARED = { calm = true, wander = true, pulse = true }

for _, theme in ipairs(THEMES) do
  local is_declared, music = pcall(rules.get, "theme", theme, "music")
  if is_declared and SHARED[music] then
    rules.sound("music_" .. theme, { file = "music/" .. theme .. ".ogg" })
    rules.change("theme", theme, { music = "music_" .. theme })
  end
end
