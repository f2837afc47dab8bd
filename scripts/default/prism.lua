-- Five in a line make a prism, which clears every piece of one gem.

---The gem that the board has most of. On a tie, the first declared.
---@return string?
local function commonest_gem()
  local commonest, most = nil, 0
  for _, gem in ipairs(game.gems()) do
    local count = #board.with_gem(gem)
    if count > most then
      commonest, most = gem, count
    end
  end
  return commonest
end

rules.match("five", { shape = "XXXXX", priority = 30, makes = "prism" })

rules.sound("prism", { file = "sounds/prism.ogg" })

rules.piece("prism", {
  symbol = "@",
  description = "Made by five in a line. Swap it with a gem to clear all of that gem.",
  art = "pieces/prism.svg",
  color = "#f2e6ff",
  sound = "prism",
  gemless = true,
  on_clear = function(prism, hit)
    if hit.cause == "combo" then -- a combo uses it up for a blast of its own
      return
    end
    -- It takes the gem of whatever set it off.
    local gem = hit.source and hit.source.gem or commonest_gem()
    if gem then
      local targets = board.with_gem(gem)
      for _, target in ipairs(targets) do
        fx.beam(prism, target, gem)
      end
      fx.shake(0.4)
      board.hit(targets)
    end
  end,
})

-- "gem" is the kind of ordinary pieces. Give a kind of your own that tag, and a prism swaps with it too.
rules.combo("prism", {
  pair = { "prism", "gem" },
  description = "Clears every gem of that color.",
  apply = function(prism, other)
    board.hit(prism, "blast", other)
  end,
})
