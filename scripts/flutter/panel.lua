-- What the player sees of the night, the spider and the nets.

local butterflies = require "flutter.butterflies"
local nights = require "flutter.nights"
local spider = require "flutter.spider"

local BUTTERFLY = "flutter/butterfly_orange.svg"

local flight, night = rules.get("state", "flutter"), rules.get("state", "flutter_nights")

---@return HudItem
local function lives()
  local pictures = {}
  for life = 1, spider.LIVES do
    pictures[life] =
      { picture = life <= spider.lives_left() and "icons/heart.svg" or "flutter/spider.svg", size = 0.65 }
  end
  return { row = pictures, tip = "Each butterfly that the spider catches costs a heart." }
end

---@return HudItem
local function spider_line()
  local moves = spider.sleep_left()
  if moves == 0 then
    return { label = "On the hunt", icon = "flutter/spider.svg", color = "#ff6a5c", tip = "A blast puts it to sleep." }
  end
  local value = { "{count} move", plural = "{count} moves", count = moves }
  return { label = "Wakes in", value = value, icon = "flutter/spider_asleep.svg" }
end

rules.on("hud", "night", function()
  local freed, quota = nights.progress()
  return {
    { bar = { "Night {number}", number = flight.night }, have = freed, need = quota, icon = BUTTERFLY },
    lives(),
    spider_line(),
    {
      button = "Net",
      detail = "Frees a butterfly",
      icon = "flutter/net.svg",
      count = night.nets,
      move = "net",
      enabled = night.nets > 0,
      tip = "It takes no move. Each night brings another.",
    },
    flight.night == 1
      and { text = "Match the butterflies before they reach the web. A match below one pulls it down." },
  }
end)

rules.on("overlay", "danger", function()
  local is_at_rest, ghosts = game.status() == "playing" and game.wave() == 0, {}
  for index, cell in ipairs(is_at_rest and spider.sleep_left() == 0 and butterflies.at_the_top() or {}) do
    ghosts[index] = { at = cell, piece = "flutter/danger.svg" }
  end
  return { ghosts = ghosts }
end)

rules.on("result", "night", function()
  return {
    { label = "Night", value = flight.night, icon = "flutter/spider.svg" },
    { label = "Freed", value = flight.freed, icon = BUTTERFLY },
    { label = "Most in one move", value = flight.best_flock, icon = "icons/star.svg" },
  }
end)
