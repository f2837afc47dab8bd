//! Choosing a language, and editing its catalogue in play.

use super::*;

#[test]
fn the_setting_offers_a_mods_languages_and_the_game_follows_each_save() {
    let home = Home::new();
    let catalogue = home.0.path().join("locale/de.po");
    let translate = |word: &str| std::fs::write(&catalogue, format!("msgid \"Lives\"\nmsgstr \"{word}\"")).unwrap();
    std::fs::create_dir(catalogue.parent().unwrap()).unwrap();
    translate("Leben");
    let mut player =
        home.play_script("rules.on('hud', 'a', function() return { { label = 'Lives', value = 1500 } } end)");
    player.assert_shows("Lives\n1,500");

    player.click("Pause");
    player.click("Settings");
    // The last row comes before the way back.
    player.commands(&[Command::PreviousControl, Command::PreviousControl, RIGHT]);
    player.assert_shows("Language\nDeutsch");
    player.commands(&[Command::Back, Command::Back]);
    player.assert_shows("Leben\n1.500");

    player.edit(|| translate("Herzen"));
    player.assert_shows("Herzen");
    player.edit(|| translate("Herzen\" \""));
    player.assert_shows("Lives\n1,500");
    player.assert_shows("de.po:2");
    drop(player);
    assert_eq!(crate::store::Settings::peek(&home.0.path().join("data")).language.as_deref(), Some("de"));
}
