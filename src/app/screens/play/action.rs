//! What the controls of a game do.

#[derive(Clone, Copy, PartialEq)]
pub enum PlayAction {
    /// It is a control only so that the keyboard can come back to it.
    Board,
    /// One of the scripts' buttons.
    Item(usize),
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
