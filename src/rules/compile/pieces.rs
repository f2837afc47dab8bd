//! Compiles gems and kinds, and gives each its symbol.

use rustc_hash::FxHashMap;

use super::{Compiler, color};
use crate::board::{Blocks, KindId, KindSet, KindSpec, Layer, Legend, Traits};
use crate::fault::{Fault, Result, closest};
use crate::language::Phrase;
use crate::rules::declarations::Declaration;
use crate::rules::{Cause, Data, Gem, Kind, Rgb, Rules, name_as_title};

const DEFAULT_COLOR: Rgb = Rgb(0x9a, 0xa4, 0xb8);
const MOST_KINDS: usize = u8::MAX as usize;

impl Compiler<'_> {
    pub(super) fn gems(&mut self) -> Result<()> {
        let all: Vec<_> = self.declarations.all("gem").collect();
        let rule = "a gem's symbol is one capital letter, A to Z";
        self.rules.legend.gems = symbols(&all, |symbol| symbol.is_ascii_uppercase(), rule)?;
        for declared in all {
            let gem = Gem {
                name: declared.name.clone(),
                title: title(declared),
                color: color(declared, "color").unwrap_or(DEFAULT_COLOR),
                art: self.files(declared, "art")?.pop(),
                label: label(declared)?,
                loops: self.loops(declared)?,
                weight: Rules::weight(declared.fields.number("weight").unwrap_or(1.0)),
            };
            self.rules.gems.push(gem);
        }
        Ok(())
    }

    pub(super) fn kinds(&mut self) -> Result<()> {
        let declarations = self.declarations;
        let of_layer = |layer: Layer| {
            let is_under = |declared: &Declaration| declared.fields.flag("under") == Some(true);
            declarations.all(layer.name()).map(move |it| (if is_under(it) { Layer::Under } else { layer }, it))
        };
        let (layers, all): (Vec<_>, Vec<_>) =
            [Layer::Piece, Layer::Floor, Layer::Cover, Layer::Edge].into_iter().flat_map(of_layer).unzip();
        if let Some(extra) = all.get(MOST_KINDS) {
            let problem = format!("{} is one too many: the limit is {MOST_KINDS} kinds of all sorts", extra.title());
            return Err(Fault::new(problem).at(extra.site("")));
        }
        if let Some(field) =
            ["symbol", "gemless", "weight"].into_iter().find(|field| all[0].fields.get(field).is_some())
        {
            return Err(all[0].blame(field)(Fault::new("ordinary pieces take this from their gem")));
        }
        let rule = "a kind's symbol is any one character but a capital, a digit or `. # ? / =`";
        let written = &all[1..all.len() - declarations.all("edge").len()];
        let symbols = symbols(written, Legend::is_kind_symbol, rule)?.into_iter().map(Some);
        let symbols = std::iter::once(None).chain(symbols).chain(std::iter::repeat(None));
        for ((layer, declared), symbol) in layers.into_iter().zip(all).zip(symbols) {
            if let Some(other) = self.rules.kinds.iter().find(|kind| kind.name == declared.name) {
                return Err(declared.missing(&format!("another name: {} has this one", other.layer.with_article())));
            }
            let kind = self.kind(layer, declared)?;
            self.rules.kinds.push(kind);
            self.rules.legend.kinds.push(spec(layer, declared, symbol)?);
        }
        let kinds = || (0..=u8::MAX).map(KindId).zip(&self.rules.kinds);
        let mut by_name = FxHashMap::<String, KindSet>::default();
        for (id, kind) in kinds() {
            for name in kind.tags.iter().chain([&kind.name]) {
                by_name.entry(name.clone()).or_default().insert(id);
            }
        }
        let listeners = kinds().filter(|(_, kind)| kind.is_hit_by(&Cause::Neighbor));
        self.rules.hit_by_neighbors = listeners.map(|(id, _)| id).collect();
        self.rules.kinds_by_name = by_name;
        let causes = self.rules.kinds.iter().flat_map(|kind| kind.hit_by.iter().flatten());
        let own = |cause: &Cause| if let Cause::Other(name) = cause { Some(name.clone()) } else { None };
        self.rules.own_causes = causes.filter_map(own).collect();
        Ok(())
    }

    fn kind(&mut self, layer: Layer, declared: &Declaration) -> Result<Kind> {
        let fields = &declared.fields;
        // Any word is a cause, but this slip would leave a blocker that nothing can break.
        let is_slip = |&cause: &&str| cause != "neighbor" && closest(cause, ["neighbor"]).is_some();
        if let Some(slip) = fields.texts("hit_by").find(is_slip) {
            return Err(declared.blame("hit_by")(Fault::unknown("cause", slip, "", ["neighbor"])));
        }
        Ok(Kind {
            name: declared.name.clone(),
            title: title(declared),
            layer,
            description: fields.string("description"),
            art: self.files(declared, "art")?,
            color: color(declared, "color"),
            label: label(declared)?,
            loops: self.loops(declared)?,
            weight: Rules::weight(fields.number("weight").unwrap_or(0.0)),
            hit_by: (layer == Layer::Edge || fields.get("hit_by").is_some())
                .then(|| fields.texts("hit_by").map(Cause::named).collect()),
            tags: fields.texts("tags").map(String::from).collect(),
            sound: self.sound(declared, "sound")?,
            hit_sound: self.sound(declared, "hit_sound")?,
            on_hit: self.callback(declared, "on_hit"),
            on_clear: self.callback(declared, "on_clear"),
            on_exit: self.callback(declared, "on_exit"),
        })
    }
}

