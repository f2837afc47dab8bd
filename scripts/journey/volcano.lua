-- Chapter 5: fuses that count down, and lava that flows round bends.

local kit = require "journey.kit"
local roads = require "journey.roads"

local CHAPTER, THEME = "Ember Volcano", "volcano"

rules.chapter(CHAPTER, { art = "maps/volcano.svg", road = roads.volcano })

-- A round bomb that holds four fuses of different lengths, to be taken in order.
rules.level("41", {
  title = "Short Fuse",
  chapter = CHAPTER,
  theme = THEME,
  hint = "A fuse burns down with every move. Match it before it reaches zero!",
  gems = kit.gems "RGYPO",
  moves = 18,
  goals = { { "clear", kind = "fuse" }, { "collect", gem = "red", count = 40 } },
  stars = { 2200, 8500, 14000 },
  data = { lesson = "fuse" },
  board = [[
    #     #     #     #     #     ?     ?     #
    #     #     ?     ?     ?     ?     #     #
    #     ?     ?     ?     ?     ?     ?     #
    ?     ?     R^=10 ?     ?     Y^=12 ?     ?
    ?     ?     ?     ?     ?     ?     ?     ?
    ?     ?     P^=14 ?     ?     G^=16 ?     ?
    ?     ?     ?     ?     ?     ?     ?     ?
    #     ?     ?     ?     ?     ?     ?     #
    #     #     ?     ?     ?     ?     #     #
  ]],
})

-- A ring round the crater, with new fuses raining in while its rim is broken.
rules.level("42", {
  title = "The Crater",
  chapter = CHAPTER,
  theme = THEME,
  hint = "New fuses drop in as you play.",
  gems = kit.gems "RGYPO",
  moves = 23,
  goals = { { "clear", kind = "crate" }, { "collect", gem = "orange", count = 50 } },
  stars = { 1600, 8000, 13000 },
  data = { drop = { kind = "fuse", value = 12, every = 4, most = 2 } },
  board = [[
    #  #  ?  ?  ?  ?  ?  #  #
    #  ?  ?  ?  ?  ?  ?  ?  #
    ?  ?  ?  ?  ?  ?  ?  ?  ?
    ?  ?  ?  c3 c3 c3 ?  ?  ?
    ?  ?  c3 #  #  #  c3 ?  ?
    ?  ?  ?  c3 c3 c3 ?  ?  ?
    ?  ?  ?  ?  ?  ?  ?  ?  ?
    #  ?  ?  ?  ?  ?  ?  ?  #
    #  #  ?  ?  ?  ?  ?  #  #
  ]],
})

-- The first bend: five lanes fall, then turn right.
rules.level("43", {
  title = "Lava Bend",
  chapter = CHAPTER,
  theme = THEME,
  hint = "The flow turns a corner here, and carries the relics with it.",
  gems = kit.gems "RGYPO",
  moves = 19,
  goals = { { "deliver", count = 3 } },
  stars = { 3000, 12000, 16000 },
  slide = false,
  routes = kit.routes [[
    v v v v v # # #
    v v v v v # # #
    v v v v v # # #
    v v v v > > > X
    v v v > > > > X
    v v > > > > > X
    v > > > > > > X
    > > > > > > > X
  ]],
  board = [[
    $ ? $ ? $ # # #
    ? ? ? ? ? # # #
    ? ? ? ? ? # # #
    ? ? ? ? ? ? ? ?
    ? ? ? ? ? ? ? ?
    ? ? ? ? ? ? ? ?
    ? ? ? ? ? ? ? ?
    ? ? ? ? ? ? ? ?
  ]],
})

-- Bombs lie corner to corner under a thick lid, with the fuses below them: one spark sets off them all.
rules.level("44", {
  title = "Powder Keg",
  chapter = CHAPTER,
  theme = THEME,
  hint = "One bomb sets off the next. Reach them before the fuses burn down.",
  gems = kit.gems "RGYPO",
  moves = 14,
  goals = { { "clear", kind = "fuse" }, { "clear", kind = "crate" } },
  stars = { 900, 7000, 12000 },
  board = [[
    #     ?     ?     ?     ?     ?     #
    ?     ?     ?     ?     ?     ?     ?
    ?     ?     ?     ?     ?     ?     ?
    ?     ?     ?     ?     ?     ?     ?
    ?     ?     ?     ?     ?     ?     ?
    c3    c3    c3    c3    c3    c3    c3
    c     R*    c2    Y*    c2    G*    c
    c     c2    P*    c2    O*    c2    c
    #     Y^=13 c2    R^=13 c2    P^=13 #
  ]],
})

-- An anvil, on which nothing counts but specials.
rules.level("45", {
  title = "The Forge",
  chapter = CHAPTER,
  theme = THEME,
  hint = "Plain matches earn nothing here. Forge specials, and set them off.",
  gems = kit.gems "RBYPO",
  moves = 23,
  goals = { { "clear", kind = "stripe", count = 6 }, { "clear", kind = "bomb", count = 3 } },
  stars = { 2900, 11500, 17000 },
  board = [[
    ? ? ? ? ? ? ? ? ?
    ? ? ? ? ? ? ? ? ?
    ? ? ? ? ? ? ? ? ?
    # ? ? ? ? ? ? ? ?
    # # # ? ? ? ? # #
    # # # ? ? ? ? # #
    # # ? ? ? ? ? ? #
    # ? ? ? ? ? ? ? ?
  ]],
})

