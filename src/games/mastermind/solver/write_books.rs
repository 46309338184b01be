//! The program that writes the opening books. It takes about ten minutes:
//!
//! ```text
//! cargo test --release --no-default-features --lib -- --ignored write_mastermind_books
//! ```

use std::fmt::Write as _;
use std::path::Path;
use std::{fs, thread};

use super::book::{self, BOOKS, Book};
use super::search::choose;
use crate::game::Game;
use crate::games::mastermind::candidates::Candidates;
use crate::games::mastermind::{Known, Mastermind, Settings};

/// A hint can search fewer candidates than this well enough by itself.
const FEWEST_CANDIDATES: usize = 25;
/// The search for a position gets this much effort for each of its candidates.
const EFFORT_PER_CANDIDATE: usize = 16_000_000;

#[test]
#[ignore = "takes minutes, and rewrites the books"]
fn write_mastermind_books() {
    thread::scope(|scope| {
        for book in BOOKS {
            scope.spawn(move || write_book(&book));
        }
    });
}

fn write_book(book: &Book) {
    let settings = Settings::new(book.digits, book.symbols, book.repeats, book.attempts).unwrap();
    let start = Mastermind::start(&settings, &Mastermind::draw(&settings, 0.into()));
    let mut lines = String::new();
    write_lines(settings, &start, &mut lines);
    let repeats = if book.repeats { "-repeats" } else { "" };
    let name = format!("books/{}-of-{}{repeats}.txt", book.digits, book.symbols);
    fs::write(Path::new(file!()).with_file_name(name), lines).unwrap();
}

/// Writes the line of this position, and those of the positions after it.
fn write_lines(settings: Settings, known: &Known, lines: &mut String) {
    let candidates = Candidates::find(settings, known);
    if candidates.codes.len() < FEWEST_CANDIDATES {
        return;
    }
    let effort = EFFORT_PER_CANDIDATE * candidates.codes.len();
    let guess = choose(settings, &candidates, known.attempts_left(), effort).unwrap();
    writeln!(lines, "{}{guess}", book::line_of(&known.scores)).unwrap();

    let mut secrets = candidates.codes;
    secrets.sort_by_key(|secret| (secret.score(&guess).exact, secret.score(&guess).misplaced));
    secrets.dedup_by_key(|secret| secret.score(&guess));
    for secret in secrets {
        let mut next = known.clone();
        Mastermind::apply(&settings, &secret, &mut next, guess);
        write_lines(settings, &next, lines);
    }
}
