-- Chapter 4: ivy that spreads, and portals.

local kit = require "journey.kit"
local roads = require "journey.roads"

local CHAPTER, THEME = "Emerald Jungle", "jungle"

rules.chapter(CHAPTER, { art = "maps/jungle.svg", road = roads.jungle })

-- A leaf with ivy at both ends, so that one end grows while the other is cut.
rules.level("31", {
  title = "Creepers",
  chapter = CHAPTER,
  theme = THEME,
  hint = "Match beside ivy to cut it. After a move that cuts none, it spreads.",
  gems = kit.gems "RBYPO",
  moves = 24,
  goals = { { "clear", kind = "ivy" } },
  stars = { 3000, 11000, 16000 },
  data = { lesson = "ivy" },
  board = [[
    # # # ? ? ? ? v v
    # ? ? ? ? ? ? v v
    # ? ? ? ? ? ? ? v
    ? ? ? ? ? ? ? ? ?
    v ? ? ? ? ? ? ? #
    v v ? ? ? ? ? ? #
    v v ? ? ? ? # # #
  ]],
})

-- Ivy climbs the trunk while the fruit is picked in the crown.
rules.level("32", {
  title = "Strangler Fig",
  chapter = CHAPTER,
  theme = THEME,
  gems = kit.gems "RGBYO",
  moves = 24,
  goals = { { "clear", kind = "ivy" }, { "collect", gem = "orange", count = 30 } },
  stars = { 2600, 11000, 17000 },
  board = [[
    # # ? ? ? ? ? # #
    # ? ? ? ? ? ? ? #
    ? ? ? ? ? ? ? ? ?
    ? ? ? ? ? ? ? ? ?
    ? ? ? ? v ? ? ? ?
    # ? ? v v v ? ? #
    # # # v v v # # #
    # # # v v v # # #
    # # v v v v v # #
  ]],
})

-- The right room has no source: all its gems come through the left one.
rules.level("33", {
  title = "Secret Passage",
  chapter = CHAPTER,
  theme = THEME,
  hint = "Gems that fall into a portal come out of its twin.",
  gems = kit.gems "RGBYP",
  moves = 23,
  goals = { { "clear", kind = "frost" } },
  stars = { 2400, 8500, 14000 },
  routes = kit.routes [[
    . . . . # # # # #
    . . . . # # # # #
    . . . . # a b c d
    . . . . # . . . .
    . . . . # . . . .
    A B C D # . . . .
    # # # # # . . . .
    # # # # # . . . .
  ]],
  board = [[
    ?   ?   ?   ?   #   #   #   #   #
    ?   ?   ?   ?   #   #   #   #   #
    ?   ?   ?   ?   #   ?   ?   ?   ?
    ?   ?~2 ?~2 ?   #   ?~  ?~2 ?~2 ?~
    ?   ?~2 ?~2 ?   #   ?~2 ?~2 ?~2 ?~2
    ?   ?   ?   ?   #   ?~2 ?~2 ?~2 ?~2
    #   #   #   #   #   ?~  ?~2 ?~2 ?~
    #   #   #   #   #   ?   ?   ?   ?
  ]],
})

-- Three falls side by side are one long river, and the relics ride all of it.
rules.level("34", {
  title = "Triple Falls",
  chapter = CHAPTER,
  theme = THEME,
  hint = "Relics travel through portals too. Any match downstream draws them on.",
  gems = kit.gems "RGBYP",
  moves = 22,
  goals = { { "deliver", count = 3 } },
  stars = { 2600, 12000, 17000 },
  routes = kit.routes [[
    . . . # # # # # #
    . . . a b c # # #
    . . . . . . d e f
    . . . . . . . . .
    A B C . . . . . .
    # # # D E F . . .
    # # # # # # X X X
  ]],
  board = [[
    $ $ $ # # # # # #
    ? ? ? ? ? ? # # #
    ? ? ? ? ? ? ? ? ?
    ? ? ? ? ? ? ? ? ?
    ? ? ? ? ? ? ? ? ?
    # # # ? ? ? ? ? ?
    # # # # # # ? ? ?
  ]],
})

-- The ivy is penned behind the teeth. Breaking them lets it out.
rules.level("35", {
  title = "The Idol",
  chapter = CHAPTER,
  theme = THEME,
  hint = "Ivy cannot grow through crates. Be ready before you let it out.",
  gems = kit.gems "RGBYP",
  moves = 19,
  goals = { { "clear", kind = "ivy" }, { "clear", kind = "chain" } },
  stars = { 1800, 8500, 13000 },
  board = [[
    #    ?    ?    ?    ?    ?    ?    ?    #
    #    ?    ?    ?    ?    ?    ?    ?    #
    ?    ?    R*%2 ?    ?    ?    R*%2 ?    ?
    ?    ?    ?    ?    s    ?    ?    ?    ?
    #    ?    ?    ?    ?    ?    ?    ?    #
    #    ?    c    c    c    c    c    ?    #
    #    ?    c    v    v    v    c    ?    #
    #    #    c    v    v    v    c    #    #
  ]],
})

