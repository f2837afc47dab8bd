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

local ON, OFF = { enabled = true }, { enabled = false }
local WILDS, NO_WILDS = { weight = WILD_WEIGHT }, { weight = 0 }
local set = game.set -- one move in four gets here, and a local is found sooner

---@param on boolean
local function set_fever(on)
  set("match", "block", on and ON or OFF)
  set("piece", "wild", on and WILDS or NO_WILDS)
  set("settled", "cool_down", on and ON or OFF)
end

rules.on("after_refill", "fever", function(wave)
  if wave == FIRST_WAVE - 1 then
    set_fever(true) -- the next search already uses the new rules
    fx.glow(COLOR) -- it fades when the board rests
  elseif wave == FIRST_WAVE then
    fx.banner("Fever!", COLOR)
    fx.sound("fever")
  end
end, { waves = { FIRST_WAVE - 1, FIRST_WAVE } })

-- Not `turn_end`, which the opening and boosters lack.
rules.on("settled", "cool_down", function()
  set_fever(false)
end, { enabled = false })
