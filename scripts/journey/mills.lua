-- Chapter 8: belts that carry the gems along, and chests that lie on four cells.

local kit = require "journey.kit"
local roads = require "journey.roads"

local CHAPTER, THEME = "Brasswick Mills", "journey_mills"

rules.chapter(CHAPTER, { art = "maps/mills.svg", road = roads.mills })

-- Two belts run against each other along the frost, so the board offers new matches after every move.
rules.level("71", {
  title = "First Shift",
  chapter = CHAPTER,
  theme = THEME,
  hint = "After every move, a belt carries its gems one cell on.",
  gems = kit.gems "RGBYPO",
  moves = 19,
  goals = { { "clear", kind = "frost" } },
  stars = { 5100, 9000, 13000 },
  board = [[
    #   ?   ?   ?   ?   ?   ?   #
    ?   ?~3 ?~3 ?~3 ?~3 ?~3 ?~3 ?
    ?→  ?→  ?→  ?→  ?→  ?→  ?→  ?→
    ?~2 ?~3 ?~3 ?~3 ?~3 ?~3 ?~3 ?~
    ?~2 ?~3 ?~3 ?~3 ?~3 ?~3 ?~3 ?~
    ?←  ?←  ?←  ?←  ?←  ?←  ?←  ?←
    ?   ?~3 ?~3 ?~3 ?~3 ?~3 ?~3 ?
    #   ?   ?   ?   ?   ?   ?   #
  ]],
})

-- Chests stacked on chests: the lower ones show only a side until the upper ones are open.
rules.level("72", {
  title = "Strongroom",
  chapter = CHAPTER,
  theme = THEME,
  hint = "A chest has three layers. Match beside it, or blast it.",
  gems = kit.gems "RGBYPO",
  moves = 25,
  goals = { { "clear", kind = "chest" } },
  stars = { 4400, 8000, 12000 },
  data = { lesson = "chest" },
  board = [[
    # ? ? ? ? ? ? #
    ? ? ? ? ? ? ? ?
    ? ? ? ? ? ? ? ?
    ? ? ? ? ? ? ? ?
    ? ? ▣ = ▣ = ? ?
    ? ? = = = = ? ?
    ▣ = ▣ = ▣ = ▣ =
    = = = = = = = =
  ]],
})

-- A ring of belt carries four stripes round and round, past the crates at the ends of their lines.
rules.level("73", {
  title = "Flywheel",
  chapter = CHAPTER,
  theme = THEME,
  hint = "The wheel carries its stripes around. Fire each when it lines up with the crates.",
  gems = kit.gems "RGBYPO",
  moves = 20,
  goals = { { "clear", kind = "crate" } },
  stars = { 3900, 8000, 13000 },
  board = [[
    #   #   ?   ?   ?   ?   ?   #   #
    #   ?   ?   ?   ?   ?   ?   ?   #
    c3  ?   ?→  ?→  ?-→ ?→  ?↓  ?   c3
    c3  ?   ?↑  ?   ?   ?   ?↓  ?   c3
    c3  ?   ?|↑ ?   #   ?   ?|↓ ?   c3
    c3  ?   ?↑  ?   ?   ?   ?↓  ?   c3
    c3  ?   ?↑  ?←  ?-← ?←  ?←  ?   c3
    #   ?   ?   ?   ?   ?   ?   ?   #
    #   #   c3  c3  c3  c3  c3  #   #
  ]],
})

-- Relics drop anywhere, but the one exit is at the end of the belt.
rules.level("74", {
  title = "Loading Dock",
  chapter = CHAPTER,
  theme = THEME,
  hint = "Bring the relics down to the belt, and it carries them to the exit.",
  gems = kit.gems "RGBYPO",
  moves = 26,
  goals = { { "deliver", count = 4 } },
  stars = { 5700, 9000, 13500 },
  routes = { { at = { 8, 8 }, next = "exit" } },
  board = [[
    #  $  ?  $  ?  $  ?  #
    ?  ?  $  ?  ?  ?  ?  ?
    ?  ?  ?  ?  ?  ?  ?  ?
    ?  ?  ?  ?  ?  ?  ?  ?
    ?  ?  ?  ?  ?  ?  ?  ?
    ?  ?  ?  ?  ?  ?  ?  ?
    ?  ?  ?  ?  ?  ?  ?  ?
    ?→ ?→ ?→ ?→ ?→ ?→ ?→ ?→
  ]],
})

-- The relics wait on a belt that chains have jammed. Once it runs, it does the rest, but it needs the time.
rules.level("75", {
  title = "Wrench in the Works",
  chapter = CHAPTER,
  theme = THEME,
  hint = "A chain stops the whole belt. Break them early: the relics have far to ride.",
  gems = kit.gems "RGBYPO",
  moves = 21,
  goals = { { "deliver", count = 2 } },
  stars = { 5500, 6500, 10500 },
  routes = { { at = { 9, 7 }, next = "exit" } },
  board = [[
    #    #    ?    ?    ?    ?    ?    #    #
    #    ?    ?    ?    ?    ?    ?    ?    #
    ?    ?    ?    ?    ?    ?    ?    ?    ?
    ?    ?    ?    ?    ?    ?    ?    ?    ?
    ?    ?    ?    ?    ?    ?    ?    ?    ?
    ?    ?    ?    ?    ?    ?    ?    ?    ?
    $→   $→   ?→   ?→%2 ?→   ?→%  ?→   ?→   ?→
  ]],
})

