-- A stone never moves and never breaks. Unlike a hole, it stops what falls.

rules.game { slide = true } -- so that the cells below it still fill

rules.sound("stone", { file = "sounds/stone.wav" })

rules.piece("stone", {
  symbol = "s",
  description = "Never moves and never breaks. Gems slide around it.",
  art = "pieces/stone.svg",
  color = "#8d93a3",
  gemless = true,
  falls = false,
  swaps = false,
  hit_by = { "blast" },
  on_hit = function()
    fx.sound("stone")
    return false -- the blast rings off it and does no harm
  end,
})
