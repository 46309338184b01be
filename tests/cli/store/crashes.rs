//! Fault injection: `strace` makes each file operation of the real binary fail, one at a time.

use std::collections::HashMap;

use serde_json::Value;
use snapbox::str;

use crate::commands::edit::class;
use crate::support::{
    Home, assert_contains, assert_text, error_text, files_in, is_missing, repo_path,
};

const SETUP: &str = "new 5\nguess 5\nnew 42\nguess 1\nhilo new --secret 3";
const BATCH: &str = "guess 42\nnew 7\nguess 2\nhilo guess 3\n";

/// The system calls in a trace that use the data folder or print. Each is a name and a count,
/// as `strace` needs them: `("fsync", 2)` is the second `fsync`.
fn file_syscalls(home: &Home, trace: &str) -> Vec<(String, u32)> {
    let mut counts = HashMap::new();
    let mut syscalls = Vec::new();
    for (name, call) in trace.lines().filter_map(|line| line.split_once('(')) {
        let count = counts.entry(name).or_insert(0);
        *count += 1;
        if call.contains(home.data_dir().to_str().unwrap()) || name == "write" {
            syscalls.push((name.into(), *count));
        }
    }
    syscalls
}

/// Runs `line` many times. Each time, one system call fails or the process is killed there, and
/// the saved rounds must agree with the exit code.
///
/// `moves` lists what `line` does, one command a line. It is also the stdin of `line`.
fn fail_each_syscall(start: Home, line: &str, moves: &str) {
    if is_missing("strace") {
        return;
    }
    let fresh_copy = || Home::with_copy_of(&start.data_dir());
    // The rounds before the moves, and after each.
    let home = fresh_copy();
    let mut snapshots: Vec<Value> = vec![home.rounds()];
    for command in moves.lines() {
        // A history with a torn last line gives a warning.
        home.run(command).ignore_stderr().text();
        snapshots.push(home.rounds());
    }
    let (before, after) = (&snapshots[0], &snapshots[snapshots.len() - 1]);
    let home = fresh_copy();
    let syscalls = file_syscalls(&home, &home.run_with_strace("", line, moves).1);
    assert!(syscalls.len() > 10);

    for (call, number) in syscalls {
        for fault in ["error=EIO", "signal=KILL"] {
            let home = fresh_copy();
            let (output, _) = home.run_with_strace(
                &format!("-e inject={call}:{fault}:when={number}"),
                line,
                moves,
            );
            let (rounds, case) = (home.rounds(), format!("{fault} at {call} {number}: {output:?}"));
            match output.code {
                Some(0) => assert_eq!(&rounds, after, "{case}"),
                Some(3) if output.stderr.contains("Stopped after line 4") => {
                    assert_eq!(&rounds, after, "{case}")
                }
                Some(3) if output.stdout.is_empty() => assert_eq!(&rounds, before, "{case}"),
                Some(3) => {
                    // A batch goes on after an error, and keeps the moves that it answered.
                    let (expected, answers) =
                        (fresh_copy(), moves.lines().zip(output.ignore_stderr().json_lines()));
                    for (command, _) in answers.filter(|(_, answer)| answer["error"].is_null()) {
                        expected.run(command).ignore_stderr().text();
                    }
                    assert_eq!(rounds, expected.rounds(), "{case}");
                }
                None if output.stdout.is_empty() => {
                    assert!(matches_snapshots(&rounds, &snapshots), "{case}")
                }
                _ => assert!(output.code.is_none() && rounds == *after, "{case}"),
            }
            // Play must still work, and `doctor` fails if a round is stored twice.
            let script = "doctor\nnew 9 --force\nguess 9\ndoctor";
            home.run_with_stdin("batch", script).ignore_stderr().text();
        }
    }
}

