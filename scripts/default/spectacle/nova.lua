-- Two prisms, the greatest combo: they circle, draw the whole board into the dark, and burst as a star.
-- The burst hurls the pieces outward, and a second one shatters them.

local kit = require "default.spectacle.kit"

local WIND_UP = 1.5
local HUSH = 0.18 -- its last part, in which all shrinks to a point
local HURL = 0.6 -- from the first burst to the second
local PULL_REACH = 7 -- in cells, which bounds the work on a huge board
local STRIKES = 4
local BOLT_GAP = 0.045 -- bolts are shown one after another, this far apart
local FIREWORK_DELAYS = 4
local FIREWORK_SPACING = 14 -- one cell in so many has one: large lights are what a frame spends its time on
local COLOR = "#e6c8ff"

local RISE, RELEASE = kit.sound("nova_rise"), kit.sound("nova")
local HIDE = kit.hidden("nova_hide", WIND_UP + HURL)
local HUSHED = 1 - HUSH / WIND_UP

---Declares a prism's spiral into the center.
---@param start number Where on the circle it starts, in turns.
---@return string
local function orbit(start)
  local frames, last = {}, 48
  for step = 0, last do
    local share = step / last
    local angle, radius = 2 * math.pi * (start + 0.5 * share + 2.5 * share * share), 1.3 * math.sin(math.pi * share)
    frames[step + 1] = { at = share * HUSHED, x = radius * math.cos(angle), y = radius * math.sin(angle), size = 1.3 }
  end
  frames[#frames + 1] = { at = 1, size = 0.1 }
  local fields = { picture = "pieces/prism.svg", seconds = WIND_UP, ease = "linear", frames = frames }
  return kit.animation("nova_orbit_" .. math.floor(start * 2), fields)
end

---@param from number
---@param to number
---@return Keyframe[]
local function swelling(from, to)
  return { { size = from, opacity = 0 }, { at = 0.25, opacity = 1 }, { at = HUSHED, size = to }, { size = 0.2 } }
end

local CHARGE = {
  kit.animation("nova_void", { picture = "lights/void.svg", seconds = WIND_UP, frames = swelling(3, 4) }),
  kit.light("nova_colors", "spectrum", { seconds = WIND_UP, frames = swelling(1.5, 4) }),
  orbit(0),
  orbit(0.5),
  kit.light("nova_core", "flare", { seconds = WIND_UP, ease = "in", frames = { { size = 0.4 }, { size = 3 } } }),
}
local STRIKE_TIME = (WIND_UP - HUSH) / STRIKES
local DRAUGHT = {
  kit.closing("nova_ring", "rainbow", 4, STRIKE_TIME),
  kit.closing("nova_draught", "streaks", 4, STRIKE_TIME),
}

local pull = kit.directed("nova_pull", function(x, y)
  local seconds = WIND_UP + HURL + 0.1
  local burst = WIND_UP / seconds
  return {
    seconds = seconds,
    frames = {
      { size = 1 },
      { at = 0.75 * burst, x = 0.5 * x, y = 0.5 * y, size = 0.7, opacity = 0.45 },
      { at = burst, x = 0.9 * x, y = 0.9 * y, size = 0.5, opacity = 0.3 },
      { at = burst + 0.07, x = -0.8 * x, y = -0.8 * y, size = 1.1, opacity = 1 },
      { at = 0.92, x = -1.1 * x, y = -1.1 * y },
      { x = 0, y = 0, size = 1 },
    },
  }
end)

local BURST = {
  kit.spreading("nova_rays", "rays", 4, 0.5),
  kit.spreading("nova_star", "spectrum", 4, 1.8),
  kit.spreading("nova_flare", "flare", 4, 1.6),
}
local SHATTER = { kit.spreading("nova_rainbow", "rainbow", 4, 0.4), kit.spreading("nova_flash", "flash", 4, 0.4) }
for ray = 1, 8 do
  local x, y = math.cos(ray * math.pi / 4), math.sin(ray * math.pi / 4)
  local range = ray % 2 == 0 and 7 or 5
  SHATTER[#SHATTER + 1] = kit.light("nova_comet_" .. ray, "comet", {
    seconds = 0.8,
    ease = "linear",
    frames = {
      { x = x, y = y, size = 3, turn = ray * 45, opacity = 0.2 },
      { at = 0.55, x = x * range * 0.8, y = y * range * 0.8, opacity = 1 },
      { x = x * range, y = y * range, opacity = 0 },
    },
  })
end
-- No picture is wider than four cells, so the great ring is made of arcs.
for arc = 1, 12 do
  local x, y = math.cos((arc + 0.5) * math.pi / 6), math.sin((arc + 0.5) * math.pi / 6)
  BURST[#BURST + 1] = kit.light("nova_arc_" .. arc, "arc", {
    seconds = 0.75,
    ease = "linear",
    frames = {
      { x = x * 1.5, y = y * 1.5, size = 4, turn = (arc + 0.5) * 30, opacity = 0 },
      { at = 0.3, x = x * 3, y = y * 3, opacity = 0.8 },
      { at = 0.7, x = x * 5, y = y * 5, opacity = 1 },
      { x = x * 6, y = y * 6, opacity = 0 },
    },
  })
end
local FIREWORKS = {}
for i = 1, FIREWORK_DELAYS do
  local seconds = 0.9 + 0.18 * i
  local delay = 1 - 0.7 / seconds
  FIREWORKS[i] = {
    kit.spreading("nova_firework_" .. i, "stars", 3, seconds, delay),
    kit.spreading("nova_halo_" .. i, "rainbow", 2, seconds - 0.3, delay * seconds / (seconds - 0.3)),
  }
end

---Lightning from the center to some of the cells, other ones for each strike. Returns how long that takes.
---@param center Cell
---@param cells Cell[]
---@param strike integer
---@return number
local function crackle(center, cells, strike)
  local bolts = 0
  for try = 1, 1 + strike do
    local cell = cells[(strike * 17 + try * 29) % #cells + 1]
    if cell.x ~= center.x and cell.y ~= center.y then -- a straight one would be drawn as a stripe's beam
      fx.beam(center, cell, COLOR)
      bolts = bolts + 1
    end
  end
  return bolts * BOLT_GAP
end

kit.stage("nova", function(cast)
  local center = cast.center
  local cells = board.around(center, PULL_REACH)
  fx.sound(RISE)
  fx.glow(COLOR)
  kit.join(cast)
  for _, cell in ipairs(cells) do
    pull(cell, center)
  end
  fx.animate(HIDE, cast.partner)
  fx.animate(HIDE, center)
  kit.play(CHARGE, center)
  for strike = 1, STRIKES do
    fx.shake(0.12 * strike)
    kit.play(DRAUGHT, center)
    fx.pause(STRIKE_TIME - crackle(center, cells, strike))
  end
  fx.pause(HUSH)

  fx.sound(RELEASE)
  fx.shake(1)
  kit.play(BURST, center)
  fx.pause(HURL)

  for index, cell in ipairs(cells) do
    if (cell.x + 4 * cell.y) % FIREWORK_SPACING == 0 then
      kit.play(FIREWORKS[index % FIREWORK_DELAYS + 1], cell)
    end
  end
  kit.play(SHATTER, center)
  fx.banner("Supernova!", "#ff9ee8")
end)
