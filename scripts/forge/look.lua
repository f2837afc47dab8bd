-- The forge's theme and sounds.

rules.sound("forge_charm", { file = "sounds/forge_charm.wav", pitch = 2 })
rules.sound("forge_coin", { file = "sounds/forge_coin.wav" })
rules.sound("forge_anvil", { file = "sounds/forge_anvil.ogg" })
rules.sound("forge_boss", { file = "sounds/forge_boss.ogg" })
rules.sound("forge_round", { file = "sounds/level_up.ogg" })

local THEMES = {
  forge = { music = "calm", frame = "#c9924e", panel = "#221620", tile = "#30222e", accent = "#ffc45c" },
  forge_boss = { music = "pulse", frame = "#d0483c", panel = "#2c0e16", tile = "#3c1620", accent = "#ff8a6a" },
}

for name, theme in pairs(THEMES) do
  rules.theme(name, {
    backdrop = "backdrops/forge.svg",
    music = theme.music,
    frame = theme.frame,
    panel = theme.panel,
    tile = theme.tile,
    accent = theme.accent,
  })
end
