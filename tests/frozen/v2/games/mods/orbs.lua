-- Orbs: carry one orb anywhere for four seconds. Each orb that it passes steps back into its place.
-- It shows a path that may cross itself, pieces that follow the pointer, a wind-up, and pictures that fly.

require "plain"
require "default.sounds"
require "default.themes"
require "default.goals"

local state = rules.state("orbs", { combo = 0 })

rules.game {
  title = "Orbs",
  description = "Carry an orb anywhere for four seconds, and line up as many as you can. Each line strikes a slime.",
  icon = "orbs/red.svg",
  theme = "volcano",
  input = "free",
  board = [[
    #  z6 #  #  z9 #
    #  #  #  #  #  #
    ?  ?  ?  ?  ?  ?
    ?  ?  ?  ?  ?  ?
    ?  ?  ?  ?  ?  ?
    ?  ?  ?  ?  ?  ?
    ?  ?  ?  ?  ?  ?
  ]],
  routes = { { at = { { 2, 1 }, { 5, 1 } }, source = false }, { at = { { 2, 3 }, { 5, 3 } }, source = true } },
  moves = 7,
  goals = { { "clear", kind = "slime" } },
}

for _, gem in ipairs { "red", "green", "blue", "yellow", "purple", "orange" } do
  rules.change("gem", gem, { art = "orbs/" .. gem .. ".svg" })
end

rules.animation("breathe", {
  seconds = 1.6,
  frames = { { size = 1 }, { size = { 1.06, 0.9 }, y = 0.05 }, { size = 1, y = 0 } },
})
rules.animation("spin", { seconds = 0.4, ease = "linear", frames = { { size = 0.6 }, { turn = 360 } } })

rules.piece("slime", {
  symbol = "z",
  description = "Each line of orbs strikes it once.",
  art = "blobs/purple.svg",
  color = "#a952ee",
  animation = "breathe",
  gemless = true,
  falls = false,
  hit_by = { "strike" },
})

---Where carrying an orb along a path takes each orb that it touches.
---@param path Cell[]
---@return { from: Cell[], to: Cell[], line: boolean }
local function displaced(path)
  local origins, cells = {}, {} -- by the number of a cell: where its orb came from, and the cell itself
  for step, cell in ipairs(path) do
    local here, before = cell.y * 100 + cell.x, path[step - 1]
    if before then
      origins[before.y * 100 + before.x] = origins[here] or cell
    end
    origins[here], cells[here] = path[1], cell
  end
  local from, to = {}, {}
  for number, cell in pairs(cells) do
    from[#from + 1], to[#to + 1] = origins[number], cell
  end
  return { from = from, to = to, line = false }
end

rules.remove("move", "swap")
rules.move("carry", {
  gesture = "path",
  diagonal = true,
  revisit = true,
  seconds = 4,
  legal = function(move)
    return #move.cells > 1
  end,
  show = function(move)
    return displaced(move.cells)
  end,
  apply = function(move)
    local orbs = displaced(move.cells)
    state.combo = 0
    board.move(orbs.from, orbs.to)
  end,
  -- Hints and bots try only straight paths. A player can do much better.
  list = function()
    local paths = {}
    for _, orb in ipairs(board.with_kind("gem")) do
      for _, way in ipairs { { 1, 0 }, { -1, 0 }, { 0, 1 }, { 0, -1 } } do
        local path = { orb }
        while board.has(orb.x + way[1] * #path, orb.y + way[2] * #path) do
          path[#path + 1] = { x = orb.x + way[1] * #path, y = orb.y + way[2] * #path }
          paths[#paths + 1] = { table.unpack(path) }
        end
      end
    end
    return paths
  end,
})

-- The lines of a wave are counted off one by one, and each sends an orb at a slime.
rules.on("score", "combo", function(clear, points)
  if clear.cause ~= "match" then
    return points
  end
  local slimes = board.with_kind("slime")
  state.combo = state.combo + 1
  fx.text({ "Combo {number}", number = state.combo }, clear.cells[1], clear.gem)
  if #slimes > 0 then
    local slime = slimes[(state.combo - 1) % #slimes + 1]
    fx.fly(clear.gem, clear.origin, slime, "spin")
    board.hit(slime, "strike")
  end
  fx.pause(0.15)
  return points * state.combo
end)