-- Frost on lone pads that no match can reach: only blasts will do.
rules.level("36", {
  title = "Lily Pads",
  chapter = CHAPTER,
  theme = THEME,
  hint = "No match can reach the lone pads. Send stripes across the water.",
  gems = kit.gems "GBPW",
  moves = 24,
  goals = { { "clear", kind = "frost" } },
  stars = { 4500, 16000, 22000 },
  board = [[
    #  #  ?  ?  ?  ?  ?  #  #
    ?~ #  ?  ?  ?  ?  ?  #  ?~
    #  #  ?  ?  ?  ?  ?  #  #
    ?~ #  ?  ?  ?  ?  ?  #  ?~
    #  #  ?  ?  ?  ?  ?  #  #
    ?~ #  ?  ?  ?  ?  ?  #  ?~
    #  #  #  #  #  #  #  #  #
    #  #  ?~ #  ?~ #  ?~ #  #
  ]],
})

-- Each lower room is fed by the upper room on the other side.
rules.level("37", {
  title = "Crossed Vines",
  chapter = CHAPTER,
  theme = THEME,
  hint = "These portals cross over: a match on the left draws gems from the right.",
  gems = kit.gems "RBYP",
  moves = 23,
  goals = { { "clear", kind = "crate" }, { "collect", gem = "yellow", count = 40 } },
  stars = { 4000, 14000, 25000 },
  routes = kit.routes [[
    . . . . . . . . .
    . . . . . . . . .
    . . . . # . . . .
    A B C D # E F G H
    # # # # # # # # #
    e f g h # a b c d
    . . . . # . . . .
    . . . . # . . . .
    . . . . # . . . .
  ]],
  board = [[
    ?  ?  ?  ?  ?  ?  ?  ?  ?
    ?  ?  ?  ?  ?  ?  ?  ?  ?
    ?  ?  ?  ?  #  ?  ?  ?  ?
    ?  ?  ?  ?  #  ?  ?  ?  ?
    #  #  #  #  #  #  #  #  #
    ?  ?  ?  ?  #  ?  ?  ?  ?
    ?  ?  ?  ?  #  ?  ?  ?  ?
    ?  ?  ?  ?  #  ?  ?  ?  ?
    c2 c2 c2 c2 #  c2 c2 c2 c2
  ]],
})

-- Ivy sits in the middle of a web of chains, and spreads along the gaps.
rules.level("38", {
  title = "Spider's Web",
  chapter = CHAPTER,
  theme = THEME,
  gems = kit.gems "RBYPO",
  moves = 19,
  goals = { { "clear", kind = "chain" }, { "clear", kind = "ivy" } },
  stars = { 1700, 9500, 19000 },
  board = [[
    #   ?   ?   ?   ?   ?   ?   ?   #
    ?   ?%  ?   ?   ?%  ?   ?   ?%  ?
    ?   ?   ?%2 ?   ?%2 ?   ?%2 ?   ?
    ?   ?   ?   v   v   v   ?   ?   ?
    ?   ?%  ?%2 v   v   v   ?%2 ?%  ?
    ?   ?   ?   v   v   v   ?   ?   ?
    ?   ?   ?%2 ?   ?%2 ?   ?%2 ?   ?
    ?   ?%  ?   ?   ?%  ?   ?   ?%  ?
    #   ?   ?   ?   ?   ?   ?   ?   #
  ]],
})

-- Six colors and few specials: a dig that is won by careful, plain matches.
rules.level("39", {
  title = "The Dig",
  chapter = CHAPTER,
  theme = THEME,
  hint = "Six colors make specials scarce. Dig toward the buried ones.",
  gems = kit.gems "RGBYPO",
  moves = 20,
  goals = { { "clear", kind = "crate" } },
  stars = { 900, 4500, 10000 },
  board = [[
    ?  ?  ?  ?  ?  ?  ?  ?  ?
    ?  ?  ?  ?  ?  ?  ?  ?  ?
    ?  ?  ?  ?  ?  ?  ?  ?  ?
    ?  ?  ?  ?  ?  ?  ?  ?  ?
    c  c  c  c  c  c  c  c  c
    #  c  ?- c  c  c  ?- c  #
    #  #  c  c2 ?* c2 c  #  #
    #  #  #  c2 c2 c2 #  #  #
  ]],
})

-- The relics rest on top of a stepped temple, and have to sink through every floor.
rules.level("40", {
  title = "Lost Temple",
  chapter = CHAPTER,
  theme = THEME,
  gems = kit.gems "RGBYP",
  moves = 27,
  goals = { { "deliver", count = 3 }, { "clear", kind = "ivy" } },
  stars = { 2200, 11000, 18000 },
  data = { scene = "jungle" },
  board = [[
    #  #  #  $  $  $  #  #  #
    #  #  ?  ?% ?% ?% ?  #  #
    #  #  ?  ?  ?  ?  ?  #  #
    #  ?  ?  ?  ?  ?  ?  ?  #
    #  ?  ?  ?  ?  ?  ?  ?  #
    ?  ?  ?  ?  ?  ?  ?  ?  ?
    ?  ?  ?  c2 c2 c2 ?  ?  ?
    v  ?  ?  c2 v  c2 ?  ?  v
    v  v  ?  c2 v  c2 ?  v  v
  ]],
})
