//! Fuzzes the player's documents, with their checksums repaired.

use super::*;
use crate::files::KeyChanges;
use crate::format::sheet::Format;
use crate::fuzzing::{fuzz, pick, warp};

const DOCUMENTS: [(&str, &str); 4] = [
    (
        "settings",
        r#"{"music_volume":0.5,"animation_speed":1,"window_size":[800,600],"language":"de","last_mods":["a"]}"#,
    ),
    ("progress", r#"{"demo":{"one":{"won":true,"stars":2,"best":9},"two":{"stars":3}}}"#),
    ("scores", r#"{"demo":{"one":{"title":"A","top":[{"score":9,"moves":1,"seed":1,"when":5}],"latest":{"when":5}}}}"#),
    ("profiles", r#"{"demo":{"profile":{"me":{"a":1}},"badges":{"b":"2026-01-01"},"statistics":{"c":1},"paid":[1]}}"#),
];

#[test]
fn a_warped_document_is_set_aside_or_used() {
    fuzz(100, |random| {
        let (kind, text) = *pick(random, &DOCUMENTS);
        let mut value = serde_json::from_str(text).unwrap();
        warp(random, &mut value);
        let mut sheet = Sheet::new(Format { kind, version: 1, most_megabytes: 1 });
        sheet.push(&value.to_string());
        let home = home();
        fs::write(home.path().join(format!("{kind}.dat")), sheet.text()).unwrap();

        let mut store = open(&home);
        let is_used = notices(&mut store).is_empty();
        store.finish(&ended(1, 5), WON);
        store.rekey(&KeyChanges::from_iter([("demo".to_owned(), "@demo".to_owned())]));
        store.profile("@demo", None).unwrap();
        assert!(store.stars("@demo") >= WON.stars && store.stars("demo") == 0);
        is_used
    });
}
