-- Nothing to lose: no limit, a shuffle when no move is left, and undo.
-- Each gem opens one petal of a lotus, so the one to look for is the one that has been neglected.

require "default"
require "default.spectacle"
require "default.lifetime"

local SCENES = { "sky", "glacier", "meadow", "harbor", "jungle" }
local GEMS_PER_PETAL = 24
local PETALS = 7 -- in the picture, however many gems a mod deals
local PINK = "#ffb8dc"

local VERSES = {
  "There is no hurry. The gems will wait.",
  "Breathe out as they fall.",
  "Snow settles where it lands, and so may you.",
  "One small move is enough for now.",
  "The tide comes in without being asked.",
  "What is cleared makes room.",
  "Let your shoulders drop.",
  "A cloud is never late.",
  "The stone was a mountain once.",
  "Look at the color that you have been passing over.",
  "Nothing here can be lost.",
  "Rest your eyes on something far away.",
}

-- `scene` counts the blooms. `before` is how many of each gem had been cleared at the last one.
local state = rules.state("zen", { scene = 0, before = {}, open = 0 })
local garden = rules.profile("zen_garden", { blooms = 0 })

rules.game {
  title = "Zen",
  description = "No clock and no end. Gather every color to open the lotus, and take back any move.",
  icon = "icons/zen.svg",
  menu = 7,
  input = "free",
  theme = SCENES[1],
  undo = true,
  hide = { "waves" },
}

rules.sound("zen_petal", { file = "sounds/zen_petal.ogg" })
rules.sound("zen_bloom", { file = "sounds/zen_bloom.ogg" })

rules.animation("zen_bloom", {
  picture = "zen/lotus_7.svg",
  seconds = 2.6,
  frames = {
    { x = 0.5, y = 2.2, size = 1, opacity = 0 },
    { at = 0.3, y = 1.5, size = 3.6, opacity = 1 },
    { at = 0.75, size = 4 },
    { y = 1, opacity = 0 },
  },
})

rules.statistic("zen_blooms", { title = "Lotuses opened", icon = "icons/zen.svg", from = "zen_garden.blooms" })
rules.badge("zen_garden", {
  title = "Water Garden",
  description = "Open ten lotuses in Zen.",
  art = "badges/zen_garden.svg",
  statistic = "zen_blooms",
  need = 10,
})

---How many more of a gem its petal needs.
---@param gem string
---@return integer
local function lacking(gem)
  return math.max(GEMS_PER_PETAL - game.cleared("gem", gem) + (state.before[gem] or 0), 0)
end

local function bloom()
  state.scene, state.open, garden.blooms = state.scene + 1, 0, garden.blooms + 1
  for _, gem in ipairs(game.gems()) do
    state.before[gem] = game.cleared("gem", gem)
  end
  game.set("game", { theme = SCENES[state.scene % #SCENES + 1] })
  local width, height = board.size()
  fx.banner("The lotus opens", PINK)
  fx.sound("zen_bloom")
  fx.animate("zen_bloom", { width // 2, height // 2 })
end

rules.on("turn_end", "drift", function()
  local gems, full = game.gems(), 0
  for _, gem in ipairs(gems) do
    full = full + (lacking(gem) == 0 and 1 or 0)
  end
  local open = PETALS * full // #gems
  if open == PETALS then
    bloom()
  elseif open > state.open then
    state.open = open
    fx.sound("zen_petal")
  end
end)

rules.on("hud", "drift", function()
  local petals = {}
  for index, gem in ipairs(game.gems()) do
    local left = lacking(gem)
    petals[index] = { column = { { picture = gem, size = 0.42 }, { text = left > 0 and left or "✓" } } }
  end
  return {
    { picture = ("zen/lotus_%d.svg"):format(state.open), size = 2 },
    { grid = petals, columns = math.min(#petals, PETALS), tip = "Each color opens one petal." },
    { label = "Lotuses", value = state.scene, icon = "icons/zen.svg" },
    { text = VERSES[garden.blooms % #VERSES + 1], color = PINK },
  }
end)
