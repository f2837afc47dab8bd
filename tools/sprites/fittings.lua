-- Walls, belts, chests, mailboxes and flyers.
local jewel = require("sprites.jewel")
local palette = require("sprites.palette")
local shape = require("lib.shape")

---@type table<string, fun(canvas: Canvas)>
local sprites = {}

-- An edge lies across the middle of its picture.
sprites["edges/wall"] = function(canvas)
  canvas:fill(shape.box(1, 52, 126, 24, 9), "#00000050")
  canvas:inked(shape.box(5, 55, 118, 18, 5), canvas:vertical(55, 73, "#f0f4fc #aab4cc #66708e"), palette.ink, 2.5)
  canvas:stroke("M26 56v16M51 56v16M77 56v16M102 56v16", "#2c3048b0", 2)
  canvas:stroke("M9 58.5h110", "#ffffffb0", 1.5)
end

for layers = 1, 2 do
  sprites["edges/fence_" .. layers] = function(canvas)
    local wood = layers == 1 and "#ffe0a0 #e8b468 #b87c3c" or palette.wood
    local rails = layers == 1 and { shape.box(6, 59, 116, 10, 3) }
      or { shape.box(6, 53, 116, 9, 3), shape.box(6, 66, 116, 9, 3) }
    for _, rail in ipairs(rails) do
      canvas:inked(rail, canvas:vertical(52, 76, wood), "#381a08", 2.2)
    end
    for x = 12, 116, 52 do
      local reach = layers == 1 and 10 or 15
      local post = shape.box(x - 7, 64 - reach, 14, 2 * reach, 4)
      canvas:inked(post, canvas:vertical(49, 79, layers == 1 and wood or palette.steel), "#381a08", 2.2)
      canvas:fill(shape.oval(x, 64, 2.4), "#381a08")
    end
  end
end

for way, degrees in pairs({ right = 0, down = 90, left = 180, up = 270 }) do
  sprites["floors/belt_" .. way] = function(canvas)
    canvas:at(64, 64, 1, degrees, function()
      canvas:fill(shape.box(-64, -60, 128, 120, 0), canvas:vertical(-60, 60, "#686c80 #989cac #686c80"))
      for x = -48, 48, 32 do -- the treads point the way too
        canvas:stroke(shape.path("M? -44l20 44-20 44", x - 10), "#2a2c3c", 6)
      end
      -- The arrows lie along the sides, where no gem hides them. A hexagon shows only the middle one.
      for _, y in ipairs({ -63, 43 }) do
        canvas:fill(shape.box(-64, y, 128, 20, 0), "#16161f")
        for arrow = -1, 1 do
          canvas:fill(shape.path("M? ?h14l13 9-13 9h-14l11-9Z", arrow * 128 / 3 - 14, y + 1), "#ffcf3c")
        end
      end
    end)
  end
end

