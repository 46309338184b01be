//! Backward compatibility: every release must load the files that earlier releases saved.
//! A fixture is a data folder that a release wrote by running a script. Never regenerate it.

use std::fs;

use serde_json::{Value, json};

use crate::support::{Home, NOON, assert_fields, field_of_each, repo_path};

#[test]
fn every_round_of_format_1_loads() {
    let home = Home::with_fixture();
    assert_fields(&home.json("doctor"), json!({"ok": true, "open": 4, "finished": 9}));
    let rounds = &home.json("history")["rounds"];
    assert_eq!(
        field_of_each(rounds, "status"),
        json!(["won", "given-up", "won", "lost", "won", "won", "lost", "given-up", "won"])
    );
    assert_eq!(field_of_each(rounds, "id"), json!((1..=9).collect::<Vec<_>>()));
    assert_fields(&home.json("records")["records"][1], json!({"best": 2, "holder": "Zé"}));

    let script = fs::read_to_string(repo_path("tests/fixtures/format-1.txt")).unwrap();
    assert_eq!(home.rounds(), Home::from_script(&script).rounds());
}

#[test]
fn the_open_rounds_of_format_1_can_be_continued() {
    let home = Home::with_fixture();
    let answers = home.batch("guess 777\nhilo guess -3\nmastermind guess 0012\nmines open 1,4");
    assert_eq!(field_of_each(&answers.into(), "status"), json!(["won", "won", "won", "playing"]));
}

#[test]
fn playing_on_leaves_the_lines_of_format_1_as_they_are() {
    let home = Home::with_fixture();
    let before = home.read("history.jsonl");
    home.batch("guess 777\nnew 5\nguess 5\ndoctor --repair");
    let after = home.read("history.jsonl");
    let added: Vec<Value> =
        after.strip_prefix(&before).unwrap().lines().map(|line| line.parse().unwrap()).collect();
    assert_eq!(field_of_each(&added.into(), "format"), json!([1, 2]));
}

#[test]
fn every_round_of_format_2_loads_and_the_open_ones_can_be_continued() {
    let home = Home::with_copy_of(&repo_path("tests/fixtures/format-2"));
    assert_fields(&home.json("doctor"), json!({"ok": true, "open": 3, "finished": 16}));

    let played_again = Home::with_fixture();
    played_again.batch(&fs::read_to_string(repo_path("tests/fixtures/format-2.txt")).unwrap());
    assert_eq!(home.rounds(), played_again.rounds());

    let answers = home.batch("give-up\nmastermind guess 0012\nmines open 1,3");
    assert_eq!(field_of_each(&answers.into(), "status"), json!(["given-up", "won", "lost"]));
}

#[test]
fn the_imported_rounds_of_format_2_load_and_are_not_the_latest() {
    let home = Home::with_copy_of(&repo_path("tests/fixtures/format-2-imported"));
    assert_fields(&home.json("doctor"), json!({"ok": true, "open": 1, "finished": 10}));
    assert_fields(&home.json("status"), json!({"id": 1, "player": "Rui"}));
    assert_fields(&home.json("hilo guess 7"), json!({"id": 11, "status": "won"}));
}

#[test]
fn every_round_of_format_3_loads_and_the_unaided_one_can_be_continued() {
    let home = Home::with_copy_of(&repo_path("tests/fixtures/format-3"));
    assert_fields(&home.json("doctor"), json!({"ok": true, "open": 2, "finished": 3}));
    assert_eq!(
        field_of_each(&home.json("history")["rounds"], "unaided"),
        json!([true, true, false])
    );

    let script = fs::read_to_string(repo_path("tests/fixtures/format-3.txt")).unwrap();
    assert_eq!(home.rounds(), Home::from_script(&script).rounds());
    assert_fields(&home.json("mastermind guess 1234"), json!({"status": "won", "unaided": true}));
}

#[test]
fn the_exercises_of_format_3_load_and_the_open_ones_can_be_answered() {
    let home = Home::with_copy_of(&repo_path("tests/fixtures/format-3-exercises"));
    assert_fields(&home.json("doctor"), json!({"ok": true, "open": 2, "finished": 5}));
    assert_eq!(home.json("hilo progress")["exercises"], json!({"tried": 1, "solved": 0}));
    assert_eq!(home.json("mines status")["exercise"]["solved"], false);
    let solved = json!({"kind": "mistake", "round": 4, "move": 1, "solved": true});
    assert_eq!(home.json("guess 42")["exercise"], solved);
    assert_eq!(home.json("mastermind guess 0123")["exercise"]["solved"], false);
}

/// The fixture was saved on Linux. A system that opens it, and saves the same bytes, can swap
/// folders with every other.
#[test]
fn every_system_draws_the_same_secrets_and_saves_the_same_files() {
    let from_linux = Home::with_copy_of(&repo_path("tests/fixtures/every-system"));
    assert_fields(&from_linux.json("doctor"), json!({"ok": true, "open": 2, "finished": 4}));

    let here = Home::new();
    here.batch_at(NOON, &fs::read_to_string(repo_path("tests/fixtures/every-system.txt")).unwrap());
    for name in ["state.json", "history.jsonl"] {
        assert_eq!(here.read(name), from_linux.read(name));
    }
}
