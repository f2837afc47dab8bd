//! What scripts put in the side panel: goals, and the items of `hud` handlers.

use mlua::{FromLuaMulti, Value};

use super::convert::describe;
use super::{Access, Scripts};
use crate::board::{Cell, GemSpec, Layer, PieceId, Tile};
use crate::engine::Move;
use crate::fault::{Fault, Result};
use crate::rules::schema::{self, HUD_ITEMS};
use crate::rules::{CallbackId, Data, Fields, Gesture, Hook, Patch, Rgb, Wording};

const MAX_HUD_ITEMS: usize = 32;
const MAX_TEXT_CHARS: usize = 300;

#[derive(Clone, Debug, PartialEq)]
pub enum Icon {
    Picture(String),
    /// A gem, piece, floor or cover, drawn as on the board.
    Cell(Cell),
}

#[derive(Clone, Debug, PartialEq)]
pub struct GoalProgress {
    pub label: String,
    pub icon: Option<Icon>,
    pub have: i64,
    pub need: i64,
}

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

/// Text short enough to draw.
pub(super) fn clipped(text: &str) -> String {
    text.chars().take(MAX_TEXT_CHARS).collect()
}

impl Scripts {
    /// A new one each time, so that nothing can be kept in it.
    fn goal_table(&self, index: usize) -> Result<Value> {
        let level = self.world().level;
        self.caught(self.to_lua(&self.rules().setup_of(level).goals[index].1))
    }

    fn goal_list(&self) -> impl ExactSizeIterator<Item = (usize, &crate::rules::Goal)> {
        let level = self.world().level;
        self.rules().setup_of(level).goals.iter().map(|&(goal, _)| &self.rules().goals[goal]).enumerate()
    }

    /// Calls one of a goal's functions.
    fn ask_goal<R: FromLuaMulti>(&self, index: usize, callback: CallbackId) -> Result<R> {
        // A fault in the state is found here, and is none of the goal's.
        self.note_reader(callback)?;
        self.call(callback, Access::Read, None, self.goal_table(index)?).map_err(|fault| self.in_goal(index, fault))
    }

    /// Says whose goal it is. When a shipped one fails, the cause is what the level gave it.
    fn in_goal(&self, index: usize, mut fault: Fault) -> Fault {
        let (owner, site) = self.world().setup().goals_owner.clone();
        if fault.0.site.as_ref().is_some_and(|site| self.host.sandbox.is_shipped(site)) {
            (fault.0.site, fault.0.source_line) = (site, None);
        }
        self.host.sandbox.quote(fault.within(format_args!("goal {} of {owner}", index + 1)).in_field("goals"))
    }

    fn progress(&self, index: usize, callback: CallbackId) -> Result<(i64, i64)> {
        let (have, need): (Value, Value) = self.ask_goal(index, callback)?;
        let number = |value: &Value| {
            value.as_i64().or(value.as_f64().filter(|float| float.is_finite()).map(|float| float.floor() as i64))
        };
        number(&have).zip(number(&need)).ok_or_else(|| {
            let wanted = format!("two numbers, `have, need`, not {} and {}", describe(&have), describe(&need));
            self.in_goal(index, self.bad_result(callback, &wanted))
        })
    }

    /// Whether there are goals, and all are met.
    #[inline]
    pub fn goals_met(&self) -> Result<bool> {
        let met = |all: bool, (index, goal): (usize, &crate::rules::Goal)| {
            self.progress(index, goal.progress).map(|(have, need)| all && have >= need)
        };
        Ok(self.goal_list().len() > 0 && self.reading(|| self.goal_list().try_fold(true, met))?)
    }

    /// Each goal's `have, need`, without the cost of its label and icon.
    pub fn goal_numbers(&self) -> Result<Vec<(i64, i64)>> {
        self.reading(|| self.goal_list().map(|(index, goal)| self.progress(index, goal.progress)).collect())
    }

    pub fn goals(&self) -> Result<Vec<GoalProgress>> {
        let describe_goal = |(index, goal): (usize, &crate::rules::Goal)| {
            let (have, need) = self.progress(index, goal.progress)?;
            let label = self.wording(index, goal.label.as_ref())?.unwrap_or_else(|| goal.name.clone());
            let icon = self.wording(index, goal.icon.as_ref())?.map(|icon| self.icon(&icon)).transpose();
            let site = &self.rules().callback(goal.progress).site;
            let blame = |fault: Fault| self.in_goal(index, fault.within("its `icon`").at(site.clone()));
            Ok(GoalProgress { label, icon: icon.map_err(blame)?, have, need })
        };
        self.reading(|| self.goal_list().map(describe_goal).collect())
    }