for layers = 1, 3 do
  sprites["pieces/chest_" .. layers] = function(canvas)
    local gold, steel = canvas:vertical(14, 120, palette.gold), canvas:vertical(14, 120, palette.steel)
    local lift = layers == 1 and 9 or 0
    jewel.shadow(canvas, shape.box(6, 22, 116, 98, 8))
    canvas:inked(shape.box(8, 58, 112, 61, 5), canvas:vertical(58, 119, "#a85a2c #7c3818 #54220c"), palette.ink, 1.4)
    canvas:stroke("M9 79h110M9 99h110", "#30120890", 1)
    if layers == 1 then -- the lid has come loose
      canvas:fill(shape.box(11, 46, 106, 14, 2), "#ffe888")
      for x = 17, 111, 10 do
        canvas:inked(shape.oval(x, 56 - x % 3, 5.5, 4), "#ffd03c", "#a85c10", 0.7)
      end
    end
    local lid = shape.path("M8 ?v-20q0-22 24-22h64q24 0 24 22v20Z", 58 - lift)
    canvas:inked(lid, canvas:vertical(14 - lift, 58 - lift, "#d88c4c #a85a2c #7c3818"), palette.ink, 1.4)
    canvas:stroke(shape.path("M13 ?h102M9 ?h110", 28 - lift, 42 - lift), "#30120870", 1)
    for _, x in ipairs({ 22, 94 }) do
      canvas:inked({ shape.box(x, 16 - lift, 12, 42, 2), shape.box(x, 59, 12, 60, 2) }, gold, "#54300c", 0.9)
    end
    canvas:inked({ shape.box(6, 52 - lift, 116, 6, 2), shape.box(6, 59, 116, 6, 2) }, "#f0b838", "#54300c", 0.9)
    if layers == 3 then
      for _, degrees in ipairs({ -36, 36 }) do
        canvas:at(64, 68, 1, degrees, function()
          for x = -60, 60, 12 do
            canvas:stroke(shape.oval(x, 0, 7.5, 4.2), palette.ink, 4.6)
            canvas:stroke(shape.oval(x, 0, 7.5, 4.2), "#d2dcec", 2.6)
          end
        end)
      end
    end
    if layers > 1 then
      canvas:stroke("M55 62v-8q0-10 9-10t9 10v8", palette.ink, 6.5)
      canvas:stroke("M55 62v-8q0-10 9-10t9 10v8", "#e4ecf8", 4)
    end
    canvas:inked(shape.box(50, 60, 28, 25, 5), layers == 3 and steel or gold, palette.ink, 1.2)
    canvas:fill({ shape.oval(64, 69, 3.6), shape.box(62.4, 70, 3.2, 9, 1) }, palette.ink)
    if layers == 1 then
      canvas:sparkle(44, 53, 11)
      canvas:sparkle(86, 54, 8)
    end
  end
end

---@param canvas Canvas
local function envelope(canvas)
  canvas:inked(shape.box(-48, -32, 96, 64, 6), canvas:vertical(-32, 32, "#ffffff #f0e2c4"), palette.ink, 3)
  canvas:stroke("M-45-28 0 8l45-36M-45 29l32-30M45 29l-32-30", "#a08c68", 2.6)
  canvas:inked(shape.oval(0, 8, 10), canvas:radial(-3, 4, 14, "#ff6c60 #b80c20"), "#60040c", 1.2)
end

sprites["pieces/letter"] = function(canvas)
  canvas:at(64, 64, 1.1, -6, function()
    envelope(canvas)
  end)
end

sprites["pieces/mailbox"] = function(canvas)
  local body = "M18 108V50Q18 10 64 10t46 40v58Z"
  jewel.shadow(canvas, body)
  canvas:inked(body, canvas:linear(18, 20, 110, 100, "#7cc0ff #2c6ce0 #143894"), palette.ink, 2.4)
  canvas:stroke("M27 48Q28 19 62 18", "#ffffff90", 3)
  canvas:inked(shape.box(12, 104, 104, 15, 4), canvas:vertical(104, 119, "#2c54b8 #0c2060"), palette.ink, 2.4)
  canvas:inked(shape.box(30, 38, 68, 19, 6), canvas:vertical(38, 57, palette.gold), palette.ink, 1.8)
  canvas:fill(shape.box(36, 44, 56, 7, 3), palette.ink)
  canvas:at(64, 81, 0.5, 0, function()
    envelope(canvas)
  end)
end

---A pair of wings that leave the middle free.
---@param canvas Canvas
local function wings(canvas)
  for _, side in ipairs({ -1, 1 }) do
    for _, feather in ipairs({ { 50, 96 }, { 61, 70 }, { 61, 42 }, { 48, 16 } }) do
      local leaf = shape.leaf({ 64 + side * 20, 66 }, { 64 + side * feather[1], feather[2] }, 0.26)
      canvas:inked(leaf, canvas:vertical(10, 100, "#ffffff #ffffff #b8dcff"), palette.ink, 2)
    end
  end
end

sprites["pieces/flyer"] = wings

sprites["pieces/flyer_aloft"] = function(canvas)
  canvas:glow(64, 64, 46, 46, "#ffe888", 0.9)
  wings(canvas)
  canvas:inked(shape.oval(64, 66, 22), canvas:radial(57, 57, 32, "#ffffff #ffd75a #e39a1e"), palette.ink, 2.4)
  canvas:sparkle(57, 58, 14)
end

return sprites
