//! What a game must say about itself for [`Round`](crate::Round) to run it.

use std::error::Error;
use std::fmt::Debug;

use crate::rng::Seed;

/// The most attempts that a guessing game may allow.
pub(crate) const MAX_ATTEMPTS: u32 = 1_000;

/// Where a round stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Status {
    /// The round takes moves.
    Playing,
    /// The player found the secret.
    Won,
    /// The attempts ran out, or a mine went off.
    Lost,
    /// The player gave up.
    GivenUp,
}

impl Status {
    /// Whether the round has ended, in any way.
    pub fn is_over(self) -> bool {
        self != Self::Playing
    }

    /// The status of a game that is won by guessing within a number of attempts.
    pub(crate) fn of_guessing(found: bool, attempts_left: u32) -> Self {
        match (found, attempts_left) {
            (true, _) => Self::Won,
            (false, 0) => Self::Lost,
            (false, _) => Self::Playing,
        }
    }
}

/// Keeps [`Game`] to this crate, so that it can grow without breaking anyone.
pub trait Sealed {}

/// The types and rules of one game. Play it through a [`Round`](crate::Round).
///
/// The rules are hidden functions that only `Round` calls. A move takes two
/// steps: `check` may refuse it and never sees the secret, so a refusal leaks
/// nothing; `apply` sees the secret and cannot fail.
pub trait Game: Sealed + Clone + Debug + Eq + 'static {
    /// What is chosen before a round starts.
    type Settings: Copy + Debug + Eq + Ord;
    /// What the player is trying to find.
    type Secret: Clone + Debug + Eq;
    /// One thing that the player does.
    type Move: Copy + Debug + Eq;
    /// What the game says to a move.
    type Answer: Copy + Debug + Eq;
    /// What the answers so far add up to.
    type Known: Clone + Debug + Eq;
    /// Why a move, or a secret, is against the rules.
    type BadMove: Error + Clone + Eq + Send + Sync + 'static;

    /// The secret that a seed names.
    #[doc(hidden)]
    fn draw(settings: &Self::Settings, seed: Seed) -> Self::Secret;

    /// Refuses a secret that the settings do not allow.
    #[doc(hidden)]
    fn check_secret(settings: &Self::Settings, secret: &Self::Secret) -> Result<(), Self::BadMove>;

    /// What is known before the first move. Only Mines looks at the secret, to
    /// tell whether the mines are laid yet.
    #[doc(hidden)]
    fn start(settings: &Self::Settings, secret: &Self::Secret) -> Self::Known;

    /// Refuses a move that is against the rules.
    #[doc(hidden)]
    fn check(
        settings: &Self::Settings,
        known: &Self::Known,
        play: Self::Move,
    ) -> Result<(), Self::BadMove>;

    /// Settles a secret that waits for the player's move, as Mines lays its mines.
    #[doc(hidden)]
    fn settle(
        _: &Self::Settings,
        _: &mut Self::Secret,
        _: Self::Move,
    ) -> Result<(), Self::BadMove> {
        Ok(())
    }

    /// Undoes `settle`, if `known` is from before the move that called for it.
    #[doc(hidden)]
    fn unsettle(_: &mut Self::Secret, _: &Self::Known) {}

    /// The secret as a later round meets it: mines that were laid stay where they are.
    #[doc(hidden)]
    fn reuse(secret: &Self::Secret) -> Self::Secret {
        secret.clone()
    }

    /// Whether the secret is fair only after this move, so that a retry starts with the first such.
    #[doc(hidden)]
    fn leads_a_retry(_: &Self::Settings, _: Self::Move) -> bool {
        false
    }

    /// Answers a checked move, and adds the answer to what is known.
    #[doc(hidden)]
    fn apply(
        settings: &Self::Settings,
        secret: &Self::Secret,
        known: &mut Self::Known,
        play: Self::Move,
    ) -> Self::Answer;

    /// Whether the round is won, lost or still going.
    #[doc(hidden)]
    fn status(settings: &Self::Settings, known: &Self::Known) -> Status;
}
