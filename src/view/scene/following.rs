//! Takes in what a game reports. This is a part of [`Scene`].

use super::Scene;
use super::carrying::HeadStart;
use super::props::Props;
use super::readout::Readout;
use super::stage::Stage;
use super::timeline::Timeline;
use crate::engine::{Event, Fx, GoalProgress, Overlay, Report};

impl Scene {
    /// Shows how the game stands, at once, and drops the report's events and whatever was still to be shown.
    pub fn snap_to(&mut self, report: &Report) {
        let world = &report.world;
        self.stage = Stage::new(world);
        self.timeline = Timeline::new(world);
        self.readout = Readout { bands: self.readout.bands, ..Readout::new(world) };
        self.coming.clear();
        self.props = Props::default();
        self.final_score = world.score();
        self.stale = true;
        self.take_panel(report);
    }

    /// Queues what has happened, to be shown as time passes.
    pub fn follow(&mut self, report: &Report) {
        let head_start = HeadStart {
            pieces: self.stage.traffic.drifting(),
            ghosts: self.props.solid_ghosts(),
            rise: self.props.overlay.rise,
        };
        self.timeline.follow(&report.events, &report.world, head_start);
        self.final_score = report.world.score();
        if !report.events.is_empty() {
            self.idle = 0.0;
        }
        // A bonus round counts the moves off as it is seen to spend them.
        if report.events.iter().any(|event| matches!(event, Event::Fx(Fx::MovesLeft(_)))) {
            self.stage.bonus_moves = self.stage.bonus_moves.or(self.readout.moves);
        }
        self.take_panel(report);
    }

    /// Takes all of a report but its events.
    pub fn take_panel(&mut self, report: &Report) {
        let due = self.timeline.schedule.last_clear();
        let mut next = self.latest_readout().clone().updated(&report.world);
        next.take_shown(report);
        self.coming.pop_back_if(|(other, _)| *other == due);
        // What the player has left does not wait for the picture.
        self.stale |= (self.readout.moves, self.readout.seconds) != (next.moves, next.seconds);
        self.stale |= self.readout.has_few_moves != next.has_few_moves;
        // Under a running clock the scripts' items may tell the time too.
        let items_are_live = report.world.is_timed() && report.world.rules().tempo.clock_runs;
        self.stale |= items_are_live && self.readout.items != next.items;
        for readout in self.coming.iter_mut().map(|(_, readout)| readout).chain([&mut self.readout]) {
            readout.moves = next.moves;
            readout.has_few_moves = next.has_few_moves;
            readout.seconds = next.seconds;
            if items_are_live {
                readout.items.clone_from(&next.items);
                readout.bands = next.bands;
            }
        }
        self.coming.push_back((due, next));
        self.take_overlay(report.overlay.clone());
    }

    pub fn take_overlay(&mut self, overlay: Overlay) {
        self.coming_overlay = Some(overlay);
        self.advance(0.0);
    }

    fn latest_readout(&self) -> &Readout {
        self.coming.back().map_or(&self.readout, |(_, readout)| readout)
    }

    /// As the scripts last gave them, even if the panel has yet to catch up.
    pub fn goals(&self) -> &[GoalProgress] {
        &self.latest_readout().goals
    }
}
