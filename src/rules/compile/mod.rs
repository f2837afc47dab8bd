//! Turns declarations into [`Rules`]: fills in defaults, resolves names, and refuses what does not fit together.

mod animations;
mod honors;
mod pieces;
mod play;
mod screens;
mod tempo;

use super::chapter::{Chapter, read_point, read_road};
use super::declarations::Declaration;
use super::{
    Callback, CallbackId, Data, Declarations, FnId, Handler, Hook, Level, Rgb, Rules, Sound, Switch, SwitchId, Theme,
    Trail,
};
use crate::fault::{Fault, Result, Site};

const DEFAULT_BOT_WAIT: i64 = 1500;

/// Is given the path of a picture or a sound, and the line that wrote it. It gives what to ask for, if that exists.
type FindFile<'a> = &'a dyn Fn(&str, Option<&Site>) -> Result<String>;

struct Compiler<'a> {
    declarations: &'a Declarations,
    find_file: FindFile<'a>,
    rules: Rules,
}

impl Rules {
    pub fn compile(declarations: &Declarations, find_file: FindFile) -> Result<Self> {
        let mut compiler = Compiler { declarations, find_file, rules: Self::default() };
        // Each step may refer to what the steps before it made.
        compiler.sounds()?;
        compiler.themes()?;
        compiler.animations()?;
        compiler.gems()?;
        compiler.kinds()?;
        compiler.matches()?;
        compiler.combos()?;
        compiler.moves()?;
        compiler.goals()?;
        compiler.screens()?;
        compiler.statistics()?;
        compiler.badges()?;
        compiler.handlers()?;
        compiler.timers()?;
        compiler.tempo();
        compiler.keys()?;
        compiler.game()?;
        compiler.levels()?;
        compiler.chapters()?;
        Ok(compiler.rules)
    }
}

impl<'a> Compiler<'a> {
    fn files(&self, declared: &Declaration, field: &str) -> Result<Vec<String>> {
        let found = |file: &str| (self.find_file)(file, declared.site(field).as_ref()).map_err(declared.blame(field));
        declared.fields.texts(field).map(found).collect()
    }

    fn sound(&self, declared: &Declaration, field: &str) -> Result<Option<String>> {
        let checked = |name: &str| self.rules.find_sound(name).map(|_| name.into()).map_err(declared.blame(field));
        declared.fields.text(field).map(checked).transpose()
    }

    fn callback(&mut self, declared: &Declaration, field: &str) -> Option<CallbackId> {
        let function = declared.fields.function(field)?;
        let (name, title) = (format!("{} ({field})", declared.name), format!("`{field}` of {}", declared.title()));
        Some(self.add_callback(Callback { function, name, title, site: declared.site(field) }))
    }

    fn add_callback(&mut self, callback: Callback) -> CallbackId {
        self.rules.callbacks.push(callback);
        CallbackId(self.rules.callbacks.len() as u32 - 1)
    }

    fn switch(&mut self, declared: &Declaration) -> SwitchId {
        let enabled = declared.fields.flag("enabled").unwrap_or(true);
        self.rules.switches.push(Switch { what: declared.what, name: declared.name.clone(), enabled });
        SwitchId(self.rules.switches.len() - 1)
    }

