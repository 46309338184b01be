//! The best next move. It tries logic first, then counting, and guesses only as a last resort.

use super::budget::Budget;
use super::frontier::Constraint;
use super::logic::{Fact, Logic, Position};
use super::probability::Probabilities;
use super::proof::{Proof, Prover, Step};
use super::{endgame, guess};
use crate::games::mines::{Board, Cell, First, Settings, Tile};

/// The best cell to open, and why. Flags are never evidence: a flagged cell is
/// just a covered one.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Hint {
    /// The cell to open. It may have a flag to take off first.
    pub open: Cell,
    /// Its chance of a mine, which is 0 only with proof.
    pub risk: f64,
    /// The risk of the safest cell, which may be another.
    pub least_risk: f64,
    /// Covered cells proven free, in reading order, though not always all of
    /// them. It is empty only when the solver has to guess.
    pub safe: Vec<Cell>,
    /// Cells proven to be mines, in reading order, though not always all of them.
    pub mines: Vec<Cell>,
    /// False if there were too many layouts to count, so that `risk` is an
    /// estimate and a safe cell may have been missed.
    pub exact: bool,
    /// Why this cell.
    pub reason: Reason,
    /// For [`Reason::Numbers`], how they prove it, in order. It is empty if no chain of simple
    /// steps does, so that the layouts had to be counted.
    pub steps: Vec<Step>,
}

/// Why a [`Hint`] names its cell.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Reason {
    /// The mines are not laid yet, and this is a good place to start.
    FirstMove,
    /// These open numbers, taken together, prove it safe. They are in reading
    /// order, and include those that prove the mines that the others rely on.
    Numbers(Vec<Cell>),
    /// It is safe, but the proof needs the total of mines.
    MineCount,
    /// It is a 50/50 that nothing can settle, so it is best taken first.
    FiftyFifty,
    /// Every way to play on was tried, and none wins more often.
    Endgame {
        /// The chance of winning the round.
        win: f64,
    },
    /// It best combines safety now with safety on the next move.
    BestGuess {
        /// The risk of the safest cell, which may be another.
        least_risk: f64,
    },
}

impl Reason {
    fn from_proof(board: &Board, proof: &Proof) -> Self {
        Self::Numbers(proof.numbers.iter().map(|&cell| board.grid.cell(cell)).collect())
    }
}

impl Hint {
    /// The hint for this board, or `None` if it has no cell left to open.
    pub(crate) fn of(settings: Settings, board: &Board) -> Option<Self> {
        if !board.is_laid() {
            return Some(Self::first_move(settings));
        }
        let unmarked = Position::of(settings, board);
        let logic = Logic::applied_to(unmarked.clone());
        let (position, prover) = (logic.position(), Prover::new(&unmarked, &logic));
        Self::by_logic(board, position, &prover)
            .or_else(|| Self::by_counting(board, position, &prover))
    }

    /// The proof that a covered cell is safe or is a mine, if it is either. The proof has the form
    /// of a hint about that cell, whose risk is 0 or 1.
    pub(crate) fn proving(settings: Settings, board: &Board, cell: Cell) -> Option<Self> {
        let index = board.grid.index(cell).filter(|_| board.is_laid())?;
        let unmarked = Position::of(settings, board);
        let logic = Logic::applied_to(unmarked.clone());
        let (position, prover) = (logic.position(), Prover::new(&unmarked, &logic));
        let (budget, wanted) = (|| Budget::for_board(board.grid), |other| other == index);
        let (risk, proof) = match position.proven_risk(index) {
            Some(risk) => (risk, prover.by_logic(position.fact(index), wanted)),
            None => {
                let risk = Probabilities::of(position, &mut budget()).risks[index];
                let risk = Some(risk).filter(|risk| [0.0, 1.0].contains(risk))?;
                (risk, prover.by_counting(&Constraint::all(position), risk, wanted, &mut budget()))
            }
        };
        let (reason, steps) = match &proof {
            Some(proof) => (Reason::from_proof(board, proof), prover.steps(proof)),
            None => (Reason::MineCount, Vec::new()),
        };
        let (safe, mines) = (Vec::new(), Vec::new());
        Some(Self { open: cell, risk, least_risk: risk, safe, mines, exact: true, reason, steps })
    }

