//! Shows every screen and every shipped game in a made-up language that has no plain letter, and is two fifths longer.
//! So a plain letter is text that no catalogue can reach, and what is cut off would be so in German too.
//!
//! High contrast is on, since it leaves out the backdrops, which are slow to draw.

use std::collections::BTreeSet;

use super::*;
use crate::app::mode::Mode;
use crate::app::screens::Scouting;
use crate::engine::{Event, Fx, Item, Report, Status};
use crate::language::{Language, LanguageTag, Phrase, Template, Translations, placeholders};
use crate::script::{Ruleset, shipped_template};
use crate::session::Session;
use crate::session::tests::shipped_games;
use crate::sim::{self, Bot};
use crate::ui::Toolkit;
use crate::ui::game::SceneView;
use crate::view::{Canvas, Fonts, Kit, Scene};

/// The smallest wide window, and a tall one.
const SIZES: [(u32, u32); 2] = [(640, 480), (600, 960)];

fn made_up(english: &str) -> String {
    const LETTERS: &str = "áƀçđéƒĝĥíĵķĺṁñóṗǫŕšŧúṽŵẋýž";
    let mut is_in_name = false;
    let mut word = String::new();
    for letter in english.chars() {
        is_in_name = letter == '{' || (is_in_name && letter != '}');
        if is_in_name || !letter.is_ascii_alphabetic() {
            word.push(letter);
            continue;
        }
        let accented = LETTERS.chars().nth(letter.to_ascii_lowercase() as usize - 'a' as usize).unwrap();
        word.extend(std::iter::repeat_n(accented, if "aeiouAEIOU".contains(letter) { 2 } else { 1 }));
    }
    word
}

fn translated(template: &Template) -> Language {
    let mut catalogue = String::new();
    for entry in template.entries() {
        let (english, one) = (&entry.english, made_up(&entry.english));
        catalogue += &match &entry.plural {
            None => format!("msgid {english:?}\nmsgstr {one:?}\n"),
            Some(plural) => {
                format!(
                    "msgid {english:?}\nmsgid_plural {plural:?}\nmsgstr[0] {one:?}\nmsgstr[1] {:?}\n",
                    made_up(plural)
                )
            }
        };
    }
    let (translations, faults) = Translations::read("made-up.po", &catalogue);
    assert_eq!(faults, []);
    Language::new(LanguageTag::parse("qaa").unwrap(), vec![translations])
}

/// What has been drawn, and what was wrong with it.
#[derive(Default)]
struct Proofs {
    /// What is the same in every language.
    verbatim: Vec<String>,
    drawn: BTreeSet<String>,
    faults: BTreeSet<String>,
}

impl Proofs {
    fn read(&mut self, place: &str, draw: impl FnOnce()) {
        for (text, is_cut_off) in Fonts::drawn_by(draw) {
            if is_cut_off {
                self.faults.insert(format!("{place}: {text:?} is cut off, or too small"));
            }
            self.read_text(place, text);
        }
    }

    fn read_text(&mut self, place: &str, text: String) {
        let words = text.split(|letter: char| !letter.is_ascii_alphabetic());
        // A lone letter is a key, or the mark of a portal.
        if words.filter(|word| word.len() > 1).any(|word| !self.verbatim.iter().any(|known| known.contains(word))) {
            self.faults.insert(format!("{place}: {text:?} is not translated"));
        }
        self.drawn.insert(text);
    }

    #[track_caller]
    fn assert_clean(&self) {
        assert!(self.faults.is_empty(), "{}", Vec::from_iter(self.faults.clone()).join("\n"));
    }
}

fn phrases(report: &Report) -> Vec<&Phrase> {
    let screen = report.screen.iter().flat_map(|screen| Item::all(&screen.items));
    let items = Item::all(&report.items).chain(Item::all(&report.result)).chain(screen);
    let floated = report.events.iter().filter_map(|event| match event {
        Event::Fx(Fx::Text { text, .. }) => Some(text),
        _ => None,
    });
    (items.flat_map(|item| item.phrases().chain(&item.tip).chain(item.copied())).chain(floated))
        .chain(report.goals.iter().map(|goal| &goal.label))
        .chain(report.screen.iter().flat_map(|screen| &screen.title))
        .chain(&report.overlay.text)
        .chain(report.world.reason())
        .collect()
}

/// A window of each size, for games with no player.
struct Windows {
    toolkit: Toolkit,
    views: [(Canvas, SceneView); SIZES.len()],
}

impl Windows {
    fn new(sources: &Sources, language: &Language) -> Self {
        let mut toolkit = Toolkit::new(Kit::new(sources.clone()));
        toolkit.kit.language = language.clone();
        toolkit.kit.high_contrast = true;
        let view = |(width, height)| (Canvas::new(width as usize, height as usize), SceneView::default());
        Self { toolkit, views: SIZES.map(view) }
    }

