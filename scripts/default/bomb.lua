-- Two lines that cross make a bomb, which blasts the 3×3 around it, falls, and blasts again.

local bomb = {}

---Blasts the square that reaches `radius` cells from `center`.
---@param center Cell
---@param radius integer
---@param color string?
function bomb.blast(center, radius, color)
  fx.sound("bomb")
  fx.burst(center, radius + 0.5, color)
  fx.shake(0.35 * radius)
  board.hit(board.around(center, radius))
end

rules.match("ell", { shape = { "X..", "X..", "XXX" }, priority = 20, makes = "bomb" })
rules.match("tee", { shape = { "XXX", ".X.", ".X." }, priority = 20, makes = "bomb" })
rules.match("plus", { shape = { ".X.", "XXX", ".X." }, priority = 20, makes = "bomb" })

rules.sound("bomb", { file = "sounds/bomb.ogg" })

rules.piece("bomb", {
  symbol = "*",
  description = "Made by an L, a T or a +. Blasts the gems around it, twice.",
  art = "pieces/bomb.svg",
  on_hit = function(piece, hit)
    if hit.cause ~= "combo" then -- a combo uses it up for a blast of its own
      bomb.blast(piece, 1, piece.gem)
      board.set(piece, "lit_bomb") -- changing its kind spends the hit, so the piece stays
    end
  end,
})

-- A bomb between its two blasts. Nothing but the handler below can hit it.
rules.piece("lit_bomb", {
  symbol = "!",
  description = "A bomb that has gone off once. It falls, and goes off again.",
  art = "pieces/bomb_lit.svg",
  tags = { "bomb" }, -- so that it counts as a cleared bomb
  hit_by = { "detonate" },
  on_clear = function(piece)
    bomb.blast(piece, 1, piece.gem)
  end,
})

-- With `needs`, a handler runs only while the board holds that kind, and costs nothing otherwise.
rules.on("after_refill", "detonate", function()
  board.hit(board.with_kind("lit_bomb"), "detonate")
end, { needs = "lit_bomb" })

return bomb
