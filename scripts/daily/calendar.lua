-- The pages that show each day's score, and from which any day that has come can be played.

local dates = require "daily.dates"
local diary = require "daily.diary"

local WEEKDAYS = { "Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun" }
local EARLIER_MONTHS = 5 -- as many as one page has room for
local SOLVED, TRIED, TODAY = "#30c46c", "#e5844d", "#ffd966"

---@param day integer
---@param today integer
---@return HudItem
local function day_card(day, today)
  local number = select(3, dates.split(day))
  if day > today or day < 0 then
    return { text = number, style = "small" }
  end
  local score, is_solved = diary.best(day)
  local unplayed = day == today and "Today" or "Play"
  local color = is_solved and SOLVED or score and TRIED or day == today and TODAY or nil
  return {
    card = {
      { text = is_solved and { "{day} {stars}", day = number, stars = diary.stars(day) } or number, style = "heading" },
      { text = score or unplayed, style = score and "body" or "small" },
    },
    color = color,
    start = { date = dates.text(day) },
    tip = score and not is_solved and { "{date}: not solved yet", date = dates.name(day) } or false,
  }
end

---Adds a month's name and its days to a page.
---@param page HudItem[]
---@param months_ago integer
local function add_month(page, months_ago)
  local today = dates.current()
  local year, month = dates.split(today)
  local first, after = dates.first_of(year, month - months_ago), dates.first_of(year, month - months_ago + 1)
  local cells = {}
  for index, name in ipairs(WEEKDAYS) do
    cells[index] = { text = name, style = "small" }
  end
  for _ = 2, dates.weekday(first) do
    cells[#cells + 1] = { text = "" }
  end
  for day = first, after - 1 do
    cells[#cells + 1] = day_card(day, today)
  end
  page[#page + 1] = { text = dates.month_name(first), style = "heading" }
  page[#page + 1] = { grid = cells, columns = #WEEKDAYS }
end

rules.screen("daily_calendar", {
  menu = "Calendar",
  draw = function()
    local today = dates.current()
    local solved, longest = diary.totals()
    local page = {
      {
        row = {
          {
            label = "Streak",
            value = diary.streak(today),
            icon = "icons/flame.svg",
            tip = "A missed day can be made up.",
          },
          { label = "Longest", value = longest, icon = "icons/score.svg" },
          { label = "Solved", value = solved, icon = "icons/daily.svg" },
        },
      },
    }
    local play = { button = "Today's board", detail = dates.name(today), start = { date = dates.text(today) } }
    page[#page + 1] = { row = { play, diary.best(today) and diary.share_button(today) or false } }
    add_month(page, 0)
    return page
  end,
})

rules.screen("daily_earlier", {
  menu = "Earlier months",
  draw = function()
    local page = {}
    for months_ago = 1, EARLIER_MONTHS do
      add_month(page, months_ago)
    end
    return page
  end,
})
