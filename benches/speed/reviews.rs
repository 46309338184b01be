//! The time of `review`, `train` and the first `progress` beside another build of `quente`, and how
//! far apart their figures are. `QUENTE_BASELINE` is the path of that build.

use std::process::{Command, Stdio};
use std::time::{Duration, Instant};
use std::{env, fs};

use quente_e_frio::Round;
use quente_e_frio::guessing::Guessing;
use quente_e_frio::hot_cold::{HotCold, Level};
use quente_e_frio::mastermind::{Code, Mastermind, Settings};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use serde_json::Value;

use crate::folder::{Folder, QUENTE, assert_succeeds};
use crate::timing::report_ratio;

const ROUNDS: usize = 30;

pub fn reviews() {
    let Ok(baseline) = env::var("QUENTE_BASELINE") else {
        return println!("skipped: set QUENTE_BASELINE to the path of another build");
    };
    for &level in Level::ALL {
        let options = format!("--level {}", level.number());
        let rounds = ordinary_rounds::<HotCold>(level, &Vec::from_iter(level.range()));
        compare(level.name(), "hot-cold", &options, &rounds, &baseline);
    }
    for (name, symbols, repeats) in [("4 of 10", 10, false), ("4 of 6", 6, true)] {
        let settings = Settings::new(4, symbols, repeats, 10).expect("legal settings");
        let codes = (0..10_000).map(|number| format!("{number:04}").parse().expect("a code"));
        let secrets: Vec<Code> =
            codes.filter(|&code| Round::<Mastermind>::new(settings, code).is_ok()).collect();
        let options = format!("--symbols {symbols}{}", if repeats { " --repeats" } else { "" });
        let rounds = ordinary_rounds::<Mastermind>(settings, &secrets);
        compare(name, "mastermind", &options, &rounds, &baseline);
    }
}

/// Rounds of a player who guesses any secret that fits, and slips once in eight. Each is a list of
/// the secret and then the guesses.
fn ordinary_rounds<G>(settings: G::Settings, secrets: &[G::Move]) -> Vec<Vec<String>>
where
    G: Guessing<Move: ToString, Secret = <G as quente_e_frio::Game>::Move>,
{
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let mut below = |count: usize| rng.next_u32() as usize % count;
    let round = |_| {
        let (secret, mut fitting) = (secrets[below(secrets.len())], secrets.to_vec());
        let mut round = Round::<G>::new(settings, secret).expect("a legal secret");
        let mut words = vec![secret.to_string()];
        while !round.view().status().is_over() {
            let choices = if below(8) == 0 { secrets } else { &fitting };
            let guess = choices[below(choices.len())];
            let answer = round.play(guess).expect("a legal guess");
            fitting.retain(|&other| G::answer(&settings, other, guess) == answer);
            words.push(guess.to_string());
        }
        words
    };
    (0..ROUNDS).map(round).collect()
}

fn compare(name: &str, game: &str, options: &str, rounds: &[Vec<String>], baseline: &str) {
    // Each build has a folder of its own, because the older may not read the newer's files.
    let builds = [QUENTE, baseline].map(|program| (program, Folder::new()));
    let command = |build: usize, line: &str| -> Command {
        let mut command = builds[build].1.program(builds[build].0);
        command.arg(game).args(line.split(' '));
        command
    };
    let time = |build: usize, line: &str| -> (Duration, Value) {
        let _ = fs::remove_dir_all(builds[build].1.path("cache"));
        let start = Instant::now();
        let output = command(build, line).arg("--json").stdout(Stdio::piped()).output();
        let reply = serde_json::from_slice(&output.expect("a program").stdout);
        (start.elapsed(), reply.expect("a JSON reply"))
    };
    let (mut review, mut train, mut gaps) = ([Duration::ZERO; 2], [Duration::ZERO; 2], Vec::new());
    for words in rounds {
        let [ours, theirs] = [0, 1].map(|build| {
            assert_succeeds(&mut command(build, &format!("new {options} --secret {}", words[0])));
            for guess in &words[1..] {
                assert_succeeds(&mut command(build, &format!("guess {guess}")));
            }
            let (elapsed, reply) = time(build, "review");
            review[build] += elapsed;
            train[build] += time(build, "train").0;
            mistakes(&reply)
        });
        gaps.extend(ours.iter().zip(theirs).map(|(ours, theirs)| (ours - theirs).abs()));
    }
    let per_round = |times: [Duration; 2]| times.map(|time| time / ROUNDS as u32);
    let progress = [0, 1].map(|build| time(build, "progress").0);
    for (job, [ours, theirs], budget) in [
        ("review", per_round(review), 0.25),
        ("train", per_round(train), 0.25),
        ("first progress", progress, 0.33),
    ] {
        report_ratio(&format!("{name}: {job}"), ours, theirs, budget);
    }
    let (mean, most) =
        (gaps.iter().sum::<f64>() / gaps.len() as f64, gaps.iter().copied().fold(0.0, f64::max));
    println!(
        "{name}: mistakes differ by {mean:.4} on average (of 0.01), and {most:.3} at most (of 0.15)"
    );
}

fn mistakes(review: &Value) -> Vec<f64> {
    let moves = review["moves"].as_array().expect("the moves");
    moves.iter().map(|one| one["mistake"].as_f64().expect("a mistake")).collect()
}
