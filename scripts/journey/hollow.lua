-- Chapter 9: mailboxes that never run out, and flyers that go where no match can.

local kit = require "journey.kit"
local roads = require "journey.roads"

local CHAPTER, THEME = "Maple Hollow", "journey_hollow"

rules.chapter(CHAPTER, { art = "maps/hollow.svg", road = roads.hollow })

-- A street of mailboxes. For the first time, the same spot is worth coming back to.
rules.level("81", {
  title = "Morning Post",
  chapter = CHAPTER,
  theme = THEME,
  hint = "Each match beside a mailbox sends a letter. It never runs out.",
  gems = kit.gems "RGBYO",
  moves = 23,
  goals = { { "letters", count = 36 } },
  stars = { 5300, 9500, 14500 },
  data = { lesson = "letter" },
  board = [[
    # # ? ? ? ? ? # #
    # ? ? ? ? ? ? ? #
    ? ? ? ? ? ? ? ? ?
    ? ? ? ? ? ? ? ? ?
    ? ? ? ? ? ? ? ? ?
    ? ? ? ? ? ? ? ? ?
    ? ✉ ? ✉ ? ✉ ? ✉ ?
  ]],
})

-- An envelope, on which nothing counts but the new shape.
rules.level("82", {
  title = "Paper Wings",
  chapter = CHAPTER,
  theme = THEME,
  hint = "In this chapter, a square of four makes a flyer. Match it, and off it goes.",
  gems = kit.gems "RGBYO",
  moves = 20,
  goals = { { "clear", kind = "flyer", count = 5 } },
  stars = { 5500, 9000, 14000 },
  data = { lesson = "flyer", flyers = true },
  board = [[
    ? ? # # # # # ? ?
    ? ? ? ? # ? ? ? ?
    ? ? ? ? ? ? ? ? ?
    ? ? R R ? ? ? ? ?
    ? ? R B R ? ? ? ?
    ? ? ? ? ? ? ? ? ?
    ? ? ? ? ? ? ? ? ?
  ]],
})

-- The mailboxes stand on islands that no line of the board runs through, so only flyers deliver.
rules.level("83", {
  title = "Air Mail",
  chapter = CHAPTER,
  theme = THEME,
  hint = "A flyer goes where it is needed most, even across the water.",
  gems = kit.gems "RGBYO",
  moves = 21,
  goals = { { "letters", count = 6 } },
  stars = { 6000, 9000, 13000 },
  data = { flyers = true },
  board = [[
    ✉ # # # # # # # ✉
    # # ? ? ? ? ? # #
    # ? ? ? ? ? ? ? #
    # ? ? ? ? ? ? ? #
    # ? ? ? ? ? ? ? #
    # ? ? ? ? ? ? ? #
    # ? ? ? ? ? ? ? #
    # # ? ? ? ? ? # #
    ✉ # # # # # # # ✉
  ]],
})

-- Ivy buries the mailboxes, and grows back over any that is left alone.
rules.level("84", {
  title = "Overgrown Lane",
  chapter = CHAPTER,
  theme = THEME,
  hint = "Dig the mailboxes out, and keep the ivy off them.",
  gems = kit.gems "RBYPO",
  moves = 20,
  goals = { { "letters", count = 28 } },
  stars = { 6900, 9500, 14500 },
  data = { flyers = true },
  board = [[
    ? ? ? ? ? ? ? ?
    ? ? ? ? ? ? ? ?
    ? ? ? ? ? ? ? ?
    ? ? ? ? ? ? ? ?
    v ? ? ? ? ? ? v
    v v ? v v ? v v
    ✉ v v v v v v ✉
    # v v ✉ ✉ v v #
  ]],
})

-- Flyers wait in pairs behind chains, to be swapped with each other or with the specials beside them.
rules.level("85", {
  title = "Dovecote",
  chapter = CHAPTER,
  theme = THEME,
  hint = "Swap a flyer with a stripe or a bomb, and it carries the blast with it.",
  gems = kit.gems "RGBYPO",
  moves = 26,
  goals = { { "clear", kind = "crate" }, { "clear", kind = "chain" } },
  stars = { 3800, 7500, 11000 },
  data = { flyers = true },
  board = [[
    #   #   #   ?   ?   ?   #   #   #
    #   #   ?   ?   ?   ?   ?   #   #
    #   ?   ?✈  ?*  ?   ?-  ?✈  ?   #
    ?   ?   ?   ?   ?   ?   ?   ?   ?
    ?   ?   ?   ?   ?   ?   ?   ?   ?
    ?   ?✈% ?   ?✈% ?   ?✈% ?   ?✈% ?
    ?   ?   ?   ?   ?   ?   ?   ?   ?
    #   #   #   #   #   #   #   #   #
    #   c2  c3  c2  c3  c2  c3  c2  #
  ]],
})

