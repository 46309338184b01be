//! The guessing games: what the hints achieve, and how long the slowest hint and review take.

use std::time::{Duration, Instant};

use indicatif::ProgressBar;
use quente_e_frio::guessing::Guessing;
use quente_e_frio::hot_cold::{HotCold, Level};
use quente_e_frio::mastermind::{self, Code, Mastermind};
use quente_e_frio::{Round, Seed, Status};

use crate::measure::{progress, timed_hint};

/// Rounds that start with random guesses, to time hints in positions that they would avoid.
const RANDOM_STARTS: u32 = 30;
/// Rounds whose reviews are timed.
const REVIEWS: u32 = 4;
/// Rounds played on settings with too many secrets to try them all.
const SAMPLED_ROUNDS: u32 = 20;
/// The digits, the symbols and the repeats of the settings that have an opening book.
const MASTERMIND_BOOKS: [(usize, usize, bool); 9] = [
    (3, 9, true),
    (3, 10, false),
    (3, 10, true),
    (4, 6, true),
    (4, 7, true),
    (4, 8, true),
    (4, 10, false),
    (4, 10, true),
    (5, 5, true),
];

/// What this benchmark needs from a guessing game.
trait Benchmarked: Guessing<Move = Self::Guess, Secret = Self::Guess> {
    type Guess: Copy;

    /// A guess for this turn that rules out very few secrets, so that every position stays large.
    fn weak_guess(settings: Self::Settings, turn: usize) -> Self::Guess;
}

impl Benchmarked for HotCold {
    type Guess = i32;

    fn weak_guess(_: Level, turn: usize) -> i32 {
        turn as i32 + 1
    }
}

impl Benchmarked for Mastermind {
    type Guess = Code;

    fn weak_guess(settings: mastermind::Settings, turn: usize) -> Code {
        let digit = (turn % settings.symbols()).to_string();
        digit.repeat(settings.digits()).parse().expect("a code")
    }
}

pub fn run() {
    println!(
        "{:<36}{:>8}{:>7}{:>7}{:>14}{:>16}",
        "Every secret", "total", "mean", "worst", "slowest hint", "slowest review"
    );
    for &level in Level::ALL {
        let name = format!("Hot and Cold, {level:?}");
        let mean = every_secret::<HotCold>(&name, level, (1..=level.highest()).collect());
        assert_eq!(HotCold::par(&level), Some(mean), "the book's total is out of date");
    }
    for (digits, symbols, repeats) in MASTERMIND_BOOKS {
        let (name, settings) = mastermind(digits, symbols, repeats, 10);
        let mean = every_secret::<Mastermind>(&name, settings, codes(settings));
        assert_eq!(Mastermind::par(&settings), Some(mean), "the book's total is out of date");
    }
    let (name, settings) = mastermind(4, 6, true, 5);
    every_secret::<Mastermind>(&format!("{name}, in 5"), settings, codes(settings));

    println!("\n{SAMPLED_ROUNDS} drawn secrets");
    for (digits, repeats) in [(5, true), (6, true), (8, true), (10, false), (10, true)] {
        let (name, settings) = mastermind(digits, 10, repeats, 30);
        drawn_secrets::<Mastermind>(&name, settings);
    }
}

/// The name of a row, and its settings.
fn mastermind(
    digits: usize,
    symbols: usize,
    repeats: bool,
    attempts: u32,
) -> (String, mastermind::Settings) {
    let name =
        format!("Mastermind, {digits} of {symbols}{}", if repeats { ", repeats" } else { "" });
    (
        name,
        mastermind::Settings::new(digits, symbols, repeats, attempts)
            .expect("settings within the limits"),
    )
}

/// Every code that can be the secret.
fn codes(settings: mastermind::Settings) -> Vec<Code> {
    let digits = settings.digits();
    let codes =
        (0..10_u32.pow(digits as u32)).flat_map(|number| format!("{number:0digits$}").parse());
    codes.filter(|&code| Round::<Mastermind>::new(settings, code).is_ok()).collect()
}

/// Prints the row for following the hints against each of the `secrets`, and returns their mean.
fn every_secret<G: Benchmarked>(name: &str, settings: G::Settings, secrets: Vec<G::Guess>) -> f64 {
    let rounds =
        secrets.into_iter().map(|secret| Round::new(settings, secret).expect("a legal secret"));
    let rounds: Vec<Round<G>> = rounds.collect();
    let mut row = Measurements::new(name, rounds.len() as u64);
    row.follow_hints(rounds);
    row.time_random_starts::<G>(settings, RANDOM_STARTS);
    row.time_reviews::<G>(settings);
    row.print(name);
    row.mean()
}

