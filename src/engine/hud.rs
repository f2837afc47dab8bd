//! What scripts show and do not play: the items of `hud` handlers.

use super::context::{Access, Context};
use super::exchange::{Answer, clipped};
use super::handlers::is_due;
use super::world::Move;
use crate::fault::{Fault, Result};
use crate::rules::Icon;
use crate::rules::schema::{self, HUD_ITEMS};
use crate::rules::{Data, Fields, Hook, Rgb, Rules};

const MAX_ITEMS: usize = 32;

#[derive(Clone, Debug, PartialEq)]
pub struct HudItem {
    pub text: String,
    pub icon: Option<Icon>,
    pub color: Option<Rgb>,
    pub kind: HudKind,
}

#[derive(Clone, Debug, PartialEq)]
pub enum HudKind {
    Label {
        value: Option<String>,
    },
    Bar {
        have: f64,
        need: f64,
    },
    Button {
        /// A second line of text.
        detail: Option<String>,
        count: Option<i64>,
        enabled: bool,
        action: Move,
        /// The move still lacks its cells: the button arms its gesture, which gives them.
        arms: bool,
    },
}

pub fn items(cx: &mut Context) -> Result<Vec<HudItem>> {
    let mut items = Vec::new();
    for handler in cx.rules.handlers(Hook::Hud) {
        if !is_due(cx, handler) {
            continue;
        }
        let (callback, mut tables) = (handler.callback, Vec::new());
        cx.reading(|cx| cx.run(callback, Access::Read, &[], Answer::Tables(&mut tables)))?;
        for fields in &tables {
            items.push(read_item(cx, fields).map_err(|fault| cx.in_result(callback, fault))?);
            if items.len() > MAX_ITEMS {
                return Err(cx.bad_result(callback, &format!("fewer items: the panel holds {MAX_ITEMS}")));
            }
        }
    }
    Ok(items)
}

fn read_item(cx: &Context, fields: &Fields) -> Result<HudItem> {
    let Some(&(sort, schema)) = HUD_ITEMS.iter().find(|(sort, _)| fields.get(sort).is_some()) else {
        let fault = Fault::new("an item is a table with a `label`, a `bar` or a `button`");
        return Err(fault.help("such as `{ label = \"Round\", value = 2 }`"));
    };
    schema::check(schema, fields, &|| format!("a {sort}"))?;
    let kind = match sort {
        "label" => HudKind::Label { value: fields.get("value").map(as_text) },
        "bar" => {
            HudKind::Bar { have: fields.number("have").unwrap_or(0.0), need: fields.number("need").unwrap_or(1.0) }
        }
        _ => read_button(cx.rules, fields)?,
    };
    Ok(HudItem {
        text: clipped(fields.text(sort).unwrap_or_default()),
        icon: fields.text("icon").map(|icon| Icon::read(cx, icon)).transpose()?,
        color: fields.text("color").map(|color| cx.rules.read_color(color)).transpose()?,
        kind,
    })
}

fn read_button(rules: &Rules, fields: &Fields) -> Result<HudKind> {
    let text = fields.text("move").ok_or_else(|| Fault::new("a button needs a `move`"))?;
    let action = Move::parse_start(rules, text)?;
    let arms = action.lacks_gesture(rules);
    if !arms {
        action.check_form(rules)?;
    }
    Ok(HudKind::Button {
        detail: fields.text("detail").map(clipped),
        count: fields.int("count"),
        enabled: fields.flag("enabled").unwrap_or(true),
        action,
        arms,
    })
}

fn as_text(value: &Data) -> String {
    /// Three decimal places.
    const PRECISION: f64 = 1000.0;
    match value {
        Data::Text(text) => clipped(text),
        Data::Float(float) if float.fract() != 0.0 => ((float * PRECISION).round() / PRECISION).to_string(),
        other => other.describe(),
    }
}
