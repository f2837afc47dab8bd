-- A crate fills its cell, and loses a layer to each match beside it and each blast. `c3` has three layers.

rules.game { slide = true } -- so that the cells below it still fill

rules.sound("crate", { file = "sounds/crate.wav" })

rules.piece("crate", {
  symbol = "c",
  description = "Match beside it, or blast it, to break a layer.",
  art = { "pieces/crate_1.svg", "pieces/crate_2.svg", "pieces/crate_3.svg" },
  color = "#c8884a",
  sound = "crate",
  hit_sound = "crate",
  gemless = true,
  falls = false,
  swaps = false,
  hit_by = { "neighbor", "blast" },
})
