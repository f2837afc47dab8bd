-- Collapse: pop groups of gems until none is left. Nothing refills, and empty columns close up.
-- It shows a tap that forces a match, moving pieces by script, and a verdict of your own.

require "plain"
require "default.themes"

local MAY_REMAIN = 8
local EMPTY_BONUS = 2000

rules.game {
  title = "Collapse",
  description = "Click a group of two or more to pop it. Big groups pay best. Leave " .. MAY_REMAIN .. " or fewer.",
  icon = "gems/emerald.svg",
  theme = "jungle",
  input = "free",
  width = 11,
  height = 9,
  gems = { "red", "green", "blue", "yellow" },
  refill = false,
  undo = true,
}

rules.remove("move", "swap")
rules.remove("match", "line")
rules.remove("dead_board", "recover")

-- The game never looks for this rule. It only names the matches that `board.match` forces.
rules.match("group", { enabled = false })

rules.move("pop", {
  gesture = "tap",
  legal = function(move)
    return #board.group(move.cells[1]) >= 2
  end,
  area = function(move) -- what lights up under the pointer
    return board.group(move.cells[1])
  end,
  apply = function(move)
    board.match(board.group(move.cells[1]), "group")
  end,
})

rules.change("score", "base", function(clear)
  return 5 * clear.size * (clear.size - 1)
end)

-- `after_refill` ends every wave, even where nothing enters. By then the gems have fallen.
rules.on("after_refill", "close_up", function()
  local width, height = board.size()
  local from, to, kept = {}, {}, 0
  for x = 1, width do
    if board.get(x, height) then
      kept = kept + 1
      for y = 1, kept < x and height or 0 do
        from[#from + 1], to[#to + 1] = { x, y }, { kept, y }
      end
    end
  end
  board.move(from, to) -- all at once, so that they slide together
end)

-- With no move and no verdict, the game is lost.
rules.on("verdict", "few_left", function()
  if board.count("gem") <= MAY_REMAIN and #game.legal_moves() == 0 then
    return "won"
  end
end)

rules.on("finish", "empty_board", function()
  if board.count("gem") == 0 then
    fx.banner("All clear!")
    game.add_score(EMPTY_BONUS)
  end
end)

rules.on("hud", "gems_left", function()
  return {
    { label = "Gems left", value = board.count("gem"), icon = "green" },
    { label = "To win", value = MAY_REMAIN },
  }
end)
