-- Zen's lotus, from a closed bud to full bloom.
local shape = require("lib.shape")

---@type table<string, fun(canvas: Canvas)>
local sprites = {}

-- How far each petal leans once it is open, in the order in which they open.
local LEANS = { -84, 84, -58, 58, -30, 30, 0 }
local BUD_SPREAD = 0.13

for open = 0, #LEANS do
  sprites["zen/lotus_" .. open] = function(canvas)
    canvas:glow(64, 70, 72, 66, "#ffc0e8", 0.1 + 0.08 * open)
    canvas:stroke(shape.oval(64, 106, 60, 16), "#a8e8ff70", 1.5)
    canvas:inked(shape.oval(64, 104, 48, 12), canvas:vertical(92, 116, "#68d888 #187850"), "#0c3830", 1.5)
    for petal, lean in ipairs(LEANS) do
      local is_open = petal <= open
      local length = is_open and 86 - math.abs(lean) * 0.32 or 62
      local stops = is_open and "#ffffff #ffa8d4 #e03c90" or "#ffd0e4 #d878a8 #78a870"
      canvas:at(64, 100, 1, is_open and lean or lean * BUD_SPREAD, function()
        canvas:inked(shape.leaf({ 0, 0 }, { 0, -length }, 0.46), canvas:vertical(-length, 0, stops), "#581040", 1.4)
        canvas:stroke(shape.path("M0-8V?", -length * 0.7), "#ffffff60", 1.2)
      end)
    end
    if open == #LEANS then
      canvas:glow(64, 82, 26, 26, "#fff0a0", 0.95)
      canvas:sparkle(64, 80, 15)
    end
  end
end

return sprites
