-- Going down: the ground that the board starts with, the line to dig to, and the rows that come up when it is reached.

local fanfare = require "default.fanfare"
local strata = require "mine.strata"
require "mine.ground"

local shaft = { FIRST_SECONDS = 90 }

local LAYER = 2 -- the rows that one descent brings. One layer lies above the line, and one below
local METERS_PER_LAYER = 20
local SECONDS_PER_LAYER = 30
local FEWEST_SECONDS = 10 -- in the last stratum each layer gives a second less, down to this
local POINTS_PER_LAYER = 500
local BOTTOM_POINTS = 5000 -- for leaving no ground at all
local METERS_PER_STRONGBOX = 40
local GOLD = "#ffe066"

local state = rules.state("mine", { depth = 0 })
local record = rules.profile("mine_record", { depth = 0 })

rules.statistic("mine_depth", {
  title = "Deepest dig, in meters",
  icon = "icons/mine.svg",
  from = "mine_record.depth",
  total = "best",
})
rules.badge("mine_magma", {
  title = "Warm Feet",
  description = "Dig down to the magma.",
  art = "badges/mine_magma.svg",
  statistic = "mine_depth",
  need = strata[#strata].from,
})

for _, stratum in ipairs(strata) do
  if stratum.gem then
    rules.change("gem", stratum.gem, { weight = 0 })
  end
end

---@param depth integer
---@return integer
function shaft.stratum_at(depth)
  local index = #strata
  while strata[index].from > depth do
    index = index - 1
  end
  return index
end

---The lowest row that must be dug out.
---@return integer
function shaft.line()
  local _, height = board.size()
  return height - LAYER
end

---@return Cell[]
function shaft.left_to_dig()
  local line, cells = shaft.line(), {}
  for _, cell in ipairs(board.with_kind("ground")) do
    cells[#cells + 1] = cell.y <= line and cell or nil
  end
  return cells
end

---@param stratum Stratum
---@return string
local function draw_ground(stratum)
  local total = 0
  for _, entry in ipairs(stratum.ground) do
    total = total + entry[2]
  end
  local roll, index = math.random(total), 1
  while roll > stratum.ground[index][2] do
    roll, index = roll - stratum.ground[index][2], index + 1
  end
  return stratum.ground[index][1]
end

---Returns what gives the cells of the layer at a depth, one after another.
---@param depth integer
---@return fun(): NewPiece
local function layer_at(depth)
  local index, width = shaft.stratum_at(depth), board.size()
  local has_strongbox = depth % METERS_PER_STRONGBOX == METERS_PER_LAYER
  local until_strongbox = has_strongbox and math.random(LAYER * width) or 0
  return function()
    until_strongbox = until_strongbox - 1
    return until_strongbox == 0 and { kind = "strongbox", value = index } or draw_ground(strata[index])
  end
end

rules.on("start", "ground", function()
  local _, height = board.size()
  for layer = 0, 1 do
    local next_cell = layer_at(layer * METERS_PER_LAYER)
    for row = 1, LAYER do
      for _, cell in ipairs(board.row(height - (2 - layer) * LAYER + row)) do
        board.set(cell, next_cell())
      end
    end
  end
end)

---The specials in the rows that are about to leave fly down to ordinary gems, so that none is lost.
local function keep_specials()
  local perches = board.cells { kind = "gem" }
  for row = 1, LAYER do
    for _, cell in ipairs(board.row(row)) do
      local piece, perch = board.get(cell), perches[#perches]
      if piece and piece.kind ~= "gem" and perch and perch.y > LAYER then
        fx.beam(cell, perch, piece.gem)
        board.set(table.remove(perches), piece.kind)
      end
    end
  end
end

---@return integer seconds What it earned.
local function descend()
  state.depth = state.depth + METERS_PER_LAYER
  local gem = strata[shaft.stratum_at(state.depth)].gem
  if gem then
    game.set("gem", gem, { weight = 1 })
  end
  record.depth = math.max(record.depth, state.depth)
  keep_specials()
  board.shift(board.cells(), "up", LAYER, { enter = layer_at(state.depth + METERS_PER_LAYER) })
  game.add_score(POINTS_PER_LAYER * shaft.stratum_at(state.depth))
  local layers_in_the_last = math.max(state.depth - strata[#strata].from, 0) // METERS_PER_LAYER
  return math.max(SECONDS_PER_LAYER - layers_in_the_last, FEWEST_SECONDS)
end

rules.on("settled", "descend", function()
  if #shaft.left_to_dig() > 0 then
    return
  end
  local before, is_bare = shaft.stratum_at(state.depth), board.count("ground") == 0
  fx.sound("mine_descend")
  fx.shake(0.6)
  local seconds = descend() + (is_bare and descend() or 0)
  game.add_time(seconds)
  local stratum = shaft.stratum_at(state.depth)
  game.set("game", { theme = strata[stratum].theme })
  if is_bare then
    game.add_score(BOTTOM_POINTS)
  end
  if stratum > before or is_bare then
    local feat = stratum > before and strata[stratum].title or "Clean sweep"
    fanfare.play({ "{feat}! +{seconds} s", feat = feat, seconds = seconds }, GOLD)
  else
    fx.banner({ "{depth} m: +{seconds} s", depth = state.depth, seconds = seconds }, GOLD)
  end
end)

rules.on("verdict", "lamp", function(status)
  if status == "lost" and game.time_left() == 0 then
    return "lost", { "Your lamp went out at {depth} m.", depth = state.depth }
  end
end)

return shaft
