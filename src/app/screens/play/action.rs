//! What the controls of a game do.

use crate::rules::GameKey;
use crate::ui::game::ItemId;

#[derive(Clone, Copy, PartialEq)]
pub enum PlayAction {
    /// It is a control only so that the keyboard can come back to it.
    Board,
    /// One of the scripts' items: in the hud, and on a screen or the result card.
    Item(ItemId),
    ScreenItem(ItemId),
    /// The button of a key that the game binds to a move.
    Key(GameKey),
    Hint,
    Undo,
    Redo,
    Pause,
    Resume,
    Restart,
    NextLevel,
    Watch,
    Settings,
    Help,
    Leave,
    Inspector,
    Stepping,
    NextWave,
    FoldError,
}
