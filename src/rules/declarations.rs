//! The declarations of scripts that are still loading.

use rustc_hash::FxHashMap;

use super::{Data, Fields, FnId, schema};
use crate::fault::{Fault, Result, Site};

/// In bytes.
const LONGEST_NAME: usize = 100;

/// The most declarations of one sort. Ids are bytes, gems need a capital each, and match rules a bit each.
fn limit(what: &str) -> usize {
    match what {
        "gem" => 26,
        "match" | "floor" | "cover" | "edge" | "move" | "timer" => 64,
        "piece" => 127,
        _ => 2000,
    }
}

#[derive(Clone, Debug)]
pub struct Declaration {
    pub what: &'static str,
    pub name: String,
    pub fields: Fields,
    /// What a handler runs.
    pub function: Option<FnId>,
    /// Where it was declared, and where each field was changed since.
    sites: Vec<(Option<String>, Site)>,
}

impl Declaration {
    /// A level that no script has declared.
    pub(super) fn draft_of_a_level(fields: Fields) -> Self {
        Self { what: "level", name: "draft".into(), fields, function: None, sites: Vec::new() }
    }

    /// As messages name it, such as `gem "red"`.
    pub fn title(&self) -> String {
        if self.what == "game" { "rules.game".into() } else { format!("{} {:?}", schema::noun(self.what), self.name) }
    }

    /// What a field was given, if anything. One that the declaration cannot have is a fault.
    pub fn field(&self, name: &str) -> Result<Option<&Data>> {
        if let Some(given) = self.fields.get(name) {
            return Ok(Some(given));
        }
        let known = || schema::of(self.what).map(|(_, schema)| schema::fields(schema).map(|field| field.0));
        if known()?.any(|known| known == name) {
            return Ok(None);
        }
        Err(Fault::unknown("field", name, &format!("in {}", self.title()), known()?))
    }

    /// The line that last set `field`, or else the declaration's own.
    pub fn site(&self, field: &str) -> Option<Site> {
        let sets_it = |(name, _): &&(Option<String>, Site)| name.as_deref().is_none_or(|name| name == field);
        self.sites.iter().rfind(sets_it).map(|(_, site)| site.clone())
    }

    /// Says of a fault that it lies in `field` of this declaration.
    pub fn blame<'a>(&'a self, field: &'a str) -> impl Fn(Fault) -> Fault + 'a {
        move |fault| fault.within(format_args!("`{field}` in {}", self.title())).at(self.site(field)).in_field(field)
    }

    pub fn missing(&self, what: &str) -> Fault {
        Fault::new(format!("{} needs {what}", self.title())).at(self.site(""))
    }
}

/// The declarations of one sort.
#[derive(Clone, Debug, Default)]
struct OfOneSort {
    /// In load order.
    all: Vec<Declaration>,
    index_of: FxHashMap<String, usize>,
}

