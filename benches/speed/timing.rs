//! Times several commands, run in a shuffled order so that other load affects them all equally.

use std::fs::File;
use std::path::PathBuf;
use std::process::Command;
use std::time::{Duration, Instant};

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use crate::folder::assert_succeeds;

/// A command to measure, and how long each of its runs took.
pub struct TimedCommand {
    command: Command,
    input: Option<PathBuf>,
    /// Restores the saved state after each run. It is not timed.
    undo: Option<Command>,
    times: Vec<Duration>,
}

impl TimedCommand {
    pub fn new(command: Command) -> Self {
        Self { command, input: None, undo: None, times: Vec::new() }
    }

    pub fn with_stdin(self, input: PathBuf) -> Self {
        Self { input: Some(input), ..self }
    }

    pub fn with_undo(self, undo: Command) -> Self {
        Self { undo: Some(undo), ..self }
    }

    fn run_once(&mut self) {
        if let Some(input) = &self.input {
            self.command.stdin(File::open(input).expect("the input"));
        }
        let start = Instant::now();
        assert_succeeds(&mut self.command);
        self.times.push(start.elapsed());
        self.undo.iter_mut().for_each(assert_succeeds);
    }
}

/// Runs each command `runs` times, and returns the 10th percentile of its times.
/// That varies less with the machine's load than the median does.
pub fn time_interleaved<const N: usize>(
    runs: usize,
    mut commands: [TimedCommand; N],
) -> [Duration; N] {
    let mut rng = ChaCha8Rng::seed_from_u64(0);
    for _ in 0..runs {
        let mut order: Vec<&mut TimedCommand> = commands.iter_mut().collect();
        order.sort_by_cached_key(|_| rng.next_u64());
        order.into_iter().for_each(TimedCommand::run_once);
    }
    commands.map(|mut command| *command.times.select_nth_unstable(runs / 10).1)
}

/// Prints two times and their ratio, and marks a ratio that is over its budget.
pub fn report_ratio(name: &str, ours: Duration, theirs: Duration, budget: f64) {
    let ratio = ours.div_duration_f64(theirs);
    let verdict = if ratio <= budget { "" } else { "  MISSED" };
    println!("{name:<34}{ours:>9.2?} /{theirs:>9.2?} ={ratio:>8.4}  of {budget}{verdict}");
}
