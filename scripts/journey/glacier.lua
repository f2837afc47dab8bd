-- Chapter 2: frost, which lies under the gems, and stone, which they slide around.

local kit = require "journey.kit"
local roads = require "journey.roads"

local CHAPTER, THEME = "Frostpeak Glacier", "glacier"

rules.chapter(CHAPTER, { art = "maps/glacier.svg", road = roads.glacier })

-- A pond in the middle of the board, where matches come easily.
rules.level("11", {
  title = "Thin Ice",
  chapter = CHAPTER,
  theme = THEME,
  hint = "Match on top of frost to melt it.",
  gems = kit.gems "RGBYPW",
  moves = 24,
  goals = { { "clear", kind = "frost" } },
  stars = { 2600, 10000, 15000 },
  data = { lesson = "frost" },
  board = [[
    #  ?  ?  ?  ?  ?  ?  #
    ?  ?  ?  ?~ ?~ ?  ?  ?
    ?  ?  ?~ ?~ ?~ ?~ ?  ?
    ?  ?~ ?~ ?~ ?~ ?~ ?~ ?
    ?  ?  ?~ ?~ ?~ ?~ ?  ?
    ?  ?  ?  ?~ ?~ ?  ?  ?
    #  ?  ?  ?  ?  ?  ?  #
  ]],
})

-- Thin arms of frost reach out to the edges, so aim counts for more than size.
rules.level("12", {
  title = "Snowflake",
  chapter = CHAPTER,
  theme = THEME,
  hint = "Thick frost melts one layer at a time.",
  gems = kit.gems "RGBPW",
  moves = 22,
  goals = { { "clear", kind = "frost" } },
  stars = { 3000, 11500, 19000 },
  board = [[
    #   #   ?   ?   ?~  ?   ?   #   #
    #   ?~  ?   ?   ?~2 ?   ?   ?~  #
    ?   ?   ?~2 ?   ?~2 ?   ?~2 ?   ?
    ?   ?   ?   ?~2 ?~2 ?~2 ?   ?   ?
    ?~  ?~2 ?~2 ?~2 #   ?~2 ?~2 ?~2 ?~
    ?   ?   ?   ?~2 ?~2 ?~2 ?   ?   ?
    ?   ?   ?~2 ?   ?~2 ?   ?~2 ?   ?
    #   ?~  ?   ?   ?~2 ?   ?   ?~  #
    #   #   ?   ?   ?~  ?   ?   #   #
  ]],
})

-- The frost thickens with depth, and so rewards playing low.
rules.level("13", {
  title = "Iceberg",
  chapter = CHAPTER,
  theme = THEME,
  hint = "Matches low on the board start more cascades.",
  gems = kit.gems "RGBPW",
  moves = 24,
  goals = { { "clear", kind = "frost" } },
  stars = { 3000, 11000, 17000 },
  board = [[
    #   #   #   ?   ?   #   #   #   #
    #   #   ?   ?   ?   ?   ?   #   #
    ?   ?   ?   ?   ?   ?   ?   ?   ?
    ?   ?~  ?~  ?~  ?~  ?~  ?~  ?~  ?
    ?   ?~  ?~2 ?~2 ?~2 ?~2 ?~2 ?~  ?
    #   ?   ?~2 ?~2 ?~3 ?~2 ?~2 ?   #
    #   #   ?~  ?~2 ?~3 ?~2 ?~  #   #
    #   #   #   ?~  ?~2 ?~  #   #   #
  ]],
})

-- The tips allow only upright matches, or a stripe from above.
rules.level("14", {
  title = "Icicles",
  chapter = CHAPTER,
  theme = THEME,
  hint = "Narrow places are hard to match in. A stripe reaches all the way down.",
  gems = kit.gems "RGBPW",
  moves = 24,
  goals = { { "clear", kind = "frost" } },
  stars = { 2900, 10500, 16000 },
  board = [[
    ?  ?  ?  ?  ?  ?  ?  ?  ?
    ?  ?| ?  ?  ?  ?  ?  ?| ?
    ?  ?  ?  ?  ?  ?  ?  ?  ?
    ?  ?  ?  ?  ?  ?  ?  ?  ?
    ?~ ?~ ?  ?~ ?~ ?~ ?  ?~ ?~
    ?~ ?~ #  ?~ ?~ ?~ #  ?~ ?~
    #  ?~ #  ?~ ?~ ?~ #  ?~ #
    #  #  #  #  ?~ #  #  #  #
  ]],
})

-- A breather. Gems weave between the stones like skiers between gates.
rules.level("15", {
  title = "Slalom",
  chapter = CHAPTER,
  theme = THEME,
  hint = "Stone stays put. Gems slide around it.",
  gems = kit.gems "RGBYPW",
  moves = 28,
  goals = { { "collect", gem = "blue", count = 25 }, { "collect", gem = "red", count = 25 } },
  stars = { 1300, 6500, 12000 },
  board = [[
    ? ? ? ? ? ? # #
    ? ? ? ? ? ? ? #
    ? ? s ? ? ? ? ?
    ? ? ? ? ? ? ? ?
    ? ? ? ? ? s ? ?
    ? ? ? ? ? ? ? ?
    ? ? s ? ? ? ? ?
    # ? ? ? ? ? ? ?
    # # ? ? ? ? ? ?
  ]],
})

