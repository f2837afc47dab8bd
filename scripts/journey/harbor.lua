-- Chapter 3: chains, relics to deliver, and currents that run sideways.

local kit = require "journey.kit"
local roads = require "journey.roads"

local CHAPTER, THEME = "Lantern Harbor", "harbor"

rules.chapter(CHAPTER, { art = "maps/harbor.svg", road = roads.harbor })

-- A slack chain hangs between two bollards.
rules.level("21", {
  title = "Cast Off",
  chapter = CHAPTER,
  theme = THEME,
  hint = "A chained gem cannot move. Match it where it is to set it free.",
  gems = kit.gems "RGBYO",
  moves = 24,
  goals = { { "clear", kind = "chain" }, { "collect", gem = "blue", count = 30 } },
  stars = { 2400, 8000, 18000 },
  data = { lesson = "chain" },
  board = [[
    ?  ?  #  #  #  #  ?  ?
    ?  ?  ?  ?  ?  ?  ?  ?
    ?% ?  ?  ?  ?  ?  ?  ?%
    ?  ?% ?  ?  ?  ?  ?% ?
    ?  ?  ?% ?% ?% ?% ?  ?
    ?  ?  ?  ?  ?  ?  ?  ?
    ?  ?  ?  ?  ?  ?  ?  ?
  ]],
})

-- An anchor drawn in chains. Its shank splits the board until it is broken.
rules.level("22", {
  title = "Weigh Anchor",
  chapter = CHAPTER,
  theme = THEME,
  hint = "A double chain takes two matches.",
  gems = kit.gems "RGBYO",
  moves = 18,
  goals = { { "clear", kind = "chain" } },
  stars = { 1700, 8000, 14000 },
  board = [[
    #   #   ?   ?   ?   ?   ?   #   #
    #   ?   ?   ?   ?%2 ?   ?   ?   #
    ?   ?   ?   ?%  ?%2 ?%  ?   ?   ?
    ?   ?   ?   ?   ?%2 ?   ?   ?   ?
    ?   ?   ?   ?   ?%2 ?   ?   ?   ?
    ?   ?%  ?   ?   ?%2 ?   ?   ?%  ?
    ?   ?   ?%  ?   ?%2 ?   ?%  ?   ?
    #   ?   ?   ?%  ?%2 ?%  ?   ?   #
    #   #   ?   ?   ?   ?   ?   #   #
  ]],
})

-- Two relics and nothing in their way.
rules.level("23", {
  title = "Sunken Treasure",
  chapter = CHAPTER,
  theme = THEME,
  hint = "Clear the gems under a relic to bring it down to an exit.",
  gems = kit.gems "RGBYO",
  moves = 23,
  goals = { { "deliver", count = 2 } },
  stars = { 2700, 11000, 18000 },
  board = [[
    # ? $ ? $ ? #
    ? ? ? ? ? ? ?
    ? ? ? ? ? ? ?
    ? ? ? ? ? ? ?
    ? ? ? ? ? ? ?
    ? ? ? ? ? ? ?
    ? ? ? ? ? ? ?
  ]],
})

-- Relics come down the sail, and the hold must be emptied to take them.
rules.level("24", {
  title = "Cargo Hold",
  chapter = CHAPTER,
  theme = THEME,
  gems = kit.gems "RGBYO",
  moves = 24,
  goals = { { "deliver", count = 3 }, { "clear", kind = "crate" } },
  stars = { 2900, 10000, 16000 },
  board = [[
    # # # # ? # # # #
    # # # ? ? ? # # #
    # # ? ? $ ? ? # #
    # ? ? $ ? $ ? ? #
    # ? ? ? ? ? ? ? #
    ? ? ? ? ? ? ? ? ?
    ? ? ? ? ? ? ? ? ?
    # c c c c c c c #
    # # c c c c c # #
  ]],
})

-- Gravity runs to the right, from the fish's tail to the crates in its mouth.
rules.level("25", {
  title = "Big Fish",
  chapter = CHAPTER,
  theme = THEME,
  hint = "The current carries gems to the right.",
  gems = kit.gems "RGBYO",
  moves = 23,
  goals = { { "clear", kind = "crate" }, { "collect", gem = "blue", count = 45 } },
  stars = { 2400, 8000, 13000 },
  gravity = "right",
  board = [[
    #  #  #  ?  ?  ?  ?  #  #
    ?  #  ?  ?  ?  ?  ?  ?  #
    ?  ?  ?  ?  ?  ?  s  ?  c
    ?  ?  ?  ?  ?  ?  ?  c2 c
    ?  ?  ?  ?  ?  ?  ?  ?  c
    ?  #  ?  ?  ?  ?  ?  ?  #
    #  #  #  ?  ?  ?  ?  #  #
  ]],
})

