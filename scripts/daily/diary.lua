-- What the player has done on each day: the best score, and the streaks that solved days make.

local dates = require "daily.dates"

local diary = {}

-- `won` and `lost` hold the best such score of each date. A day that is won is no longer among the lost.
local kept = rules.profile("daily_diary", { won = {}, lost = {}, solved = 0, longest = 0 })

rules.statistic("daily_solved", { title = "Days solved", icon = "icons/daily.svg", from = "daily_diary.solved" })
rules.statistic("daily_streak", {
  title = "Longest daily streak",
  icon = "icons/flame.svg",
  from = "daily_diary.longest",
  total = "best",
})

rules.badge("daily_week", {
  title = "The Seventh Day",
  description = "Solve the Daily of seven days in a row.",
  art = "badges/daily_week.svg",
  statistic = "daily_streak",
  need = 7,
})
rules.badge("daily_month", {
  title = "Regular",
  description = "Solve the Daily of thirty days.",
  art = "badges/daily_month.svg",
  statistic = "daily_solved",
  need = 30,
})

---@param day integer
---@return integer? score The best, if the day has been played.
---@return boolean is_solved
function diary.best(day)
  local date = dates.text(day)
  return kept.won[date] or kept.lost[date], kept.won[date] ~= nil
end

---@param day integer
---@param step integer
---@return integer
local function solved_in_a_row(day, step)
  local count = 0
  while kept.won[dates.text(day + count * step)] do
    count = count + 1
  end
  return count
end

---The run of solved days that a day is part of. Until it is solved, that is the run which leads up to it.
---@param day integer
---@return integer
function diary.streak(day)
  return solved_in_a_row(day - 1, -1) + solved_in_a_row(day, 1)
end

---@return integer solved
---@return integer longest_streak
function diary.totals()
  return kept.solved, kept.longest
end

---@param day integer A solved one.
---@return string # Such as "★★☆".
function diary.stars(day)
  local score, stars = diary.best(day), ""
  for star, need in ipairs(rules.get("game", nil, "stars")) do
    stars = stars .. ((star == 1 or score >= need) and "★" or "☆")
  end
  return stars
end

---A button that copies a line about a day which has been played.
---@param day integer
---@return HudItem
function diary.share_button(day)
  local score, is_solved = diary.best(day)
  local line = { "Gemwright Daily, {date}: not solved yet, {score} points", date = dates.name(day), score = score }
  if is_solved then
    line[1] = "Gemwright Daily, {date}: {stars} {score} points, streak {streak}"
    line.stars, line.streak = diary.stars(day), diary.streak(day)
  end
  return { button = "Copy to share", copy = line, tip = line }
end

rules.on("finish", "daily_diary", function(status)
  local date, score = game.date(), game.score()
  if status == "won" then
    kept.solved = kept.solved + (kept.won[date] and 0 or 1)
    kept.won[date], kept.lost[date] = math.max(kept.won[date] or 0, score), nil
    kept.longest = math.max(kept.longest, diary.streak(dates.current()))
  elseif not kept.won[date] then
    kept.lost[date] = math.max(kept.lost[date] or 0, score)
  end
end, { order = 10 }) -- after the spare moves are paid

return diary
