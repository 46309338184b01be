//! What a puzzle costs beside a hint, and what the cache of `progress` saves.

use std::fs;
use std::time::{Duration, Instant};

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use crate::folder::{Folder, assert_succeeds};
use crate::timing::{TimedCommand, report_ratio, time_interleaved};

const SEEDS: u32 = 100;
const ROUNDS: u32 = 60;

pub fn coach() {
    for game in ["hot-cold", "hilo", "mastermind", "mines"] {
        let folder = Folder::new();
        let puzzle = |seed| time(&folder, &format!("{game} train --puzzle --seed {seed}"));
        let slowest_puzzle = (0..SEEDS).map(puzzle).max().unwrap_or_default();
        let slowest_hint = (0..SEEDS).map(|seed| second_hint(&folder, game, seed)).max();
        let name = format!("{game}: slowest puzzle / hint");
        report_ratio(&name, slowest_puzzle, slowest_hint.unwrap_or_default(), 2.0);
    }
    progress();
}

/// The best of three runs, so that a pause of the machine is not taken for a slow command.
fn time(folder: &Folder, line: &str) -> Duration {
    time_interleaved(3, [TimedCommand::new(folder.quente(line))])[0]
}

/// The time of a hint after a first move that is not in the opening book.
fn second_hint(folder: &Folder, game: &str, seed: u32) -> Duration {
    let first_move = match game {
        "mines" => "open 1,1".into(),
        "mastermind" => format!("guess {:04}", seed * 97),
        _ => format!("guess {}", 1 + seed % 10),
    };
    assert_succeeds(&mut folder.quente(&format!("{game} new --force --seed {seed}")));
    // The move may end the round, which then has no hint.
    let status = folder.quente(&format!("{game} {first_move} --exit-status")).status();
    let goes_on = status.is_ok_and(|status| status.code() == Some(10));
    if goes_on { time(folder, &format!("{game} hint")) } else { Duration::ZERO }
}

fn progress() {
    let mut rng = ChaCha8Rng::seed_from_u64(0);
    let mut code = || {
        let mut digits: Vec<u8> = (0..10).collect();
        digits.sort_by_cached_key(|_| rng.next_u64());
        digits[..4].iter().map(u8::to_string).collect::<String>()
    };
    let mut script = String::new();
    for _ in 0..ROUNDS {
        let secret = code();
        script += &format!("mastermind new --secret {secret}\n");
        for guess in
            [code(), code(), code(), code(), code()].iter().filter(|&guess| *guess != secret)
        {
            script += &format!("mastermind guess {guess}\n");
        }
        script += &format!("mastermind guess {secret}\n");
    }
    let folder = Folder::from_script(&script);
    let mut first = Duration::MAX;
    for _ in 0..3 {
        let _ = fs::remove_dir_all(folder.path("cache"));
        let start = Instant::now();
        assert_succeeds(&mut folder.quente("mastermind progress"));
        first = first.min(start.elapsed());
    }
    report_ratio(
        "progress again / the first time",
        time(&folder, "mastermind progress"),
        first,
        0.01,
    );
}
