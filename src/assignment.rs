//! The functions that the *Quente e Frio* assignment requires, in its order.
//!
//! They use no global variable: the rounds that were played arrive in an argument, [`Scores`].
//! Where a function takes a level, `None` means every level. The assignment calls that level 0,
//! and [`level_from_number`] converts its numbers. A *practice* round is one in which the player
//! had help, such as a hint or an undo.
//!
//! ```
//! use quente_e_frio::hot_cold::{Level, Scores};
//! use quente_e_frio::{Round, assignment};
//!
//! // Two easy rounds, won in 2 attempts and in 4.
//! let mut scores = Scores::new();
//! for (id, guesses) in [(1, vec![50, 30]), (2, vec![50, 10, 10, 30])] {
//!     let mut round = Round::new(Level::Easy, 30)?;
//!     assignment::play(&mut round, guesses)?;
//!     scores.add(id, Some("Ana"), round.view());
//! }
//!
//! assert_eq!(assignment::most_tried(&scores, 2, None), [(10, 2), (30, 2)]);
//! assert_eq!(assignment::mean_attempts(&scores, Some(Level::Easy)), Some(3.0));
//! assert_eq!(assignment::mean_attempts(&scores, Some(Level::Hard)), None);
//! assert_eq!(assignment::mean_guess(&scores, None), Some(30.0));
//! assert_eq!(assignment::min_attempts(&scores, None), Some(2));
//! assert_eq!(assignment::max_attempts(&scores, None), Some(4));
//! assert_eq!(assignment::records(&scores, None).rows[0].best, Some(2));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use crate::games::hot_cold::{BadMove, Clue, HotCold, Level, LevelRecords, Records, Scores};
use crate::round::{Refusal, Round, View};
use crate::rules::Status;
use crate::text::parse::ParseError;

/// The level with the widest range and the most attempts. A loop over it covers every level.
const WIDEST: Level = Level::Hard;

/// Converts the assignment's number for a level: 1, 2 and 3 are the levels, and 0 is `None`,
/// which means all of them.
///
/// # Errors
/// For any other number.
#[doc(alias = "nivel")]
pub fn level_from_number(number: u8) -> Result<Option<Level>, ParseError> {
    match number {
        0 => Ok(None),
        1 => Ok(Some(Level::Easy)),
        2 => Ok(Some(Level::Medium)),
        3 => Ok(Some(Level::Hard)),
        _ => Err(ParseError::expected("a level from 0 to 3")),
    }
}

/// Plays a whole round, and returns its status. This is the assignment's *Jogar*.
///
/// It calls `ask_guess` for each guess, and then `tell_clue` with that guess and its clue. A guess
/// that is out of range gets an error instead of a clue, and costs no attempt. If `ask_guess`
/// returns `None`, play stops and the round stays open.
///
/// ```
/// use quente_e_frio::hot_cold::Level;
/// use quente_e_frio::{Round, Status, assignment};
///
/// let mut round = Round::new(Level::Easy, 42)?;
/// let mut guesses = [50, 42].into_iter();
/// let status = assignment::play_round(
///     &mut round,
///     |_view| guesses.next(),
///     |guess, clue| println!("{guess}: {clue:?}"),
/// );
/// assert_eq!(status, Status::Won);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[doc(alias = "jogar")]
pub fn play_round(
    round: &mut Round<HotCold>,
    mut ask_guess: impl FnMut(&View<HotCold>) -> Option<i32>,
    mut tell_clue: impl FnMut(i32, Result<Clue, Refusal<BadMove>>),
) -> Status {
    while !round.view().status().is_over() {
        let Some(guess) = ask_guess(round.view()) else { break };
        let clue = round.play(guess);
        tell_clue(guess, clue);
    }
    round.view().status()
}

/// Plays a list of guesses, until it ends or the round does. To choose each guess after the last
/// clue, use [`play_round`].
///
/// # Errors
/// At the first guess that the round refuses. The guesses before it stay played.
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

/// The `n` most tried numbers, each with how many times it was tried. In a tie, the smaller
/// number comes first.
#[doc(alias = "mais_tentados")]
pub fn most_tried(scores: &Scores, n: usize, level: Option<Level>) -> Vec<(i32, u64)> {
    // Two parallel vectors: `numbers[i]` was tried `counts[i]` times.
    let mut numbers = Vec::new();
    let mut counts = Vec::new();
    for number in 1..=WIDEST.highest() {
        let count = scores.times_tried(number, level);
        if count > 0 {
            numbers.push(number);
            counts.push(count);
        }
    }

    sort_descending(&mut numbers, &mut counts);

    let mut top = Vec::new();
    for i in 0..n.min(numbers.len()) {
        top.push((numbers[i], counts[i]));
    }
    top
}

