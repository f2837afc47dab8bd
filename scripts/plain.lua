-- The textbook game: swap two gems to line up three.
-- Run `gemwright play plain`, change a number here, and save: the game changes as you play.

rules.game { title = "Plain", description = "Six gems and one rule: line up three.", width = 8, height = 8 }

rules.gem("red", { symbol = "R", color = "#e5484d", art = "gems/ruby.svg" })
rules.gem("green", { symbol = "G", color = "#30c46c", art = "gems/emerald.svg" })
rules.gem("blue", { symbol = "B", color = "#3e83f8", art = "gems/sapphire.svg" })
rules.gem("yellow", { symbol = "Y", color = "#f7d23e", art = "gems/topaz.svg" })
rules.gem("purple", { symbol = "P", color = "#b05cf0", art = "gems/amethyst.svg" })
rules.gem("orange", { symbol = "O", color = "#f78a2e", art = "gems/amber.svg" })

rules.move("swap", { gesture = "swap" })
rules.match("line", { shape = "XXX" })

rules.on("score", "base", function(clear)
  return 10 * clear.size * clear.wave
end)

rules.on("dead_board", "recover", function()
  board.deal()
end)
