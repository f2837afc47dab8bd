-- The items that several screens share: a charm as a card, as a tip, and a boss.

local bosses = require "forge.bosses"
local charms = require "forge.charms"

local cards = {}

---@param charm Charm
---@param level integer
---@return Text
function cards.text(charm, level)
  return charm.power and { charm.text, power = charm.power[level] } or charm.text
end

---A star for each level that it has, and a hollow one for each that it could have.
---@param held { name: string, level: integer }
---@return string
function cards.stars(held)
  local power = charms.named[held.name].power
  return ("★"):rep(held.level) .. ("☆"):rep(power and #power - held.level or 0)
end

---@param charm Charm
---@param level integer
---@param held Held?
---@return Text
function cards.tip(charm, level, held)
  local text = cards.text(charm, level)
  if held and charm.status then
    local status = charm.status(charms.power(held), held)
    return { "{title}: {text} ({status})", title = charm.title, text = text, status = status }
  end
  return { "{title}: {text}", title = charm.title, text = text }
end

---What a charm's card holds.
---@param charm Charm
---@param level integer
---@param foot HudItem|false|nil
---@return HudItem[]
function cards.face(charm, level, foot)
  local family = charms.FAMILIES[charm.family]
  return {
    { text = family.title, style = "small", color = family.color },
    { picture = charm.picture, size = 1.2 },
    { text = charm.title, style = "heading", color = family.color },
    { text = cards.text(charm, level) },
    foot or false,
  }
end

---@param coins integer
---@return HudItem
function cards.price(coins)
  return { label = "", value = coins, icon = "icons/coin.svg" }
end

---@param boss Boss
---@param heading Text
---@return HudItem
function cards.boss(boss, heading)
  local words = { { text = heading, color = bosses.COLOR }, { text = boss.text, style = "small" } }
  return { row = { { picture = boss.picture, size = 0.8 }, { column = words } } }
end

return cards
