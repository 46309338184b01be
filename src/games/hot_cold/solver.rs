//! The coach of Hot and Cold: an opening book while every clue is cold, and a
//! search from there.

use super::rules::{Clue, HotCold, Known, Level};
use crate::games::guessing::{
    self, AnswerTable, Choice, Grade, Guessing, HINT_EFFORT, Hint, NoPuzzle, Purpose, Remark,
    Searchable, Split, Total,
};
use crate::rng::Seed;
use crate::rules::{Coach, Game, Replay, Turn};

/// The effort for the hint of each turn of a review after the early ones.
const LATE_EFFORT: usize = HINT_EFFORT / 20;
/// How many guesses are compared for each clue of a puzzle. With more, two clues would be enough.
const CLUE_CHOICES: usize = 1;

impl Coach for HotCold {
    type Hint = Hint<i32>;
    type Remark = Remark<i32>;

    fn hint(level: &Level, known: &Known) -> Option<Hint<i32>> {
        hint_with_effort(*level, known, HINT_EFFORT)
    }

    fn review(level: &Level, mut replay: Replay<'_, Self>) -> Vec<Remark<i32>> {
        let (turns, mut remarks) = (replay.remaining(), Vec::new());
        let mut early = guessing::early_hints(*level, turns).into_iter();
        for turn in turns {
            let late = || hint_with_effort(*level, replay.known(), LATE_EFFORT);
            let Some(hint) = early.next().unwrap_or_else(late) else { break };
            let split = split(*level, replay.known(), turn.play);
            replay.advance();
            let left = split.group_size(turn.answer as usize);
            remarks.push(hint.remark(turn.play, split.worst(), left));
        }
        guessing::add_grades(&mut remarks, |hints| grades(*level, turns, hints));
        remarks
    }
}

fn grades(level: Level, turns: &[Turn<HotCold>], hints: &[i32]) -> Vec<Grade> {
    guessing::grades(level, level.range().collect(), par(level), level.attempts(), turns, hints)
}

impl Guessing for HotCold {
    fn par(level: &Level) -> Option<f64> {
        Some(par(*level).mean())
    }

    fn attempts_left(known: &Known) -> u32 {
        known.attempts_left()
    }

    fn is_win(_: &Level, clue: Clue) -> bool {
        clue == Clue::Correct
    }

    fn can_answer(_: &Level, _: Clue) -> bool {
        true
    }

    fn answer(level: &Level, secret: i32, guess: i32) -> Clue {
        level.clue(secret, guess)
    }

    fn describe(level: &Level, known: &Known, guess: i32) -> Hint<i32> {
        Hint::new(guess, &split(*level, known, guess))
    }

    fn grade_turns(level: &Level, turns: &[Turn<Self>]) -> Vec<Grade> {
        grades(*level, turns, &[])
    }

    fn mistake(level: &Level, known: &Known, guess: i32, best: i32) -> f64 {
        let choice = Choice { guess, attempts: known.attempts_left() };
        guessing::mistake_of::<Self>(*level, &candidates(known), choice, best)
    }

    fn puzzle_clues(level: &Level, seed: Seed) -> Result<Vec<i32>, NoPuzzle> {
        let (secrets, secret) = (Vec::from_iter(level.range()), Self::draw(level, seed));
        guessing::find_clues::<Self>(level, &secrets, secret, level.attempts(), CLUE_CHOICES, seed)
    }

    fn learn(known: &mut Known, guess: i32, clue: Clue) {
        known.clues.push((guess, clue));
    }

    fn fits_a_secret(_: &Level, known: &Known, _: &mut usize) -> Option<bool> {
        Some(!known.possible().is_empty())
    }
}

impl Searchable for HotCold {
    /// A round that follows the hints has no more turns.
    const EARLY_TURNS: usize = 16;

    fn is_best_opening(level: Level, guess: i32) -> bool {
        opening_book(level).first() == Some(&guess)
    }