/// True if `rounds` is a state that a killed command may leave. After a single move, it must equal
/// one snapshot. After a batch, each part may come from a different snapshot, because finished
/// rounds are saved before the other moves.
fn matches_snapshots(rounds: &Value, snapshots: &[Value]) -> bool {
    let mut parts = rounds.as_array().unwrap().iter().enumerate();
    parts.all(|(index, part)| snapshots.iter().any(|snapshot| snapshot[index] == *part))
        && (snapshots.len() > 2 || snapshots.contains(rounds))
}

#[test]
fn a_move_happens_completely_or_not_at_all() {
    fail_each_syscall(Home::from_script(SETUP), "guess 2", "guess 2");
}

#[test]
fn a_finishing_move_happens_completely_or_not_at_all() {
    fail_each_syscall(Home::from_script(SETUP), "guess 42", "guess 42");
}

#[test]
fn the_first_line_of_history_is_written_completely_or_not_at_all() {
    fail_each_syscall(Home::from_script("new 42"), "guess 42", "guess 42");
}

#[test]
fn a_batch_answers_only_for_what_it_saved() {
    fail_each_syscall(Home::from_script(SETUP), "batch", BATCH);
}

#[test]
fn an_import_happens_completely_or_not_at_all() {
    let export = crate::commands::import_export::pupil().text("export");
    let torn = Home::from_script(SETUP);
    torn.write("history.jsonl", torn.read("history.jsonl") + r#"{"format":2,"ga"#);
    for home in [Home::new(), Home::with_fixture(), torn] {
        // In the data folder, so that the calls that read it fail too.
        home.write("ana.jsonl", &export);
        fail_each_syscall(home, "import data/ana.jsonl", "import data/ana.jsonl");
    }
}

#[test]
fn a_removal_happens_completely_or_not_at_all() {
    fail_each_syscall(class(), "history remove 1 4", "history remove 1 4");
}

#[test]
fn a_change_of_name_happens_completely_or_not_at_all() {
    let line = "players rename Ana Rui --force";
    fail_each_syscall(class(), line, line);
}

#[test]
fn an_import_that_names_rounds_happens_completely_or_not_at_all() {
    let (home, line) = (Home::from_script(SETUP), "import data/mine.jsonl --player Ana");
    home.write("mine.jsonl", home.text("export") + &class().text("export"));
    fail_each_syscall(home, line, line);
}

#[test]
fn help_and_the_loss_that_follows_it_happen_completely_or_not_at_all() {
    for (setup, line) in [("", "undo"), ("", "hint"), ("undo", "give-up")] {
        fail_each_syscall(Home::from_script(&format!("{SETUP}\n{setup}")), line, line);
    }
}

#[test]
fn an_import_of_a_round_that_is_open_here_happens_completely_or_not_at_all() {
    let (home, line) = (Home::from_script(SETUP), "import data/copy.jsonl");
    let copy = Home::with_copy_of(&home.data_dir());
    copy.json("guess 42");
    home.write("copy.jsonl", copy.text("export"));
    fail_each_syscall(home, line, line);
}

#[test]
fn the_first_save_in_a_folder_of_an_earlier_format_happens_completely_or_not_at_all() {
    let home = Home::with_copy_of(&repo_path("tests/fixtures/format-3-removed"));
    fail_each_syscall(home, "guess 42", "guess 42");
}

/// These sessions also save what is not a move: a pause of the clock, and the ends of a match.
#[test]
fn a_session_that_fails_at_any_call_keeps_every_round_whole() {
    if is_missing("strace") {
        return;
    }
    let start = Home::from_script("new 5\nguess 5\nmines new --seed 1 --start 5,5");
    start.run_with_stdin("mines play", "").text();
    for (line, input) in [("mines play", "quit\n"), ("menu Ana --rounds 1", "1\n7\n5\n")] {
        let home = Home::with_copy_of(&start.data_dir());
        let before = home.rounds();
        for (call, number) in file_syscalls(&home, &home.run_with_strace("", line, input).1) {
            for fault in ["error=EIO", "signal=KILL"] {
                let home = Home::with_copy_of(&start.data_dir());
                let _ = home.run_with_strace(
                    &format!("-e inject={call}:{fault}:when={number}"),
                    line,
                    input,
                );
                // The round of Minesweeper, and the history.
                let after = home.rounds();
                assert_eq!(
                    [&after[3], &after[4]],
                    [&before[3], &before[4]],
                    "{fault} at {call} {number}"
                );
                home.json("doctor");
            }
        }
    }
}

#[test]
fn a_full_disk_stops_a_removal_and_leaves_no_file_behind() {
    if is_missing("strace") {
        return;
    }
    for name in ["history.jsonl.removed-1", "history.jsonl.tmp", "state.json.next"] {
        let home = class();
        let (before, path) = (home.saved_files(), home.data_dir().join(name));
        let options = format!("-P {} -e inject=write:error=ENOSPC", path.display());
        let (output, _) = home.run_with_strace(&options, "history remove 1 --json", "");
        assert_contains(&error_text(&output.json()), "the disk is full");
        assert!(output.code == Some(3) && home.saved_files() == before, "{name}");
    }
}

#[test]
fn the_syncs_come_in_order_before_the_answer() {
    if is_missing("strace") {
        return;
    }
    for (line, input) in [("guess 42", ""), ("batch", BATCH)] {
        let (_, trace) =
            Home::from_script(SETUP).run_with_strace("-e trace=write,fsync,/^rename", line, input);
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
fn a_full_or_read_only_disk_leaves_the_old_data_intact() {
    if is_missing("strace") {
        return;
    }
    let faults = [
        ("history.jsonl", "write:error=ENOSPC", "the disk is full"),
        ("state.json.tmp", "write:error=ENOSPC", "the disk is full"),
        ("lock", "openat:error=EROFS", "the disk is read-only"),
        ("state.json.tmp", "openat:error=EACCES", "permission denied"),
    ];
    for (name, fault, cause) in faults {
        let home = Home::from_script(SETUP);
        let (before, options) = (
            home.saved_files(),
            format!("-P {} -e inject={fault}", home.data_dir().join(name).display()),
        );
        let (output, _) = home.run_with_strace(&options, "guess 42 --json", "");
        let saved_file = name.trim_end_matches(".tmp");
        let expected = format!(
            "io: Cannot write [..]/data/{saved_file}: {cause}.\n\
             Check the folder and the disk, or start quente with another --data-dir DIR."
        );
        assert_text(&error_text(&output.json()), expected);
        assert!(output.code == Some(3) && home.saved_files() == before);
        assert_eq!(home.run_with_strace(&options, "records", "").0.text(), home.text("records"));
    }
}

#[test]
fn a_failed_save_does_not_tell_whether_the_guess_was_right() {
    let home = Home::from_script(SETUP);
    let before = home.saved_files();
    let [wrong, right] = [41, 42]
        .map(|guess| home.shell(&format!("trap '' XFSZ; ulimit -f 0; quente guess {guess}")));
    assert_eq!((right.code, right.transcript()), (Some(3), wrong.transcript()));
    assert!(home.saved_files() == before);
}

#[test]
fn a_failed_rollback_is_reported() {
    if !is_missing("strace") {
        let faults = "-e inject=fsync:error=EIO -e inject=ftruncate:error=EIO";
        let home = Home::from_script(SETUP);
        let (output, _) = home.run_with_strace(faults, "guess 42 --data-dir data", "");
        assert_text(
            &output.transcript(),
            str![[r#"
stderr: Error: Cannot write data/history.jsonl: Input/output error (os error 5). The
stderr: move may be saved.
stderr: Look before you repeat it: quente history
exit status: 3

"#]],
        );
    }
}

#[test]
fn temporary_files_do_not_accumulate_after_killed_saves() {
    if is_missing("strace") {
        return;
    }
    let home = Home::from_script(SETUP);
    for _ in 0..100 {
        assert_eq!(home.run_with_strace("-e inject=fsync:signal=KILL", "guess 2", "").0.code, None);
    }
    assert_eq!(files_in(&home.data_dir()).len(), 4);
    assert_eq!(home.json("guess 2")["attempts_used"], 2);
    assert_eq!(files_in(&home.data_dir()).len(), 3);
}

#[test]
fn a_finishing_move_after_a_torn_line_happens_completely_or_not_at_all() {
    let home = Home::from_script(SETUP);
    home.write("history.jsonl", home.read("history.jsonl") + r#"{"format":2,"ga"#);
    fail_each_syscall(home, "guess 42", "guess 42");
}

#[test]
fn a_plain_sync_is_tried_if_a_disk_has_no_full_sync() {
    if is_missing("strace") {
        return;
    }
    let home = Home::from_script("new 5");
    // Every full sync fails, as on a network share of macOS, and every plain one after it works.
    let options = "-e trace=fsync -e inject=fsync:error=EOPNOTSUPP:when=1+2";
    let (output, trace) = home.run_with_strace(options, "guess 5 --json", "");
    assert_eq!(output.json()["status"], "won");
    let synced =
        |name: &str| trace.lines().any(|line| line.contains(name) && line.ends_with("= 0"));
    assert!(synced("history.jsonl>") && synced("state.json.tmp>") && synced("data>"), "{trace}");

    home.json("new 5");
    let (output, _) = home.run_with_strace("-e inject=fsync:error=EOPNOTSUPP", "guess 1", "");
    assert_eq!((output.code, &home.json("status")["attempts_used"]), (Some(3), &0.into()));
}

#[test]
fn a_folder_that_cannot_be_synced_gives_no_warning() {
    if is_missing("strace") {
        return;
    }
    for error in ["EINVAL", "EOPNOTSUPP"] {
        let home = Home::new();
        let [parent, folder] =
            [home.path(), &home.data_dir()].map(|path| path.display().to_string());
        let options = format!("-P {parent} -P {folder} -e inject=fsync:error={error}");
        for line in ["new 5", "guess 5", "reset --yes"] {
            let (output, trace) = home.run_with_strace(&options, line, "");
            assert!(output.code == Some(0) && output.stderr.is_empty(), "{output:?}");
            assert_contains(&trace, "INJECTED");
        }
    }
}

/// A home whose history has its two rounds twice, and whose state has one open round and is cut.
fn damaged_home() -> Home {
    let home = Home::from_script("new 5\nguess 5\nnew 6\nguess 6\nnew 7");
    home.write("history.jsonl", home.read("history.jsonl").repeat(2));
    home.replace_in_file("state.json", "\n}}", "");
    home
}

#[test]
fn a_repair_that_fails_at_any_call_can_be_run_again() {
    if is_missing("strace") {
        return;
    }
    let (start, line) = (damaged_home(), "doctor --repair");
    let home = Home::with_copy_of(&start.data_dir());
    for (call, number) in file_syscalls(&home, &home.run_with_strace("", line, "").1) {
        for fault in ["error=EIO", "signal=KILL"] {
            let home = Home::with_copy_of(&start.data_dir());
            // This run may end in any way. What matters is the next one.
            let _ =
                home.run_with_strace(&format!("-e inject={call}:{fault}:when={number}"), line, "");
            assert_eq!(home.json(line)["kept"], 3, "{fault} at {call} {number}");
        }
    }
}

#[test]
fn a_repair_closes_each_file_before_it_replaces_it() {
    if is_missing("strace") {
        return;
    }
    let options = "-e trace=openat,close,/^rename";
    let (_, trace) = damaged_home().run_with_strace(options, "doctor --repair", "");
    for (name, suffix) in [("history.jsonl", "tmp"), ("state.json", "next")] {
        let (before_rename, _) = trace.split_once(&format!("{name}.{suffix}\", \"")).unwrap();
        let calls = before_rename.lines().filter(|call| call.contains(&format!("{name}>")));
        let (opens, closes): (Vec<_>, Vec<_>) = calls.partition(|call| call.starts_with("openat"));
        assert!(!opens.is_empty() && opens.len() == closes.len(), "{name}: {trace}");
    }
}
