//! The opening books: the first guesses for the usual settings, from a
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
    /// The guesses that they take, summed over every secret. The benchmark counts them again.
    total: u64,
    pub(super) lines: &'static str,
}

/// Every book. `write_books.rs` generates the text files.
#[rustfmt::skip]
pub(super) const BOOKS: [Book; 4] = [
    Book { digits: 4, symbols: 6, repeats: true, attempts: 6, total: 5_625, lines: include_str!("books/4-of-6-repeats.txt") },
    Book { digits: 3, symbols: 10, repeats: false, attempts: 7, total: 3_575, lines: include_str!("books/3-of-10.txt") },
    Book { digits: 4, symbols: 10, repeats: false, attempts: 7, total: 26_254, lines: include_str!("books/4-of-10.txt") },
    Book { digits: 4, symbols: 10, repeats: true, attempts: 8, total: 55_657, lines: include_str!("books/4-of-10-repeats.txt") },
];

/// The book's next guess, if these settings have a book and the round has followed it.
pub(super) fn look_up(settings: Settings, known: &Known) -> Option<Code> {
    let book = book_for(settings).filter(|book| settings.attempts() >= book.attempts)?;
    let so_far = line_of(&known.scores);
    book.lines.lines().find_map(|line| line.strip_prefix(&so_far)?.parse().ok())
}

/// The guesses that the hints take, summed over every secret, if these settings have a book.
pub(super) fn total(settings: Settings) -> Option<u64> {
    book_for(settings).map(|book| book.total)
}

fn book_for(settings: Settings) -> Option<Book> {
    let shape = (settings.digits(), settings.symbols(), settings.repeats());
    BOOKS.into_iter().find(|book| (book.digits, book.symbols, book.repeats) == shape)
}

/// How a book's line starts after these scores.
pub(super) fn line_of(scores: &[(Code, Score)]) -> String {
    let turn =
        |(guess, score): &(Code, Score)| format!("{guess} {}+{} ", score.exact, score.misplaced);
    scores.iter().map(turn).collect()
}
