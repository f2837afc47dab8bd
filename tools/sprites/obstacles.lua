-- What stands in the player's way, and the marks at the edges of cells.
local color = require("lib.color")
local cuts = require("sprites.cuts")
local jewel = require("sprites.jewel")
local palette = require("sprites.palette")
local random = require("lib.random")
local shape = require("lib.shape")

---@type table<string, fun(canvas: Canvas)>
local sprites = {}

---@param canvas Canvas
---@param x number
---@param y number
local function rivet(canvas, x, y)
  canvas:inked(shape.oval(x, y, 2.6), canvas:radial(x - 1, y - 1, 4, "#ffffff #5c6680"), "#20182ca0", 0.9)
end

---A grained board, lying along x.
---@param canvas Canvas
---@param x number of its middle
---@param y number
---@param length number
---@param width number
---@param degrees number
---@param wood string gradient stops
local function plank(canvas, x, y, length, width, degrees, wood)
  local roll, half = random.stream(math.floor(x * 7 + y + degrees)), width / 2
  canvas:at(x, y, 1, degrees, function()
    local board = shape.box(-length / 2, -half, length, width, 2)
    canvas:stroke(board, "#20100040", 7)
    canvas:inked(board, canvas:vertical(-half, half, wood), "#381a08", 1.2)
    local grain = {}
    for i = 1, 6 do
      local run = roll(0.2, 0.45) * length
      grain[i] = shape.path(
        "M? ?q? ? ? 0",
        roll(3, length - run - 3) - length / 2,
        roll(-0.7, 0.7) * half,
        run / 2,
        roll(-2, 2),
        run
      )
    end
    canvas:stroke(grain, "#4c240a58", 0.9)
    canvas:stroke(shape.path("M? ?h?", 2 - length / 2, 1 - half, length - 4), "#ffe6b4a0", 1.2)
  end)
end

for layers = 1, 3 do
  sprites["pieces/crate_" .. layers] = function(canvas)
    local frame = ({ "#f8d494 #e0ac64 #b87c3c", palette.wood, "#a86038 #7c3c20 #542410" })[layers]
    local boards = ({ "#dcac68 #c08844", "#a8682c #7c4418", "#6c3418 #48200c" })[layers]
    jewel.shadow(canvas, shape.box(9, 8, 110, 110, 4))
    for i = 0, 3 do
      plank(canvas, 64, 27 + i * 24, 100, 23, 0, boards)
    end
    for brace = 1, math.min(layers, 2) do
      plank(canvas, 64, 63, 122, 17, brace == 1 and -45 or 45, frame)
    end
    plank(canvas, 17, 63, 108, 16, -90, frame)
    plank(canvas, 111, 63, 108, 16, -90, frame)
    plank(canvas, 64, 16, 110, 16, 0, frame)
    plank(canvas, 64, 110, 110, 16, 0, frame)
    if layers == 3 then
      local steel = canvas:linear(30, 0, 98, 128, palette.steel)
      canvas:inked({ shape.box(55, 7, 18, 112, 2), shape.box(8, 54, 112, 18, 2) }, steel, palette.ink, 1.5)
      canvas:inked(shape.oval(64, 63, 16), canvas:vertical(47, 79, palette.steel), palette.ink, 1.5)
      canvas:inked(shape.oval(64, 63, 7), canvas:vertical(56, 70, palette.gold), palette.ink, 1)
    end
    for degrees = 0, 270, 90 do
      canvas:at(64, 63, 1, degrees, function()
        if layers > 1 then
          canvas:inked("M-56-56h32v16l-16 16h-16Z", canvas:linear(-56, -56, -30, -26, palette.steel), palette.ink, 1.4)
        end
        rivet(canvas, -46, -46)
      end)
    end
  end
end

