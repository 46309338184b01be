//! Which rounds count for what. Every report asks here, so they all agree.
//!
//! | A round that was | Played | Won | Record and mean | Streak |
//! |---|---|---|---|---|
//! | won | yes | yes | yes | adds one |
//! | won in practice | yes | yes | no | stays as it is |
//! | lost or given up, in practice too | yes | no | only in the assignment's mean | ends |
//! | an exercise | no | no | no | stays as it is |
//!
//! An imported round counts like any other.

use crate::game::{Game, Status};
use crate::round::View;

/// What a finished round counts as.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum CountsAs {
    Win,
    PracticeWin,
    /// Practice does not excuse a loss. If it did, a hint before the last guess would hide one.
    Loss,
}

impl CountsAs {
    /// It is `None` for a round that counts for nothing, as an open one does. With
    /// `counts_practice`, a practice win is like any other.
    pub(crate) fn of<G: Game>(view: &View<G>, counts_practice: bool) -> Option<Self> {
        match view.status() {
            _ if view.is_exercise() => None,
            Status::Playing => None,
            Status::Won if view.is_practice() && !counts_practice => Some(Self::PracticeWin),
            Status::Won => Some(Self::Win),
            Status::Lost | Status::GivenUp => Some(Self::Loss),
        }
    }
}
