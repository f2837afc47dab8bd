-- Shorthand for writing levels. Each function only builds plain fields for `rules.level`.

local kit = {}

local GEMS = { R = "red", G = "green", B = "blue", Y = "yellow", P = "purple", O = "orange", W = "white" }
local ARROWS = { ["<"] = "left", [">"] = "right", ["^"] = "up", v = "down", X = "exit" }
local EDGES = {
  ["|"] = { kind = "wall", side = "right" },
  ["_"] = { kind = "wall", side = "down" },
  [":"] = { kind = "fence", side = "right", hp = 1 },
  ["-"] = { kind = "fence", side = "down", hp = 1 },
  ["\\"] = { kind = "fence", side = "down_left", hp = 1 },
  ["/"] = { kind = "fence", side = "down_right", hp = 1 },
  ["!"] = { kind = "fence", side = "right", hp = 2 },
  ["="] = { kind = "fence", side = "down", hp = 2 },
}

---The names of some gems, from their symbols. Fewer gems make a level easier, and its cascades longer.
---@param symbols string Such as "RGBYP".
---@return string[]
function kit.gems(symbols)
  local names = {}
  for symbol in symbols:gmatch("%S") do
    names[#names + 1] = GEMS[symbol] or error("no gem has the symbol " .. symbol, 2)
  end
  return names
end

---The cells of row `y`, from column `first` to column `last`.
---@param y integer
---@param first integer
---@param last integer
---@return Cell[]
function kit.row(y, first, last)
  local cells = {}
  for x = first, last do
    cells[#cells + 1] = { x = x, y = y }
  end
  return cells
end

---Every mark in a picture that is as large as the board. `.` and `#` are no marks.
---@param picture string
---@return { mark: string, cell: Cell }[]
local function marks_in(picture)
  local found, y = {}, 0
  for line in picture:gmatch("%S[^\r\n]*") do
    y = y + 1
    local x = 0
    for marks in line:gmatch("%S+") do
      x = x + 1
      for mark in marks:gmatch("[^.#]") do
        found[#found + 1] = { mark = mark, cell = { x = x, y = y } }
      end
    end
  end
  return found
end

---Reads walls and fences from a picture that is as large as the board. A cell holds any of these marks:
---
---                     on its right    under it    under a hexagon, to the left and the right
---    a wall           |               _
---    a fence          :               -           \ /
---    a double fence   !               =
---@param picture string
---@return PlacedEdge[]
function kit.edges(picture)
  local edges = {}
  for index, found in ipairs(marks_in(picture)) do
    local mark, cell = found.mark, found.cell
    local edge = EDGES[mark] or error(("`%s` at %d,%d is not a mark for an edge"):format(mark, cell.x, cell.y), 2)
    edges[index] = { at = cell, kind = edge.kind, side = edge.side, hp = edge.hp }
  end
  return edges
end

---Reads routes from a picture that is as large as the board. A cell holds any of these marks:
---
---    . or #     nothing special        +        a source
---    < > ^ v    pieces go that way     A to H   a portal, which leads to the same letter in lower case
---    X          an exit
---@param picture string
---@return Route[]
function kit.routes(picture)
  local routes, entrances, outlets = {}, {}, {}
  for _, found in ipairs(marks_in(picture)) do
    local mark, cell = found.mark, found.cell
    if mark == "+" then
      routes[#routes + 1] = { at = cell, source = true }
    elseif ARROWS[mark] then
      routes[#routes + 1] = { at = cell, next = ARROWS[mark] }
    elseif mark:find("[A-H]") then
      entrances[#entrances + 1] = { at = cell, letter = mark }
    elseif mark:find("[a-h]") then
      outlets[mark:upper()] = cell
    else
      error(("`%s` at %d,%d is not a mark for a route"):format(mark, cell.x, cell.y), 2)
    end
  end
  for _, entrance in ipairs(entrances) do
    local outlet = outlets[entrance.letter] or error("portal " .. entrance.letter .. " leads nowhere", 2)
    routes[#routes + 1] = { at = entrance.at, next = outlet }
  end
  return routes
end

---What the level being played says under `name` in its `data`.
---@param name string
---@return any
function kit.data(name)
  local level = game.level()
  local data = level and rules.get("level", level, "data")
  return data and data[name]
end

return kit
