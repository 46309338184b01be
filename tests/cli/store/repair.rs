//! What people and their tools do to the saved files, and what `doctor --repair` keeps of them.

use serde_json::{Value, json};
use snapbox::str;

use crate::args::encodings::{in_every_encoding, in_refused_encodings};
use crate::support::{Home, assert_fields, field_of_each};

const SCRIPT: &str = "new 5 --player Zé\nguess 5\n\
                      mines new --seed 9007199254740991 --start 5,5\nmines give-up\n\
                      mastermind new --secret 0123 --player 'a{'\nmastermind guess 0123\nnew 6 --player João";

/// Asserts that a repair gives back every round after a file is replaced by `bytes`.
#[track_caller]
fn assert_keeps_all(start: &Home, name: &str, bytes: impl AsRef<[u8]>) {
    let home = Home::with_copy_of(&start.data_dir());
    home.write(name, bytes);
    let report = home.json("doctor --repair");
    assert_fields(&report, json!({"ok": true, "kept": 4, "dropped": 0}));
    assert_eq!(home.rounds(), start.rounds());
    let lines = |home: &Home| home.read("history.jsonl").replace(['\u{feff}', '\r'], "");
    assert_eq!(lines(&home), lines(start));
}

#[test]
fn a_history_that_a_json_tool_rewrote_is_kept_whole() {
    let start = Home::from_script(SCRIPT);
    let history = start.read("history.jsonl");
    // `Value` sorts the keys, and `{:#}` indents them.
    let rounds: Vec<Value> = history.lines().map(|line| line.parse().unwrap()).collect();
    let rewritten = [
        rounds.iter().map(|round| format!("{round:#}\n")).collect(),
        json!(rounds).to_string(),
        format!("{:#}", json!({"rounds": rounds})),
    ];
    for text in rewritten {
        assert_keeps_all(&start, "history.jsonl", text);
    }
}

#[test]
fn a_file_in_another_encoding_is_kept_whole() {
    let start = Home::from_script(SCRIPT);
    for name in ["history.jsonl", "state.json"] {
        let text = start.read(name);
        let windows_1252 = text.chars().map(|letter| u8::try_from(letter).unwrap()).collect();
        for bytes in [in_every_encoding(&text), vec![windows_1252]].concat() {
            assert_keeps_all(&start, name, bytes);
        }
    }
}

