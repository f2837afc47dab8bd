-- How charms and bosses are seen on the board. Nothing here changes the game.

local show = {}

local BEAT = 0.14 -- seconds between charms that are counted off
local NOTES = 6

---What a charm can do to a score: in words, over a cell, and in which color.
show.STAGES = {
  points = { text = "+{amount}", brief = "+{amount}", color = "#6cc4ff" },
  mult = { text = "+{amount} mult", brief = "+{amount}", color = "#ff9c48" },
  times = { text = "×{amount}", brief = "×{amount}", color = "#ff6878" },
}

local POP = {
  { size = 0.2, opacity = 0 },
  { at = 0.12, size = 1.3, opacity = 1 },
  { at = 0.24, size = 1 },
  { at = 0.8, y = -0.1 },
  { size = 0.7, y = -0.4, opacity = 0 },
}

local LOOM = {
  { size = 1, opacity = 0, x = 0.5 },
  { at = 0.15, size = 3.4, opacity = 1 },
  { at = 0.25, size = 3 },
  { at = 0.85, size = 3.1 },
  { size = 4, opacity = 0 },
}

-- Without a shadow and a light behind it, a charm would pass for one more gem.
rules.animation("forge_shadow", {
  picture = "lights/void.svg",
  frames = { { size = 1, opacity = 0 }, { at = 0.1, size = 2.2, opacity = 1 }, { at = 0.75 }, { opacity = 0 } },
})
rules.animation("forge_rays", {
  picture = "lights/rays.svg",
  light = true,
  ease = "linear",
  frames = { { size = 0.6 }, { at = 0.12, size = 2.1, turn = 6 }, { size = 1.7, turn = 50, opacity = 0 } },
})

for note = 1, NOTES do
  rules.sound("forge_note_" .. note, { file = ("sounds/count_%d.ogg"):format(note), volume = 0.6 })
end

---@param charm Charm
function show.declare_charm(charm)
  rules.animation("forge_charm_" .. charm.name, { picture = charm.picture, frames = POP })
end

---@param boss Boss
function show.declare_boss(boss)
  rules.animation("forge_boss_" .. boss.name, { picture = boss.picture, seconds = 1.8, frames = LOOM })
end

---@param boss Boss
function show.boss(boss)
  local width, height = board.size()
  fx.animate("forge_boss_" .. boss.name, { width // 2, height * 3 // 4 })
  fx.sound("forge_boss")
  fx.shake(0.6)
end

---@param held Held
---@param cell Place
local function pop(held, cell)
  fx.animate("forge_shadow", cell)
  fx.animate("forge_rays", cell)
  fx.animate("forge_charm_" .. held.name, cell)
end

---Shows a charm at the cell where it acts.
---@param held Held
---@param cell Place
function show.firing(held, cell)
  pop(held, cell)
  fx.sound("forge_charm")
end

---Shows the charms that add to a clear, side by side and next to it. In a move's first wave they are counted off one
---by one. In later ones they come together, so that a long cascade does not drag.
---@param fired Held[]
---@param clear Clear
function show.scoring(fired, clear)
  local cells = clear.cells
  local width, height = board.size()
  local left = math.max(1, math.min(cells[#cells // 2 + 1].x - #fired // 2, width - #fired + 1))
  local y = cells[1].y > 2 and cells[1].y - 1 or math.min(cells[#cells].y + 2, height)
  local counts_off = clear.wave == 1 and clear.cause == "match"
  for index, held in ipairs(fired) do
    local x = math.min(left + index - 1, width)
    pop(held, { x, y })
    if counts_off then
      local stage = show.STAGES[held.stage]
      fx.text({ stage.brief, amount = held.amount }, { x, math.max(y - 1, 1) }, stage.color)
      fx.sound("forge_note_" .. math.min(index, NOTES))
      fx.pause(BEAT)
    end
  end
  if not counts_off then
    fx.sound("forge_charm")
  end
end

return show
