-- A picture for each of the forge's charms, by family.
local kit = require("sprites.forge_kit")
local shape = require("lib.shape")

local oval, box = shape.oval, shape.box

---@type table<string, table<string, fun(b: Brush)>>
local families = { hue = {}, flow = {}, blast = {}, shape = {}, coin = {}, craft = {} }
local hue, flow, blast, form = families.hue, families.flow, families.blast, families.shape
local coin, craft = families.coin, families.craft

local CLOUD = "M-28 0A16 16 0 0 1-26-30 24 24 0 0 1 16-34 17 17 0 1 1 26 0Z"

function hue.garnet(b)
  b:solid("M-46-2Q0-52 46-2Q0 48-46-2Z", "white")
  b:gems("0,-2", 21, "ruby")
  b:mark(oval(0, -2, 4, 11))
end
function hue.moon(b)
  b:solid("M8-42A40 40 0 1 0 38 16 32 32 0 0 1 8-42Z", "red")
  b:star(24, -14, 4, 15, 5, "white")
end
function hue.rain(b)
  b:solid(CLOUD, "white")
  b:gems("-23,17 0,32 23,17", 10, "ruby")
end
function hue.dye(b)
  b:wire("M6-14 26-42", "wood", 7)
  b:solid("M-30-12H30C46 16 28 38 0 38S-46 16-30-12Z", "steel")
  b:solid("M-32-12A32 9 0 0 1 32-12Q30-4 16-3V12A6 6 0 0 1 4 12V0H-8V22A6 6 0 0 1-20 22V-4Q-32-6-32-12Z", "red")
end
function hue.hearth(b)
  b:solid("M-38 30V-8A38 36 0 0 1 38-8V30Z", "steel")
  b:mark("M-26 30V-6A26 25 0 0 1 26-6V30Z")
  b:flame(0, 3, 25)
end
function hue.shell(b)
  b:solid("M-12 28-16 38H16L12 28Z", "green")
  b:solid("M0 34-42-4Q-44-22-28-24Q-24-40-9-36Q0-46 9-36Q24-40 28-24Q44-22 42-4Z", "blue")
  b:line("M0 32-28-22M0 32-9-34M0 32 9-34M0 32 28-22", 2.4, "#123888")
end
function hue.palette(b)
  b:solid("M2-38C50-38 52 14 26 12 6 10 22 38-6 38-52 34-54-38 2-38Z", "wood")
  b:mark(oval(-6, 21, 7))
  b:gems("-25,2", 10, "ruby")
  b:gems("-11,-20", 10, "topaz")
  b:gems("12,-22", 10, "emerald")
  b:gems("28,-5", 9, "sapphire")
end
function hue.sieve(b)
  b:gems("0,-26", 17, "amethyst")
  b:solid("M-38-10H38A38 36 0 0 1-38-10Z", "steel")
  b:line("M-33 4H33M-24 16H24M-20-8V18M-7-8V24M7-8V24M20-8V18", 2)
  b:wire("M-42-10H42", "wood", 6)
  b:gems("0,39", 6, "emerald")
end
function hue.wildflower(b)
  for index, paint in ipairs({ "red", "fire", "green", "blue", "purple" }) do
    b:turned(72 * index, function()
      b:solid(oval(0, -25, 14, 18), paint)
    end)
  end
  b:gems("0,0", 13, "diamond")
end

function flow.bell(b)
  b:solid(oval(0, 30, 9), "steel")
  b:solid("M-32 26C-18 8-28-34 0-36 28-34 18 8 32 26Z", "gold")
  b:line("M-34-24Q-44-8-38 8M34-24Q44-8 38 8", 4, "#d8fcff")
end
function flow.bellows(b)
  b:turned(-30, function()
    b:solid("M-22 0-30-20 22-4V4L-30 20Z", "red")
    b:wire("M-40-25 22-5M-40 25 22 5", "wood", 8)
    b:solid("M18-9 40-3V3L18 9Z", "gold")
    b:line("M44-12 50-16M47 0H54M44 12 50 16", 3, "#ffffff")
  end)
end
function flow.avalanche(b)
  b:solid("M-42 28-14-40 30 28Z", "iron")
  b:solid("M-14-40 8-6-4-10-12 0-19-10-28-6Z", "white")
  b:gems("13,-25", 7, "diamond")
  b:gems("25,-5", 10, "diamond")
  b:gems("27,22", 14, "diamond")
