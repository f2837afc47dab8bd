-- Winning the last level of a chapter shows a scene, and the map's page "Story" keeps those that lie behind the player:
--
--   data = { scene = "meadow" }

local kit = require "journey.kit"

local GOLD = "#ffe066"
local CHAPTER_LENGTH, STARS_A_LEVEL = 10, 3
local PROLOGUE = "The Gemwright has left her workshop, with the door open and the kettle on. You are her apprentice, "
  .. "and had better go after her."

-- How many scenes the page shows.
local told = rules.profile("journey_story", { scenes = 0 })

---@type { name: string, title: string, picture: string, emblem: string, text: string }[]
local SCENES = {
  {
    name = "meadow",
    title = "The Miller's Tale",
    picture = "backdrops/meadow.svg",
    emblem = "icons/hammer.svg",
    text = "The sails turn again, and the miller pays you with a story. The old Gemwright passed this way, he says, "
      .. "walking north with her eyes on the sky. The hammer that you found on the road is hers.",
  },
  {
    name = "glacier",
    title = "A Note in the Ice",
    picture = "backdrops/glacier.svg",
    emblem = "icons/star_empty.svg",
    text = "In the heart of the glacier lies a page from her notebook. “One star is missing,” it reads. “I have "
      .. "counted twice.” The meltwater runs down to the sea, and so do her footprints.",
  },
  {
    name = "harbor",
    title = "Safe Passage",
    picture = "backdrops/harbor.svg",
    emblem = "icons/journey.svg",
    text = "The kraken sinks away, sulking. The sailors have run aground all year, for the star that they steered by "
      .. "is gone. They ask no fare of anyone who is looking for it.",
  },
  {
    name = "jungle",
    title = "The Painted Ceiling",
    picture = "backdrops/jungle.svg",
    emblem = "gems/diamond.svg",
    text = "The temple's ceiling is a map of the night, with a gem for every star. Someone has chalked a ring around "
      .. "an empty socket, and under it: “Will need a hotter fire.”",
  },
  {
    name = "volcano",
    title = "The Dragon's Loan",
    picture = "backdrops/volcano.svg",
    emblem = "faces/dragon_smug.svg",
    text = "“She borrowed my best flame,” grumbles the dragon, “and went straight up.” He looks at you, and at the "
      .. "clouds, and sighs. “Climb on, then. Mind the scales.”",
  },
  {
    name = "sky",
    title = "The Gemwright",
    picture = "backdrops/sky.svg",
    emblem = "icons/score.svg",
    text = "You find her on the highest tower, mending a setting in the sky. “There you are,” she says, and hands you "
      .. "her crown. “The star fell beyond the desert. My knees are too old for it. Yours are not.”",
  },
  {
    name = "dunes",
    title = "A Trail of Glass",
    picture = "backdrops/journey_dunes.svg",
    emblem = "pieces/relic.svg",
    text = "From the top of the pyramid you see it: a long streak of glass, where something very hot skimmed the sand. "
      .. "It points to the smoke of a far town.",
  },
  {
    name = "mills",
    title = "The Clock Strikes",
    picture = "backdrops/journey_mills.svg",
    emblem = "icons/chisel.svg",
    text = "The great clock stopped on the night that the star flew by. Now it strikes all the hours that it owes, and "
      .. "the millwrights, shouting over the din, make you a chisel fine enough to cut light.",
  },
  {
    name = "hollow",
    title = "A Letter for You",
    picture = "backdrops/journey_hollow.svg",
    emblem = "pieces/letter.svg",
    text = "The last letter in the sack has your name on it. “Dear apprentice, it will look like any other stone. Cut "
      .. "it anyway. P.S. Wear a scarf; the shore is windy.”",
  },
  {
    name = "ending",
    title = "The Star Goes Home",
    picture = "backdrops/journey_ending.svg",
    emblem = "icons/star.svg",
    text = "The last facet falls away, and the star remembers what it is. It rises from your hands, past the clouds, "
      .. "into the setting that waits for it. Far off, a ship turns for home. You are the Gemwright now.",
  },
}

local NUMBER_OF = {}

for number, scene in ipairs(SCENES) do
  NUMBER_OF[scene.name] = number
  rules.screen("journey_" .. scene.name, {
    title = scene.title,
    draw = function()
      local closing = number < #SCENES and { "End of chapter {number}", number = number } or "The End"
      return {
        { picture = scene.picture, size = 5 },
        { row = { { picture = scene.emblem, size = 1.5 }, { text = scene.text } } },
        { text = closing, style = "heading", color = GOLD },
      }
    end,
  })
end

rules.screen("journey_story", {
  menu = "Story",
  draw = function()
    local items = { { card = { { row = { { picture = "icons/journey.svg", size = 1.5 }, { text = PROLOGUE } } } } } }
    -- Stars that are older than this profile also show how far the player has come, at the least.
    local scenes = math.max(told.scenes, game.stars() // (CHAPTER_LENGTH * STARS_A_LEVEL))
    for number = 1, math.min(scenes, #SCENES) do
      local scene = SCENES[number]
      local words = { column = { { text = scene.title, style = "heading", color = GOLD }, { text = scene.text } } }
      items[#items + 1] = { card = { { row = { { picture = scene.picture, size = 1.5 }, words } } } }
    end
    if scenes < #SCENES then
      items[#items + 1] = { text = "Finish a chapter to read on.", style = "small" }
    end
    return items
  end,
})

-- Whoever plays a level has come through the chapters before it, perhaps before they had scenes.
rules.on("start", "journey_story", function()
  local number = math.tointeger(tonumber(game.level()) or 1) or 1
  told.scenes = math.max(told.scenes, (number - 1) // CHAPTER_LENGTH)
end)

rules.on("finish", "journey_story", function(status)
  local name = kit.data("scene")
  if status == "won" and name then
    game.show("journey_" .. name)
    told.scenes = math.max(told.scenes, NUMBER_OF[name] or 0)
  end
end)
