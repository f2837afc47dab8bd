-- What the player sees of the dig: the clock, the depth, the haul, and the line on the board.

local clock = require "default.clock"
local museum = require "mine.museum"
local shaft = require "mine.shaft"
local strata = require "mine.strata"

local LAST_FEW = 3 -- so many cells above the line are marked, since they are easy to overlook

local state, haul = rules.get("state", "mine"), rules.get("state", "mine_haul")

---@param depth integer
---@return Text
local function meters(depth)
  return { "{depth} m", depth = depth }
end

---@return HudItem
local function stratum_gauge()
  local index = shaft.stratum_at(state.depth)
  local stratum, below = strata[index], strata[index + 1]
  return {
    bar = stratum.title,
    have = below and state.depth - stratum.from or 1,
    need = below and below.from - stratum.from or 1,
    value = below and { "to {depth} m", depth = below.from } or false,
  }
end

rules.on("hud", "dig", function()
  local icon, digits, time = clock.items(shaft.FIRST_SECONDS)
  local pick, depth = { picture = "mine/pick.svg", size = 0.6 }, { text = meters(state.depth), style = "title" }
  return {
    { row = { icon, digits, time, pick, depth }, place = "above" },
    { label = "Left to dig", value = #shaft.left_to_dig(), icon = "earth", tip = "The ground above the line." },
    stratum_gauge(),
    { label = "Gold", value = haul.gold, icon = "mine/nugget.svg" },
    haul.geodes > 0 and { label = "Geodes", value = haul.geodes, icon = "geode" },
    museum.shelf(),
    state.depth == 0 and { text = "Match beside the ground to dig. Clear all of it above the line to earn time." },
  }
end)

rules.on("overlay", "line", function()
  local line, left, ghosts = shaft.line() + 0.5, shaft.left_to_dig(), {}
  for x = 1, board.size() do
    ghosts[x] = { at = { x, line }, piece = "mine/line.svg" }
  end
  for _, cell in ipairs(#left <= LAST_FEW and left or {}) do
    ghosts[#ghosts + 1] = { at = cell, piece = "mine/mark.svg" }
  end
  return { ghosts = ghosts }
end)

rules.on("result", "haul", function()
  return {
    { label = strata[shaft.stratum_at(state.depth)].title, value = meters(state.depth), icon = "mine/pick.svg" },
    { label = "Gold", value = haul.gold, icon = "mine/nugget.svg" },
    haul.geodes > 0 and { label = "Geodes", value = haul.geodes, icon = "geode" },
    museum.shelf(),
  }
end)
