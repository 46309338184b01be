//! Commands that need one round, or the last few, read only a small part of a long history.

use std::fs;

use crate::support::{Home, assert_contains, is_missing};

/// Runs a command that must read less than a third of the history, and returns its output.
#[track_caller]
fn run_with_little_reading(home: &Home, line: &str) -> String {
    let history = home.data_dir().join("history.jsonl");
    let options = format!("-P {} -e trace=read", history.display());
    let (output, trace) = home.run_with_strace(&options, line, "");
    let counts = trace.lines().filter_map(|call| call.rsplit_once(" = ")?.1.parse::<u64>().ok());
    let read: u64 = counts.sum();
    assert!(read > 0 && read < history.metadata().unwrap().len() / 3, "{line}: {read} bytes");
    output.stdout
}

#[test]
fn status_and_tab_read_little_wherever_their_round_is() {
    if is_missing("strace") {
        return;
    }
    // Round 2 ends in the middle, far from the place of its id.
    let half = "new 5\nguess 5\n".repeat(25_000);
    let home = Home::from_script(&format!(
        "hilo new --secret 7\nhilo guess 7\nmastermind new --secret 0123\n\
         {half}mastermind guess 0123\n{half}"
    ));
    assert_contains(&run_with_little_reading(&home, "hilo status"), "round 1");
    assert_contains(&run_with_little_reading(&home, "mastermind status"), "round 2");
    for id in [3, 12_345, 25_003, 50_002] {
        assert_contains(
            &run_with_little_reading(&home, &format!("review {id}")),
            &format!("round {id}"),
        );
    }

    // An editor has moved every line. The oldest round is still found quickly, and the other slowly.
    home.write(
        "history.jsonl",
        "\n".repeat(1_000) + &home.read("history.jsonl").replace('\n', "\r\n"),
    );
    assert_contains(&run_with_little_reading(&home, "hilo status"), "round 1");
    assert_eq!(home.json("mastermind status")["id"], 2);

    fs::remove_file(home.data_dir().join("state.json")).unwrap();
    assert_contains(&run_with_little_reading(&home, "__complete -- quente review 5000"), "50002");
    assert_contains(&run_with_little_reading(&home, "__complete -- quente se"), "set-secret");
}
