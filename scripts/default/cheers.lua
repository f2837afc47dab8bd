-- Call-outs for long cascades. They change nothing in the game.

local CHEERS = {
  [5] = { text = "Sparkling!", color = "#8fe6ff" },
  [7] = { text = "Brilliant!", color = "#7dffa8" },
  [9] = { text = "Dazzling!", color = "#ff9ee8" },
  [12] = { text = "Flawless!", color = "#ffe066" },
}

rules.sound("cheer", { file = "sounds/cheer.ogg" })

rules.on("after_refill", "cheer", function(wave)
  local cheer = CHEERS[wave]
  if cheer then
    fx.banner(cheer.text, cheer.color)
    fx.sound("cheer")
  end
end, { waves = { 5, 7, 9, 12 } }) -- in any other, the engine need not ask
