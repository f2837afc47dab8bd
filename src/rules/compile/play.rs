//! Compiles match rules, combos, moves and goals.

use super::Compiler;
use crate::board::{KindSet, Layer, Shape, Turning};
use crate::fault::{Fault, Result};
use crate::rules::declarations::Declaration;
use crate::rules::{Combo, Data, Gesture, Goal, Makes, MatchRule, MoveRule, Search, Wording, name_as_title};

impl Compiler<'_> {
    pub(super) fn matches(&mut self) -> Result<()> {
        for declared in self.sorted("match", |declared| -declared.fields.number("priority").unwrap_or(0.0)) {
            let makes = match declared.fields.get("makes") {
                None | Some(Data::Bool(_)) => None,
                Some(Data::Function(_)) => self.callback(declared, "makes").map(Makes::Function),
                Some(piece) => {
                    Some(Makes::Piece(self.rules.read_patch(Layer::Piece, piece).map_err(declared.blame("makes"))?))
                }
            };
            let (search, switch) = (self.search(declared)?, self.switch(declared));
            self.rules.matches.push(MatchRule { name: declared.name.clone(), search, makes, switch });
        }
        Ok(())
    }

    fn search(&mut self, declared: &Declaration) -> Result<Search> {
        let fields = &declared.fields;
        let has_shape = fields.get("shape").is_some_and(|shape| *shape != Data::Bool(false));
        match (has_shape, fields.int("group"), self.callback(declared, "find")) {
            (true, None, None) => {
                let shape = Shape::parse(fields.texts("shape")).map_err(declared.blame("shape"))?;
                Ok(Search::Shape(Turning { shape, turns: fields.flag("rotate").unwrap_or(true) }))
            }
            (false, Some(least), None) => Ok(Search::Group(least as usize)),
            (false, None, Some(find)) => Ok(Search::Find(find)),
            (false, None, None) if fields.flag("enabled") == Some(false) => Ok(Search::Never),
            _ => Err(declared
                .missing("exactly one of `shape`, `group` and `find`")
                .help("`shape = false` takes a shape away; a rule for `board.match` alone has just `enabled = false`")),
        }
    }

    pub(super) fn combos(&mut self) -> Result<()> {
        let kinds = &self.rules.kinds;
        let is_kind = |name: &&str| kinds.iter().any(|kind| kind.name == *name);
        for declared in self.sorted("combo", |declared| -(declared.fields.texts("pair").filter(is_kind).count() as f64))
        {
            let [first, second] = declared.fields.texts("pair").collect::<Vec<_>>()[..] else {
                return Err(declared.missing("a `pair` of two kinds or tags"));
            };
            let side = |name| self.rules.find_kinds(name).map_err(declared.blame("pair"));
            let pair = [side(first)?, side(second)?];
            let apply = self.callback(declared, "apply").ok_or_else(|| declared.missing("an `apply` function"))?;
            let switch = self.switch(declared);
            let title = |name| {
                let kind = self.rules.kinds.iter().find(|kind| kind.name == name);
                kind.map_or_else(|| name_as_title(name), |kind| kind.title.clone())
            };
            let titles = [title(first), title(second)];
            let description = declared.fields.phrase("description");
            self.rules.combos.push(Combo { pair, titles, description, apply, switch });
        }
        let mut combines_with = vec![KindSet::default(); self.rules.kinds.len()];
        for Combo { pair: [firsts, seconds], .. } in &self.rules.combos {
            for (first, second) in firsts.iter().flat_map(|first| seconds.iter().map(move |second| (first, second))) {
                combines_with[first.index()].insert(second);
                combines_with[second.index()].insert(first);
            }
        }
        self.rules.combines_with = combines_with;
        Ok(())
    }

    pub(super) fn moves(&mut self) -> Result<()> {
        for declared in self.declarations.all("move") {
            let fields = &declared.fields;
            if declared.name == "wait" || declared.name.contains(char::is_whitespace) {
                return Err(declared.missing("another name").help("a move's name is one word, and `wait` is taken"));
            }
            let choices = || format!("it is one of \"{}\"", Gesture::NAMES.join("\", \""));
            let no_gesture = || declared.missing("a `gesture`").help(choices());
            let gesture = fields.text("gesture").and_then(Gesture::named).ok_or_else(no_gesture)?;
            let rule = MoveRule {
                name: declared.name.clone(),
                gesture,
                diagonal: fields.flag("diagonal").unwrap_or(false),
                revisit: fields.flag("revisit").unwrap_or(false),
                seconds: fields.number("seconds").map(|seconds| seconds as f32),
                armed: fields.flag("armed").unwrap_or(false),
                needs_match: fields.flag("needs_match").unwrap_or(gesture == Gesture::Swap),
                turn: fields.flag("turn").unwrap_or(true),
                legal: self.callback(declared, "legal"),
                apply: self.callback(declared, "apply"),
                list: self.callback(declared, "list"),
                area: self.callback(declared, "area"),
                show: self.callback(declared, "show"),
                switch: self.switch(declared),
            };
            if !matches!(gesture, Gesture::Tap | Gesture::Corner) && rule.area.is_some() {
                return Err(declared.blame("area")(Fault::new("only a tap or a corner is aimed before it is played")));
            }
            let of_paths = [("revisit", rule.revisit), ("seconds", rule.seconds.is_some())];
            if let Some((field, _)) = of_paths.into_iter().find(|&(_, is_given)| is_given && gesture != Gesture::Path) {
                return Err(declared.blame(field)(Fault::new("only a path has this")));
            }
            if gesture == Gesture::Path && rule.list.is_none() {
                let why = "there are too many paths to try them all, and hints, bots and dead boards need some";
                return Err(declared.missing("a `list` function").help(why));
            }
            if gesture != Gesture::Swap && rule.apply.is_none() {
                return Err(declared.missing("an `apply` function"));
            }
            if gesture == Gesture::None && rule.armed {
                return Err(declared.blame("armed")(Fault::new("a move with no gesture has nothing to arm")));
            }
            self.rules.moves.push(rule);
        }
        Ok(())
    }

    pub(super) fn goals(&mut self) -> Result<()> {
        for declared in self.declarations.all("goal") {
            let progress =
                self.callback(declared, "progress").ok_or_else(|| declared.missing("a `progress` function"))?;
            let [label, icon] = ["label", "icon"].map(|field| {
                self.callback(declared, field)
                    .map(Wording::Function)
                    .or(declared.fields.string(field).map(Wording::Fixed))
            });
            let listed = declared.fields.get("fields").and_then(Data::table);
            let fields = listed.map(|_| declared.fields.texts("fields").map(String::from).collect());
            self.rules.goals.push(Goal { name: declared.name.clone(), progress, fields, label, icon });
        }
        Ok(())
    }
}
