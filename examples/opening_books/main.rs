//! Computes the opening books of the solvers. You need it only if you change a solver.
//!
//! ```text
//! cargo run --release --no-default-features --example opening_books -- [BOOK]...
//! ```
//!
//! With no arguments it computes every book, which takes a quarter of an hour or more. A Mastermind
//! book is written to its file. A Hot and Cold book is printed, if it is better than the solver's own.

mod anneal;

use std::process::ExitCode;
use std::{env, fs, thread};

use quente_e_frio::{hot_cold, mastermind};

const MASTERMIND_FOLDER: &str =
    concat!(env!("CARGO_MANIFEST_DIR"), "/src/games/mastermind/solver/books");

fn main() -> ExitCode {
    let books = book_names();
    let mut names: Vec<String> = env::args().skip(1).collect();
    if let Some(unknown) = names.iter().find(|name| !books.contains(name)) {
        eprintln!("There is no book {unknown}. The books are {}.", books.join(", "));
        return ExitCode::FAILURE;
    }
    if names.is_empty() {
        names = books;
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

/// The levels of Hot and Cold, and the names of Mastermind's files.
fn book_names() -> Vec<String> {
    let files = fs::read_dir(MASTERMIND_FOLDER).expect("the books' folder can be read").flatten();
    let names =
        files.filter_map(|file| Some(file.file_name().to_str()?.strip_suffix(".txt")?.to_owned()));
    ["facil", "medio", "dificil"].map(String::from).into_iter().chain(names).collect()
}

fn improve_hot_cold_book(level: hot_cold::Level) {
    match anneal::find_better_book(level) {
        Some(book) => println!("{level}: put {book:?} in src/games/hot_cold/solver.rs"),
        None => println!("{level}: found no better book"),
    }
}

fn write_mastermind_book(name: &str) {
    let lines = mastermind::generate_book(name).expect("the library has this book");
    let file = format!("{MASTERMIND_FOLDER}/{name}.txt");
    fs::write(&file, lines).expect("the book's file can be written");
    println!("{name}: wrote {file}");
}