end
function flow.snowball(b)
  b:line("M-46-14H-30M-48 2H-32M-44 18H-28", 4, "#d8fcff")
  b:solid(oval(9, 0, 34), "white")
  b:line("M9 0a5 5 0 0 1 5 8 12 12 0 0 1-19-10 19 19 0 0 1 33-8", 3.5, "#78a8e0")
end
function flow.magnet(b)
  b:solid("M-34 32V-4A34 34 0 0 1 34-4V32H13V-4A13 13 0 0 0-13-4V32Z", "red")
  b:solid({ box(-34, 16, 21, 18), box(13, 16, 21, 18) }, "white")
end
function flow.trapdoor(b)
  b:solid({ box(-44, -12, 18, 12), box(26, -12, 18, 12) }, "steel")
  b:wire("M-24-4-30 30M24-4 30 30", "wood", 9)
  b:gems("0,-29", 13, "emerald")
  b:solid("M-6-6H6V16H16L0 38-16 16H-6Z", "gold")
end
function flow.storm(b)
  b:solid(CLOUD, "iron")
  b:solid("M4-16-16 16H-2L-8 46 20 6H6L16-16Z", "gold")
end
function flow.wheel(b)
  for step = 0, 3 do
    b:turned(step * 45, function()
      b:wire("M0-38V38", "wood", 7)
    end)
  end
  b:wire(oval(0, 0, 26), "wood", 6)
  b:solid(oval(0, 0, 8), "gold")
  b:wire("M-34 30Q-25 22-17 32T0 34 17 32 34 30", "blue", 8)
end
function flow.fever(b)
  b:solid("M-10-34A10 10 0 0 1 10-34V8A19 19 0 1 1-10 8Z", "white")
  b:mark({ box(-4, -28, 8, 44, 3), oval(0, 24, 13) }, "#f02838")
  b:line("M20-30H32M20-16H28M20-2H32", 4, "#ffd75a")
end

function blast.keg(b)
  b:solid("M-24-30H24Q40 4 24 38H-24Q-40 4-24-30Z", "wood")
  b:wire("M-29-16H29M-29 24H29", "steel", 4)
  b:line("M-8-4 8 12M8-4-8 12", 5)
  b:star(12, -39, 6, 12, 5, "fire")
end
function blast.drum(b)
  b:solid("M-34-8V24A34 12 0 0 0 34 24V-8Z", "red")
  b:line("M-33 0-22 30-10 6 0 34 10 6 22 30 33 0", 3, "#ffd75a")
  b:solid(oval(0, -8, 34, 12), "white")
  b:wire("M-30-38-6-12M30-38 6-12", "wood", 6)
end
function blast.domino(b)
  b:turned(24, function()
    b:solid(box(-21, -40, 42, 80, 7), "white")
    b:line("M-15 0H15", 3)
    b:mark({ oval(-9, -29, 5), oval(9, -11, 5), oval(-10, 10, 5), oval(0, 20, 5), oval(10, 30, 5) })
  end)
end
function blast.cross(b)
  b:solid("M0-48 14-30H6V-6H30V-14L48 0 30 14V6H6V30H14L0 48-14 30H-6V6H-30V14L-48 0-30-14V-6H-6V-30H-14Z", "white")
  b:gems("0,0", 14, "sapphire")
end
function blast.mortar(b)
  b:turned(40, function()
    b:star(0, -34, 7, 18, 9, "fire")
    b:solid("M-19-20H19V18A19 19 0 0 1-19 18Z", "steel")
    b:solid(box(-23, -24, 46, 10, 3), "gold")
  end)
  b:solid(oval(-4, 24, 15), "wood")
  b:mark(oval(-4, 24, 4))
end
function blast.meteor(b)
  b:solid("M-30-2 6-38 4-22 38-40 22-6 38-8 2 30Z", "fire")
  b:solid(oval(-14, 14, 21), "iron")
  b:mark({ oval(-21, 9, 5), oval(-8, 22, 4), oval(-6, 5, 3) })
end
function blast.quiver(b)
  b:turned(25, function()
    for _, x in ipairs({ -14, 14, 0 }) do
      b:wire(shape.path("M? 0V-30", x), "white", 3)
      b:solid(shape.path("M? ?l8 16h-16Z", x, math.abs(x) / 2 - 50), "steel")
    end
    b:solid("M-21-10H21L16 42H-16Z", "wood")
    b:wire("M-20-6H20M-16 30H16", "gold", 4)
  end)
