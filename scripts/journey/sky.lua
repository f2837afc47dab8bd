-- Chapter 6: winds that blow every way, and all the obstacles together.

local kit = require "journey.kit"
local roads = require "journey.roads"

local CHAPTER, THEME = "Cloud Kingdom", "sky"

rules.chapter(CHAPTER, { art = "maps/sky.svg", road = roads.sky })

-- Relics rise from the basket, past the ropes, to the top of the balloon.
rules.level("51", {
  title = "Balloon",
  chapter = CHAPTER,
  theme = THEME,
  hint = "Relics float upward. Cut the ropes, and clear the gems above them.",
  gems = kit.gems "RBYPW",
  moves = 20,
  goals = { { "deliver", count = 3 } },
  stars = { 1600, 6500, 9500 },
  gravity = "up",
  routes = { { at = kit.row(1, 2, 6), next = "exit" }, { at = { { 1, 2 }, { 7, 2 } }, next = "exit" } },
  board = [[
    #  ?  ?  ?  ?  ?  #
    ?  ?  ?  ?  ?  ?  ?
    ?  ?  ?  ?  ?  ?  ?
    ?  ?  ?  ?  ?  ?  ?
    ?  ?  ?  ?  ?  ?  ?
    #  ?  ?  ?  ?  ?  #
    #  #  ?% ?% ?% #  #
    #  #  $  $  $  #  #
    #  #  ?  ?  ?  #  #
  ]],
})

-- Gems well up along the middle and blow outward, to frost at both ends.
rules.level("52", {
  title = "Parting Clouds",
  chapter = CHAPTER,
  theme = THEME,
  hint = "The wind blows outward from the middle.",
  gems = kit.gems "RBYPW",
  moves = 21,
  goals = { { "clear", kind = "frost" } },
  stars = { 900, 5000, 8500 },
  slide = false,
  refill = false,
  routes = kit.routes [[
    #  #  <  +< +> >  #  #
    #  <  <  +< +> >  >  #
    <  <  <  +< +> >  >  >
    <  <  <  +< +> >  >  >
    <  <  <  +< +> >  >  >
    <  <  <  +< +> >  >  >
    #  <  <  +< +> >  >  #
  ]],
  board = [[
    #   #   ?   ?   ?   ?   #   #
    #   ?~  ?   ?   ?   ?   ?~  #
    ?~  ?~2 ?~  ?   ?   ?~  ?~2 ?~
    ?~2 ?~2 ?~  ?   ?   ?~  ?~2 ?~2
    ?~2 ?~2 ?~  ?   ?   ?~  ?~2 ?~2
    ?~  ?~2 ?~  ?   ?   ?~  ?~2 ?~
    #   ?~  ?   ?   ?   ?   ?~  #
  ]],
})

-- Gravity turns a quarter every three moves, so each point of the compass has its turn.
rules.level("53", {
  title = "Weather Vane",
  chapter = CHAPTER,
  theme = THEME,
  hint = "The wind turns every three moves.",
  gems = kit.gems "RGBYW",
  moves = 19,
  goals = { { "clear", kind = "crate" } },
  stars = { 1100, 5000, 7500 },
  data = { wind = { every = 3, "down", "left", "up", "right" } },
  board = [[
    #  #  #  #  c2 #  #  #  #
    #  #  ?  ?  c3 ?  ?  #  #
    #  ?  ?  ?  ?  ?  ?  ?  #
    #  ?  ?  ?  ?  ?  ?  ?  #
    c2 c3 ?  ?  s  ?  ?  c3 c2
    #  ?  ?  ?  ?  ?  ?  ?  #
    #  ?  ?  ?  ?  ?  ?  ?  #
    #  #  ?  ?  c3 ?  ?  #  #
    #  #  #  #  c2 #  #  #  #
  ]],
})

