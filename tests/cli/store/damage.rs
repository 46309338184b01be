//! A damaged file is reported and left unchanged, and `doctor --repair` repairs it.

use serde_json::json;
use snapbox::str;

use super::LOSS_WARNING;
use crate::support::{Home, assert_contains, assert_fields, assert_text};

const SETUP: &str = "new 5\nguess 5\nnew 6\nguess 6\nnew 42\nguess 1\nmines new --seed 1 --start 5,5\nhilo new --secret 1";

/// Asserts that a command fails because the file `name` is damaged. `fault` says where and how.
#[track_caller]
fn assert_damaged(home: &Home, line: &str, name: &str, fault: &str) {
    let hint = "To copy it aside and keep every round that can be read: quente doctor --repair";
    assert_text(&home.error(line), format!("damaged: data/{name} is damaged at {fault}\n{hint}"));
}

/// Runs `doctor --repair`, and asserts that it keeps a copy of the damaged file.
fn repair(home: &Home, name: &str) {
    let damaged = home.saved_files().remove(name).unwrap();
    assert_contains(&home.error("doctor"), &format!("damaged: data/{name} is damaged"));
    assert_contains(&home.text("doctor --repair"), &format!("{name}.damaged-1"));
    assert_eq!(home.saved_files()[&format!("{name}.damaged-1")], damaged);
    assert_eq!(home.json("doctor")["ok"], true);
}

#[test]
fn a_state_that_is_not_json_is_named_and_left_alone() {
    type Edit = fn(String) -> String;
    // Each edit, the open rounds that a repair keeps, and the fault that is reported.
    let edits: [(Edit, u8, &str); 4] = [
        (|_| String::new(), 0, "line 1: it is cut short."),
        (|text| "\0".repeat(text.len()), 0, "line 1: it is not JSON."),
        (|text| text[..text.len() - 20].into(), 2, "line 4: it is cut short."),
        (|text| text + "more", 3, "line 6: it is not JSON."),
    ];
    for (edit, open, fault) in edits {
        let home = Home::from_script(SETUP);
        home.write("state.json", edit(home.read("state.json")));
        for line in ["guess 2", "status", "new 1 --force", "records"] {
            assert_damaged(&home, line, "state.json", fault);
        }
        repair(&home, "state.json");
        assert_fields(&home.json("doctor"), json!({"finished": 2, "open": open}));
    }
}

