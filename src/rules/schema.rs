//! Every field that a script may write, and its type.

use super::{Data, Ease, Fields, Gesture, Hook, PanelNumber, Rgb};
use crate::board::{Blocks, Direction, MAX_PIECE_SIDE, MAX_SIDE, MIN_SIDE, Tiling};
use crate::fault::{Fault, Result};

#[derive(Clone, Copy, Debug)]
pub enum Type {
    Bool,
    /// Only `false`, which takes an optional field away again.
    False,
    Int(i64, i64),
    Number(f64, f64),
    Text,
    /// Text for the player: a string, or a table of a string and its values.
    Phrase,
    Color,
    Choice(&'static [&'static str]),
    Function,
    /// Any table. Whoever reads it checks it.
    Table,
    List(&'static Type),
    Record(Schema),
    Either(&'static [Type]),
}

/// Groups of fields, so that several schemas can share one.
pub type Schema = &'static [&'static [(&'static str, Type)]];

use Type::{Bool, Choice, Color, Either, False, Function, Int, List, Number, Phrase, Record, Table, Text};

pub const TEXTS: Type = Either(&[Text, List(&Text)]);
const SIDE: Type = Int(MIN_SIDE as i64, MAX_SIDE as i64);
const ANY_NUMBER: Type = Number(f64::MIN, f64::MAX);
const HP: Type = Int(1, u8::MAX as i64);
const VALUE: Type = Int(i32::MIN as i64, i32::MAX as i64);
pub const MAX_WEIGHT: f64 = 1e6;
const WEIGHT: &[(&str, Type)] = &[("weight", Number(0.0, MAX_WEIGHT))];
const ENABLED: &[(&str, Type)] = &[("enabled", Bool)];
const GRAVITY: &[(&str, Type)] =
    &[("gravity", Choice(&Direction::STRAIGHT_NAMES)), ("slide", Bool), ("refill", Bool), ("theme", Text)];
const LINK: &[(&str, Type)] = &[("next", Either(&[Text, Table, False])), ("source", Bool)];

const EVERY: &[(&str, Type)] = &[("every", Number(0.001, 1e6))];
const LOOPS: Type = Either(&[Text, List(&Text), False]);

/// A key of `keys`, when it is more than the text of a move.
pub const KEY: Schema = &[&[("move", Text), ("repeats", Bool), ("label", Type::Phrase)]];
const BOUND: Type = Either(&[Text, Record(KEY)]);
pub const KEYS: Schema =
    &[&[("left", BOUND), ("right", BOUND), ("up", BOUND), ("down", BOUND), ("primary", BOUND), ("secondary", BOUND)]];

const REACH: Type = Number(-(MAX_SIDE as f64), MAX_SIDE as f64);
const SHARE: Type = Number(0.0, 1.0);
const SIZE: Type = Number(0.0, 4.0);
/// An item of an animation's `frames`.
pub const KEYFRAME: Schema = &[&[
    ("at", SHARE),
    ("x", REACH),
    ("y", REACH),
    ("size", Either(&[SIZE, List(&SIZE)])),
    ("turn", Number(-36_000.0, 36_000.0)),
    ("opacity", SHARE),
]];
const ANIMATION: Schema = &[&[
    ("picture", Either(&[Text, False])),
    ("seconds", Number(0.01, 10.0)),
    ("frames", List(&Record(KEYFRAME))),
    ("ease", Choice(&Ease::NAMES)),
    ("under", Bool),
    ("light", Bool),
]];

const SETUP: &[(&str, Type)] = &[
    ("width", SIDE),
    ("height", SIDE),
    ("board", Either(&[Text, List(&Text), False])),
    ("grid", Choice(&Tiling::NAMES)),
    ("edges", List(&Record(PLACED_EDGE))),
    ("gems", List(&Text)),
    ("routes", List(&Record(ROUTE))),
    ("moves", Either(&[Int(1, 1_000_000), False])),
    ("time", Either(&[Number(0.001, 1e6), False])),
    ("goals", List(&Either(&[Text, Table]))),
    ("stars", List(&Int(0, i64::MAX))),
    ("hide", List(&Choice(&PanelNumber::NAMES))),
];

/// The options of `rules.levels`.
pub const LEVELS_OPTIONS: Schema = &[&[("replace", Bool)]];

const SYMBOL: &[(&str, Type)] = &[("symbol", Text)];
const LAYER: &[(&str, Type)] = &[
    ("title", Phrase),
    ("description", Text),
    ("art", Either(&[Text, List(&Text), False])),
    ("color", Color),
    ("label", Either(&[Text, False])),
    ("animation", LOOPS),
    ("hp", HP),
    ("value", VALUE),
    ("hit_by", List(&Text)),
    ("tags", List(&Text)),
    ("sound", Either(&[Text, False])),
    ("hit_sound", Either(&[Text, False])),
    ("on_hit", Either(&[Function, False])),
    ("on_clear", Either(&[Function, False])),
];

const GAME: Schema = &[
    &[("id", Either(&[Text, False])), ("version", Either(&[Text, Number(0.0, 1e9), False]))],
    &[("author", Either(&[Text, False]))],
    &[
        ("title", Text),
        ("description", Text),
        ("icon", Either(&[Text, False])),
        ("menu", Either(&[Int(0, 1_000_000), False])),
        ("undo", Bool),
        ("idle_hints", Bool),
        ("seed", Choice(&["random", "date"])),
        ("bot_wait", Int(1, 1_000_000)),
        ("input", Choice(&["locked", "free"])),
        ("clock", Choice(&["rest", "running"])),
        ("keys", Either(&[Record(KEYS), False])),
    ],
    SETUP,
    GRAVITY,
];

const GEM: Schema = &[
    &[("title", Phrase)],
    &[("symbol", Text), ("color", Color), ("art", Either(&[Text, False])), ("label", Either(&[Text, False]))],
    &[("animation", LOOPS)],
    WEIGHT,
];

const MATCH: Schema = &[
    &[
        ("shape", Either(&[Text, List(&Text), False])),
        ("rotate", Bool),
        ("group", Either(&[Int(2, 1024), False])),
        ("find", Either(&[Function, False])),
        ("priority", ANY_NUMBER),
        ("makes", Either(&[Text, Record(PATCH), Function, False])),
    ],
    ENABLED,
];

const PIECE: Schema = &[
    SYMBOL,
    LAYER,
    &[
        ("size", List(&Int(1, MAX_PIECE_SIDE as i64))),
        ("falls", Bool),
        ("swaps", Bool),
        ("wild", Bool),
        ("gemless", Bool),
        ("exits", Bool),
        ("on_exit", Either(&[Function, False])),
    ],
    WEIGHT,
];

const MOVE: Schema = &[
    &[
        ("gesture", Choice(&Gesture::NAMES)),
        ("diagonal", Bool),
        ("revisit", Bool),
        ("seconds", Either(&[Number(0.1, 3600.0), False])),
        ("armed", Bool),
        ("needs_match", Bool),
        ("turn", Bool),
        ("legal", Either(&[Function, False])),
        ("apply", Either(&[Function, False])),
        ("list", Either(&[Function, False])),
        ("area", Either(&[Function, False])),
        ("show", Either(&[Function, False])),
    ],
    ENABLED,
];

const BADGE: Schema = &[&[
    ("title", Phrase),
    ("description", Phrase),
    ("art", Either(&[Text, False])),
    ("shared", Bool),
    ("statistic", Either(&[Text, False])),
    ("need", Int(1, i64::MAX)),
]];

const STATISTIC: Schema =
    &[&[("title", Phrase), ("icon", Either(&[Text, False])), ("from", Text), ("total", Choice(&["sum", "best"]))]];

const WORDING: Type = Either(&[Text, Function]);

/// The declarations, by the name of their function in `rules`.
pub const DECLARATIONS: &[(&str, Schema)] = &[
    ("game", GAME),
    ("gem", GEM),
    ("match", MATCH),
    ("piece", PIECE),
    ("floor", &[SYMBOL, LAYER, &[("under", Bool)]]),
    ("cover", &[SYMBOL, LAYER]),
    ("edge", &[LAYER, &[("blocks", List(&Choice(&Blocks::NAMES)))]]),
    ("combo", &[&[("pair", List(&Text)), ("description", Either(&[Phrase, False])), ("apply", Function)], ENABLED]),
    ("move", MOVE),
    (
        "goal",
        &[&[("progress", Function), ("fields", Either(&[List(&Text), False])), ("label", WORDING), ("icon", WORDING)]],
    ),
    (
        "level",
        &[
            &[("title", Text), ("chapter", Text), ("hint", Text), ("data", Table), ("at", Either(&[Table, False]))],
            SETUP,
            GRAVITY,
        ],
    ),
    ("timer", &[EVERY, &[("run", Function)], ENABLED]),
    ("animation", ANIMATION),
    (
        "chapter",
        &[&[
            ("art", Either(&[Text, False])),
            ("road", Either(&[List(&Table), False])),
            ("endless", Either(&[List(&Number(0.05, 1.0)), False])),
        ]],
    ),
    ("sound", &[&[("file", TEXTS), ("volume", Number(0.0, 4.0)), ("pitch", Number(-12.0, 12.0))]]),
    (
        "theme",
        &[&[
            ("backdrop", Text),
            ("music", Text),
            ("font", TEXTS),
            ("frame", Color),
            ("panel", Color),
            ("tile", Color),
            ("accent", Color),
        ]],
    ),
    ("screen", &[&[("title", Either(&[Phrase, False])), ("menu", Either(&[Phrase, False])), ("draw", Function)]]),
    ("badge", BADGE),
    ("statistic", STATISTIC),
];

/// The last argument of `rules.on`.
pub const HANDLER: Schema = &[&[("order", ANY_NUMBER), ("needs", Either(&[Text, False]))], ENABLED, SHORTCUTS];
/// The options that say when a handler's function has nothing to do. They are true only of that function.
pub const SHORTCUTS: &[(&str, Type)] =
    &[("waves", Either(&[List(&Int(1, u32::MAX as i64)), False])), ("min_size", Int(0, u32::MAX as i64))];
/// An item of `routes`.
pub const ROUTE: Schema = &[&[("at", Table)], LINK];
/// An item of `edges`.
pub const PLACED_EDGE: Schema =
    &[&[("kind", Text), ("at", Table), ("side", Choice(&Direction::NAMES)), ("hp", HP), ("value", VALUE)]];
/// What `board.route` takes.
pub const ROUTE_CHANGE: Schema = &[LINK];
/// A piece, floor or cover as `board.set` takes it.
pub const PATCH: Schema = &[&[("kind", Text), ("gem", Either(&[Text, False])), ("hp", HP), ("value", VALUE)]];

/// The options of `board.shift`.
pub const SHIFT_OPTIONS: Schema = &[&[("wrap", Bool), ("layers", Bool), ("enter", Function)]];
/// The options of `board.clear`.
pub const CLEAR_OPTIONS: Schema = &[&[("into", Table)]];

/// An item of `ghosts`.
pub const GHOST: Schema = &[&[("at", Table), ("piece", Either(&[Text, Table])), ("opacity", SHARE)]];
const SHOWN: &[(&str, Type)] = &[
    ("from", Table),
    ("to", Table),
    ("ghosts", List(&Record(GHOST))),
    ("cells", Table),
    ("text", Type::Phrase),
    ("line", Bool),
];
/// What a move's `show` returns.
pub const SHOW: Schema = &[SHOWN];
/// What `overlay` handlers return.
pub const OVERLAY: Schema = &[SHOWN, &[("point", Either(&[Text, Table])), ("rise", ANY_NUMBER)]];

/// What `board.cells` and `board.neighbors` may be asked for.
pub const FILTER: Schema = &[&[("kind", Text), ("covered", Bool)]];

/// What `game.set` may change about `what`.
pub fn changeable(what: &str) -> Result<Schema> {
    const SWITCHED: [&str; 3] = ["match", "move", "combo"];
    match what {
        "game" => Ok(&[GRAVITY]),
        "gem" | "piece" => Ok(&[WEIGHT]),
        "timer" => Ok(&[EVERY, ENABLED]),
        _ if SWITCHED.contains(&what) || Hook::named(what).is_some() => Ok(&[ENABLED]),
        _ => {
            let known = ["game", "gem", "piece", "timer"].into_iter().chain(SWITCHED).chain(Hook::NAMES);
            Err(Fault::unknown("thing to set", what, "", known))
        }
    }
}

/// The name and the schema of a declaration, or of the handlers of an event.
pub fn of(what: &str) -> Result<(&'static str, Schema)> {
    let all = DECLARATIONS.iter().copied().chain(Hook::NAMES.map(|event| (event, HANDLER)));
    let fault = || Fault::unknown("declaration or event", what, "", all.clone().map(|(name, _)| name));
    all.clone().find(|&(name, _)| name == what).ok_or_else(fault)
}

/// What messages call one of `what`.
pub fn noun(what: &str) -> String {
    if Hook::named(what).is_some() { format!("{what} handler") } else { what.into() }
}

pub fn fields(schema: Schema) -> impl Iterator<Item = &'static (&'static str, Type)> {
    schema.iter().copied().flatten()
}

/// Checks the names and types of `table`. `owner` says whose fields they are, and is only called on a fault.
pub fn check(schema: Schema, table: &Fields, owner: &dyn Fn() -> String) -> Result<()> {
    if let Some(item) = table.list.first() {
        return Err(Fault::new(format!("{} in {} has no field name", item.describe(), owner()))
            .help("write each field as `name = value`"));
    }
    for (name, value) in &table.named {
        let Some((_, wanted)) = fields(schema).find(|(known, _)| known == name) else {
            return Err(Fault::unknown("field", name, &format!("in {}", owner()), fields(schema).map(|field| field.0))
                .in_field(name));
        };
        wanted.check(value, &|| format!("`{name}` in {}", owner())).map_err(|fault| fault.in_field(name))?;
    }
    Ok(())
}

impl Type {
    fn check(self, value: &Data, place: &dyn Fn() -> String) -> Result<()> {
        let fitting = match self {
            Either(types) => types.iter().copied().find(|choice| choice.fits(value)),
            _ => Some(self).filter(|only| only.fits(value)),
        };
        match (fitting, value) {
            (None, _) => {
                let fault = Fault::new(format!("{} must be {}, but is {}", place(), self.describe(), value.describe()));
                let braces = "a list is `{ a, b }`, even with one item, and an item with fields has braces of its own";
                Err(if matches!(self, List(_)) { fault.help(braces) } else { fault })
            }
            (Some(Choice(choices)), Data::Text(text)) if !choices.contains(&text.as_str()) => {
                Err(Fault::unknown("choice", text, &format!("for {}", place()), choices))
            }
            (Some(List(item)), Data::Table(table)) => (1..)
                .zip(&table.list)
                .try_for_each(|(number, value)| item.check(value, &|| format!("item {number} of {}", place()))),
            (Some(Phrase), Data::Table(_)) => value.phrase().map(drop).map_err(|fault| fault.within(place())),
            (Some(Record(schema)), Data::Table(table)) => check(schema, table, place),
            _ => Ok(()),
        }
    }

    /// Whether the value is of this type, without looking inside it.
    fn fits(self, value: &Data) -> bool {
        match (self, value) {
            (Bool, Data::Bool(_)) | (False, Data::Bool(false)) | (Function, Data::Function(_)) => true,
            (Text | Phrase | Choice(_), Data::Text(_)) | (Table | Phrase | Record(_), Data::Table(_)) => true,
            (Color, Data::Text(text)) => Rgb::parse(text).is_some(),
            (List(_), Data::Table(table)) => table.named.is_empty(),
            (Int(least, most), _) => value.int().is_some_and(|int| (least..=most).contains(&int)),
            (Number(least, most), _) => value.number().is_some_and(|number| (least..=most).contains(&number)),
            _ => false,
        }
    }

    fn describe(self) -> String {
        match self {
            Bool => "true or false".into(),
            False => "false".into(),
            Int(least, i64::MAX) => format!("a whole number from {least}"),
            Int(least, most) => format!("a whole number from {least} to {most}"),
            Number(f64::MIN, _) => "a number".into(),
            Number(least, most) => format!("a number from {least} to {most}"),
            Text | Phrase => "a string".into(),
            Color => "a color such as \"#e5484d\"".into(),
            Choice(choices) => format!("one of \"{}\"", choices.join("\", \"")),
            Function => "a function".into(),
            Table | Record(_) => "a table".into(),
            List(_) => "a list".into(),
            Either(types) => {
                let named = types.iter().filter(|choice| !matches!(choice, False));
                named.map(|choice| choice.describe()).collect::<Vec<_>>().join(" or ")
            }
        }
    }
}
