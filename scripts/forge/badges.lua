-- The forge's badges.

local charms = require "forge.charms"
local run = require "forge.run"
local state = run.state

local GREAT_MOVE = 100000
local KIN = 5

rules.badge("forge_won", { title = "Journeyman", description = "Win a run in the forge.", art = "icons/forge.svg" })
rules.badge("forge_starmetal", {
  title = "Master Smith",
  description = "Win a run in the forge at the highest stake.",
  art = "forge/boss_dragon.svg",
})
rules.badge("forge_kin", {
  title = "Matched Set",
  description = "Win a run in the forge with five charms of one family.",
  art = "forge/trefoil.svg",
})
rules.badge("forge_great_move", {
  title = "One Mighty Blow",
  description = "Score 100,000 with one move in the forge.",
  art = "forge/sledge.svg",
})
rules.badge("forge_white_hot", {
  title = "White Hot",
  description = "Keep a cascade going for fifteen waves in the forge.",
  art = "forge/bellows.svg",
})

rules.on("verdict", "forge_badges", function()
  if state.best_move >= GREAT_MOVE then
    game.award("forge_great_move")
  end
end)

rules.on("finish", "forge_badges", function(status)
  if status ~= "won" then
    return
  end
  game.award("forge_won")
  if state.stake == #run.STAKES then
    game.award("forge_starmetal")
  end
  local counts = {}
  for _, held in ipairs(state.held) do
    local family = charms.named[held.name].family
    counts[family] = (counts[family] or 0) + 1
    if counts[family] == KIN then
      game.award("forge_kin")
    end
  end
end)
