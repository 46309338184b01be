//! Computes the opening books of the solvers. You need it only if you change a solver.
//!
//! ```text
//! cargo run --release --no-default-features --example opening_books -- [BOOK]...
//! ```
//!
//! With no arguments it computes every book, which takes ten minutes or more. A Mastermind book is
//! written to its file. A Hot and Cold book is printed, if it is better than the solver's own.

use std::path::Path;
use std::process::ExitCode;
use std::{env, fs, thread};

use quente_e_frio::{hot_cold, mastermind};

/// The levels of Hot and Cold, and then the books of Mastermind.
const BOOKS: [&str; 7] =
    ["facil", "medio", "dificil", "4-of-6-repeats", "3-of-10", "4-of-10", "4-of-10-repeats"];
const MASTERMIND_FOLDER: &str = "src/games/mastermind/solver/books";

fn main() -> ExitCode {
    let mut names: Vec<String> = env::args().skip(1).collect();
    if let Some(unknown) = names.iter().find(|name| !BOOKS.contains(&name.as_str())) {
        eprintln!("There is no book {unknown}. The books are {}.", BOOKS.join(", "));
        return ExitCode::FAILURE;
    }
    if names.is_empty() {
        names = BOOKS.map(String::from).into();
    }
    thread::scope(|scope| {
        for name in &names {
            scope.spawn(|| match name.parse() {
                Ok(level) => improve_hot_cold_book(level),
                Err(_) => write_mastermind_book(name),
            });
        }
    });
    ExitCode::SUCCESS
}

fn improve_hot_cold_book(level: hot_cold::Level) {
    match hot_cold::find_better_book(level) {
        Some(book) => println!("{level}: put {book:?} in src/games/hot_cold/solver.rs"),
        None => println!("{level}: found no better book"),
    }
}

fn write_mastermind_book(name: &str) {
    let lines = mastermind::generate_book(name).expect("the library has this book");
    let file = format!("{MASTERMIND_FOLDER}/{name}.txt");
    let repository = Path::new(env!("CARGO_MANIFEST_DIR"));
    fs::write(repository.join(&file), lines).expect("the book's file can be written");
    println!("{name}: wrote {file}");
}