-- The moon is slim, and its frozen horns are far from where matches come easily.
rules.level("54", {
  title = "Crescent Moon",
  chapter = CHAPTER,
  theme = THEME,
  gems = kit.gems "RBYPW",
  moves = 17,
  goals = { { "clear", kind = "frost" } },
  stars = { 1000, 5500, 8000 },
  board = [[
    #   #   ?   ?   ?~  ?~  ?~  #   #
    #   ?   ?   ?   ?~  ?~  #   #   #
    ?   ?   ?~  ?~  ?   #   #   #   #
    ?   ?~2 ?~2 ?   #   #   #   #   #
    ?   ?~2 ?~2 ?   #   #   #   #   ?
    ?   ?~2 ?~2 ?   ?   #   #   ?   ?
    ?   ?   ?~2 ?~2 ?   ?   ?~  ?~  ?~
    #   ?   ?   ?~2 ?~2 ?~2 ?~  ?~  #
    #   #   ?   ?   ?   ?   ?   #   #
  ]],
})

-- Two streams run against each other, each with three relics, and matches can span both.
rules.level("55", {
  title = "Jet Streams",
  chapter = CHAPTER,
  theme = THEME,
  hint = "The upper stream blows right, and the lower one left.",
  gems = kit.gems "RGBPW",
  moves = 24,
  goals = { { "deliver", count = 6 } },
  stars = { 3000, 13000, 20000 },
  slide = false,
  refill = false,
  routes = kit.routes [[
    #  #  +> >  >  >  >  >  X
    #  +> >  >  >  >  >  >  X
    +> >  >  >  >  >  >  >  X
    X  <  <  <  <  <  <  <  +<
    X  <  <  <  <  <  <  +< #
    X  <  <  <  <  <  +< #  #
  ]],
  board = [[
    # # $ ? ? ? ? ? ?
    # $ ? ? ? ? ? ? ?
    $ ? ? ? ? ? ? ? ?
    ? ? ? ? ? ? ? ? $
    ? ? ? ? ? ? ? $ #
    ? ? ? ? ? ? $ # #
  ]],
})

-- A bolt of double chains, with fuses at the cloud's ends that cannot wait for it.
rules.level("56", {
  title = "Thunderbolt",
  chapter = CHAPTER,
  theme = THEME,
  gems = kit.gems "RBYPW",
  moves = 18,
  goals = { { "clear", kind = "chain" }, { "clear", kind = "fuse" }, { "collect", gem = "yellow", count = 45 } },
  stars = { 700, 6500, 11000 },
  board = [[
    #     ?     ?     ?     ?     ?     ?     ?     #
    ?     ?^=16 ?     ?     ?     ?%2   ?     ?^=16 ?
    ?     ?     ?     ?     ?%2   ?     ?     ?     ?
    #     ?     ?     ?%2   ?     ?     ?     ?     #
    #     ?     ?%2   ?%2   Y*%2  ?%2   ?%2   ?     #
    #     ?     ?     ?     ?     ?%2   ?     ?     #
    #     #     ?     ?     ?%2   ?     ?     #     #
    #     #     ?     ?%2   ?     ?     #     #     #
    #     #     ?     ?     ?     #     #     #     #
  ]],
})

-- Four winds chase each other round the eye, each toward its own bank of crates.
rules.level("57", {
  title = "Cyclone",
  chapter = CHAPTER,
  theme = THEME,
  hint = "Each quarter of the storm has a wind of its own.",
  gems = kit.gems "RGBPW",
  moves = 17,
  goals = { { "clear", kind = "crate" } },
  stars = { 1100, 6000, 9000 },
  slide = false,
  refill = false,
  routes = kit.routes [[
    #  ^  ^  ^  +> >  >  >  #
    ^  ^  ^  ^  +> >  >  >  >
    ^  ^  ^  ^  +> >  >  >  >
    ^  ^  ^  ^  +> >  >  >  >
    +^ +^ +^ +^ #  +v +v +v +v
    <  <  <  <  +< v  v  v  v
    <  <  <  <  +< v  v  v  v
    <  <  <  <  +< v  v  v  v
    #  <  <  <  +< v  v  v  #
  ]],
  board = [[
    #  c2 c2 c2 ?  ?  ?  ?  #
    ?  ?  ?  ?  ?  ?  ?  ?  c2
    ?  ?  ?  ?  ?  ?  ?  ?  c2
    ?  ?  ?  ?  ?  ?  ?  ?  c2
    ?  ?  ?  ?  #  ?  ?  ?  ?
    c2 ?  ?  ?  ?  ?  ?  ?  ?
    c2 ?  ?  ?  ?  ?  ?  ?  ?
    c2 ?  ?  ?  ?  ?  ?  ?  ?
    #  ?  ?  ?  ?  c2 c2 c2 #
  ]],
})

