-- The six gems, the swap and the line of `plain`, and a seventh gem.

require "plain"

rules.gem("white", { symbol = "W", color = "#e8f1ff", art = "gems/diamond.svg" })
