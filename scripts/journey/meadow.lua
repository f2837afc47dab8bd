-- Chapter 1: matching, the three specials and their combos, then crates.

local kit = require "journey.kit"
local roads = require "journey.roads"

local CHAPTER, THEME = "Sunny Meadow", "meadow"

rules.chapter(CHAPTER, { art = "maps/meadow.svg", road = roads.meadow })

-- A small board where any match helps.
rules.level("1", {
  title = "First Light",
  chapter = CHAPTER,
  theme = THEME,
  hint = "Swap two neighbors to line up three gems of a kind.",
  gems = kit.gems "RGBYP",
  moves = 24,
  goals = { { "score", points = 2500 } },
  stars = { 2500, 10000, 15000 },
  data = { lesson = "swap" },
  board = [[
    # ? ? ? ? #
    ? ? ? ? ? ?
    ? ? R ? ? ?
    ? R Y R ? ?
    ? ? ? ? ? ?
    # ? ? ? ? #
  ]],
})

-- A tulip. For the first time it matters which match is chosen.
rules.level("2", {
  title = "Red Tulip",
  chapter = CHAPTER,
  theme = THEME,
  hint = "Only red gems count here. Your goal is in the side panel.",
  gems = kit.gems "RGBYP",
  moves = 27,
  goals = { { "collect", gem = "red", count = 30 } },
  stars = { 2600, 10000, 16000 },
  data = { lesson = "collect" },
  board = [[
    ? # # ? # # ?
    ? ? ? ? ? ? ?
    ? ? ? ? ? ? ?
    ? ? ? ? ? ? ?
    ? ? ? ? ? ? ?
    # ? ? ? ? ? #
    # # ? ? ? # #
  ]],
})

-- A wide field, so that a stripe pays. Two fours are laid ready.
rules.level("3", {
  title = "Mowing Day",
  chapter = CHAPTER,
  theme = THEME,
  hint = "Four in a line make a stripe. Match it to clear a whole row or column.",
  gems = kit.gems "RGBYP",
  moves = 26,
  goals = { { "clear", kind = "stripe", count = 5 } },
  stars = { 4500, 14000, 20000 },
  data = { lesson = "stripe" },
  board = [[
    ? ? ? ? ? ? ? ? ?
    ? ? G ? ? ? ? ? ?
    G G B G ? ? ? ? ?
    ? ? ? ? ? ? Y ? ?
    ? ? ? ? ? Y R Y Y
    ? ? ? ? ? ? ? ? ?
  ]],
})

-- A toadstool with a T laid ready in its cap.
rules.level("4", {
  title = "Puffball",
  chapter = CHAPTER,
  theme = THEME,
  hint = "An L or a T makes a bomb. Match it, and it goes off twice.",
  gems = kit.gems "RGBYP",
  moves = 28,
  goals = { { "clear", kind = "bomb", count = 2 } },
  stars = { 7000, 21000, 33000 },
  data = { lesson = "bomb" },
  board = [[
    # # ? ? P ? ? # #
    # ? ? P Y P ? ? #
    ? ? ? ? P ? ? ? ?
    ? ? ? ? P ? ? ? ?
    ? ? ? ? ? ? ? ? ?
    # # ? ? ? ? ? # #
    # # ? ? ? ? ? # #
    # # ? ? ? ? ? # #
  ]],
})

-- An arch with a five laid ready, and three colors to spend the prism on.
rules.level("5", {
  title = "Rainbow",
  chapter = CHAPTER,
  theme = THEME,
  hint = "Five in a line make a prism. Swap it with a gem to clear all of that color.",
  gems = kit.gems "RGBYP",
  moves = 27,
  goals = {
    { "collect", gem = "red", count = 30 },
    { "collect", gem = "yellow", count = 30 },
    { "collect", gem = "blue", count = 30 },
  },
  stars = { 1800, 11000, 18000 },
  data = { lesson = "prism" },
  board = [[
    # # ? ? ? ? ? # #
    # ? ? ? G ? ? ? #
    ? ? G G R G G ? ?
    ? ? ? ? ? ? ? ? ?
    ? ? ? ? ? ? ? ? ?
    ? ? ? ? # ? ? ? ?
    ? ? ? # # # ? ? ?
  ]],
})

