-- What the shows are built with. All that it declares is named `spectacle_...`, so as to clash with no mod.

local kit = {}

local PREFIX = "spectacle_"
local HOURS = 12 -- directions are rounded to those of a clock's face, which fit both squares and hexagons
local HEX_COLUMN = 0.866 -- how far apart columns of hexagons are, in cells

---@param what "piece"|"combo"|"state"
---@param name string
---@return boolean
function kit.is_declared(what, name)
  return (pcall(rules.get, what, name))
end

---Declares the sound in `sounds/<name>.ogg`, and returns its full name.
---@param name string
---@return string
function kit.sound(name)
  rules.sound(PREFIX .. name, { file = "sounds/" .. name .. ".ogg" })
  return PREFIX .. name
end

---Declares an animation, and returns its full name.
---@param name string
---@param fields AnimationFields
---@return string
function kit.animation(name, fields)
  rules.animation(PREFIX .. name, fields)
  return PREFIX .. name
end

---The same for a picture in `lights/` that adds its light to the board.
---@param name string
---@param picture string
---@param fields AnimationFields
---@return string
function kit.light(name, picture, fields)
  fields.picture, fields.light = "lights/" .. picture .. ".svg", true
  return kit.animation(name, fields)
end

---Declares a light that spreads to a size and fades.
---@param name string
---@param picture string
---@param size number
---@param seconds number
---@param delay number? The share of its time for which it waits unseen.
---@return string
function kit.spreading(name, picture, size, seconds, delay)
  delay = delay or 0
  return kit.light(name, picture, {
    seconds = seconds,
    ease = "linear",
    frames = {
      { at = delay, size = size * 0.2, opacity = 0 },
      { at = delay + (1 - delay) * 0.05, size = size * 0.35, opacity = 1 },
      { at = delay + (1 - delay) * 0.4, size = size * 0.82 },
      { at = 1, size = size, opacity = 0 },
    },
  })
end

---Declares a light that closes in from a size.
---@param name string
---@param picture string
---@param size number
---@param seconds number
---@return string
function kit.closing(name, picture, size, seconds)
  return kit.light(name, picture, {
    seconds = seconds,
    ease = "linear",
    frames = { { size = size, opacity = 0 }, { at = 0.45, size = size * 0.8, opacity = 1 }, { size = size * 0.2 } },
  })
end

---Declares a ball of fire that billows to a size.
---@param name string
---@param size number
---@param delay number The share of its time for which it waits unseen.
---@return string
function kit.fireball(name, size, delay)
  return kit.animation(name, {
    picture = "lights/fireball.svg",
    seconds = 0.7,
    ease = "linear",
    frames = {
      { at = delay, size = 0.1 },
      { at = delay + 0.15, size = size * 0.75 },
      { at = 0.55, size = size * 0.95 },
      { size = size, opacity = 0 },
    },
  })
end

---Declares a darkness that sets off what is drawn on it next.
---@param name string
---@param seconds number
---@return string
function kit.shade(name, seconds)
  local frames = { { size = 4, opacity = 0 }, { at = 0.3, opacity = 1 }, { at = 0.85 }, { opacity = 0 } }
  return kit.animation(name, { picture = "lights/void.svg", seconds = seconds, frames = frames })
end

---How far right and down one cell is drawn from another, in cells.
---@param from Cell
---@param to Cell
---@return number, number
function kit.offset(from, to)
  local x, y = to.x - from.x, to.y - from.y
  if board.grid() == "hex" then
    return x * HEX_COLUMN, y + (from.x % 2 - to.x % 2) / 2
  end
  return x, y
end

---Declares a movement of a piece once for each direction, since keyframes are fixed while scripts load.
---@param name string
---@param fields_toward fun(x: number, y: number): AnimationFields Gets a step of one cell.
---@return fun(cell: Cell, toward: Cell) play
function kit.directed(name, fields_toward)
  local names = {}
  for hour = 0, HOURS - 1 do
    local angle = 2 * math.pi * hour / HOURS
    names[hour] = kit.animation(name .. "_" .. hour, fields_toward(math.sin(angle), -math.cos(angle)))
  end
  return function(cell, toward)
    local x, y = kit.offset(cell, toward)
    fx.animate(names[math.floor(math.atan(x, -y) / (2 * math.pi) * HOURS + 0.5) % HOURS], cell)
  end
end

---@param names string[]
---@param cell Cell
function kit.play(names, cell)
  for _, name in ipairs(names) do
    fx.animate(name, cell)
  end
end

local JOIN_TIME = 0.14

local glide = kit.directed("join", function(x, y)
  local frames = { { size = 1 }, { x = x, y = y, size = 0.7, opacity = 0 } }
  return { seconds = JOIN_TIME, ease = "in", frames = frames }
end)
local JOINED = kit.spreading("joined", "flare", 2, 0.25)

---The two pieces of a combo, and where the move ended.
---@class Cast
---@field first Piece
---@field second Piece
---@field center Piece The one that the player moved.
---@field partner Piece The other one.

---Draws the partner into the center. A show then keeps it out of sight with a `kit.hidden` animation.
---@param cast Cast
function kit.join(cast)
  glide(cast.partner, cast.center)
  fx.pause(JOIN_TIME)
  fx.animate(JOINED, cast.center)
end

---Declares an animation that hides a piece for a wind-up, and until the blast has reached it.
---@param name string
---@param seconds number
---@return string
function kit.hidden(name, seconds)
  return kit.animation(name, { seconds = seconds + 0.1, frames = { { opacity = 0 }, { opacity = 0 } } })
end

---What waits for a piece or a combo to be declared.
---@type { what: "piece"|"combo", name: string, change: fun() }[]
local waiting = {}

---Makes the changes whose pieces and combos are there, each only once.
function kit.dress()
  local all = waiting
  waiting = {}
  for _, entry in ipairs(all) do
    if kit.is_declared(entry.what, entry.name) then
      entry.change()
    else
      waiting[#waiting + 1] = entry
    end
  end
end

---Has `kit.dress` give a piece its animations at rest, unless it has some of its own.
---@param kind string
---@param animations string[]
function kit.enliven(kind, animations)
  local function change()
    if not rules.get("piece", kind, "animation") then
      rules.change("piece", kind, { animation = animations })
    end
  end
  waiting[#waiting + 1] = { what = "piece", name = kind, change = change }
end

---A mod may call a combo's `apply` by itself, with cells that it has emptied, or with no move.
---@param first Place
---@param second Place?
---@param move Move?
---@return Cast?
local function cast_of(first, second, move)
  local one, other = board.get(first), second and board.get(second)
  if not (one and other) then
    return nil
  end
  local moved = move and move.cells and move.cells[2] and board.get(move.cells[2])
  if moved and moved.id == other.id then
    return { first = one, second = other, center = other, partner = one }
  end
  return { first = one, second = other, center = one, partner = other }
end

---Has `kit.dress` wrap a combo's `apply` in a show. Mods can wrap or replace that in turn.
---@param name string
---@param before fun(cast: Cast)
---@param after fun(cast: Cast)? The combo's hits have yet to land.
function kit.stage(name, before, after)
  local function change()
    local apply = rules.get("combo", name, "apply")
    rules.change("combo", name, {
      apply = function(first, second, move)
        local cast = cast_of(first, second, move)
        if cast then
          before(cast)
        end
        apply(first, second, move)
        if cast and after then
          after(cast)
        end
      end,
    })
  end
  waiting[#waiting + 1] = { what = "combo", name = name, change = change }
end

return kit
