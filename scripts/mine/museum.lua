-- The finds: how one comes out of its strongbox, and the page that keeps them all.

local strata = require "mine.strata"

local museum = {}

local POINTS_PER_STRATUM = 2000
local TEAL = "#8ff0e0"

local trip = rules.state("mine_finds", { names = {} }) -- of this game, in order
local kept = rules.profile("mine_museum", { found = {}, different = 0 })

---@param name string
---@return string
function museum.picture(name)
  return "mine/find_" .. name .. ".svg"
end

local count = 0
for _, stratum in ipairs(strata) do
  for _, find in ipairs(stratum.finds) do
    count = count + 1
    rules.animation("mine_find_" .. find.name, {
      picture = museum.picture(find.name),
      seconds = 1.8,
      frames = { { size = 0.6 }, { at = 0.2, y = -0.8, size = 2.2 }, { at = 0.8, y = -1 }, { size = 1, opacity = 0 } },
    })
  end
end

rules.animation("mine_find_rays", {
  picture = "lights/rays.svg",
  light = true,
  seconds = 1.8,
  frames = { { size = 1 }, { at = 0.2, y = -0.8, size = 4 }, { at = 0.8, y = -1 }, { opacity = 0 } },
})

rules.statistic("mine_finds", {
  title = "Finds in the museum",
  icon = museum.picture("urn"),
  from = "mine_museum.different",
  total = "best",
})
rules.badge("mine_museum", {
  title = "Curator",
  description = "Fill the museum of the mine.",
  art = "badges/mine_museum.svg",
  statistic = "mine_finds",
  need = count,
})

---Gives one of the finds of a strongbox's stratum.
---@param strongbox Piece
function museum.open(strongbox)
  local finds = strata[strongbox.value].finds
  local find = finds[math.random(#finds)]
  local times = kept.found[find.name] or 0
  kept.found[find.name] = times + 1
  kept.different = kept.different + (times == 0 and 1 or 0)
  table.insert(trip.names, find.name)
  fx.animate("mine_find_rays", strongbox)
  fx.animate("mine_find_" .. find.name, strongbox)
  fx.sound("mine_find")
  fx.banner(times == 0 and { "New: {find}", find = find.title } or find.title, TEAL)
  game.add_score(POINTS_PER_STRATUM * strongbox.value) -- with no cell, or the number would hide the find
end

---The pictures of what this game has found, each once.
---@return HudItem|false
function museum.shelf()
  local pictures, is_shown = {}, {}
  for _, name in ipairs(trip.names) do
    pictures[#pictures + 1] = not is_shown[name] and { picture = museum.picture(name), size = 0.7 } or nil
    is_shown[name] = true
  end
  return #pictures > 0 and { row = pictures }
end

rules.screen("mine_museum", {
  menu = "Museum",
  draw = function()
    local cases = {}
    for _, stratum in ipairs(strata) do
      for _, find in ipairs(stratum.finds) do
        local is_found = kept.found[find.name] ~= nil
        local clue = { "Look below {depth} m.", depth = stratum.from }
        cases[#cases + 1] = {
          card = {
            { picture = is_found and museum.picture(find.name) or "icons/lock.svg", size = 1.3 },
            { text = is_found and find.title or stratum.title, style = "heading" },
            { text = is_found and find.story or clue, style = "small" },
          },
          color = is_found and TEAL or nil,
        }
      end
    end
    return { { bar = "Finds", have = kept.different, need = count }, { grid = cases, columns = 4 } }
  end,
})

return museum
