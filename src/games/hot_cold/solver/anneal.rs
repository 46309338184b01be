//! The program that computes the opening book, by simulated annealing. It
//! shows the run that it finds if the book has another:
//!
//! ```text
//! cargo test --release --no-default-features --lib -- --ignored anneal
//! ```

use std::collections::HashMap;

use super::book::cold_run;
use super::choice::choose;
use crate::games::hot_cold::level::{Clue, Level};
use crate::guessing::Ranges;
use crate::rng::{Draws, Seed};

const STEPS: usize = 1_000_000;
/// How many guesses worse a run may readily get at the first step. It cools to none.
const FIRST_HEAT: f64 = 6.0;
/// Annealing can end in a rut, so it starts this many times.
const STARTS: u32 = 4;
/// What each guess past a level's longest round adds to a run's total.
const PENALTY: u64 = 4;

#[test]
#[ignore = "takes minutes"]
fn annealing_finds_the_book() {
    let found =
        [(Level::Easy, 8), (Level::Medium, 14), (Level::Hard, 17)].map(|(level, longest)| {
            let mut judge = Judge { level, longest, shapes: HashMap::new() };
            let runs: Vec<_> = (0..STARTS).map(|seed| anneal(&mut judge, seed)).collect();
            let mut run = runs.into_iter().min_by_key(|run| judge.total(run)).unwrap();
            // The last guesses may come after every number has been found.
            while judge.total(&run[..run.len() - 1]) == judge.total(&run) {
                run.pop();
            }
            run
        });
    assert_eq!(found, [Level::Easy, Level::Medium, Level::Hard].map(cold_run));
}

fn anneal(judge: &mut Judge, seed: u32) -> Vec<i32> {
    let level = judge.level;
    let mut draws = Draws::new(Seed::from(seed));
    let mut run: Vec<i32> = (0..judge.longest).map(|_| any_number(level, &mut draws)).collect();
    let mut total = judge.total(&run);
    let mut best = (total, run.clone());
    for step in 0..STEPS {
        let heat = FIRST_HEAT * (STEPS - step) as f64 / STEPS as f64;
        let luck = -((1 + draws.below(1_000)) as f64 / 1_000.0).ln();
        let rival = vary(level, run.clone(), &mut draws);
        let rival_total = judge.total(&rival);
        if rival_total <= total + (heat * luck) as u64 {
            (total, run) = (rival_total, rival);
        }
        if total < best.0 {
            best = (total, run.clone());
        }
    }
    best.1
}

fn any_number(level: Level, draws: &mut Draws) -> i32 {
    1 + draws.below(level.highest() as usize) as i32
}

/// The run with one small change.
fn vary(level: Level, mut run: Vec<i32>, draws: &mut Draws) -> Vec<i32> {
    let (one, other) = (draws.below(run.len()), draws.below(run.len()));
    let nudge = [-3, -2, -1, -1, 1, 1, 2, 3][draws.below(8)];
    match draws.below(4) {
        0 => run.swap(one, other),
        1 => run[one] = any_number(level, draws),
        2 => run[one] += nudge,
        _ => {
            // Guesses that stand side by side can only gain by moving together.
            let span = run[one]..=run[other];
            run.iter_mut().filter(|guess| span.contains(guess)).for_each(|guess| *guess += nudge);
        }
    }
    run.into_iter().map(|guess| guess.clamp(1, level.highest())).collect()
}

/// Counts the guesses that a run takes, summed over every secret.
struct Judge {
    level: Level,
    /// The most guesses that a round should take.
    longest: u64,
    /// The cost of each group, wherever it stands, by its ranges and the room on either side.
    shapes: HashMap<Vec<i32>, Cost>,
}

/// The guesses that the hints take to tell a group apart.
#[derive(Clone, Copy, Default)]
struct Cost {
    total: u64,
    worst: u64,
}

impl Judge {
    fn total(&mut self, run: &[i32]) -> u64 {
        let mut cold = Ranges(vec![1..=self.level.highest()]);
        let mut total = 0;
        for (turn, &guess) in (1..).zip(run) {
            total += cold.count();
            for clue in [Clue::Scalding, Clue::Hot, Clue::Warm] {
                let cost = self.cost_after(&cold, guess, clue);
                total += cost.total + PENALTY * (turn + cost.worst).saturating_sub(self.longest);
            }
            cold = cold.intersection(&self.level.secrets_for(guess, Clue::Cold));
        }
        // A run should leave no number out.
        total + cold.count() * self.longest
    }

    fn cost_after(&mut self, group: &Ranges, guess: i32, clue: Clue) -> Cost {
        let level = self.level;
        let group = group.intersection(&level.secrets_for(guess, clue));
        let ranges = &group.0;
        let (Some(first), Some(last)) = (ranges.first(), ranges.last()) else {
            return Cost::default();
        };
        let reach = *level.band(Clue::Cold).start();
        let from = 1.max(first.start() - reach);
        let to = level.highest().min(last.end() + reach);
        let ends = ranges.iter().flat_map(|range| [*range.start(), *range.end()]);
        let shape: Vec<i32> = ends.chain([to]).map(|number| number - from).collect();
        if let Some(&cost) = self.shapes.get(&shape) {
            return cost;
        }
        let candidates: Vec<i32> = ranges.iter().cloned().flatten().collect();
        let hint = choose(level, &candidates, level.attempts()).unwrap();
        let after = [Clue::Scalding, Clue::Hot, Clue::Warm, Clue::Cold]
            .map(|clue| self.cost_after(&group, hint, clue));
        let cost = Cost {
            total: group.count() + after.iter().map(|cost| cost.total).sum::<u64>(),
            worst: 1 + after.iter().map(|cost| cost.worst).max().unwrap(),
        };
        self.shapes.insert(shape, cost);
        cost
    }
}
