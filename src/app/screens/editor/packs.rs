//! The way into the editor: the player's level packs, and a new one.

use std::path::{Path, PathBuf};

use super::screen::Editor;
use crate::app::screen::{Navigation, Screen};
use crate::app::shell::{MENU, Shell};
use crate::design::editing::next_of;
use crate::design::pack::{self, LEVELS_FOLDER};
use crate::fault::{Fault, Result};
use crate::files::{self, Listed, Sources, path_of, spec_of};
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
    is_typing: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum PacksAction {
    Open(usize),
    Title,
    Rules,
    Create,
    Back,
}

impl Packs {
    fn create(&mut self) -> Result<Editor> {
        let mods = files::mods_folder().ok_or_else(|| Fault::new("there is no data folder to keep a pack in"))?;
        let title = Some(self.title.trim()).filter(|title| !title.is_empty()).unwrap_or("My levels");
        let folder = free_folder(&mods, title);
        pack::create(&folder, &self.rules[self.chosen_rules].spec, title)?;
        self.title.clear();
        Editor::open(Sources::locate(&[spec_of(folder)])?)
    }
}

/// One that is named after `title`, in a way that any system takes.
fn free_folder(mods: &Path, title: &str) -> PathBuf {
    let words = title.split(|mark: char| !mark.is_alphanumeric()).filter(|word| !word.is_empty());
    let name: String = words.collect::<Vec<_>>().join("-").to_lowercase().chars().take(LONGEST_FOLDER_NAME).collect();
    let name = if name.is_empty() { "levels" } else { &name };
    let mut paths = (1..).map(|count| mods.join(if count == 1 { name.to_owned() } else { format!("{name}-{count}") }));
    paths.find(|path| path.symlink_metadata().is_err()).unwrap_or_default()
}

impl Screen for Packs {
    type Action = PacksAction;

    fn name(&self) -> Phrase {
        tr!("Level packs")
    }

    fn enter(&mut self, _: &mut Shell) {
        let (packs, others) =
            files::installed_mods().into_iter().partition(|it| path_of(&it.spec).join(LEVELS_FOLDER).is_dir());
        self.packs = packs;
        self.rules = [files::shipped_mods(), files::examples(), others].concat();
        self.rules.retain(|listed| listed.spec != MENU);
        let usual = pack::usual_rules();
        self.rules.sort_by_key(|listed| listed.spec != usual);
        self.chosen_rules = 0;
    }

    fn is_typing(&self) -> bool {
        self.is_typing
    }

    fn page(&mut self, page: &mut Page<PacksAction>, shell: &Shell) {
        shell.backdrop(page);
        let rules = self.rules.get(self.chosen_rules).map(|listed| Phrase::verbatim(&listed.name)).unwrap_or_default();
        let new = [
            muted(tr!("Draw levels, while bots tell you how hard they are."), MEDIUM),
            text_box(tr!("Name of a new pack"), &self.title, self.is_typing, PacksAction::Title),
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
            Input::Text(letter) => self.title = typed_into(&self.title, letter),
            Input::Command(Command::Confirm | Command::Back) if self.is_typing => self.is_typing = false,
            Input::Command(Command::Other) => return false,
            _ => {
                self.is_typing &= !matches!(input, Input::Command(_) | Input::Press(_));
                return false;
            }
        }
        true
    }

    fn slide(&mut self, _: PacksAction, slide: Slide, _: &mut Shell) {
        let all: Vec<usize> = (0..self.rules.len()).collect();
        let is_up = matches!(slide, Slide::By(notches) if notches > 0.0);
        self.chosen_rules = next_of(&all, &self.chosen_rules, is_up).unwrap_or(0);
        self.is_typing = false;
    }

    fn act(&mut self, action: PacksAction, shell: &mut Shell) -> Navigation {
        self.is_typing = action == PacksAction::Title;
        match action {
            PacksAction::Open(index) => {
                let sources = Sources::locate(std::slice::from_ref(&self.packs[index].spec));
                Navigation::try_open(sources.and_then(Editor::open), shell)
            }
            PacksAction::Create => Navigation::try_open(self.create(), shell),
            PacksAction::Title | PacksAction::Rules => Navigation::Stay,
            PacksAction::Back => Navigation::Back,
        }
    }
}
