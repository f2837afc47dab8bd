-- The goals that a game or a level can list. Meeting them all wins.
--
--   goals = {
--     { "score", points = 5000 },
--     { "collect", gem = "red", count = 20 },
--     { "clear", kind = "frost" },             -- all of a kind or tag; or give a `count`
--     { "deliver", count = 2 },                -- relics; without `count`, all that the board has
--   }

require "default.relic"

---Fails for a goal that lacks a field which it must have.
---@param goal Goal
---@param field string
---@return any
local function missing(goal, field)
  error(("the goal %q needs `%s`"):format(goal[1], field))
end

---The `title` of a gem or a kind. Without one, and for a tag, `"row_stripe"` gives "Row stripe".
---@param name string
---@param ... Declaration What it may be.
---@return Text
local function title_of(name, ...)
  for _, what in ipairs { ... } do
    local is_declared, title = pcall(rules.get, what, name, "title")
    if is_declared and title then
      return title
    end
  end
  return (name:gsub("_", " "):gsub("^%l", string.upper))
end

---@param kind string A kind or a tag, of any layer.
---@param count integer? How many must go. Default: all.
---@return integer have
---@return integer need
local function removed(kind, count)
  local gone = game.cleared("kind", kind)
  return gone, count or gone + board.count(kind)
end

rules.goal("score", {
  fields = { "points" },
  label = "Score",
  icon = "icons/score.svg",
  progress = function(goal)
    return game.score(), goal.points or missing(goal, "points")
  end,
})

rules.goal("collect", {
  fields = { "gem", "count" },
  label = function(goal)
    return title_of(goal.gem, "gem")
  end,
  icon = function(goal)
    return goal.gem
  end,
  progress = function(goal)
    return game.cleared("gem", goal.gem or missing(goal, "gem")), goal.count or missing(goal, "count")
  end,
})

rules.goal("clear", {
  fields = { "kind", "count", "icon" },
  label = function(goal)
    return title_of(goal.kind, "piece", "floor", "cover")
  end,
  icon = function(goal)
    return goal.icon or goal.kind
  end,
  progress = function(goal)
    return removed(goal.kind or missing(goal, "kind"), goal.count)
  end,
})

rules.goal("deliver", {
  fields = { "count" },
  label = "Relics",
  icon = "relic",
  progress = function(goal)
    return removed("relic", goal.count)
  end,
})
