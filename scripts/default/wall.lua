-- Walls and fences lie between two cells. Nothing swaps, falls or matches across them.
--
--   edges = {
--     { kind = "wall", at = { 3, 2 }, side = "right" },
--     { kind = "fence", at = { { 4, 5 }, { 5, 5 } }, side = "down", hp = 2 },
--   }

rules.game { slide = true } -- so that the cells below them still fill

rules.sound("fence", { file = "sounds/fence.wav" })

rules.edge("wall", {
  description = "Nothing swaps, falls or matches across it, and it never breaks.",
  art = "edges/wall.svg",
  color = "#aab4cc",
  blocks = { "swap", "fall", "match" },
})

rules.edge("fence", {
  description = "A wall that breaks. Match or blast on either side of it.",
  art = { "edges/fence_1.svg", "edges/fence_2.svg" },
  color = "#e0a45e",
  sound = "fence",
  hit_sound = "fence",
  blocks = { "swap", "fall", "match" },
  hit_by = { "match", "blast" },
})
