require "plain"

rules.game { id = "purse", title = "Purse", board = "RRGB/GBRG/BGYR", moves = 1 }

local me = rules.profile("me", { coins = 0, found = {} })
rules.statistic("coins", { title = "Coins", from = "me.coins" })
rules.badge("first", { title = "First coin" })

rules.on("turn_end", "coin", function()
  me.coins = me.coins + 3
  me.found[#me.found + 1] = "ruby"
  game.award("first")
end)
