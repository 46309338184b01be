//! Computes the opening book by simulated annealing. It is a test, which fails
//! and prints the book that it found if that beats the solver's:
//!
//! ```text
//! cargo test --release --no-default-features --lib -- --ignored anneal
//! ```

use std::collections::HashMap;

use super::{opening_book, search};
use crate::games::hot_cold::{Clue, Level};
use crate::guessing::{HINT_EFFORT, Ranges};
use crate::rng::{Seed, SeededRng};

const STEPS: usize = 1_000_000;
/// How many guesses worse a change can be and still often be accepted. It falls to 0.
const FIRST_TEMPERATURE: f64 = 6.0;
/// Annealing can get stuck in a local minimum, so it starts this many times.
const STARTS: u32 = 4;
/// The extra cost of each guess beyond [`Evaluator::longest`].
const PENALTY: u64 = 4;

#[test]
#[ignore = "takes minutes"]
fn annealing_finds_no_better_book() {
    for (level, longest) in [(Level::Easy, 8), (Level::Medium, 14), (Level::Hard, 16)] {
        let mut evaluator = Evaluator { level, longest, memo: HashMap::new() };
        let to_beat = evaluator.total(opening_book(level));
        for seed in 0..STARTS {
            let mut book = anneal(&mut evaluator, seed);
            let total = evaluator.total(&book);
            // The last guesses may come after every number has been found.
            while evaluator.total(&book[..book.len() - 1]) == total {
                book.pop();
            }
            assert!(total >= to_beat, "{level}: {book:?} takes {total} guesses");
        }
    }
}

fn anneal(evaluator: &mut Evaluator, seed: u32) -> Vec<i32> {
    let level = evaluator.level;
    let mut rng = SeededRng::new(Seed::from(seed));
    let mut book: Vec<i32> = (0..evaluator.longest).map(|_| any_number(level, &mut rng)).collect();
    let mut total = evaluator.total(&book);
    let mut best = (total, book.clone());
    for step in 0..STEPS {
        let temperature = FIRST_TEMPERATURE * (STEPS - step) as f64 / STEPS as f64;
        let tolerance = temperature * -((1 + rng.below(1_000)) as f64 / 1_000.0).ln();
        let varied = vary(level, book.clone(), &mut rng);
        let varied_total = evaluator.total(&varied);
        if varied_total <= total + tolerance as u64 {
            (total, book) = (varied_total, varied);
        }
        if total < best.0 {
            best = (total, book.clone());
        }
    }
    best.1
}

fn any_number(level: Level, rng: &mut SeededRng) -> i32 {
    1 + rng.below(level.highest() as usize) as i32
}

/// The book with one small random change.
fn vary(level: Level, mut book: Vec<i32>, rng: &mut SeededRng) -> Vec<i32> {
    let (one, other) = (rng.below(book.len()), rng.below(book.len()));
    let shift = [-3, -2, -1, -1, 1, 1, 2, 3][rng.below(8)];
    match rng.below(4) {
        0 => book.swap(one, other),
        1 => book[one] = any_number(level, rng),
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
    longest: u64,
    /// Results by a group's shape: its ranges and the room on each side, wherever it lies.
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
                total += cost.total + PENALTY * (turn + cost.worst).saturating_sub(self.longest);
            }
            cold = cold.intersection(&self.level.secrets_for(guess, Clue::Cold));
        }
        // A number that is still cold after the whole book costs a longest round.
        total + cold.count() * self.longest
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
        let hint = search(level, &candidates, level.attempts(), HINT_EFFORT).unwrap();
        let after = [Clue::Scalding, Clue::Hot, Clue::Warm, Clue::Cold]
            .map(|clue| self.cost_after(&group, hint, clue));
        let cost = GuessCount {
            total: group.count() + after.iter().map(|cost| cost.total).sum::<u64>(),
            worst: 1 + after.iter().map(|cost| cost.worst).max().unwrap(),
        };
        self.memo.insert(shape, cost);
        cost
    }
}