-- A belt runs between two rows of mailboxes, so a match on it posts on both sides.
rules.level("86", {
  title = "Sorting Office",
  chapter = CHAPTER,
  theme = THEME,
  hint = "One match can serve several mailboxes. The belt brings gems between them.",
  gems = kit.gems "RGBYPO",
  moves = 21,
  goals = { { "letters", count = 50 } },
  stars = { 4600, 7000, 10000 },
  data = { flyers = true },
  board = [[
    ?  ?  ?  ?  ?  ?  ?  ?  ?
    ?  ?  ?  ?  ?  ?  ?  ?  ?
    ?  ?  ?  ?  ?  ?  ?  ?  ?
    ?  ?  ?  ?  ?  ?  ?  ?  ?
    ?  ?  ✉  ?  ?  ?  ✉  ?  ?
    ?→ ?→ ?→ ?→ ?→ ?→ ?→ ?→ ?→
    #  ✉  #  ✉  ?  ✉  #  ✉  #
  ]],
})

-- Each mailbox is fenced in. Every side that is opened is one more place to post from.
rules.level("87", {
  title = "Front Gardens",
  chapter = CHAPTER,
  theme = THEME,
  hint = "A fence shields a mailbox. Break it once, and post there ever after.",
  gems = kit.gems "RGBYO",
  moves = 19,
  goals = { { "letters", count = 42 }, { "clear", kind = "fence", icon = "icons/fence.svg" } },
  stars = { 8500, 13000, 18000 },
  data = { flyers = true },
  edges = kit.edges [[
    #  .  .  .  .  .  .  .  #
    .  .  .  .  .  .  .  .  .
    .  .  =  .  .  .  =  .  .
    .  !  =! .  .  !  =! .  .
    .  .  .  .  .  .  .  .  .
    .  .  .  .  =  .  .  .  .
    .  .  .  !  =! .  .  .  .
    #  .  .  .  .  .  .  .  #
  ]],
  board = [[
    # ? ? ? ? ? ? ? #
    ? ? ? ? ? ? ? ? ?
    ? ? ? ? ? ? ? ? ?
    ? ? ✉ ? ? ? ✉ ? ?
    ? ? ? ? ? ? ? ? ?
    ? ? ? ? ? ? ? ? ?
    ? ? ? ? ✉ ? ? ? ?
    # ? ? ? ? ? ? ? #
  ]],
})

-- A skein of geese, with frost on wingtips that are too thin to match in, under a wind that keeps turning.
rules.level("88", {
  title = "Flying South",
  chapter = CHAPTER,
  theme = THEME,
  hint = "The wingtips are too narrow for matches. Send flyers.",
  gems = kit.gems "RGBYO",
  moves = 21,
  goals = { { "clear", kind = "frost" } },
  stars = { 3600, 6000, 9500 },
  data = { flyers = true, wind = { every = 4, "down", "left", "down", "right" } },
  board = [[
    ?~2 #   #   #   #   #   #   #   ?~2
    ?~2 ?~  #   #   #   #   #   ?~  ?~2
    ?~  ?   ?   #   #   #   ?   ?   ?~
    ?   ?   ?   ?   ?   ?   ?   ?   ?
    ?   ?   ?   ?   ?   ?   ?   ?   ?
    #   ?   ?   ?   ?   ?   ?   ?   #
    #   #   ?   ?   ?   ?   ?   #   #
    #   #   #   ?~  ?~  ?~  #   #   #
    #   #   #   #   ?~2 #   #   #   #
  ]],
})

-- Relics sit on chests that sit in chutes, so each parcel must be unwrapped before it can go.
rules.level("89", {
  title = "Parcel Post",
  chapter = CHAPTER,
  theme = THEME,
  hint = "The chests plug the chutes. Flyers clear the way under a relic.",
  gems = kit.gems "RGBYPO",
  moves = 23,
  goals = { { "deliver", count = 4 } },
  stars = { 5900, 7500, 11500 },
  data = { flyers = true },
  routes = { { at = { { 2, 8 }, { 3, 8 }, { 6, 8 }, { 7, 8 } }, next = "exit" } },
  board = [[
    ? ? ? ? ? ? ? ?
    ? ? ? ? ? ? ? ?
    ? $ $ ? ? $ $ ?
    ? ? ? ? ? ? ? ?
    ? ? ? ? ? ? ? ?
    ? ? ? ? ? ? ? ?
    ? ▣ = ? ? ▣ = ?
    # = = # # = = #
  ]],
})

-- Three goals pull the flyers three ways, so what the player does by hand decides where they go.
rules.level("90", {
  title = "The Last Leaf",
  chapter = CHAPTER,
  theme = THEME,
  hint = "Flyers serve the goal that is furthest behind.",
  gems = kit.gems "RGYPO",
  moves = 24,
  goals = { { "letters", count = 12 }, { "clear", kind = "frost" }, { "clear", kind = "crate" } },
  stars = { 7600, 10500, 16000 },
  data = { scene = "hollow", flyers = true },
  board = [[
    #   #   #   #   ?~2 #   #   #   #
    #   ?~2 #   ?   ?~  ?   #   ?~2 #
    #   ?   ?   ?   ?   ?   ?   ?   #
    c2  ?   ?   ?   ?~2 ?   ?   ?   c2
    ?   ?   ?   ?~2 ?~2 ?~2 ?   ?   ?
    ?   ?   ?   ?   ?~2 ?   ?   ?   ?
    #   ?   ?   ?   ?   ?   ?   ?   #
    #   c   c2  ?   ?   ?   c   c2  #
    #   #   #   #   ✉   #   #   #   #
  ]],
})
