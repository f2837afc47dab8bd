-- Flutter's theme, sounds and movements.

local look = { GEMS = { "red", "green", "blue", "yellow", "purple", "orange" } }

rules.theme("flutter", {
  backdrop = "backdrops/flutter.svg",
  music = "calm",
  frame = "#b8b0e8",
  panel = "#161440",
  tile = "#201e50",
  accent = "#d8f890",
})

for _, file in ipairs { "free.ogg", "climb.wav", "danger.ogg", "caught.ogg", "wake.ogg", "daze.ogg" } do
  rules.sound("flutter_" .. file:match("%a+"), { file = "sounds/flutter_" .. file })
end

local OPEN, FOLDED = { size = 1.12 }, { size = { 0.68, 1.08 } }

-- On the board a butterfly is drawn in two parts in place of its picture, so that only the wings beat.
-- The picture shrinks away: to fade it would fade the parts too.
rules.animation("flutter_unseen", { frames = { { size = 0.01 }, { size = 0.01 } } })

for _, gem in ipairs(look.GEMS) do
  rules.animation("flutter_wings_" .. gem, {
    picture = "flutter/wings_" .. gem .. ".svg",
    seconds = 1.5,
    frames = { OPEN, FOLDED, OPEN, FOLDED, OPEN, OPEN, OPEN, OPEN },
  })
  rules.animation("flutter_body_" .. gem, {
    picture = rules.get("gem", gem, "art"),
    frames = { { size = 0.5 }, { size = 0.5 } },
  })

  local flight, beats = {}, 10
  for beat = 0, beats do
    local flown, size = beat / beats, 1.1 + 0.5 * beat / beats
    flight[beat + 1] = {
      x = 0.6 * math.sin(5 * flown) + flown,
      y = -5 * flown ^ 1.5,
      size = { beat % 2 == 0 and size or size * 0.45, size },
      opacity = math.min(1, 3 * (1 - flown)),
    }
  end
  rules.animation("flutter_away_" .. gem, {
    picture = "flutter/butterfly_" .. gem .. ".svg",
    seconds = 1.2,
    ease = "linear",
    frames = flight,
  })
end

rules.animation("flutter_sparkle", {
  picture = "lights/stars.svg",
  light = true,
  seconds = 0.6,
  ease = "out",
  frames = { { size = 0.6 }, { size = 2, opacity = 0 } },
})

rules.animation("flutter_prowl", {
  seconds = 1.4,
  frames = { { size = 1.2, y = 0.06 }, { size = { 1.26, 1.16 }, y = 0.14 }, { size = 1.2, y = 0.06 } },
})
rules.animation("flutter_doze", { seconds = 3, frames = { { size = 1 }, { size = 1.08 }, { size = 1 } } })
rules.animation("flutter_pounce", {
  seconds = 0.6,
  frames = { { size = 1 }, { at = 0.25, y = -0.15 }, { at = 0.45, y = 0.7, size = 1.5 }, { y = 0, size = 1 } },
})

return look
