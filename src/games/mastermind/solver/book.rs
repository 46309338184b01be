//! The opening books: the first three guesses for the usual settings, from a
//! far longer search than a hint can afford.
//!
//! A line of a book is the guesses so far, each with its exact and misplaced
//! digits, and then the guess to make: `0123 1+1 0245 0+2 1354`.

use crate::games::mastermind::{Code, Known, Score, Settings};

pub(super) struct Book {
    pub(super) digits: usize,
    pub(super) symbols: usize,
    pub(super) repeats: bool,
    /// The attempts within which the book, and the hints after it, always win.
    pub(super) attempts: u32,
    pub(super) lines: &'static str,
}

/// Every book. `write_books.rs` generates the text files.
#[rustfmt::skip]
pub(super) const BOOKS: [Book; 4] = [
    Book { digits: 4, symbols: 6, repeats: true, attempts: 6, lines: include_str!("books/4-of-6-repeats.txt") },
    Book { digits: 3, symbols: 10, repeats: false, attempts: 7, lines: include_str!("books/3-of-10.txt") },
    Book { digits: 4, symbols: 10, repeats: false, attempts: 7, lines: include_str!("books/4-of-10.txt") },
    Book { digits: 4, symbols: 10, repeats: true, attempts: 8, lines: include_str!("books/4-of-10-repeats.txt") },
];

/// The book's next guess, if these settings have a book and the round has followed it.
pub(super) fn look_up(settings: Settings, known: &Known) -> Option<Code> {
    let shape = (settings.digits(), settings.symbols(), settings.repeats());
    let book = BOOKS.iter().find(|book| (book.digits, book.symbols, book.repeats) == shape)?;
    if settings.attempts() < book.attempts {
        return None;
    }
    let so_far = line_of(&known.scores);
    book.lines.lines().find_map(|line| line.strip_prefix(&so_far)?.parse().ok())
}

/// How a book's line starts after these scores.
pub(super) fn line_of(scores: &[(Code, Score)]) -> String {
    let turn =
        |(guess, score): &(Code, Score)| format!("{guess} {}+{} ", score.exact, score.misplaced);
    scores.iter().map(turn).collect()
}