-- Two high islands feed a low garden through portals, and ivy has the garden.
rules.level("58", {
  title = "Hanging Gardens",
  chapter = CHAPTER,
  theme = THEME,
  gems = kit.gems "RBYPW",
  moves = 20,
  goals = { { "clear", kind = "ivy" }, { "deliver", count = 4 } },
  stars = { 1100, 6500, 9500 },
  routes = kit.routes [[
    . . . . # . . . .
    . . . . # . . . .
    A B C D # E F G H
    # # # # # # # # #
    a b c d + e f g h
    . . . . . . . . .
    X . . . . . . . X
    # X . . . . . X #
    # # X X X X X # #
  ]],
  board = [[
    ? $ $ ? # ? $ $ ?
    ? ? ? ? # ? ? ? ?
    ? ? ? ? # ? ? ? ?
    # # # # # # # # #
    ? ? ? ? ? ? ? ? ?
    ? ? ? ? ? ? ? ? ?
    ? ? ? ? ? ? ? ? ?
    # v v ? ? ? v v #
    # # v v v v v # #
  ]],
})

-- A star with a prism caged in its heart, and a big harvest that needs it.
rules.level("59", {
  title = "Wishing Star",
  chapter = CHAPTER,
  theme = THEME,
  gems = kit.gems "RBYPW",
  moves = 22,
  goals = {
    { "clear", kind = "prism", count = 2 },
    { "collect", gem = "yellow", count = 35 },
    { "collect", gem = "white", count = 35 },
  },
  stars = { 1800, 7000, 10500 },
  board = [[
    #  #  #  #  ?  #  #  #  #
    #  #  #  ?  ?  ?  #  #  #
    ?  ?  ?  ?  ?  ?  ?  ?  ?
    ?  ?  ?  ?  c3 ?  ?  ?  ?
    #  ?  ?  c3 @  c3 ?  ?  #
    #  #  ?  ?  c3 ?  ?  #  #
    #  ?  ?  ?  ?  ?  ?  ?  #
    #  ?  ?  ?  #  ?  ?  ?  #
    ?  ?  ?  #  #  #  ?  ?  ?
  ]],
})

-- The finale: three crown jewels to bring down through chains, frost, ivy and crates, under fuses.
rules.level("60", {
  title = "The Gemwright's Crown",
  chapter = CHAPTER,
  theme = THEME,
  hint = "Everything you have learned. Bring the crown jewels home!",
  gems = kit.gems "RGBYP",
  moves = 21,
  goals = { { "deliver", count = 3 }, { "clear", kind = "frost" }, { "clear", kind = "ivy" } },
  stars = { 2200, 10500, 18000 },
  data = { scene = "sky", drop = { kind = "fuse", value = 15, every = 8, most = 1 } },
  board = [[
    ?    #    #    #    $    #    #    #    ?
    ?    $    #    ?    ?    ?    #    $    ?
    ?    ?    ?    ?    ?    ?    ?    ?    ?
    ?    ?    ?    ?    ?    ?    ?    ?    ?
    ?    ?    ?    ?    ?    ?    ?    ?    ?
    ?    ?%   ?    ?%   ?*%2 ?%   ?    ?%   ?
    ?~   ?~2  ?~2  ?~2  ?~2  ?~2  ?~2  ?~2  ?~
    ?~   ?~3  ?~3  ?~3  ?~3  ?~3  ?~3  ?~3  ?~
    c2   c2~  v~   v~   c3~  v~   v~   c2~  c2
  ]],
})
