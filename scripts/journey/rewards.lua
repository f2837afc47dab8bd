-- Stars earn something all the way to 300: two more boosters, and more of each. What is new is announced.

local boosters = require "journey.boosters"
local fanfare = require "default.fanfare"

local EXTRA_MOVES = 3
local GOLD, GREEN = "#ffe066", "#8cf0a0"

table.insert(boosters.shuffle.stars, 150)
table.insert(boosters.shuffle.stars, 250)
table.insert(boosters.hammer.stars, 200)
table.insert(boosters.hammer.stars, 270)

local hourglass = boosters.add {
  move = "journey_hourglass",
  title = "Hourglass",
  detail = "Three more moves",
  icon = "icons/hourglass.svg",
  stars = { 65, 175, 285 },
  rescues = true,
  use = function()
    if not game.moves_left() then
      return false
    end
    game.add_moves(EXTRA_MOVES)
    fx.sound("star")
    fx.banner("Three more moves", GOLD)
  end,
}

boosters.add {
  move = "journey_wand",
  title = "Wand",
  detail = "Clear one color",
  icon = "icons/wand.svg",
  stars = { 130, 225, 300 },
  rescues = true,
  fits = function(cell)
    local piece = board.get(cell)
    return piece ~= nil and piece.gem ~= nil
  end,
  use = function(cell)
    local gem = board.get(cell).gem --[[@as string]]
    local targets = board.with_gem(gem)
    for _, target in ipairs(targets) do
      fx.beam(cell, target, gem)
    end
    fx.sound("prism")
    fx.shake(0.4)
    board.hit(targets)
  end,
}

-- `best` has the stars of each level, and `told` the total up to which rewards have been announced.
local player = rules.profile("journey_rewards", { best = {}, told = 0 })

-- This game announces the rewards above the first total, and up to the second.
local news = rules.state("journey_news", { from = 0, to = 0 })

---@param total integer
local function announce_up_to(total)
  news.from = player.told
  news.to = total
  player.told = math.max(player.told, total)
end

---The newest reward between the two totals of `news`, as a line of text. A new booster comes before more of one.
---@return Text?
---@return Booster?
local function headline()
  local newest
  for _, reward in ipairs(boosters.rewards()) do
    local is_lesser = newest ~= nil and newest.number == 1 and reward.number > 1
    if reward.stars > news.from and reward.stars <= news.to and not is_lesser then
      newest = reward
    end
  end
  if newest and newest.number == 1 then
    return { "New booster: {booster}", booster = newest.booster.title }, newest.booster
  elseif newest then
    return { "{booster}: now {number} a level", booster = newest.booster.title, number = newest.number }, newest.booster
  end
end

---How many stars this win adds to the player's total. Where some were earned before `best` was kept, nobody can say,
---and the news waits for the next game.
---@return integer
local function record_stars()
  local level, counted, earned = game.level() or "", 0, 0
  for _, stars in pairs(player.best) do
    counted = counted + stars
  end
  if not player.best[level] and counted ~= game.stars() then
    return 0
  end
  for _, score in ipairs(rules.get("level", level, "stars") or {}) do
    earned = earned + (game.score() >= score and 1 or 0)
  end
  local before = player.best[level] or 0
  player.best[level] = math.max(before, earned, 1)
  return player.best[level] - before
end

rules.on("start", "journey_news", function()
  if player.told == 0 then -- stars from before this profile have long since brought the first boosters
    player.told = math.min(game.stars(), hourglass.stars[1] - 1)
  end
  announce_up_to(game.stars())
  local line = headline()
  if line then
    fanfare.play(line, GOLD)
  end
end)

rules.on("finish", "journey_news", function(status)
  announce_up_to(game.stars() + (status == "won" and record_stars() or 0))
end, { order = 1 }) -- after any handler that adds points

rules.on("result", "journey_news", function(status)
  local line, booster = headline()
  if line and booster then
    return { { label = line, icon = booster.icon, color = GOLD } }
  end
  for _, reward in ipairs(status == "won" and boosters.rewards() or {}) do
    if reward.stars > news.to then
      local goal = { "{booster} at {stars} stars", booster = reward.booster.title, stars = reward.stars }
      return { { label = goal, icon = reward.booster.icon } }
    end
  end
end)

rules.screen("journey_rewards", {
  menu = "Rewards",
  draw = function()
    local cards = {}
    for index, reward in ipairs(boosters.rewards()) do
      local booster = reward.booster
      local another = { "{booster} ×{number}", booster = booster.title, number = reward.number }
      local is_earned = reward.stars <= game.stars()
      local price = is_earned and { "✓ {stars}", stars = reward.stars } or { "★ {stars}", stars = reward.stars }
      cards[index] = {
        card = {
          { picture = booster.icon, size = 0.8 },
          { text = reward.number == 1 and booster.title or another },
          { text = price, color = is_earned and GREEN or GOLD },
        },
        tip = booster.detail,
      }
    end
    return {
      { text = "Stars earn boosters for good: every level starts with a full stock." },
      { grid = cards, columns = 5 },
    }
  end,
})
