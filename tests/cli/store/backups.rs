//! Random play, with the state deleted or restored and the history cut short, while the clock
//! stands still.

use std::collections::BTreeSet;
use std::fs;

use proptest::prelude::*;
use proptest::sample::Index;
use serde_json::Value;

use crate::support::{CommandOutput, Home, NOON, check_property, field_of_each};

#[derive(Clone, Debug)]
enum Step {
    Play(String),
    DeleteState,
    RestoreState(Index),
    CutHistory(Index),
}

fn steps() -> impl Strategy<Value = Vec<Step>> {
    let play = "(new 1|guess [12]|give-up|undo|hilo new --secret 1|hilo guess [12])";
    let step = prop_oneof![
        12 => play.prop_map(Step::Play),
        1 => Just(Step::DeleteState),
        2 => any::<Index>().prop_map(Step::RestoreState),
        1 => any::<Index>().prop_map(Step::CutHistory),
    ];
    prop::collection::vec(step, 50)
}

/// The complete lines of the history file, parsed here and not by the program.
fn rounds_on_disk(home: &Home) -> Vec<Value> {
    let history = fs::read_to_string(home.data_dir().join("history.jsonl")).unwrap_or_default();
    history.lines().filter_map(|line| line.parse().ok()).collect()
}

#[test]
fn no_round_on_disk_is_lost_or_duplicated_and_no_id_is_shared() {
    check_property(25, steps(), |steps| {
        let home = Home::from_script("new 1\nguess 1");
        let mut backups = vec![home.read("state.json")];
        for step in steps {
            match step {
                Step::DeleteState => drop(fs::remove_file(home.data_dir().join("state.json"))),
                Step::RestoreState(which) => home.write("state.json", which.get(&backups)),
                Step::CutHistory(at) => {
                    let history = home.read("history.jsonl");
                    home.write("history.jsonl", &history[..at.index(history.len() + 1)]);
                }
                Step::Play(line) => {
                    let before = rounds_on_disk(&home);
                    let mut command = home.command(&line);
                    let output = CommandOutput::capture(command.env("QUENTE_NOW", NOON));
                    assert!(matches!(output.code, Some(0 | 1)), "{line}: {output:?}");
                    assert!(rounds_on_disk(&home).starts_with(&before), "{line} lost a round");
                    backups.extend(fs::read_to_string(home.data_dir().join("state.json")));
                }
            }
            assert_consistent(&home);
        }
    });
}

/// Asserts that the program shows the rounds that are on disk, each once and with its own id.
fn assert_consistent(home: &Home) {
    let stored = rounds_on_disk(home);
    let uids: BTreeSet<String> = stored.iter().map(|round| round["uid"].to_string()).collect();
    assert_eq!(uids.len(), stored.len(), "a round is stored twice");

    let output = home.run_with_stdin("batch", "history --all\nstatus\nhilo status\n");
    // A history that was cut gives a warning.
    let shown = output.ignore_stderr().json_lines();
    assert_eq!(
        field_of_each(&shown[0]["rounds"], "id"),
        field_of_each(&stored.clone().into(), "id")
    );
    let open = shown[1..].iter().filter(|round| round["status"] == "playing");
    let ids: Vec<String> = stored.iter().chain(open).map(|round| round["id"].to_string()).collect();
    assert_eq!(ids.iter().collect::<BTreeSet<_>>().len(), ids.len(), "an id is shared: {ids:?}");
}
