-- The flyer's combos: a whirlwind lifts the pair, and sights close on where they will land.

local kit = require "default.spectacle.kit"
local needs = require "default.needs"
local storms = require "default.spectacle.storms"

local WIND_UP = 0.34

local flights = rules.get("state", "flyer")

local RISE, HIDE = kit.sound("flock_rise"), kit.hidden("flock_hide", WIND_UP)
local WHIRL = kit.light("whirl", "whirl", {
  seconds = WIND_UP + 0.15,
  ease = "linear",
  frames = { { size = 2.4, opacity = 0.3 }, { at = 0.7, turn = 300, opacity = 1 }, { turn = 450, opacity = 0 } },
})
local SHADE = kit.shade("flock_shade", WIND_UP + 0.1)
local LOAD = kit.animation("load", {
  seconds = 0.3,
  frames = { { y = 0.5, size = 0.9, turn = -12 }, { turn = 12 }, { turn = -12 } },
})
local LIFT = kit.animation("flock_lift", {
  picture = "pieces/flyer_aloft.svg",
  seconds = WIND_UP,
  frames = { { size = 1 }, { size = { 1, 1.6 } }, { size = 2 }, { size = { 1.4, 2.2 } }, { size = 2.2 } },
})
local SIGHT = kit.animation("sight", {
  picture = "lights/sight.svg",
  seconds = 0.55,
  ease = "out",
  frames = { { size = 2.4, opacity = 0 }, { at = 0.5, size = 1.2, opacity = 1 }, { size = 1 } },
})
local GUST = kit.spreading("gust", "shock", 3, 0.35)

-- The pair lies in its cells until the landing, so it is hidden for as long as a flight of so many cells takes.
local AWAY = { kit.hidden("away_near", 0.4), kit.hidden("away_far", 0.55), kit.hidden("away_furthest", 0.65) }
local CELLS_PER_AWAY = 4.5

---The cells that the combo's flyers are bound for, and how far the furthest is.
---@param cast Cast
---@return Cell[], number
local function landings(cast)
  local own = { [needs.key_of(cast.first)] = true, [needs.key_of(cast.second)] = true }
  local cells, furthest = {}, 0
  for key in pairs(flights.aimed) do
    if not own[key] then
      local cell = needs.cell_of(key)
      local x, y = kit.offset(cast.center, cell)
      cells[#cells + 1], furthest = cell, math.max(furthest, math.sqrt(x * x + y * y))
    end
  end
  return cells, furthest
end

---@class Sortie
---@field aura string The picture of the light that the pair gathers, and flies with.
---@field carries boolean? Whether the other piece hangs under the flyer.
---@field landing string[] What plays where it lands.

---@param combo string
---@param sortie Sortie
local function stage(combo, sortie)
  local gather = kit.closing(combo .. "_gather", sortie.aura, 3, WIND_UP)
  local trail = storms.trail(combo .. "_trail", sortie.aura)

  kit.stage(combo, function(cast)
    fx.sound(RISE)
    kit.join(cast)
    fx.animate(HIDE, cast.partner)
    kit.play({ SHADE, gather, WHIRL, LIFT }, cast.center)
    fx.pause(WIND_UP)
    fx.animate(GUST, cast.center)
  end, function(cast)
    local cells, furthest = landings(cast)
    local away = AWAY[math.min(math.floor(furthest / CELLS_PER_AWAY) + 1, #AWAY)]
    fx.pause(0) -- or what follows would wait for the landing
    fx.animate(away, cast.first)
    fx.animate(away, cast.second)
    for _, cell in ipairs(cells) do
      fx.animate(SIGHT, cell)
      if sortie.carries then
        fx.fly(cast.second.kind, cast.center, cell, LOAD)
      end
      fx.fly("pieces/flyer_aloft.svg", cast.center, cell, trail)
    end
    for _, cell in ipairs(cells) do
      fx.burst(cell, 0.3, cast.second.gem) -- this waits for the flight, and what follows waits for it
      kit.play(sortie.landing, cell)
    end
  end)
end

stage("flyer_flyer", { aura = "stars", landing = { kit.spreading("flock_landing", "stars", 3, 0.6), GUST } })
stage("flyer_stripe", { aura = "shock", carries = true, landing = { kit.spreading("landing", "flare", 4, 0.4) } })
stage("flyer_bomb", { aura = "fire_ring", carries = true, landing = { kit.fireball("bomb_landing", 4, 0) } })

local RISE_UP = kit.animation("flock_rise_up", {
  seconds = 0.55,
  frames = { { y = 0 }, { y = 0.1, size = { 1.15, 0.85 } }, { y = -0.3, size = 1.4 }, { y = -0.15, size = 1.2 } },
})

storms.stage("flyer_prism", {
  call = "whirl",
  seed = "pieces/flyer_aloft.svg",
  trail = storms.trail("flyer_trail", "stars"),
  sound = RISE,
  ready = { flyer = { RISE_UP, kit.spreading("flock_stars", "stars", 2.2, 0.5) } },
})