#[derive(Clone, Debug)]
pub struct Declarations(FxHashMap<&'static str, OfOneSort>);

/// The game itself and the ordinary piece are always there, for scripts to change.
impl Default for Declarations {
    fn default() -> Self {
        let mut declarations = Self(FxHashMap::default());
        for (what, name) in [("game", "game"), ("piece", "gem")] {
            let fields = Fields::default();
            declarations.push(Declaration { what, name: name.into(), fields, function: None, sites: Vec::new() });
        }
        declarations
    }
}

impl Declarations {
    pub fn all(&self, what: &str) -> std::slice::Iter<'_, Declaration> {
        self.0.get(what).map(|sort| sort.all.iter()).unwrap_or_default()
    }

    pub fn game(&self) -> &Declaration {
        &self.0["game"].all[0]
    }

    pub fn get(&self, what: &str, name: &str) -> Result<&Declaration> {
        let index = self.index(what, name)?;
        Ok(&self.0[what].all[index])
    }

    fn find(&self, what: &str, name: &str) -> Option<usize> {
        self.0.get(what)?.index_of.get(if what == "game" { what } else { name }).copied()
    }

    fn index(&self, what: &str, name: &str) -> Result<usize> {
        if let Some(index) = self.find(what, name) {
            return Ok(index);
        }
        schema::of(what)?;
        Err(Fault::unknown(&schema::noun(what), name, "", self.all(what).map(|declared| &declared.name)))
    }

    fn of_sort(&mut self, what: &'static str) -> &mut OfOneSort {
        self.0.entry(what).or_default()
    }

    fn push(&mut self, declared: Declaration) {
        let sort = self.of_sort(declared.what);
        sort.index_of.insert(declared.name.clone(), sort.all.len());
        sort.all.push(declared);
    }

    pub fn add(
        &mut self,
        what: &str,
        name: &str,
        fields: Fields,
        function: Option<FnId>,
        site: Option<Site>,
    ) -> Result<()> {
        let (what, schema) = schema::of(what)?;
        let sites = site.map(|site| (None, site)).into_iter().collect();
        let new = Declaration { what, name: name.into(), fields, function, sites };
        if name.is_empty() || name.len() > LONGEST_NAME {
            return Err(Fault::new(format!(
                "the name of a {} is from 1 to {LONGEST_NAME} bytes long",
                schema::noun(what)
            )));
        }
        if let Some(first) = self.find(what, name).and_then(|index| self.all(what).nth(index)) {
            let place = first.site("").map_or("by the game itself".into(), |site| format!("at {site}"));
            return Err(Fault::new(format!("{} is already defined {place}", new.title()))
                .help(format!("use `rules.change({what:?}, {name:?}, ...)` to alter it, or pick another name")));
        }
        if self.all(what).len() >= limit(what) {
            return Err(Fault::new(format!("{} is one too many: the limit is {}", new.title(), limit(what))));
        }
        schema::check(schema, &new.fields, &|| new.title())?;
        self.push(new);
        Ok(())
    }

    /// Replaces the given fields, and a handler's function if one is given.
    pub fn change(
        &mut self,
        what: &str,
        name: &str,
        fields: Fields,
        function: Option<FnId>,
        site: Option<Site>,
    ) -> Result<()> {
        let index = self.index(what, name)?;
        let (what, schema) = schema::of(what)?;
        let declared = &mut self.of_sort(what).all[index];
        schema::check(schema, &fields, &|| declared.title())?;
        if function.is_some() {
            if declared.function.is_none() {
                return Err(Fault::new(format!(
                    "{} is changed with a table of fields, not a function",
                    declared.title()
                )));
            }
            declared.function = function;
            declared.fields.named.retain(|(name, _)| schema::SHORTCUTS.iter().all(|(shortcut, _)| shortcut != name));
            declared.sites = site.clone().map(|site| (None, site)).into_iter().collect();
        }
        for (field, value) in fields.named {
            declared.fields.set(&field, value);
            declared.sites.retain(|(name, _)| name.as_ref() != Some(&field));
            declared.sites.extend(site.clone().map(|site| (Some(field), site)));
        }
        Ok(())
    }

    /// Takes away every declaration of a sort that `is_kept` does not hold for.
    pub fn retain(&mut self, what: &'static str, is_kept: impl Fn(&Declaration) -> bool) {
        for declared in std::mem::take(self.of_sort(what)).all.into_iter().filter(is_kept) {
            self.push(declared);
        }
    }

    pub fn remove(&mut self, what: &str, name: &str) -> Result<()> {
        let index = self.index(what, name)?;
        let sort = self.of_sort(schema::of(what)?.0);
        if what == "game" || (what, name) == ("piece", "gem") {
            return Err(Fault::new(format!("{} cannot be removed", sort.all[index].title())));
        }
        sort.all.remove(index);
        sort.index_of.remove(name);
        for later in sort.index_of.values_mut().filter(|other| **other > index) {
            *later -= 1;
        }
        Ok(())
    }
}
