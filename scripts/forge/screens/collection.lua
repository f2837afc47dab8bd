-- A page of the forge's menu: every charm, and what is still to unlock.

local cards = require "forge.screens.cards"
local charms = require "forge.charms"
local run = require "forge.run"
local unlocks = require "forge.unlocks"
local me = unlocks.me

local SIZE = 0.9

---@param charm Charm
---@return HudItem
local function entry(charm)
  if not unlocks.has(charm.name) then
    local tip = { "Unlocks at {renown} renown", renown = unlocks.need(charm.name) }
    return { picture = "icons/lock.svg", size = SIZE, tip = tip }
  end
  local stake, tip = run.STAKES[me.won_with[charm.name]], cards.tip(charm, 1)
  if stake then
    tip = { "{charm} You have won with it at {stake}.", charm = tip, stake = stake.title }
  end
  return { picture = charm.picture, size = SIZE, tip = tip }
end

rules.screen("forge_collection", {
  menu = "Charms",
  draw = function()
    local entries = {}
    for index, charm in ipairs(charms.all) do
      entries[index] = entry(charm)
    end
    local goal = unlocks.next()
    local totals = {
      { label = "Runs", value = me.runs },
      { label = "Wins", value = me.wins },
      { label = "Renown", value = me.renown, tip = "Each round that you win in a finished run earns one." },
    }
    return {
      { row = totals },
      goal ~= nil and { bar = "Next unlock", have = me.renown, need = goal, icon = "icons/lock.svg" },
      { text = "Point at a charm to read it. Each row is a family.", style = "small" },
      { grid = entries, columns = 9 },
    }
  end,
})
