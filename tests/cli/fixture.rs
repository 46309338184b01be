//! Backward compatibility: every release must load the files that earlier releases saved.
//! A fixture is a data folder that a release wrote by running a script. Never regenerate it.

use std::fs;

use serde_json::json;

use crate::support::{Home, assert_fields, field_of_each, repo_path};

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
