//! The functions that the *Quente e Frio* assignment requires, in its order.
//!
//! The `quente` program calls these very functions. They use no global
//! variable: the rounds reach them as [`Scores`]. Where one takes a level,
//! `None` is the assignment's level 0, which means every level.

use std::iter;

use crate::game::Status;
use crate::games::hot_cold::{BadMove, HotCold, Level, LevelRecords, Records, Scores, Tally};
use crate::round::{Refusal, Round};

/// Plays guesses from any source until they run out or the round ends. The
/// round keeps each number tried.
///
/// # Errors
/// At the first guess that the round refuses. The ones before it stay played.
///
/// ```
/// use quente_e_frio::hot_cold::Level;
/// use quente_e_frio::{Round, Status, assignment};
///
/// let mut round = Round::new(Level::Easy, 42)?;
/// assert_eq!(assignment::play(&mut round, 40..)?, Status::Won);
/// assert_eq!(round.view().turns().len(), 3);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[doc(alias = "jogar")]
pub fn play(
    round: &mut Round<HotCold>,
    guesses: impl IntoIterator<Item = i32>,
) -> Result<Status, Refusal<BadMove>> {
    for guess in guesses {
        round.play(guess)?;
        if round.view().status().is_over() {
            break;
        }
    }
    Ok(round.view().status())
}

/// Doctest set-up: `scores` holds two easy rounds, won in 2 and in 4.
macro_rules! two_rounds {
    () => {
        "use quente_e_frio::hot_cold::{Level, Scores};
use quente_e_frio::{Round, assignment};

let mut scores = Scores::new();
for (id, guesses) in [(1, &[50, 30][..]), (2, &[50, 10, 10, 30])] {
    let mut round = Round::new(Level::Easy, 30).unwrap();
    assignment::play(&mut round, guesses.iter().copied()).unwrap();
    scores.add(id, None, round.view());
}
"
    };
}

/// The `n` most tried numbers, each with its count. Ties go to the smaller number.
///
/// ```
#[doc = two_rounds!()]
/// assert_eq!(assignment::most_tried(&scores, 2, None), [(10, 2), (30, 2)]);
/// ```
#[doc(alias = "mais_tentados")]
pub fn most_tried(scores: &Scores, n: usize, level: Option<Level>) -> Vec<(i32, u64)> {
    let (mut numbers, mut counts): (Vec<i32>, Vec<u64>) = tried(scores, level).unzip();
    sort_descending(&mut numbers, &mut counts);
    numbers.into_iter().zip(counts).take(n).collect()
}

/// Sorts two parallel vectors by count, largest first. Equal counts keep
/// their order, and what the longer vector has to spare stays where it is.
///
/// ```
/// let (mut numbers, mut counts) = ([10, 20, 30], [1, 5, 1]);
/// quente_e_frio::assignment::sort_descending(&mut numbers, &mut counts);
/// assert_eq!((numbers, counts), ([20, 10, 30], [5, 1, 1]));
/// ```
#[doc(alias = "ordenar_decrescente")]
pub fn sort_descending(numbers: &mut [i32], counts: &mut [u64]) {
    // An insertion sort, which moves both vectors in step.
    for next in 1..numbers.len().min(counts.len()) {
        let place = counts[..next].partition_point(|&count| count >= counts[next]);
        numbers[place..=next].rotate_right(1);
        counts[place..=next].rotate_right(1);
    }
}

/// The mean of the attempts. A round lost or given up counts as the level's
/// whole allowance, and a practice win does not count.
///
/// ```
#[doc = two_rounds!()]
/// assert_eq!(assignment::mean_attempts(&scores, Some(Level::Easy)), Some(3.0));
/// assert_eq!(assignment::mean_attempts(&scores, Some(Level::Hard)), None);
/// ```
#[doc(alias = "media_tentativas")]
pub fn mean_attempts(scores: &Scores, level: Option<Level>) -> Option<f64> {
    mean(scores.of(level).flat_map(attempts))
}

/// The mean of the numbers tried.
///
/// ```
#[doc = two_rounds!()]
/// assert_eq!(assignment::mean_guess(&scores, None), Some(30.0));
/// ```
#[doc(alias = "media_numeros")]
pub fn mean_guess(scores: &Scores, level: Option<Level>) -> Option<f64> {
    mean(tried(scores, level))
}

/// The fewest attempts that won a round, outside practice.
///
/// ```
#[doc = two_rounds!()]
/// assert_eq!(assignment::min_attempts(&scores, None), Some(2));
/// ```
#[doc(alias = "minimo_tentativas")]
pub fn min_attempts(scores: &Scores, level: Option<Level>) -> Option<u32> {
    scores.of(level).flat_map(wins).map(|(attempts, _)| attempts).min()
}

/// The most attempts, counted as for [`mean_attempts`].
///
/// ```
#[doc = two_rounds!()]
/// assert_eq!(assignment::max_attempts(&scores, None), Some(4));
/// ```
#[doc(alias = "maximo_tentativas")]
pub fn max_attempts(scores: &Scores, level: Option<Level>) -> Option<u32> {
    scores.of(level).flat_map(attempts).map(|(attempts, _)| attempts).max()
}

/// The records table, which can write itself to any stream.
///
/// ```
#[doc = two_rounds!()]
/// let mut text = Vec::new();
/// let records = assignment::records(&scores, None);
/// records.write_to(&mut text, quente_e_frio::Lang::Portuguese).unwrap();
/// assert!(String::from_utf8_lossy(&text).contains("ainda não foi jogado"));
/// assert_eq!(records.rows[0].best, Some(2));
/// ```
#[doc(alias = "recordes")]
pub fn records(scores: &Scores, level: Option<Level>) -> Records {
    let row = |tally: &Tally| {
        let level = Some(tally.level);
        let best = min_attempts(scores, level);
        LevelRecords {
            level: tally.level,
            played: scores.played(level),
            won: scores.won(level),
            best,
            holder: best.and_then(|best| tally.first_winner[best as usize].clone()),
            rounds: tally.latest.iter().copied().collect(),
            mean_attempts: mean_attempts(scores, level),
            max_attempts: max_attempts(scores, level),
        }
    };
    Records {
        rows: scores.of(level).map(row).collect(),
        mean_attempts: mean_attempts(scores, level),
        max_attempts: max_attempts(scores, level),
        mean_guess: mean_guess(scores, level),
    }
}

/// Each number that was tried, ascending, with how often.
fn tried(scores: &Scores, level: Option<Level>) -> impl Iterator<Item = (i32, u64)> {
    let count = move |number| scores.of(level).filter_map(|tally| tally.tried.get(number)).sum();
    (1..=Level::Hard.highest())
        .map(move |number| (number, count(number as usize)))
        .filter(|&(_, count)| count > 0)
}

/// Each number of attempts that won, with how often.
fn wins(tally: &Tally) -> impl Iterator<Item = (u32, u64)> {
    (0..).zip(tally.won_in.iter().copied()).filter(|&(_, count)| count > 0)
}

/// The wins, and the failures at the level's whole allowance.
fn attempts(tally: &Tally) -> impl Iterator<Item = (u32, u64)> {
    let failures = iter::once((tally.level.attempts(), tally.failures));
    wins(tally).chain(failures.filter(|&(_, count)| count > 0))
}

/// The mean of values that each come with how often they occur.
fn mean(values: impl Iterator<Item = (impl Into<f64>, u64)>) -> Option<f64> {
    let (mut sum, mut total) = (0.0, 0);
    for (value, count) in values {
        sum += value.into() * count as f64;
        total += count;
    }
    (total > 0).then(|| sum / total as f64)
}
