-- The mine: dig against the clock. Clear the ground down to the line, and the board sinks toward richer rock.

-- Not all of `default`, or Help would list obstacles that never occur here.
require "default.sounds"
require "default.themes"
require "default.gems"
require "default.combos"
require "default.scoring"
require "default.fever"
require "default.cheers"
require "default.rescue"
local look = require "mine.look"
require "default.spectacle"
require "default.lifetime"
look.share_music()

local shaft = require "mine.shaft"
require "mine.panel"

rules.game {
  title = "Mine",
  description = "Dig against the clock. Match beside the ground, clear it down to the line, and sink toward treasure.",
  icon = "icons/mine.svg",
  menu = 5,
  input = "free",
  theme = "mine",
  width = 8,
  height = 9,
  gems = { "red", "green", "blue", "yellow", "purple", "white" }, -- orange would be lost beside the earth
  time = shaft.FIRST_SECONDS,
  bot_wait = 2500,
  hide = { "time", "waves" },
}