    /// The candidates are sorted, so the groups can be counted with no table of answers.
    fn quick_guess(level: Level, candidates: &[i32]) -> Option<i32> {
        let below = |number: i32| candidates.partition_point(|&secret| secret < number) as u64;
        let group_size = |guess: i32, clue: Clue| {
            let ranges = level.secrets_for(guess, clue).into_iter();
            ranges.map(|range| below(range.end() + 1) - below(*range.start())).sum()
        };
        let clues = [Clue::Correct, Clue::Scalding, Clue::Hot, Clue::Warm, Clue::Cold];
        let split = |guess| Split::of_sizes(clues.map(|clue| group_size(guess, clue)).into());
        candidates.iter().copied().min_by_key(|&guess| split(guess).weight())
    }

    fn table(level: Level, candidates: &[i32], _: usize) -> Option<(AnswerTable, bool)> {
        Some((answer_table(level, candidates).0, true))
    }
}

fn hint_with_effort(level: Level, known: &Known, effort: usize) -> Option<Hint<i32>> {
    let guess = book_guess(level, known)
        .or_else(|| search(level, &candidates(known), known.attempts_left(), effort))?;
    Some(HotCold::describe(&level, known, guess))
}

/// The guesses that the book and the hints take, summed over every secret. A test checks the figures.
fn par(level: Level) -> Total {
    let guesses = match level {
        Level::Easy => 515,
        Level::Medium => 4_126,
        Level::Hard => 10_042,
    };
    Total { guesses, candidates: level.highest() as u64, exact: true }
}

/// The guesses to make while every clue is cold, as computed by `examples/opening_books`.
/// Those positions have too many candidates for a hint to search them well.
fn opening_book(level: Level) -> &'static [i32] {
    match level {
        Level::Easy => &[45, 11, 90, 70, 25, 56],
        Level::Medium => &[470, 406, 81, 345, 160, 221, 282, 32, 121, 438, 314, 1],
        Level::Hard => &[153, 749, 357, 529, 632, 254, 850, 951, 48, 442, 698, 101, 305, 581],
    }
}

/// The book's next guess, if the round has followed the book and every clue was cold.
fn book_guess(level: Level, known: &Known) -> Option<i32> {
    let (played, ahead) = opening_book(level).split_at_checked(known.clues.len())?;
    let followed =
        played.iter().zip(&known.clues).all(|(&guess, &turn)| turn == (guess, Clue::Cold));
    ahead.first().copied().filter(|_| followed)
}

/// The best guess that `effort` can find. `candidates` must be sorted.
fn search(level: Level, candidates: &[i32], attempts: u32, effort: usize) -> Option<i32> {
    let (table, guesses) = answer_table(level, candidates);
    guessing::best_guess(&table, &guesses, attempts, effort, Purpose::Hint)
}

/// The clue of each candidate for each guess, and those guesses.
fn answer_table(level: Level, candidates: &[i32]) -> (AnswerTable, Vec<i32>) {
    let by_distance: Vec<u8> =
        (0..level.highest()).map(|distance| level.clue(0, distance) as u8).collect();
    let clue = |secret: i32, guess: i32| by_distance[secret.abs_diff(guess) as usize];
    let ruled_out = level.range().filter(|guess| candidates.binary_search(guess).is_err());
    let mut guesses: Vec<i32> = candidates.iter().copied().chain(ruled_out).collect();
    // Neighbouring guesses often get the same clue from every candidate. One of them is enough.
    guesses.dedup_by(|a, b| candidates.iter().all(|&secret| clue(secret, *a) == clue(secret, *b)));
    let row = |&secret: &i32| guesses.iter().map(|&guess| clue(secret, guess)).collect();
    (AnswerTable::new(candidates.iter().map(row).collect()), guesses)
}

/// Groups the candidates by the clue that `guess` would get.
fn split(level: Level, known: &Known, guess: i32) -> Split {
    Split::of_answers(candidates(known).into_iter().map(|secret| level.clue(secret, guess) as u8))
}

fn candidates(known: &Known) -> Vec<i32> {
    known.possible().into_iter().flatten().collect()
}