end
function blast.lens(b)
  b:wire("M12 12 33 33", "wood", 10)
  b:solid(oval(-8, -8, 31), "gold")
  b:solid(oval(-8, -8, 23), "blue")
  b:flame(-8, -8, 17)
end
function blast.flint(b)
  b:solid("M-38 20-26-6 2-2 12 24-14 38Z", "steel")
  b:line("M-26-6-14 16 12 24M-14 16V36", 2)
  b:star(16, -17, 8, 28, 10, "fire")
end

function form.kite(b)
  b:line("M-14 20Q-16 40-30 32T-44 42", 4, "#ffffff")
  b:solid("M30-42 36 2-16 22-12-32Z", "blue")
  b:mark("M30-42 14-14-12-32ZM14-14 36 2-16 22Z", "#ffd75a")
  b:line("M30-42-16 22M-12-32 36 2", 2.4)
end
function form.comb(b)
  for _, place in ipairs(shape.parse("0,-17 0,17 -29,0 29,0")) do
    b:solid(shape.path("M? ?l10-17h19l10 17-10 17h-19Z", place[1] - 19.5, place[2]), "gold")
    b:mark(oval(place[1], place[2], 8), "#a85c10")
  end
end
function form.slant(b)
  b:wire("M-38 38 38-38", "white", 5)
  b:gems("-27,27 0,0 27,-27", 17, "amethyst")
end
function form.square(b)
  b:solid("M-42-42H-30V30H42V42H-42Z", "gold")
  b:gems("-11,-21 -11,11 21,11", 16, "sapphire")
end
function form.tongs(b)
  b:turned(45, function()
    b:wire("M-13 50 0 4Q28-14 13-38", "steel", 7)
    b:wire("M13 50 0 4Q-28-14-13-38", "steel", 7)
    b:solid(oval(0, 4, 6), "gold")
  end)
  b:gems("21,-21", 13, "ruby")
end
function form.ring(b)
  b:wire(oval(0, 14, 24), "gold", 10)
  b:gems("0,-21", 23, "emerald")
end
function form.nail(b)
  b:solid("M-28-28H-14L-12 8 40 38-26 18Z", "steel")
  b:solid(box(-40, -38, 38, 12, 5), "steel")
  b:star(18, -14, 4, 16, 5, "gold")
end
function form.lodestone(b)
  b:line("M-30-30 30 30M30-30-30 30", 4, "#d8fcff")
  b:solid("M-8-26 16-20 25 4 8 26-18 20-25-6Z", "iron")
  b:line("M-8-24-2 0 23 4M-2 0-17 18", 2, "#b8c0dc")
  b:gems("-31,-31 31,-31 -31,31 31,31", 10, "amber")
end
function form.mold(b)
  b:solid({ "M-42-26H-14Q-38 6-14 38H-42Z", "M42-26H14Q38 6 14 38H42Z" }, "gold")
  b:wire("M0-12Q-2-28 6-32", "white", 3)
  b:solid(oval(0, 7, 21), "iron")
  b:star(8, -35, 6, 12, 5, "fire")
end

function coin.ledger(b)
  b:solid(box(-30, -36, 62, 76, 6), "white")
  b:solid(box(-32, -40, 62, 70, 6), "green")
  b:line("M-21-39V29", 3)
  b:coin(4, -5, 17)
end
function coin.tooth(b)
  b:solid("M0-30C34-52 46-14 28 6 26 46 12 48 8 20Q0 6-8 20C-12 48-26 46-28 6-46-14-34-52 0-30Z", "gold")
  b.canvas:sparkle(-16, -20, 14)
end
function coin.gilder(b)
  b:turned(40, function()
    b:solid("M-4-50H4L8 2H-8Z", "red")
    b:solid("M-9 12C-24 30-6 36 0 52 18 38 20 26 9 12Z", "gold")
    b:solid(box(-9, 0, 18, 13), "steel")
  end)
  b:coin(24, 26, 11)
end
function coin.scales(b)
  b:line("M-28-20-40 14M-28-20-16 14M28-32 16 2M28-32 40 2", 2.4, "#ffffff")
  b:wire("M0-38V34M-16 36H16M-28-20 28-32", "steel", 6)
  b:solid({ "M-43 14H-13A15 12 0 0 1-43 14Z", "M13 2H43A15 12 0 0 1 13 2Z" }, "gold")
