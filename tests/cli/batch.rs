//! `batch`, which reads commands from stdin and answers each with a line of JSON.

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use serde_json::{Value, json};

use crate::support::{Home, field_of_each, without_times};

#[test]
fn a_script_may_have_comments_blank_lines_and_windows_line_endings() {
    let answers = |script| without_times(Home::new().batch(script).into());
    let clean = answers("new 5 --player 'Ana Rita'\nguess 5\n");
    assert_eq!(clean[1]["player"], "Ana Rita");
    assert_eq!(field_of_each(&clean, "status"), json!(["playing", "won"]));
    assert_eq!(
        answers("\u{feff}new 5 --player \"Ana Rita\"  \r\n\r\n  # a note\r\n\tquente guess 5"),
        clean
    );
}

#[test]
fn an_error_is_an_answer_and_the_highest_gives_the_exit_status() {
    let home = Home::new();
    let output = home.run_with_stdin(
        "batch",
        b"guess 1\nnope\nguess 'open\nguess \xff\nnew 5\nguess 0\nguess 5\n",
    );
    let codes: Vec<Value> =
        output.json_lines().iter().map(|answer| answer["error"]["code"].clone()).collect();
    assert_eq!(
        json!(codes),
        json!(["no-round", "usage", "usage", "usage", null, "out-of-range", null])
    );
    assert_eq!(output.code, Some(2));
    assert_eq!(home.json("status")["status"], "won");
}

#[test]
fn a_command_that_would_read_stdin_is_refused() {
    for line in [
        "set-secret",
        "play",
        "menu",
        "batch",
        "hilo new --secret -",
        "mines new --layout -",
        "mines play",
    ] {
        let home = Home::new();
        let answers = home.run_with_stdin("batch", format!("{line}\nquit\nnew 5\n")).json_lines();
        assert_eq!(answers[0]["error"]["code"], "usage", "{line}");
        assert_eq!(answers[1..], [json!({"open": []})]);
    }
}

#[test]
fn batch_saves_before_each_answer_and_holds_no_lock_while_it_waits() {
    let home = Home::from_script("new 50");
    let mut batch =
        home.command("batch").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let mut answers = BufReader::new(batch.stdout.take().unwrap()).lines();
    for turn in [1, 3, 5] {
        batch.stdin.as_ref().unwrap().write_all(b"guess 1\n").unwrap();
        let answer: Value = answers.next().unwrap().unwrap().parse().unwrap();
        assert_eq!(answer["attempts_used"], turn);
        assert_eq!(home.json("guess 2")["attempts_used"], turn + 1);
    }
    drop(batch.stdin.take());
    assert!(batch.wait().unwrap().success());
}

#[test]
fn no_save_starts_empty_and_touches_nothing() {
    let home = Home::from_script("new 50\nguess 50");
    let before = home.saved_files();
    let answers = home
        .run_with_stdin(
            "batch --no-save",
            "stats\nnew 5\nguess 5\nstats\nreview\nreset --yes\nstats\n",
        )
        .json_lines();
    assert_eq!(field_of_each(&answers.into(), "played"), json!([0, null, null, 1, null, null, 0]));
    assert_eq!(home.saved_files(), before);
}

#[test]
fn a_long_script_loses_no_round() {
    let home = Home::from_script(&"new 5\nguess 4\nguess 5\n".repeat(10_000));
    assert_eq!(home.json("stats")["won"], 10_000);
    assert_eq!(home.json("doctor")["finished"], 10_000);
}

#[test]
fn a_line_may_choose_its_language_and_ask_for_help() {
    let answers = Home::new()
        .run_with_stdin("batch", "status --lang pt\nstatus\nguess --help\n--version\n")
        .json_lines();
    assert!(answers[0]["error"]["message"].as_str().unwrap().starts_with("Não há"));
    assert!(answers[1]["error"]["message"].as_str().unwrap().starts_with("No round"));
    assert!(answers[2]["help"].is_string() && answers[3]["version"].is_string());
}