    /// Draws the scene now and again until it rests.
    fn watch(&mut self, scene: &mut Scene) {
        const SECONDS_APART: f32 = 0.6;
        loop {
            for (canvas, view) in &mut self.views {
                view.draw(canvas, &mut self.toolkit, scene);
            }
            if !scene.is_busy() {
                return;
            }
            scene.advance(SECONDS_APART);
        }
    }
}

#[test]
fn every_shipped_game_is_translated_and_fits() {
    const MOVES: usize = 40;
    const MOVES_AT_LATER_LEVELS: usize = 4;
    let language = translated(&shipped_template().unwrap());
    let mut proofs = Proofs::default();
    let mut known = BTreeSet::new();
    for (sources, starts) in shipped_games() {
        let mut windows = Windows::new(&sources, &language);
        for (index, start) in starts.iter().enumerate() {
            let place = format!("{} {}", sources.key(), start.level.as_deref().unwrap_or_default());
            let mut session = Session::start(Ruleset::load(&sources).unwrap(), start).unwrap();
            session.resolve_shown().unwrap();
            let mut scene = Scene::at_rest(&session.report());
            proofs.read(&place, || windows.watch(&mut scene));
            let mut bot = sim::Player::new(Bot::Quick, 1);
            for _ in 0..if index == 0 { MOVES } else { MOVES_AT_LATER_LEVELS } {
                let chosen = bot.next_move(session.game_mut()).unwrap();
                let Some(chosen) = chosen.filter(|_| session.game().status() == Status::Playing) else { break };
                let before = session.report();
                session.play_shown(&chosen).unwrap();
                let report = session.report();
                let mut is_news = false;
                for phrase in phrases(&report) {
                    proofs.read_text(&place, language.say(phrase));
                    is_news |= phrase.messages().iter().filter(|it| known.insert(it.english.clone())).count() > 0;
                }
                if is_news {
                    scene.snap_to(&before);
                    scene.follow(&report);
                    proofs.read(&place, || windows.watch(&mut scene));
                }
            }
        }
    }
    proofs.assert_clean();
    assert!(proofs.drawn.contains(&made_up("Sparkling!")), "no call-out was drawn");
}

/// A mod with all the screens that a game can have.
const SIGHTS: &str = "
rules.game { moves = 2, undo = true, description = 'A game of two moves.' }
rules.badge('moved', { title = 'Moved', description = 'Make a move.' })
rules.screen('days', { menu = 'Calendar', draw = function() return { { text = 'Today' } } end })
rules.screen('last', { title = 'Last', draw = function() return { { text = 'The end' } } end })
rules.on('turn_end', 'moved', function() game.award('moved') end)
rules.on('finish', 'last', function() game.show('last') end)";

/// In words that the shipped games use too. Any move wins its first level.
const TWO_CHAPTERS: &str = "
rules.game { title = 'Journey', goals = { 'any' }, stars = { 1, 9000 } }
rules.goal('any', { label = 'Score', progress = function() return game.score(), 1 end })
rules.level('1', { title = 'Play', chapter = 'Classic' })
rules.level('2', { title = 'Play', chapter = 'Zen' })";

/// A player who reads the made-up language.
struct Tourist {
    player: Player,
    language: Language,
    proofs: Proofs,
}

impl Tourist {
    fn look(&mut self) {
        let stack = &mut self.player.stack;
        for size in SIZES.into_iter().rev() {
            // Each change of mod reads the real catalogues.
            stack.kit().language = self.language.clone();
            stack.resize(size);
            self.proofs.read(&stack.name(), || _ = stack.draw());
            self.proofs.read_text("the window's title", stack.name());
            for (text, _) in stack.words() {
                self.proofs.read_text(&stack.name(), text);
            }
        }
    }

    fn go(&mut self, labels: &[&str]) {
        for label in labels {
            self.player.click(&made_up(label));
            self.wait();
        }
    }

    fn press(&mut self, commands: &[Command]) {
        for &command in commands {
            self.player.commands(&[command]);
            self.wait();
        }
    }

    fn play_a_move(&mut self) {
        self.player.play_first_move();
        self.wait();
    }

    fn wait(&mut self) {
        self.player.wait(2.0);
        self.look();
    }
}

