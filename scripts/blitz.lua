-- One minute. Quick moves raise a multiplier, and then set the board ablaze. Specials left over go off at the end.

require "default"
require "default.spectacle"
require "default.lifetime"
local clock = require "default.clock"
local fanfare = require "default.fanfare"

local SECONDS = 60
local QUICK = 3 -- the seconds within which the next move keeps the multiplier
local HIGHEST = 5
local KINDLING = 6 -- the quick moves at the highest multiplier that start a blaze
local BLAZING_MOVES = 4
local FLAME_DEPTH, FLICKER_HEIGHT = 0.66, 0.07 -- in cells
local FLICKER_RATE = 11
local STARS = { 5000, 15000, 35000 }
local STAR_BANNERS = { "One star!", "Two stars!", "Three stars!" }
local WARM, HOT, GOLD = "#ffa04d", "#ff5a2c", "#ffe066"

-- `until_time` is what the clock will show when the multiplier runs out. `heat` counts the quick moves at the highest.
local state = rules.state("blitz", { multiplier = 1, until_time = 0, heat = 0, blazes = 0, stars = 0 })
local record = rules.profile("blitz_record", { blazes = 0 })

rules.game {
  title = "Blitz",
  description = "Sixty seconds. Keep moving to multiply your points, and to set the board ablaze.",
  icon = "icons/blitz.svg",
  menu = 4,
  input = "free",
  theme = "volcano",
  time = SECONDS,
  stars = STARS,
  hide = { "time" },
}

rules.sound("blitz_blaze", { file = "sounds/blitz_blaze.ogg" })
for factor = 2, HIGHEST do
  rules.sound("blitz_pace_" .. factor, { file = ("sounds/count_%d.ogg"):format(2 * factor - 3) })
end

rules.statistic("blitz_blazes", { title = "Blazes in Blitz", icon = "icons/blitz.svg", from = "blitz_record.blazes" })
rules.badge("blitz_blaze", {
  title = "Ablaze",
  description = "Keep up the pace in Blitz until the board blazes.",
  art = "badges/blitz_blaze.svg",
})
rules.badge("blitz_stars", {
  title = "Lightning Hands",
  description = "Earn three stars in Blitz.",
  art = "badges/blitz_stars.svg",
})

---@return boolean
local function keeps_pace()
  return game.time_left() >= state.until_time
end

---@return integer
local function multiplier()
  return keeps_pace() and state.multiplier or 1
end

---@return boolean
local function is_ablaze()
  return state.heat >= KINDLING and keeps_pace()
end

rules.on("score", "pace", function(_, points)
  return points * multiplier()
end, { order = 10 })

-- Only the player's own matches explode: if those of a cascade did, it might never end.
rules.on("score", "blitz_blaze", function(clear)
  if clear.cause == "match" and is_ablaze() then
    fx.glow(HOT)
    fx.burst(clear.origin, 1.5, HOT)
    fx.sound("bomb")
    fx.shake(0.3)
    board.hit(board.around(clear.origin))
  end
end, { waves = { 1 } })

rules.on("turn_end", "pace", function()
  local before = multiplier()
  state.multiplier = math.min(before + 1, HIGHEST)
  state.heat = before == HIGHEST and (state.heat + 1) % (KINDLING + BLAZING_MOVES) or 0
  state.until_time = game.time_left() - QUICK
  if state.multiplier > before then
    fx.sound("blitz_pace_" .. state.multiplier)
    if state.multiplier == HIGHEST then
      fx.banner({ "Top speed: ×{factor}", factor = HIGHEST }, WARM)
    end
  elseif state.heat == KINDLING then
    state.blazes, record.blazes = state.blazes + 1, record.blazes + 1
    fanfare.play("Ablaze!", HOT, "blitz_blaze")
  end
end)

rules.on("turn_end", "blitz_stars", function()
  local before = state.stars
  while game.score() >= (STARS[state.stars + 1] or math.huge) do
    state.stars = state.stars + 1
  end
  if state.stars > before then
    fx.banner(STAR_BANNERS[state.stars], GOLD)
    fx.sound("star")
  end
end, { order = -1 }) -- a banner of the pace matters more, and so comes last

-- Running out of time would lose. Here it is simply the end.
rules.on("verdict", "time_up", function()
  if game.time_left() == 0 then
    fx.banner("Time!")
    return "won"
  end
end)

-- After a win, `settled` runs again for as long as it stirs the board.
rules.on("settled", "last_blasts", function()
  if game.status() == "won" then
    for _, kind in ipairs { "stripe", "bomb", "prism" } do
      local specials = board.with_kind(kind)
      if #specials > 0 then
        board.hit(specials)
        return
      end
    end
  end
end)

-- At the end, since the notice of a badge would hide the clock.
rules.on("finish", "blitz_badges", function()
  if state.blazes > 0 then
    game.award("blitz_blaze")
  end
  if game.score() >= STARS[#STARS] then
    game.award("blitz_stars")
  end
end)

---@return HudItem
local function heat_bar()
  local tip = "Keep moving at the highest multiplier, and your matches will explode."
  if is_ablaze() then
    local left = KINDLING + BLAZING_MOVES - state.heat
    return { bar = "Ablaze!", have = left, need = BLAZING_MOVES, value = left, icon = "icons/flame.svg", color = HOT }
  end
  local heat = keeps_pace() and state.heat or 0
  return { bar = "Heat", have = heat, need = KINDLING, icon = "icons/flame.svg", color = WARM, tip = tip }
end

rules.on("hud", "pace", function()
  local seconds = multiplier() > 1 and game.time_left() - state.until_time or 0
  local color = is_ablaze() and HOT or WARM
  local icon, digits, time = clock.items(SECONDS)
  return {
    {
      row = {
        icon,
        digits,
        time,
        { picture = is_ablaze() and "icons/flame.svg" or "icons/bolt.svg", size = 0.6 },
        { text = { "×{factor}", factor = multiplier() }, style = "title", color = color },
        { bar = "", have = seconds, need = QUICK, value = false, color = color },
      },
      place = "above",
    },
    heat_bar(),
  }
end)

-- Flames lick at the foot of the board.
rules.on("overlay", "blitz_blaze", function()
  local flames, width, height = {}, board.size()
  for flame = 1, is_ablaze() and game.status() == "playing" and 2 * width + 1 or 0 do
    local flicker = FLICKER_HEIGHT * math.sin(FLICKER_RATE * game.time() + flame * flame)
    flames[flame] = { at = { flame / 2, height + FLAME_DEPTH + flicker }, piece = "icons/flame.svg" }
  end
  return { ghosts = flames }
end)

rules.on("result", "blitz_blazes", function()
  return { { label = "Blazes", value = state.blazes, icon = "icons/flame.svg" } }
end)
