-- What is drawn over a gem to give it a power. Each has a dark edge, so that it shows on the white gem too.
local palette = require("sprites.palette")
local shape = require("lib.shape")

---@type table<string, fun(canvas: Canvas)>
local sprites = {}

for name, degrees in pairs({ stripe_row = 0, stripe_column = 90 }) do
  sprites["pieces/" .. name] = function(canvas)
    canvas:at(64, 64, 1, degrees, function()
      canvas:glow(0, 0, 70, 26, "#ffffff", 0.25)
      local beams = "M-52 0Q0-10 52 0Q0 10-52 0ZM-36-15Q0-20 36-15Q0-10-36-15ZM-36 15Q0 10 36 15Q0 20-36 15Z"
      canvas:inked(beams, "#ffffff", "#1c1028b0", 1.9)
      local arrows = "M62 0 44-16 49 0 44 16ZM-62 0-44 16-49 0-44-16Z"
      canvas:inked(arrows, canvas:vertical(-16, 16, "#ffffff #fff0a8 #ffc440"), palette.ink, 1.8)
      canvas:sparkle(0, 0, 13)
    end)
  end
end

---A burning core, and a dart at each corner of the blast to come. The gem's outline stays free.
---@param canvas Canvas
---@param core number radius
---@param dart string gradient stops
local function charge(canvas, core, dart)
  for degrees = 45, 315, 90 do
    canvas:at(64, 64, 1, degrees, function()
      canvas:inked(shape.leaf({ 0, -16 }, { 0, -62 }, 0.09), "#fff8d8", "#1c102870", 1.3)
      canvas:inked("M0-81 14-59 0-64-14-59Z", canvas:vertical(-81, -59, dart), palette.ink, 1.8)
    end)
  end
  canvas:glow(64, 64, core * 1.8, core * 1.8, "#fff0b0", 0.8)
  canvas:inked(shape.polygon(shape.star(64, 64, 10, core, core * 0.62)), "#ff6a14", "#480c00", 2)
  local heart = canvas:radial(64, 64, core * 0.8, "#ffffff #ffffff@0.4 #ffd838")
  canvas:fill(shape.polygon(shape.star(64, 64, 10, core * 0.8, core * 0.5)), heart)
end

sprites["pieces/bomb"] = function(canvas)
  charge(canvas, 25, "#ffffff #ffe070 #ff9820")
end

sprites["pieces/bomb_lit"] = function(canvas)
  canvas:fill(shape.oval(64, 64, 64), canvas:radial(64, 64, 64, "#ff902000@0.72 #ff7018c0@0.89 #ff300000"))
  canvas:stroke(shape.oval(64, 64, 57), "#ffe070", 3.4)
  canvas:stroke(shape.oval(64, 64, 57), "#ffffff", 1.4)
  charge(canvas, 28, "#ffffff #ffffff #ffe070")
  canvas:sparkle(64, 64, 38)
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
