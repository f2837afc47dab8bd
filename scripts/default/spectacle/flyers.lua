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
local LIFT = kit.animation("flock_lift", {
  seconds = WIND_UP,
  frames = { { size = 1 }, { size = { 0.9, 1.3 } }, { size = 1.4 }, { size = { 1.1, 1.5 } }, { y = -0.2, size = 1.6 } },
})
local SIGHT = kit.animation("sight", {
  picture = "lights/sight.svg",
  seconds = 0.55,
  ease = "out",
  frames = { { size = 2.4, opacity = 0 }, { at = 0.5, size = 1.2, opacity = 1 }, { size = 1 } },
})
local GUST = kit.spreading("gust", "shock", 3, 0.35)

---Stages a combo of a flyer.
---@param combo string
---@param aura string The picture of the light that the pair gathers, and flies with.
---@param carries boolean Whether the other piece hangs under the flyer.
local function stage(combo, aura, carries)
  local gather = kit.closing(combo .. "_gather", aura, 3, WIND_UP)
  local load = kit.animation(combo .. "_load", {
    seconds = 0.3,
    frames = { { y = 0.45, size = 0.8, turn = -12 }, { turn = 12 }, { turn = -12 } },
  })
  local trail = storms.trail(combo .. "_trail", aura)

  kit.stage(combo, function(cast)
    fx.sound(RISE)
    kit.join(cast)
    fx.animate(HIDE, cast.partner)
    kit.play({ WHIRL, LIFT, gather }, cast.centre)
    fx.pause(WIND_UP)
    fx.animate(GUST, cast.centre)
  end, function(cast)
    fx.pause(0) -- or what follows would wait for the landing
    local own = { [needs.key_of(cast.first)] = true, [needs.key_of(cast.second)] = true }
    for _, cell in ipairs(board.cells()) do
      local key = needs.key_of(cell)
      if flights.aimed[key] and not own[key] then
        fx.animate(SIGHT, cell)
        fx.fly("lights/flare.svg", cast.centre, cell, trail)
        if carries then
          fx.fly(cast.second.kind, cast.centre, cell, load)
        end
      end
    end
  end)
end

stage("flyer_flyer", "stars", false)
stage("flyer_stripe", "bar", true)
stage("flyer_bomb", "corona", true)

storms.stage("flyer_prism", {
  seed = "pieces/flyer_aloft.svg",
  trail = storms.trail("flyer_trail", "stars"),
  sound = RISE,
  ready = { flyer = { WHIRL, LIFT } },
})
