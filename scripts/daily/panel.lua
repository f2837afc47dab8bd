-- What the side panel and the result card say of the day.

local dates = require "daily.dates"
local diary = require "daily.diary"
local fanfare = require "default.fanfare"

local FLAME = "#ffa04d"

-- The panel is drawn for every wave, and a streak may be years long, so it is counted only when it changes.
local shown = rules.state("daily_panel", { streak = 0, earlier_best = false })

rules.on("start", "daily_streak", function()
  shown.streak = diary.streak(dates.current())
  shown.earlier_best = diary.best(dates.current()) or false
end)

rules.on("finish", "daily_streak", function()
  local before = shown.streak
  shown.streak = diary.streak(dates.current())
  if shown.streak > math.max(before, 1) then
    fanfare.play({ "{count} day in a row!", plural = "{count} days in a row!", count = shown.streak }, FLAME)
  end
end, { order = 20 }) -- after the diary has the day

---@return HudItem[]
local function standing()
  local day, best = dates.current(), shown.earlier_best
  local days = { "{count} day", plural = "{count} days", count = shown.streak }
  return {
    { label = dates.name(day), icon = "icons/daily.svg" },
    { label = "Streak", value = days, icon = "icons/flame.svg", color = FLAME },
    best and { label = "Earlier best", value = best, icon = "icons/score.svg" } or false,
  }
end

rules.on("hud", "daily_day", standing)

rules.on("result", "daily_day", function()
  local items = standing()
  items[#items + 1] = diary.best(dates.current()) and diary.share_button(dates.current()) or false
  return items
end)
