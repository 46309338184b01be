//! Reviews many rounds, for `train` and `progress`. A review can take half a second, so the rounds
//! are shared among the cores, and their grades are kept in a cache.

use std::collections::BTreeMap;

use indicatif::ProgressBar;

use crate::cli::app::App;
use crate::cli::game::{GameCli, Grades};
use crate::cli::output::Error;
use crate::cli::terminal::progress_bar;
use crate::store::{Cache, StoredRound};
use crate::text::text;
use crate::{Round, parallel};

/// A cache with more rounds than this starts again.
const MAX_CACHED: usize = 10_000;

pub struct Grader {
    cache: Option<Cache>,
    /// The key is a round's fingerprint.
    known: BTreeMap<u64, Grades>,
    bar: ProgressBar,
}

impl Grader {
    /// A grader for at most `count` rounds of the game `G`. It releases the files first, so that no
    /// other command waits for it.
    pub fn start<G: GameCli>(count: usize, app: &mut App) -> Result<Self, Error> {
        app.commit()?;
        let cache = app.store.cache(G::NAME);
        let known: Option<BTreeMap<u64, Grades>> = cache.as_ref().and_then(Cache::load);
        let known = known.filter(|known| known.len() <= MAX_CACHED).unwrap_or_default();
        let bar =
            progress_bar().with_message(text!("reviewing", "a rever").get(app.lang()).to_owned());
        bar.set_length(count as u64);
        Ok(Self { cache, known, bar })
    }

    /// The grades of each round, in the same order.
    pub fn grade<G: GameCli>(&mut self, rounds: &[StoredRound<G>]) -> Vec<Grades> {
        let keys: Vec<u64> = rounds.iter().map(StoredRound::fingerprint).collect();
        let (new_keys, new_rounds): (Vec<u64>, Vec<&Round<G>>) = (keys.iter().zip(rounds))
            .filter(|(key, _)| !self.known.contains_key(key))
            .map(|(&key, stored)| (key, &stored.round))
            .unzip();
        self.bar.inc((rounds.len() - new_rounds.len()) as u64);
        let grade = |round: &&Round<G>| grades_of(round);
        // If the system refuses a thread, this one does all the work.
        let grades = parallel::map(&new_rounds, parallel::cores(), grade, |_| self.bar.inc(1))
            .unwrap_or_else(|_| new_rounds.iter().map(grade).collect());
        self.known.extend(new_keys.into_iter().zip(grades));
        if let Some(cache) = self.cache.as_ref().filter(|_| !new_rounds.is_empty()) {
            cache.save(&self.known);
        }
        keys.iter().map(|key| self.known[key].clone()).collect()
    }
}

fn grades_of<G: GameCli>(round: &Round<G>) -> Grades {
    if !G::has_grades(round.view().settings()) {
        return Grades::default();
    }
    G::grades(&round.review().unwrap_or_default(), round.view())
}
