-- The spider, in its web along the top row. It keeps above the highest butterfly, and takes any that climbs to it.

local butterflies = require "flutter.butterflies"

local spider = { LIVES = 3 }

local FIRST_SLEEP = 25 -- moves, so that no game is lost to its deal
local DAZE = 4 -- the moves for which a blast puts it to sleep
local WEB_PICTURES = 8
local RED, PALE = "#ff6a5c", "#b8f0ff"

local state = rules.state("flutter_spider", { caught = 0 })

local web_art = {}
for column = 1, WEB_PICTURES do
  web_art[column] = ("flutter/web_%d.svg"):format(column)
end

-- Its hit points choose its part of the picture.
rules.floor("web", { description = "No gem goes here. Keep the butterflies out of it.", art = web_art, hit_by = {} })

-- It keeps the rest of the row free for the spider.
rules.piece("dew", {
  title = "Web",
  symbol = ":",
  art = "flutter/dew.svg",
  gemless = true,
  falls = false,
  swaps = false,
  hit_by = {},
})

---@param piece Piece
---@return boolean
local function daze(piece)
  if piece.value <= DAZE then
    board.set(piece, { kind = "sleeping_spider", value = DAZE + 1 }) -- this move counts too
    fx.text("Dazed!", piece, PALE)
    fx.sound("flutter_daze")
  end
  return false
end

---@param name string
---@param fields PieceFields
local function declare(name, fields)
  fields.gemless, fields.falls, fields.swaps = true, false, false
  fields.tags, fields.hit_by, fields.on_hit = { "hunter" }, { "blast" }, daze
  rules.piece(name, fields)
end

declare("spider", {
  symbol = "x",
  description = "Catches any butterfly that climbs into the web. A blast puts it to sleep for four moves.",
  art = "flutter/spider.svg",
  animation = "flutter_prowl",
})

declare("sleeping_spider", {
  symbol = "z",
  description = "Butterflies slip past it, but earn nothing.",
  art = "flutter/spider_asleep.svg",
  animation = "flutter_doze",
  value = FIRST_SLEEP,
})

rules.on("start", "web", function()
  for _, cell in ipairs(board.row(1)) do
    board.set_floor(cell, { kind = "web", hp = (cell.x - 1) % WEB_PICTURES + 1 })
  end
  board.route(board.row(butterflies.TOP), { source = true })
end)

---@return Piece
local function find()
  return assert(board.get(board.with_kind("hunter")[1]), "the board needs a spider")
end

---The moves that it will yet sleep through.
---@return integer
function spider.sleep_left()
  return find().value
end

---@return integer
function spider.lives_left()
  return math.max(spider.LIVES - state.caught, 0)
end

---@param column integer
local function walk_to(column)
  local here, there = find(), { column, 1 }
  if here.x ~= column then
    board.move({ here, there }, { there, here })
  end
end

---Deals with the butterflies that climb into the web.
function spider.receive()
  for _, cell in ipairs(butterflies.at_the_top()) do
    if spider.sleep_left() > 0 then
      fx.animate("flutter_away_" .. board.get(cell).gem, cell)
      fx.text("Slipped past", cell, PALE)
      board.clear(cell)
    else
      state.caught = state.caught + 1
      walk_to(cell.x)
      fx.animate("flutter_pounce", find())
      fx.sound("flutter_caught")
      fx.pause(0.3)
      board.clear(cell, { into = find() })
      fx.shake(0.6)
      fx.banner("Caught!", RED)
      fx.pause(0.4)
    end
  end
end

---Sleeps a move less, or goes after the highest butterfly.
function spider.stir()
  local piece = find()
  if piece.value > 1 then
    board.set(piece, { value = piece.value - 1 })
    return
  elseif piece.value == 1 then
    board.set(piece, "spider")
    fx.banner("The spider wakes", RED)
    fx.sound("flutter_wake")
  end
  local highest = board.with_kind("butterfly")[1]
  if highest then
    walk_to(highest.x)
  end
  if highest and highest.y == butterflies.TOP then
    fx.sound("flutter_danger")
  end
end

rules.on("verdict", "spider", function()
  if spider.lives_left() == 0 then
    return "lost", "The spider took your last heart."
  end
end)

return spider
