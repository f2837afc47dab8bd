-- The course of a game: what follows each move, the nights that bring more butterflies, and the nets that they earn.

local butterflies = require "flutter.butterflies"
local fanfare = require "default.fanfare"
local spider = require "flutter.spider"

local nights = {}

local FIRST_BUTTERFLIES = 2
local FIRST_RATE, RATE_STEP = 50, 15 -- how many hatch in a hundred moves, and how many more with each night
local FIRST_QUOTA, QUOTA_STEP = 8, 3 -- how many must be freed to end a night, likewise
local MOST_NETS = 3
local LONG_WATCH = 8
local MOONLIGHT = "#d8f890"

local flight = rules.get("state", "flutter")
-- `from` is how many were free when the night began. `brood` grows by the rate, and each hundred hatches one.
local state = rules.state("flutter_nights", { from = 0, brood = 0, nets = 1 })
local record = rules.profile("flutter_record", { night = 0 })

rules.statistic("flutter_night", {
  title = "Latest night in Flutter",
  icon = "flutter/spider.svg",
  from = "flutter_record.night",
  total = "best",
})
rules.badge("flutter_nights", {
  title = "Night Watch",
  description = "Reach the eighth night in Flutter.",
  art = "badges/flutter_nights.svg",
  statistic = "flutter_night",
  need = LONG_WATCH,
})

---@return integer freed This night.
---@return integer quota
function nights.progress()
  return flight.freed - state.from, FIRST_QUOTA + QUOTA_STEP * (flight.night - 1)
end

rules.on("start", "butterflies", function()
  butterflies.hatch(FIRST_BUTTERFLIES)
end)

rules.on("turn_end", "climb", function()
  spider.receive()
  if spider.lives_left() == 0 then
    return
  end
  butterflies.climb()
  spider.stir()
  state.brood = state.brood + FIRST_RATE + RATE_STEP * (flight.night - 1)
  butterflies.hatch(math.max(state.brood // 100, board.count("butterfly") == 0 and 1 or 0))
  state.brood = state.brood % 100
end)

rules.on("settled", "next_night", function()
  local freed, quota = nights.progress()
  if freed >= quota then
    flight.night = flight.night + 1
    state.from = state.from + quota
    record.night = math.max(record.night, flight.night)
    state.nets = math.min(state.nets + 1, MOST_NETS)
    fanfare.play({ "Night {number}", number = flight.night }, MOONLIGHT)
  end
end)

rules.move("net", {
  gesture = "tap",
  armed = true,
  turn = false,
  list = function()
    return state.nets > 0 and board.with_kind("butterfly") or {}
  end,
  legal = function(move)
    local piece = board.get(move.cells[1])
    return state.nets > 0 and piece ~= nil and piece.kind:find("_butterfly$") ~= nil, "Choose a butterfly"
  end,
  apply = function(move)
    state.nets = state.nets - 1
    fx.animate("flutter_sparkle", move.cells[1])
    board.hit(move.cells, "net")
  end,
})

return nights
