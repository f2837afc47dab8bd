-- Boosters cost no move. Stars earn them for good: every level starts with a full stock.

local BOOSTERS = {
  -- `stars` lists the totals at which the stock grows by one.
  { move = "hammer", title = "Hammer", detail = "Hit any cell", stars = { 10, 50, 110 } },
  { move = "shuffle", title = "Shuffle", detail = "Mix the gems", stars = { 25, 80 } },
}

rules.sound("hammer", { file = "sounds/hammer.wav" })

local stock = rules.state("boosters", { hammer = 0, shuffle = 0 })

---A move that is switched off is neither legal nor listed, so it costs nothing to look for moves.
---@param move string
---@param count integer
local function restock(move, count)
  stock[move] = count
  game.set("move", move, { enabled = count > 0 })
end

rules.on("start", "boosters", function()
  for _, booster in ipairs(BOOSTERS) do
    local earned = 0
    for _, stars in ipairs(booster.stars) do
      earned = earned + (game.stars() >= stars and 1 or 0)
    end
    restock(booster.move, earned)
  end
end)

rules.move("hammer", {
  gesture = "tap",
  armed = true,
  turn = false,
  enabled = false,
  -- A hammer is never wasted on something that it cannot hurt.
  legal = function(move)
    local cell = move.cells[1]
    local piece = board.get(cell)
    local breaks = piece and piece.kind ~= "stone" and piece.kind ~= "relic"
    return breaks or board.cover(cell) ~= nil or board.floor(cell) ~= nil
  end,
  apply = function(move)
    restock("hammer", stock.hammer - 1)
    fx.sound("hammer")
    fx.burst(move.cells[1], 0.8)
    fx.shake(0.3)
    board.hit(move.cells)
  end,
})

rules.move("shuffle", {
  gesture = "none",
  turn = false,
  enabled = false,
  apply = function()
    if board.shuffle() then
      restock("shuffle", stock.shuffle - 1)
    else
      fx.banner("No better order found")
    end
  end,
})

rules.on("hud", "boosters", function()
  local buttons = {}
  for index, booster in ipairs(BOOSTERS) do
    local earned = game.stars() >= booster.stars[1]
    local to_earn = { "Earn {count} star", plural = "Earn {count} stars", count = booster.stars[1] }
    buttons[index] = {
      button = booster.title,
      move = booster.move,
      icon = "icons/" .. booster.move .. ".svg",
      detail = earned and booster.detail or to_earn,
      count = earned and stock[booster.move] or nil,
      enabled = stock[booster.move] > 0,
    }
  end
  return buttons
end)
