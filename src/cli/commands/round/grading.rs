//! Grades many rounds, for `train` and `progress`. That is slow, so the rounds are shared among the
//! cores, and their grades are kept in a cache.

use std::collections::BTreeMap;
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use indicatif::ProgressBar;
use rayon::prelude::*;

use crate::Round;
use crate::cli::app::App;
use crate::cli::frontends::traits::{GameCli, Grades};
use crate::cli::output::Error;
use crate::cli::terminal::progress_bar;
use crate::store::{Cache, StoredRound};
use crate::text::text;

/// A cache with more rounds than this starts again.
const MAX_CACHED: usize = 10_000;
/// The cache is saved this often, so that Ctrl-C loses little work.
const SAVE_INTERVAL: Duration = Duration::from_millis(200);

pub struct Grader {
    cache: Option<Cache>,
    /// The key is a round's fingerprint.
    known: BTreeMap<u64, Grades>,
    /// When the oldest grade that is not saved yet was found.
    unsaved_since: Option<Instant>,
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
        Ok(Self { cache, known, unsaved_since: None, bar })
    }

    /// The grades of each round, in the same order.
    pub fn grade<G: GameCli>(&mut self, rounds: &[StoredRound<G>]) -> Vec<Grades> {
        let all = rounds.iter().map(|stored| (stored.fingerprint(), &stored.round));
        let new: Vec<(u64, &Round<G>)> =
            all.filter(|(key, _)| !self.known.contains_key(key)).collect();
        self.bar.set_length(new.len() as u64);
        let grader = Mutex::new(&mut *self);
        new.par_iter().for_each(|&(key, round)| {
            let grades = G::grade_round(round);
            grader.lock().unwrap_or_else(PoisonError::into_inner).add(key, grades);
        });
        rounds.iter().map(|stored| self.grade_one(stored)).collect()
    }

    pub fn grade_one<G: GameCli>(&mut self, stored: &StoredRound<G>) -> Grades {
        let key = stored.fingerprint();
        if !self.known.contains_key(&key) {
            self.add(key, G::grade_round(&stored.round));
        }
        self.known[&key].clone()
    }

    fn add(&mut self, key: u64, grades: Grades) {
        self.known.insert(key, grades);
        self.bar.inc(1);
        if self.unsaved_since.get_or_insert_with(Instant::now).elapsed() >= SAVE_INTERVAL {
            self.save();
        }
    }

    fn save(&mut self) {
        if let Some((cache, _)) = self.cache.as_ref().zip(self.unsaved_since.take()) {
            cache.save(&self.known);
        }
    }
}

impl Drop for Grader {
    fn drop(&mut self) {
        self.save();
    }
}
