use crate::messages::Message;

/// What there is to tell about the way from the files to the grid.
#[derive(Default)]
pub struct Log {
    /// What was done to the user's data. It belongs in the summary.
    pub done: Vec<Message>,
    /// What the user may want to change.
    pub notes: Vec<Message>,
}
