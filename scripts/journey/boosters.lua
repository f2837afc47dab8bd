-- Boosters cost no move. Stars earn them for good: every level starts with a full stock.

---@class Booster
---@field move string The name of its move.
---@field title string
---@field detail string
---@field icon string
---@field stars integer[] The totals at which its stock grows by one.
---@field use fun(cell?: Cell): boolean? Returns `false` if it could do nothing, and is then not spent.
---@field fits? fun(cell: Cell): boolean For one that is aimed at a cell: whether it would do any good there.
---@field rescues? boolean Whether it can still win a level that has run out of moves.

local MOST_IN_A_LIST = 2 -- more than this become a row of tiles, which leaves the panel room for the goals

local boosters = {}

---@type Booster[]
boosters.all = {}

local stock = rules.state("boosters", { hammer = 0, shuffle = 0 })

---@param booster Booster
---@return integer
function boosters.left(booster)
  return stock[booster.move] or 0
end

---A move that is switched off is neither legal nor listed, so it costs nothing to look for moves.
---@param booster Booster
---@param count integer
local function restock(booster, count)
  stock[booster.move] = count
  game.set("move", booster.move, { enabled = count > 0 })
end

---Uses one from the stock, unless it can do nothing.
---@param booster Booster
---@param cell Cell?
function boosters.spend(booster, cell)
  if booster.use(cell) ~= false then
    restock(booster, boosters.left(booster) - 1)
  end
end

---How many of a booster a total of stars has earned.
---@param booster Booster
---@param stars integer
---@return integer
function boosters.earned(booster, stars)
  local earned = 0
  for _, total in ipairs(booster.stars) do
    earned = earned + (stars >= total and 1 or 0)
  end
  return earned
end

---All that stars earn, the cheapest first. `number` is the stock that it brings the booster to.
---@return { stars: integer, booster: Booster, number: integer }[]
function boosters.rewards()
  local rewards = {}
  for _, booster in ipairs(boosters.all) do
    for number, stars in ipairs(booster.stars) do
      rewards[#rewards + 1] = { stars = stars, booster = booster, number = number }
    end
  end
  table.sort(rewards, function(first, second)
    return first.stars < second.stars
  end)
  return rewards
end

---Declares a booster, with its move and its button.
---@param booster Booster
---@return Booster
function boosters.add(booster)
  local fits = booster.fits
  boosters.all[#boosters.all + 1] = booster
  rules.move(booster.move, {
    gesture = fits and "tap" or "none",
    armed = fits ~= nil,
    turn = false,
    enabled = false,
    legal = fits and function(move)
      return fits(move.cells[1])
    end,
    apply = function(move)
      boosters.spend(booster, move.cells[1])
    end,
  })
  return booster
end

rules.on("start", "boosters", function()
  for _, booster in ipairs(boosters.all) do
    restock(booster, boosters.earned(booster, game.stars()))
  end
end)

---@param booster Booster
---@return Text
local function detail_of(booster)
  if game.stars() >= booster.stars[1] then
    return booster.detail
  end
  return { "Earn {count} star", plural = "Earn {count} stars", count = booster.stars[1] }
end

---@param booster Booster
---@return HudItem
local function as_button(booster)
  return {
    button = booster.title,
    move = booster.move,
    icon = booster.icon,
    detail = detail_of(booster),
    count = game.stars() >= booster.stars[1] and boosters.left(booster) or nil,
    enabled = boosters.left(booster) > 0,
  }
end

---@param booster Booster
---@return HudItem
local function as_tile(booster)
  local is_earned = game.stars() >= booster.stars[1]
  local price = { text = { "★{stars}", stars = booster.stars[1] }, style = "small" }
  return {
    card = {
      { picture = is_earned and booster.icon or "icons/lock.svg", size = 0.6 },
      is_earned and { text = boosters.left(booster) } or price,
    },
    move = booster.move,
    tip = { "{booster}: {detail}", booster = booster.title, detail = detail_of(booster) },
    enabled = boosters.left(booster) > 0,
  }
end

-- Those that the player has, and the first that is still to be earned.
rules.on("hud", "boosters", function()
  local shown = 1
  while shown < #boosters.all and game.stars() >= boosters.all[shown].stars[1] do
    shown = shown + 1
  end
  local items, is_list = {}, shown <= MOST_IN_A_LIST
  for index = 1, shown do
    items[index] = (is_list and as_button or as_tile)(boosters.all[index])
  end
  return is_list and items or { { row = items } }
end)

rules.sound("hammer", { file = "sounds/hammer.wav" })

boosters.hammer = boosters.add {
  move = "hammer",
  title = "Hammer",
  detail = "Hit any cell",
  icon = "icons/hammer.svg",
  stars = { 10, 50, 110 },
  rescues = true,
  fits = function(cell)
    local piece = board.get(cell)
    local breaks = piece and piece.kind ~= "stone" and piece.kind ~= "relic"
    return breaks or board.cover(cell) ~= nil or board.floor(cell) ~= nil
  end,
  use = function(cell)
    fx.sound("hammer")
    fx.burst(cell, 0.8)
    fx.shake(0.3)
    board.hit(cell)
  end,
}

boosters.shuffle = boosters.add {
  move = "shuffle",
  title = "Shuffle",
  detail = "Mix the gems",
  icon = "icons/shuffle.svg",
  stars = { 25, 80 },
  use = function()
    if not board.shuffle() then
      fx.banner("No better order found")
      return false
    end
  end,
}

return boosters
