//! What a contest is: its game, its secrets and its time.

use std::ffi::OsStr;
use std::io;
use std::path::PathBuf;
use std::time::Duration;

use super::bot::Bot;
use super::failure::StartFailure;
use super::log::RoundLog;
use crate::cli::args::UserText;
use crate::cli::contest::protocol::Protocol;
use crate::cli::output::OutputMode;
use crate::rng::SeededRng;
use crate::{Coach, Game, Refusal, Round, Seed};

pub const MAX_ROUNDS: usize = 1_000_000;
const DEFAULT_ROUNDS: usize = 1_000;

/// The rules and the secrets that all the players share.
pub struct Contest<G: Coach> {
    pub protocol: Protocol<G>,
    /// How the user wants to be answered.
    pub mode: OutputMode,
    /// The name and the value of each environment variable that a bot is given.
    pub variables: Vec<(String, String)>,
    pub secrets: Secrets<G>,
    /// The time for one round.
    pub timeout: Duration,
    /// Whether anybody could know the order of the secrets. Bots then meet them in
    /// [another](super::order).
    pub is_order_public: bool,
}

/// Why a contest stopped before its end.
pub enum ContestError<'a, G: Game> {
    /// The game refused a secret, or the referee's own first move.
    Refused(Refusal<G::BadMove>),
    /// The system would not start a thread, or watch for signals.
    System(io::Error),
    /// A bot's command failed when it was tried, before the first round.
    CannotStart(&'a Bot, &'a OsStr, StartFailure),
    /// This bot needs a compiler or an interpreter with one of these names.
    MissingTool(&'a Bot, Vec<String>),
    /// No folder could be made in this temporary folder, or no program may run there.
    NoScratch(PathBuf, io::Error),
    /// The system failed while this bot was playing.
    CannotRun(&'a Bot, io::Error),
}

impl<G: Game> From<io::Error> for ContestError<'_, G> {
    fn from(cause: io::Error) -> Self {
        Self::System(cause)
    }
}

impl<G: Coach> Contest<G> {
    pub fn round_count(&self) -> usize {
        self.secrets.list.len()
    }

    /// Makes the move that a player wrote. It returns false, and changes nothing, if that is not legal.
    pub fn play_line(&self, line: &[u8], round: &mut Round<G>) -> bool {
        (self.protocol.play_line)(&UserText::new(line), round, self.mode).is_ok()
    }

    /// The round at `index`, as a player first sees it.
    pub fn start_round(&self, index: usize) -> Result<RoundLog<G>, Refusal<G::BadMove>> {
        let mut round =
            Round::from_parts(self.protocol.settings, self.secrets.list[index].clone(), None)?;
        if let Some(first) = self.protocol.first_move {
            round.play(first)?;
        }
        let opening = (self.protocol.answer)(round.view());
        Ok(RoundLog::new(self.secrets.first_number + index, round, opening))
    }
}

/// How many rounds to play.
#[derive(Clone, Copy)]
pub enum Rounds {
    /// One for each secret.
    All,
    Count(usize),
}

/// How many rounds a contest has, given how many secrets there are, if they can be listed. It is
/// `None` if `rounds` is past the limit.
pub fn round_count(rounds: Option<Rounds>, secrets: Option<usize>) -> Option<usize> {
    match rounds {
        None => Some(secrets.map_or(DEFAULT_ROUNDS, |all| all.min(DEFAULT_ROUNDS))),
        Some(Rounds::All) => secrets,
        Some(Rounds::Count(count)) => (1..=MAX_ROUNDS).contains(&count).then_some(count),
    }
}

/// The secret of each round, in order.
pub struct Secrets<G: Game> {
    pub list: Vec<G::Secret>,
    /// False if every secret comes equally often, so that the results owe nothing to the draw.
    pub is_sample: bool,
    /// True if one round was chosen, to be told in full.
    pub is_replay: bool,
    /// How many secrets these settings have, unless they are too many to list.
    population: Option<usize>,
    /// The number of the first round. It is 1, except in the replay of a later round.
    first_number: usize,
}

impl<G: Game> Secrets<G> {
    /// Draws the secret of each round. If `all` lists the secrets, none comes twice until each has
    /// come once.
    pub fn draw(
        settings: &G::Settings,
        all: Option<&[G::Secret]>,
        count: usize,
        seed: Seed,
    ) -> Self {
        let mut rng = SeededRng::new(seed);
        let Some(all) = all else {
            let mut next_seed = || Seed::from(rng.below(u32::MAX as usize) as u32);
            let list = (0..count).map(|_| G::draw(settings, next_seed())).collect();
            return Self {
                list,
                is_sample: true,
                is_replay: false,
                population: None,
                first_number: 1,
            };
        };
        let mut list = Vec::new();
        while list.len() < count {
            list.extend(rng.sample(all.to_vec(), count - list.len()));
        }
        let (is_sample, population) = (!count.is_multiple_of(all.len()), Some(all.len()));
        Self { list, is_sample, is_replay: false, population, first_number: 1 }
    }

    /// The replay of one round, which has this number and this secret.
    pub fn replay(number: usize, secret: G::Secret) -> Self {
        Self {
            list: vec![secret],
            is_sample: true,
            is_replay: true,
            population: None,
            first_number: number,
        }
    }

    /// The finite-population correction, which multiplies the variance of a sample's mean. It nears
    /// 0 as the sample nears all the secrets. Of more rounds than secrets, only the last pass through
    /// them is a sample. It is `None` if there is no sample.
    pub fn correction(&self) -> Option<f64> {
        let Some(all) = self.population.filter(|_| self.is_sample) else {
            return self.is_sample.then_some(1.0);
        };
        let (rounds, drawn) = (self.list.len(), self.list.len() % all);
        Some((drawn as f64 / rounds as f64) * (all - drawn) as f64 / (all - 1) as f64)
    }
}