-- The lanes fall on the left, turn at the bottom and rise on the right.
rules.level("46", {
  title = "Magma Pipe",
  chapter = CHAPTER,
  theme = THEME,
  hint = "Down one side and up the other. A match near the exits moves the whole pipe.",
  gems = kit.gems "RGYPO",
  moves = 20,
  goals = { { "deliver", count = 3 }, { "clear", kind = "frost" } },
  stars = { 2800, 12000, 17000 },
  slide = false,
  refill = false,
  routes = kit.routes [[
    + + + + # X X X X
    v v v v # ^ ^ ^ ^
    v v v v # ^ ^ ^ ^
    v v v > > ^ ^ ^ ^
    v v > > > > ^ ^ ^
    v > > > > > > ^ ^
    > > > > > > > > ^
  ]],
  board = [[
    ?   $   $   $   #   ?   ?   ?   ?
    ?   ?   ?   ?   #   ?   ?~2 ?~2 ?
    ?   ?   ?   ?   #   ?   ?~2 ?~2 ?
    ?   ?   ?   ?   ?   ?   ?~2 ?~2 ?
    ?   ?   ?   ?~2 ?~2 ?~2 ?~2 ?   ?
    ?   ?   ?   ?~2 ?~2 ?~2 ?   ?   ?
    ?   ?   ?   ?   ?   ?   ?   ?   ?
  ]],
})

-- The lower bulb starts empty, and fills through the neck once the plug is out.
rules.level("47", {
  title = "Hourglass",
  chapter = CHAPTER,
  theme = THEME,
  gems = kit.gems "RBYPO",
  moves = 19,
  goals = { { "clear", kind = "frost" } },
  stars = { 1700, 8000, 12000 },
  -- Gems would fall straight through the holes beside the neck, so the rim is bent toward it.
  routes = {
    { at = { { 1, 2 }, { 2, 4 } }, next = "right" },
    { at = { { 7, 2 }, { 6, 4 } }, next = "left" },
  },
  board = [[
    ?     ?     ?     ?     ?     ?     ?
    ?     ?     ?     ?     ?     ?     ?
    #     ?     ?     ?^=15 ?     ?     #
    #     ?     ?     ?     ?     ?     #
    #     #     c2    c2    c2    #     #
    #     .     .     .     .     .     #
    #     .~    .~    .~    .~    .~    #
    .~    .~    .~2   .~2   .~2   .~    .~
    .~    .~    .~2   .~2   .~2   .~    .~
  ]],
})

-- Gravity points up: gems well up from the magma and out through the plugged vent.
rules.level("48", {
  title = "Eruption",
  chapter = CHAPTER,
  theme = THEME,
  hint = "Here gems rise. Blow the plug out of the vent.",
  gems = kit.gems "RGYPO",
  moves = 18,
  goals = { { "clear", kind = "crate" } },
  stars = { 1200, 6000, 10000 },
  gravity = "up",
  data = { drop = { kind = "fuse", value = 15, every = 5, most = 2 } },
  board = [[
    #  #  #  c  c  c  #  #  #
    #  #  #  c2 c2 c2 #  #  #
    #  #  ?  c2 c2 c2 ?  #  #
    #  ?  ?  ?  ?  ?  ?  ?  #
    #  ?  ?  ?  ?  ?  ?  ?  #
    ?  ?  ?  ?  ?  ?  ?  ?  ?
    ?  ?  ?  ?  ?  ?  ?  ?  ?
    ?  ?  ?  ?  ?  ?  ?  ?  ?
  ]],
})

-- Fuses are the goal itself, and keep coming, among pillars that break up the lines.
rules.level("49", {
  title = "Rain of Fire",
  chapter = CHAPTER,
  theme = THEME,
  hint = "Put out the fuses as fast as they fall.",
  gems = kit.gems "RGYPO",
  moves = 22,
  goals = { { "clear", kind = "fuse", count = 18 } },
  stars = { 1000, 5500, 8500 },
  data = { drop = { kind = "fuse", value = 12, every = 1, most = 4 } },
  board = [[
    ?     ?     #     ?     ?     ?     #     ?     ?
    ?     ?^=12 ?     ?     ?^=13 ?     ?     ?^=14 ?
    ?     ?     ?     ?     ?     ?     ?     ?     ?
    ?     ?     ?     ?     ?     ?     ?     ?     ?
    ?     ?     ?     ?     ?     ?     ?     ?     ?
    ?     ?     s     ?     ?     ?     s     ?     ?
    ?     ?     s     ?     ?     ?     s     ?     ?
  ]],
})

-- A dragon's head, with fuses for eyes and the hoard between its teeth.
rules.level("50", {
  title = "Dragon's Hoard",
  chapter = CHAPTER,
  theme = THEME,
  gems = kit.gems "RGYPO",
  moves = 28,
  goals = { { "deliver", count = 3 }, { "collect", gem = "yellow", count = 45 } },
  stars = { 1100, 10000, 15000 },
  data = { scene = "volcano" },
  board = [[
    ?     #     #     #     #     #     #     #     ?
    ?     ?     #     ?     ?     ?     #     ?     ?
    ?     ?     ?     ?     ?     ?     ?     ?     ?
    ?     ?     R^=15 ?     ?     ?     R^=15 ?     ?
    ?     ?     ?     ?     ?     ?     ?     ?     ?
    #     ?     ?     ?     ?     ?     ?     ?     #
    #     ?     ?     c2    c2    c2    ?     ?     #
    #     ?     ?     $     $     $     ?     ?     #
    #     #     ?     c2    c2    c2    ?     #     #
  ]],
})
