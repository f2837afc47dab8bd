-- A relic cannot be cleared. It falls and swaps like a gem, and scores when it reaches an exit.

local POINTS = 500

rules.sound("relic", { file = "sounds/relic.ogg" })

rules.piece("relic", {
  symbol = "$",
  description = "Clear the way below it, and bring it down to an exit.",
  art = "pieces/relic.svg",
  color = "#ffd75a",
  sound = "relic",
  gemless = true,
  hit_by = {},
  on_exit = function(relic)
    game.add_score(POINTS, relic)
    fx.burst(relic, 1, "#ffd75a")
  end,
})

-- Exits are `routes`. A board that starts with relics and has no routes gets an exit at the foot of each column.
rules.on("start", "exits", function()
  local level = game.level() and rules.get("level", game.level()) or {}
  if level.routes or rules.get("game").routes or game.gravity() ~= "down" then
    return
  end
  local width = board.size()
  for x = 1, width do
    local column = board.column(x)
    board.route({ column[#column] }, { next = "exit" })
  end
end, { needs = "relic" })
