-- The butterflies: gems with wings, which hatch in the bottom row and climb.

local look = require "flutter.look"

local butterflies = { TOP = 2 } -- the row under the web

local POINTS = 100 -- times the night, and times its place among those of one move
local FLOCK = 5

-- `flock` counts those that the move numbered `move` has freed.
local state = rules.state("flutter", { night = 1, freed = 0, flock = 0, move = 0, best_flock = 0 })
local record = rules.profile("flutter_freed", { count = 0 })

rules.statistic("flutter_freed", {
  title = "Butterflies freed",
  icon = "icons/flutter.svg",
  from = "flutter_freed.count",
})
rules.badge("flutter_flock", {
  title = "Kaleidoscope",
  description = "Free five butterflies with one move.",
  art = "badges/flutter_flock.svg",
})

---@param butterfly Piece
local function set_free(butterfly)
  state.flock = state.move == game.moves_made() and state.flock + 1 or 1
  state.move = game.moves_made()
  state.best_flock = math.max(state.best_flock, state.flock)
  state.freed = state.freed + 1
  record.count = record.count + 1
  fx.animate("flutter_away_" .. butterfly.gem, butterfly)
  game.add_score(POINTS * state.night * state.flock, butterfly)
  if state.flock == FLOCK then
    fx.banner("A kaleidoscope!", "#ff9ee8")
    game.award("flutter_flock")
  end
end

-- A kind for each gem, since a kind has one picture.
local kind_of = {}
for _, gem in ipairs(look.GEMS) do
  kind_of[gem] = gem .. "_butterfly"
  rules.piece(kind_of[gem], {
    title = "Butterfly",
    description = gem == look.GEMS[1] and "Climbs a cell after each move. Match it like any gem to set it free." or nil,
    art = "flutter/butterfly_" .. gem .. ".svg",
    animation = { "flutter_unseen", "flutter_wings_" .. gem, "flutter_body_" .. gem },
    sound = "flutter_free",
    tags = { "butterfly", "gem" },
    on_clear = set_free,
  })
end

---Gives wings to the gem in a cell.
---@param cell Place
function butterflies.hatch_at(cell)
  board.set(cell, kind_of[board.get(cell).gem])
  fx.animate("flutter_sparkle", cell)
end

---Gives wings to some ordinary gems of the bottom row.
---@param count integer
function butterflies.hatch(count)
  local _, height = board.size()
  local eggs = {}
  for _, cell in ipairs(board.row(height)) do
    local piece = board.get(cell)
    eggs[#eggs + 1] = piece and piece.kind == "gem" and kind_of[piece.gem] and cell or nil
  end
  for _ = 1, math.min(count, #eggs) do
    butterflies.hatch_at(table.remove(eggs, math.random(#eggs)))
  end
end

---Those that the next climb takes into the web.
---@return Cell[]
function butterflies.at_the_top()
  local cells = {}
  for _, cell in ipairs(board.with_kind("butterfly")) do
    cells[#cells + 1] = cell.y == butterflies.TOP and cell or nil
  end
  return cells
end

---Each changes places with what is above it. The highest go first, so a chain of them rises as one.
function butterflies.climb()
  local from, to, sinking = {}, {}, {}
  for _, cell in ipairs(board.with_kind("butterfly")) do
    local above = { x = cell.x, y = cell.y - 1 }
    if above.y >= butterflies.TOP then
      from[#from + 1], to[#to + 1] = cell, above
      local chain = sinking[cell.x]
      if chain and to[chain].y == above.y then
        to[chain] = cell
      else
        from[#from + 1], to[#to + 1] = above, cell
        sinking[cell.x] = #to
      end
    end
  end
  if #from > 0 then
    fx.sound("flutter_climb")
    board.move(from, to)
  end
end

return butterflies
