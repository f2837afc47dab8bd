-- A mod on `forge` that buys at random, as fairly as can be: it buys any charm that it can afford and has room for,
-- else tempers any that it can, and leaves only when it can do neither. It never sells, and never pays for new offers.

local run = require "forge.run"
local shop = require "forge.shop"
local steer = require "steer"

local state = run.state

steer(function()
  if game.screen() == "forge_anvil" then
    return { "temper" }
  end
  local buys, tempers = {}, {}
  for index in ipairs(shop.visit.offer) do
    buys[#buys + 1] = shop.can_buy(index) and "buy " .. index or nil
  end
  for place, held in ipairs(state.held) do
    local price = shop.temper_price(held)
    tempers[#tempers + 1] = price and price <= state.coins and "choose " .. place or nil
  end
  return #buys > 0 and buys or #tempers > 0 and tempers or { "leave" }
end)
