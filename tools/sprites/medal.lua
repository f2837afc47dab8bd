-- A badge: a picture on a medal that hangs from a ribbon.
local palette = require("sprites.palette")
local shape = require("lib.shape")

local medal = {}

local INK = palette.ink

-- The finer the metal, the more points its rim has, so that they differ by more than color.
local METALS = {
  bronze = { stops = "#ffe0c0 #e0945c@0.3 #a85828@0.65 #6c3014@0.9 #a05c30", ribbon = "#48c878 #10683c" },
  silver = { stops = palette.steel, ribbon = "#58a0ff #1c3ca8", points = 10 },
  gold = { stops = palette.gold, ribbon = "#ff6060 #a01030", points = 18 },
}

---@param name string such as "icons/hammer"
---@return fun(canvas: Canvas)
function medal.sprite(name)
  for _, group in ipairs({ "gems", "specials", "obstacles", "icons", "fittings" }) do
    local draw = require("sprites." .. group)[name]
    if draw then
      return draw
    end
  end
  error(("there is no sprite %q"):format(name))
end

---@param metal "bronze"|"silver"|"gold"
---@param field string the colors behind the picture, from the middle outwards
---@param picture string|fun(canvas: Canvas) a sprite's name, or a function that paints at the size of a whole sprite
---@return fun(canvas: Canvas)
function medal.of(metal, field, picture)
  local look = METALS[metal]
  local draw = type(picture) == "string" and medal.sprite(picture) or picture --[[@as fun(canvas: Canvas)]]
  local rim = look.points and shape.polygon(shape.star(64, 58, look.points, 55, 48)) or shape.oval(64, 58, 51)
  return function(canvas)
    local tails = "M34 84 18 116 34 113 42 125 58 96ZM94 84 110 116 94 113 86 125 70 96Z"
    canvas:inked(tails, canvas:vertical(96, 125, look.ribbon), INK, 2.2)
    canvas:inked(rim, canvas:vertical(4, 112, look.stops), INK, 2.5)
    canvas:stroke(rim, canvas:vertical(4, 112, "#ffffffd0 #ffffff28"), 1.2)
    canvas:inked(shape.oval(64, 58, 42), canvas:radial(64, 44, 58, field), "#1c1028c0", 1.5)
    canvas:fill("M25 53A39 39 0 0 1 103 53Q64 37 25 53Z", "#ffffff1c")
    canvas:at(27.5, 21.5, 0.57, 0, function()
      draw(canvas)
    end)
  end
end

return medal