sprites["pieces/stone"] = function(canvas)
  local outline = shape.parse("24,11 66,7 103,11 119,30 121,72 117,104 101,118 58,120 22,117 8,99 7,58 10,26")
  local ramp, roll, top = color.ramp("#262838 #545a70 #8a90a4 #d4d8e0"), random.stream(4), {}
  jewel.shadow(canvas, shape.polygon(outline))
  canvas:inked(shape.polygon(outline), ramp(0.4), "#14121e", 2)
  for i, point in ipairs(outline) do
    top[i] = shape.between({ 61, 57 }, point, roll(0.68, 0.84))
  end
  for i, point in ipairs(outline) do
    local j = i % #outline + 1
    local level = 1.02 - (point[1] + outline[j][1]) / 800 - (point[2] + outline[j][2]) / 380 + roll(-0.09, 0.09)
    canvas:fill(shape.polygon({ point, outline[j], top[j], top[i] }), ramp(level))
  end
  canvas:fill(shape.polygon(top), canvas:linear(30, 20, 90, 105, ramp(0.76) .. " " .. ramp(0.44)))
  canvas:stroke(shape.polygon(top), canvas:linear(30, 20, 80, 100, "#ffffffb0 #ffffff10"), 1.2)
  for i = 1, 46 do
    local size = roll(0.6, 2.4)
    canvas:fill(shape.oval(roll(27, 98), roll(26, 96), size * 1.3, size), i % 3 == 0 and "#ffffff30" or "#1c1c3030")
  end
  local carving = "M62 61q8-2 6 6t-13 3-3-17 24-3 5 27-32 7"
  canvas:at(0.8, 1.6, 1, 0, function()
    canvas:stroke(carving, "#ffffff58", 4)
  end)
  canvas:stroke(carving, "#34384c", 4)
  canvas:stroke("M92 11 86 26l5 8-4 9M86 26l-9 4M9 80l15-3 7 7", "#20202eb0", 1.6)
end

sprites["pieces/ivy"] = function(canvas)
  local roll = random.stream(11)
  local leaf = "M0 12Q-9 21-19 11-17 5-23-5-14-9-9-8-7-18 0-25 7-18 9-8 14-9 23-5 17 5 19 11 9 21 0 12Z"
  canvas:inked(shape.box(12, 12, 104, 104, 30), "#0c2410", "#06140a", 2)
  local vines = "M40 116Q4 122 9 84T20 30 44 9 84 10M88 118q36 2 30-34T116 40"
  canvas:stroke(vines, "#1a1004", 6)
  canvas:stroke(vines, "#8a7430", 3)
  local rings =
    { { 4, 52, 0.8, "#4c8428 #184418" }, { 8, 36, 0.92, "#68a02c #1c4c18" }, { 3, 17, 1.1, "#b8dc50 #347820" } }
  for _, ring in ipairs(rings) do
    for i = 1, ring[1] do
      local turn = (i + roll(0.42, 0.58)) / ring[1]
      local place = shape.polar(64, 64, ring[2], turn)
      canvas:at(place[1], place[2], ring[3], turn * 360 + roll(-22, 22), function()
        canvas:stroke(leaf, "#04100440", 7)
        canvas:inked(leaf, canvas:vertical(-25, 16, ring[4]), "#0a200a", 1.3)
        canvas:fill("M0 12V-25Q7-18 9-8 14-9 23-5 17 5 19 11 9 21 0 12Z", "#04200828")
        canvas:stroke("M0 10V-18M0 8-16-3M0 8 16-3M0 9-13 11M0 9 13 11", "#eaffb890", 1.1)
      end)
    end
  end
  for _, berry in ipairs(shape.parse("59,62 69,61 64,70")) do
    local x, y = berry[1], berry[2]
    canvas:inked(shape.oval(x, y, 5), canvas:radial(x - 2, y - 2, 7, "#f0c8ff #7028a0@0.4 #280c48"), "#100420", 1)
  end
end

sprites["pieces/relic"] = function(canvas)
  local cup = "M31 20H97C98 52 88 70 71 76 68 88 70 96 88 104L91 116H37L40 104C58 96 60 88 57 76 40 70 30 52 31 20Z"
  local handles = "M32 30C4 20 6 62 44 66M96 30C124 20 122 62 84 66"
  local gold = canvas:linear(30, 0, 98, 0, "#b86c14 #fff6c0@0.24 #ffcc40@0.45 #b06410@0.82 #e8a434")
  canvas:glow(64, 60, 64, 64, "#ffe090", 0.7)
  canvas:stroke(handles, "#401c04", 11)
  canvas:stroke(handles, canvas:vertical(24, 70, palette.gold), 6.5)
  canvas:inked(cup, gold, "#401c04", 2.3)
  for _, band in ipairs({ { 26, 13, 76, 10 }, { 52, 78, 24, 8 }, { 34, 108, 60, 9 } }) do
    canvas:inked(shape.box(band[1], band[2], band[3], band[4], 4), gold, "#5c2c06", 1.4)
  end
  canvas:stroke("M35 31H93M43 60Q64 76 85 60", "#7c400890", 1.5)
  canvas:at(47, 31, 0.27, 0, function()
    canvas:fill(shape.oval(64, 64, 68), "#6c3406")
    jewel.draw(canvas, cuts.brilliant(shape.star(64, 64, 6, 56, 56), { 64, 64 }), "#003038 #00a0b0 #40f0e8 #ffffff")
  end)
  canvas:sparkle(40, 18, 12)
