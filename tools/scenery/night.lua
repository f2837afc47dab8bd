-- The night sky, and the six-sided rocks of the shore under it.
local air = require("scenery.air")
local color = require("lib.color")
local shape = require("lib.shape")

local night = {}

---A band of stars from one point to another.
---@param canvas Canvas
---@param roll Random
---@param from Point
---@param to Point
function night.galaxy(canvas, roll, from, to)
  for step = 0, 8 do
    local middle = shape.between(from, to, step / 8)
    local x, y = middle[1], middle[2]
    canvas:glow(x, y + roll(-20, 20), 300, roll(110, 170), step % 2 == 0 and "#b070f0" or "#60a0ff", 0.3)
    air.specks(canvas, roll, { x - 140, y - 80, x + 140, y + 80 }, 50, "#f0e8ff")
  end
end

---@param canvas Canvas
---@param x number of its head
---@param y number
---@param length number
function night.meteor(canvas, x, y, length)
  local tail = { x + length, y - length * 0.55 }
  local fading = canvas:linear(x, y, tail[1], tail[2], "#ffffff #90e0ffa0@0.3 #90e0ff00")
  canvas:fill(shape.leaf({ x, y }, tail, 0.02), fading)
  canvas:sparkle(x, y, length * 0.07)
end

---A ringed planet, 200 wide without its ring, on the origin.
---@param canvas Canvas
function night.planet(canvas)
  canvas:glow(0, 0, 240, 240, "#f0b0e0", 0.35)
  canvas:stroke("M-180 0A180 38 0 0 1 180 0", "#e8d0f890", 15)
  canvas:fill(shape.oval(0, 0, 100), canvas:radial(-40, -44, 170, "#fff0dc #f0a8c0@0.4 #583890"))
  canvas:stroke("M-80-50Q0-34 80-50M-93-20Q0 0 93-20M-76 56Q0 72 76 56", "#ffffff28", 10)
  canvas:stroke("M-180 0A180 38 0 0 0 180 0", "#f8e4ffd0", 15)
  canvas:stroke("M-204 0A204 50 0 0 0 204 0", "#c8b0f070", 5)
end

---One pillar of rock, from the middle of its top down to the water.
---@param canvas Canvas
---@param pillar { x: number, y: number, radius: number, height: number, top: string }
function night.pillar(canvas, pillar)
  local x, y, r, h = pillar.x, pillar.y, pillar.radius, pillar.height
  local half, deep = r / 2, r * 0.42
  local sides =
    shape.path("M? ?l? ?h?l? ?v?l? ?h?l? ?Z", x - r, y, half, deep, r, half, -deep, h, -half, deep, -r, -half, -deep)
  canvas:fill(sides, "#282460")
  canvas:fill(shape.path("M? ?l? ?v?l? ?Z", x - r, y, half, deep, h, -half, -deep), "#484898")
  canvas:fill(shape.path("M? ?l? ?v?l? ?Z", x + r, y, -half, deep, h, half, -deep), "#16143c")
  local top = shape.path("M? ?l? ?h?l? ? ? ?h?Z", x - r, y, half, -deep, r, half, deep, -half, deep, -r)
  canvas:inked(top, pillar.top, color.mix(pillar.top, "#e0e0ff", 0.35), 0.8)
end

---A field of pillars, from the back to the front.
---@param canvas Canvas
---@param roll Random
---@param area Area of their feet
---@param radius number
---@param height_at fun(x: number, y: number): number? nothing where there is only water
function night.pillars(canvas, roll, area, radius, height_at)
  local row = 0
  for y = area[2], area[4], radius * 0.42 do
    row = row + 1
    for x = area[1] + row % 2 * radius * 1.5, area[3], radius * 3 do
      local height = height_at(x, y)
      if height then
        local top = roll() < 0.07 and "#88e8f8" or color.mix("#5450a8", "#9488d8", roll())
        night.pillar(canvas, { x = x, y = y - height, radius = radius, height = height, top = top })
      end
    end
  end
end

---About 130 wide and 190 high, on the origin.
---@param canvas Canvas
function night.observatory(canvas)
  canvas:fill("M-58 0-54-90H54L58 0Q0 16-58 0Z", canvas:linear(-58, 0, 58, 0, "#e0d8ff #8880c8 #383470"))
  canvas:fill("M-60-90a60 62 0 0 1 120 0Z", canvas:radial(-24, -130, 96, "#d8fcff #58a0d8 #283878"))
  canvas:fill("M-40-92Q-38-136-12-151L2-152Q-20-130-20-92Z", "#ffe498")
  canvas:stroke("M-26-120-76-172", "#e0a840", 13)
  canvas:stroke("M-70-166-84-181", "#ffe090", 18)
  canvas:fill(shape.box(-64, -94, 128, 9, 3), "#f0e8ff")
  canvas:fill("M-12 8v-36q12-20 24 0V8ZM-42-44v-16q5-9 10 0v16ZM30-44v-16q5-9 10 0v16Z", "#ffe498")
  canvas:glow(0, -10, 70, 46, "#ffe090", 0.45)
end

---The star that the journey is after.
---@param canvas Canvas
---@param x number
---@param y number
---@param size number
function night.star(canvas, x, y, size)
  canvas:glow(x, y, size * 4, size * 4, "#ffe8a0", 0.7)
  local corners = shape.star(x, y, 5, size, size * 0.48)
  canvas:inked(shape.polygon(corners), "#ffd040", "#fff8d0", size * 0.04)
  for index = 1, #corners, 2 do
    canvas:fill(shape.polygon({ { x, y }, corners[index], corners[(index - 2) % #corners + 1] }), "#fff8c8")
  end
  canvas:sparkle(x - size * 0.3, y - size * 0.35, size * 0.5)
end

return night
