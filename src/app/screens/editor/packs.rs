//! The way into the editor: the player's level packs, and a new one.

use super::screen::Editor;
use crate::app::screen::{Navigation, Screen};
use crate::app::shell::{MENU, Shell};
use crate::design::editing::next_of;
use crate::design::pack::{self, LEVELS_FOLDER};
use crate::fault::Result;
use crate::files::{self, Label, Listed, path_of, spec_of};
use crate::language::{Phrase, tr};
use crate::platform::{Command, Input};
use crate::rules::name_as_title;
use crate::ui::widgets::*;
use crate::ui::{Page, Slide, typed_into};

/// In letters.
const LONGEST_FOLDER_NAME: usize = 40;

#[derive(Default)]
pub struct Packs {
    packs: Vec<Listed>,
    /// What a new pack can be played by, and the index of the chosen ones.
    rules: Vec<Listed>,
    chosen_rules: usize,
    title: String,
    author: String,
    /// The box that the keys write in.
    typing: Option<PacksAction>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum PacksAction {
    Open(usize),
    Title,
    Author,
    Rules,
    Create,
    Back,
}

impl Packs {
    fn create(&mut self, shell: &Shell) -> Result<Editor> {
        let title = Some(self.title.trim()).filter(|title| !title.is_empty()).unwrap_or("My levels");
        let author = Some(self.author.trim().to_owned()).filter(|author| !author.is_empty());
        let folder = shell.mods.free_place(&folder_name(title))?;
        pack::create(&folder, &self.rules[self.chosen_rules].spec, title, &Label { author, ..Label::fresh(title) })?;
        self.title.clear();
        Editor::open(shell.mods.locate(&[spec_of(folder)])?)
    }
}

/// After `title`, in a way that any system takes.
fn folder_name(title: &str) -> String {
    let words = title.split(|mark: char| !mark.is_alphanumeric()).filter(|word| !word.is_empty());
    let name: String = words.collect::<Vec<_>>().join("-").to_lowercase().chars().take(LONGEST_FOLDER_NAME).collect();
    if name.is_empty() { "levels".into() } else { name }
}

impl Screen for Packs {
    type Action = PacksAction;

    fn name(&self) -> Phrase {
        tr!("Level packs")
    }

    fn enter(&mut self, shell: &mut Shell) {
        let (packs, others) =
            shell.mods.mods().into_iter().partition(|it| path_of(&it.spec).join(LEVELS_FOLDER).is_dir());
        self.packs = packs;
        self.rules = [files::shipped_mods(), files::examples(), others].concat();
        self.rules.retain(|listed| listed.spec != MENU);
        let usual = pack::usual_rules();
        self.rules.sort_by_key(|listed| listed.spec != usual);
        self.chosen_rules = 0;
    }

    fn is_typing(&self) -> bool {
        self.typing.is_some()
    }

    fn page(&mut self, page: &mut Page<PacksAction>, shell: &Shell) {
        shell.backdrop(page);
        let rules = self.rules.get(self.chosen_rules).map(|listed| Phrase::verbatim(&listed.name)).unwrap_or_default();
        let text_box = |name, text, action| text_box(name, text, self.typing == Some(action), action);
        let new = [
            muted(tr!("Draw levels, while bots tell you how hard they are."), MEDIUM),
            text_box(tr!("Name of a new pack"), &self.title, PacksAction::Title),
            text_box(tr!("Your name, for those who play it"), &self.author, PacksAction::Author),
            choice(tr!("Its rules"), rules, PacksAction::Rules),
            button(tr!("Start a new pack"), PacksAction::Create)
                .primary(self.packs.is_empty())
                .disabled(self.rules.is_empty()),
        ];
        let pack = |(index, listed): (usize, &Listed)| {
            button(Phrase::verbatim(name_as_title(&listed.name).english()), PacksAction::Open(index))
        };
        let packs = (!self.packs.is_empty()).then(|| {
            let packs = list("packs", self.packs.iter().enumerate().map(pack));
            column([muted(tr!("Or go on with one of yours"), MEDIUM), packs]).gap(8.0).stretchy()
        });
        page.show(
            dialog(self.name(), [column(new).gap(8.0)]).with(packs).with([way_back(PacksAction::Back)]).width(640.0),
        );
        page.suggest(if self.packs.is_empty() { PacksAction::Create } else { PacksAction::Open(0) });
        page.shortcut(Command::Back, PacksAction::Back);
    }

    fn input(&mut self, input: Input, _: Option<&PacksAction>, _: &mut Shell) -> bool {
        match input {
            Input::Text(letter) if self.typing == Some(PacksAction::Author) => {
                self.author = typed_into(&self.author, letter);
            }
            Input::Text(letter) => self.title = typed_into(&self.title, letter),
            Input::Command(Command::Confirm | Command::Back) if self.is_typing() => self.typing = None,
            Input::Command(Command::Other) => return false,
            _ => {
                self.typing.take_if(|_| matches!(input, Input::Command(_) | Input::Press(_)));
                return false;
            }
        }
        true
    }

    fn slide(&mut self, _: PacksAction, slide: Slide, _: &mut Shell) {
        let all: Vec<usize> = (0..self.rules.len()).collect();
        let is_up = slide.is_up();
        self.chosen_rules = next_of(&all, &self.chosen_rules, is_up).unwrap_or(0);
        self.typing = None;
    }

    fn act(&mut self, action: PacksAction, shell: &mut Shell) -> Navigation {
        self.typing = matches!(action, PacksAction::Title | PacksAction::Author).then_some(action);
        match action {
            PacksAction::Open(index) => {
                let sources = shell.mods.locate(std::slice::from_ref(&self.packs[index].spec));
                Navigation::try_open(sources.and_then(Editor::open), shell)
            }
            PacksAction::Create => Navigation::try_open(self.create(shell), shell),
            PacksAction::Title | PacksAction::Author | PacksAction::Rules => Navigation::Stay,
            PacksAction::Back => Navigation::Back,
        }
    }
}
