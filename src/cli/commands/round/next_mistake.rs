//! Chooses the mistake that `train` asks next.
//!
//! An exercise is a position, and belongs to a player. So a mistake that was made in three rounds is
//! one exercise. Those that were never tried come first, and then the one that was tried longest
//! ago. A solved one does not come back, and none is asked twice in a row.

use std::collections::HashMap;

use super::filter::Filter;
use super::grading::Grader;
use crate::cli::app::App;
use crate::cli::args::UserText;
use crate::cli::frontends::traits::{GameCli, MIN_COST};
use crate::cli::output::Error;
use crate::store::{PlayerKey, StoredRound};

/// How many of the latest rounds are searched for a mistake.
const ROUNDS_SEARCHED: usize = 50;

/// A player, and the [key](GameCli::position_key) of a position.
type ExerciseKey = (Option<PlayerKey>, String);

/// A finished round, and the number of one of its moves.
type Mistake<G> = (StoredRound<G>, usize);

/// The next mistake of this player, or of anybody.
pub fn next_mistake<G: GameCli>(
    player: Option<&UserText>,
    app: &mut App,
) -> Result<Option<Mistake<G>>, Error> {
    let (rounds, past) = load::<G>(&Filter::of_player(player)?, app)?;
    let mut grader = Grader::start::<G>(rounds.len(), app)?;
    let mut tried = Vec::new();
    for source in &rounds {
        for (number, cost) in grader.grade_one(source).mistakes {
            // A move that `undo` copied is a mistake of the round that it came from.
            if cost < MIN_COST || number <= source.round.view().inherited {
                continue;
            }
            let key = key_of(source, number);
            match past.tries.get(&key) {
                _ if past.last_position.as_ref() == Some(&key.1) => {}
                None => return Ok(Some((source.clone(), number))),
                Some(Tries { is_solved: true, .. }) => {}
                Some(Tries { age, .. }) => tried.push((*age, source, number)),
            }
        }
    }
    // Of the rounds that have the oldest one, this takes the newest.
    let oldest = tried.into_iter().rev().max_by_key(|&(age, ..)| age);
    Ok(oldest.map(|(_, source, number)| (source.clone(), number)))
}

/// The exercise that stands before the move with this `number`.
fn key_of<G: GameCli>(stored: &StoredRound<G>, number: usize) -> ExerciseKey {
    let position = G::position_key(stored.round.before_move(number).view());
    (stored.meta.player.as_deref().map(PlayerKey::of), position)
}

/// The exercises that were asked so far.
#[derive(Default)]
struct Past {
    tries: HashMap<ExerciseKey, Tries>,
    count: usize,
    /// The position of the last exercise, unless that was a puzzle.
    last_position: Option<String>,
}

struct Tries {
    /// How many exercises were asked since its last try.
    age: usize,
    is_solved: bool,
}

impl Past {
    /// Adds a round, if it is an exercise. They must come newest first.
    fn add<G: GameCli>(&mut self, stored: &StoredRound<G>) {
        let Some(exercise) = stored.meta.exercise.filter(|exercise| !exercise.copy) else { return };
        let age = self.count;
        self.count += 1;
        let Some((_, number)) = exercise.mistake else { return };
        // The exercise has the moves of its position, so it does not need its round.
        let key = key_of(stored, number);
        if age == 0 {
            self.last_position = Some(key.1.clone());
        }
        let tries = self.tries.entry(key).or_insert(Tries { age, is_solved: false });
        tries.is_solved |= exercise.solved == Some(true);
    }
}

/// The rounds to search, newest first, and the exercises so far.
fn load<G: GameCli>(filter: &Filter, app: &mut App) -> Result<(Vec<StoredRound<G>>, Past), Error> {
    let (mut rounds, mut past) = (Vec::new(), Past::default());
    let transaction = app.store.begin_read()?;
    if let Some(open) = transaction.open_round::<G>()?.filter(|open| filter.matches(&open.meta)) {
        past.add(&open);
    }
    let history = transaction.history();
    for round in history.newest_first()? {
        let round = round?;
        let meta = round.meta();
        let is_wanted = meta.exercise.is_some() || rounds.len() < ROUNDS_SEARCHED;
        if is_wanted && round.game == G::NAME && filter.matches(&meta) {
            let stored = round.decode::<G>().map_err(|flaw| history.error_in(&round, flaw))?;
            if meta.exercise.is_some() { past.add(&stored) } else { rounds.push(stored) }
        }
    }
    Ok((rounds, past))
}
