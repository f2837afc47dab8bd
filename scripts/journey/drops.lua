-- Lets a level send in pieces as it is played:
--
--   data = { drop = { kind = "fuse", value = 12, every = 4, most = 2 } }
--
-- After every fourth move, unless two are on the board already, one of the next pieces to enter is a fuse of 12.

local kit = require "journey.kit"

rules.on("start", "drop", function()
  game.set("turn_end", "drop", { enabled = kit.data("drop") ~= nil })
end)

rules.on("turn_end", "drop", function()
  local drop = kit.data("drop")
  if game.moves_made() % drop.every == 0 and board.count(drop.kind) < drop.most then
    game.set("spawn", "drop", { enabled = true })
  end
end, { enabled = false })

-- It is on only while a piece is due, so that ordinary refills never call Lua.
rules.on("spawn", "drop", function()
  game.set("spawn", "drop", { enabled = false })
  local drop = kit.data("drop")
  if game.status() == "playing" then
    return { kind = drop.kind, value = drop.value }
  end
end, { enabled = false })
