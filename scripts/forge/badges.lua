-- The forge's badges.

local charms = require "forge.charms"
local run = require "forge.run"
local state = run.state

local GREAT_MOVE = 250000
local KIN = 5

local BADGES = {
  { name = "forge_boss", title = "First Sparks", text = "Beat a boss in the forge." },
  { name = "forge_white_hot", title = "White Hot", text = "Keep a cascade going for fifteen waves in the forge." },
  { name = "forge_great_move", title = "One Mighty Blow", text = "Score 250,000 with one move in the forge." },
  { name = "forge_won", title = "Journeyman", text = "Win a run in the forge." },
  { name = "forge_kin", title = "Matched Set", text = "Win a run in the forge with five charms of one family." },
  { name = "forge_starmetal", title = "Master Smith", text = "Win a run in the forge at the highest stake." },
}

for _, badge in ipairs(BADGES) do
  rules.badge(badge.name, { title = badge.title, description = badge.text, art = ("badges/%s.svg"):format(badge.name) })
end

rules.on("verdict", "forge_badges", function()
  if state.won == run.BOSS_EVERY then
    game.award("forge_boss")
  end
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
