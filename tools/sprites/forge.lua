-- The forge's bosses, its emblem, and its odds and ends.
local kit = require("sprites.forge_kit")
local medal = require("sprites.medal")
local palette = require("sprites.palette")
local shape = require("lib.shape")

local oval, box = shape.oval, shape.box

---A pair of scowling eyes.
---@param b Brush
---@param y number
---@param color string
local function scowl(b, y, color)
  b.canvas:inked(shape.path("M-21 ?l17 7q-4 8-11 6t-6-13ZM21 ?l-17 7q4 8 11 6t6-13Z", y, y), color, palette.ink, 2)
end

---@type table<string, fun(b: Brush)>
local bosses = {}

function bosses.miser(b)
  b:solid("M-10-22-20-42H20L10-22C50-4 46 40 0 40S-50-4-10-22Z", "wood")
  b:wire("M-13-22H13", "gold", 4)
  scowl(b, -4, "#ffe860")
  b:line("M-12 27Q0 18 12 27", 4)
end
function bosses.jailer(b)
  b:wire("M-20-6V-20A20 20 0 0 1 20-20V-6", "steel", 9)
  b:solid(box(-34, -12, 68, 50, 10), "iron")
  scowl(b, -3, "#ffe860")
  b:mark({ oval(0, 20, 5), "M-2 20H2L5 34H-5Z" })
end
function bosses.creeper(b)
  b:solid("M0 44-26 24-44 18-34-2-42-28-16-26 0-46 16-26 42-28 34-2 44 18 26 24Z", "green")
  scowl(b, -12, "#ffe860")
  b:mark("M-16 12-8 16-4 12 0 17 4 12 8 16 16 12Q0 36-16 12Z")
end
function bosses.mason(b)
  b:solid(box(-36, -34, 72, 70, 4), "wood")
  b:line("M-36-16H36M-36 10H36M-12-34V-16M14-34V-16M-24 10V36M24 10V36", 2.4)
  scowl(b, -11, "#ffffff")
  b:mark(box(-14, 19, 28, 7))
end
function bosses.juggler(b)
  b:solid(oval(0, 14, 27), "white")
  b:solid("M-27 0Q-28-16-42-14-28-36-12-18Q-10-34 0-42 10-34 12-18 28-36 42-14 28-16 27 0Z", "purple")
  b:gems("-41,-12 0,-42 41,-12", 7, "topaz")
  scowl(b, 4, "#f02838")
  b:mark("M-16 23Q0 30 16 23Q0 46-16 23Z")
end
function bosses.ghost(b)
  b:solid("M-32 38V-8A32 34 0 0 1 32-8V38L21 28 11 40 0 28-11 40-21 28Z", "white")
  scowl(b, -16, "#48b8ff")
  b:mark(oval(0, 12, 6, 9))
end
function bosses.damper(b)
  b:solid("M0-46C12-22 34-10 34 12A34 30 0 0 1-34 12C-34-10-12-22 0-46Z", "blue")
  scowl(b, -4, "#ffffff")
  b:line("M-12 27Q0 18 12 27", 4)
end
function bosses.eclipse(b)
  b:star(0, 0, 12, 48, 34, "fire")
  b:mark(oval(0, 0, 32))
  scowl(b, -10, "#ffe860")
end
function bosses.thief(b)
  b:solid("M0-44C34-34 42 10 34 36H-34C-42 10-34-34 0-44Z", "iron")
  b:mark(oval(0, 0, 26, 22))
  scowl(b, -8, "#ffffff")
  b:coin(20, 31, 13)
end
function bosses.crab(b)
  b:wire("M-22 18-42 22M-20 26-34 38M22 18 42 22M20 26 34 38M-22 6-32-12M22 6 32-12", "red", 5)
  b:solid({ "M-30-8C-52-14-44-38-34-40L-31-24-20-36C-12-24-16-10-30-8Z" }, "red")
  b:solid({ "M30-8C52-14 44-38 34-40L31-24 20-36C12-24 16-10 30-8Z", oval(0, 15, 30, 21) }, "red")
  scowl(b, 3, "#ffffff")
end
function bosses.dragon(b)
  b:solid({ "M-14-22Q-34-26-36-48-50-20-26-4Z", "M14-22Q34-26 36-48 50-20 26-4Z" }, "white")
  b:solid("M0-36 12-26 28-20 40 4 26 10 18 40 0 46-18 40-26 10-40 4-28-20-12-26Z", "red")
  scowl(b, -10, "#ffe860")
  b:mark({ oval(-7, 20, 3, 4), oval(7, 20, 3, 4), "M-17 29H17L13 38H-13Z" })
  b:mark("M-15 29-11 38-7 29ZM15 29 11 38 7 29Z", "#ffffff")
end

---@type table<string, fun(canvas: Canvas)>
local sprites = {}
for name, draw in pairs(bosses) do
  sprites["forge/boss_" .. name] = kit.plaque("boss", draw)
end

sprites["icons/forge"] = function(canvas)
  canvas:inked(oval(64, 64, 59), canvas:vertical(8, 120, palette.gold), palette.ink, 3.5)
  canvas:inked(oval(64, 64, 51), canvas:radial(64, 46, 70, "#f88830 #481018"), "#5c2c06", 1.5)
  canvas:at(64, 64, 0.88, 0, function()
    local b = kit.brush(canvas)
    canvas:glow(2, -20, 46, 40, "#fff4c0", 0.9)
    b:solid("M-48-2H40V10Q18 12 16 26L30 34V42H-24V34L-10 26Q-12 16-22 14-40 12-48-2Z", "steel")
    b:gems("2,-22", 19, "ruby")
    canvas:sparkle(-28, -24, 10)
    canvas:sparkle(31, -28, 8)
  end)
end

local EMBERS = "#b85020 #38100c"
local charms = require("sprites.forge_charms")

sprites["badges/forge_boss"] = medal.of("bronze", EMBERS, sprites["forge/boss_jailer"])
sprites["badges/forge_white_hot"] = medal.of("bronze", EMBERS, "icons/flame")
sprites["badges/forge_won"] = medal.of("silver", EMBERS, sprites["icons/forge"])
sprites["badges/forge_great_move"] = medal.of("silver", EMBERS, charms["forge/sledge"])
sprites["badges/forge_kin"] = medal.of("gold", EMBERS, charms["forge/trefoil"])
sprites["badges/forge_starmetal"] = medal.of("gold", EMBERS, sprites["forge/boss_dragon"])

-- An empty place in the rack.
sprites["forge/socket"] = function(canvas)
  canvas:fill(oval(64, 64, 46), "#00000050")
  canvas:stroke(oval(64, 64, 46), "#ffffff30", 4)
end

-- Drawn over a gem.
sprites["forge/gilded"] = function(canvas)
  canvas:stroke(oval(64, 64, 54), palette.ink, 9)
  canvas:stroke(oval(64, 64, 54), canvas:vertical(10, 118, palette.gold), 5)
  kit.brush(canvas):coin(98, 98, 21)
  canvas:sparkle(28, 26, 14)
end

return sprites
