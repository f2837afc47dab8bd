-- A level that brings in something new points out the moves that show it, until the player has once won it:
--
--   data = { lesson = "stripe" }

local kit = require "journey.kit"

local GUIDED_MOVES = 4 -- after these the player is left alone, whatever came of them

local learned = rules.profile("journey_learned", {})

---@alias Fits fun(move: Move, match: Preview?): boolean
---@alias LessonStep { text: string, fits: Fits, is_done: (fun(): boolean)? }

---@param ... string The names of match rules.
---@return Fits
local function makes(...)
  local is_wanted = {}
  for _, rule in ipairs { ... } do
    is_wanted[rule] = true
  end
  return function(_, match)
    return match ~= nil and is_wanted[match.rule] == true
  end
end

---@param cell Cell
---@param cells Cell[]
---@return boolean
local function is_among(cell, cells)
  for _, other in ipairs(cells) do
    if other.x == cell.x and other.y == cell.y then
      return true
    end
  end
  return false
end

---@param kind string A kind or a tag.
---@return Fits
local function matches_a(kind)
  return function(move, match)
    local from, to = move.cells[1], move.cells[2]
    for _, cell in ipairs(match and board.with_kind(kind) or {}) do
      local after_the_swap = is_among(cell, { from }) and to or is_among(cell, { to }) and from or cell
      if match and is_among(after_the_swap, match.cells) then
        return true
      end
    end
    return false
  end
end

---@param kind string A kind or a tag.
---@return Fits
local function matches_beside(kind)
  return function(_, match)
    for _, cell in ipairs(match and board.neighbors(board.with_kind(kind)) or {}) do
      if match and is_among(cell, match.cells) then
        return true
      end
    end
    return false
  end
end

---@type Fits
local function is_slanted(_, match)
  return match ~= nil and match.cells[1].x ~= match.cells[2].x
end

---@type Fits
local function is_red(_, match)
  return match ~= nil and match.gem == "red"
end

---@type Fits
local function uses_a_prism(move)
  local prisms = board.with_kind("prism")
  return is_among(move.cells[1], prisms) or is_among(move.cells[2], prisms)
end

---@type Fits
local function is_a_combo(move)
  local first, second = board.get(move.cells[1]), board.get(move.cells[2])
  return first ~= nil and second ~= nil and first.kind ~= "gem" and second.kind ~= "gem"
end

---@return boolean
local function has_moved()
  return game.moves_made() > 0
end

---@param what "gem"|"kind"
---@param name string
---@return fun(): boolean
local function has_cleared(what, name)
  return function()
    return game.cleared(what, name) > 0
  end
end

---A step that is shown until one of an obstacle has been cleared.
---@param kind string
---@param text string
---@param fitting fun(kind: string): Fits
---@return LessonStep
local function against(kind, text, fitting)
  return { text = text, fits = fitting(kind), is_done = has_cleared("kind", kind) }
end

-- The first step of a lesson that is not done, and that some move fits, is shown.
---@type table<string, LessonStep[]>
local LESSONS = {
  swap = { { text = "Swap these two to line up three", fits = makes("line"), is_done = has_moved } },
  collect = {
    { text = "Match the red gems", fits = is_red, is_done = has_cleared("gem", "red") },
    { text = "No red to match yet: stir the board", fits = makes("line"), is_done = has_cleared("gem", "red") },
  },
  stripe = {
    { text = "Match the stripe to fire it", fits = matches_a("stripe") },
    { text = "Line up four", fits = makes("four_across", "four_down") },
  },
  bomb = {
    { text = "Match the bomb to set it off", fits = matches_a("bomb") },
    { text = "Make an L or a T", fits = makes("ell", "tee", "plus") },
  },
  prism = {
    { text = "Swap the prism with any gem", fits = uses_a_prism },
    { text = "Line up five", fits = makes("five") },
  },
  combo = { { text = "Swap two specials", fits = is_a_combo } },
  crate = { against("crate", "Match beside a crate", matches_beside) },
  frost = { against("frost", "Match on the frost", matches_a) },
  chain = { against("chain", "Match a chained gem", matches_a) },
  ivy = { against("ivy", "Match beside the ivy", matches_beside) },
  fuse = { against("fuse", "Match a fuse to put it out", matches_a) },
  fence = { { text = "Match along the fence", fits = matches_a("fence"), is_done = has_moved } },
  chest = { { text = "Match beside a chest", fits = matches_beside("chest"), is_done = has_moved } },
  letter = { { text = "Match beside a mailbox", fits = matches_beside("mailbox"), is_done = has_moved } },
  flyer = {
    { text = "Match the flyer to send it off", fits = matches_a("flyer") },
    { text = "Make a square of four", fits = makes("journey_square") },
  },
  slant = { { text = "Lines may slant", fits = is_slanted, is_done = has_moved } },
}

---@param move Move
---@param fits Fits
---@return boolean
local function is_a_swap_that(move, fits)
  if move.name ~= "swap" then
    return false
  end
  local matches = game.preview(move) or {}
  for index = 1, math.max(#matches, 1) do -- a combo makes no match
    if fits(move, matches[index]) then
      return true
    end
  end
  return false
end

---Of the swaps that fit, the one nearest to the middle, where the player looks first.
---@param fits Fits
---@return Move?
local function best_swap_that(fits)
  local width, height = board.size()
  local best, least = nil, math.huge
  for _, move in ipairs(game.legal_moves()) do
    if is_a_swap_that(move, fits) then
      local distance = math.abs(move.cells[1].x - width / 2) + math.abs(move.cells[1].y - height / 2)
      if distance < least then
        best, least = move, distance
      end
    end
  end
  return best
end

rules.on("start", "journey_guide", function()
  local lesson = kit.data("lesson")
  if lesson and not LESSONS[lesson] then
    error(("there is no lesson %q"):format(lesson))
  end
  game.set("overlay", "journey_guide", { enabled = lesson ~= nil and not learned[lesson] })
end)

rules.on("overlay", "journey_guide", function()
  if game.moves_made() >= GUIDED_MOVES or game.status() ~= "playing" then
    return
  end
  for _, step in ipairs(LESSONS[kit.data("lesson")]) do
    local move = not (step.is_done and step.is_done()) and best_swap_that(step.fits)
    if move then
      return { point = move, cells = move.cells, text = step.text }
    end
  end
end, { enabled = false })

rules.on("finish", "journey_guide", function(status)
  if status == "won" and kit.data("lesson") then
    learned[kit.data("lesson")] = true
  end
end)
