require "default"
require "default.wall"
require "default.belt"
require "default.chest"
require "default.mailbox"
require "default.flyer"

rules.game { input = "free" }
