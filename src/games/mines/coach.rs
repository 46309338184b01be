//! Connects a round to the solver, which is given only what the player can see.

use super::board::Board;
use super::rules::Mines;
use super::settings::Settings;
use super::solver::{Hint, Remark, Reviewer, Risks};
use crate::game::{Coach, Replay};
use crate::round::Round;

impl Coach for Mines {
    type Hint = Hint;
    type Remark = Remark;

    fn hint(settings: &Settings, board: &Board) -> Option<Hint> {
        Hint::of(*settings, board)
    }

    fn review(settings: &Settings, mut replay: Replay<'_, Self>) -> Vec<Remark> {
        let mut reviewer = Reviewer::new(*settings, replay.known());
        let mut remarks = Vec::new();
        while let [turn, later @ ..] = replay.remaining() {
            remarks.extend(reviewer.remark_on(replay.known(), turn.play, later.len()));
            replay.advance();
            reviewer.record_opened(replay.known(), turn.play.cell);
        }
        remarks
    }
}

impl Round<Mines> {
    /// Each covered cell's chance of a mine, unless the round is over. Like a
    /// hint, it makes the round practice.
    ///
    /// ```
    /// use quente_e_frio::Round;
    /// use quente_e_frio::mines::{Cell, Layout, Mines, Move};
    ///
    /// let layout: Layout = "*...".parse()?;
    /// let mut round = Round::<Mines>::new(layout.settings(), layout.into())?;
    /// round.play(Move::open(Cell::new(1, 2)))?;
    ///
    /// let risks = round.risks().ok_or("the round is over")?;
    /// assert_eq!(risks.rows, [[Some(0.5), None, Some(0.5), Some(0.0)]]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn risks(&mut self) -> Option<Risks> {
        if self.view().status().is_over() {
            return None;
        }
        self.mark_practice();
        Some(Risks::of(*self.view().settings(), self.view().known()))
    }
}
