//! Many processes at once.

use std::collections::BTreeSet;
use std::fs::File;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;

use snapbox::str;

use crate::support::{Home, is_missing};

/// Runs `write` for each of `0..count`, on `writers` threads, while `read` runs over and over.
fn run_in_parallel(
    count: usize,
    writers: usize,
    write: impl Fn(usize) + Sync,
    read: impl Fn() + Sync,
) {
    let is_done = AtomicBool::new(false);
    thread::scope(|scope| {
        for _ in 0..2 {
            scope.spawn(|| {
                while !is_done.load(Ordering::Relaxed) {
                    read();
                }
            });
        }
        let write = &write;
        let spawn_writer =
            |writer| scope.spawn(move || (writer..count).step_by(writers).for_each(write));
        let running: Vec<_> = (0..writers).map(spawn_writer).collect();
        let failures = running.into_iter().filter_map(|writer| writer.join().err()).count();
        is_done.store(true, Ordering::Relaxed);
        assert_eq!(failures, 0);
    });
}

#[test]
fn thirty_two_writers_lose_none_of_300_moves() {
    let home = Home::from_script("hilo new --max 1000 --attempts 1000 --no-clues --secret 1000");
    let guesses = || {
        let round = home.json("hilo status");
        let guesses: BTreeSet<u64> = round["moves"]
            .as_array()
            .unwrap()
            .iter()
            .map(|turn| turn["guess"].as_u64().unwrap())
            .collect();
        assert_eq!(round["attempts_left"], 1000 - guesses.len());
        guesses
    };
    run_in_parallel(
        300,
        32,
        |number| drop(home.json(&format!("hilo guess {number}"))),
        || drop(guesses()),
    );
    assert_eq!(guesses(), (0..300).collect());
}

#[test]
fn twenty_flags_at_once_are_all_kept() {
    let home = Home::from_script("mines new --preset expert");
    run_in_parallel(
        20,
        20,
        |col| drop(home.json(&format!("mines flag 1 {}", col + 1))),
        || drop(home.json("mines status")),
    );
    assert_eq!(home.json("mines status")["board"][0], "F".repeat(20) + &"#".repeat(10));
}

#[test]
fn readers_see_whole_rounds_while_batches_finish_them() {
    let home = Home::new();
    let read = || {
        let answers = home.batch("stats\ntop\ndoctor");
        assert_eq!(
            answers[0]["played"].as_u64(),
            Some(answers[1]["top"][0]["count"].as_u64().unwrap_or(0))
        );
    };
    run_in_parallel(64, 8, |_| drop(home.batch("new 5\nguess 5\n")), read);
    assert_eq!(home.json("stats")["played"], 64);
}

#[test]
fn a_writer_or_a_batch_times_out_once_if_the_lock_is_never_released() {
    let home = Home::from_script("new 5");
    let lock = File::open(home.data_dir().join("lock")).unwrap();
    lock.lock().unwrap();
    assert_eq!(home.json("status")["status"], "playing");
    let script = "status\nguess 1\nguess 2\nguess 3\n";
    // Both wait for 10 s, so they run side by side.
    thread::scope(|scope| {
        scope.spawn(|| {
            home.assert_errors(str![[r#"
$ quente guess 1
busy: Another quente has been saving for over 10 s. Nothing changed.
Let it finish, and try again.
"#]]);
        });
        if cfg!(target_os = "linux") && !is_missing("strace") {
            let (output, trace) = home.run_with_strace("-e trace=flock", "batch", script);
            let answers = output.json_lines();
            assert!(answers[1..=3].iter().all(|answer| answer["error"]["code"] == "busy"));
            assert_eq!(trace.matches("LOCK_NB").count(), 1, "a batch waits only once: {trace}");
        }
    });
}

#[cfg_attr(windows, ignore = "needs a Unix shell")]
#[test]
fn folders_that_share_one_history_lose_no_round() {
    let home = Home::new();
    home.prepare("mkdir data a b; ln -s ../data/history.jsonl a; ln -s ../a/history.jsonl b");
    let folders = ["data", "a", "b"];
    let win = |number: usize| {
        let batch = format!("batch --data-dir {}", folders[number % 3]);
        let output = home.run_with_stdin(&batch, "new 5\nguess 5\n");
        assert!(output.code == Some(0) && output.stderr.is_empty(), "{output:?}");
    };
    run_in_parallel(150, 6, win, || drop(home.json("stats")));
    assert_eq!(home.read("history.jsonl").lines().count(), 150);
    for folder in folders {
        assert_eq!(home.json(&format!("doctor --data-dir {folder}"))["finished"], 150);
    }
}

#[test]
fn rewrites_beside_other_writers_lose_no_round() {
    let home = Home::from_script(&"new 5 --player Ana\nguess 5\n".repeat(20));
    let write = |number: usize| match number % 3 {
        0 => drop(home.json(&format!("history remove {}", number / 3 + 1))),
        1 => drop(home.json("players rename eva Eva")),
        _ => drop(home.batch("hilo new --secret 1 --player Eva\nhilo guess 1\n")),
    };
    write(2);
    run_in_parallel(60, 6, write, || drop(home.batch("history\nplayers\ndoctor")));
    assert_eq!(home.json("hilo records")["records"][0]["played"], 21);
    assert_eq!(home.json("doctor")["finished"], 21);
}