fn title(declared: &Declaration) -> Phrase {
    declared.fields.phrase("title").unwrap_or_else(|| name_as_title(&declared.name))
}

fn label(declared: &Declaration) -> Result<Option<String>> {
    const PLACEHOLDERS: [&str; 2] = ["value", "hp"];
    let label = declared.fields.string("label");
    let mut names = label.iter().flat_map(|label| label.split('{').skip(1)).filter_map(|rest| rest.split_once('}'));
    let is_slip = |name: &str| name.starts_with(char::is_alphabetic) && !PLACEHOLDERS.contains(&name);
    if let Some((slip, _)) = names.find(|(name, _)| is_slip(name)) {
        return Err(declared.blame("label")(Fault::unknown("placeholder", slip, "", PLACEHOLDERS)));
    }
    Ok(label)
}

fn spec(layer: Layer, declared: &Declaration, symbol: Option<char>) -> Result<KindSpec> {
    let fields = &declared.fields;
    let flag = |name, default| fields.flag(name).unwrap_or(default);
    let size = Traits::default().sized(size(declared)?);
    Ok(KindSpec {
        symbol,
        layer,
        hp: fields.int("hp").unwrap_or(1) as u8,
        value: fields.int("value").unwrap_or(0) as i32,
        traits: size
            .with(Traits::FALLS, flag("falls", true))
            .with(Traits::SWAPS, flag("swaps", !size.is_big()))
            .with(Traits::WILD, flag("wild", false))
            .with(Traits::EXITS, flag("exits", fields.function("on_exit").is_some())),
        blocks: match fields.get("blocks") {
            Some(_) => Blocks::named(fields.texts("blocks")),
            None => Blocks::named(Blocks::NAMES.into_iter()),
        },
        gemless: flag("gemless", size.is_big()),
    })
}

fn size(declared: &Declaration) -> Result<[u8; 2]> {
    let fields = &declared.fields;
    let size = match fields.items("size").iter().filter_map(Data::int).collect::<Vec<_>>()[..] {
        [] | [1, 1] => return Ok([1, 1]),
        [width, height] => [width as u8, height as u8],
        _ => return Err(declared.blame("size")(Fault::new("give a width and a height, such as `{ 2, 2 }`"))),
    };
    let objections = [
        ("size", declared.name == "gem", "ordinary pieces fill one cell"),
        ("swaps", fields.flag("swaps") == Some(true), "a big piece cannot be swapped"),
        ("wild", fields.flag("wild") == Some(true), "a big piece takes no part in matches"),
        ("gemless", fields.flag("gemless") == Some(false), "a big piece has no gem"),
        ("weight", fields.number("weight").is_some_and(|weight| weight > 0.0), "a big piece cannot enter by a source"),
    ];
    match objections.into_iter().find(|&(_, holds, _)| holds) {
        Some((field, _, why)) => Err(declared.blame(field)(Fault::new(why))),
        None => Ok(size),
    }
}

/// The symbol of each declaration. One that gives none gets a free one, from its name if it can.
fn symbols(all: &[&Declaration], allowed: fn(char) -> bool, rule: &str) -> Result<Vec<char>> {
    let mut given: Vec<Option<char>> = Vec::new();
    for declared in all {
        let text = declared.fields.text("symbol");
        let symbol = text.and_then(|text| text.parse().ok()).filter(|&symbol| allowed(symbol));
        if let (Some(text), None) = (text, symbol) {
            return Err(declared.blame("symbol")(Fault::new(format!("{text:?} cannot be a symbol")).help(rule)));
        }
        if let Some(other) = given.iter().position(|&other| other.is_some() && other == symbol).map(|index| all[index])
        {
            let place = other.site("symbol").map(|site| format!(" ({site})")).unwrap_or_default();
            let clash = format!("`{}` is already the symbol of {}{place}", text.unwrap_or_default(), other.title());
            return Err(declared.blame("symbol")(Fault::new(clash)));
        }
        given.push(symbol);
    }
    for (index, declared) in all.iter().enumerate() {
        let name = [declared.name.to_ascii_uppercase(), declared.name.clone()].concat();
        let mut spare = name.chars().filter(char::is_ascii_alphabetic).chain('A'..='Z').chain('a'..='z').chain('Ā'..);
        given[index] = given[index].or_else(|| spare.find(|&symbol| allowed(symbol) && !given.contains(&Some(symbol))));
    }
    Ok(given.into_iter().flatten().collect())
}
