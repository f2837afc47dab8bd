-- Chapter 7: walls and fences, which lie between the cells.

local kit = require "journey.kit"
local roads = require "journey.roads"

local CHAPTER, THEME = "Amber Dunes", "journey_dunes"

rules.chapter(CHAPTER, { art = "maps/dunes.svg", road = roads.dunes })

-- One wall with one gate: the two halves meet only in the middle rows.
rules.level("61", {
  title = "City Gate",
  chapter = CHAPTER,
  theme = THEME,
  hint = "Nothing swaps or matches across a wall. Blasts pass through it.",
  gems = kit.gems "RGBYPO",
  moves = 24,
  goals = { { "clear", kind = "frost" } },
  stars = { 1800, 6500, 10500 },
  edges = kit.edges [[
    # . . | . . . #
    . . . | . . . .
    . . . | . . . .
    . . . . . . . .
    . . . . . . . .
    . . . | . . . .
    . . . | . . . .
    . . . | . . . .
  ]],
  board = [[
    #  ?  ?  ?  ?  ?  ?  #
    ?  ?  ?  ?  ?  ?  ?  ?
    ?  ?  ?~ ?~ ?~ ?~ ?  ?
    ?  ?  ?~ ?~ ?~ ?~ ?  ?
    ?  ?  ?~ ?~ ?~ ?~ ?  ?
    ?  ?  ?~ ?~ ?~ ?~ ?  ?
    ?  ?  ?~ ?~ ?~ ?~ ?  ?
    ?  ?  ?  ?  ?  ?  ?  ?
  ]],
})

-- A pen in the middle of the field, which can be broken from within or from without.
rules.level("62", {
  title = "Camel Pen",
  chapter = CHAPTER,
  theme = THEME,
  hint = "A fence is a wall that breaks. Match on either side of it.",
  gems = kit.gems "RGBYO",
  moves = 23,
  goals = { { "clear", kind = "fence", icon = "icons/fence.svg" }, { "collect", gem = "green", count = 55 } },
  stars = { 6100, 9500, 15500 },
  data = { lesson = "fence" },
  edges = kit.edges [[
    .  .  .  .  .  .  .  .
    .  .  =  =  =  =  .  .
    .  !  .  .  .  !  .  .
    .  !  .  .  .  !  .  .
    .  !  .  .  .  !  .  .
    .  !  =  =  =  =! .  .
    .  .  .  .  .  .  .  .
    #  .  .  .  .  .  .  #
  ]],
  board = [[
    ? ? ? ? ? ? ? ?
    ? ? ? ? ? ? ? ?
    ? ? ? ? ? ? ? ?
    ? ? ? ? ? ? ? ?
    ? ? ? ? ? ? ? ?
    ? ? ? ? ? ? ? ?
    ? ? ? ? ? ? ? ?
    # ? ? ? ? ? ? #
  ]],
})

-- Three narrow stalls. Only a row stripe serves them all at once.
rules.level("63", {
  title = "The Bazaar",
  chapter = CHAPTER,
  theme = THEME,
  hint = "Walls part the stalls, but a stripe sweeps all three.",
  gems = kit.gems "RGBYO",
  moves = 33,
  goals = { { "clear", kind = "crate" } },
  stars = { 4900, 10500, 17500 },
  edges = kit.edges [[
    # . # # . # # . #
    . . . . . . . . .
    . . . . . . . . .
    . . | . . | . . .
    . . | . . | . . .
    . . | . . | . . .
    . . | . . | . . .
    . . | . . | . . .
  ]],
  board = [[
    #  ?  #  #  ?  #  #  ?  #
    ?  ?  ?  ?  ?  ?  ?  ?  ?
    ?  ?  ?  ?  ?  ?  ?  ?  ?
    ?  ?  ?  ?  ?  ?  ?  ?  ?
    ?  ?  ?  ?  ?  ?  ?  ?  ?
    ?  ?  ?  ?  ?  ?  ?  ?  ?
    ?  ?- ?  ?  c2 ?  ?  ?- ?
    c  c2 c  c  c2 c  c  c2 c
  ]],
})

