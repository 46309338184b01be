//! Minesweeper: how often the hints win, and how long the slowest takes.

use std::thread;
use std::time::Duration;

use quente_e_frio::mines::{Cell, First, Mines, Move, Settings};
use quente_e_frio::{Round, Status};

use crate::measure::{progress, timed_hint};

/// Each row plays the seeds from 0 up to this.
const EXPERT_ROUNDS: u32 = 100_000;
const SMALL_ROUNDS: u32 = 200_000;
const LARGE_ROUNDS: u32 = 4;

pub fn run() {
    println!("\n{:<36}{:>8}{:>10}{:>14}", "Minesweeper", "rounds", "won", "slowest hint");
    let safe = Settings::EXPERT.with_first(First::Safe);
    print_row("Expert, safe corner", safe, Cell::new(1, 1), EXPERT_ROUNDS);
    print_row("Expert, opening at 4,4", Settings::EXPERT, Cell::new(4, 4), EXPERT_ROUNDS);
    for (name, settings) in
        [("Beginner", Settings::BEGINNER), ("Intermediate", Settings::INTERMEDIATE)]
    {
        for start in [Cell::new(3, 3), Cell::new(4, 4)] {
            print_row(&format!("{name}, opening at {start}"), settings, start, SMALL_ROUNDS);
        }
    }
    for mines in [8_000, 10_000, 14_000] {
        let large = Settings::new(200, 200, mines).expect("settings within the limits");
        print_row(&format!("200×200, {mines} mines"), large, Cell::new(100, 100), LARGE_ROUNDS);
    }
}

fn print_row(name: &str, settings: Settings, start: Cell, rounds: u32) {
    let progress = progress(name, rounds.into());
    let workers = thread::available_parallelism().map_or(1, usize::from);
    let play_share = |worker: usize| {
        let mut slowest = Duration::ZERO;
        let seeds = (worker as u32..rounds).step_by(workers).inspect(|_| progress.inc(1));
        let won = seeds.filter(|&seed| wins(settings, seed, start, &mut slowest)).count();
        (won, slowest)
    };
    let shares: Vec<(usize, Duration)> = thread::scope(|scope| {
        let running: Vec<_> = (0..workers).map(|n| scope.spawn(move || play_share(n))).collect();
        running.into_iter().map(|worker| worker.join().expect("a worker")).collect()
    });
    progress.finish_and_clear();
    let won: usize = shares.iter().map(|(won, _)| won).sum();
    let slowest = shares.iter().map(|(_, slowest)| slowest.as_millis()).max().unwrap_or(0);
    let percent = 100.0 * won as f64 / f64::from(rounds);
    println!("{name:<36}{rounds:>8}{percent:>9.2}%{slowest:>11} ms");
}

/// Plays one round, and says whether it was won. Each turn opens
/// every cell that a hint proves safe, or else the one that it names.
fn wins(settings: Settings, seed: u32, start: Cell, slowest: &mut Duration) -> bool {
    let mut round = Round::<Mines>::drawn(settings, seed.into());
    round.play(Move::open(start)).expect("a cell on the board");
    while let Some(hint) = timed_hint(&mut round, slowest) {
        let cells = hint.safe.into_iter().chain([hint.open]);
        round.play_all(&cells.map(Move::open).collect::<Vec<_>>()).expect("legal moves");
    }
    round.view().status() == Status::Won
}
