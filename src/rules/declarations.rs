//! The declarations of scripts that are still loading.

use super::{Data, Fields, FnId, schema};
use crate::fault::{Fault, Result, Site};

/// The most declarations of one sort. Ids are bytes, gems need a capital each, and match rules a bit each.
fn limit(what: &str) -> usize {
    match what {
        "gem" => 26,
        "match" | "floor" | "cover" | "move" => 64,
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
    /// As messages name it, such as `gem "red"`.
    pub fn title(&self) -> String {
        if self.what == "game" { "rules.game".into() } else { format!("{} {:?}", schema::noun(self.what), self.name) }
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

/// In load order.
#[derive(Clone, Debug)]
pub struct Declarations(Vec<Declaration>);

/// The game itself and the ordinary piece are always there, for scripts to change.
impl Default for Declarations {
    fn default() -> Self {
        let blank = |(what, name): (&'static str, &str)| Declaration {
            what,
            name: name.into(),
            fields: Fields::default(),
            function: None,
            sites: Vec::new(),
        };
        Self([("game", "game"), ("piece", "gem")].map(blank).into())
    }
}

impl Declarations {
    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn all(&self, what: &str) -> impl Iterator<Item = &Declaration> {
        self.0.iter().filter(move |declared| declared.what == what)
    }

    pub fn game(&self) -> &Declaration {
        &self.0[0]
    }

    pub fn get(&self, what: &str, name: &str) -> Result<&Declaration> {
        Ok(&self.0[self.index(what, name)?])
    }

    fn index(&self, what: &str, name: &str) -> Result<usize> {
        schema::of(what)?;
        let is_it = |declared: &Declaration| declared.what == what && (what == "game" || declared.name == name);
        let fault = || Fault::unknown(&schema::noun(what), name, "", self.all(what).map(|declared| &declared.name));
        self.0.iter().position(is_it).ok_or_else(fault)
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
        if name.is_empty() || name.len() > 100 {
            return Err(Fault::new(format!("the name of a {} is from 1 to 100 bytes long", schema::noun(what))));
        }
        if let Some(first) = self.all(what).find(|declared| declared.name == name) {
            let place = first.site("").map_or("by the game itself".into(), |site| format!("at {site}"));
            return Err(Fault::new(format!("{} is already defined {place}", new.title()))
                .help(format!("use `rules.change({what:?}, {name:?}, ...)` to alter it, or pick another name")));
        }
        if self.all(what).count() >= limit(what) {
            return Err(Fault::new(format!("{} is one too many: the limit is {}", new.title(), limit(what))));
        }
        schema::check(schema, &new.fields, &|| new.title())?;
        self.0.push(new);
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
        let declared = &mut self.0[index];
        schema::check(schema::of(what)?.1, &fields, &|| declared.title())?;
        if function.is_some() {
            if declared.function.is_none() {
                return Err(Fault::new(format!(
                    "{} is changed with a table of fields, not a function",
                    declared.title()
                )));
            }
            declared.function = function;
            declared.sites = site.clone().map(|site| (None, site)).into_iter().collect();
        }
        for (field, value) in fields.named {
            declared.fields.set(&field, value);
            declared.sites.retain(|(name, _)| name.as_ref() != Some(&field));
            declared.sites.extend(site.clone().map(|site| (Some(field), site)));
        }
        Ok(())
    }

    pub fn remove(&mut self, what: &str, name: &str) -> Result<()> {
        let index = self.index(what, name)?;
        if what == "game" || (what, name) == ("piece", "gem") {
            return Err(Fault::new(format!("{} cannot be removed", self.0[index].title())));
        }
        self.0.remove(index);
        Ok(())
    }

    /// What `rules.get` gives: a handler's function, or the fields of anything else.
    pub fn value(&self, what: &str, name: &str) -> Result<Data> {
        let declared = self.get(what, name)?;
        Ok(declared.function.map_or_else(|| Data::Table(declared.fields.clone()), Data::Function))
    }
}
