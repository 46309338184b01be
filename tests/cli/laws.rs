//! Property tests that every game must pass, with its rounds saved in real files.

use proptest::prelude::*;

use crate::support::{Home, check_property, without_times};

/// Runs random scripts in two ways, which must give the same answers: with one process for each
/// line, which saves and loads every time, and with one process that keeps its rounds in memory.
///
/// `moves` is a regular expression that generates the moves of the game.
fn check_laws(game: &str, settings: &str, moves: &'static str) {
    let new = (0..99).prop_map(|seed| format!("new {settings} --seed {seed}"));
    let verbs =
        "status|undo|hint|give-up|retry|review|hint --nudge|train --move 1|train --seed 1|progress"
            .prop_map(String::from);
    let lines = prop::collection::vec(prop_oneof![1 => new, 6 => moves, 2 => verbs], 20);
    check_property(8, lines, |mut lines| {
        lines.insert(0, format!("new {settings} --seed 1"));
        let script: String = lines.iter().map(|line| format!("{game} {line}\n")).collect();
        let home = Home::new();
        let in_memory = home.run_with_stdin("batch --no-save", &script).json_lines();
        for (line, expected) in script.lines().zip(in_memory) {
            let before = home.saved_files();
            let answer = home.run(&format!("{line} --json")).json();
            assert!(
                answer["error"].is_null() || home.saved_files() == before,
                "a refused move changes nothing"
            );
            assert_eq!(
                without_times(answer),
                without_times(expected),
                "a saved round reloads equal"
            );
        }
        assert_eq!(home.json("doctor")["ok"], true);
    });
}

#[test]
fn hot_and_cold() {
    check_laws("", "--level facil", "guess [0-9]{1,3}");
}

#[test]
fn higher_or_lower() {
    check_laws("hilo", "--min -4 --max 4", "guess -?[0-5]");
}

#[test]
fn mastermind() {
    check_laws("mastermind", "--digits 2 --symbols 3 --repeats --attempts 5", "guess [0-3]{2}");
}

#[test]
fn minesweeper() {
    check_laws(
        "mines",
        "--rows 4 --cols 4 --mines 3",
        "(open|open|flag|unflag|chord)( [1-4],[1-5]){1,2}",
    );
}
