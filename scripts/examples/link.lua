-- Link: draw a path through gems of one color to clear them.
-- It shows the path gesture, what a path shows while it is drawn, and a `list` for hints and bots to choose from.

require "plain"
require "default.themes"
require "default.bomb"
require "default.goals"

local SHORTEST, BOMB_LENGTH = 3, 7

rules.game {
  title = "Link",
  description = "Drag through three or more gems of one color, diagonals too. Seven or more leave a bomb.",
  icon = "covers/chain_1.svg",
  theme = "meadow",
  input = "free",
  width = 7,
  height = 7,
  gems = { "red", "green", "blue", "yellow", "purple" },
  moves = 20,
  goals = { { "collect", gem = "red", count = 30 }, { "collect", gem = "blue", count = 30 } },
}

-- Nothing matches by itself here: neither the line of `plain` nor the shapes that make bombs.
rules.remove("move", "swap")
for _, shape in ipairs { "line", "ell", "tee", "plus" } do
  rules.remove("match", shape)
end

-- The game never looks for this rule. It only names the matches that `board.match` forces.
rules.match("link", {
  enabled = false,
  makes = function(clear)
    return clear.size >= BOMB_LENGTH and "bomb" -- it appears where the path ends
  end,
})

---@param cell Cell
---@return string?
local function gem_at(cell)
  local piece = board.get(cell)
  return piece and piece.gem
end

---Walks from `start` to one unvisited neighbor of the same gem after another, until there is none.
---@param start Piece
---@return Piece[]
local function walk_from(start)
  local path, visited = {}, {}
  local step = start ---@type Piece?
  while step do
    path[#path + 1], visited[step.id] = step, true
    step = nil
    for _, cell in ipairs(board.around(path[#path])) do
      local piece = board.get(cell)
      if piece and piece.gem == start.gem and not visited[piece.id] then
        step = piece
        break
      end
    end
  end
  return path
end

---@param cells Cell[]
---@return boolean
local function is_one_color(cells)
  local gem = gem_at(cells[1])
  for _, cell in ipairs(cells) do
    if gem_at(cell) ~= gem then
      return false
    end
  end
  return gem ~= nil
end

rules.move("link", {
  gesture = "path", -- the game itself checks that the cells touch, and that none comes twice
  diagonal = true,
  legal = function(move)
    if not is_one_color(move.cells) then
      return false, "Link gems of one color"
    end
    return #move.cells >= SHORTEST, "Link three or more"
  end,
  show = function(move)
    local cells = move.cells
    if not is_one_color(cells) then
      return { text = "Link gems of one color" }
    end
    local bomb = { at = cells[#cells], piece = { kind = "bomb", gem = gem_at(cells[1]) }, opacity = 0.9 }
    return {
      text = { "{count} gem", plural = "{count} gems", count = #cells },
      ghosts = { #cells >= BOMB_LENGTH and bomb or nil },
    }
  end,
  apply = function(move)
    board.match(move.cells, "link")
  end,
  -- There are far too many paths to list them all. One from each cell that no listed path crosses will do.
  list = function()
    local paths, listed = {}, {}
    for _, cell in ipairs(board.cells()) do
      local piece = board.get(cell)
      local path = piece and not listed[piece.id] and walk_from(piece)
      if path and #path >= SHORTEST then
        paths[#paths + 1] = path
        for _, step in ipairs(path) do
          listed[step.id] = true
        end
      end
    end
    return paths
  end,
})
