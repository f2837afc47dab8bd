//! What the game and the shipped scripts say to the player.

use std::path::Path;

use super::*;
use crate::app::mode::Mode;
use crate::script::shipped_template;

const BRITISH: &str = "colour neighbour harbour favour armour honour flavour rumour vapour behaviour splendour centre \
    metre grey jewellery travelled travelling traveller cancelled marvellous levelled defence licence practise mould \
    plough storey maximise minimise recognise organise burnt learnt anticlockwise";

fn is_british(text: &str) -> bool {
    let text = text.to_lowercase();
    BRITISH.split(' ').any(|word| text.contains(word))
}

#[test]
fn spelling_is_american() {
    let template = shipped_template().unwrap();
    let texts = template.entries().iter().flat_map(|entry| entry.plural.iter().chain([&entry.english]));
    assert_eq!(texts.filter(|text| is_british(text)).collect::<Vec<_>>(), Vec::<&String>::new());
}

#[test]
fn so_is_that_of_the_docs_and_the_scripts() {
    // A name that was released, and the slip that the docs show an error for.
    const KEPT: [&str; 3] = ["burnt_out", "`colour`", "colour ="];
    let mut unread =
        Vec::from(["README.md", "docs", "scripts"].map(|path| Path::new(env!("CARGO_MANIFEST_DIR")).join(path)));
    let mut slips = Vec::new();
    while let Some(path) = unread.pop() {
        if path.is_dir() {
            unread.extend(path.read_dir().unwrap().map(|entry| entry.unwrap().path()));
        } else if path.extension().is_some_and(|ending| ending == "md" || ending == "lua") {
            let text = KEPT.iter().fold(std::fs::read_to_string(&path).unwrap(), |text, kept| text.replace(kept, ""));
            slips
                .extend(text.lines().filter(|line| is_british(line)).map(|line| format!("{}: {line}", path.display())));
        }
    }
    assert!(slips.is_empty(), "{}", slips.join("\n"));
}

#[test]
fn every_piece_and_combo_of_every_mode_is_described() {
    for mode in Mode::load_shipped().into_iter().map(Result::unwrap).filter(|mode| mode.rules.menu.is_some()) {
        let kinds = &mode.rules.kinds[1..];
        for kind in kinds {
            let is_described = kinds.iter().any(|alike| alike.title == kind.title && alike.description.is_some());
            assert!(is_described, "{} of {}", kind.name, mode.key);
        }
        for combo in &mode.rules.combos {
            assert!(combo.description.is_some(), "{} of {}", mode.rules.callback(combo.apply).name, mode.key);
        }
    }
}

#[test]
fn only_a_full_bar_reads_as_full() {
    let bars = [
        ("2.96, need = 3", "2.9 / 3"),
        ("3.2, need = 3.5", "3.2 / 3.5"),
        ("99.9, need = 100", "99 / 100"),
        ("3, need = 3", "3 / 3"),
        ("2, need = 3, value = 'Hot'", "Hot"),
    ];
    let items = bars.map(|(fields, _)| format!("{{ bar = 'Bar', have = {fields} }}")).join(",");
    let home = Home::new();
    let mut player = home.play_script(&format!("rules.on('hud', 'bars', function() return {{ {items} }} end)"));
    player.assert_shows(&bars.map(|(_, shown)| format!("Bar\n{shown}")).join("\n"));
}

#[test]
fn moves_and_goals_lead_the_panel() {
    let home = Home::new();
    let mut player = home.play_script(TRAIL);
    assert!(["MOVES", "Rubies", "SCORE"].map(|text| player.place_of(text).y).is_sorted());
}
