-- The default rules, whole, with no mode: no limit, no goal and no end. Each module can also be required by itself.

require "default.sounds"
require "default.themes"

require "default.gems"
require "default.stripe"
require "default.bomb"
require "default.prism"
require "default.combos"
require "default.scoring"
require "default.fever"
require "default.cheers"
require "default.shuffle"

require "default.frost"
require "default.chain"
require "default.crate"
require "default.stone"
require "default.ivy"
require "default.fuse"
require "default.relic"
require "default.goals"

rules.game { title = "Default rules", description = "Every special and obstacle, with no mode.", theme = "meadow" }
