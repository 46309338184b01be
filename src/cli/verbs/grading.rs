//! Reviews many rounds, for `train` and `progress`. A review can take half a second, so the rounds
//! are shared among the cores, and their grades are kept in a cache.

use std::collections::BTreeMap;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

use indicatif::ProgressBar;

use crate::Round;
use crate::cli::app::App;
use crate::cli::game::{GameCli, Grades};
use crate::cli::output::Error;
use crate::cli::terminal::progress_bar;
use crate::store::{Cache, StoredRound};
use crate::text::text;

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
        self.known.extend(new_keys.into_iter().zip(grade_in_parallel(&new_rounds, &self.bar)));
        if let Some(cache) = self.cache.as_ref().filter(|_| !new_rounds.is_empty()) {
            cache.save(&self.known);
        }
        keys.iter().map(|key| self.known[key].clone()).collect()
    }
}

/// How many rounds are graded at once.
pub fn core_count() -> usize {
    thread::available_parallelism().map_or(1, usize::from)
}

/// Each thread takes the next round that nobody has taken, until none is left.
fn grade_in_parallel<G: GameCli>(rounds: &[&Round<G>], bar: &ProgressBar) -> Vec<Grades> {
    let (results, next) = (vec![OnceLock::new(); rounds.len()], AtomicUsize::new(0));
    let take = || {
        let index = next.fetch_add(1, Ordering::Relaxed);
        rounds.get(index).zip(results.get(index))
    };
    let work = || {
        while let Some((round, result)) = take() {
            result.get_or_init(|| grades_of(round));
            bar.inc(1);
        }
    };
    thread::scope(|scope| {
        for _ in 1..core_count().min(rounds.len()) {
            // If the system refuses a thread, the others do its share.
            let _ = thread::Builder::new().spawn_scoped(scope, work);
        }
        work();
    });
    results.into_iter().map(|result| result.into_inner().unwrap_or_default()).collect()
}

fn grades_of<G: GameCli>(round: &Round<G>) -> Grades {
    if !G::has_grades(round.view().settings()) {
        return Grades::default();
    }
    G::grades(&round.review().unwrap_or_default(), round.view())
}
