-- Required by a mod, the journey has just the levels of the first release, so both builds play the same games.
require "journey"
