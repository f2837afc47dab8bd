-- The looks of the last four chapters. Those of the first six are in `default.themes`.

rules.theme("journey_dunes", {
  backdrop = "backdrops/journey_dunes.svg",
  music = "wander",
  frame = "#e2b56c",
  panel = "#33200f",
  tile = "#43291c",
  accent = "#6fe3d2",
})

rules.theme("journey_mills", {
  backdrop = "backdrops/journey_mills.svg",
  music = "pulse",
  frame = "#cf9a48",
  panel = "#16282c",
  tile = "#20363c",
  accent = "#ffc95c",
})

rules.theme("journey_hollow", {
  backdrop = "backdrops/journey_hollow.svg",
  music = "wander",
  frame = "#d08a4c",
  panel = "#2e1618",
  tile = "#3d2226",
  accent = "#ffbe66",
})

rules.theme("journey_shore", {
  backdrop = "backdrops/journey_shore.svg",
  music = "calm",
  frame = "#b8b0f0",
  panel = "#141238",
  tile = "#211e50",
  accent = "#9ff0ff",
})
