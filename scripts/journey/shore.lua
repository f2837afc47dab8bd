-- Chapter 10: hexagons, on which a line runs three ways. Even columns lie half a cell lower than they are written.

local kit = require "journey.kit"
local roads = require "journey.roads"

local CHAPTER, THEME = "Starfall Shore", "journey_shore"

rules.chapter(CHAPTER, { art = "maps/shore.svg", road = roads.shore })

-- One plain hexagon, to learn to see the slanted lines.
rules.level("91", {
  title = "Six Sides",
  chapter = CHAPTER,
  theme = THEME,
  hint = "Here a gem has six neighbors. Lines run up and down, and along both slants.",
  gems = kit.gems "RGBYPW",
  moves = 23,
  goals = { { "collect", gem = "blue", count = 50 }, { "collect", gem = "white", count = 50 } },
  stars = { 6100, 10500, 16500 },
  data = { lesson = "slant" },
  grid = "hex",
  board = [[
    # # # ? # # #
    # ? ? ? ? ? #
    ? ? ? ? ? ? ?
    ? ? ? ? ? ? ?
    ? ? ? ? ? ? ?
    ? ? ? ? ? ? ?
    # # ? ? ? # #
  ]],
})

-- Three rings of frost, each round a stone that breaks every line through its middle.
rules.level("92", {
  title = "Tide Pools",
  chapter = CHAPTER,
  theme = THEME,
  hint = "Two lines that cross still make a bomb, and it blasts a whole ring.",
  gems = kit.gems "RGBYPOW",
  moves = 25,
  goals = { { "clear", kind = "frost" } },
  stars = { 3000, 6500, 10000 },
  grid = "hex",
  board = [[
    #   ?   ?   ?   ?   ?   ?   ?   #
    ?   ?~3 ?~3 ?~3 ?   ?~3 ?~3 ?~3 ?
    ?   ?~3 s   ?~3 ?   ?~3 s   ?~3 ?
    ?   ?   ?~3 ?   ?   ?   ?~3 ?   ?
    ?   ?   ?   ?~3 ?~3 ?~3 ?   ?   ?
    ?   ?   ?   ?~3 s   ?~3 ?   ?   ?
    ?   ?   ?   ?   ?~3 ?   ?   ?   ?
    #   #   ?   ?   ?   ?   ?   #   #
  ]],
})

-- Pillars of crates with shafts between them, where one upright match touches both.
rules.level("93", {
  title = "Basalt Pillars",
  chapter = CHAPTER,
  theme = THEME,
  hint = "A match among hexagons touches more neighbors. Work down between the pillars.",
  gems = kit.gems "RGBYPW",
  moves = 19,
  goals = { { "clear", kind = "crate" } },
  stars = { 5700, 13500, 24500 },
  grid = "hex",
  board = [[
    ?  ?  ?  ?  ?  ?  ?  ?  ?
    ?  ?  ?  ?  ?  ?  ?  ?  ?
    ?  ?  ?  ?  ?  ?  ?  ?  ?
    ?  ?  ?  ?  c3 ?  ?  ?  ?
    ?  ?  c3 ?  c3 ?  c3 ?  ?
    c3 ?  c3 ?  c3 ?  c3 ?  c3
    c3 ?  c3 ?  c3 ?  c3 ?  c3
    c3 #  c3 #  c3 #  c3 #  c3
  ]],
})

-- Triangles match too, and the chained stars of a constellation need them.
rules.level("94", {
  title = "Constellation",
  chapter = CHAPTER,
  theme = THEME,
  hint = "Under these stars, three gems that all touch each other match too.",
  gems = kit.gems "RGBYPOW",
  moves = 18,
  goals = { { "clear", kind = "chain" } },
  stars = { 7200, 12000, 20000 },
  grid = "hex",
  data = { triangles = true },
  board = [[
    ?   ?   ?   ?   ?   ?   ?   ?   ?
    ?%2 ?   ?   ?   ?   ?   ?   ?%2 ?
    ?   ?%2 ?   ?   ?   ?   ?   ?   ?
    ?   ?   ?   ?%2 ?   ?   ?   ?   ?%2
    ?   ?   ?   ?   ?%2 ?   ?   ?   ?
    ?%2 ?   ?   ?   ?   ?   ?   ?   ?
    ?   ?   ?%2 ?   ?%2 ?   ?   ?%2 ?
    #   #   ?   ?   ?   ?%2 ?   ?   #
  ]],
})

-- Each relic lies in a cup of three fences, like a pearl in its shell.
rules.level("95", {
  title = "Oyster Bed",
  chapter = CHAPTER,
  theme = THEME,
  hint = "Crack each shell from below, and let its relic sink.",
  gems = kit.gems "RGBYPOW",
  moves = 23,
  goals = { { "deliver", count = 5 } },
  stars = { 6900, 9500, 14500 },
  grid = "hex",
  edges = kit.edges [[
    #   .   .   .   .   .   .   .   #
    .   .   .   .   \=/ .   .   .   .
    .   .   \=/ .   .   .   \=/ .   .
    .   .   .   .   .   .   .   .   .
    .   .   .   \=/ .   \=/ .   .   .
    .   .   .   .   .   .   .   .   .
    .   .   .   .   .   .   .   .   .
    #   #   .   .   .   .   .   #   #
  ]],
  board = [[
    # ? ? ? ? ? ? ? #
    ? ? ? ? $ ? ? ? ?
    ? ? $ ? ? ? $ ? ?
    ? ? ? ? ? ? ? ? ?
    ? ? ? $ ? $ ? ? ?
    ? ? ? ? ? ? ? ? ?
    ? ? ? ? ? ? ? ? ?
    # # ? ? ? ? ? # #
  ]],
})

