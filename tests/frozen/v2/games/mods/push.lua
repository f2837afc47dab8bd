-- Push: a swipe slides every tile as far as it goes, and two equal ones merge into their double.
-- It shows the swipe gesture, and pieces that are drawn into others.

require "default.sounds"
require "default.themes"

local SIDE, LARGEST_POWER, TARGET = 4, 11, 256

rules.game {
  title = "Push",
  description = "Swipe, or press an arrow, to slide all tiles. Two equal numbers merge. Make a 256.",
  icon = "tiles/tile_6.svg",
  theme = "sky",
  input = "free",
  undo = true,
  board = "..../..../..../....",
  refill = false,
  goals = { "largest" },
}

-- One gem for each number, named after it. In notation they are A for 2, B for 4, and so on.
for power = 1, LARGEST_POWER do
  local number = tostring(1 << power)
  rules.gem(number, { symbol = string.char(64 + power), label = number, art = ("tiles/tile_%d.svg"):format(power) })
end
rules.change("piece", "gem", { falls = false })

---The cell that lies `depth` cells from the wall that a line is pushed against.
---@param direction Direction
---@param line integer
---@param depth integer
---@return Place
local function cell_at(direction, line, depth)
  local along = (direction == "left" or direction == "up") and depth or SIDE + 1 - depth
  return (direction == "left" or direction == "right") and { along, line } or { line, along }
end

---Where a push takes each tile that moves. One that `merges` goes into the tile before it.
---@param direction Direction
---@return { tile: Piece, to: Place, merges: boolean }[]
local function plan(direction)
  local trips = {}
  for line = 1, SIDE do
    local filled, open_gem = 0, nil
    for depth = 1, SIDE do
      local tile = board.get(cell_at(direction, line, depth))
      if tile then
        local merges = tile.gem == open_gem and tonumber(tile.gem) < 1 << LARGEST_POWER
        filled, open_gem = merges and filled or filled + 1, not merges and tile.gem or nil
        if filled < depth then
          trips[#trips + 1] = { tile = tile, to = cell_at(direction, line, filled), merges = merges }
        end
      end
    end
  end
  return trips
end

local function add_tile()
  local empty = {}
  for _, cell in ipairs(board.cells()) do
    empty[#empty + 1] = not board.get(cell) and cell or nil
  end
  if #empty > 0 then
    board.set(empty[math.random(#empty)], math.random(10) == 1 and "4" or "2")
  end
end

rules.move("push", {
  gesture = "swipe",
  legal = function(move)
    return #plan(move.args[1]) > 0
  end,
  -- First all that slides, so that it is shown together, and then all that changes.
  apply = function(move)
    local trips, from, to = plan(move.args[1]), {}, {}
    for _, trip in ipairs(trips) do
      if trip.merges then
        board.clear(trip.tile, { into = trip.to })
      else
        from[#from + 1], to[#to + 1] = trip.tile, trip.to
      end
    end
    board.move(from, to)
    for _, trip in ipairs(trips) do
      if trip.merges then
        local double = 2 * tonumber(trip.tile.gem)
        board.set(trip.to, tostring(double))
        game.add_score(double)
        fx.sound("match")
      end
    end
    add_tile()
  end,
  -- The tiles lean as a swipe begins.
  show = function(move)
    local from, to = {}, {}
    for index, trip in ipairs(plan(move.args[1])) do
      from[index], to[index] = trip.tile, trip.to
    end
    return { from = from, to = to }
  end,
})

rules.on("start", "first_tiles", function()
  for _ = board.count("gem") + 1, 2 do
    add_tile()
  end
end)

rules.goal("largest", {
  label = "Largest",
  icon = tostring(TARGET),
  progress = function()
    local largest = 0
    for _, cell in ipairs(board.with_kind("gem")) do
      largest = math.max(largest, tonumber(board.get(cell).gem) or 0)
    end
    return largest, TARGET
  end,
})