-- Each wing holds a pair of specials to swap together.
rules.level("6", {
  title = "Butterfly",
  chapter = CHAPTER,
  theme = THEME,
  hint = "Swap two specials with each other for a far bigger blast.",
  gems = kit.gems "RGBYPO",
  moves = 25,
  goals = { { "collect", gem = "purple", count = 20 }, { "collect", gem = "orange", count = 20 } },
  stars = { 1600, 7500, 13000 },
  data = { lesson = "combo" },
  board = [[
    ?  ?  ?  #  #  #  ?  ?  ?
    ?  ?  ?  ?  #  ?  ?  ?  ?
    ?  P- O| ?  ?  ?  O* P| ?
    ?  ?  ?  ?  ?  ?  ?  ?  ?
    #  #  ?  ?  ?  ?  ?  #  #
    #  ?  ?  ?  ?  ?  ?  ?  #
    #  ?  ?  ?  #  ?  ?  ?  #
    #  ?  ?  #  #  #  ?  ?  #
  ]],
})

-- The first obstacle: a basket to empty from the top down.
rules.level("7", {
  title = "Picnic Basket",
  chapter = CHAPTER,
  theme = THEME,
  hint = "Match beside a crate to break it.",
  gems = kit.gems "RGBYP",
  moves = 22,
  goals = { { "clear", kind = "crate" } },
  stars = { 2000, 9500, 14000 },
  data = { lesson = "crate" },
  board = [[
    # # ? ? ? ? # #
    # ? ? ? ? ? ? #
    ? ? ? ? ? ? ? ?
    ? ? ? ? ? ? ? ?
    ? ? ? ? ? ? ? ?
    c c c c c c c c
    # c c c c c c #
  ]],
})

-- A stack that gets tougher toward its heart, with a prism as the needle.
rules.level("8", {
  title = "Haystack",
  chapter = CHAPTER,
  theme = THEME,
  hint = "Sturdy crates take two or three hits. Something is hidden in this stack.",
  gems = kit.gems "RGBYP",
  moves = 26,
  goals = { { "clear", kind = "crate" } },
  stars = { 4500, 15000, 21000 },
  board = [[
    ?  ?  ?  ?  ?  ?  ?  ?  ?
    ?  ?  ?  ?  ?  ?  ?  ?  ?
    ?  ?  ?  ?  ?  ?  ?  ?  ?
    ?  ?  ?  ?  c  ?  ?  ?  ?
    ?  ?  ?  c  c2 c  ?  ?  ?
    ?  ?  c  c2 @  c2 c  ?  ?
    ?  c  c2 c2 c3 c2 c2 c  ?
  ]],
})

-- Two cramped plots become one roomy field once the fence is down.
rules.level("9", {
  title = "Over the Fence",
  chapter = CHAPTER,
  theme = THEME,
  hint = "Break the fence first: a bigger field makes bigger matches.",
  gems = kit.gems "RGBYP",
  moves = 29,
  goals = { { "clear", kind = "crate" }, { "collect", gem = "green", count = 50 } },
  stars = { 5000, 15000, 25000 },
  board = [[
    #  ?  ?  ?  c2 ?  ?  ?  #
    ?  ?  ?  ?  c2 ?  ?  ?  ?
    ?  ?  ?  ?  c2 ?  ?  ?  ?
    ?  ?  ?  ?  c2 ?  ?  ?  ?
    ?  ?  ?  ?  c2 ?  ?  ?  ?
    ?  ?  ?  ?  c2 ?  ?  ?  ?
    ?  ?  ?  ?  c2 ?  ?  ?  ?
    #  ?  ?  ?  c2 ?  ?  ?  #
  ]],
})

-- Crates at the tips of four sails, where stripes reach them best.
rules.level("10", {
  title = "Windmill",
  chapter = CHAPTER,
  theme = THEME,
  hint = "Stripes and bombs break crates from afar.",
  gems = kit.gems "RGBYP",
  moves = 30,
  goals = { { "clear", kind = "crate" } },
  stars = { 2800, 11000, 18000 },
  data = { scene = "meadow" },
  board = [[
    #  #  c2 c2 ?  #  #  #  #
    #  #  ?  ?  ?  ?  #  #  #
    #  #  ?  ?  ?  ?  ?  ?  c2
    #  ?  ?  ?  ?  ?  ?  ?  c2
    ?  ?  ?  ?  c3 ?  ?  ?  ?
    c2 ?  ?  ?  ?  ?  ?  ?  #
    c2 ?  ?  ?  ?  ?  ?  #  #
    #  #  #  ?  ?  ?  ?  #  #
    #  #  #  #  ?  c2 c2 #  #
  ]],
})
