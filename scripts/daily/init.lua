-- One board a day, the same for everyone. The date is the seed, and the seed picks the task and lays it out.

require "default"
require "default.rescue"
require "default.spectacle"
require "default.lifetime"

-- Each task scatters `pairs` of one `kind` over some `rows`, mirrored left and right, with up to `layers` layers.
local TASKS = {
  { kind = "frost", set = board.set_floor, pairs = 9, rows = { 2, 7 }, layers = 2, theme = "glacier" },
  { kind = "crate", set = board.set, pairs = 7, rows = { 4, 8 }, layers = 3, theme = "harbor" },
  { kind = "chain", set = board.set_cover, pairs = 6, rows = { 3, 7 }, layers = 1, theme = "volcano" },
  { kind = "ivy", set = board.set, pairs = 5, rows = { 6, 8 }, layers = 1, theme = "jungle" },
  { kind = "relic", set = board.set, pairs = 1, rows = { 3, 4 }, layers = 1, theme = "sky" },
}

-- Today's goals, as `default.goals` takes them.
local today = rules.state("daily", { clear = { kind = "frost" }, collect = { gem = "red", count = 30 } })

rules.game {
  title = "Daily",
  description = "A new board every day, the same for everyone. Keep up your streak, and make up for missed days.",
  icon = "icons/daily.svg",
  menu = 8,
  input = "free",
  theme = "meadow",
  seed = "date",
  gems = { "red", "green", "blue", "yellow", "purple", "orange" },
  moves = 30,
  goals = { "daily_clear", "daily_collect" },
  stars = { 3000, 6000, 10000 },
}

-- A game's list of goals is fixed while it loads, so these two pass today's fields on to the default goals.
for _, name in ipairs { "clear", "collect" } do
  local default = rules.get("goal", name)
  local fields = {}
  for _, field in ipairs { "progress", "label", "icon" } do
    fields[field] = function()
      return default[field](today[name])
    end
  end
  rules.goal("daily_" .. name, fields)
end

rules.on("start", "lay_out", function()
  local task, gems = TASKS[math.random(#TASKS)], game.gems()
  today.clear.kind, today.collect.gem = task.kind, gems[math.random(#gems)]
  game.set("game", { theme = task.theme })

  local width = board.size()
  local free = {}
  for _, cell in ipairs(board.cells()) do
    local in_rows = cell.y >= task.rows[1] and cell.y <= task.rows[2]
    if in_rows and cell.x <= width // 2 and board.has(width + 1 - cell.x, cell.y) then
      free[#free + 1] = cell
    end
  end
  for _ = 1, math.min(task.pairs, #free) do
    local cell = table.remove(free, math.random(#free))
    local obstacle = { kind = task.kind, hp = math.random(task.layers) }
    task.set(cell, obstacle)
    task.set({ width + 1 - cell.x, cell.y }, obstacle)
  end
end, { order = -1 }) -- before `default.relic` looks for relics

rules.on("finish", "moves_left", function(status)
  if status == "won" then
    game.add_score(500 * game.moves_left())
  end
end)

require "daily.panel"
require "daily.calendar"