-- Upright belts shear every row apart, so a match across must be taken at once.
rules.level("76", {
  title = "Pistons",
  chapter = CHAPTER,
  theme = THEME,
  hint = "These belts run up and down. A match across them will not wait.",
  gems = kit.gems "RGBYPO",
  moves = 21,
  goals = { { "clear", kind = "frost" }, { "collect", gem = "orange", count = 60 } },
  stars = { 8300, 9500, 15000 },
  board = [[
    #   ?↑  #   ?↓  #   ?↑  #   ?↓  #
    ?   ?↑  ?   ?↓  ?   ?↑  ?   ?↓  ?
    ?   ?↑  ?   ?↓  ?   ?↑  ?   ?↓  ?
    ?   ?↑  ?~3 ?↓  ?~3 ?↑  ?~3 ?↓  ?
    ?   ?↑  ?~3 ?↓  ?~3 ?↑  ?~3 ?↓  ?
    ?   ?↑  ?~3 ?↓  ?~3 ?↑  ?~3 ?↓  ?
    ?   ?↑  ?   ?↓  ?   ?↑  ?   ?↓  ?
    #   ?↑  #   ?↓  #   ?↑  #   ?↓  #
  ]],
})

-- Chests hang over the frost. Dig under one too soon, and it sinks onto the cells that must be matched.
rules.level("77", {
  title = "Heavy Load",
  chapter = CHAPTER,
  theme = THEME,
  hint = "A chest sinks when both cells under it are empty. Open it before it covers the frost.",
  gems = kit.gems "RGBYPO",
  moves = 19,
  goals = { { "clear", kind = "chest" }, { "clear", kind = "frost" } },
  stars = { 3200, 5500, 9000 },
  board = [[
    ?   ▣   =   ?   ?   ▣   =   ?
    ?   =   =   ?   ?   =   =   ?
    ?   ?   ?   ▣   =   ?   ?   ?
    ?   ?   ?   =   =   ?   ?   ?
    ?   ?   ?   ?   ?   ?   ?   ?
    ?   ?~2 ?~2 ?~2 ?~2 ?~2 ?~2 ?
    ?   ?~2 ?~2 ?~2 ?~2 ?~2 ?~2 ?
    #   ?   ?~  ?~  ?~  ?~  ?   #
  ]],
})

-- Fuses ride a belt whose ends stick out of the board, where nothing can be swapped with them.
rules.level("78", {
  title = "Hot Parts",
  chapter = CHAPTER,
  theme = THEME,
  hint = "The fuses ride out of reach and back again. Catch them as they pass.",
  gems = kit.gems "RGBYPO",
  moves = 24,
  goals = { { "clear", kind = "fuse" }, { "collect", gem = "red", count = 60 } },
  stars = { 8900, 10500, 14500 },
  board = [[
    #      #      ?      ?      ?      ?      ?      ?      #      #
    #      #      ?      ?      ?      ?      ?      ?      #      #
    ?^=14→ ?→     ?→     ?→     ?→     ?→     ?→     ?→     ?^=18→ ?→
    #      #      ?      ?      ?      ?      ?      ?      #      #
    #      #      ?      ?      ?      ?      ?      ?      #      #
    ?←     ?^=20← ?←     ?←     ?←     ?←     ?←     ?←     ?←     ?^=16←
    #      #      ?      ?      ?      ?      ?      ?      #      #
    #      #      ?      ?      ?      ?      ?      ?      #      #
  ]],
})

-- Two wheels mesh, each round a chest, and feed the frost that lies along their rims.
rules.level("79", {
  title = "Gear Train",
  chapter = CHAPTER,
  theme = THEME,
  hint = "Two wheels turn against each other, with a chest for each axle.",
  gems = kit.gems "RGBYPO",
  moves = 21,
  goals = { { "clear", kind = "chest" }, { "clear", kind = "frost" } },
  stars = { 7500, 12000, 17000 },
  board = [[
    #   ?   ?   ?   ?   ?   ?   ?   ?   #
    ?   ?~3 ?~3 ?~3 ?~3 ?~3 ?~3 ?~3 ?~3 ?
    ?   ?→  ?→  ?→  ?↓  ?↓  ?←  ?←  ?←  ?
    ?~3 ?↑  ▣   =   ?↓  ?↓  ▣   =   ?↑  ?~3
    ?~3 ?↑  =   =   ?↓  ?↓  =   =   ?↑  ?~3
    ?   ?↑  ?←  ?←  ?←  ?→  ?→  ?→  ?↑  ?
    ?   ?~3 ?~3 ?~3 ?~3 ?~3 ?~3 ?~3 ?~3 ?
    #   ?   ?   ?   ?   ?   ?   ?   ?   #
  ]],
})

-- A clock that has stopped: chains at three, six and nine jam its rim, and chests are its weights.
rules.level("80", {
  title = "The Great Clock",
  chapter = CHAPTER,
  theme = THEME,
  hint = "Free the dial, and let it bring you the gems to open the weights.",
  gems = kit.gems "RGBYPO",
  moves = 23,
  goals = { { "clear", kind = "chain" }, { "clear", kind = "chest" }, { "collect", gem = "yellow", count = 55 } },
  stars = { 7400, 9500, 14000 },
  data = { scene = "mills" },
  board = [[
    #    #    ?    ?    ?    ?    ?    #    #
    #    ?→   ?→   ?→   ?→   ?→   ?→   ?↓   #
    ?    ?↑   ?    ?    ?    ?    ?    ?↓   ?
    ?    ?↑%2 ?    ?    ?*%2 ?    ?    ?↓%2 ?
    ?    ?↑   ?    ?    ?    ?    ?    ?↓   ?
    ?    ?↑   ?    ?    ?    ?    ?    ?↓   ?
    #    ?↑   ?←   ?←   ?←%2 ?←   ?←   ?←   #
    #    #    ▣    =    ?    ▣    =    #    #
    #    #    =    =    #    =    =    #    #
  ]],
})
