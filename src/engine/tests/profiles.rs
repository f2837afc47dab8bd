//! Profiles on their way to a file and back, and what two games make of one.

use super::*;
use crate::engine::Profile;

/// Makes a few random changes, with every sort of key and value, and says all that the profile held at the start.
const SCRIBBLER: &str = r#"
require "plain"
local me = rules.profile("me")
local KEYS = { 1, 2, 3, 7, -1, 1.5, true, "a", "b", "1", "[1]", '["a"]', "[", "", "é\n" }
local VALUES = { 0, 2, 2.0, -0.5, 1e300, math.maxinteger, false, "", "2" }
local function said(value)
  if type(value) ~= "table" then return ("%q"):format(value) end
  local parts = {}
  for key, field in pairs(value) do parts[#parts + 1] = said(key) .. "=" .. said(field) end
  table.sort(parts)
  return "{" .. table.concat(parts, ",") .. "}"
end
rules.on("start", "scribble", function()
  print(said(me))
  for _ = 1, 6 do
    local at = me
    while true do
      local key = KEYS[math.random(math.random(#KEYS))]
      if type(at[key]) ~= "table" or math.random(4) == 1 then
        local choice = math.random(#VALUES + 8)
        at[key] = VALUES[choice]
        if choice > #VALUES + 3 then at[key] = {} end
        break
      end
      at = at[key]
    end
  end
  print(said(me))
end)"#;

#[test]
fn each_game_starts_from_exactly_what_the_last_one_left() {
    let mut game = rested(SCRIBBLER, &Start::default());
    game.script().take_printed();
    let mut file = Profile::default().to_string();
    let mut left = "{}".to_owned();
    for seed in 1..=400 {
        let mut kept = Profile::parse(&file).unwrap();
        game.restart(&Start { profile: kept.clone(), ..Start::seeded(seed) }).unwrap();
        let start = game.profile().unwrap();
        game.resolve().unwrap();
        let [before, after]: [String; 2] = game.script().take_printed().try_into().unwrap();
        assert_eq!(before, left, "seed {seed}, from {file}");
        left = after;
        kept.apply(&game.profile().unwrap().changes_since(&start));
        file = kept.to_string();
    }
}

#[test]
fn two_games_from_one_start_keep_each_others_fields() {
    let profile = |fields: &str| Profile::parse(&format!(r#"{{"me": {{ {fields} }} }}"#)).unwrap();
    let start = profile(r#""coins": 1, "best": 5, "deck": [1], "owned": {"old": true}"#);
    let first = profile(r#""coins": 2, "best": 9, "deck": [1, 2], "owned": {"axe": true}, "days": {"mon": 3}"#);
    let second =
        profile(r#""coins": 7, "best": 5, "deck": [1, 3], "owned": {"old": true, "bow": true}, "days": {"tue": 4}"#);
    let mut kept = start.clone();
    kept.apply(&first.changes_since(&start));
    kept.apply(&second.changes_since(&start));
    let owned_and_days = r#""owned": {"axe": true, "bow": true}, "days": {"mon": 3, "tue": 4}"#;
    assert_eq!(kept, profile(&format!(r#""coins": 7, "best": 9, "deck": [1, 3], {owned_and_days}"#)));
}
