-- A clock to show at the board, in place of the side panel's.

local clock = {}

local HURRY = 10 -- the seconds from which it is red
local CALM_COLOR, HURRY_COLOR = "#8fe6ff", "#ff4a3c"

---Its items, to go in a `row`.
---@param full number The seconds that fill its bar.
---@return HudItem icon
---@return HudItem digits
---@return HudItem bar
function clock.items(full)
  local left = game.time_left() or 0
  local whole, color = math.ceil(left), left <= HURRY and HURRY_COLOR or CALM_COLOR
  local digits = { "{minutes}:{tens}{ones}", minutes = whole // 60, tens = whole % 60 // 10, ones = whole % 10 }
  return { picture = "icons/clock.svg", size = 0.6 }, { text = digits, style = "title", color = color }, {
    bar = "",
    have = left,
    need = math.max(full, left),
    value = false,
    color = color,
  }
end

return clock