-- Gems rise like bubbles into weed that hangs from the surface, and has six ways to spread.
rules.level("96", {
  title = "Kelp Forest",
  chapter = CHAPTER,
  theme = THEME,
  hint = "Gems rise here, and the weed can spread six ways.",
  gems = kit.gems "RGBYPOW",
  moves = 18,
  goals = { { "clear", kind = "ivy" } },
  stars = { 4700, 8000, 11500 },
  grid = "hex",
  gravity = "up",
  board = [[
    v v v v v v v v v
    v v v v v v v v v
    v v v v v v v v v
    v ? v v v v v ? v
    v ? v ? v ? v ? v
    v ? v ? v ? v ? v
    v ? ? ? ? ? ? ? v
    ? ? ? ? ? ? ? ? ?
    # # ? ? ? ? ? # #
  ]],
})

-- A board that lies along one slant, so fuses that fall into its thin ends are hard to reach.
rules.level("97", {
  title = "Meteor Shower",
  chapter = CHAPTER,
  theme = THEME,
  hint = "Catch the falling stars before they burn out.",
  gems = kit.gems "RBYPOW",
  moves = 22,
  goals = { { "clear", kind = "fuse", count = 22 } },
  stars = { 3500, 6500, 10500 },
  grid = "hex",
  data = { drop = { kind = "fuse", value = 10, every = 1, most = 4 } },
  board = [[
    #     #     #     #     #     #     #     ?     ?
    #     #     #     #     #     ?     ?     ?^=12 ?
    #     #     #     ?     ?     ?     ?     ?     ?
    #     ?     ?     ?     ?^=11 ?     ?     ?     ?
    ?     ?     ?^=10 ?     ?     ?     ?     ?     ?
    ?     ?     ?     ?     ?     ?     ?     #     #
    ?     ?     ?     ?     ?     #     #     #     #
    ?     ?     ?     #     #     #     #     #     #
    ?     #     #     #     #     #     #     #     #
  ]],
})

-- Two currents run past a line of mailboxes, so a gem is beside one for a move or two, and then gone.
rules.level("98", {
  title = "Message in a Bottle",
  chapter = CHAPTER,
  theme = THEME,
  hint = "Two currents carry new gems past the mailboxes after every move.",
  gems = kit.gems "RGBYPOW",
  moves = 22,
  goals = { { "letters", count = 75 } },
  stars = { 15000, 16000, 22000 },
  grid = "hex",
  board = [[
    #  #  #  ?↑ ?  ?↓ #  #  #
    #  ?  ?  ?↑ ?  ?↓ ?  ?  #
    ?  ?  ?  ?↑ ✉  ?↓ ?  ?  ?
    ?  ?  ?  ?↑ ?  ?↓ ?  ?  ?
    ?  ?  ?  ?↑ ?  ?↓ ?  ?  ?
    ?  ?  ?  ?↑ ?  ?↓ ?  ?  ?
    ?  ?  ?  ?↑ ✉  ?↓ ?  ?  ?
    #  #  ?  ?↑ ?  ?↓ ?  #  #
    #  #  #  #  ?  #  #  #  #
  ]],
})

-- Gravity flips every other move, and each shore can be worked only while the gems run toward it.
rules.level("99", {
  title = "Turn of the Tide",
  chapter = CHAPTER,
  theme = THEME,
  hint = "The tide turns every two moves. Work on the shore that it runs toward.",
  gems = kit.gems "RGBYPOW",
  moves = 18,
  goals = { { "clear", kind = "crate" }, { "clear", kind = "frost" } },
  stars = { 4500, 6500, 10500 },
  grid = "hex",
  data = { wind = { every = 2, "down", "up" } },
  board = [[
    #   c3  c3  ?   ?~3 ?   c3  c3  #
    ?   ?   c3  ?~2 ?~3 ?~2 c3  ?   ?
    ?   ?   ?   ?   ?~2 ?   ?   ?   ?
    ?   ?   ?   ?   ?   ?   ?   ?   ?
    ?   ?   ?   ?   ?   ?   ?   ?   ?
    ?   ?   ?   ?   ?   ?   ?   ?   ?
    ?   ?   ?   ?~2 ?~2 ?~2 ?   ?   ?
    ?   c3  c3  ?~2 ?~3 ?~2 c3  c3  ?
    #   #   c3  #   ?~3 #   c3  #   #
  ]],
})

-- The finale: a rough gem to cut from the outside in, through frost and crates, to the relic at its heart.
rules.level("100", {
  title = "The Last Facet",
  chapter = CHAPTER,
  theme = THEME,
  hint = "The fallen star lies in that relic. Cut it free, and bring it home.",
  gems = kit.gems "RGBYPOW",
  moves = 21,
  goals = { { "deliver", count = 1 }, { "clear", kind = "frost" }, { "clear", kind = "chain" } },
  stars = { 4900, 8000, 13000 },
  grid = "hex",
  data = { scene = "ending", drop = { kind = "fuse", value = 15, every = 8, most = 1 } },
  board = [[
    #    #    #    ?    ?    ?    #    #    #
    #    ?    ?    ?~2  ?~2  ?~2  ?    ?    #
    ?    ?~2  ?~2  ?~3  ?~3  ?~3  ?~2  ?~2  ?
    ?*%2 ?~2  ?~3  c3~2 c3~2 c3~2 ?~3  ?~2  ?*%2
    ?    ?~2  ?~3  c3~2 $    c3~2 ?~3  ?~2  ?
    ?    ?~2  ?~3  ?~3  c3~2 ?~3  ?~3  ?~2  ?
    ?    ?%2  ?~2  ?~2  ?~3  ?~2  ?~2  ?%2  ?
    #    #    ?    ?    ?~2  ?    ?    #    #
    #    #    #    #    ?    #    #    #    #
  ]],
})