    /// The declarations of `what`, by rising `key` and then in load order.
    fn sorted(&self, what: &'a str, key: impl Fn(&Declaration) -> f64) -> Vec<&'a Declaration> {
        let mut all: Vec<_> = self.declarations.all(what).collect();
        all.sort_by(|a, b| key(a).partial_cmp(&key(b)).unwrap_or(std::cmp::Ordering::Equal));
        all
    }

    fn sounds(&mut self) -> Result<()> {
        for declared in self.declarations.all("sound") {
            let files = self.files(declared, "file")?;
            if files.is_empty() {
                return Err(declared.missing("a `file`"));
            }
            let number = |name, default| declared.fields.number(name).unwrap_or(default) as f32;
            let (volume, pitch) = (number("volume", 1.0), number("pitch", 0.0));
            self.rules.sounds.push(Sound { name: declared.name.clone(), files, volume, pitch });
        }
        Ok(())
    }

    fn themes(&mut self) -> Result<()> {
        for declared in self.declarations.all("theme") {
            let theme = Theme {
                name: declared.name.clone(),
                backdrop: self.files(declared, "backdrop")?.pop(),
                music: self.sound(declared, "music")?,
                fonts: self.files(declared, "font")?,
                frame: color(declared, "frame"),
                panel: color(declared, "panel"),
                tile: color(declared, "tile"),
                accent: color(declared, "accent"),
            };
            self.rules.themes.push(theme);
        }
        Ok(())
    }

    fn handlers(&mut self) -> Result<()> {
        for hook in Hook::ALL {
            for declared in self.sorted(hook.name(), |declared| declared.fields.number("order").unwrap_or(0.0)) {
                if let Some(function) = declared.function {
                    self.handler(hook, declared, function)?;
                }
            }
        }
        Ok(())
    }

    fn handler(&mut self, hook: Hook, declared: &Declaration, function: FnId) -> Result<()> {
        let name =
            if hook == Hook::Score { declared.name.clone() } else { format!("{} ({})", declared.name, hook.name()) };
        let callback = self.add_callback(Callback { function, name, title: declared.title(), site: declared.site("") });
        let switch = self.switch(declared);
        let needs = declared.fields.text("needs").map(|kinds| self.rules.find_kinds(kinds)).transpose();
        let needs = needs.map_err(declared.blame("needs"))?;
        let fields = &declared.fields;
        let waves = fields.get("waves").and_then(Data::table).map(|waves| &waves.list);
        let waves = waves.map(|waves| waves.iter().filter_map(Data::int).map(|wave| wave as u32).collect());
        let min_size = fields.int("min_size").unwrap_or(0) as usize;
        if waves.is_some() && !matches!(hook, Hook::Score | Hook::Spawn | Hook::AfterRefill) {
            return Err(declared.blame("waves")(Fault::new("only `score`, `spawn` and `after_refill` run in a wave")));
        }
        if min_size > 0 && hook != Hook::Score {
            return Err(declared.blame("min_size")(Fault::new("only `score` handlers get a clear, which has a size")));
        }
        self.rules.handlers[hook as usize].push(Handler { callback, switch, needs, waves, min_size });
        Ok(())
    }

    fn game(&mut self) -> Result<()> {
        let declared = self.declarations.game();
        let fields = &declared.fields;
        self.rules.icon = self.files(declared, "icon")?.pop();
        self.rules.setup = self.rules.setup.overridden(declared, &self.rules)?;
        let rules = &mut self.rules;
        rules.title = fields.string("title").unwrap_or_else(|| "Untitled".into());
        rules.description = fields.string("description").unwrap_or_default();
        rules.menu = fields.int("menu");
        rules.undo = fields.flag("undo").unwrap_or(false);
        rules.idle_hints = fields.flag("idle_hints").unwrap_or(true);
        rules.seed_by_date = fields.text("seed") == Some("date");
        rules.bot_wait = fields.int("bot_wait").unwrap_or(DEFAULT_BOT_WAIT) as u32;
        Ok(())
    }

    fn chapters(&mut self) -> Result<()> {
        for declared in self.declarations.all("chapter") {
            let road = declared.fields.get("road").and_then(Data::table).map(|road| read_road(&road.list));
            let chapter = Chapter {
                name: declared.name.clone(),
                art: self.files(declared, "art")?.pop(),
                road: road.transpose().map_err(declared.blame("road"))?.unwrap_or_default(),
            };
            self.rules.chapters.push(chapter);
            if let Some(rates) = declared.fields.get("endless").and_then(Data::table) {
                self.trail(&declared.name, &rates.list).map_err(declared.blame("endless"))?;
            }
        }
        Ok(())
    }

    fn trail(&mut self, chapter: &str, rates: &[Data]) -> Result<()> {
        if let Some(Trail { chapter: other, .. }) = self.rules.trail.replace(Trail::read(chapter, rates)?) {
            return Err(Fault::new(format!("the chapter {other:?} is endless already, so none can follow it"))
                .help(format!("first call `rules.remove(\"chapter\", {other:?})`")));
        }
        if self.rules.declared_levels().is_empty() {
            return Err(Fault::new("an endless chapter follows the last level, and these rules have none")
                .help("declare at least one with `rules.level`"));
        }
        Ok(())
    }

    fn levels(&mut self) -> Result<()> {
        for declared in self.declarations.all("level") {
            let fields = &declared.fields;
            let at = fields.get("at").filter(|at| at.table().is_some());
            let level = Level {
                id: declared.name.clone(),
                title: fields.string("title").unwrap_or_else(|| format!("Level {}", declared.name)),
                chapter: fields.string("chapter").unwrap_or_default(),
                at: at.map(read_point).transpose().map_err(declared.blame("at"))?,
                hint: fields.string("hint").unwrap_or_default(),
                setup: self.rules.setup.overridden(declared, &self.rules)?,
            };
            self.rules.levels_by_id.insert(level.id.clone(), self.rules.levels.len());
            self.rules.levels.push(level);
        }
        Ok(())
    }
}

fn color(declared: &Declaration, field: &str) -> Option<Rgb> {
    declared.fields.text(field).and_then(Rgb::parse)
}