    fn wording(&self, index: usize, wording: Option<&Wording>) -> Result<Option<String>> {
        match wording {
            None => Ok(None),
            Some(Wording::Fixed(text)) => Ok(Some(clipped(text))),
            Some(&Wording::Function(callback)) => match self.ask_goal(index, callback)? {
                Value::Nil => Ok(None),
                Value::String(text) => Ok(Some(clipped(&text.to_string_lossy()))),
                other => Err(self.bad_result(callback, &format!("a string, not {}", describe(&other)))),
            },
        }
    }

    /// Reads a picture's path, the name of a gem or kind, or a cell in notation.
    fn icon(&self, text: &str) -> Result<Icon> {
        let rules = self.rules();
        if [".svg", ".png"].iter().any(|ending| text.to_lowercase().ends_with(ending)) {
            return self.sources().check_asset(text).map(|()| Icon::Picture(text.into()));
        }
        // A tag looks like the first kind that has it.
        let is_name = rules.find_gem(text).is_ok() || rules.find_kind(None, text).is_ok();
        let tagged = rules.kinds.iter().find(|kind| !is_name && kind.tags.iter().any(|tag| tag == text));
        let text = tagged.map_or(text, |kind| &kind.name);
        let layers = [Layer::Floor, Layer::Cover].into_iter();
        let layer =
            layers.into_iter().find(|&layer| rules.find_kind(Some(layer), text).is_ok()).unwrap_or(Layer::Piece);
        let patch: Patch = rules.read_patch(layer, &Data::Text(text.into()))?;
        let tile: Option<Tile> = rules.patched(None, &patch);
        let gem = if let Some(GemSpec::Gem(gem)) = patch.gem { Some(gem) } else { None };
        Ok(Icon::Cell(match layer {
            Layer::Floor => Cell { floor: tile, ..Cell::default() },
            Layer::Cover => Cell { cover: tile, ..Cell::default() },
            Layer::Piece => {
                Cell { piece: tile.map(|tile| rules.legend.piece(PieceId::MIN, tile, gem)), ..Cell::default() }
            }
        }))
    }

    pub fn hud(&self) -> Result<Vec<HudItem>> {
        let mut items = Vec::new();
        for callback in self.enabled(Hook::Hud) {
            for item in self.reading(|| self.call_for_list(callback, Access::Read))? {
                items.push(self.read_result(callback, self.hud_item(&item))?);
                if items.len() > MAX_HUD_ITEMS {
                    return Err(self.bad_result(callback, &format!("fewer items: the panel holds {MAX_HUD_ITEMS}")));
                }
            }
        }
        Ok(items)
    }

    fn hud_item(&self, item: &Value) -> mlua::Result<HudItem> {
        let fields = item.as_table().map(|table| self.to_fields(table)).transpose()?.unwrap_or_default();
        let Some(&(sort, schema)) = HUD_ITEMS.iter().find(|(sort, _)| fields.get(sort).is_some()) else {
            let fault = Fault::new("an item is a table with a `label`, a `bar` or a `button`");
            return Err(fault.help("such as `{ label = \"Round\", value = 2 }`").into());
        };
        schema::check(schema, &fields, &|| format!("a {sort}"))?;
        let kind = match sort {
            "label" => HudKind::Label { value: fields.get("value").map(shown) },
            "bar" => {
                HudKind::Bar { have: fields.number("have").unwrap_or(0.0), need: fields.number("need").unwrap_or(1.0) }
            }
            _ => self.button(&fields)?,
        };
        Ok(HudItem {
            text: clipped(fields.text(sort).unwrap_or_default()),
            icon: fields.text("icon").map(|icon| self.icon(icon)).transpose()?,
            color: fields.text("color").map(|color| self.rules().read_color(color)).transpose()?,
            kind,
        })
    }

    fn button(&self, fields: &Fields) -> Result<HudKind> {
        let rules = self.rules();
        let action =
            Move::parse_start(rules, fields.text("move").ok_or_else(|| Fault::new("a button needs a `move`"))?)?;
        let gesture = action.rule().map(|rule| rules.move_rule(rule).gesture);
        let arms = action.cells().is_empty() && gesture.is_some_and(|gesture| gesture != Gesture::None);
        if !arms {
            action.check_form(rules)?;
        }
        let (detail, count) = (fields.text("detail").map(clipped), fields.int("count"));
        Ok(HudKind::Button { detail, count, enabled: fields.flag("enabled").unwrap_or(true), action, arms })
    }
}

fn shown(value: &Data) -> String {
    match value {
        Data::Text(text) => clipped(text),
        Data::Float(float) if float.fract() != 0.0 => ((float * 1000.0).round() / 1000.0).to_string(),
        other => other.describe(),
    }
}
