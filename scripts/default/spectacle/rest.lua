-- How the specials glow and move at rest. Each first frame is also how they look when the board is still.

local kit = require "default.spectacle.kit"

---Declares a light under a piece, which swells and ebbs.
---@param name string
---@param picture string
---@param size number
---@param seconds number
---@return string
local function aura(name, picture, size, seconds)
  local low = { size = size * 0.88, opacity = 0.7 }
  local high = { size = size, opacity = 1 }
  return kit.light(name, picture, { seconds = seconds, under = true, frames = { low, high, low } })
end

local HALO = aura("halo", "halo", 1.65, 1.1)

-- A stripe strains along its line, and a glint runs through it.
for _, stripe in ipairs { { kind = "row_stripe", x = 1, y = 0 }, { kind = "column_stripe", x = 0, y = 1 } } do
  local kind, x, y = stripe.kind, stripe.x, stripe.y
  local low = { size = { 1.65, 1.2 }, opacity = 0.7, turn = 90 * y }
  kit.enliven(kind, {
    kit.light(kind .. "_glow", "bar", {
      seconds = 1.1,
      under = true,
      frames = { low, { size = { 2, 1.2 }, opacity = 1 }, low },
    }),
    kit.animation(kind .. "_strain", {
      seconds = 1.1,
      frames = { { size = 1 }, { size = { 1 + 0.08 * x - 0.04 * y, 1 + 0.08 * y - 0.04 * x } }, { size = 1 } },
    }),
    kit.light(kind .. "_glint", "flare", {
      seconds = 1.1,
      ease = "linear",
      frames = {
        { x = -0.55 * x, y = -0.55 * y, size = 0.4, opacity = 0 },
        { at = 0.3, x = 0, y = 0, size = 0.9, opacity = 1 },
        { at = 0.6, x = 0.55 * x, y = 0.55 * y, size = 0.4, opacity = 0 },
      },
    }),
  })
end

-- A bomb burns and has a heartbeat, which races once it is lit.
for _, bomb in ipairs { { kind = "bomb", beat = 1.2, size = 1.6 }, { kind = "lit_bomb", beat = 0.3, size = 2 } } do
  local kind, seconds, size = bomb.kind, bomb.beat, bomb.size
  kit.enliven(kind, {
    aura(kind .. "_flames", "corona", size, seconds / 2),
    kit.animation(kind .. "_beat", {
      seconds = seconds,
      frames = {
        { size = 1 },
        { at = 0.1, size = 1.12 },
        { at = 0.22, size = 1 },
        { at = 0.32, size = 1.08 },
        { at = 0.5, size = 1 },
      },
    }),
    kit.spreading(kind .. "_embers", "embers", 1.7, seconds),
  })
end

local HOVER = kit.animation("hover", { seconds = 2, frames = { { y = 0 }, { y = -0.07 }, { y = 0 } } })

kit.enliven("prism", {
  aura("prism_colors", "spectrum", 1.9, 2),
  kit.light("prism_rays", "rays", {
    seconds = 0.75,
    ease = "linear",
    under = true,
    frames = { { size = 1.7, opacity = 0.6 }, { turn = 45 } },
  }),
  HOVER,
  kit.spreading("prism_stars", "stars", 1.7, 1.5),
})

kit.enliven("wild", {
  HALO,
  kit.animation("wild_rock", {
    seconds = 1.4,
    frames = { { turn = 0 }, { at = 0.25, turn = 9 }, { at = 0.75, turn = -9 }, { at = 1, turn = 0 } },
  }),
})

local OPEN, FOLDED = { size = 1 }, { size = { 0.84, 1.04 } }
kit.enliven("flyer", {
  HALO,
  HOVER,
  kit.animation("flyer_wings", { seconds = 1, frames = { OPEN, FOLDED, OPEN, FOLDED, OPEN, OPEN, OPEN, OPEN } }),
})