-- Two floors of fence hold the relics up, and each must be broken right under them.
rules.level("64", {
  title = "Step Well",
  chapter = CHAPTER,
  theme = THEME,
  hint = "Nothing falls through a fence. Break the floors under the relics.",
  gems = kit.gems "RGBYP",
  moves = 23,
  goals = { { "deliver", count = 3 } },
  stars = { 5300, 10500, 16500 },
  edges = kit.edges [[
    . . . . . . . . .
    . . . . . . . . .
    . . = = = = = . .
    . . . . . . . . .
    # . . . . . . . #
    # . . = = = . . #
    # # . . . . . # #
    # # . . . . . # #
  ]],
  routes = { { at = kit.row(8, 3, 7), next = "exit" } },
  board = [[
    ? ? ? $ $ $ ? ? ?
    ? ? ? ? ? ? ? ? ?
    ? ? ? ? ? ? ? ? ?
    ? ? ? ? ? ? ? ? ?
    # ? ? ? ? ? ? ? #
    # ? ? ? ? ? ? ? #
    # # ? ? ? ? ? # #
    # # ? ? ? ? ? # #
  ]],
})

-- No match can touch the crates in the tomb: it takes specials, set off in the right place.
rules.level("65", {
  title = "Sealed Tomb",
  chapter = CHAPTER,
  theme = THEME,
  hint = "Walls shield these crates from matches. Only blasts get in.",
  gems = kit.gems "RBYPO",
  moves = 30,
  goals = { { "clear", kind = "crate" } },
  stars = { 8200, 12000, 20000 },
  edges = kit.edges [[
    # # . . . . . # #
    # . . . . . . . #
    . . . . . . . . .
    . . . . . . . . .
    . . . _ _ _ . . .
    . . | . . | . . .
    . . | . . | . . .
  ]],
  routes = { { at = kit.row(6, 4, 6), source = true } }, -- gems well up inside, once there is room
  board = [[
    # # ? ? ? ? ? # #
    # ? ? ? ? ? ? ? #
    ? ? ? ? ? ? ? ? ?
    ? ? ? ? ? ? ? ? ?
    ? ? ? ? ? ? ? ? ?
    ? ? ? c c c ? ? ?
    ? ? ? c c c ? ? ?
  ]],
})

-- The frost lies in the shade of short roofs, where no column can be matched through.
rules.level("66", {
  title = "Cool Shade",
  chapter = CHAPTER,
  theme = THEME,
  hint = "Gems slide in under the awnings from the sides.",
  gems = kit.gems "RGBYPO",
  moves = 21,
  goals = { { "clear", kind = "frost" } },
  stars = { 3700, 6000, 9000 },
  edges = kit.edges [[
    . . . . . . . .
    . _ _ . . _ _ .
    . . . . . . . .
    . . . . . . . .
    . . . _ _ . . .
    . . . . . . . .
    . . . . . . . .
    . . . . . . . .
  ]],
  board = [[
    ?   ?   ?   ?   ?   ?   ?   ?
    ?   ?   ?   ?   ?   ?   ?   ?
    ?   ?~2 ?~2 ?   ?   ?~2 ?~2 ?
    ?   ?~2 ?~2 ?   ?   ?~2 ?~2 ?
    ?   ?   ?   ?   ?   ?   ?   ?
    ?   ?   ?   ?~2 ?~2 ?   ?   ?
    ?   ?   ?   ?~2 ?~2 ?   ?   ?
    ?   ?   ?   ?~  ?~  ?   ?   ?
  ]],
})

-- Four small courts with a fuse in each. Breaking the fences between them makes room to reach the fuses.
rules.level("67", {
  title = "Four Courtyards",
  chapter = CHAPTER,
  theme = THEME,
  hint = "Cramped courts make few matches. Open them up before the fuses burn down.",
  gems = kit.gems "RGBYO",
  moves = 17,
  goals = { { "clear", kind = "fuse" }, { "clear", kind = "fence", icon = "icons/fence.svg" } },
  stars = { 2800, 5500, 9500 },
  edges = kit.edges [[
    .  .  .  !  .  .  .  .
    .  .  .  !  .  .  .  .
    .  .  .  !  .  .  .  .
    =  =  =  =! =  =  =  =
    .  .  .  !  .  .  .  .
    .  .  .  !  .  .  .  .
    .  .  .  !  .  .  .  .
    .  .  .  !  .  .  .  .
  ]],
  board = [[
    ?     ?     ?     ?     ?     ?     ?     ?
    ?     ?^=16 ?     ?     ?     ?     ?^=18 ?
    ?     ?     ?     ?     ?     ?     ?     ?
    ?     ?     ?     ?     ?     ?     ?     ?
    ?     ?     ?     ?     ?     ?     ?     ?
    ?     ?     ?^=22 ?     ?     ?^=24 ?     ?
    ?     ?     ?     ?     ?     ?     ?     ?
    ?     ?     ?     ?     ?     ?     ?     ?
  ]],
})

