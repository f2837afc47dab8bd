//! What the result card says of a game, in words.

use super::dialogs::GoalRow;
use crate::engine::{Item, Status, World};
use crate::language::{Phrase, tr};
use crate::rules::PanelNumber;

/// How a game compares with those before it.
#[derive(Clone, Copy)]
pub struct Standing {
    /// In the high scores, from 0.
    pub place: Option<usize>,
    pub earlier_best: Option<i64>,
    /// If not, it is played for its score alone.
    pub has_goals: bool,
}

impl Standing {
    /// A first game has beaten nothing, and a loss beats nothing where there was something to win.
    pub fn is_a_record(self, won: bool) -> bool {
        self.place == Some(0) && self.earlier_best.is_some() && (won || !self.has_goals)
    }

    pub fn in_words(self, won: bool) -> Phrase {
        let best = self.earlier_best.map(|best| tr!("Best {score}", score = best));
        match (self.place, best) {
            _ if self.is_a_record(won) => tr!("A new best score!"),
            (Some(place @ 1..), Some(best)) => {
                Phrase::joined("  ·  ", [tr!("Number {place} in your scores", place = place + 1), best])
            }
            (None, Some(best)) => best,
            _ => Phrase::default(),
        }
    }
}

pub struct Ending<'a> {
    pub title: Phrase,
    pub world: &'a World,
    /// What the scripts add to the card.
    pub items: &'a [Item],
    pub goals: GoalRow<'a>,
    pub is_ranked: bool,
    pub has_level: bool,
    pub has_next_level: bool,
    pub is_a_trial: bool,
    pub can_undo: bool,
}

impl Ending<'_> {
    fn is_won(&self) -> bool {
        self.world.status() == Status::Won
    }

    fn is_out_of_time(&self) -> bool {
        self.world.time_left() == Some(0)
    }

    pub fn verdict(&self) -> Phrase {
        match self.is_won() {
            true if self.has_level => tr!("Level complete!"),
            _ if self.is_out_of_time() => tr!("Time is up"),
            true => tr!("Well played!"),
            false if self.world.moves_left() == Some(0) => tr!("Out of moves"),
            false => tr!("Game over"),
        }
    }

    /// The scripts' reason, or else the game's own, where the verdict has not given it.
    pub fn reason(&self) -> Option<Phrase> {
        let goals = self.goals.goals;
        let unmet = goals.iter().filter(|goal| goal.have < goal.need).count();
        let is_spent = self.is_out_of_time() || self.world.moves_left() == Some(0);
        match self.world.reason() {
            Some(reason) => Some(reason.clone()),
            None if self.is_won() && unmet == 0 && !goals.is_empty() => {
                Some(if goals.len() == 1 { tr!("You met the goal.") } else { tr!("You met every goal.") })
            }
            None if self.is_won() => None,
            None if is_spent && unmet > 0 => {
                Some(tr!("{count} goal was not met." | "{count} goals were not met.", count = unmet))
            }
            None if is_spent => None,
            None => self.world.turn().totals.dead_board.then(|| tr!("No move is left on the board.")),
        }
    }

    /// Names and values, for a table.
    pub fn facts(&self) -> impl Iterator<Item = (Phrase, Phrase)> {
        let stars = &self.world.setup().stars;
        let earned = self.world.setup().stars_for(self.world.score()) as usize;
        // A lost game earns no star, whatever its score.
        let next_star = stars.get(earned).filter(|_| self.is_won()).map(|&score| (tr!("Next star at"), score.into()));
        let waves = self.world.best_cascade();
        let has_cascades = waves > 0 && !self.world.setup().hidden.contains(&PanelNumber::Waves);
        let cascade = has_cascades.then(|| (tr!("Best cascade"), tr!("{count} wave" | "{count} waves", count = waves)));
        next_star.into_iter().chain(cascade)
    }
}
