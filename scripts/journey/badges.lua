-- The journey's own badges.

local boosters = require "journey.boosters"
local kit = require "journey.kit"
local rescue = require "journey.rescue"

local SPARE_MOVES = 10
local MANY_STARS = 200
local MANY_FLYERS = 15

---@return boolean
local function has_used_a_booster()
  for _, booster in ipairs(boosters.all) do
    if boosters.left(booster) < boosters.earned(booster, game.stars()) then
      return true
    end
  end
  return false
end

---The bonus round has spent the moves that were left, so they are worked out. Boosters would upset the count.
---@return integer?
local function moves_spared_unaided()
  local limit = rules.get("level", game.level(), "moves")
  return limit and not has_used_a_booster() and limit - game.moves_made() or nil
end

-- Each `is_earned` is asked when a level has been won.
local BADGES = {
  {
    name = "journey_meadow",
    title = "On the Road",
    description = "Finish the first chapter of the journey.",
    is_earned = function()
      return kit.data("scene") == "meadow"
    end,
  },
  {
    name = "journey_crown",
    title = "Crowned",
    description = "Find the Gemwright, above the clouds.",
    is_earned = function()
      return kit.data("scene") == "sky"
    end,
  },
  {
    name = "journey_ending",
    title = "Star Setter",
    description = "Reach the end of the journey.",
    is_earned = function()
      return kit.data("scene") == "ending"
    end,
  },
  {
    name = "journey_last_move",
    title = "By a Whisker",
    description = "Win a level of the journey with your last move, and no booster.",
    is_earned = function()
      return moves_spared_unaided() == 0
    end,
  },
  {
    name = "journey_early",
    title = "Home by Noon",
    description = "Win a chapter's last level with 10 moves to spare, and no booster.",
    is_earned = function()
      return kit.data("scene") ~= nil and (moves_spared_unaided() or 0) >= SPARE_MOVES
    end,
  },
  {
    name = "journey_rescued",
    title = "Second Wind",
    description = "Take a booster when all seems lost, and win the level.",
    is_earned = function()
      return rescue.was_taken
    end,
  },
  {
    name = "journey_flock",
    title = "Murmuration",
    description = "Send off 15 flyers in one level of the journey, and win it.",
    is_earned = function()
      return game.cleared("piece", "flyer") >= MANY_FLYERS
    end,
  },
  {
    name = "journey_stars",
    title = "Constellation",
    description = "Win a level of the journey with 200 stars to your name.",
    is_earned = function()
      return game.stars() >= MANY_STARS
    end,
  },
}

for _, badge in ipairs(BADGES) do
  local art = "badges/" .. badge.name .. ".svg"
  rules.badge(badge.name, { title = badge.title, description = badge.description, art = art })
end

rules.on("finish", "journey_badges", function(status)
  for _, badge in ipairs(BADGES) do
    if status == "won" and badge.is_earned() then
      game.award(badge.name)
    end
  end
end)
