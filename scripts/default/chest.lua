-- A chest lies on 2×2 cells, and loses a layer to each match beside it and each blast. `t1` has one layer left.
--
--   ? t = ?
--   ? = = ?

local POINTS = 300
local GOLD = "#ffd75a"

rules.game { slide = true } -- so that the cells below it still fill

rules.sound("chest", { file = "sounds/chest.ogg" })
rules.sound("chest_hit", { file = "sounds/chest_hit.wav" })

rules.piece("chest", {
  symbol = "t",
  description = "Match beside it, or blast it, to break a layer. It falls only when both cells below it are empty.",
  art = { "pieces/chest_1.svg", "pieces/chest_2.svg", "pieces/chest_3.svg" },
  color = GOLD,
  sound = "chest",
  hit_sound = "chest_hit",
  size = { 2, 2 },
  hp = 3,
  hit_by = { "neighbor", "blast" },
  on_clear = function(chest)
    game.add_score(POINTS, chest)
    fx.shake(0.3)
  end,
})
