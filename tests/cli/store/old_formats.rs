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
    assert_eq!(home.rounds(), as_before_format_4(Home::from_script(&script).rounds()));
}

/// The rounds as an earlier format has them, which did not tell help from other practice.
fn as_before_format_4(rounds: Value) -> Value {
    rounds.to_string().replace(r#""helped":true"#, r#""helped":false"#).parse().unwrap()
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
    assert_eq!(field_of_each(&added.into(), "format"), json!([4, 4]));
}

#[test]
fn every_round_of_format_2_loads_and_the_open_ones_can_be_continued() {
    let home = fixture("format-2");
    assert_fields(&home.json("doctor"), json!({"ok": true, "open": 3, "finished": 16}));

    let played_again = Home::with_fixture();
    played_again.batch(&fs::read_to_string(repo_path("tests/fixtures/format-2.txt")).unwrap());
    assert_eq!(home.rounds(), played_again.rounds());

    let answers = home.batch("give-up\nmastermind guess 0012\nmines open 1,3");
    assert_eq!(field_of_each(&answers.into(), "status"), json!(["given-up", "won", "lost"]));
}

#[test]
fn the_imported_rounds_of_format_2_load_and_are_not_the_latest() {
    let home = fixture("format-2-imported");
    assert_fields(&home.json("doctor"), json!({"ok": true, "open": 1, "finished": 10}));
    assert_fields(&home.json("status"), json!({"id": 1, "player": "Rui"}));
    assert_fields(&home.json("hilo guess 7"), json!({"id": 11, "status": "won"}));
}

#[test]
fn every_round_of_format_3_loads_and_the_unaided_one_can_be_continued() {
    let home = fixture("format-3");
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
    let home = fixture("format-3-exercises");
    assert_fields(&home.json("doctor"), json!({"ok": true, "open": 2, "finished": 5}));
    assert_eq!(home.json("hilo progress")["exercises"], json!({"tried": 1, "solved": 0}));
    assert_eq!(home.json("mines status")["exercise"]["solved"], false);
    let solved = json!({"kind": "mistake", "round": 4, "move": 1, "solved": true});
    assert_eq!(home.json("guess 42")["exercise"], solved);
    assert_eq!(home.json("mastermind guess 0123")["exercise"]["solved"], false);
}

fn fixture(name: &str) -> Home {
    Home::with_copy_of(&repo_path(&format!("tests/fixtures/{name}")))
}

/// Whether `new` has all that `old` has. It may have more keys.
fn keeps(new: &Value, old: &Value) -> bool {
    match (new, old) {
        (Value::Object(new), Value::Object(old)) => {
            old.iter().all(|(key, old)| new.get(key).is_some_and(|new| keeps(new, old)))
        }
        (Value::Array(new), Value::Array(old)) => {
            new.len() == old.len() && new.iter().zip(old).all(|(new, old)| keeps(new, old))
        }
        _ => new == old,
    }
}

/// `results.json` has what the release of format 3 answered to each command, for each fixture: in
/// the folder itself, and in one that had imported it.
#[test]
fn folders_and_exports_of_earlier_formats_give_the_results_that_they_gave() {
    let results = fs::read_to_string(repo_path("tests/fixtures/results.json")).unwrap();
    for (name, expected) in results.parse::<Value>().unwrap().as_object().unwrap() {
        let (folder, imported) = (fixture(name), Home::new());
        imported.run_with_stdin("import -", folder.text("export")).text();
        for (home, kind) in [(&folder, "folder"), (&imported, "imported")] {
            for (line, old) in expected[kind].as_object().unwrap() {
                let new = home.json(line);
                assert!(keeps(&new, old), "{name}, {kind}, {line}:\n{new}\n{old}");
            }
        }
    }
}

#[test]
fn whatever_is_saved_is_in_format_4_and_the_lines_that_were_there_stay() {
    let home = fixture("format-3");
    let before = home.read("history.jsonl");
    home.write("old", Home::with_fixture().text("export"));
    home.json("import data/old");
    home.write("history.jsonl", home.read("history.jsonl") + "damage\n");
    home.batch("doctor --repair\nnew 5 --force\nguess 5");
    let saved = home.read("history.jsonl").strip_prefix(&before).unwrap().to_owned()
        + &home.read("state.json");
    assert_eq!(saved.matches(r#""format":4"#).count(), saved.matches(r#""format":"#).count());
}

#[test]
fn a_removal_in_format_3_is_no_loss_and_hides_none() {
    let home = fixture("format-3-removed");
    assert_fields(&home.json("doctor"), json!({"ok": true, "open": 1, "finished": 3}));
    let emptied = fixture("format-3-removed");
    emptied.write("history.jsonl", "");
    emptied.assert_error_code("doctor", "damaged");

    home.json("guess 42");
    home.write("history.jsonl", home.read("history.jsonl").split_once('\n').unwrap().1);
    home.assert_error_code("doctor", "damaged");
}

#[test]
fn every_round_of_format_4_loads_and_keeps_what_was_noted_about_it() {
    let home = fixture("format-4");
    assert_fields(&home.json("doctor"), json!({"ok": true, "open": 4, "finished": 4}));
    let rounds = &home.json("history")["rounds"];
    assert_eq!(field_of_each(rounds, "helped"), json!([true, false, false, false]));
    let answers = home.batch("mines status\nhilo give-up\nmastermind guess 0123\nguess 1\nhistory");
    assert_eq!(answers[0]["time_ms"], 2_000, "the clock is paused");
    assert!(answers[1]["ended"].is_string(), "a move was taken back");
    assert_eq!(answers[2]["practice"], true, "it is recorded already");
    assert_eq!(answers[4]["rounds"].as_array().unwrap().len(), 5);
}

#[test]
fn an_exercise_notes_its_round_and_a_hint_in_a_way_that_survives_an_import() {
    let script = "new 42\nguess 1\nguess 42\ntrain 1 --move 1\nhint\nguess 42\n\
                  train 1 --move 1\nguess 1\nhint\nguess 42";
    let home = Home::from_script("new 5\nguess 5");
    home.run_with_stdin("import -", Home::from_script(script).text("export")).text();
    let lines = home.json("export")["lines"].take();
    let source = json!([lines[1]["started"], lines[1]["uid"]]);
    assert_fields(&lines[2]["exercise"], json!({"source": source, "hinted": true}));
    assert_eq!(
        (&lines[3]["exercise"]["source"], lines[3]["exercise"].get("hinted")),
        (&source, None)
    );
}

/// The fixture was saved on Linux. A system that opens it, and saves the same bytes, can swap
/// folders with every other. The secrets are those that an earlier release drew.
#[test]
fn every_system_draws_the_same_secrets_and_saves_the_same_files() {
    let from_linux = fixture("every-system");
    assert_fields(&from_linux.json("doctor"), json!({"ok": true, "open": 2, "finished": 4}));

    let here = Home::new();
    here.batch_at(NOON, &fs::read_to_string(repo_path("tests/fixtures/every-system.txt")).unwrap());
    for name in ["state.json", "history.jsonl"] {
        assert_eq!(here.read(name), from_linux.read(name));
    }
    assert_eq!(here.rounds(), fixture("format-2-every-system").rounds());
}