end
function coin.hoard(b)
  for _, place in ipairs(shape.parse("0,-24 -14,-2 14,-2 -27,21 27,21 0,23")) do
    b:coin(place[1], place[2], 16)
  end
  b.canvas:sparkle(22, -26, 13)
end
function coin.crown(b)
  b:solid("M-40-20-20 0 0-34 20 0 40-20 32 30H-32Z", "gold")
  b:line("M-33 20H33", 2.4)
  b:gems("0,4", 10, "ruby")
  b:gems("-39,-22 0,-35 39,-22", 6, "sapphire")
end
function coin.phoenix(b)
  b:solid("M-24 24C-34-14 4-38 38-40L32-22 22-20 29-12 20 4 8 4 13 12Q-2 26-24 24Z", "fire")
  b:wire("M-36 38Q-14 2 18-24", "white", 2.5)
end
function coin.die(b)
  b:turned(15, function()
    b:solid(box(-31, -31, 62, 62, 12), "white")
    b:mark({ oval(-16, -16, 6), oval(16, -16, 6), oval(-16, 16, 6), oval(16, 16, 6) })
  end)
  b:gems("0,0", 9, "ruby")
end
function coin.scepter(b)
  b:turned(35, function()
    b:wire("M0-10V44M-11-6H11", "gold", 7)
    b:star(0, -28, 4, 25, 14, "gold")
    b:gems("0,-28", 14, "amethyst")
  end)
end

function craft.whetstone(b)
  b:solid(box(-36, 10, 72, 22, 6), "iron")
  b:solid("M-34 6Q-18-24 16-24L22-8Z", "steel")
  b:wire("M22-18 38-24", "wood", 10)
  b:star(-22, -22, 4, 13, 4, "gold")
end
function craft.trefoil(b)
  b:wire("M0 0Q0 28 10 42", "green", 5)
  for index = 0, 2 do
    b:turned(120 * index, function()
      b:solid("M0 0C-34-18-18-52 0-34 18-52 34-18 0 0Z", "green")
    end)
  end
end
function craft.sledge(b)
  b:turned(-35, function()
    b:wire("M0-20V44", "wood", 9)
    b:solid(box(-28, -38, 56, 32, 5), "steel")
    b:line("M-17-37V-7M17-37V-7", 2.4)
  end)
end
function craft.anchor(b)
  b:wire(oval(0, -35, 8) .. "M0-26V38M-17-16H17M-32 10Q-26 34 0 38 26 34 32 10", "steel", 7)
  b:solid({ "M-36 0-22 14-41 19Z", "M36 0 22 14 41 19Z" }, "steel")
end
function craft.plumb(b)
  b:wire("M0-36V0", "white", 3)
  b:wire("M-18-36H18", "wood", 8)
  b:solid("M-8-6H8V0L21 8 0 48-21 8-8 0Z", "gold")
  b:line("M-20 9H20", 2.4)
end
function craft.candle(b)
  b:solid("M-32 26H32Q26 40 0 40T-32 26Z", "gold")
  b:solid("M-14-2Q0 2 14-4V26H-14Z", "white")
  b:flame(0, -26, 20)
end
function craft.hourglass(b)
  b:solid("M-22-32H22Q22-10 4 0 22 10 22 32H-22Q-22 10-4 0-22-10-22-32Z", "blue")
  b:mark("M-15-17H15L1-1V14L19 31H-19L-1 14V-1Z", "#ffd75a")
  b:wire("M-26-34H26M-26 34H26", "wood", 7)
end
function craft.trophy(b)
  b:wire("M-22-24H-36Q-38 0-14 2M22-24H36Q38 0 14 2", "gold", 5)
  b:solid("M-24-34H24Q26 6 5 12V26L20 30V38H-20V30L-5 26V12Q-26 6-24-34Z", "gold")
  b:gems("0,-14", 10, "ruby")
end
function craft.mirror(b)
  b:wire("M0 16V44", "gold", 9)
  b:solid(oval(0, -12, 28, 33), "gold")
  b:solid(oval(0, -12, 20, 25), "blue")
  b:line("M-11-12 5-28M-7 0 12-19", 3.5, "#ffffff")
end

local sprites = {}
for family, pictures in pairs(families) do
  for name, draw in pairs(pictures) do
    sprites["forge/" .. name] = kit.plaque(family, draw)
  end
end
return sprites
