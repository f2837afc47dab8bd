//! Asks the level's goals how far along they are, and how to show them.

use super::context::{Access, Context};
use super::exchange::{Answer, Argument, Scalar, clipped};
use crate::fault::{Fault, Result};
use crate::language::Phrase;
use crate::rules::{CallbackId, Fields, Goal, Icon, Wording};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GoalCount {
    pub have: i64,
    pub need: i64,
}

impl GoalCount {
    pub fn is_met(&self) -> bool {
        self.have >= self.need
    }
}

/// A goal as the side panel shows it.
#[derive(Clone, Debug, PartialEq)]
pub struct GoalProgress {
    pub label: Phrase,
    pub icon: Option<Icon>,
    pub have: i64,
    pub need: i64,
}

/// Replaces `counts` with those of the level's goals.
#[inline]
pub fn count(cx: &mut Context, counts: &mut Vec<GoalCount>) -> Result<()> {
    counts.clear();
    cx.reading(|cx| {
        for goal in listed(cx) {
            counts.push(goal.count(cx)?);
        }
        Ok(())
    })
}

pub fn describe(cx: &mut Context) -> Result<Vec<GoalProgress>> {
    cx.reading(|cx| listed(cx).map(|goal| goal.describe(cx)).collect())
}

#[inline]
fn listed<'a>(cx: &Context<'a>) -> impl Iterator<Item = ListedGoal<'a>> + use<'a> {
    let rules = cx.rules;
    let goals = (1..).zip(&rules.setup_of(cx.world.level()).goals);
    goals.map(|(number, (sort, fields))| ListedGoal { number, sort: &rules.goals[*sort], fields })
}

/// An item of a level's `goals`.
struct ListedGoal<'a> {
    /// From 1.
    number: usize,
    sort: &'a Goal,
    fields: &'a Fields,
}

impl ListedGoal<'_> {
    fn count(&self, cx: &mut Context) -> Result<GoalCount> {
        let mut said = [Scalar::Nil, Scalar::Nil];
        self.ask(cx, self.sort.progress, &mut said)?;
        let [have, need] = &said;
        if let (Some(have), Some(need)) = (have.floor(), need.floor()) {
            return Ok(GoalCount { have, need });
        }
        let wanted = format!("two numbers, `have, need`, not {} and {}", have.describe(), need.describe());
        Err(self.blame(cx, cx.bad_result(self.sort.progress, &wanted)))
    }

    fn describe(&self, cx: &mut Context) -> Result<GoalProgress> {
        let GoalCount { have, need } = self.count(cx)?;
        let label = self.wording(cx, self.sort.label.as_ref())?.unwrap_or_else(|| Phrase::from(&self.sort.name));
        let site = &cx.rules.callback(self.sort.progress).site;
        let icon = self.wording(cx, self.sort.icon.as_ref())?;
        let icon = icon.map(|icon| Icon::read(cx, &icon.english(), site.as_ref())).transpose();
        let icon = icon.map_err(|fault| self.blame(cx, fault.within("its `icon`").at(site.clone())))?;
        Ok(GoalProgress { label, icon, have, need })
    }

    fn wording(&self, cx: &mut Context, wording: Option<&Wording>) -> Result<Option<Phrase>> {
        let callback = match wording {
            None => return Ok(None),
            Some(Wording::Fixed(text)) => return Ok(Some(Phrase::new(clipped(text)))),
            Some(&Wording::Function(callback)) => callback,
        };
        let mut said = [Scalar::Nil];
        self.ask(cx, callback, &mut said)?;
        let [said] = said;
        match said.phrase().map_err(|fault| cx.in_result(callback, fault))? {
            None if said != Scalar::Nil => Err(cx.bad_result(callback, &format!("a string, not {}", said.describe()))),
            phrase => Ok(phrase),
        }
    }

    /// Calls one of the goal's functions, with a new table each time, so that nothing can be kept in it.
    fn ask(&self, cx: &mut Context, callback: CallbackId, said: &mut [Scalar]) -> Result<()> {
        // A fault in the state is found here, and is none of the goal's.
        cx.audit_reader(callback)?;
        let asked = cx.run(callback, Access::Read, &[Argument::Fields(self.fields)], Answer::Scalars(said));
        asked.map_err(|fault| self.blame(cx, fault))
    }

    /// Says whose goal it is. When a shipped one fails, the cause is what the level gave it.
    #[cold]
    fn blame(&self, cx: &Context, mut fault: Fault) -> Fault {
        let (owner, site) = &cx.world.setup().goals_owner;
        if fault.0.site.as_ref().is_some_and(|site| cx.script().is_shipped(site)) {
            fault.0.site.clone_from(site);
            fault.0.source_line = None;
        }
        cx.script().quote(fault.within(format_args!("goal {} of {owner}", self.number)).in_field("goals"))
    }
}
