//! Minesweeper: open every cell that has no mine.
//!
//! ```
//! use quente_e_frio::mines::{Cell, Layout, Mines, Move};
//! use quente_e_frio::{Round, Status};
//!
//! let layout: Layout = "*..".parse()?;
//! let mut round = Round::<Mines>::new(layout.settings(), layout.into())?;
//! assert_eq!(round.play(Move::open(Cell::new(1, 2)))?.adjacent, Some(1));
//! round.play(Move::open(Cell::new(1, 3)))?;
//! assert_eq!(round.view().status(), Status::Won);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod board;
mod coach;
mod forms;
mod layout;
mod no_guess;
mod puzzles;
mod rules;
mod settings;
mod solver;

pub use board::{Action, Answer, BadMove, Board, Move, Tile};
pub use forms::BadPosition;
pub use layout::{BadLayout, Layout};
pub(crate) use puzzles::{MAX_PUZZLE_CELLS, puzzle};
pub use rules::{Mines, Secret};
pub use settings::{BadSettings, Cell, First, Settings};
pub use solver::{Hint, Reason, Remark, Risks, Step, Verdict};
