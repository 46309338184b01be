//! `batch`, which reads commands from stdin and answers each with a line of JSON.

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use serde_json::{Value, json};
use snapbox::str;

use crate::support::{Home, assert_text, error_text, field_of_each, without_times};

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
    assert_text(
        &error_text(&answers[0]),
        str![[r#"
no-round: Não há nenhuma partida de Quente e Frio aberta.
Para começar uma: quente inserir
"#]],
    );
    assert_text(
        &error_text(&answers[1]),
        str![[r#"
no-round: No round of Hot and Cold is open.
To start one: quente set-secret
"#]],
    );
    assert!(answers[2]["help"].is_string() && answers[3]["version"].is_string());
}

#[test]
fn a_line_is_split_as_a_shell_splits_it_but_nothing_is_expanded() {
    let names =
        [(r#"Ana\ "R'"'i\'"#, r"Ana R'i\"), ("Rui # a note", "Rui"), ("$HOME*~;#", "$HOME*~;#")];
    for (typed, name) in names {
        assert_eq!(Home::new().batch(&format!("new 5 --player {typed}"))[0]["player"], name);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_stops_a_batch_and_says_after_which_line() {
    let home = Home::new();
    // The first line fails, and its exit status must not hide the lost output.
    std::fs::write(
        home.path().join("script"),
        "guess 1\n# a note\n".to_owned() + &"new 5\nguess 5\n".repeat(50_000),
    )
    .unwrap();
    let output = home.shell("quente batch < script > /dev/full");
    assert_text(
        &output.stderr,
        str![[r#"
Warning: Cannot write the answer: the disk is full.
Stopped after line [..]. Any later lines were not run.

"#]],
    );
    let (_, rest) = output.stderr.split_once("after line ").unwrap();
    let line: u64 = rest.split_once('.').unwrap().0.parse().unwrap();
    assert!(output.code == Some(3) && line < 100_000);
    assert_eq!(home.json("stats")["played"], (line - 2) / 2);
    assert_eq!(home.json("quit")["open"] == json!([]), line.is_multiple_of(2));
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_stops_the_other_loops_too() {
    Home::from_script("new 50").assert_transcript(str![[r#"
$ printf '2\n3\n' | quente play --json > /dev/full
stderr: Warning: Cannot write the answer: the disk is full.
stderr: Stopped after line 1. Any later lines were not run.
exit status: 3

$ printf '2\n3\n' | quente play > /dev/full
stderr: Warning: Cannot write the answer: the disk is full.
stderr: No line was run.
exit status: 3

$ printf '2\n3\n' | quente menu > /dev/full
stderr: Warning: Cannot write the answer: the disk is full.
stderr: No line was run.
exit status: 3
"#]]);
}

#[cfg_attr(windows, ignore = "needs a Unix shell")]
#[test]
fn a_reader_that_leaves_early_gets_no_warning_and_a_failed_status() {
    for (line, command) in [("stats", "batch"), ("status", "play"), ("4", "menu")] {
        let script = format!("yes {line} | (quente {command}; echo $? >&2) | head -n 1");
        let stderr = Home::new().shell(&script).stderr;
        // The menu may have got as far as to say that it skips a question.
        let (before, status) = stderr.split_once("with --echo.\n").unwrap_or(("", &stderr));
        assert!(before.is_empty() || (command == "menu" && before.matches("Warning").count() == 1));
        assert_eq!(status, "3\n", "{command}");
    }
}

#[test]
fn batch_says_what_to_write_instead_of_a_line_that_reads_the_input() {
    Home::new().assert_transcript(str![[r#"
$ echo 'mines new --layout -' | quente batch
{"error":{"code":"usage","message":"Here the data cannot come from the input or a pipe.","hint":"Give --layout the name of a file."}}
exit status: 2

$ echo 'hilo new --secret -' | quente batch
{"error":{"code":"usage","message":"The secret cannot be asked for here.","hint":"Put it on the line, or use --random instead."}}
exit status: 2

$ echo play | quente batch
{"error":{"code":"usage","message":"That command would read the lines of this batch.","hint":"Write each move as a command of its own, such as guess 50."}}
exit status: 2

$ echo menu | quente batch
{"error":{"code":"usage","message":"That command would read the lines of this batch.","hint":"Write each move as a command of its own, such as guess 50."}}
exit status: 2
"#]]);
}
