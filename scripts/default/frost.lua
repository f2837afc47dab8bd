-- Frost lies under the gems, and loses a layer to each match or blast on its cell. `?~2` has two layers.

rules.sound("frost", { file = "sounds/frost.wav" })

rules.floor("frost", {
  symbol = "~",
  description = "Match or blast on top of it to melt a layer.",
  art = { "floors/frost_1.svg", "floors/frost_2.svg", "floors/frost_3.svg" },
  color = "#bfe9ff",
  sound = "frost",
  hit_sound = "frost",
})
