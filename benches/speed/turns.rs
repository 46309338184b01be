//! Times commands in shuffled turns, so that the machine's load falls on all alike.

use std::fs::File;
use std::path::PathBuf;
use std::process::Command;
use std::time::{Duration, Instant};

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use crate::folder::succeed;

/// One side of a ratio.
pub struct Side {
    command: Command,
    input: Option<PathBuf>,
    /// Puts things back for the next turn. It is not timed.
    undo: Option<Command>,
    times: Vec<Duration>,
}

impl Side {
    pub fn new(command: Command) -> Self {
        Self { command, input: None, undo: None, times: Vec::new() }
    }

    pub fn reading(self, input: PathBuf) -> Self {
        Self { input: Some(input), ..self }
    }

    pub fn undone_by(self, undo: Command) -> Self {
        Self { undo: Some(undo), ..self }
    }

    fn take_turn(&mut self) {
        if let Some(input) = &self.input {
            self.command.stdin(File::open(input).expect("the input"));
        }
        let start = Instant::now();
        succeed(&mut self.command);
        self.times.push(start.elapsed());
        self.undo.iter_mut().for_each(succeed);
    }
}

/// Each side's 10th percentile. A median would swing with the load.
pub fn race<const N: usize>(turns: usize, mut sides: [Side; N]) -> [Duration; N] {
    let mut chance = ChaCha8Rng::seed_from_u64(0);
    for _ in 0..turns {
        let mut order: Vec<&mut Side> = sides.iter_mut().collect();
        order.sort_by_cached_key(|_| chance.next_u64());
        order.into_iter().for_each(Side::take_turn);
    }
    sides.map(|mut side| *side.times.select_nth_unstable(turns / 10).1)
}

pub fn report(name: &str, ours: Duration, theirs: Duration, at_most: f64) {
    let ratio = ours.div_duration_f64(theirs);
    let verdict = if ratio <= at_most { "" } else { "  MISSED" };
    println!("{name:<34}{ours:>9.2?} /{theirs:>9.2?} ={ratio:>8.4}  of {at_most}{verdict}");
}
