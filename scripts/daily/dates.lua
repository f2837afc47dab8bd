-- Arithmetic on dates, and their names. A day is a number here, counted from the first of 1970.

local dates = {}

-- stylua: ignore
local MONTHS = {
  "January", "February", "March", "April", "May", "June",
  "July", "August", "September", "October", "November", "December",
}
local DAYS_BEFORE_1970 = 719468 -- from the first of March of the year 0
local AVERAGE_YEAR = 365.2425
local FIRST_WEEKDAY = 4 -- 1970 began on a Thursday

---@param year integer
---@param month integer One below 1 or above 12 reaches into another year.
---@return integer day
function dates.first_of(year, month)
  -- Years that begin in March have their leap day last.
  local months = 12 * year + month - 3
  local years = months // 12
  local leap_days = years // 4 - years // 100 + years // 400
  return 365 * years + leap_days + (153 * (months % 12) + 2) // 5 - DAYS_BEFORE_1970
end

---@param day integer
---@return integer year
---@return integer month
---@return integer day_of_month
function dates.split(day)
  local year, month = 1970 + math.floor(day / AVERAGE_YEAR) + 1, 12
  while dates.first_of(year, 1) > day do
    year = year - 1
  end
  while dates.first_of(year, month) > day do
    month = month - 1
  end
  return year, month, day - dates.first_of(year, month) + 1
end

---The day of this game, or on a menu page today.
---@return integer
function dates.current()
  local year, month, day = game.date():match("(%d+)-(%d+)-(%d+)")
  return dates.first_of(math.tointeger(year) or 0, math.tointeger(month) or 0) + math.tointeger(day) - 1
end

---@param day integer
---@return string # As `game.date` writes it.
function dates.text(day)
  return ("%04d-%02d-%02d"):format(dates.split(day))
end

---@param day integer
---@return integer # From 1 for Monday to 7.
function dates.weekday(day)
  return (day + FIRST_WEEKDAY - 1) % 7 + 1
end

-- A year is given as text, since a number would be written as 2,026.

---@param day integer
---@return Text
function dates.name(day)
  local year, month, day_of_month = dates.split(day)
  return { "{month} {day}, {year}", month = MONTHS[month], day = day_of_month, year = tostring(year) }
end

---@param day integer
---@return Text
function dates.month_name(day)
  local year, month = dates.split(day)
  return { "{month} {year}", month = MONTHS[month], year = tostring(year) }
end

return dates
