-- Flip: gravity turns a quarter clockwise after every move.
-- It shows a board in notation, a goal, and a rule that changes in play. The rest is the default game.

require "default"

local NEXT = { down = "left", left = "up", up = "right", right = "down" }
local TITLES = { down = "Down", left = "Left", up = "Up", right = "Right" }

rules.game {
  title = "Flip",
  description = "Swap gems to break every crate. After each move, gravity turns a quarter clockwise.",
  icon = "pieces/crate_2.svg",
  theme = "sky",
  input = "free",
  gems = { "red", "green", "blue", "yellow", "purple", "orange" },
  -- `?` is a random gem, `#` a hole, and `c2` a crate of two layers.
  board = [[
    #  ?  ?  ?  ?  ?  ?  ?  #
    ?  ?  ?  ?  ?  ?  ?  ?  ?
    ?  ?  c2 ?  ?  ?  c2 ?  ?
    ?  ?  ?  ?  c2 ?  ?  ?  ?
    ?  ?  ?  c2 c3 c2 ?  ?  ?
    ?  ?  ?  ?  c2 ?  ?  ?  ?
    ?  ?  c2 ?  ?  ?  c2 ?  ?
    ?  ?  ?  ?  ?  ?  ?  ?  ?
    #  ?  ?  ?  ?  ?  ?  ?  #
  ]],
  moves = 12,
  goals = { { "clear", kind = "crate" } },
}

---Lights up the edge toward which gems now fall.
local function show_floor()
  local width, height = board.size()
  local gravity = game.gravity()
  local from = { gravity == "right" and width or 1, gravity == "down" and height or 1 }
  local to = { gravity == "left" and 1 or width, gravity == "up" and 1 or height }
  fx.beam(from, to, "#ffe2a0")
end

-- What `game.set` changes is part of the game, so it needs no state of its own to be saved and undone.
rules.on("turn_end", "turn_gravity", function()
  game.set("game", { gravity = NEXT[game.gravity()] })
  show_floor()
end)

rules.on("hud", "gravity", function()
  return {
    { label = "Gems fall", value = TITLES[game.gravity()], color = "#ffe2a0" },
    { label = "Then", value = TITLES[NEXT[game.gravity()]] },
  }
end)
