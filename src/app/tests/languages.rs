//! Choosing a language, and editing its catalogue in play.

use super::*;

#[test]
fn the_setting_offers_a_mods_languages_and_the_game_follows_each_save() {
    let home = Home::new();
    // Danish does not ship, and comes before all that do.
    let catalogue = home.0.path().join("locale/da.po");
    let translate = |word: &str| std::fs::write(&catalogue, format!("msgid \"Lives\"\nmsgstr \"{word}\"")).unwrap();
    std::fs::create_dir(catalogue.parent().unwrap()).unwrap();
    translate("Liv");
    let mut player =
        home.play_script("rules.on('hud', 'a', function() return { { label = 'Lives', value = 1500 } } end)");
    player.assert_shows("Lives\n1,500");

    player.click("Pause");
    player.click("Settings");
    // The last row comes before the way back.
    player.commands(&[Command::PreviousControl, Command::PreviousControl, RIGHT]);
    player.assert_shows("Language\nDansk");
    player.commands(&[Command::Back, Command::Back]);
    player.assert_shows("Liv\n1.500");

    player.edit(|| translate("Hjerter"));
    player.assert_shows("Hjerter");
    player.edit(|| translate("Hjerter\" \""));
    player.assert_shows("Lives\n1,500");
    player.assert_shows("da.po:2");
    drop(player);
    assert_eq!(crate::store::Settings::peek(&home.0.path().join("data")).language.as_deref(), Some("da"));
}
