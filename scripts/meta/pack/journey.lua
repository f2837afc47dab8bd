require "journey"
require "journey.themes"
require "journey.mechanics"
require("default.spectacle").dress()
