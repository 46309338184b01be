//! The opening books: the first guesses for the usual settings. They come from a far longer search
//! than a hint can afford, which `examples/opening_books` runs.
//!
//! A line of a book has the guesses so far, each with its exact and misplaced digits, and then the
//! guess to make: `0123 1+1 0245 0+2 1354`.

use std::collections::BTreeSet;

use super::search;
use crate::games::guessing::Purpose;
use crate::games::mastermind::candidates::Candidates;
use crate::games::mastermind::{Code, Known, Mastermind, Score, Settings};
use crate::rules::Game;

/// A position with fewer candidates than this gets no line, because a hint can search it well enough.
const MIN_CANDIDATES: usize = 25;
/// The search for a line gets this much effort for each candidate of its position.
const EFFORT_PER_CANDIDATE: usize = 16_000_000;

struct Book {
    digits: usize,
    symbols: usize,
    repeats: bool,
    /// The attempts within which the book, and the hints after it, always win.
    attempts: u32,
    /// The guesses that they take, summed over every secret. The benchmark checks this figure.
    total: u64,
    lines: &'static str,
}

/// Where two books are for the same codes, the one with the lower total comes first.
#[rustfmt::skip]
const BOOKS: [Book; 10] = [
    Book { digits: 3, symbols: 9, repeats: true, attempts: 6, total: 3_596, lines: include_str!("books/3-of-9-repeats-in-6.txt") },
    Book { digits: 3, symbols: 10, repeats: false, attempts: 7, total: 3_575, lines: include_str!("books/3-of-10-in-7.txt") },
    Book { digits: 3, symbols: 10, repeats: true, attempts: 7, total: 5_242, lines: include_str!("books/3-of-10-repeats-in-7.txt") },
    Book { digits: 4, symbols: 6, repeats: true, attempts: 6, total: 5_625, lines: include_str!("books/4-of-6-repeats-in-6.txt") },
    Book { digits: 4, symbols: 6, repeats: true, attempts: 5, total: 5_626, lines: include_str!("books/4-of-6-repeats-in-5.txt") },
    Book { digits: 4, symbols: 7, repeats: true, attempts: 6, total: 11_228, lines: include_str!("books/4-of-7-repeats-in-6.txt") },
    Book { digits: 4, symbols: 8, repeats: true, attempts: 7, total: 20_471, lines: include_str!("books/4-of-8-repeats-in-7.txt") },
    Book { digits: 4, symbols: 10, repeats: false, attempts: 7, total: 26_254, lines: include_str!("books/4-of-10-in-7.txt") },
    Book { digits: 4, symbols: 10, repeats: true, attempts: 8, total: 55_657, lines: include_str!("books/4-of-10-repeats-in-8.txt") },
    Book { digits: 5, symbols: 5, repeats: true, attempts: 6, total: 13_496, lines: include_str!("books/5-of-5-repeats-in-6.txt") },
];

impl Book {
    /// The name of the book's file, without `.txt`.
    fn name(&self) -> String {
        let repeats = if self.repeats { "-repeats" } else { "" };
        format!("{}-of-{}{repeats}-in-{}", self.digits, self.symbols, self.attempts)
    }
}

/// The book's next guess, if these settings have a book and the round has followed it.
pub(super) fn look_up(settings: Settings, scores: &[(Code, Score)]) -> Option<Code> {
    let book = books_for(settings).find(|book| settings.attempts() >= book.attempts)?;
    let prefix = line_prefix(scores);
    book.lines.lines().find_map(|line| line.strip_prefix(&prefix)?.parse().ok())
}

/// The guesses that the hints take, summed over every secret, if these settings have a book. It
/// assumes that there is no limit on attempts.
pub(super) fn total(settings: Settings) -> Option<u64> {
    books_for(settings).next().map(|book| book.total)
}

fn books_for(settings: Settings) -> impl Iterator<Item = Book> {
    let shape = (settings.digits(), settings.symbols(), settings.repeats());
    BOOKS.into_iter().filter(move |book| (book.digits, book.symbols, book.repeats) == shape)
}

/// How a book's line starts after these scores.
fn line_prefix(scores: &[(Code, Score)]) -> String {
    let turn =
        |(guess, score): &(Code, Score)| format!("{guess} {}+{} ", score.exact, score.misplaced);
    scores.iter().map(turn).collect()
}

/// Computes the text of the book with this name, such as `4-of-10-in-7`. It takes minutes.
///
/// It is public only for `examples/opening_books`, and may change in any release.
#[doc(hidden)]
pub fn generate_book(name: &str) -> Option<String> {
    let book = BOOKS.into_iter().find(|book| book.name() == name)?;
    let settings = Settings::new(book.digits, book.symbols, book.repeats, book.attempts).ok()?;
    let start = Mastermind::start(&settings, &Mastermind::draw(&settings, 0.into()));
    generate_lines(settings, &start)
}

/// The line of this position, and the lines of the positions after it.
fn generate_lines(settings: Settings, known: &Known) -> Option<String> {
    let candidates = Candidates::find(settings, known);
    if candidates.codes.len() < MIN_CANDIDATES {
        return Some(String::new());
    }
    let (attempts, effort) = (known.attempts_left(), EFFORT_PER_CANDIDATE * candidates.codes.len());
    let guess = search::best_guess(settings, &candidates, attempts, effort, Purpose::Book)?;
    let mut lines = format!("{}{guess}\n", line_prefix(&known.scores));

    let scores = candidates.codes.iter().map(|secret| secret.score(&guess));
    let scores: BTreeSet<(u8, u8)> = scores.map(|score| (score.exact, score.misplaced)).collect();
    for (exact, misplaced) in scores {
        let mut next = known.clone();
        next.learn(guess, Score { exact, misplaced });
        lines += &generate_lines(settings, &next)?;
    }
    Some(lines)
}
