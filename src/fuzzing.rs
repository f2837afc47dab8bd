//! Tests only: seeded fuzzing of whatever reads a stranger's files. Any outcome will do, except a panic or a hang.
//!
//! `GEMWRIGHT_FUZZ=100 cargo test --lib fuzz` runs a hundred times as many rounds.

use std::panic::{AssertUnwindSafe, catch_unwind};

use serde_json::{Value, json};

use crate::engine::Random;

/// What means something to one reader or another. A `|` parts them.
const SCRAPS: &str = " |/|,|=|-|#|.|?|0|1|9|32|33|256|-1|4294967296|99999999999999999999|1e38|R|G|*|@|~|%|é|\u{0}|\t|\n|\
                      \u{feff}|\u{2028}|wait|undo|\"|'|\\|[|[[|]]|{|}|(|)|<|>|;|:|--|..|id";

/// Runs `round` with one seed after another. It returns whether its input was accepted, and both must be common, or
/// the fuzzing reaches nothing.
pub fn fuzz(rounds: u64, mut round: impl FnMut(&mut Random) -> bool) {
    let rounds = rounds * std::env::var("GEMWRIGHT_FUZZ").map_or(1, |factor| factor.parse().unwrap());
    let accepts = |&seed: &u64| {
        catch_unwind(AssertUnwindSafe(|| round(&mut Random::new(seed)))).unwrap_or_else(|_| panic!("with seed {seed}"))
    };
    let accepted = (0..rounds).filter(accepts).count() as u64;
    assert!((rounds / 50..rounds - rounds / 50).contains(&accepted), "{accepted} of {rounds} were accepted");
}

pub fn pick<'a, T>(random: &mut Random, items: &'a [T]) -> &'a T {
    &items[random.index(items.len())]
}

pub fn garble(random: &mut Random, text: &str) -> String {
    let mut letters: Vec<char> = text.chars().collect();
    for _ in 0..=random.below(2) {
        let from = random.index(letters.len() + 1);
        let to = (from + random.index(4)).min(letters.len());
        let new: Vec<char> = match random.below(4) {
            0 => Vec::new(),
            1 => letters[from..to].repeat(1 + random.index(40)),
            _ => pick(random, &SCRAPS.split('|').collect::<Vec<_>>()).chars().collect(),
        };
        letters.splice(from..to, new);
    }
    letters.into_iter().collect()
}

/// Changes one part of `value`, mostly to something of the same type, so that it gets past the parser.
pub fn warp(random: &mut Random, value: &mut Value) {
    let numbers: [i64; 14] = [0, 1, 2, 3, 9, 31, 32, 33, 255, -1, 0x7fff_ffff, 0xffff_ffff, i64::MAX, i64::MIN];
    let deeper = random.below(8) > 0;
    match value {
        Value::Object(map) if deeper && !map.is_empty() => {
            let index = random.index(map.len());
            warp(random, map.values_mut().nth(index).unwrap());
        }
        Value::Array(items) if !items.is_empty() => {
            let (index, other) = (random.index(items.len()), random.index(items.len()));
            match random.below(12) {
                0 => items.truncate(index),
                1 => items.push(items[index].clone()),
                2 => items[index] = items[other].clone(),
                _ => warp(random, &mut items[index]),
            }
        }
        Value::Number(_) if deeper => *value = json!(pick(random, &numbers)),
        Value::String(text) if deeper => *text = garble(random, text),
        _ => {
            let others =
                json!([null, true, {}, [], 0, "won", "left", "up", { "left": 0, "limit": null }, { "table": 0 }]);
            *value = pick(random, others.as_array().unwrap()).clone();
        }
    }
}