-- The frost is in an empty room, which fills once its dome is breached.
rules.level("16", {
  title = "Igloo",
  chapter = CHAPTER,
  theme = THEME,
  hint = "Break in, and the gems will pour after you.",
  gems = kit.gems "RGBYPW",
  moves = 29,
  goals = { { "clear", kind = "frost" } },
  stars = { 1700, 10000, 17000 },
  board = [[
    #   ?   ?   ?   ?   ?   ?   ?   #
    ?   ?   ?   ?   ?   ?   ?   ?   ?
    ?   ?   ?   ?   ?   ?   ?   ?   ?
    ?   ?   c   c   c   c   c   ?   ?
    ?   c   c   .~  .~  .~  c   c   ?
    ?   c   .~  .~  .~2 .~  .~  c   ?
    ?   c   .~  .~2 .~2 .~2 .~  c   ?
    ?   c   .~  .~  .~  .~  .~  c   ?
  ]],
})

-- A crack splits the board. What is cleared below it is replaced from above it.
rules.level("17", {
  title = "Crevasse",
  chapter = CHAPTER,
  theme = THEME,
  hint = "Gems fall across the gap, so a match below it stirs both sides.",
  gems = kit.gems "RGBPW",
  moves = 30,
  goals = { { "clear", kind = "frost" } },
  stars = { 3000, 14000, 25000 },
  board = [[
    ?  ?  ?  ?  ?  ?  ?  ?  #
    ?  ?  ?  ?  ?  ?  ?~ ?~ #
    ?  ?  ?  ?  ?~ ?~ ?~ #  #
    ?  ?  ?~ ?~ ?~ #  #  #  ?
    ?~ ?~ ?~ #  #  #  ?~ ?~ ?~
    ?  #  #  #  ?~ ?~ ?~ ?  ?
    #  #  ?~ ?~ ?~ ?  ?  ?  ?
    #  ?~ ?~ ?  ?  ?  ?  ?  ?
    #  ?  ?  ?  ?  ?  ?  ?  ?
  ]],
})

-- Few colors in a tight figure: cascades do most of the work, and the buttons need aim.
rules.level("18", {
  title = "Snowman",
  chapter = CHAPTER,
  theme = THEME,
  gems = kit.gems "RBOW",
  moves = 17,
  goals = { { "collect", gem = "white", count = 80 }, { "clear", kind = "crate" } },
  stars = { 5500, 18000, 26000 },
  board = [[
    #  #  ?  ?  ?  #  #
    #  ?  s  ?  s  ?  #
    #  ?  ?  O  ?  ?  #
    #  #  ?  ?  ?  #  #
    #  ?  ?  c3 ?  ?  #
    ?  ?  ?  ?  ?  ?  ?
    ?  ?  ?  c3 ?  ?  ?
    ?  ?  ?  ?  ?  ?  ?
    #  ?  ?  c3 ?  ?  #
  ]],
})

-- Only the summit has sources, so every match at the foot sets a whole slope moving.
rules.level("19", {
  title = "Avalanche",
  chapter = CHAPTER,
  theme = THEME,
  hint = "New gems enter only at the summit, and tumble down the slopes.",
  gems = kit.gems "RGBPW",
  moves = 23,
  goals = { { "clear", kind = "frost" } },
  stars = { 2800, 10000, 15000 },
  refill = false,
  routes = { { at = kit.row(1, 4, 6), source = true } },
  board = [[
    #   #   #   ?   ?   ?   #   #   #
    #   #   ?   ?   ?   ?   ?   #   #
    #   #   ?   ?   ?   ?   ?   #   #
    #   ?   ?   ?   ?   ?   ?   ?   #
    #   ?   ?   ?   ?   ?   ?   ?   #
    ?~  ?~  ?~  ?~  ?~  ?~  ?~  ?~  ?~
    ?~  ?~  ?~2 ?~2 ?~2 ?~2 ?~2 ?~  ?~
    ?~  ?~  ?~2 ?~2 ?~2 ?~2 ?~2 ?~  ?~
  ]],
})

-- A heart within a heart, with the thickest frost under crates.
rules.level("20", {
  title = "Frozen Heart",
  chapter = CHAPTER,
  theme = THEME,
  hint = "Frost can hide under a crate.",
  gems = kit.gems "RGBYPW",
  moves = 26,
  goals = { { "clear", kind = "frost" } },
  stars = { 900, 5500, 9000 },
  data = { scene = "glacier" },
  board = [[
    #    ?    ?    ?    #    ?    ?    ?    #
    ?    ?~   ?~   ?~   ?    ?~   ?~   ?~   ?
    ?    ?~   ?~2  ?~2  ?~   ?~2  ?~2  ?~   ?
    ?    ?~   ?~2  c2~3 c2~3 c2~3 ?~2  ?~   ?
    ?    ?~   ?~   ?~2  c2~3 ?~2  ?~   ?~   ?
    #    ?    ?~   ?~   ?~2  ?~   ?~   ?    #
    #    #    ?    ?~   ?~   ?~   ?    #    #
    #    #    #    ?    ?~   ?    #    #    #
  ]],
})
