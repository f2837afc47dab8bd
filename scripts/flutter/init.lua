-- Flutter: butterflies climb a cell after each move, toward a spider. Match them to set them free.

-- Not all of `default`, or Help would list obstacles that never occur here.
require "default.sounds"
require "default.themes"
require "plain"
require "default.combos"
require "default.scoring"
require "default.fever"
require "default.cheers"
require "default.rescue"
require "flutter.look"
require "default.spectacle"
require "default.lifetime"

require "flutter.nights"
require "flutter.panel"

rules.game {
  title = "Flutter",
  description = "Butterflies climb with every move, and a spider waits above. Match them to set them free.",
  icon = "icons/flutter.svg",
  menu = 6,
  input = "free",
  theme = "flutter",
  board = "::::z:::" .. ("/????????"):rep(8), -- the first row is the web
  hide = { "waves" },
}

-- A shuffle could carry a butterfly to the top, so here it moves only ordinary gems.
rules.change("dead_board", "recover", function()
  board.shuffle(board.cells { kind = "gem" })
end)
