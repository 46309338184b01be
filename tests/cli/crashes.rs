//! Fails each file operation in turn, on the real binary, by way of `strace`.

use std::collections::HashMap;
use std::fs;

use serde_json::Value;

use crate::support::{CommandOutput, Home, QUENTE, assert_contains, files_in, is_missing};

const BEFORE: &str = "new 5\nguess 5\nnew 42\nguess 1\nhilo new --secret 3";
const BATCH: &str = "guess 42\nnew 7\nguess 2\nhilo guess 3\n";

/// Runs a command under `strace`, and returns the trace too.
fn traced(home: &Home, options: &str, line: &str, input: &str) -> (CommandOutput, String) {
    let mut strace = home.program("strace");
    strace.args(["-y", "-o", "trace"]).args(options.split_whitespace()).arg(QUENTE);
    let output = CommandOutput::capture_with_stdin(strace.args(line.split(' ')), input);
    (output, fs::read_to_string(home.path().join("trace")).unwrap())
}

/// Each call that touches the data folder or prints, as its name and its number among its kind.
fn steps(home: &Home, trace: &str) -> Vec<(String, u32)> {
    let mut counts = HashMap::new();
    let mut steps = Vec::new();
    for (name, call) in trace.lines().filter_map(|line| line.split_once('(')) {
        let count = counts.entry(name).or_insert(0);
        *count += 1;
        if call.contains(home.data_dir().to_str().unwrap()) || name == "write" {
            steps.push((name.into(), *count));
        }
    }
    steps
}

/// `moves` is what the command does, as a script.
fn fail_each_step(setup: &str, line: &str, moves: &str) {
    if is_missing("strace") {
        return;
    }
    let start = Home::from_script(setup);
    let fresh = || Home::with_copy_of(&start.data_dir());
    // The rounds before the moves, and after each.
    let home = fresh();
    let mut stages: Vec<Value> = vec![home.rounds()];
    for step in moves.lines() {
        home.json(step);
        stages.push(home.rounds());
    }
    let (before, after) = (&stages[0], &stages[stages.len() - 1]);
    let home = fresh();
    let steps = steps(&home, &traced(&home, "", line, moves).1);
    assert!(steps.len() > 10);

    for (call, number) in steps {
        for fault in ["error=EIO", "signal=KILL"] {
            let home = fresh();
            let (output, _) =
                traced(&home, &format!("-e inject={call}:{fault}:when={number}"), line, moves);
            let (rounds, case) = (home.rounds(), format!("{fault} at {call} {number}: {output:?}"));
            match output.code {
                Some(0) => assert_eq!(&rounds, after, "{case}"),
                Some(3) if output.stdout.is_empty() => assert_eq!(&rounds, before, "{case}"),
                Some(3) => {
                    // A batch goes on after an error, and keeps the moves that it answered.
                    let (expected, answers) = (fresh(), moves.lines().zip(output.json_lines()));
                    for (step, _) in answers.filter(|(_, answer)| answer["error"].is_null()) {
                        expected.json(step);
                    }
                    assert_eq!(rounds, expected.rounds(), "{case}");
                }
                None if output.stdout.is_empty() => assert!(is_a_stage(&rounds, &stages), "{case}"),
                _ => assert!(output.code.is_none() && rounds == *after, "{case}"),
            }
            // Doctor would report a round that is stored twice.
            home.batch("doctor\nnew 9 --force\nguess 9\ndoctor");
        }
    }
}

/// A killed batch may keep the rounds that it finished, without its other moves.
fn is_a_stage(rounds: &Value, stages: &[Value]) -> bool {
    let mut parts = rounds.as_array().unwrap().iter().enumerate();
    parts.all(|(place, part)| stages.iter().any(|stage| stage[place] == *part))
        && (stages.len() > 2 || stages.contains(rounds))
}

#[test]
fn a_move_happens_wholly_or_not_at_all() {
    fail_each_step(BEFORE, "guess 2", "guess 2");
}

#[test]
fn a_finishing_move_happens_wholly_or_not_at_all() {
    fail_each_step(BEFORE, "guess 42", "guess 42");
}

#[test]
fn the_first_line_of_history_is_written_wholly_or_not_at_all() {
    fail_each_step("new 42", "guess 42", "guess 42");
}

#[test]
fn a_batch_answers_only_for_what_it_saved() {
    fail_each_step(BEFORE, "batch", BATCH);
}

#[test]
fn the_syncs_come_in_order_before_the_answer() {
    if is_missing("strace") {
        return;
    }
    for (line, input) in [("guess 42", ""), ("batch", BATCH)] {
        let (_, trace) =
            traced(&Home::from_script(BEFORE), "-e trace=write,fsync,/^rename", line, input);
        let order = [
            ("write(", "history.jsonl>"),
            ("fsync(", "history.jsonl>"),
            ("write(", "state.json.tmp>"),
            ("fsync(", "state.json.tmp>"),
            ("rename", "state.json\""),
            ("fsync(", "/data>"),
            ("write(1<", ""),
        ];
        for (call, (name, file)) in trace.lines().zip(order) {
            assert!(call.starts_with(name) && call.contains(file), "{trace}");
        }
        assert!(trace.lines().count() > order.len());
    }
}

#[test]
fn a_full_or_read_only_disk_leaves_the_old_data_whole() {
    if is_missing("strace") {
        return;
    }
    let faults = [
        ("history.jsonl", "write:error=ENOSPC", "the disk is full"),
        ("state.json.tmp", "write:error=ENOSPC", "the disk is full"),
        ("lock", "openat:error=EROFS", "read-only"),
        ("state.json.tmp", "openat:error=EACCES", "permission denied"),
    ];
    for (name, fault, cause) in faults {
        let home = Home::from_script(BEFORE);
        let (before, options) = (
            home.saved_files(),
            format!("-P {} -e inject={fault}", home.data_dir().join(name).display()),
        );
        let (output, _) = traced(&home, &options, "guess 42", "");
        assert_contains(&output.stderr, cause);
        assert!(output.code == Some(3) && home.saved_files() == before);
        assert_eq!(traced(&home, &options, "records", "").0.code, Some(0));
    }
}

#[test]
fn a_save_that_cannot_be_taken_back_says_so() {
    if !is_missing("strace") {
        let faults = "-e inject=fsync:error=EIO -e inject=ftruncate:error=EIO";
        assert_contains(
            &traced(&Home::from_script(BEFORE), faults, "guess 42", "").0.stderr,
            "may be saved",
        );
    }
}

#[test]
fn a_hundred_killed_saves_leave_no_pile_of_files() {
    if is_missing("strace") {
        return;
    }
    let home = Home::from_script(BEFORE);
    for _ in 0..100 {
        assert_eq!(traced(&home, "-e inject=fsync:signal=KILL", "guess 2", "").0.code, None);
    }
    assert_eq!(files_in(&home.data_dir()).len(), 4);
    assert_eq!(home.json("guess 2")["attempts_used"], 2);
    assert_eq!(files_in(&home.data_dir()).len(), 3);
}