    /// The hint to open a cell that logic has proven safe, if there is one. It prefers a cell that
    /// has no flag.
    fn by_logic(board: &Board, position: &Position, prover: &Prover) -> Option<Self> {
        let unflagged = |cell| board.tiles[cell] != Tile::Flag;
        let proof = prover
            .by_logic(Fact::Safe, unflagged)
            .or_else(|| prover.by_logic(Fact::Safe, |_| true))?;
        let cells = |fact| position.cells(fact).map(|cell| board.grid.cell(cell)).collect();
        Some(Self {
            open: board.grid.cell(proof.cell),
            risk: 0.0,
            least_risk: 0.0,
            safe: cells(Fact::Safe),
            mines: cells(Fact::Mine),
            exact: true,
            reason: Reason::from_proof(board, &proof),
            steps: prover.steps(&proof),
        })
    }

    /// The hint that counting the layouts gives: a safe cell if there is one, or else the best guess.
    fn by_counting(board: &Board, position: &Position, prover: &Prover) -> Option<Self> {
        let grid = board.grid;
        let probabilities = Probabilities::of(position, &mut Budget::for_board(grid));
        let risks = &probabilities.risks;
        let unflagged = |cell| board.tiles[cell] != Tile::Flag;
        let with_risk = |risk| {
            (0..grid.area())
                .filter(move |&cell| position.fact(cell) != Fact::Open && risks[cell] == risk)
        };
        let (open, reason, steps) = match with_risk(0.0).min_by_key(|&cell| !unflagged(cell)) {
            Some(safe) => {
                let wanted = |cell| risks[cell] == 0.0 && unflagged(cell) == unflagged(safe);
                let budget = &mut Budget::for_board(grid);
                match prover.by_counting(&Constraint::all(position), 0.0, wanted, budget) {
                    Some(proof) => {
                        (proof.cell, Reason::from_proof(board, &proof), prover.steps(&proof))
                    }
                    None => (safe, Reason::MineCount, Vec::new()),
                }
            }
            None => {
                let (open, reason) = best_guess(position, &probabilities)?;
                (open, reason, Vec::new())
            }
        };
        let cells = |risk| with_risk(risk).map(|cell| grid.cell(cell)).collect();
        Some(Self {
            open: grid.cell(open),
            risk: risks[open],
            least_risk: probabilities.least_risk(position),
            safe: cells(0.0),
            mines: cells(1.0),
            exact: risks[open] == 0.0 || probabilities.is_exact(),
            reason,
            steps,
        })
    }

    /// The hint before the mines are laid. A corner is the most likely cell to be a zero.
    /// If the settings promise a zero, a cell a little way in opens more of the board. How far in
    /// was measured, and `docs/solvers.md` has the figures.
    fn first_move(settings: Settings) -> Self {
        let open = settings.grid.near_corner(match settings.first() {
            First::Safe => 1,
            First::Opening if settings.grid.area() <= Settings::INTERMEDIATE.grid.area() => 3,
            First::Opening => 4,
        });
        let (safe, mines, reason, steps) = (vec![open], Vec::new(), Reason::FirstMove, Vec::new());
        Self { open, risk: 0.0, least_risk: 0.0, safe, mines, exact: true, reason, steps }
    }
}

/// The cell to risk when none is safe, and the reason for choosing it.
fn best_guess(position: &Position, probabilities: &Probabilities) -> Option<(usize, Reason)> {
    // Marking the mines that counting proved shows more dead cells and more 50/50s.
    let mut marked = position.clone();
    for cell in position.cells(Fact::Unknown).filter(|&cell| probabilities.risks[cell] == 1.0) {
        marked.mark(cell, Fact::Mine);
    }
    if let Some(cell) = guess::unavoidable_fifty_fifty(&marked) {
        return Some((cell, Reason::FiftyFifty));
    }
    if let Some((cell, win)) = endgame::solve(&marked, probabilities) {
        return Some((cell, Reason::Endgame { win }));
    }
    let least_risk = probabilities.least_risk(&marked);
    Some((guess::best_by_look_ahead(&marked, probabilities)?, Reason::BestGuess { least_risk }))
}
