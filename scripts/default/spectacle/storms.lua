-- A prism with a gem, a stripe or a bomb: it wakes, and calls to every piece of that gem.

local kit = require "default.spectacle.kit"

local storms = {}

local WIND_UP = 0.42
local HOLD = 0.42 -- to see the new specials before they fire

local CHARGE = {
  kit.shade("prism_shade", WIND_UP + 0.1),
  kit.light("prism_wake", "spectrum", {
    seconds = WIND_UP + 0.4,
    frames = { { size = 1.6 }, { at = 0.45, size = 4 }, { at = 0.6 }, { opacity = 0 } },
  }),
  kit.animation("prism_spin", {
    picture = "pieces/prism.svg",
    seconds = WIND_UP + 0.1,
    frames = { { size = 1 }, { at = 0.8, size = 1.8, turn = 180 }, { size = 1 } },
  }),
}
local CALLED = kit.animation("called", {
  seconds = WIND_UP + 0.1,
  frames = { { size = 1 }, { size = 1.2, turn = -9 }, { turn = 9 }, { turn = -9 }, { size = 1, turn = 0 } },
})
local RELEASE = { kit.spreading("prism_rainbow", "rainbow", 4, 0.5), kit.spreading("prism_shower", "stars", 4, 0.8) }

---The cells of the gem that the prism was swapped with.
---@param cast Cast
---@return Cell[]
local function targets(cast)
  return cast.second.gem and board.with_gem(cast.second.gem) or {}
end

---Declares a wind-up, in which a light closes on the prism and on each cell that it calls.
---@param combo string
---@param picture string
---@param sound string
---@return fun(cast: Cast, cells: Cell[]) wake
local function waking(combo, picture, sound)
  local gather = kit.closing(combo .. "_gather", picture, 4, WIND_UP)
  local call = { kit.closing(combo .. "_call", picture, 2, WIND_UP), CALLED }
  return function(cast, cells)
    fx.sound(sound)
    kit.play(CHARGE, cast.first)
    fx.animate(gather, cast.first)
    for _, cell in ipairs(cells) do
      kit.play(call, cell)
    end
    fx.pause(WIND_UP)
    kit.play(RELEASE, cast.first)
  end
end

local STORM_RISE = kit.sound("storm_rise")
local wake_prism = waking("prism", "rainbow", kit.sound("prism_rise"))
local POP = kit.spreading("prism_pop", "stars", 2, 0.8, 0.25)

kit.stage("prism", function(cast)
  local cells = targets(cast)
  wake_prism(cast, cells)
  for _, cell in ipairs(cells) do
    fx.animate(POP, cell)
  end
end)

---@class Storm
---@field call string The picture in `lights/` of its wind-up.
---@field seed string The picture that the prism throws to each gem that it changes.
---@field trail string The animation of that flight.
---@field sound string Played as the new specials stand ready.
---@field ready table<string, string[]> What each kind of them plays then.

---Stages a combo in which a prism turns gems into specials.
---@param combo string
---@param storm Storm
function storms.stage(combo, storm)
  local wake = waking(combo, storm.call, STORM_RISE)
  kit.stage(combo, function(cast)
    local cells = targets(cast)
    wake(cast, cells)
    for _, cell in ipairs(cells) do
      fx.fly(storm.seed, cast.first, cell, storm.trail) -- the gem changes when this lands
    end
  end, function(cast)
    fx.pause(0) -- what follows waits for the last of them
    fx.sound(storm.sound)
    for _, cell in ipairs(targets(cast)) do
      kit.play(storm.ready[board.get(cell).kind] or {}, cell)
    end
    fx.pause(HOLD)
    fx.shake(0.8)
  end)
end

---Declares a light that goes along with a flight.
---@param name string
---@param picture string
---@return string
function storms.trail(name, picture)
  local flicker = { { size = 1.3, opacity = 0.5 }, { size = 1.6 }, { size = 1.3 } }
  return kit.light(name, picture, { seconds = 0.2, under = true, frames = flicker })
end

---Declares a stripe's taking aim along its line.
---@param turn integer
---@return string[]
local function aim(turn)
  return {
    kit.light("aim_" .. turn, "bar", {
      seconds = HOLD + 0.3,
      frames = { { size = { 1.2, 0.8 }, turn = turn }, { at = 0.55, size = { 4, 0.8 } }, { opacity = 0 } },
    }),
  }
end

storms.stage("stripe_storm", {
  call = "streaks",
  seed = "pieces/stripe_row.svg",
  trail = storms.trail("stripe_trail", "shock"),
  sound = kit.sound("stripe_storm"),
  ready = { row_stripe = aim(0), column_stripe = aim(90) },
})

storms.stage("bomb_storm", {
  call = "fire_ring",
  seed = "lights/fireball.svg",
  trail = storms.trail("bomb_trail", "corona"),
  sound = kit.sound("bomb_storm"),
  ready = {
    bomb = {
      kit.closing("bomb_storm_ring", "fire_ring", 2.2, HOLD),
      kit.animation("bomb_storm_swell", {
        seconds = HOLD,
        frames = { { size = 1 }, { size = 1.25 }, { size = 1.1 }, { size = 1.5 } },
      }),
      kit.animation("bomb_storm_fire", {
        picture = "lights/fireball.svg",
        seconds = 1.1,
        ease = "out",
        frames = { { at = 0.55, size = 0.1 }, { at = 0.75, size = 2.1 }, { size = 2.4, opacity = 0 } },
      }),
    },
  },
})

return storms
