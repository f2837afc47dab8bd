-- The flyer's combos: the pair takes off, each in its own way, and sights close on where it will land.

local kit = require "default.spectacle.kit"
local needs = require "default.needs"
local storms = require "default.spectacle.storms"

local WIND_UP = 0.5
local FLYER = "pieces/flyer_aloft.svg"

local flights = rules.get("state", "flyer")

local RISE, HIDE = kit.sound("flock_rise"), kit.hidden("flock_hide", WIND_UP)
local SHADE = kit.shade("flock_shade", WIND_UP + 0.1)
local LOAD = kit.animation("load", {
  seconds = 0.3,
  frames = { { y = 0.5, size = 0.9, turn = -12 }, { turn = 12 }, { turn = -12 } },
})
local SIGHT = kit.animation("sight", {
  picture = "lights/sight.svg",
  seconds = 0.55,
  ease = "out",
  frames = { { size = 2.4, opacity = 0 }, { at = 0.5, size = 1.2, opacity = 1 }, { size = 1 } },
})
local GUST = kit.spreading("gust", "shock", 3, 0.35)

-- The pair lies in its cells until the landing clears it, which ends this. No flight takes longer.
local AWAY = kit.hidden("away", 1)

---The cells that the combo's flyers are bound for.
---@param cast Cast
---@return Cell[]
local function landings(cast)
  local own = { [needs.key_of(cast.first)] = true, [needs.key_of(cast.second)] = true }
  local cells = {}
  for key in pairs(flights.aimed) do
    if not own[key] then
      cells[#cells + 1] = needs.cell_of(key)
    end
  end
  return cells
end

---@class Sortie
---@field charge fun(load: Piece): string[] Its wind-up, given the flyer's partner.
---@field aura string The picture of the light that the pair flies with.
---@field carries boolean? Whether the other piece hangs under the flyer.
---@field landing string[] What plays where it lands.

---@param combo string
---@param sortie Sortie
local function stage(combo, sortie)
  local trail = storms.trail(combo .. "_trail", sortie.aura)

  kit.stage(combo, function(cast)
    fx.sound(RISE)
    kit.join(cast)
    fx.animate(HIDE, cast.partner)
    fx.animate(HIDE, cast.center)
    fx.animate(SHADE, cast.center)
    kit.play(sortie.charge(cast.second), cast.center)
    fx.pause(WIND_UP)
    fx.animate(GUST, cast.center)
  end, function(cast)
    local cells = landings(cast)
    fx.pause(0) -- or what follows would wait for the landing
    fx.animate(AWAY, cast.first)
    fx.animate(AWAY, cast.second)
    for _, cell in ipairs(cells) do
      fx.animate(SIGHT, cell)
      if sortie.carries then
        fx.fly(cast.second.kind, cast.center, cell, LOAD)
      end
      fx.fly(FLYER, cast.center, cell, trail)
    end
    for _, cell in ipairs(cells) do
      fx.burst(cell, 0.3, cast.second.gem) -- this waits for the flight, and what follows waits for it
      kit.play(sortie.landing, cell)
    end
  end)
end

---Declares a picture's part in a wind-up.
---@param name string
---@param picture string
---@param frames Keyframe[]
---@return string
local function part(name, picture, frames)
  return kit.animation(name, { picture = picture, seconds = WIND_UP, ease = "linear", frames = frames })
end

-- Two flyers become three, which chase each other round a whirlwind.
do
  local FLOCK, STEPS, RADIUS, TURNS = 3, 16, 1.2, 0.75
  local charge = {
    kit.light("whirl", "whirl", {
      seconds = WIND_UP + 0.15,
      ease = "linear",
      frames = { { size = 2.4, opacity = 0.3 }, { at = 0.7, turn = 300, opacity = 1 }, { turn = 450, opacity = 0 } },
    }),
  }
  for flyer = 1, FLOCK do
    local frames = {}
    for step = 0, STEPS do
      local share = step / STEPS
      local angle = 2 * math.pi * (flyer / FLOCK + TURNS * share)
      local radius = 2 * RADIUS * math.sqrt(share * (1 - share))
      local wings = step % 4 < 2 and 1.4 or 1.1
      frames[step + 1] = { x = radius * math.cos(angle), y = radius * math.sin(angle), size = { wings, 1.4 } }
    end
    charge[#charge + 1] = part("flock_circle_" .. flyer, FLYER, frames)
  end

  stage("flyer_flyer", {
    charge = function()
      return charge
    end,
    aura = "stars",
    landing = { kit.spreading("flock_landing", "stars", 3, 0.6), GUST },
  })
end

-- A flyer spins a stripe up like a propeller, until it points along the line that it will clear.
do
  local PILOT = part("propeller_pilot", FLYER, {
    { size = 1 },
    { y = -0.7, size = 1.7 },
    { size = { 1.3, 1.7 } },
    { size = 1.7 },
    { y = 0, size = 1.2 },
  })

  ---@param turn integer Where it comes to rest.
  ---@return string[]
  local function propeller(turn)
    local function spin(size)
      return { { size = 1, turn = turn }, { at = 0.7, size = size, turn = turn + 360 }, { size = size } }
    end
    return {
      kit.light("propeller_light_" .. turn, "bar", { seconds = WIND_UP, ease = "linear", frames = spin { 4, 1 } }),
      part("propeller_" .. turn, "pieces/stripe_row.svg", spin(2.2)),
      PILOT,
    }
  end
  local ROW, COLUMN = propeller(0), propeller(90)

  stage("flyer_stripe", {
    charge = function(stripe)
      return stripe.kind == "row_stripe" and ROW or COLUMN
    end,
    aura = "shock",
    carries = true,
    landing = { kit.spreading("landing", "flare", 4, 0.4) },
  })
end

-- A flyer heaves twice at a bomb, which swells under it.
do
  ---@param size number
  ---@return Keyframe[]
  local function heaved(size)
    return {
      { size = 0.6 * size },
      { y = -0.1, size = 0.85 * size },
      { y = 0.35, size = { size, 0.8 * size } },
      { y = -0.2, size = size },
      { y = 0.4, size = 0.6 * size },
    }
  end
  local charge = {
    part("heave_flames", "lights/corona.svg", heaved(2.6)),
    part("heave_shell", "lights/shell.svg", heaved(1.9)),
    part("heave_bomb", "pieces/bomb.svg", heaved(1.9)),
    part("heave_flyer", FLYER, {
      { size = 1 },
      { y = -1.1, size = { 1.4, 1.9 }, turn = -10 },
      { y = -0.6, size = { 2, 1.5 }, turn = 0 },
      { y = -1.3, size = { 1.4, 1.9 }, turn = 10 },
      { y = -0.1, size = 1.2, turn = 0 },
    }),
  }

  stage("flyer_bomb", {
    charge = function()
      return charge
    end,
    aura = "fire_ring",
    carries = true,
    landing = { kit.fireball("bomb_landing", 4, 0) },
  })
end

local RISE_UP = kit.animation("flock_rise_up", {
  seconds = 0.55,
  frames = { { y = 0 }, { y = 0.1, size = { 1.15, 0.85 } }, { y = -0.3, size = 1.4 }, { y = -0.15, size = 1.2 } },
})

storms.stage("flyer_prism", {
  call = "whirl",
  seed = FLYER,
  trail = storms.trail("flyer_trail", "stars"),
  sound = RISE,
  ready = { flyer = { RISE_UP, kit.spreading("flock_stars", "stars", 2.2, 0.5) } },
})
