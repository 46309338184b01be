//! Judges the moves of a finished round. Proofs carry over from move to move,
//! so layouts are counted only for a move that logic cannot prove safe.

use super::budget::Budget;
use super::counts::{ROUNDING_ERROR, clamp_unproven};
use super::hint::Hint;
use super::logic::{Fact, Logic, Position};
use super::probability::Probabilities;
use crate::games::mines::{Action, Board, Cell, Move, Settings, Tile};

/// The budget for a whole review, in steps.
const STEPS: usize = 20_000_000;
/// How many final moves are counted even over budget, since they decide the round.
const LAST_MOVES: usize = 3;
/// Limits the hints that a review asks for. Each hint costs one for each cell of the board, so an
/// expert board gets 100 hints.
const HINT_BUDGET: usize = 48_000;

/// What a review says about an open or a chord.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Remark {
    /// Where the move was made.
    pub cell: Cell,
    /// What it was.
    pub action: Action,
    /// The chance that it would hit a mine: for a chord, in any cell that it opened.
    pub risk: f64,
    /// The risk of the safest cell at the time.
    pub least_risk: f64,
    /// False if the two are estimates. Even then, 0 and 1 are proven.
    pub exact: bool,
    /// Whether the move can be faulted.
    pub verdict: Verdict,
}

/// How good a move was, whatever came of it. A move that a hint names is never faulted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Verdict {
    /// It was proven safe.
    Safe,
    /// No cell was safe, and it was no riskier than the hint's cell.
    GoodGuess,
    /// No cell was safe, and it was riskier than the hint's cell.
    PoorGuess,
    /// It was a guess, although a cell was proven safe.
    NeedlessGuess {
        /// Such a cell.
        safe: Cell,
    },
}

/// How risky a move was, and how risky the safest one was. See [`Remark`].
struct Assessment {
    risk: f64,
    least_risk: f64,
    exact: bool,
    /// A covered cell that was proven safe.
    safe: Option<usize>,
}

/// Follows a round move by move.
pub(crate) struct Reviewer {
    settings: Settings,
    logic: Logic,
    steps_left: usize,
    hints_left: usize,
    /// True while `logic` holds proofs from earlier moves, which a hint might not find again.
    keeps_proofs: bool,
}

impl Reviewer {
    pub(crate) fn new(settings: Settings, board: &Board) -> Self {
        let logic = Logic::new(Position::of(settings, board));
        let hints_left = HINT_BUDGET / settings.grid.area();
        Self { settings, logic, steps_left: STEPS, hints_left, keeps_proofs: true }
    }

    /// The remark on a move about to be made on `board`, unless it opens nothing.
    pub(crate) fn remark_on(
        &mut self,
        board: &Board,
        play: Move,
        moves_after: usize,
    ) -> Option<Remark> {
        let Move { action, cell } = play;
        let index = board.grid.index(cell)?;
        let opened = match action {
            Action::Open => vec![index],
            Action::Chord => board.around(index, Tile::Covered).collect(),
            Action::Flag | Action::Unflag => return None,
        };
        if self.keeps_proofs && (self.steps_left == 0 || self.hints_left == 0) {
            // From here on, a verdict is not checked against a hint. Forget the proofs of earlier
            // moves, so that no move is faulted for missing a cell that a hint would miss too.
            self.logic = Logic::new(Position::of(self.settings, board));
            self.keeps_proofs = false;
        }
        self.logic.finish();
        let is_safe = |&cell: &usize| self.logic.position().fact(cell) == Fact::Safe;
        let assessment = if !board.is_laid() || opened.iter().all(is_safe) {
            Assessment { risk: 0.0, least_risk: 0.0, exact: true, safe: None }
        } else if self.steps_left > 0 || moves_after < LAST_MOVES {
            self.count(&opened)
        } else {
            self.estimate(&opened)
        };
        let verdict = self.judge(board, &opened, &assessment, moves_after);
        let Assessment { risk, least_risk, exact, .. } = assessment;
        Some(Remark { cell, action, risk, least_risk, exact, verdict })
    }

