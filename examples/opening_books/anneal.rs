//! Looks for a better opening book for Hot and Cold, by simulated annealing.
//!
//! It changes a book a little at a time, and keeps each change that makes the book better. It also
//! keeps some that make it worse, to get out of a local minimum. A *temperature*, which falls to 0,
//! says how much worse they may be.

use std::collections::HashMap;
use std::ops::RangeInclusive;

use quente_e_frio::Puzzle;
use quente_e_frio::hot_cold::{Clue, HotCold, Level};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

/// How many changes one run tries.
const STEPS: usize = 1_000_000;
/// At the start, a change that costs this many more guesses is still often accepted.
const INITIAL_TEMPERATURE: f64 = 6.0;
/// Annealing can get stuck in a local minimum, so it starts this many times.
const RESTARTS: u64 = 4;
/// The extra cost of each guess beyond [`Evaluator::max_guesses`].
const PENALTY: u64 = 4;

/// Looks for a book that takes fewer guesses than the solver's own. It takes minutes.
pub fn find_better_book(level: Level) -> Option<Vec<i32>> {
    let mut evaluator = Evaluator::new(level);
    let to_beat = evaluator.total(&current_book(level));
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

/// The solver's own book: its hints while every clue is cold.
fn current_book(level: Level) -> Vec<i32> {
    let mut answers = Vec::new();
    while let Some(guess) = hint(level, &answers) {
        answers.push((guess, Clue::Cold));
    }
    answers.into_iter().map(|(guess, _)| guess).collect()
}

/// The solver's guess after these answers, or `None` if no secret fits them.
fn hint(level: Level, answers: &[(i32, Clue)]) -> Option<i32> {
    Some(Puzzle::<HotCold>::from_answers(level, answers).ok()?.hint()?.guess)
}

/// The best book that one run finds, starting from a random book.
fn anneal(evaluator: &mut Evaluator, seed: u64) -> Vec<i32> {
    let level = evaluator.level;
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    let mut book: Vec<i32> =
        (0..evaluator.max_guesses).map(|_| random_guess(level, &mut rng)).collect();
    let mut total = evaluator.total(&book);
    let mut best = (total, book.clone());
    for step in 0..STEPS {
        let temperature = INITIAL_TEMPERATURE * (STEPS - step) as f64 / STEPS as f64;
        let tolerance = temperature * -((1 + below(1_000, &mut rng)) as f64 / 1_000.0).ln();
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

fn below(bound: usize, rng: &mut ChaCha8Rng) -> usize {
    rng.next_u32() as usize % bound
}

fn random_guess(level: Level, rng: &mut ChaCha8Rng) -> i32 {
    1 + below(level.highest() as usize, rng) as i32
}

/// The book with one small random change.
fn mutate(level: Level, mut book: Vec<i32>, rng: &mut ChaCha8Rng) -> Vec<i32> {
    let (one, other) = (below(book.len(), rng), below(book.len(), rng));
    let shift = [-3, -2, -1, -1, 1, 1, 2, 3][below(8, rng)];
    match below(4, rng) {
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
    fn new(level: Level) -> Self {
        let max_guesses = match level {
            Level::Easy => 8,
            Level::Medium => 14,
            _ => 16,
        };
        Self { level, max_guesses, memo: HashMap::new() }
    }

    fn total(&mut self, book: &[i32]) -> u64 {
        let (mut cold, mut answers) = (vec![self.level.range()], Vec::new());
        let mut total = 0;
        for (turn, &guess) in (1..).zip(book) {
            total += count(&cold);
            for clue in [Clue::Scalding, Clue::Hot, Clue::Warm] {
                let cost = self.cost_after(&cold, &answers, (guess, clue));
                total +=
                    cost.total + PENALTY * (turn + cost.worst).saturating_sub(self.max_guesses);
            }
            cold = self.narrow(&cold, (guess, Clue::Cold));
            answers.push((guess, Clue::Cold));
        }
        // A number that is still cold after the whole book costs as much as the longest round.
        total + count(&cold) * self.max_guesses
    }

    /// The guesses still needed after one more answer. `group` has the numbers that fit the
    /// `earlier` answers.
    fn cost_after(
        &mut self,
        group: &Group,
        earlier: &[(i32, Clue)],
        answer: (i32, Clue),
    ) -> GuessCount {
        let (level, group) = (self.level, self.narrow(group, answer));
        let (Some(first), Some(last)) = (group.first(), group.last()) else {
            return GuessCount::default();
        };
        let reach = *level.band(Clue::Cold).start();
        let from = 1.max(first.start() - reach);
        let to = level.highest().min(last.end() + reach);
        let ends = group.iter().flat_map(|range| [*range.start(), *range.end()]);
        let shape: Vec<i32> = ends.chain([to]).map(|number| number - from).collect();
        if let Some(&cost) = self.memo.get(&shape) {
            return cost;
        }

        // Past the last attempt, a hint plays as if there were no limit. So the last answer is
        // repeated, and the hint then depends only on the shape.
        let answers = [earlier, &vec![answer; level.attempts() as usize]].concat();
        let guess = hint(level, &answers).expect("the group is not empty");
        let answers = &answers[..=earlier.len()];
        let after = [Clue::Scalding, Clue::Hot, Clue::Warm, Clue::Cold]
            .map(|clue| self.cost_after(&group, answers, (guess, clue)));
        let cost = GuessCount {
            total: count(&group) + after.iter().map(|cost| cost.total).sum::<u64>(),
            worst: 1 + after.iter().map(|cost| cost.worst).max().unwrap_or(0),
        };
        self.memo.insert(shape, cost);
        cost
    }

    /// The numbers of `group` that give this clue to this guess.
    fn narrow(&self, group: &Group, (guess, clue): (i32, Clue)) -> Group {
        let (near, far) = self.level.band(clue).into_inner();
        let mut common = Group::new();
        for (start, end) in [(guess - far, guess - near), (guess + near, guess + far)] {
            common.extend(
                group.iter().map(|range| start.max(*range.start())..=end.min(*range.end())),
            );
        }
        common.retain(|range| !range.is_empty());
        common
    }
}

/// A set of numbers, as ascending ranges.
type Group = Vec<RangeInclusive<i32>>;

fn count(group: &Group) -> u64 {
    group.iter().map(|range| range.clone().count() as u64).sum()
}

#[test]
fn the_solvers_own_book_for_the_easy_level_takes_the_known_optimum() {
    assert_eq!(Evaluator::new(Level::Easy).total(&current_book(Level::Easy)), 515);
}