#[test]
fn the_encoding_of_a_file_is_named() {
    let home = Home::from_script(SCRIPT);
    let history = home.read("history.jsonl");
    home.write("history.jsonl", &in_every_encoding(&history)[0]);
    home.assert_errors(str![[r#"
$ quente records
damaged: data/history.jsonl is damaged at line 1: it is not UTF-8, but perhaps UTF-16 or Windows-1252.
To copy it aside and keep every round that can be read: quente doctor --repair
stderr: Warning: data/history.jsonl lacks rounds that were saved in it, or is damaged.
stderr: To keep every round that can be read: quente doctor --repair
stderr: After that, to bring others back from a backup: quente import PATH
"#]]);
}

#[test]
fn rounds_that_cannot_be_decoded_stop_a_repair_and_are_not_dropped() {
    let home = Home::from_script(SCRIPT);
    let history = home.read("history.jsonl");
    for bytes in in_refused_encodings(&history) {
        // They may be the whole file, or may have been appended to it.
        for bytes in [[history.as_bytes(), &bytes].concat(), bytes] {
            home.write("history.jsonl", &bytes);
            home.assert_errors(str![[r#"
$ quente doctor --repair
io: data/history.jsonl has rounds in UTF-32, or in UTF-16 with no byte-order mark. Nothing changed.
Save them as UTF-8, and repair the file again.
"#]]);
            assert_eq!(std::fs::read(home.data_dir().join("history.jsonl")).unwrap(), bytes);
        }
    }
}

#[test]
fn rounds_played_after_the_history_was_saved_as_utf16_are_kept_too() {
    let start = Home::from_script(SCRIPT);
    for bytes in in_every_encoding(&start.read("history.jsonl")) {
        let home = Home::with_copy_of(&start.data_dir());
        home.write("history.jsonl", bytes);
        assert_eq!(home.run("guess 6").ignore_stderr().code, Some(0));
        assert_fields(&home.json("doctor --repair"), json!({"finished": 4, "dropped": 0}));
        assert_eq!(field_of_each(&home.json("history")["rounds"], "id"), json!([1, 2, 3, 4]));
    }
}

#[test]
fn a_newer_format_is_not_touched_in_any_encoding() {
    let home = Home::from_script(SCRIPT);
    let newer = home.read("history.jsonl").replace(r#""format":4"#, r#""format":5,"novelty":1"#);
    home.write("history.jsonl", &in_every_encoding(&newer)[0]);
    home.assert_errors(str![[r#"
$ quente doctor --repair
newer-format: data/history.jsonl is in format 5, from a newer quente. It is left as it is.
Update quente, or choose another folder with --data-dir DIR.
"#]]);
}

#[test]
fn a_repair_always_says_what_it_kept_and_what_it_could_not() {
    let home = Home::from_script(SCRIPT);
    home.assert_transcript(str![[r#"
$ quente doctor --repair
Rounds kept, finished or open: 4. Rounds that could not be kept: 0.

  State            data/state.json
  History          data/history.jsonl
  Open rounds      1
  Finished rounds  3

All is well.
"#]]);
    home.replace_in_file("history.jsonl", r#""secret":5"#, r#""secret":"#);
    home.replace_in_file("history.jsonl", r#""game":"mines""#, r#""gamd":"mines""#);
    home.replace_in_file("state.json", r#""secret":6"#, r#""secret":600"#);
    home.assert_transcript(str![[r#"
$ quente doctor --repair
3 problems found:
data/history.jsonl is damaged at line 1: it is not JSON.
data/history.jsonl is damaged at line 2: a key or a value is wrong.
data/state.json is damaged at line 2: a round breaks the rules.

Rounds kept, finished or open: 1. Rounds that could not be kept: 3.
What was there is copied to:
  data/history.jsonl.damaged-1
  data/state.json.damaged-1

  State            data/state.json
  History          data/history.jsonl
  Open rounds      0
  Finished rounds  1

All is well.
"#]]);
}

#[test]
fn two_endings_of_one_open_round_are_two_rounds() {
    let home = Home::from_script("new 1\nguess 1\nnew 5\nguess 1");
    let copy = Home::with_copy_of(&home.data_dir());
    home.json("give-up");
    copy.json("guess 5");
    // Joining a second time adds nothing, although the win has a new id by then.
    for duplicates in [1, 2] {
        home.write("history.jsonl", home.read("history.jsonl") + &copy.read("history.jsonl"));
        assert_fields(&home.json("doctor --repair"), json!({"kept": 3, "duplicates": duplicates}));
        let rounds = &home.json("history")["rounds"];
        assert_eq!(field_of_each(rounds, "status"), json!(["won", "given-up", "won"]));
        assert_eq!(field_of_each(rounds, "id"), json!([1, 2, 3]));
    }
}

#[test]
fn a_wrong_latest_round_is_reported_and_mended() {
    for latest in [r#""hot-cold":99"#, r#""hot-cold":2"#, r#""hot-cold":1"#, r#""other":3"#] {
        let home = Home::from_script("new 5\nguess 5\nmines new\nnew 6\nguess 6");
        home.replace_in_file("state.json", r#""hot-cold":3"#, latest);
        home.assert_errors(str![[r#"
$ quente doctor
damaged: data/state.json is damaged: it is wrong about which round is the latest.
To copy it aside and keep every round that can be read: quente doctor --repair
"#]]);
        if latest.ends_with(['9', '2']) {
            home.assert_errors(str![[r#"
$ quente status
damaged: data/state.json is damaged: it is wrong about which round is the latest.
To copy it aside and keep every round that can be read: quente doctor --repair
"#]]);
        }
        home.json("doctor --repair");
        assert_eq!(home.json("status")["secret"], 6);
    }
}
