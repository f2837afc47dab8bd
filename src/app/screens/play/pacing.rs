//! How long the player has been idle, and so how often the board is worth drawing.

const IDLE_HINT_SECONDS: f32 = 8.0;
/// What a move or a hint sets off is over within this.
const LIVELY_SECONDS: f32 = 2.5;
/// Presenting costs more than drawing, so a board that has been left alone glints at a lower frame rate.
const CALM_FRAME_SECONDS: f32 = 0.09;

#[derive(Default)]
pub struct Pacing {
    /// Seconds since the player last did anything.
    idle: f32,
    /// Seconds since a frame was last asked for.
    undrawn: f32,
    /// The picture is out of date in a way that the scene cannot know.
    stale: bool,
}

impl Pacing {
    pub fn redraw(&mut self) {
        self.stale = true;
    }

    pub fn end_idling(&mut self) {
        self.idle = 0.0;
    }

    /// Returns whether the time for a hint has just come.
    pub fn idle_for(&mut self, seconds: f32) -> bool {
        let was_due = self.idle >= IDLE_HINT_SECONDS;
        self.idle += seconds;
        !was_due && self.idle >= IDLE_HINT_SECONDS
    }

    /// Whether to draw a picture in which nothing moves.
    pub fn wants_still(&mut self) -> bool {
        std::mem::take(&mut self.stale)
    }

    /// Whether to draw, `seconds` after the last call.
    pub fn wants_frame(&mut self, seconds: f32, board_is_ready: bool, scene_has_changed: bool) -> bool {
        let is_lively_since = |moment: f32| (moment..moment + LIVELY_SECONDS).contains(&self.idle);
        let is_calm = board_is_ready && !is_lively_since(0.0) && !is_lively_since(IDLE_HINT_SECONDS);
        self.undrawn += seconds;
        let is_due = !is_calm || self.undrawn >= CALM_FRAME_SECONDS;
        let draws = self.wants_still() || (is_due && scene_has_changed);
        if draws {
            self.undrawn = 0.0;
        }
        draws
    }
}