#[test]
fn a_round_that_breaks_the_rules_stops_only_its_own_game() {
    let cases = [
        ("status", r#""secret":42"#, r#""secret":5000"#, "line 3: a round breaks the rules."),
        ("status", r#""moves":[1]"#, r#""moves":[42,1]"#, "line 3: a round breaks the rules."),
        ("status", r#""facil""#, r#""other""#, "line 3: a key or a value is wrong."),
        (
            "mines status",
            r#"["open",5,5]"#,
            r#"["open",5,50]"#,
            "line 4: a round breaks the rules.",
        ),
        ("mines status", r#""mines":10"#, r#""mines":11"#, "line 4: a round breaks the rules."),
    ];
    for (command, old, new, fault) in cases {
        let home = Home::from_script(SETUP);
        home.replace_in_file("state.json", old, new);
        assert_damaged(&home, command, "state.json", fault);
        home.json("hilo guess 2");
        assert!(
            home.read("state.json").contains(new),
            "another game's save keeps the damaged round"
        );
        repair(&home, "state.json");
        assert_fields(&home.json("doctor"), json!({"finished": 2, "open": 2}));
    }
}

#[test]
fn a_bad_line_of_history_stops_statistics_but_not_moves() {
    let cases = [
        ("{", "noise", "line 1: it is not JSON."),
        (r#""secret":5"#, r#""secret":7"#, "line 1: a round breaks the rules."),
    ];
    for (old, new, fault) in cases {
        let home = Home::from_script(SETUP);
        home.replace_in_file("history.jsonl", old, new);
        home.text("guess 42");
        for line in ["records", "top", "stats", "players", "history"] {
            assert_damaged(&home, line, "history.jsonl", fault);
        }
        repair(&home, "history.jsonl");
        assert_eq!(home.json("stats")["played"], 2);
    }
}

#[test]
fn a_bad_last_line_is_also_reported_as_a_loss() {
    let home = Home::from_script(SETUP);
    home.replace_in_file("history.jsonl", r#""secret":6"#, "");
    home.run("guess 42").expect_stderr(LOSS_WARNING).text();
    for line in ["records", "top", "stats", "players", "history"] {
        assert_text(
            &home.error(line),
            str![[r#"
damaged: data/history.jsonl is damaged at line 2: it is not JSON.
To copy it aside and keep every round that can be read: quente doctor --repair
stderr: Warning: data/history.jsonl lacks rounds that were saved in it, or is damaged.
stderr: To keep every round that can be read: quente doctor --repair
stderr: After that, to bring others back from a backup: quente import PATH
"#]],
        );
    }
    repair(&home, "history.jsonl");
    assert_eq!(home.json("stats")["played"], 2);
}

#[test]
fn repair_splits_joined_lines_and_removes_duplicates() {
    let home = Home::from_script(SETUP);
    let history = home.read("history.jsonl");
    home.write("history.jsonl", history.replacen('\n', "", 1) + &history);
    repair(&home, "history.jsonl");
    assert_eq!(home.read("history.jsonl"), history);
}

#[test]
fn a_duplicate_line_is_never_counted_twice() {
    let home = Home::from_script(SETUP);
    home.write("history.jsonl", home.read("history.jsonl").repeat(2));
    for line in ["records", "top", "stats", "players", "hilo records"] {
        assert_damaged(&home, line, "history.jsonl", "line 3: an id is taken or out of range.");
    }
}

#[test]
fn a_half_written_last_line_is_ignored() {
    let home = Home::from_script(SETUP);
    let history = home.read("history.jsonl");
    home.write("history.jsonl", format!("{history}{}", &history[..50]));
    assert_eq!(home.json("stats")["played"], 2);
    home.run("guess 42")
        .expect_stderr(str![[r#"
Warning: The history ended in the middle of a line. That part is now in
data/history.jsonl.cut-1

"#]])
        .text();
    assert_eq!(home.json("doctor")["finished"], 3);
}

#[test]
fn a_newer_format_is_never_touched() {
    for name in ["state.json", "history.jsonl"] {
        let error = format!(
            "newer-format: data/{name} is in format 999, from a newer quente. It is left as it is.\n\
             Update quente, or choose another folder with --data-dir DIR."
        );
        let home = Home::from_script("new 5\nguess 5\nnew 6");
        home.replace_in_file(name, r#""format":4,"#, r#""format":999,"novelty":true,"#);
        for line in ["guess 1", "status", "records", "doctor", "doctor --repair"] {
            assert_text(&home.error(line), &error);
        }
    }
}

#[test]
fn the_id_of_a_round_that_repair_drops_is_not_used_again() {
    let home = Home::from_script("new 5\nguess 5\nnew 6\nguess 6");
    home.replace_in_file("history.jsonl", r#""secret":6"#, r#""secret":7"#);
    home.write("state.json", "");
    repair(&home, "state.json");
    assert_eq!(home.json("new 1")["id"], 3);
}

#[test]
fn an_open_round_gets_a_new_id_if_the_history_has_taken_its_own() {
    let home = Home::from_script("hilo new --secret 1\nhilo guess 2");
    home.write("history.jsonl", Home::from_script("new 5\nguess 5").read("history.jsonl"));
    assert_fields(&home.json("hilo guess 3"), json!({"id": 2, "attempts_used": 2}));
    assert_fields(&home.json("doctor"), json!({"finished": 1, "open": 1}));
}

#[test]
fn a_batch_that_saves_nothing_neither_repairs_nor_resets_the_files() {
    let home = Home::from_script(SETUP);
    home.write("state.json", "noise");
    let before = home.saved_files();
    let answers =
        home.run_with_stdin("batch --no-save", "doctor --repair\nreset --yes").json_lines();
    assert_eq!(answers[0]["error"]["code"], "usage");
    assert!(answers[1] == json!({"set_aside": []}) && home.saved_files() == before);
}
