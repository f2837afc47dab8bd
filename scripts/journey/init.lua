-- A hundred levels in ten chapters, on the default rules. To add a level, copy one in a chapter's file.

require "default"
require "default.spectacle"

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

-- `...` is empty unless a mod has required this file. Such a mod may have a level "61" or a "chest" of its own, so it
-- gets the rest only if it goes on to require that too.
if not ... then
  require "journey.onward"
end
