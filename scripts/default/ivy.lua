-- Ivy is cut by a match beside it or a blast. After a move that cut none, it grows over one gem.

local state = rules.state("ivy", { cut = false })

rules.game { slide = true } -- so that the cells below it still fill

rules.sound("ivy", { file = "sounds/ivy.wav" })
rules.sound("ivy_grow", { file = "sounds/ivy_grow.wav" })

rules.piece("ivy", {
  symbol = "v",
  description = "Match beside it to cut it. It spreads after every move that cuts none.",
  art = "pieces/ivy.svg",
  color = "#4fae4a",
  sound = "ivy",
  gemless = true,
  falls = false,
  swaps = false,
  hit_by = { "neighbor", "blast" },
  on_clear = function()
    state.cut = board.count("ivy") > 0 -- with none left, the handler below would not run to reset it
  end,
})

rules.on("turn_end", "spread_ivy", function()
  if state.cut then
    state.cut = false
    return
  end
  -- A gem that touches more ivy is listed more often.
  local gems = board.neighbors(board.with_kind("ivy"), { kind = "gem", covered = false })
  if #gems > 0 then
    local overgrown = gems[math.random(#gems)]
    board.set(overgrown, "ivy")
    fx.burst(overgrown, 0.6, "#4fae4a")
    fx.sound("ivy_grow")
  end
end, { needs = "ivy" })
