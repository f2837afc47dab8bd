-- Rules that change in mid-cascade: from the third wave until the board rests, 2×2 blocks match too, and now and
-- then a wild gem enters.

local FIRST_WAVE = 3
local WILD_WEIGHT = 0.15 -- an ordinary gem weighs 1
local COLOR = "#ff8a3d"

rules.match("block", { shape = { "XX", "XX" }, enabled = false })

rules.sound("fever", { file = "sounds/fever.ogg" })
rules.sound("wild", { file = "sounds/wild.ogg" })

rules.piece("wild", {
  symbol = "w",
  description = "Matches any gem. It drops in during a fever: from a cascade's third wave, when 2×2 blocks match too.",
  art = "pieces/wild.svg",
  color = "#ffe9a8",
  sound = "wild",
  tags = { "gem" },
  gemless = true,
  wild = true,
})

---@param on boolean
local function set_fever(on)
  game.set("match", "block", { enabled = on })
  game.set("piece", "wild", { weight = on and WILD_WEIGHT or 0 })
  game.set("settled", "cool_down", { enabled = on })
end

rules.on("after_refill", "fever", function(wave)
  if wave == FIRST_WAVE - 1 then
    set_fever(true) -- the next search already uses the new rules
    fx.glow(COLOR) -- it fades when the board rests
  elseif wave == FIRST_WAVE then
    fx.banner("Fever!", COLOR)
    fx.sound("fever")
  end
end)

-- Not `turn_end`, which the opening and boosters lack.
rules.on("settled", "cool_down", function()
  set_fever(false)
end, { enabled = false })
