//! Which rounds count for what. Every report asks here, so they all agree.
//!
//! | A round that was | Share won alone | Record and mean | Streak |
//! |---|---|---|---|
//! | won alone | raises it | counts | adds one |
//! | won with help, lost or given up | lowers it | left out | ends |
//! | begun as practice, and won | left out | left out | stays as it is |
//!
//! So a player who is about to lose gains nothing by a hint, an undo or giving up. The one
//! exception is the last tie-break of a ranking, in which a win with help beats a loss.
//!
//! An exercise counts for nothing, and an imported round counts like any other.

use crate::round::View;
use crate::rules::{Game, Status};

/// What a finished round counts as.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum CountsAs {
    WinAlone,
    /// The player took a hint or an undo.
    HelpedWin,
    /// The secret may have been known from the start.
    PracticeWin,
    Loss,
}

impl CountsAs {
    /// It is `None` for a round that counts for nothing, as an open one does. With
    /// `counts_practice`, every win counts as if it were won alone.
    pub(crate) fn of<G: Game>(view: &View<G>, counts_practice: bool) -> Option<Self> {
        match view.status() {
            _ if view.is_exercise() => None,
            Status::Playing => None,
            Status::Won if counts_practice || !view.is_practice() => Some(Self::WinAlone),
            Status::Won if view.is_helped() => Some(Self::HelpedWin),
            Status::Won => Some(Self::PracticeWin),
            Status::Lost | Status::GivenUp => Some(Self::Loss),
        }
    }
}

/// How many rounds counted in each way, and the streaks.
#[derive(Clone, Copy, Default)]
pub(crate) struct Tally {
    pub(crate) won_alone: u64,
    pub(crate) helped_wins: u64,
    pub(crate) practice_wins: u64,
    losses: u64,
    /// The wins alone in a row up to the last round, and the most there have been.
    pub(crate) streak: u64,
    pub(crate) best_streak: u64,
}

impl Tally {
    /// The streaks are right only if the rounds come oldest first.
    pub(crate) fn add(&mut self, round: CountsAs) {
        let (count, streak) = match round {
            CountsAs::WinAlone => (&mut self.won_alone, self.streak + 1),
            CountsAs::HelpedWin => (&mut self.helped_wins, 0),
            CountsAs::PracticeWin => (&mut self.practice_wins, self.streak),
            CountsAs::Loss => (&mut self.losses, 0),
        };
        *count += 1;
        (self.streak, self.best_streak) = (streak, self.best_streak.max(streak));
    }

    pub(crate) fn played(self) -> u64 {
        self.won() + self.losses
    }

    /// Every win, of any kind.
    pub(crate) fn won(self) -> u64 {
        self.won_alone + self.helped_wins + self.practice_wins
    }

    /// The rounds that a ranking goes by.
    pub(crate) fn ranked(self) -> u64 {
        self.played() - self.practice_wins
    }

    pub(crate) fn share_won_alone(self) -> f64 {
        self.won_alone as f64 / self.ranked().max(1) as f64
    }
}
