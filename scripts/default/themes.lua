-- Backdrops, music and colors. Pick one with `theme` in `rules.game`, in a level, or in `game.set`.

rules.sound("calm", { file = "music/calm.ogg" })
rules.sound("wander", { file = "music/wander.ogg" })
rules.sound("pulse", { file = "music/pulse.ogg" })

-- Tiles and panels are dark in every theme, so that gems and text stand out.
local THEMES = {
  { name = "title", music = "calm", frame = "#d9ab52", panel = "#1f1642", tile = "#2b2158", accent = "#ffcf5c" },
  { name = "meadow", music = "wander", frame = "#d2a75a", panel = "#16302c", tile = "#1e3d3c", accent = "#ffd966" },
  { name = "glacier", music = "calm", frame = "#a8d0ea", panel = "#112546", tile = "#1a3258", accent = "#8fe6ff" },
  { name = "harbor", music = "wander", frame = "#d39a62", panel = "#281a3c", tile = "#33264e", accent = "#ffb877" },
  { name = "jungle", music = "wander", frame = "#b3a052", panel = "#0e2a24", tile = "#163630", accent = "#c4ee6e" },
  { name = "volcano", music = "pulse", frame = "#c8703c", panel = "#28121a", tile = "#351d26", accent = "#ffa04d" },
  { name = "sky", music = "calm", frame = "#ecd29a", panel = "#202454", tile = "#2a3066", accent = "#ffe2a0" },
}

for _, theme in ipairs(THEMES) do
  rules.theme(theme.name, {
    backdrop = "backdrops/" .. theme.name .. ".svg",
    music = theme.music,
    frame = theme.frame,
    panel = theme.panel,
    tile = theme.tile,
    accent = theme.accent,
  })
end
