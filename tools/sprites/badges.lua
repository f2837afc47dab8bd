-- The pictures of `default.lifetime`, and the medals of every mode but the journey and the forge.
local flutter = require("sprites.flutter")
local kit = require("sprites.forge_kit")
local medal = require("sprites.medal")
local mine = require("sprites.mine")
local zen = require("sprites.zen")

local BLUE, RED, GREEN, PURPLE = "#5878f0 #141860", "#f86050 #600830", "#38c8a0 #064048", "#a060f0 #280c60"
local EARTH, NIGHT = "#b87840 #38180c", "#6850c8 #100c38"

---@param draw fun(brush: Brush)
---@return fun(canvas: Canvas)
local function drawn(draw)
  return function(canvas)
    canvas:at(64, 64, 1.15, 0, function()
      draw(kit.brush(canvas))
    end)
  end
end

local heap = drawn(function(brush)
  brush:gems("0,-26", 20, "diamond")
  brush:gems("-19,2", 20, "ruby")
  brush:gems("19,2", 20, "emerald")
  brush:gems("-32,28 32,28", 17, "sapphire")
  brush:gems("0,30", 19, "topaz")
end)

local pair = drawn(function(brush)
  brush:star(0, 0, 8, 52, 22, "fire")
  brush:gems("-22,14", 24, "ruby")
  brush:gems("22,-14", 24, "sapphire")
end)

local nova = drawn(function(brush)
  brush:star(0, 0, 12, 56, 26, "purple")
  brush:star(0, 0, 4, 54, 14, "white")
  brush.canvas:sparkle(0, 0, 34)
end)

local cascade = drawn(function(brush)
  brush:wire("M-44-14H-16V14H12V42H40", "blue", 8)
  brush:gems("-28,-34", 14, "topaz")
  brush:gems("2,-8", 15, "emerald")
  brush:gems("31,20", 16, "ruby")
end)

local landslide = drawn(function(brush)
  brush:solid("M-48 40V-36L-30-24-20-4 0 6 14 28 44 40Z", "iron")
  brush:gems("-8,-34 36,14", 13, "amethyst")
  brush:gems("14,-10", 15, "amber")
  brush:gems("32,-30", 10, "emerald")
end)

local week = drawn(function(brush)
  brush:flame(0, 0, 52)
  brush:wire("M-13-2H14L-2 34", "white", 7)
end)

local month = drawn(function(brush)
  brush:solid("M-40-38H40V42H-40Z", "white")
  brush:solid("M-40-38H40V-18H-40Z", "blue")
  brush:wire("M-20 12-5 27 23-4", "green", 9)
end)

local jigsaw = drawn(function(brush)
  brush:solid(
    "M-40-24H-16C-28-52 18-52 6-24H30V-2C56-14 56 30 30 18V42H6C16 16-26 16-16 42H-40V18C-14 28-14-12-40-2Z",
    "green"
  )
end)

---@param canvas Canvas
local function flock(canvas)
  for _, one in ipairs({ { "blue", -4, 22, -18 }, { "yellow", 66, 0, 16 }, { "red", 28, 58, 0 } }) do
    canvas:at(one[2], one[3], 0.58, one[4], function()
      flutter["flutter/butterfly_" .. one[1]](canvas)
    end)
  end
end

---A special on its gem, for the list of statistics.
---@param gem string
---@param special string
---@return fun(canvas: Canvas)
local function on_gem(gem, special)
  return function(canvas)
    medal.sprite("gems/" .. gem)(canvas)
    medal.sprite("pieces/" .. special)(canvas)
  end
end

return {
  ["icons/stripe"] = on_gem("emerald", "stripe_row"),
  ["icons/bomb"] = on_gem("sapphire", "bomb"),
  ["badges/prospector"] = medal.of("bronze", BLUE, "gems/ruby"),
  ["badges/magnate"] = medal.of("gold", PURPLE, heap),
  ["badges/prisms"] = medal.of("silver", NIGHT, "pieces/prism"),
  ["badges/combos"] = medal.of("bronze", GREEN, pair),
  ["badges/nova"] = medal.of("gold", NIGHT, nova),
  ["badges/cascade"] = medal.of("silver", PURPLE, cascade),
  ["badges/landslide"] = medal.of("silver", EARTH, landslide),
  ["badges/classic_jeweler"] = medal.of("gold", BLUE, "icons/score"),
  ["badges/blitz_blaze"] = medal.of("bronze", NIGHT, "icons/flame"),
  ["badges/blitz_stars"] = medal.of("gold", RED, "icons/bolt"),
  ["badges/zen_garden"] = medal.of("silver", GREEN, zen["zen/lotus_7"]),
  ["badges/daily_week"] = medal.of("silver", BLUE, week),
  ["badges/daily_month"] = medal.of("gold", RED, month),
  ["badges/puzzle_master"] = medal.of("gold", PURPLE, jigsaw),
  ["badges/mine_magma"] = medal.of("silver", RED, mine["mine/pick"]),
  ["badges/mine_museum"] = medal.of("gold", EARTH, mine["mine/find_mask"]),
  ["badges/flutter_flock"] = medal.of("bronze", GREEN, flock),
  ["badges/flutter_nights"] = medal.of("gold", NIGHT, flutter["flutter/spider_asleep"]),
}
