//! The Minesweeper solver. It sees the numbers and the total of mines, and
//! takes no notice of flags. Read it in this order:
//!
//! | Step | Files |
//! |---|---|
//! | prove what one or two numbers show | `position`, `logic` |
//! | count the layouts that fit, for each cell's risk | `frontier`, `sweep`, `counts`, `probability` |
//! | estimate what is too large to count | `budget`, `estimate` |
//! | name the fewest numbers behind a safe cell, and the steps from them | `proof`, `steps` |
//! | choose a guess when no cell is safe | `fifty_fifty`, `endgame`, `guess`, `outlook` |
//! | answer the player | `hint`, `review` |
//! | check a board that comes from somewhere else | `consistency` |

mod budget;
pub(super) mod consistency;
mod counts;
mod endgame;
mod estimate;
mod fifty_fifty;
mod frontier;
mod guess;
mod hint;
mod logic;
mod outlook;
mod position;
mod probability;
mod proof;
mod review;
mod steps;
mod sweep;

pub use hint::{Hint, Reason};
pub(super) use logic::Logic;
pub(super) use position::{Fact, Position};
pub use probability::Risks;
pub(super) use review::Reviewer;
pub use review::{Remark, Verdict};
pub use steps::Step;
