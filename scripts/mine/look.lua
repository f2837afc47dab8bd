-- The mine's themes, sounds and movements.

local look = {}

local THEMES = {
  mine = { art = "topsoil", frame = "#c8904c", panel = "#26160e", tile = "#2c1e1c", accent = "#ffc85c" },
  mine_granite = { art = "granite", frame = "#9cb4b8", panel = "#121c26", tile = "#1c2834", accent = "#8ff0c8" },
  mine_crystal = { art = "crystal", frame = "#b0a0f0", panel = "#181040", tile = "#241c50", accent = "#8fe6ff" },
  mine_magma = { art = "magma", frame = "#d86838", panel = "#2a0e10", tile = "#34161a", accent = "#ffa04d" },
}

for name, theme in pairs(THEMES) do
  rules.theme(name, {
    backdrop = "backdrops/mine_" .. theme.art .. ".svg",
    music = "pulse",
    frame = theme.frame,
    panel = theme.panel,
    tile = theme.tile,
    accent = theme.accent,
  })
end

---Has every depth play what `default.music` has given the first, so that the music goes on as the board sinks.
function look.share_music()
  for name in pairs(THEMES) do
    rules.change("theme", name, { music = rules.get("theme", "mine", "music") })
  end
end

for _, file in ipairs { "dig.wav", "rock.wav", "gold.ogg", "geode.ogg", "descend.ogg", "find.ogg" } do
  rules.sound("mine_" .. file:match("%a+"), { file = "sounds/mine_" .. file })
end

rules.animation("mine_dust", {
  picture = "mine/dust.svg",
  seconds = 0.55,
  ease = "out",
  frames = { { size = 0.8 }, { at = 0.5, size = 1.6, opacity = 0.9 }, { size = 1.8, y = 0.2, opacity = 0 } },
})

rules.animation("mine_nugget", {
  picture = "mine/nugget.svg",
  seconds = 0.7,
  frames = { { size = 0.5 }, { at = 0.35, y = -1, size = 0.9 }, { at = 0.55 }, { y = -2.5, size = 0.4, opacity = 0 } },
})

rules.animation("mine_glint", {
  picture = "lights/flare.svg",
  light = true,
  seconds = 2.4,
  frames = { { x = -0.18, y = -0.18, size = 0.1 }, { at = 0.12, size = 0.9 }, { at = 0.3, size = 0.1 } },
})

return look
