//! The Minesweeper solver. It sees the numbers and the total of mines, and ignores flags.
//!
//! Cells are named by their index. A *number* is an open cell, which shows how many mines touch it.
//! Read the files in this order:
//!
//! | Files | Job |
//! |---|---|
//! | `logic` | prove what one or two numbers show |
//! | `counts`, `frontier`, `probability` | count the layouts that fit, to find each cell's risk |
//! | `budget` | limit the work of counting |
//! | `proof` | explain why a cell is safe, or a mine |
//! | `guess`, `endgame` | choose a guess when no cell is safe |
//! | `hint`, `review` | answer the player |
//! | `consistency` | check a board that comes from somewhere else |

mod budget;
pub(super) mod consistency;
mod counts;
mod endgame;
mod frontier;
mod guess;
mod hint;
mod logic;
mod probability;
mod proof;
mod review;

pub use hint::{Hint, Reason};
pub(super) use logic::{Fact, Logic, Position};
pub use probability::Risks;
pub use proof::Step;
pub(super) use review::Reviewer;
pub use review::{Remark, Verdict};
