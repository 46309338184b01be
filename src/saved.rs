//! Reads the rounds that `quente` saved. It needs the feature `saved`.
//!
//! Every round is replayed and checked, as the program does it. Reading takes no lock and changes
//! no file, so it is safe while somebody plays. A folder that does not exist has no rounds.
//!
//! ```
//! use quente_e_frio::mines::Mines;
//! use quente_e_frio::{assignment, saved};
//!
//! // `saved::data_dir()` gives the user's own folder.
//! let folder = std::path::Path::new("tests/fixtures/format-1");
//!
//! let scores = saved::scores(folder)?;
//! println!("{:?}", assignment::most_tried(&scores, 5, None));
//!
//! saved::for_each_finished::<Mines>(folder, |finished| {
//!     println!("round {}: {}", finished.id, finished.round.view().status());
//! })?;
//! # Ok::<(), saved::Error>(())
//! ```

use std::path::Path;

use jiff::Timestamp;

use crate::cli::find_check;
use crate::games::hot_cold::{HotCold, Scores};
use crate::round::Round;
pub use crate::store::data_dir;
use crate::store::{self, Stored, StoredRound, Transaction};

/// A file cannot be read, is damaged, or comes from a newer `quente`. The message names the file.
#[derive(Debug, thiserror::Error)]
#[error(transparent)]
pub struct Error(store::Error);

/// A finished round of the game `G`.
#[non_exhaustive]
pub struct FinishedRound<'a, G: Stored> {
    /// Its id, as `quente history` shows it.
    pub id: u64,
    /// The player's name, if one was given.
    pub player: Option<&'a str>,
    /// When it started.
    pub started: Timestamp,
    /// When it ended.
    pub ended: Timestamp,
    /// Its settings, secret and moves.
    pub round: &'a Round<G>,
}

/// The rounds of Hot and Cold in a folder, ready for the [assignment's functions](crate::assignment).
/// As in `quente top`, the guesses of the open round count too.
///
/// # Errors
/// If a file cannot be read, is damaged or lacks rounds.
pub fn scores(folder: &Path) -> Result<Scores, Error> {
    let mut scores = Scores::new();
    let add = |StoredRound { meta, round }: &StoredRound<HotCold>| {
        scores.add(meta.id, meta.player.as_deref(), round.view())
    };
    Transaction::read_complete(folder, find_check, |saved| saved.for_each_round(add))
        .map_err(Error)?;
    Ok(scores)
}

/// Calls `visit` with each finished round of one game, in the order in which they ended. The rounds are
/// read one at a time, so a long history takes little memory.
///
/// # Errors
/// If a file cannot be read, is damaged or lacks rounds. Some rounds may have been visited by then.
pub fn for_each_finished<G: Stored>(
    folder: &Path,
    mut visit: impl FnMut(FinishedRound<'_, G>),
) -> Result<(), Error> {
    let read = |saved: &mut Transaction| {
        for stored in saved.history().oldest_first()?.of_game() {
            let StoredRound { meta, round } = &stored?;
            let (id, player) = (meta.id, meta.player.as_deref());
            let (started, ended) = (meta.started, meta.ended.unwrap_or(meta.started));
            visit(FinishedRound { id, player, started, ended, round });
        }
        Ok(())
    };
    Transaction::read_complete(folder, find_check, read).map_err(Error)
}
