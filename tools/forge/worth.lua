-- How much the planner wants each charm, before it thinks of its rack: roughly, how often random buyers won with it.

local TIERS = {
  [7] = "slant",
  [6] = "dye square snowball comb hearth",
  [5] = "sieve trophy hourglass lodestone storm bellows trapdoor",
  [4] = "whetstone garnet sledge keg candle magnet bell crown trefoil hoard domino",
  [3] = "shell anchor meteor ring quiver rain avalanche mirror drum moon mold",
  [2] = "tooth kite nail wildflower fever flint mortar cross phoenix",
  [1] = "gilder scales scepter ledger",
}

local worth = {}
for tier, names in pairs(TIERS) do
  for name in names:gmatch("%S+") do
    worth[name] = tier
  end
end
return worth
