//! `Display` and `FromStr` of the values that people read and type.

use std::fmt::{Debug, Display};
use std::str::FromStr;

use quente_e_frio::hot_cold::{Clue, Level};
use quente_e_frio::mastermind::{Code, Score};
use quente_e_frio::mines::{Cell, Move};
use quente_e_frio::{Status, hilo};

/// Asserts that `value` displays as the first text, and parses from all of them.
#[track_caller]
fn check<T: Display + FromStr + Debug + PartialEq>(value: T, texts: &[&str]) {
    assert_eq!(value.to_string(), texts[0]);
    for text in texts {
        assert_eq!(text.parse::<T>().ok().as_ref(), Some(&value), "{text}");
    }
    for text in ["", ",", "é", "-1,2", "1,2,3", "99999,1"] {
        assert!(text.parse::<T>().is_err(), "{text}");
    }
}

#[test]
fn levels_and_clues_are_read_in_both_languages() {
    check(Level::Easy, &["fácil", "FÁCIL", "facil", "easy", " 1\n"]);
    check(Level::Medium, &["médio", "medio", "Medium", "2"]);
    check(Level::Hard, &["difícil", "dificil", "hard", "3"]);
    check(Clue::Correct, &["correct", "certo"]);
    check(Clue::Scalding, &["escaldar", "scalding"]);
    check(Clue::Hot, &["quente", "HOT"]);
    check(Clue::Warm, &["morno", "warm"]);
    check(Clue::Cold, &["frio", "cold"]);
    assert_eq!("0".parse::<Level>().unwrap_err().to_string(), "expected facil, medio or dificil");
}

#[test]
fn outcomes_and_answers_use_the_words_of_the_json_replies() {
    check(Status::Playing, &["playing"]);
    check(Status::Won, &["won"]);
    check(Status::Lost, &["lost"]);
    check(Status::GivenUp, &["given-up"]);
    check(hilo::Clue::Correct, &["correct"]);
    check(hilo::Clue::Higher, &["higher", "Higher"]);
    check(hilo::Clue::Lower, &["lower"]);
    check(hilo::Clue::Wrong, &["wrong"]);
    check(Score { exact: 1, misplaced: 2 }, &["1,2", "1, 2"]);
    check("0123".parse::<Code>().unwrap(), &["0123"]);
}

#[test]
fn cells_and_moves_are_written_as_at_the_command_line() {
    let cell = Cell::new(3, 15);
    check(cell, &["3,15", " 3, 15 "]);
    check(Move::open(cell), &["open 3,15", "OPEN  3,15\n"]);
    check(Move::flag(cell), &["flag 3,15"]);
    check(Move::unflag(cell), &["unflag 3,15"]);
    check(Move::chord(cell), &["chord 3,15"]);
    assert!("dig 3,15".parse::<Move>().is_err() && "open".parse::<Move>().is_err());
    assert_eq!(format!("{cell:>6}|{:<6}|", Level::Easy), "  3,15|fácil |");
}
