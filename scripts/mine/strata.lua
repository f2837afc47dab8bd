-- What lies at each depth. To add a stratum, copy one, and give it a theme in look.lua.

---@class Stratum
---@field title string
---@field from integer The depth at which it begins, in meters.
---@field theme string
---@field gem? string One more gem, which is dealt from here on.
---@field ground [string, integer][] Cells in notation, each with how often it occurs.
---@field finds { name: string, title: string, story: string }[] What its strongboxes hold.

---@type Stratum[]
return {
  {
    title = "Topsoil",
    from = 0,
    theme = "mine",
    ground = { { "e", 72 }, { "g", 20 }, { "r2", 4 }, { "d", 4 } },
    finds = {
      { name = "key", title = "Cellar Key", story = "The house is long gone. The cellar may not be." },
      { name = "urn", title = "Painted Urn", story = "Still smells faintly of figs." },
    },
  },
  {
    title = "Granite",
    from = 60,
    theme = "mine_granite",
    ground = { { "e", 50 }, { "g", 19 }, { "r2", 20 }, { "o", 5 }, { "d", 6 } },
    finds = {
      { name = "ammonite", title = "Ammonite", story = "All this was once the floor of a sea." },
      { name = "helmet", title = "Horned Helmet", story = "Somebody dug here before you." },
    },
  },
  {
    title = "Crystal Caves",
    from = 120,
    theme = "mine_crystal",
    gem = "white",
    ground = { { "e", 36 }, { "g", 13 }, { "r2", 22 }, { "r3", 8 }, { "o", 12 }, { "b", 2 }, { "d", 7 } },
    finds = {
      { name = "goblet", title = "Hollow King's Cup", story = "Whatever is poured in comes out cold." },
      { name = "mask", title = "Jade Mask", story = "It was facing the other way a moment ago." },
    },
  },
  {
    title = "Magma",
    from = 200,
    theme = "mine_magma",
    ground = { { "e", 18 }, { "g", 12 }, { "r2", 22 }, { "r3", 18 }, { "o", 14 }, { "b", 8 }, { "d", 8 } },
    finds = {
      { name = "egg", title = "Dragon's Egg", story = "Warm, and now and then it ticks." },
      { name = "heart", title = "Heart of the Mountain", story = "Every other gem is a chip off this one." },
    },
  },
}