#[test]
fn every_screen_is_translated_and_fits() {
    use Command::Back;
    let home = Home::new();
    let spec = home.write(SIGHTS);
    let mut template = shipped_template().unwrap();
    Ruleset::load(&Sources::locate(std::slice::from_ref(&spec)).unwrap()).unwrap().add_strings_to(&mut template);
    let folders = home.0.path().display().to_string();
    let games = shipped_games().iter().map(|(sources, _)| sources.key()).collect::<Vec<_>>().join(" ");
    let verbatim = ["Gemwright gemwright play mine".into(), games, folders];
    let proofs = Proofs { verbatim: verbatim.into(), ..Proofs::default() };
    let mut tourist = Tourist { player: home.play(&spec, Start::seeded(7)), language: translated(&template), proofs };

    tourist.player.stack.shell.change_settings(|settings| settings.high_contrast = true);
    tourist.press(&[Command::Mute]);
    tourist.player.edit(|| home.write(&format!("{SIGHTS} -- edited")));
    tourist.wait();
    tourist.play_a_move();
    tourist.go(&["Pause", "New game", "Keep playing", "Pause", "Back to the menu", "Calendar", "Back", "Continue"]);
    tourist.press(&[ENTER]);
    tourist.play_a_move();
    tourist.press(&[ENTER]);
    tourist.go(&["Watch replay", "Close", "Menu", "Back"]);
    for labels in [
        &["Scores"][..],
        &["Badges"],
        &["Mods"],
        &["Editor"],
        &["Settings"],
        &["Help", "Pieces", "Combos", "Keys", "Gamepad"],
    ] {
        tourist.go(labels);
        tourist.press(&[Back]);
    }
    tourist.go(&["Journey", "Next chapter", "Previous chapter"]);
    tourist.press(&[Back]);
    tourist.go(&["Journey"]);
    for meanings in [&[ENTER], &[Command::Help], &[Back], &[Back]] {
        tourist.player.stack.input(Input::Pad(meanings));
        tourist.wait();
    }
    tourist.press(&[ENTER, ENTER, Command::Pause]);
    tourist.go(&["Back to the map", "Back"]);
    tourist.player = home.play(&home.write(TWO_CHAPTERS), Start::seeded(7));
    tourist.player.stack.shell.change_settings(|settings| settings.high_contrast = true);
    tourist.play_a_move();
    tourist.go(&["Next level"]);
    // No level has been asked for, so the wait for one lasts.
    let journey = Mode::load(&["journey".into()]).unwrap();
    tourist.player = home.open(|_| Navigation::open(Scouting::new(journey.clone(), journey.rules.levels.len())));
    tourist.look();
    tourist.player = home.editor("");
    // The editor calls bots, goals and a level's data by the names that scripts and commands know them by.
    tourist.proofs.verbatim.push("Pack greedy quick Collect lesson".into());
    tourist.player.stack.shell.change_settings(|settings| settings.high_contrast = true);
    tourist.look();
    tourist.player.stack.input(Input::Pad(&[DOWN]));
    tourist.look();
    tourist.go(&["Crate", "Level", "Goals", "Add a goal", "Pack", "Start from a copy", "Cancel"]);
    tourist.player.edit(|| std::fs::write(home.level_file("2"), "return {}").unwrap());
    tourist.look();
    // With no time to pass, the dialog is still there.
    tourist.player.click(&made_up("Set moves and stars"));
    tourist.look();
    tourist.proofs.assert_clean();

    // Modders read the inspector and the errors, which quote scripts and moves as they are.
    let of_modders = ["inspector.rs", "faults.rs"];
    let mut unseen = BTreeSet::new();
    let mut seen = BTreeSet::new();
    for entry in template.entries() {
        let fixed = placeholders(&entry.english)
            .fold(made_up(&entry.english), |text, name| text.replace(&format!("{{{name}}}"), "\n"));
        let is_seen = tourist.proofs.drawn.iter().any(|drawn| fixed.lines().all(|part| drawn.contains(part)));
        let files = entry.places.iter().filter_map(|place| place.split(':').next());
        let screens =
            files.filter(|file| file.contains("app/screens") && !of_modders.iter().any(|it| file.ends_with(it)));
        if is_seen { &mut seen } else { &mut unseen }.extend(screens);
    }
    let missed: Vec<_> = unseen.difference(&seen).collect();
    assert!(seen.len() > 10 && missed.is_empty(), "the tour misses {missed:?}");
}

#[test]
fn text_that_is_joined_or_too_long_is_caught() {
    let language = translated(&shipped_template().unwrap());
    let mut proofs = Proofs::default();
    let home = Home::new();
    let mut player = home.play_script("rules.on('hud', 'a', function() return { { label = 'Level ' .. 2 } } end)");
    player.stack.kit().language = language;
    proofs.read("here", || _ = player.stack.draw());
    proofs.read("here", || {
        let style = crate::view::Style::heading(20.0);
        let mut canvas = Canvas::new(30, 30);
        let bounds = canvas.bounds();
        player.stack.kit().fonts.line(&mut canvas, "1234567890", bounds, style);
    });
    assert_eq!(
        Vec::from_iter(proofs.faults),
        ["here: \"1234567890\" is cut off, or too small", "here: \"Level 2\" is not translated"]
    );
}
