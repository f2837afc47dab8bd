-- Finds the cell where a hit would help the goals most.

local needs = {}

-- What a cell is worth to a goal that has all its way to go. One that is nearly met counts for half.
local RARE, COMMON = 10, 4
-- Where no goal says anything, an obstacle comes before a gem.
local OBSTACLE = 1

---The cells that pieces of a kind would fall into.
---@param kind string
---@return Cell[]
local function below(kind)
  local cells = {}
  for _, cell in ipairs(board.with_kind(kind)) do
    cells[#cells + 1] = board.step(cell, game.gravity())
  end
  return cells
end

---For a sort of goal, the cells that advance it and what each is worth. Add your own. A goal that is not here is read
---by its `kind` or `gem` field.
---@type table<string, fun(goal: Goal): Cell[], number>
needs.of_goal = {
  deliver = function()
    return below("relic"), RARE
  end,
  letters = function()
    return board.with_kind("mailbox"), RARE
  end,
}

---@param goal Goal
---@return Cell[], number
local function cells_for(goal)
  if needs.of_goal[goal[1]] then
    return needs.of_goal[goal[1]](goal)
  elseif goal.kind then
    return board.with_kind(goal.kind), RARE
  end
  return goal.gem and board.with_gem(goal.gem) or {}, COMMON
end

---@param sort "piece"|"floor"|"cover"
---@param thing Piece?
---@return boolean
local function yields_to_blasts(sort, thing)
  local causes = thing and (rules.get(sort, thing.kind, "hit_by") or { "blast" }) or {}
  for _, cause in ipairs(causes) do
    if cause == "blast" then
      return true
    end
  end
  return false
end

---What a hit on a cell is worth, goals aside: nil if it would strike nothing.
---@param cell Cell
---@return number?
local function own_worth(cell)
  local piece, cover = board.get(cell), board.cover(cell)
  if cover then
    return yields_to_blasts("cover", cover) and OBSTACLE or nil
  elseif yields_to_blasts("floor", board.floor(cell)) then
    return OBSTACLE
  elseif piece and (piece.kind == "gem" or yields_to_blasts("piece", piece)) then
    -- A kind with an `on_hit` may well shrug the hit off.
    local is_obstacle = not piece.gem and not rules.get("piece", piece.kind, "on_hit")
    return is_obstacle and OBSTACLE or piece.gem and 0 or -OBSTACLE
  end
end

---@param cell Cell
---@return string
function needs.key_of(cell)
  return cell.x .. "," .. cell.y
end

---@param key string From `needs.key_of`.
---@return Cell
function needs.cell_of(key)
  local x, y = key:match("(%d+),(%d+)")
  return { x = tonumber(x), y = tonumber(y) }
end

---The best cell to blast, or one of the best by chance.
---@param spared table<string, boolean> The cells to leave out, by `needs.key_of`.
---@return Cell?
function needs.best_cell(spared)
  local worth = {}
  local goals = game.level() and rules.get("level", game.level(), "goals") or rules.get("game", nil, "goals") or {}
  for _, listed in ipairs(goals) do
    local goal = type(listed) == "string" and { listed } or listed
    local have, need = rules.get("goal", goal[1], "progress")(goal)
    if have < need then
      local cells, each = cells_for(goal)
      for _, cell in ipairs(cells) do
        local key = needs.key_of(cell)
        worth[key] = (worth[key] or 0) + each * (1 - math.max(have, 0) / math.max(need, 1) / 2)
      end
    end
  end
  local best, most = {}, -math.huge
  for _, cell in ipairs(board.cells()) do
    local key = needs.key_of(cell)
    local own = not spared[key] and own_worth(cell)
    local total = own and own + (worth[key] or 0)
    if total and total > most then
      best, most = { cell }, total
    elseif total == most then
      best[#best + 1] = cell
    end
  end
  return #best > 0 and best[math.random(#best)] or nil
end

return needs
