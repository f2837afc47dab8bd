-- How much the planner wants each charm, before it thinks of its rack: roughly, how often random buyers won with it.

local TIERS = {
  [7] = "slant",
  [6] = "dye square snowball sieve palette",
  [5] = "trophy comb storm bellows hearth domino bell",
  [4] = "whetstone garnet sledge keg candle magnet crown trefoil mold meteor lens lodestone hourglass trapdoor",
  [3] = "shell anchor ring rain avalanche mirror drum moon wheel plumb hoard mortar",
  [2] = "tooth kite nail wildflower fever flint cross phoenix tongs quiver die",
  [1] = "gilder scales scepter ledger",
}

local worth = {}
for tier, names in pairs(TIERS) do
  for name in names:gmatch("%S+") do
    worth[name] = tier
  end
end
return worth