-- The fence that keeps the ivy in also keeps the player out, so the player chooses when the fight begins.
rules.level("68", {
  title = "Oasis",
  chapter = CHAPTER,
  theme = THEME,
  hint = "Ivy cannot grow through a fence. Open one only when you are ready.",
  gems = kit.gems "RBYPO",
  moves = 20,
  goals = { { "clear", kind = "ivy" }, { "collect", gem = "blue", count = 55 } },
  stars = { 6700, 10500, 16500 },
  edges = kit.edges [[
    # . . . . . . . #
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . = = = = = . .
    . ! . . . . ! . .
    . ! . . . . ! . .
    # # . . . . . # #
  ]],
  board = [[
    # ? ? ? ? ? ? ? #
    ? ? ? ? ? ? ? ? ?
    ? ? ? ? ? ? ? ? ?
    ? ? ? ? ? ? ? ? ?
    ? ? ? ? ? ? ? ? ?
    ? ? v v v v v ? ?
    ? ? v v v v v ? ?
    # # v v v v v # #
  ]],
})

-- A caravan of relics goes out along the top of a long wall, and back along its foot.
rules.level("69", {
  title = "Caravan Road",
  chapter = CHAPTER,
  theme = THEME,
  hint = "The road doubles back around the wall. Clear the way ahead of the caravan.",
  gems = kit.gems "RGBYO",
  moves = 24,
  goals = { { "deliver", count = 6 } },
  stars = { 13000, 19000, 28500 },
  slide = false,
  refill = false,
  edges = kit.edges [[
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    _ _ _ _ _ . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
  ]],
  routes = kit.routes [[
    +> >  >  >  >  >  >  >  v
    +> >  >  >  >  >  >  v  v
    +> >  >  >  >  >  v  v  v
    +> >  >  >  >  v  v  v  v
    X  <  <  <  <  <  v  v  v
    X  <  <  <  <  <  <  v  v
    X  <  <  <  <  <  <  <  v
    X  <  <  <  <  <  <  <  <
  ]],
  board = [[
    ? ? ? ? ? $ ? ? ?
    ? ? $ ? $ ? ? ? ?
    ? $ ? ? ? ? ? ? ?
    $ ? ? $ ? ? ? ? ?
    ? ? ? ? ? ? ? ? ?
    ? ? ? ? ? ? ? ? ?
    ? ? ? ? ? ? ? ? ?
    ? ? ? ? ? ? ? ? ?
  ]],
})

-- A stepped pyramid of fences, with its treasure behind a second line of crates.
rules.level("70", {
  title = "The Pyramid",
  chapter = CHAPTER,
  theme = THEME,
  hint = "Break the steps, and dig the relics out from under them.",
  gems = kit.gems "RGBYO",
  moves = 24,
  goals = { { "deliver", count = 2 }, { "clear", kind = "crate" } },
  stars = { 8100, 14500, 22000 },
  data = { scene = "dunes" },
  edges = kit.edges [[
    .  .  .  .  .  .  .  .  .
    .  .  .  .  .  .  .  .  .
    .  .  .  .  =  .  .  .  .
    .  .  .  -: :  -  .  .  .
    .  .  -: .  .  :  -  .  .
    .  -: .  .  .  .  :  -  .
    :  .  .  .  .  .  .  :  .
    |  .  .  .  .  .  .  |  .
  ]],
  board = [[
    ?  ?  ?  ?  ?  ?  ?  ?  ?
    ?  ?  ?  ?  ?  ?  ?  ?  ?
    ?  ?  ?  ?  ?  ?  ?  ?  ?
    ?  ?  ?  ?  @  ?  ?  ?  ?
    ?  ?  ?  $  ?  $  ?  ?  ?
    ?  ?  ?  ?  ?  ?  ?  ?  ?
    ?  ?  ?  c2 c2 c2 ?  ?  ?
    ?  c2 c2 c3 c3 c3 c2 c2 ?
  ]],
})
