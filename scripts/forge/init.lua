-- Forge: reach fifteen rising targets, and between them buy charms that rewrite the rules. docs/forge.md is the manual.

require "default"
require "default.rescue"
require "forge.look"

local run = require "forge.run"

rules.game {
  title = "Forge",
  description = "A run of fifteen rounds. Buy charms that rewrite the rules, combine them, and outscore five bosses.",
  icon = "icons/forge.svg",
  menu = 2,
  input = "free",
  theme = "forge",
  moves = run.MOVES,
  goals = { "forge_target", "forge_rounds" },
  hide = { "score", "waves", "goals" }, -- the panel has lines of its own, with room for long numbers
}

rules.change("gem", "white", { weight = 0 }) -- only the Ghost brings it in

require "forge.scoring"
require "forge.events"

require "forge.families.hue"
require "forge.families.flow"
require "forge.families.blast"
require "forge.families.shape"
require "forge.families.coin"
require "forge.families.craft"

require "forge.rounds"
require "forge.badges"

require "forge.screens.start"
require "forge.screens.shop"
require "forge.screens.panel"
require "forge.screens.result"
require "forge.screens.collection"

require "default.spectacle"
require "default.lifetime"
