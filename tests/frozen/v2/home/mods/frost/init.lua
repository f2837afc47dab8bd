-- A level pack. Each file in levels/ is one level.

require "journey"
require "journey.themes"
require "journey.mechanics"
require("default.spectacle").dress()

rules.game { title = "Frost", description = "A pack of levels." }
rules.game { id = "frost-efed67" }
rules.game { author = "Gemwright" }
rules.levels("levels", { replace = true })
