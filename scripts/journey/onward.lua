-- The rest of the journey: four more chapters, and all that ties the ten together.

rules.game { description = "A hundred levels, on the trail of a fallen star." }

require "journey.themes"
require "journey.mechanics"
require("default.spectacle").dress()
require "default.rescue"
require "default.lifetime"

require "journey.rewards"
require "journey.rescue"
require "journey.guide"
require "journey.story"
require "journey.badges"

require "journey.dunes"
require "journey.mills"
require "journey.hollow"
require "journey.shore"
require "journey.trail"
