-- One minute of the default rules. Quick moves raise a multiplier, and the specials left over go off at the end.

require "default"

local QUICK = 3 -- the seconds within which the next move keeps the multiplier
local HIGHEST = 5

-- `until_time` is what the clock will show when the multiplier runs out.
local state = rules.state("blitz", { multiplier = 1, until_time = 0 })

rules.game {
  title = "Blitz",
  description = "Sixty seconds. Keep moving to multiply your points.",
  icon = "icons/blitz.svg",
  menu = 3,
  input = "free",
  theme = "volcano",
  time = 60,
  stars = { 5000, 12000, 24000 },
}

---@return integer
local function multiplier()
  return game.time_left() >= state.until_time and state.multiplier or 1
end

rules.on("score", "pace", function(_, points)
  return points * multiplier()
end, { order = 10 })

rules.on("turn_end", "pace", function()
  state.multiplier = math.min(multiplier() + 1, HIGHEST)
  state.until_time = game.time_left() - QUICK
end)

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

rules.on("hud", "pace", function()
  local seconds = multiplier() > 1 and game.time_left() - state.until_time or 0
  return {
    { label = "Points", value = { "×{factor}", factor = multiplier() }, icon = "icons/bolt.svg" },
    { bar = "Pace", have = seconds, need = QUICK, color = "#ffa04d" },
  }
end)
