-- What a charm is, which ones the player holds, and how one is seen to fire. The charms themselves are in families/.

local show = require "forge.show"
local state = require("forge.run").state

---@alias Scoring fun(clear: Clear, power: number, held: Held): number|false|nil
---@alias Fired Place|boolean|nil Where the charm fired, `true` for nowhere in particular, or nothing if it did not.

---@class Charm
---@field title string
---@field family string A key of `charms.FAMILIES`.
---@field price integer
---@field text string What it does. `{power}` stands for its power.
---@field power? number[] Its power at each level. With none, it cannot be tempered.
---@field picture? string By default `forge/NAME.svg`.
---@field name? string Filled in by `charms.add`.
---@field status? fun(power: number, held: Held): Text What a charm that grows has come to.
---@field points? Scoring Returns points to add for each gem of a clear.
---@field mult? Scoring Returns what to add to its multiplier.
---@field times? Scoring Returns what to multiply it by, after all that.
---@field on_clear? fun(clear: Clear, power: number, held: Held): Fired Runs before a clear is scored.
---@field on_special? fun(piece: Piece, power: number, held: Held): Fired Runs when a special goes off.
---@field on_wave? fun(wave: integer, power: number, held: Held): Fired Runs at the end of each wave.
---@field on_move? fun(waves: integer, power: number, held: Held): Fired Runs at the end of each move.
---@field on_round? fun(round: integer, power: number, held: Held): Fired Runs when a round has been dealt.
---@field on_spent? fun(round: integer, power: number, held: Held): Fired Runs when the moves have run out.
---@field on_reroll? fun(coins: integer, power: number, held: Held) Runs when new offers have been paid for.
---@field drop? fun(power: number, held: Held): NewPiece|false|nil May choose a piece that enters.
---@field pay? fun(power: number, held: Held): integer Returns coins for a round that was won.
---@field switch? fun(on: boolean) Puts its rules in or out of force, with `game.set`.

local charms = {}

charms.FAMILIES = {
  hue = { title = "Hue", color = "#ff8a94" },
  flow = { title = "Flow", color = "#7cd0ff", tip = "Your match is wave 1. The waves after it are cascades." },
  blast = { title = "Blast", color = "#ffab5c", tip = "A blast is what a special or a charm clears, and not a match." },
  shape = { title = "Shape", color = "#7ce8a4" },
  coin = { title = "Coin", color = "#ffe070" },
  craft = { title = "Craft", color = "#d0b0ff" },
}

charms.all = {} ---@type Charm[] In the order declared.
charms.named = {} ---@type table<string, Charm>

---Declares a charm, which the shop then sells.
---@param name string
---@param charm Charm
function charms.add(name, charm)
  for _, field in ipairs { "title", "family", "price", "text" } do
    if not charm[field] then
      error(("the charm %q needs `%s`"):format(name, field), 2)
    end
  end
  if charms.named[name] then
    error(("there is already a charm called %q"):format(name), 2)
  elseif not charms.FAMILIES[charm.family] then
    error(("the charm %q has the unknown family %q"):format(name, charm.family), 2)
  end
  charm.name = name
  charm.picture = charm.picture or ("forge/%s.svg"):format(name)
  charms.named[name] = charm
  table.insert(charms.all, charm)
  show.declare_charm(charm)
end

---@param held { name: string, level: integer }
---@return number
function charms.power(held)
  local power = charms.named[held.name].power
  return power and power[held.level] or 0
end

---The charm of this name and its place, if the player holds it and it is awake.
---@param name string
---@return Held?, integer?
function charms.find(name)
  for place, held in ipairs(state.held) do
    if held.name == name and place ~= state.asleep then
      return held, place
    end
  end
end

---@param name string
---@param paid integer
function charms.give(name, paid)
  table.insert(state.held, { name = name, level = 1, paid = paid, grown = 0, used = 0, fired = 0, move = -1, wave = 0 })
end

---Puts the rules of the charms that are held and awake in force, and no others.
function charms.switch()
  for _, charm in ipairs(charms.all) do
    if charm.switch then
      charm.switch(charms.find(charm.name) ~= nil)
    end
  end
end

---Counts a firing. Returns whether it is the first in this wave: one is all that the eye can follow.
---@param held Held
---@return boolean
function charms.count(held)
  local move, wave = game.moves_made(), game.wave()
  local is_first = held.move ~= move or held.wave ~= wave
  held.fired, held.move, held.wave = held.fired + 1, move, wave
  return is_first
end

---The cell of the top row that lies under a charm's place in the rack.
---@param held Held
---@return Place
local function cell_under(held)
  local _, place = charms.find(held.name)
  return { math.min((place or 0) + 1, (board.size())), 1 }
end

---Tells the player that a charm has become stronger for good.
---@param held Held
function charms.show_growth(held)
  local charm = charms.named[held.name]
  fx.text({ "{charm} grows!", charm = charm.title }, cell_under(held), charms.FAMILIES[charm.family].color)
end

---Counts a firing, and shows the charm's picture at a cell, or else at its own place along the top row.
---@param held Held
---@param cell Place|true
function charms.fire(held, cell)
  if charms.count(held) then
    show.firing(held, cell == true and cell_under(held) or cell --[[@as Place]])
  end
end

---Calls one of the `on_` functions of each charm that is awake.
---@param hook string
---@param subject any
function charms.tell(hook, subject)
  for place, held in ipairs(state.held) do
    local handler = charms.named[held.name][hook]
    local cell = handler and place ~= state.asleep and handler(subject, charms.power(held), held)
    if cell then
      charms.fire(held, cell)
    end
  end
end

---A `switch` that enables one declaration or handler, which is off until then.
---@param what string
---@param name string
---@return fun(on: boolean)
function charms.enabling(what, name)
  rules.change(what, name, { enabled = false })
  return function(on)
    game.set(what, name, { enabled = on })
  end
end

---A `drop` that makes `power` in a hundred new pieces this one.
---@param piece NewPiece
---@return fun(power: number): NewPiece|false
function charms.dropping(piece)
  return function(power)
    return math.random(100) <= power and piece
  end
end

return charms
