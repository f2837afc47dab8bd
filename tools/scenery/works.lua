-- Buildings that several backdrops share.
local shape = require("lib.shape")

local works = {}

---@class Masonry
---@field wall string gradient stops from left to right
---@field roof string likewise
---@field window string

---A round tower with a pointed roof and a pennant.
---@param canvas Canvas
---@param x number
---@param width number
---@param height number above the origin
---@param masonry Masonry
local function tower(canvas, x, width, height, masonry)
  local half, windows = width / 2, {}
  local wall, roof =
    canvas:linear(x - half, 0, x + half, 0, masonry.wall), canvas:linear(x - half, 0, x + half, 0, masonry.roof)
  canvas:fill(
    { shape.box(x - half, -height, width, height + 12), shape.box(x - half - 3, -height, width + 6, 11) },
    wall
  )
  canvas:fill(shape.box(x - half, 11 - height, width, 4), "#10083030")
  local rise = width * 1.7
  canvas:fill(
    shape.path(
      "M? ?Q? ? ? ?Q? ? ? ?Z",
      x - half - 6,
      -height,
      x - 4,
      -height - rise * 0.4,
      x,
      -height - rise,
      x + 4,
      -height - rise * 0.4,
      x + half + 6,
      -height
    ),
    roof
  )
  canvas:fill(shape.path("M? ?v-20l17 5-16 4v11Z", x - 0.5, 4 - height - rise), roof)
  for y = 32 - height, -20, 42 do
    windows[#windows + 1] = shape.path("M? ?v-9q3-7 6 0v9Z", x - 3, y)
  end
  canvas:fill(windows, masonry.window)
end

---A castle about 230 wide and 330 high, standing on the origin.
---@param canvas Canvas
---@param masonry Masonry
function works.castle(canvas, masonry)
  for _, spire in ipairs({ { 32, 26, 190 }, { -38, 28, 160 }, { 0, 44, 230 }, { 66, 30, 125 } }) do
    tower(canvas, spire[1], spire[2], spire[3], masonry)
  end
  local wall = { shape.box(-95, -52, 190, 64) }
  for x = -90, 85, 15 do
    wall[#wall + 1] = shape.box(x, -60, 9, 9)
  end
  canvas:fill(wall, canvas:linear(-130, 0, 110, 0, masonry.wall))
  canvas:fill("M-6 6v-26q12-22 24 0v26Z", masonry.window)
  for _, spire in ipairs({ { -98, 32, 88 }, { 100, 30, 74 }, { -36, 34, 84 } }) do
    tower(canvas, spire[1], spire[2], spire[3], masonry)
  end
end

---A gabled house about 70 wide, standing on the origin, its right side in the sun.
---@param canvas Canvas
---@param height number
---@param look { wall: string, shade: string, roof: string, window: string }
function works.house(canvas, height, look)
  canvas:fill(shape.box(-36, -height, 42, height + 30), look.shade)
  canvas:fill(shape.path("M4 30V?l17-21 17 21V30Z", -height), look.wall)
  canvas:fill(shape.path("M-41 ?l14-24h8v-9h7v9h34l20 24h-4l-17-19-16 19Z", 1 - height), look.roof)
  local windows = {}
  for y = 9 - height, -10, 20 do
    windows[#windows + 1] = shape.box(-27, y, 6, 10) .. shape.box(-11, y, 6, 10) .. shape.box(18, y, 7, 10)
  end
  canvas:fill(windows, look.window)
end

return works
