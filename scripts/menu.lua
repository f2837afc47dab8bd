-- The look and sound of the menus. They also stand in for a game, such as `plain`, that declares none of its own.

require "default.sounds"
require "default.themes"

rules.game { title = "Gemwright", icon = "logo.svg", theme = "title" }
