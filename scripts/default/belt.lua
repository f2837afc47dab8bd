-- After each move, a belt carries its pieces one cell on. What leaves its end comes back at its start.
-- It is drawn with `>`, `<`, `u` (up) and `d` (down), as in `?>`. It may bend,
-- close a ring, and lie under frost: `?>~`.

local WAYS = {
  { kind = "belt_right", symbol = ">", dx = 1, dy = 0 },
  { kind = "belt_left", symbol = "<", dx = -1, dy = 0 },
  { kind = "belt_up", symbol = "u", dx = 0, dy = -1 },
  { kind = "belt_down", symbol = "d", dx = 0, dy = 1 },
}
local WAY_OF = {}

rules.sound("belt", { file = "sounds/belt.wav", volume = 0.7 })

for index, way in ipairs(WAYS) do
  WAY_OF[way.kind] = way
  rules.floor(way.kind, {
    title = "Belt",
    symbol = way.symbol,
    description = index == 1 and "Carries its pieces one cell on after every move." or nil,
    art = "floors/" .. way.kind .. ".svg",
    color = "#59607a",
    tags = { "belt" },
    under = true,
    hit_by = {},
  })
end

---@param cell Cell
---@return integer
local function number_of(cell)
  return cell.y * 100 + cell.x
end

---The cell of the belt that this one feeds, unless a wall is in the way.
---@param cell Cell
---@return Cell?
local function ahead(cell)
  local way = WAY_OF[board.under(cell).kind]
  for _, beside in ipairs(board.neighbors(cell)) do
    local floor = board.under(beside)
    if beside.x == cell.x + way.dx and beside.y == cell.y + way.dy and floor and WAY_OF[floor.kind] then
      return beside
    end
  end
end

---Each belt, from its start to its end. Where two run into one cell, the second ends there.
---@return Cell[][]
local function belts()
  local cells, next_of, is_fed = board.with_kind("belt"), {}, {}
  for _, cell in ipairs(cells) do
    local to = ahead(cell)
    if to then
      next_of[number_of(cell)], is_fed[number_of(to)] = to, true
    end
  end
  local found, is_taken = {}, {}
  for _, rings in ipairs({ false, true }) do -- whatever no start leads to is a ring
    for _, start in ipairs(cells) do
      local line, cell = {}, (rings or not is_fed[number_of(start)]) and start
      while cell and not is_taken[number_of(cell)] do
        line[#line + 1], is_taken[number_of(cell)] = cell, true
        cell = next_of[number_of(cell)]
      end
      found[#found + 1] = #line > 1 and line or nil
    end
  end
  return found
end

---A belt stands still while something that cannot be carried lies on it.
---@param line Cell[]
---@return boolean
local function is_jammed(line)
  for _, cell in ipairs(line) do
    local piece = board.get(cell)
    if board.cover(cell) then
      return true
    elseif piece and piece.kind ~= "gem" then
      local fields = rules.get("piece", piece.kind)
      if fields.falls == false or (fields.size and fields.size[1] * fields.size[2] > 1) then
        return true
      end
    end
  end
  return false
end

rules.on("turn_end", "run_belts", function()
  local has_run = false
  for _, line in ipairs(belts()) do
    if not is_jammed(line) then
      if not has_run then -- a sound between two shifts would make the second wait
        fx.sound("belt")
      end
      board.shift(line, "along", 1, { wrap = true })
      has_run = true
    end
  end
end, { needs = "belt" })