/// Sorts two parallel vectors by count, largest first. Equal counts keep their order. If one
/// vector is longer than the other, its extra items stay where they are.
///
/// ```
/// let mut numbers = [10, 20, 30];
/// let mut counts = [1, 5, 1];
/// quente_e_frio::assignment::sort_descending(&mut numbers, &mut counts);
/// assert_eq!(numbers, [20, 10, 30]);
/// assert_eq!(counts, [5, 1, 1]);
/// ```
#[doc(alias = "ordenar_decrescente")]
pub fn sort_descending(numbers: &mut [i32], counts: &mut [u64]) {
    // This is an insertion sort. The items before `next` are already sorted.
    for next in 1..numbers.len().min(counts.len()) {
        let place = first_smaller(&counts[..next], counts[next]);
        // Move the item from `next` to `place`, and those between one step to the right.
        numbers[place..=next].rotate_right(1);
        counts[place..=next].rotate_right(1);
    }
}

/// A binary search in `counts`, which is sorted with the largest first. Returns the index of the
/// first item that is smaller than `count`, or the length if there is none.
fn first_smaller(counts: &[u64], count: u64) -> usize {
    let mut low = 0;
    let mut high = counts.len();
    while low < high {
        let middle = (low + high) / 2;
        if counts[middle] < count {
            high = middle;
        } else {
            low = middle + 1;
        }
    }
    low
}

/// The mean number of attempts in a round, or `None` if no round counts. A round that was lost
/// or given up counts as all the attempts of its level. A practice win does not count.
#[doc(alias = "media_tentativas")]
pub fn mean_attempts(scores: &Scores, level: Option<Level>) -> Option<f64> {
    let mut sum = 0;
    let mut rounds = 0;
    for attempts in 1..=WIDEST.attempts() {
        let count = rounds_that_took(scores, attempts, level);
        sum += u64::from(attempts) * count;
        rounds += count;
    }
    mean(sum, rounds)
}

/// The mean of the numbers tried, or `None` if none was tried.
#[doc(alias = "media_numeros")]
pub fn mean_guess(scores: &Scores, level: Option<Level>) -> Option<f64> {
    let mut sum = 0;
    let mut guesses = 0;
    for number in 1..=WIDEST.highest() {
        let count = scores.times_tried(number, level);
        sum += number as u64 * count;
        guesses += count;
    }
    mean(sum, guesses)
}

/// The fewest attempts that won a round, or `None` if nobody won. A practice win does not count.
#[doc(alias = "minimo_tentativas")]
pub fn min_attempts(scores: &Scores, level: Option<Level>) -> Option<u32> {
    let mut fewest = None;
    for attempts in 1..=WIDEST.attempts() {
        if scores.wins_in(attempts, level) > 0 {
            fewest = Some(attempts);
            break;
        }
    }
    fewest
}

/// The most attempts in a round. Rounds count as they do for [`mean_attempts`].
#[doc(alias = "maximo_tentativas")]
pub fn max_attempts(scores: &Scores, level: Option<Level>) -> Option<u32> {
    let mut most = None;
    for attempts in 1..=WIDEST.attempts() {
        if rounds_that_took(scores, attempts, level) > 0 {
            most = Some(attempts);
        }
    }
    most
}

/// The records table, with a row for each level. Print it with `println!("{records}")`.
#[doc(alias = "recordes")]
pub fn records(scores: &Scores, level: Option<Level>) -> Records {
    let mut rows = Vec::new();
    for one_level in levels(level) {
        rows.push(records_row(scores, one_level));
    }
    Records {
        rows,
        mean_attempts: mean_attempts(scores, level),
        max_attempts: max_attempts(scores, level),
        mean_guess: mean_guess(scores, level),
    }
}

/// One level's row of the records table.
fn records_row(scores: &Scores, level: Level) -> LevelRecords {
    let best = min_attempts(scores, Some(level));
    // The holder of the record is the first player who won in the fewest attempts.
    let holder = match best {
        Some(attempts) => scores.first_winner(attempts, level),
        None => None,
    };
    LevelRecords {
        level,
        played: scores.played(Some(level)),
        won: scores.won(Some(level)),
        best,
        holder,
        rounds: scores.latest_rounds(level),
        mean_attempts: mean_attempts(scores, Some(level)),
        max_attempts: max_attempts(scores, Some(level)),
    }
}

/// How many rounds count as this number of attempts: the wins that took that many, and the
/// rounds lost or given up on a level that allows that many.
fn rounds_that_took(scores: &Scores, attempts: u32, level: Option<Level>) -> u64 {
    let mut rounds = scores.wins_in(attempts, level);
    for one_level in levels(level) {
        if one_level.attempts() == attempts {
            rounds += scores.failures(Some(one_level));
        }
    }
    rounds
}

/// The one level that was asked for, or all of them for `None`.
fn levels(level: Option<Level>) -> Vec<Level> {
    match level {
        Some(level) => vec![level],
        None => Level::ALL.to_vec(),
    }
}

/// The mean of `count` values that add up to `sum`, or `None` if there are no values.
fn mean(sum: u64, count: u64) -> Option<f64> {
    if count == 0 { None } else { Some(sum as f64 / count as f64) }
}