-- A tall, narrow tower whose lamp is three chained stripes.
rules.level("26", {
  title = "Lighthouse",
  chapter = CHAPTER,
  theme = THEME,
  hint = "Free the stripes in the lamp, and shine them down the tower.",
  gems = kit.gems "RBYO",
  moves = 15,
  goals = { { "clear", kind = "frost" }, { "clear", kind = "crate" } },
  stars = { 3500, 11000, 18000 },
  board = [[
    #   #   ?   ?   ?   #   #
    #   ?   R|% Y|% R|% ?   #
    #   ?   ?   ?   ?   ?   #
    #   #   ?   ?   ?   #   #
    #   #   ?~3 ?~3 ?~3 #   #
    #   ?   ?   ?   ?   ?   #
    #   ?~3 ?~3 ?~3 ?~3 ?~3 #
    #   ?   ?   ?   ?   ?   #
    c   c2  c3  c3  c3  c2  c
  ]],
})

-- A mesh of chains with bombs caught in it. Each torn knot makes room to move.
rules.level("27", {
  title = "The Day's Catch",
  chapter = CHAPTER,
  theme = THEME,
  gems = kit.gems "RGBYO",
  moves = 20,
  goals = { { "clear", kind = "chain" } },
  stars = { 1200, 10500, 19000 },
  board = [[
    #   ?   ?   ?   ?   ?   ?   ?   #
    ?   ?   ?   ?   ?   ?   ?   ?   ?
    ?   ?   ?   ?   ?   ?   ?   ?   ?
    ?%  ?   ?%  ?   ?%  ?   ?%  ?   ?%
    ?   ?%  ?   ?%  ?   ?%  ?   ?%  ?
    ?   ?   ?*% ?   ?%2 ?   ?*% ?   ?
    #   ?%  ?   ?%2 ?   ?%2 ?   ?%  #
    #   #   ?%  ?   ?*% ?   ?%  #   #
    #   #   #   ?%  ?   ?%  #   #   #
  ]],
})

-- Two piers with chained posts. The third relic arrives above whichever side is being played.
rules.level("28", {
  title = "Twin Piers",
  chapter = CHAPTER,
  theme = THEME,
  hint = "More relics drop in as you play. A relic can be swapped aside, if that makes a match.",
  gems = kit.gems "RGBYO",
  moves = 29,
  goals = { { "deliver", count = 3 } },
  stars = { 3000, 15000, 22000 },
  data = { drop = { kind = "relic", every = 2, most = 3 } },
  board = [[
    ?  ?  $  ?  #  ?  $  ?  ?
    ?  ?  ?  ?  ?  ?  ?  ?  ?
    ?  ?  ?  ?  ?  ?  ?  ?  ?
    ?  ?  ?  ?  ?  ?  ?  ?  ?
    ?  ?  ?  ?  #  ?  ?  ?  ?
    ?% ?  ?  ?% #  ?% ?  ?  ?%
    ?  ?  ?  ?  #  ?  ?  ?  ?
    ?  ?  ?  ?  #  ?  ?  ?  ?
  ]],
})

-- Relics drift left through two gates, one of chains and one of crates.
rules.level("29", {
  title = "Canal Locks",
  chapter = CHAPTER,
  theme = THEME,
  hint = "This current runs to the left. Open both gates.",
  gems = kit.gems "RGBYO",
  moves = 24,
  goals = { { "deliver", count = 3 } },
  stars = { 2300, 11500, 19000 },
  gravity = "left",
  routes = { { at = { { 2, 1 }, { 1, 2 }, { 1, 3 }, { 1, 4 }, { 1, 5 }, { 1, 6 }, { 2, 7 } }, next = "exit" } },
  board = [[
    #  ?  c  ?  ?  ?% ?  ?  ?
    ?  ?  c  ?  ?  ?% ?  ?  ?
    ?  ?  c  ?  ?  ?% ?  $  ?
    ?  ?  c  ?  ?  ?% ?  ?  $
    ?  ?  c  ?  ?  ?% ?  $  ?
    ?  ?  c  ?  ?  ?% ?  ?  ?
    #  ?  c  ?  ?  ?% ?  ?  ?
  ]],
})

-- Its eyes are relics, and its arms are chained and frozen.
rules.level("30", {
  title = "The Kraken",
  chapter = CHAPTER,
  theme = THEME,
  gems = kit.gems "RGBYP",
  moves = 28,
  goals = { { "deliver", count = 2 }, { "clear", kind = "chain" }, { "clear", kind = "frost" } },
  stars = { 2900, 11500, 19000 },
  data = { scene = "harbor" },
  board = [[
    #   #   ?   ?   ?   ?   ?   #   #
    #   ?   ?   ?   ?   ?   ?   ?   #
    #   ?   ?   $   ?   $   ?   ?   #
    ?   ?   ?   ?%2 ?   ?%2 ?   ?   ?
    ?   ?   ?   ?   ?   ?   ?   ?   ?
    ?~  ?%  ?~  ?%  ?~  ?%  ?~  ?%  ?~
    ?~  ?~  #   ?~  ?~  ?~  #   ?~  ?~
    ?   ?   #   ?~  ?~  ?~  #   ?   ?
    #   #   #   ?   ?   ?   #   #   #
  ]],
})
