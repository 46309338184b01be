//! What the rules and the solver of a game supply, so that a [`Round`](crate::Round) can run it.

use std::error::Error;
use std::fmt::{self, Debug};
use std::str::FromStr;

use crate::rng::Seed;
use crate::text::parse::{ParseError, parse_name};

/// The most attempts that a guessing game may allow.
pub(crate) const MAX_ATTEMPTS: u32 = 1_000;

/// Whether a round is still being played, and if not, how it ended.
///
/// As text it is `playing`, `won`, `lost` or `given-up`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Status {
    /// The round is open, and accepts moves.
    Playing,
    /// The player found the secret.
    Won,
    /// The attempts ran out, or the player opened a mine.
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

impl fmt::Display for Status {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Playing => "playing",
            Self::Won => "won",
            Self::Lost => "lost",
            Self::GivenUp => "given-up",
        })
    }
}

impl FromStr for Status {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        parse_name(text, &[Self::Playing, Self::Won, Self::Lost, Self::GivenUp])
            .ok_or(ParseError::expected("playing, won, lost or given-up"))
    }
}

/// The types and rules of one game. Play it through a [`Round`](crate::Round).
///
/// The rules are hidden from the docs, because only this crate calls them.
///
/// A move takes two steps. `check` may refuse it, and never sees the secret, so a refusal says
/// nothing about the secret. `apply` sees the secret and cannot fail, so no move is left half made.
/// In Minesweeper, `settle` lays the mines between the two.
pub trait Game: Clone + Debug + Eq + 'static {
    /// What is chosen before a round starts.
    type Settings: Copy + Debug + Eq + Ord + Send + Sync;
    /// What the player is trying to find.
    type Secret: Clone + Debug + Eq + Send + Sync;
    /// One thing that the player does.
    type Move: Copy + Debug + Eq + Send + Sync;
    /// What the game answers to a move.
    type Answer: Copy + Debug + Eq + Send + Sync;
    /// What the player has learned from the answers so far.
    type Known: Clone + Debug + Eq + Send + Sync;
    /// Why a move, or a secret, is against the rules.
    type BadMove: Error + Clone + Eq + Send + Sync + 'static;

    /// Draws a secret at random. The same seed always gives the same secret.
    #[doc(hidden)]
    fn draw(settings: &Self::Settings, seed: Seed) -> Self::Secret;

    /// Refuses a secret that the settings do not allow.
    #[doc(hidden)]
    fn check_secret(settings: &Self::Settings, secret: &Self::Secret) -> Result<(), Self::BadMove>;

    /// What is known before the first move. Only Minesweeper looks at the secret: a layout that
    /// was given is laid from the start, and a seeded one is not.
    #[doc(hidden)]
    fn start(settings: &Self::Settings, secret: &Self::Secret) -> Self::Known;

    /// Refuses a move that is against the rules.
    #[doc(hidden)]
    fn check(
        settings: &Self::Settings,
        known: &Self::Known,
        play: Self::Move,
    ) -> Result<(), Self::BadMove>;

    /// Answers a move that passed `check`, and adds the answer to what is known.
    #[doc(hidden)]
    fn apply(
        settings: &Self::Settings,
        secret: &Self::Secret,
        known: &mut Self::Known,
        play: Self::Move,
    ) -> Self::Answer;

    /// Whether the round is won, lost or still being played.
    #[doc(hidden)]
    fn status(settings: &Self::Settings, known: &Self::Known) -> Status;

    // Mines that are laid late.
    //
    // In Minesweeper the first cell that the player opens is always safe. So a round starts with
    // only a seed, and the mines are laid when that cell is known. The four functions below exist
    // for this. A game whose secret is complete from the start keeps their defaults.

    /// Completes the secret if this move needs it: the first open lays the mines.
    #[doc(hidden)]
    fn settle(
        _settings: &Self::Settings,
        _secret: &mut Self::Secret,
        _play: Self::Move,
    ) -> Result<(), Self::BadMove> {
        Ok(())
    }

    /// The opposite of `settle`, for an undo: removes the mines if no cell is open in `known`.
    #[doc(hidden)]
    fn unsettle(_secret: &mut Self::Secret, _known: &Self::Known) {}

    /// The secret for another round on the same board: mines that were laid stay where they are.
    #[doc(hidden)]
    fn reuse(secret: &Self::Secret) -> Self::Secret {
        secret.clone()
    }

    /// Whether a retry must start with this move. A no-guess board needs no guess only if the player
    /// starts from the same cell as when its mines were laid.
    #[doc(hidden)]
    fn leads_a_retry(_settings: &Self::Settings, _play: Self::Move) -> bool {
        false
    }
}

/// A game with a solver. A solver is given only the settings and what is known, so it cannot see
/// the secret, and the same position always gets the same hint.
pub trait Coach: Game {
    /// The best next move, and the reasons for it.
    type Hint: Clone + Debug;
    /// What a review says about one move.
    type Remark: Clone + Debug;

    /// The best next move, or `None` if there is no move to make.
    #[doc(hidden)]
    fn hint(settings: &Self::Settings, known: &Self::Known) -> Option<Self::Hint>;

    /// Judges each move of a round by what was known just before it.
    #[doc(hidden)]
    fn review(settings: &Self::Settings, replay: Replay<'_, Self>) -> Vec<Self::Remark>;
}

/// A move and the answer that it got.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Turn<G: Game> {
    /// The player's move. (`move` is a keyword in Rust.)
    pub play: G::Move,
    /// The game's answer.
    pub answer: G::Answer,
}

/// Steps through the turns of a round for a review, and keeps its secret from the solver.
pub struct Replay<'a, G: Game> {
    settings: &'a G::Settings,
    secret: &'a G::Secret,
    known: G::Known,
    remaining: &'a [Turn<G>],
}

impl<'a, G: Game> Replay<'a, G> {
    /// Starts before the first turn.
    pub(crate) fn new(
        settings: &'a G::Settings,
        secret: &'a G::Secret,
        turns: &'a [Turn<G>],
    ) -> Self {
        Self { settings, secret, known: G::start(settings, secret), remaining: turns }
    }

    /// What is known before the next turn.
    pub(crate) fn known(&self) -> &G::Known {
        &self.known
    }

    /// The turns that are not replayed yet.
    pub(crate) fn remaining(&self) -> &'a [Turn<G>] {
        self.remaining
    }

    /// Replays the next turn.
    pub(crate) fn advance(&mut self) {
        if let [turn, later @ ..] = self.remaining {
            G::apply(self.settings, self.secret, &mut self.known, turn.play);
            self.remaining = later;
        }
    }
}
