//! Looks for a better opening book by simulated annealing. `examples/opening_books.rs` runs it.
//!
//! It changes a book a little at a time, and keeps each change that makes the book better. It also
//! keeps some that make it worse, to get out of a local minimum. A *temperature*, which falls to 0,
//! says how much worse they may be.

use std::collections::HashMap;

use super::rules::{Clue, Level};
use super::solver::{opening_book, search};
use crate::guessing::{HINT_EFFORT, Ranges};
use crate::rng::{Seed, SeededRng};

/// How many changes one run tries.
const STEPS: usize = 1_000_000;
/// At the start, a change that costs this many more guesses is still often accepted.
const INITIAL_TEMPERATURE: f64 = 6.0;
/// Annealing can get stuck in a local minimum, so it starts this many times.
const RESTARTS: u32 = 4;
/// The extra cost of each guess beyond [`Evaluator::max_guesses`].
const PENALTY: u64 = 4;

/// Looks for a book that takes fewer guesses than the solver's own. It takes minutes.
///
/// It is public only for `examples/opening_books.rs`, and may change in any release.
#[doc(hidden)]
pub fn find_better_book(level: Level) -> Option<Vec<i32>> {
    let max_guesses = match level {
        Level::Easy => 8,
        Level::Medium => 14,
        Level::Hard => 16,
    };
    let mut evaluator = Evaluator { level, max_guesses, memo: HashMap::new() };
    let to_beat = evaluator.total(opening_book(level));
    for seed in 0..RESTARTS {
        let mut book = anneal(&mut evaluator, seed);
        let total = evaluator.total(&book);
        if total < to_beat {
            // The last guesses may come after every number has been found.
            while evaluator.total(&book[..book.len() - 1]) == total {
                book.pop();
            }
            return Some(book);
        }
    }
    None
}

/// The best book that one run finds, starting from a random book.
fn anneal(evaluator: &mut Evaluator, seed: u32) -> Vec<i32> {
    let level = evaluator.level;
    let mut rng = SeededRng::new(Seed::from(seed));
    let mut book: Vec<i32> =
        (0..evaluator.max_guesses).map(|_| random_guess(level, &mut rng)).collect();
    let mut total = evaluator.total(&book);
    let mut best = (total, book.clone());
    for step in 0..STEPS {
        let temperature = INITIAL_TEMPERATURE * (STEPS - step) as f64 / STEPS as f64;
        let tolerance = temperature * -((1 + rng.below(1_000)) as f64 / 1_000.0).ln();
        let mutated = mutate(level, book.clone(), &mut rng);
        let mutated_total = evaluator.total(&mutated);
        if mutated_total <= total + tolerance as u64 {
            (total, book) = (mutated_total, mutated);
        }
        if total < best.0 {
            best = (total, book.clone());
        }
    }
    best.1
}

fn random_guess(level: Level, rng: &mut SeededRng) -> i32 {
    1 + rng.below(level.highest() as usize) as i32
}

/// The book with one small random change.
fn mutate(level: Level, mut book: Vec<i32>, rng: &mut SeededRng) -> Vec<i32> {
    let (one, other) = (rng.below(book.len()), rng.below(book.len()));
    let shift = [-3, -2, -1, -1, 1, 1, 2, 3][rng.below(8)];
    match rng.below(4) {
        0 => book.swap(one, other),
        1 => book[one] = random_guess(level, rng),
        2 => book[one] += shift,
        _ => {
            // Shift neighbouring guesses together: moving one alone would leave a gap.
            let span = book[one]..=book[other];
            book.iter_mut().filter(|guess| span.contains(guess)).for_each(|guess| *guess += shift);
        }
    }
    book.into_iter().map(|guess| guess.clamp(1, level.highest())).collect()
}

/// Counts the guesses that a book takes, summed over every secret.
struct Evaluator {
    level: Level,
    /// The most guesses that a round should take.
    max_guesses: u64,
    /// The results so far, by the shape of the group: its ranges, and the room on each side of them.
    /// Two groups of the same shape take the same guesses, wherever they are.
    memo: HashMap<Vec<i32>, GuessCount>,
}

/// The guesses that the hints take to find the secrets of a group: in all, and at most.
#[derive(Clone, Copy, Default)]
struct GuessCount {
    total: u64,
    worst: u64,
}

impl Evaluator {
    fn total(&mut self, book: &[i32]) -> u64 {
        let mut cold = Ranges(vec![1..=self.level.highest()]);
        let mut total = 0;
        for (turn, &guess) in (1..).zip(book) {
            total += cold.count();
            for clue in [Clue::Scalding, Clue::Hot, Clue::Warm] {
                let cost = self.cost_after(&cold, guess, clue);
                total +=
                    cost.total + PENALTY * (turn + cost.worst).saturating_sub(self.max_guesses);
            }
            cold = cold.intersection(&self.level.secrets_for(guess, Clue::Cold));
        }
        // A number that is still cold after the whole book costs as much as the longest round.
        total + cold.count() * self.max_guesses
    }

    /// The guesses still needed for the numbers of `group` that give `clue` to `guess`.
    fn cost_after(&mut self, group: &Ranges, guess: i32, clue: Clue) -> GuessCount {
        let level = self.level;
        let group = group.intersection(&level.secrets_for(guess, clue));
        let ranges = &group.0;
        let (Some(first), Some(last)) = (ranges.first(), ranges.last()) else {
            return GuessCount::default();
        };
        let reach = *level.band(Clue::Cold).start();
        let from = 1.max(first.start() - reach);
        let to = level.highest().min(last.end() + reach);
        let ends = ranges.iter().flat_map(|range| [*range.start(), *range.end()]);
        let shape: Vec<i32> = ends.chain([to]).map(|number| number - from).collect();
        if let Some(&cost) = self.memo.get(&shape) {
            return cost;
        }
        let candidates: Vec<i32> = ranges.iter().cloned().flatten().collect();
        let hint =
            search(level, &candidates, level.attempts(), HINT_EFFORT).unwrap_or(*first.start());
        let after = [Clue::Scalding, Clue::Hot, Clue::Warm, Clue::Cold]
            .map(|clue| self.cost_after(&group, hint, clue));
        let cost = GuessCount {
            total: group.count() + after.iter().map(|cost| cost.total).sum::<u64>(),
            worst: 1 + after.iter().map(|cost| cost.worst).max().unwrap_or(0),
        };
        self.memo.insert(shape, cost);
        cost
    }
}