/// Prints the row for following the hints against a sample of the secrets.
fn drawn_secrets<G: Benchmarked>(name: &str, settings: G::Settings) {
    let mut row = Measurements::new(name, SAMPLED_ROUNDS.into());
    row.follow_hints::<G>(
        (0..SAMPLED_ROUNDS).map(|seed| Round::drawn(settings, seed.into())).collect(),
    );
    row.time_random_starts::<G>(settings, RANDOM_STARTS / 3);
    row.time_reviews::<G>(settings);
    row.print(name);
}

/// The figures of one row.
struct Measurements {
    /// The guesses that each round took.
    guesses: Vec<usize>,
    slowest: Duration,
    slowest_review: Duration,
    progress: ProgressBar,
}

impl Measurements {
    fn new(name: &str, rounds: u64) -> Self {
        Self {
            guesses: Vec::new(),
            slowest: Duration::ZERO,
            slowest_review: Duration::ZERO,
            progress: progress(name, rounds),
        }
    }

    /// Plays rounds that have had the same answers so far, to their end. They share each hint until
    /// their answers differ, so each position is searched only once.
    fn follow_hints<G: Benchmarked>(&mut self, mut rounds: Vec<Round<G>>) {
        let Some(guess) = self.hint(&mut rounds[0]) else {
            assert_eq!(rounds[0].view().status(), Status::Won, "the hints lost a round");
            self.guesses.push(rounds[0].view().turns().len());
            return self.progress.inc(1);
        };
        let mut groups: Vec<(G::Answer, Vec<Round<G>>)> = Vec::new();
        for mut round in rounds {
            let answer = round.play(guess).expect("a hint is a legal move");
            match groups.iter_mut().find(|(shared, _)| *shared == answer) {
                Some((_, group)) => group.push(round),
                None => groups.push((answer, vec![round])),
            }
        }
        for (_, group) in groups {
            self.follow_hints(group);
        }
    }

    /// Times the hints of rounds that open with up to eight guesses drawn at random.
    fn time_random_starts<G: Benchmarked>(&mut self, settings: G::Settings, rounds: u32) {
        for number in 0..rounds {
            let mut round = Round::<G>::drawn(settings, number.into());
            let mut random_guesses =
                (0..=number % 8).map(|turn| random_guess::<G>(settings, 1_000 + 8 * number + turn));
            while let Some(hint) = self.hint(&mut round) {
                round.play(random_guesses.next().unwrap_or(hint)).expect("a legal move");
            }
        }
    }

    /// Times the reviews of rounds that waste every attempt. Each makes a weak guess once, or twice.
    fn time_reviews<G: Benchmarked>(&mut self, settings: G::Settings) {
        for seed in 0..REVIEWS {
            let mut round = Round::<G>::drawn(settings, seed.into());
            let mut guesses = (0..).map(|turn| G::weak_guess(settings, turn >> (seed % 2)));
            while guesses.next().is_some_and(|guess| round.play(guess).is_ok()) {}
            let start = Instant::now();
            round.review().expect("a finished round");
            self.slowest_review = self.slowest_review.max(start.elapsed());
        }
    }

    fn hint<G: Benchmarked>(&mut self, round: &mut Round<G>) -> Option<G::Guess> {
        timed_hint(round, &mut self.slowest).map(|hint| hint.guess)
    }

    fn mean(&self) -> f64 {
        self.guesses.iter().sum::<usize>() as f64 / self.guesses.len() as f64
    }

    fn print(&self, name: &str) {
        self.progress.finish_and_clear();
        let total: usize = self.guesses.iter().sum();
        let mean = self.mean();
        let worst = self.guesses.iter().max().unwrap_or(&0);
        let (hint, review) = (self.slowest.as_millis(), self.slowest_review.as_secs_f64());
        println!("{name:<36}{total:>8}{mean:>7.3}{worst:>7}{hint:>11} ms{review:>14.1} s");
    }
}

/// A guess drawn at random: the secret of another round.
fn random_guess<G: Benchmarked>(settings: G::Settings, seed: u32) -> G::Guess {
    let mut round = Round::<G>::drawn(settings, Seed::from(seed));
    round.give_up();
    *round.view().secret().expect("a finished round shows its secret")
}