    /// The verdict on a move. If the move looks bad, it is compared with the hint. Once the budget
    /// for hints is spent, a guess counts as good, unless a cell was proven safe.
    fn judge(
        &mut self,
        board: &Board,
        opened: &[usize],
        assessment: &Assessment,
        moves_after: usize,
    ) -> Verdict {
        if assessment.risk == 0.0 {
            return Verdict::Safe;
        }
        if assessment.safe.is_none() && assessment.risk <= assessment.least_risk + ROUNDING_ERROR {
            return Verdict::GoodGuess;
        }
        let asks_for_hint = self.keeps_proofs || moves_after < LAST_MOVES;
        let Some(hint) = asks_for_hint.then(|| Hint::of(self.settings, board)).flatten() else {
            let safe = assessment.safe.map(|safe| board.grid.cell(safe));
            return safe.map_or(Verdict::GoodGuess, |safe| Verdict::NeedlessGuess { safe });
        };
        self.hints_left = self.hints_left.saturating_sub(1);
        let is_hinted = opened.iter().all(|&cell| board.grid.cell(cell) == hint.open);
        if hint.risk == 0.0 {
            if is_hinted { Verdict::Safe } else { Verdict::NeedlessGuess { safe: hint.open } }
        } else if is_hinted || assessment.risk <= hint.risk + ROUNDING_ERROR {
            Verdict::GoodGuess
        } else {
            Verdict::PoorGuess
        }
    }

    /// Records the cells that a move at `cell` has opened, by a flood fill from it.
    pub(crate) fn record_opened(&mut self, board: &Board, cell: Cell) {
        let Some(index) = board.grid.index(cell) else { return };
        let mut pending: Vec<_> = board.grid.neighbours(index).chain([index]).collect();
        while let Some(cell) = pending.pop() {
            if let Tile::Open(adjacent) = board.tiles[cell]
                && self.logic.position().fact(cell) != Fact::Open
            {
                self.logic.open(cell, adjacent);
                pending.extend(board.grid.neighbours(cell));
            }
        }
    }

    /// Assesses a move that opens `cells`, by counting the layouts.
    fn count(&mut self, cells: &[usize]) -> Assessment {
        let position = self.logic.position();
        let budget = &mut Budget::for_board(position.grid);
        let granted = budget.left();
        let probabilities = Probabilities::of(position, budget);
        let least_risk = probabilities.least_risk(position);
        let mut risk = any_of(cells.iter().map(|&cell| probabilities.risks[cell]));
        let mut exact = probabilities.is_exact() || risk == 0.0;

        // The cells of a chord depend on each other, so they are counted together.
        let doubtful: Vec<_> =
            cells.iter().filter(|&&cell| probabilities.risks[cell] > 0.0).collect();
        if doubtful.len() > 1 && risk < 1.0 {
            match probabilities.joint(
                position,
                doubtful.iter().map(|&&cell| (cell, Fact::Safe)),
                budget,
            ) {
                Some(all_safe) => {
                    risk = if all_safe == 0.0 { 1.0 } else { clamp_unproven(1.0 - all_safe) }
                }
                None => exact = false,
            }
        }
        let spent = if probabilities.is_exact() { granted - budget.left() } else { 2 * granted };
        self.steps_left = self.steps_left.saturating_sub(spent);
        let is_safe =
            |&cell: &usize| position.fact(cell) != Fact::Open && probabilities.risks[cell] == 0.0;
        let safe = (0..position.grid.area()).find(is_safe);
        if self.keeps_proofs {
            self.keep_proofs(&probabilities);
        }
        Assessment { risk, least_risk, exact, safe }
    }

    /// Remembers the cells that counting proved, for the later moves.
    fn keep_proofs(&mut self, probabilities: &Probabilities) {
        for (cell, fact) in probabilities.proven(self.logic.position()) {
            self.logic.learn(cell, fact);
        }
    }

    /// Like `count`, but a quick estimate from only the numbers beside the cells.
    fn estimate(&self, cells: &[usize]) -> Assessment {
        let position = self.logic.position();
        let risk =
            any_of(cells.iter().map(|&cell| {
                position.proven_risk(cell).unwrap_or_else(|| local_risk(position, cell))
            }));
        let safe = position.has_safe().then(|| position.cells(Fact::Safe).next()).flatten();
        let least_risk = if safe.is_some() { 0.0 } else { risk.min(density(position)) };
        Assessment { risk, least_risk, exact: false, safe }
    }
}

/// The probability of at least one mine, if these risks are independent.
fn any_of(risks: impl Iterator<Item = f64>) -> f64 {
    risks.fold(0.0, |any, risk| match (any, risk) {
        (1.0, _) | (_, 1.0) => 1.0,
        (0.0, only) | (only, 0.0) => only,
        _ => clamp_unproven(any + risk - any * risk),
    })
}

/// The risk of any unknown cell, ignoring the numbers.
fn density(position: &Position) -> f64 {
    clamp_unproven(position.mines_left() as f64 / position.unknown_left().max(1) as f64)
}

/// A quick estimate for an unknown cell: the highest risk that any one number beside it gives.
fn local_risk(position: &Position, cell: usize) -> f64 {
    let risk_from =
        |open| f64::from(position.mines_needed(open)) / f64::from(position.unknown_around(open));
    let worst = position.around(cell, Fact::Open).map(risk_from).reduce(f64::max);
    worst.map_or_else(|| density(position), clamp_unproven)
}
