-- Marks a milestone with a banner, and a sunburst in the middle of the board. It changes nothing in the game.

local fanfare = {}

local SECONDS = 1.3
local CORNER = 0.5 -- the middle of a board of even size is a corner of its middle cell
local SPARKS = 4
local SPARK_RANGE = 3

rules.sound("default_fanfare", { file = "sounds/level_up.ogg" })

local lights = {}

---@param picture string
---@param frames Keyframe[]
local function light(picture, frames)
  local name = "fanfare_" .. #lights + 1
  frames[1].x, frames[1].y = CORNER, CORNER
  rules.animation(name, { picture = picture, light = true, seconds = SECONDS, ease = "out", frames = frames })
  lights[#lights + 1] = name
end

light("lights/rays.svg", { { size = 1 }, { at = 0.3, size = 4 }, { opacity = 0 } })
light("lights/rainbow.svg", { { size = 0.5 }, { at = 0.6, size = 4, opacity = 0 } })
for spark = 1, SPARKS do
  local angle = 2 * math.pi * (spark + 0.5) / SPARKS
  local x, y = CORNER + SPARK_RANGE * math.cos(angle), CORNER + SPARK_RANGE * math.sin(angle)
  light("lights/stars.svg", { { size = 0.6 }, { at = 0.6, x = x, y = y, size = 3 }, { opacity = 0 } })
end

---@param text Text
---@param color string?
---@param sound string? In place of the usual one.
function fanfare.play(text, color, sound)
  local width, height = board.size()
  local middle = { width // 2, height // 2 }
  for _, name in ipairs(lights) do
    fx.animate(name, middle)
  end
  fx.banner(text, color)
  fx.sound(sound or "default_fanfare")
end

return fanfare
