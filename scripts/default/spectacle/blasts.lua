-- The combos in which two stripes or bombs become one.

local kit = require "default.spectacle.kit"

local WAYS = { { x = 1, y = 0 }, { x = 0, y = 1 }, { x = -1, y = 0 }, { x = 0, y = -1 } } -- each a quarter turn on
local STRIDE, MOST_STRIDES = 2, 4 -- a shot's range is rounded to so many cells

---Declares a picture that shoots from a cell to the board's four edges.
---@param picture string
---@param size number
---@param pace number The seconds that it takes to cross a cell.
---@return fun(center: Cell) shoot
local function four_ways(picture, size, pace)
  local shots = {}
  for quarter, way in ipairs(WAYS) do
    shots[quarter] = {}
    for strides = 1, MOST_STRIDES do
      local range = strides * STRIDE - size / 3
      shots[quarter][strides] = kit.light(("%s_%d_%d"):format(picture, quarter, strides), picture, {
        seconds = range * pace + 0.16,
        ease = "linear",
        frames = {
          { size = size, turn = 90 * (quarter - 1) },
          { at = 0.6, x = way.x * range * 0.85, y = way.y * range * 0.85 },
          { x = way.x * range, y = way.y * range, opacity = 0 },
        },
      })
    end
  end
  return function(center)
    local width, height = board.size()
    for quarter, room in ipairs { width - center.x, height - center.y, center.x - 1, center.y - 1 } do
      if room > 0 then
        fx.animate(shots[quarter][math.min(room // STRIDE + 1, MOST_STRIDES)], center)
      end
    end
  end
end

-- Two stripes spin up, draw in light along their lines, and shoot it back as comets.
do
  local WIND_UP = 0.32
  local RISE, RELEASE, HIDE = kit.sound("cross_rise"), kit.sound("cross"), kit.hidden("cross_hide", WIND_UP)
  local charge = {
    kit.animation("cross_spin", {
      seconds = WIND_UP,
      ease = "in",
      frames = { { size = 1 }, { size = 1.7, turn = 360 } },
    }),
    kit.closing("cross_ring", "shock", 3, WIND_UP),
  }
  for quarter, way in ipairs(WAYS) do
    charge[#charge + 1] = kit.light("cross_gather_" .. quarter, "comet", {
      seconds = WIND_UP,
      ease = "linear",
      frames = {
        { x = -3 * way.x, y = -3 * way.y, size = 2, turn = 90 * (quarter - 1), opacity = 0.2 },
        { x = -0.7 * way.x, y = -0.7 * way.y, opacity = 1 },
      },
    })
  end
  local FLARE = kit.spreading("cross_flare", "flare", 4, 0.45)
  local shoot = four_ways("comet", 2.4, 0.035)

  kit.stage("cross", function(cast)
    fx.sound(RISE)
    kit.join(cast)
    fx.animate(HIDE, cast.partner)
    kit.play(charge, cast.center)
    fx.pause(WIND_UP)
    fx.sound(RELEASE)
    fx.animate(FLARE, cast.center)
    shoot(cast.center)
  end)
end

-- A stripe and a bomb grow into a giant three cells wide, which lights its lanes and sends walls of fire down them.
do
  local WIND_UP = 0.5
  local RISE, RELEASE = kit.sound("wide_cross_rise"), kit.sound("wide_cross")
  local HIDE = kit.hidden("wide_cross_hide", WIND_UP)
  local GROWTH = {
    { size = 1 },
    { at = 0.4, size = 3 },
    { at = 0.6, size = { 3.2, 2.4 } },
    { at = 0.8, size = { 2.4, 3.2 } },
    { size = 2.2 },
  }
  local charge = {
    kit.shade("wide_cross_shade", WIND_UP),
    kit.light("wide_cross_rays", "rays", {
      seconds = WIND_UP,
      ease = "linear",
      frames = { { size = 1.5 }, { at = 0.4, size = 4, turn = 20 }, { turn = 90 } },
    }),
    kit.animation("wide_cross_core", { picture = "lights/shell.svg", seconds = WIND_UP, frames = GROWTH }),
    kit.animation("wide_cross_row", { picture = "pieces/stripe_row.svg", seconds = WIND_UP, frames = GROWTH }),
    kit.animation("wide_cross_column", { picture = "pieces/stripe_column.svg", seconds = WIND_UP, frames = GROWTH }),
  }
  local release = {
    kit.spreading("wide_cross_ring", "fire_ring", 4, 0.4),
    kit.spreading("wide_cross_embers", "embers", 4, 0.9),
  }
  local shoot = four_ways("wave", 3.4, 0.05)
  local LANE_REACH = 7
  local lanes = {} -- by how far from the center, which they light up from
  for distance = 0, LANE_REACH do
    local dark = { at = 0.02 + 0.06 * distance, size = 1.7, opacity = 0 }
    lanes[distance] = kit.light("wide_cross_lane_" .. distance, "halo", {
      seconds = WIND_UP + 0.1,
      under = true,
      frames = { dark, { at = dark.at + 0.2, opacity = 0.9 } },
    })
  end

  kit.stage("wide_cross", function(cast)
    fx.sound(RISE)
    kit.join(cast)
    fx.animate(HIDE, cast.partner)
    for _, cell in ipairs(board.around(cast.center, LANE_REACH)) do
      local across, down = math.abs(cell.x - cast.center.x), math.abs(cell.y - cast.center.y)
      if math.min(across, down) <= 1 then
        fx.animate(lanes[math.min(math.max(across, down), LANE_REACH)], cell)
      end
    end
    kit.play(charge, cast.center)
    fx.pause(WIND_UP)
    fx.sound(RELEASE)
    kit.play(release, cast.center)
    shoot(cast.center)
  end)
end

-- Two bombs throb three times, and go up in a cloud that knocks back the pieces around it.
do
  local WIND_UP, REACH = 0.62, 2
  local RISE, RELEASE = kit.sound("great_bomb_rise"), kit.sound("great_bomb")
  local HIDE = kit.hidden("great_bomb_hide", WIND_UP)
  local function throbs(scale)
    local frames = {}
    for i, size in ipairs { 1, 1.5, 1.2, 1.9, 1.5, 2.4, 1.2 } do
      frames[i] = { size = size * scale }
    end
    return frames
  end
  local charge = {
    kit.shade("great_bomb_shade", WIND_UP),
    kit.closing("great_bomb_draught", "streaks", 4, WIND_UP),
    kit.animation("great_bomb_flames", { picture = "lights/corona.svg", seconds = WIND_UP, frames = throbs(1.66) }),
    kit.animation("great_bomb_shell", { picture = "lights/shell.svg", seconds = WIND_UP, frames = throbs(1.25) }),
    kit.animation("great_bomb_core", { picture = "pieces/bomb.svg", seconds = WIND_UP, frames = throbs(1.25) }),
  }
  local shivers = {}
  for i = 0, 10 do
    shivers[i + 1] = { x = i % 2 == 0 and 0.008 * i or -0.008 * i }
  end
  local TREMBLE = kit.animation("tremble", { seconds = WIND_UP, frames = shivers })
  local SMOKE = kit.animation("smoke", {
    picture = "lights/smoke.svg",
    seconds = 1,
    ease = "linear",
    frames = { { at = 0.15, size = 3, opacity = 0 }, { at = 0.4, opacity = 0.9 }, { y = -0.8, opacity = 0 } },
  })
  local OUTER_FIRE = kit.fireball("outer_fire", 3.6, 0.08)
  local release = {
    kit.fireball("inner_fire", 4, 0),
    kit.spreading("great_bomb_flash", "flash", 4, 0.25),
    kit.spreading("great_bomb_streaks", "streaks", 4, 0.4),
  }
  local EMBERS = kit.spreading("great_bomb_embers", "embers", 4, 1, 0.1)
  local knock = kit.directed("knock", function(x, y)
    return { seconds = 0.4, frames = { { at = 0.2 }, { at = 0.5, x = -0.4 * x, y = -0.4 * y }, { x = 0, y = 0 } } }
  end)

  kit.stage("great_bomb", function(cast)
    local center, corners = cast.center, {}
    fx.sound(RISE)
    kit.join(cast)
    fx.animate(HIDE, cast.partner)
    kit.play(charge, center)
    for _, cell in ipairs(board.around(center, REACH)) do
      fx.animate(TREMBLE, cell)
    end
    fx.pause(WIND_UP)
    fx.sound(RELEASE)
    fx.shake(1)
    for _, cell in ipairs(board.around(center, REACH + 1)) do
      local across, down = math.abs(cell.x - center.x), math.abs(cell.y - center.y)
      if math.max(across, down) > REACH then
        knock(cell, center)
      elseif across == 1 and down == 1 then
        corners[#corners + 1] = cell
      end
    end
    for _, layer in ipairs { SMOKE, OUTER_FIRE, EMBERS } do
      for _, corner in ipairs(corners) do
        fx.animate(layer, corner)
      end
    end
    kit.play(release, center)
  end)
end
