-- A chain holds its piece in place. The piece still matches, and the chain takes the hit for it. `?%2` is double.

rules.game { slide = true } -- so that the cells below it still fill

rules.sound("chain", { file = "sounds/chain.wav" })

rules.cover("chain", {
  symbol = "%",
  description = "Holds its gem in place. Match or blast that gem to break it.",
  art = { "covers/chain_1.svg", "covers/chain_2.svg" },
  color = "#aab4cc",
  sound = "chain",
  hit_sound = "chain",
})
