-- Passes the game's events on to the charms and the boss, and keeps any mix of them from jamming the board.

local bosses = require "forge.bosses"
local charms = require "forge.charms"
local state = require("forge.run").state

local LAST_WAVE = 15 -- some charms together would cascade for ever

rules.on("spawn", "forge", function(cell)
  if game.wave() >= LAST_WAVE then
    return
  end
  for place, held in ipairs(state.held) do
    local drop = charms.named[held.name].drop
    local piece = drop and place ~= state.asleep and drop(charms.power(held), held)
    if piece then
      charms.fire(held, cell)
      return piece
    end
  end
end)

---Ends a cascade, by dealing a board that has no match.
local function quench()
  for _, cell in ipairs(board.with_kind("wild")) do
    board.set(cell, { kind = "gem", gem = "?" })
  end
  board.deal()
end

rules.on("after_refill", "forge", function(wave)
  if wave < LAST_WAVE then
    charms.tell("on_wave", wave)
    return
  end
  if wave == LAST_WAVE then
    fx.banner("White hot!", "#fff4d8")
    game.award("forge_white_hot")
  end
  quench()
end)

rules.on("turn_end", "forge", function()
  charms.tell("on_move", game.wave())
  local boss = bosses.current()
  if boss and boss.on_move then
    boss.on_move()
  end
end)

for _, kind in ipairs { "row_stripe", "column_stripe", "lit_bomb", "prism" } do
  local go_off = rules.get("piece", kind, "on_clear")
  rules.change("piece", kind, {
    on_clear = function(piece, hit)
      go_off(piece, hit)
      charms.tell("on_special", piece)
    end,
  })
end

-- It comes between the shuffle and the rescue. A run is lost by falling short, never on a choked board.
rules.on("dead_board", "forge", function()
  if #game.legal_moves() == 0 then
    bosses.clear_obstacles()
  end
end)
