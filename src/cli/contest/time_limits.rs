//! How long a bot may take.

use std::time::Duration;

/// The seconds for one round, unless `--timeout` gives others: in a guessing game, and in Minesweeper.
pub const GUESSING_SECONDS: u64 = 2;
pub const MINES_SECONDS: u64 = 10;
/// The most that `--timeout` may give.
pub const MAX_SECONDS: u64 = 3_600;
/// After this many timeouts in a row, a bot is given up: its other rounds count as timeouts too.
pub const MAX_TIMEOUTS_IN_A_ROW: usize = 10;

/// The time for building one submission.
pub const BUILD_TIMEOUT: Duration = Duration::from_secs(60);

/// The time that a bot has to read its last answer and end.
pub const GRACE_PERIOD: Duration = Duration::from_millis(100);
/// A bot that has not ended by itself this many times is from then on killed at once. Otherwise a
/// thousand rounds would take minutes.
pub const MAX_LATE_EXITS: usize = 10;