end

for layers = 1, 3 do
  sprites["floors/frost_" .. layers] = function(canvas)
    local pane, roll = shape.box(2, 2, 124, 124, 10), random.stream(layers)
    local ice = ({ "#7cd4ff90 #3c8ce070", "#60d4ffe8 #2890e8e0", "#f4fdff #9cd0f4" })[layers]
    canvas:fill(pane, canvas:linear(20, 0, 108, 128, ice))
    canvas:fill("M2 52 52 2H76L2 76ZM2 86 86 2H93L2 93ZM126 78 78 126H64L126 64Z", "#ffffff24")
    -- A darker middle keeps the white gem visible on the thickest ice.
    canvas:glow(64, 64, 66, 66, "#1c5098", 0.25 * layers)
    for degrees = 0, 270, 90 do
      canvas:at(64, 64, 1, degrees, function()
        for i = -layers, layers do
          local tip = shape.polar(-58, -58, roll(15, 22) + 7 * layers, 0.375 + i * 0.115 / layers)
          local side = shape.polar(-58, -58, 9 + 4 * layers, 0.375 + (i + (i > 0 and -0.9 or 0.9)) * 0.115 / layers)
          canvas:inked(
            shape.polygon({ { -58, -58 }, tip, side }),
            i % 2 == 0 and "#ffffffe0" or "#90d8ffd0",
            "#3878c050",
            0.6
          )
        end
      end)
    end
    local inset = 2 + layers * 0.8
    local rim = canvas:linear(20, 0, 108, 128, "#ffffff #b4e6ffc0 #8cc8f8")
    canvas:stroke(shape.box(inset, inset, 128 - 2 * inset, 128 - 2 * inset, 9), rim, layers * 1.7)
  end
end

---@param canvas Canvas
---@param degrees number
local function chain(canvas, degrees)
  canvas:at(64, 64, 1, degrees, function()
    canvas:stroke("M-68 3H68", "#00000038", 20)
    for x = -60, 60, 30 do
      local link = shape.box(x - 12, -7.5, 24, 15, 7.5)
      canvas:stroke(link, "#14121e", 8)
      canvas:stroke(link, canvas:vertical(-10, 10, "#ffffff #9ca8c4 #c4cee0 #5c6888"), 4.4)
    end
    for x = -45, 45, 30 do
      canvas:inked(shape.box(x - 10, -2.6, 20, 5.2, 2.6), canvas:vertical(-3, 3, palette.steel), "#14121e", 1.7)
    end
  end)
end

sprites["covers/chain_1"] = function(canvas)
  chain(canvas, -45)
end

sprites["covers/chain_2"] = function(canvas)
  chain(canvas, 45)
  chain(canvas, -45)
end

---A ring of light on the cell's bottom edge.
---@param canvas Canvas
---@param tint string
---@param arrow string path data
local function portal(canvas, tint, arrow)
  canvas:fill("M12 118 6 82H122L116 118Z", canvas:vertical(82, 118, tint .. "00 " .. tint .. "90"))
  canvas:inked(shape.oval(64, 118, 54, 7), canvas:radial(64, 118, 54, "#10062c " .. tint), palette.ink, 3)
  canvas:stroke(shape.oval(64, 118, 54, 7), tint, 4)
  canvas:stroke(shape.oval(64, 118, 54, 7), "#ffffff", 1.5)
  canvas:inked(arrow, "#ffffff", palette.ink, 1.5)
end

sprites["marks/portal_in"] = function(canvas)
  portal(canvas, "#30d8ff", "M53 112 64 116 75 112 64 125Z")
end

sprites["marks/portal_out"] = function(canvas)
  canvas:at(128, 128, 1, 180, function()
    portal(canvas, "#ff70d8", "M53 122 64 109 75 122 64 118Z")
  end)
end

sprites["marks/exit"] = function(canvas)
  canvas:fill(shape.box(6, 88, 116, 38), canvas:vertical(88, 126, "#ffd86000 #ffd86090"))
  canvas:inked(shape.box(6, 122, 116, 4, 2), "#ffe488", "#401c04", 1.2)
  for _, arrow in ipairs({ { 24, 9 }, { 64, 15 }, { 104, 9 } }) do
    local x, size = arrow[1], arrow[2]
    local head = shape.path("M? 125l? ? ? 4 ? -4Z", x, -size, -size * 1.3, size, size)
    canvas:inked(head, canvas:vertical(104, 125, "#ffffff #ffc830"), "#401c04", 1.8)
  end
end

return sprites
