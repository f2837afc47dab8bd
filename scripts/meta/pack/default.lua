require "default"
require "default.wall"
require "default.belt"
require "default.chest"
require "default.mailbox"
require "default.flyer"
require "default.spectacle"

rules.game { input = "free" }
