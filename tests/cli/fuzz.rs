//! Mutated saves, layouts and batch lines, and the inputs kept from fuzzing.

use std::fs;

use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::support::{CommandOutput, Home, check_property, files_in, repo_path};

/// Commands that, together, load every part of the saved files.
const COMMANDS_THAT_LOAD: &str = "guess 3\nhilo guess 3\nmastermind hint\nmines flag 9,9\nmines hint\nstatus 2\nmines review\n\
                            records\nmines records\nplayers\nhistory\nundo\ndoctor\n";

/// The pieces of text that a mutation inserts.
const FRAGMENTS: &[&str] = &[
    "",
    "0",
    "-1",
    "7",
    "99999999999999999999",
    "1e9",
    "null",
    "[]",
    "{",
    "}",
    "\"",
    "'",
    "\\",
    ",",
    " ",
    "\n",
    "\0",
    "*",
    ".",
    "#",
    "--",
    "é",
    "\u{feff}",
    "\x1b",
];

/// One to three random edits, each a position, a number of bytes to remove and a text to insert.
fn mutations() -> impl Strategy<Value = Vec<(Index, usize, &'static str)>> {
    prop::collection::vec((any::<Index>(), 0..3_usize, select(FRAGMENTS)), 1..4)
}

fn mutate(text: &str, mutations: &[(Index, usize, &str)]) -> Vec<u8> {
    let mut bytes = text.as_bytes().to_vec();
    for (position, removed, fragment) in mutations {
        let start = position.index(bytes.len() + 1);
        bytes.splice(start..bytes.len().min(start + removed), fragment.bytes());
    }
    bytes
}

/// Asserts that a command exited with a documented code, and printed only JSON objects.
#[track_caller]
fn assert_no_crash(output: &CommandOutput) {
    assert!(
        matches!(output.code, Some(0..=3))
            && output.json_lines().iter().all(|answer| answer.is_object()),
        "{output:?}"
    );
}

/// Asserts that the saved files crash no command, and that play works after a repair.
fn check_save(home: &Home, commands: &str) {
    // Damage may give any warning.
    let output = home.run_with_stdin("batch", commands).ignore_stderr();
    assert_no_crash(&output);
    assert_eq!(output.json_lines().len(), commands.lines().count());
    if home.run("doctor --repair --json").json()["error"]["code"] != "newer-format" {
        home.batch("doctor\nrecords\nplayers\nhistory --all\nnew 1 --force\nguess 1\ndoctor");
    }
}

#[test]
fn a_mutated_save_is_read_or_refused_and_can_be_repaired() {
    let history = Home::with_fixture().read("history.jsonl");
    let reviewed_round = history.lines().nth(1).unwrap();
    check_property(
        120,
        (select(&["state.json", "history.jsonl"]), mutations()),
        |(name, mutations)| {
            let home = Home::with_fixture();
            home.write(name, mutate(&home.read(name), &mutations));
            // A review of Hot and Cold is slow, so it runs only if its round was changed.
            let history =
                String::from_utf8_lossy(&home.saved_files()["history.jsonl"]).into_owned();
            let review = if history.contains(reviewed_round) { "" } else { "review\n" };
            check_save(&home, &format!("{review}{COMMANDS_THAT_LOAD}"));
        },
    );
}

#[test]
fn a_mutated_layout_is_refused_or_has_the_mines_that_it_shows() {
    let home = Home::new();
    check_property(120, mutations(), |mutations| {
        let layout = mutate("*..*\n....\n.*..\n", &mutations);
        let output = home.run_with_stdin("mines new --json --layout -", &layout);
        assert_no_crash(&output);
        let text = String::from_utf8_lossy(&layout).replace('\u{feff}', "");
        let rows = text.lines().filter(|line| !line.trim().starts_with('#'));
        let round = output.json();
        assert!(
            round["error"]["code"] == "bad-settings"
                || round["mines_left"] == rows.map(|row| row.matches('*').count()).sum::<usize>()
        );
    });
}

#[test]
fn every_mutated_line_of_a_batch_is_answered() {
    let home = Home::new();
    let script = fs::read_to_string(repo_path("tests/fixtures/format-1.txt")).unwrap();
    check_property(60, prop::collection::vec(mutations(), 8), |mutations| {
        let script = [mutate(&script, &mutations.concat()), b"\nquit\n".into()].concat();
        let output = home.run_with_stdin("batch --no-save", script);
        assert_no_crash(&output);
        assert!(output.json_lines().last().unwrap()["open"].is_array());
    });
}

#[test]
fn the_inputs_kept_from_fuzzing_are_handled() {
    let inputs = |target| {
        let paths = files_in(&repo_path("tests/fixtures/fuzz").join(target));
        assert!(!paths.is_empty());
        paths.into_iter().map(|path| fs::read(path).unwrap())
    };
    for input in inputs("batch").chain(inputs("decoder")) {
        assert_no_crash(&Home::new().run_with_stdin("batch --no-save", input));
    }
    for input in inputs("layout") {
        assert_no_crash(&Home::new().run_with_stdin("mines new --json --layout -", input));
    }
    for input in inputs("save") {
        // A form feed separates the two files.
        let (home, mut parts) = (Home::new(), input.splitn(2, |&byte| byte == b'\x0c'));
        home.write("state.json", parts.next().unwrap());
        home.write("history.jsonl", parts.next().unwrap_or_default());
        check_save(&home, &format!("review\n{COMMANDS_THAT_LOAD}"));
    }
}
