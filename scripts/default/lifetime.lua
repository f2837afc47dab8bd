-- Statistics and badges that span every mode which requires this. It changes nothing in the game.
-- It counts the combos that have been declared so far, so require it after the other modules.

local life = rules.profile("default_lifetime", {
  games = 0,
  moves = 0,
  gems = 0,
  stripes = 0,
  bombs = 0,
  prisms = 0,
  combos = 0,
  cascade = 0,
  sweep = 0,
})

-- How much of this game `life` already holds. `gems` is false in a game that began without this module.
local counted = rules.state("lifetime_counted", { gems = false, moves = 0 })

local STATISTICS = {
  { "games", title = "Games finished", icon = "icons/flag.svg" },
  { "moves", title = "Moves", icon = "icons/swap.svg" },
  { "gems", title = "Gems cleared", icon = "gems/ruby.svg" },
  { "stripes", title = "Stripes made", icon = "icons/stripe.svg" },
  { "bombs", title = "Bombs made", icon = "icons/bomb.svg" },
  { "prisms", title = "Prisms made", icon = "pieces/prism.svg" },
  { "combos", title = "Combos", icon = "icons/bolt.svg" },
  { "cascade", title = "Longest cascade", icon = "icons/flame.svg", total = "best" },
  { "sweep", title = "Most gems in one move", icon = "gems/diamond.svg", total = "best" },
}

for _, statistic in ipairs(STATISTICS) do
  local name = statistic[1]
  local from = "default_lifetime." .. name
  rules.statistic(name, { title = statistic.title, icon = statistic.icon, total = statistic.total, from = from })
end

---@param name string That of its picture too.
---@param fields BadgeFields
local function badge(name, fields)
  fields.art, fields.shared = "badges/" .. name .. ".svg", true
  rules.badge("lifetime_" .. name, fields)
end

badge("prospector", { title = "Prospector", description = "Clear 1,000 gems.", statistic = "gems", need = 1000 })
badge("combos", { title = "Matchmaker", description = "Swap two specials, 20 times.", statistic = "combos", need = 20 })
badge("prisms", { title = "Prism Cutter", description = "Make 25 prisms.", statistic = "prisms", need = 25 })
badge("cascade", {
  title = "Chain Reaction",
  description = "Set off a cascade of ten waves.",
  statistic = "cascade",
  need = 10,
})
badge("landslide", {
  title = "Landslide",
  description = "Clear 100 gems with one move.",
  statistic = "sweep",
  need = 100,
})
badge("nova", { title = "Supernova", description = "Swap two prisms." })
badge("magnate", { title = "Magnate", description = "Clear 100,000 gems.", statistic = "gems", need = 100000 })

rules.on("start", "default_lifetime", function()
  counted.gems = 0
end)

local cleared, moves_made, wave = game.cleared, game.moves_made, game.wave

-- The only handler here that runs for every move, so it does little.
rules.on("settled", "default_lifetime", function()
  local gems, moves = cleared("gem"), moves_made()
  local before = counted.gems or gems
  local swept = gems >= before and gems - before or gems -- `board.load` starts the tallies afresh
  life.gems, counted.gems = life.gems + swept, gems
  if moves ~= counted.moves then
    life.moves, counted.moves = life.moves + 1, moves
  end
  -- Few gems make few waves, which saves asking. A bonus round is no feat of the player's.
  local is_record = swept > life.sweep or swept > life.cascade and wave() > life.cascade
  if is_record and game.status() == "playing" then
    life.cascade, life.sweep = math.max(life.cascade, wave()), math.max(life.sweep, swept)
  end
end, { order = -10 }) -- before a mode's own handler can load another board

local MADE_BY = {
  four_across = "stripes",
  four_down = "stripes",
  ell = "bombs",
  tee = "bombs",
  plus = "bombs",
  five = "prisms",
}

rules.on("score", "default_lifetime", function(clear)
  local made = MADE_BY[clear.rule]
  if made then
    life[made] = life[made] + 1
  end
end, { min_size = 4 })

rules.on("finish", "default_lifetime", function()
  life.games = life.games + 1
end)

local COMBOS =
  "cross wide_cross great_bomb stripe_storm bomb_storm nova flyer_flyer flyer_stripe flyer_bomb flyer_prism"

for name in COMBOS:gmatch("%S+") do
  local is_declared, apply = pcall(rules.get, "combo", name, "apply")
  if is_declared then
    rules.change("combo", name, {
      apply = function(...)
        life.combos = life.combos + 1
        if name == "nova" then
          game.award("lifetime_nova")
        end
        apply(...)
      end,
    })
  end
end
