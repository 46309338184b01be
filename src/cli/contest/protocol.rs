//! The rounds of a contest, and what a game supplies for them: its moves and answers as lines.

use std::time::Duration;

use super::secrets::Secrets;
use crate::cli::game::GameCli;
use crate::cli::output::{Error, OutputMode};
use crate::cli::parse::UserText;
use crate::cli::verbs::refusal_error;
use crate::{Lang, Round, View};

/// A game that programs can play. Its rounds run on several threads, and so its types are `Sync`.
pub trait Protocol: GameCli<Settings: Sync, Secret: Sync, Move: Sync> {
    /// The time for one round, unless the user chooses another.
    const TIMEOUT: Duration = Duration::from_secs(2);

    /// Every secret, unless there are more than [`MAX_ROUNDS`](super::MAX_ROUNDS).
    fn all_secrets(settings: &Self::Settings) -> Option<Vec<Self::Secret>>;
    /// The attempts allowed, in a game that counts them.
    fn attempts(settings: &Self::Settings) -> Option<u32>;
    /// Makes the move that a player wrote.
    fn play_line(line: &UserText, round: &mut Round<Self>, mode: OutputMode) -> Result<(), Error>;
    /// What the bot reads next: the answer to its last move, if any, or in Minesweeper the board.
    fn answer(view: &View<Self>) -> String;
    /// The line that the coach writes for a hint.
    fn hint_line(hint: Self::Hint) -> String;
    /// A sentence that gives the secret of a finished round.
    fn reveal(view: &View<Self>, lang: Lang) -> String;

    /// Values for a bot's environment that the settings imply but do not name.
    fn implied_settings(_settings: &Self::Settings) -> Vec<(&'static str, i64)> {
        Vec::new()
    }
}

/// What every player of a contest meets.
pub struct Contest<G: Protocol> {
    pub settings: G::Settings,
    /// The move that the referee makes before a player's first.
    pub first_move: Option<G::Move>,
    pub secrets: Secrets<G>,
    pub timeout: Duration,
    pub mode: OutputMode,
}

impl<G: Protocol> Contest<G> {
    pub fn round_count(&self) -> usize {
        self.secrets.list.len()
    }

    /// The round at `index`, as a player first sees it.
    pub fn start_round(&self, index: usize) -> Result<Round<G>, Error> {
        let bad_secret = |why| G::bad_move_error(why, &self.settings, self.mode);
        let secret = self.secrets.list[index].clone();
        let mut round = Round::from_parts(self.settings, secret, None).map_err(bad_secret)?;
        if let Some(first) = self.first_move {
            round.play(first).map_err(|why| refusal_error(why, round.view(), self.mode))?;
        }
        Ok(round)
    }
}
