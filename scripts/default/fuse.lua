-- A fuse is a gem that counts the moves down, and loses the game at 0. `R^=9` has nine moves left.

local WARNING = 3 -- from this count down, it draws attention to itself
local COLOR = "#ff5a3c"

rules.sound("fuse", { file = "sounds/fuse.wav" })
rules.sound("burnt_out", { file = "sounds/bomb.ogg" })

rules.piece("fuse", {
  symbol = "^",
  description = "Counts down with every move. Clear it before it reaches 0.",
  art = "pieces/fuse.svg",
  label = "{value}",
  value = 20,
  sound = "fuse",
  tags = { "gem" }, -- so that a prism swaps with it
})

rules.on("turn_end", "burn_fuses", function()
  for _, cell in ipairs(board.with_kind("fuse")) do
    local left = math.max(board.get(cell).value - 1, 0)
    board.set(cell, { value = left })
    if left == 0 then
      game.set("verdict", "burnt_out", { enabled = true })
    elseif left <= WARNING then
      fx.burst(cell, 0.7, COLOR)
      fx.sound("fuse")
    end
  end
end, { needs = "fuse" })

rules.on("verdict", "burnt_out", function(status)
  if status ~= "won" then -- meeting the goals with that very move still wins
    for _, cell in ipairs(board.with_kind("fuse")) do
      if board.get(cell).value == 0 then
        fx.burst(cell, 1.5, COLOR) -- which the banner then keeps clear of
      end
    end
    fx.banner("A fuse burned out", COLOR)
    fx.sound("burnt_out")
    fx.shake(1)
    return "lost", "A fuse burned down to 0."
  end
end, { enabled = false })
