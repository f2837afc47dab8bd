-- Sixty levels in six chapters, on the default rules. To add a level, copy one in a chapter's file.

require "default"

rules.game {
  title = "Journey",
  description = "Sixty levels, from the meadow to the sky.",
  icon = "icons/journey.svg",
  menu = 1,
  input = "free",
}

require "journey.bonus"
require "journey.boosters"
require "journey.drops"
require "journey.wind"

require "journey.meadow"
require "journey.glacier"
require "journey.harbor"
require "journey.jungle"
require "journey.volcano"
require "journey.sky"
