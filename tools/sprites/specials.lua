-- What is drawn over a gem to give it a power. Each has a dark edge, so that it shows on the white gem too.
local palette = require("sprites.palette")
local shape = require("lib.shape")

---@type table<string, fun(canvas: Canvas)>
local sprites = {}

for name, degrees in pairs({ stripe_row = 0, stripe_column = 90 }) do
  sprites["pieces/" .. name] = function(canvas)
    canvas:at(64, 64, 1, degrees, function()
      canvas:glow(0, 0, 64, 30, "#ffffff", 0.45)
      local beams = "M-50 0Q0-11 50 0Q0 11-50 0ZM-38-17Q0-24 38-17Q0-12-38-17ZM-38 17Q0 12 38 17Q0 24-38 17Z"
      canvas:inked(beams, "#ffffff", "#1c102888", 1.6)
      local arrows = "M62 0 44-16 49 0 44 16ZM-62 0-44 16-49 0-44-16Z"
      canvas:inked(arrows, canvas:vertical(-16, 16, "#ffffff #fff0a8 #ffc440"), palette.ink, 1.8)
      canvas:sparkle(0, 0, 13)
    end)
  end
end

---A spiked ring around the gem and a burning core within it.
---@param canvas Canvas
---@param metal string gradient stops
---@param core number radius
local function charge(canvas, metal, core)
  local spikes = {}
  for i = 0, 7 do
    local turn, reach = i / 8, i % 2 == 0 and 62 or 72
    spikes[#spikes + 1] = shape.polygon({
      shape.polar(64, 64, 51, turn - 0.026),
      shape.polar(64, 64, reach, turn),
      shape.polar(64, 64, 51, turn + 0.026),
    })
  end
  local paint = canvas:vertical(6, 122, metal)
  canvas:stroke(shape.oval(64, 64, 52), palette.ink, 8)
  canvas:inked(spikes, paint, palette.ink, 1.8)
  canvas:stroke(shape.oval(64, 64, 52), paint, 4.5)
  canvas:glow(64, 66, core * 1.7, core * 1.7, "#fff0b0", 0.8)
  local burst = shape.polygon(shape.star(64, 66, 8, core, core * 0.52))
  canvas:inked(burst, canvas:radial(64, 66, core, "#ffffff #fff6b0@0.45 #ff9420"), "#601400d0", 1.8)
end

sprites["pieces/bomb"] = function(canvas)
  charge(canvas, palette.gold, 21)
end

sprites["pieces/bomb_lit"] = function(canvas)
  canvas:fill(shape.oval(64, 64, 64), canvas:radial(64, 64, 64, "#ffb03000@0.55 #ff7a18e0@0.8 #ff300000"))
  local flames = {}
  for i = 0, 23 do
    flames[i + 1] = shape.leaf(shape.polar(64, 64, 49, i / 24), shape.polar(64, 64, 64, (i + 0.6) / 24), 0.4)
  end
  canvas:fill(flames, canvas:radial(64, 64, 64, "#ffffff@0.78 #ffd030@0.9 #ff5a10"))
  charge(canvas, "#ffffff #fff4c0 #ffffff", 30)
  canvas:sparkle(64, 66, 36)
end

sprites["pieces/fuse"] = function(canvas)
  local cord = "M80 46Q86 30 96 32T108 19"
  canvas:stroke(cord, palette.ink, 8.5)
  canvas:stroke(cord, "#e8cc98", 4.5)
  canvas:at(81, 44, 1, 40, function()
    canvas:inked(shape.box(-8, -7, 16, 12, 2), canvas:linear(-8, 0, 8, 0, palette.gold), palette.ink, 1.8)
  end)
  canvas:inked(shape.oval(64, 64, 27), canvas:vertical(37, 91, palette.steel), palette.ink, 2)
  canvas:fill(shape.oval(64, 64, 24), canvas:radial(57, 53, 34, "#3c3450 #0c0816"))
  canvas:stroke("M45 56A21 21 0 0 1 58 44", "#ffffff60", 2)
  canvas:glow(108, 19, 19, 19, "#ff8a20", 0.95)
  canvas:fill(shape.polygon(shape.star(108, 19, 7, 15, 5.5)), canvas:radial(108, 19, 15, "#ffffff #ffe860 #ff8020"))
end

return sprites
