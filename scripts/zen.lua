-- The default rules with nothing to lose: no limit, a shuffle when no move is left, and undo.

require "default"

local SCENES = { "sky", "glacier", "meadow", "harbor", "jungle" }
local GEMS_PER_SCENE = 250

local state = rules.state("zen", { scene = 0 }) -- how many scenes have gone by

rules.game {
  title = "Zen",
  description = "No clock and no end. Take back any move.",
  icon = "icons/zen.svg",
  menu = 4,
  input = "free",
  theme = SCENES[1],
  undo = true,
}

rules.on("turn_end", "drift", function()
  local scene = game.cleared("gem") // GEMS_PER_SCENE
  if scene > state.scene then
    state.scene = scene
    game.set("game", { theme = SCENES[scene % #SCENES + 1] })
  end
end)

rules.on("hud", "drift", function()
  local gems = game.cleared("gem")
  return {
    { label = "Gems", value = gems, icon = "white" },
    { bar = "Next view", have = gems % GEMS_PER_SCENE, need = GEMS_PER_SCENE },
  }
end)
