//! A history that is cut short or absent. The loss is reported until the user accepts it.

use std::fs;

use serde_json::json;
use snapbox::str;

use super::LOSS_WARNING;
use crate::support::{Home, assert_contains, assert_fields};

/// Asserts that a command succeeds, and warns of the loss.
#[track_caller]
fn assert_warns(home: &Home, line: &str) {
    home.run(line).expect_stderr(LOSS_WARNING).text();
}

fn cut_history(home: &Home, bytes: usize) -> String {
    let history = home.read("history.jsonl");
    let kept = &history[..history.len() - bytes];
    home.write("history.jsonl", kept);
    kept.into()
}

/// A home whose history has lost the second of two rounds, and has gained a third since.
fn home_after_a_loss() -> (Home, String) {
    let home = Home::from_script("new 5\nguess 5\nhilo new --secret 6\nhilo guess 6");
    let whole = home.read("history.jsonl");
    home.write("history.jsonl", whole.lines().next().unwrap());
    home.run_with_stdin("batch", "new 7\nguess 7").expect_stderr(LOSS_WARNING).text();
    (home, whole)
}

#[test]
fn a_part_of_a_line_is_copied_aside_before_it_is_cut() {
    let home = Home::new();
    for number in 1..=2 {
        home.batch("new 5\nguess 5");
        let (torn, copy) = (cut_history(&home, 2), format!("history.jsonl.cut-{number}"));
        assert_warns(&home, "new 6");
        let cut = format!(
            "Warning: The history ended in the middle of a line. That part is now in\ndata/{copy}\n"
        );
        home.run("guess 6").expect_stderr(format!("{LOSS_WARNING}{cut}")).text();
        assert_eq!(home.read(&copy), torn);
        home.assert_errors(str![[r#"
$ quente doctor
damaged: data/history.jsonl is damaged: rounds that were saved in it are missing.
To copy it aside and keep every round that can be read: quente doctor --repair
"#]]);
        home.json("reset --yes");
    }
}

#[test]
fn a_loss_is_reported_by_every_command_until_it_is_accepted() {
    for (accept, played) in [("doctor --repair", 3), ("reset --yes", 0)] {
        let (home, _) = home_after_a_loss();
        for line in ["new 8", "guess 8", "stats", "history", "status --json"] {
            assert_warns(&home, line);
        }
        assert!(quente_e_frio::saved::scores(&home.data_dir()).is_err());
        home.json(accept);
        home.text("doctor");
        home.text("new 9");
        assert_eq!(home.json("stats")["played"], played);
    }
}

#[test]
fn a_repair_counts_the_rounds_that_are_gone() {
    assert_fields(&home_after_a_loss().0.json("doctor --repair"), json!({"kept": 2, "dropped": 1}));

    let start = Home::from_script(&"new 5\nguess 5\n".repeat(10));
    let history = start.read("history.jsonl");
    let lines: Vec<&str> = history.split_inclusive('\n').collect();
    let edits = [
        (lines[..3].concat() + &lines[3][..100], 3),
        (lines[6..].concat(), 4),
        ([&lines[..2], &["noise\n"], &lines[5..]].concat().concat(), 7),
        (String::new(), 0),
    ];
    for (text, kept) in edits {
        let home = Home::with_copy_of(&start.data_dir());
        home.write("history.jsonl", text);
        home.assert_error_code("doctor", "damaged");
        assert_fields(&home.json("doctor --repair"), json!({"kept": kept, "dropped": 10 - kept}));
        assert_eq!(home.json("doctor --repair")["dropped"], 0);
    }
}

#[test]
fn a_loss_from_format_1_is_counted_as_at_least_one_round() {
    let home = Home::with_fixture();
    home.write("history.jsonl", "");
    assert_warns(&home, "guess 1");
    home.assert_transcript(str![[r#"
$ quente doctor --repair
1 problem found:
data/history.jsonl is damaged: rounds that were saved in it are missing.

Rounds kept, finished or open: 4. Rounds that could not be kept: at least 1.
What was there is copied to:
  data/history.jsonl.damaged-1

  State            data/state.json
  History          data/history.jsonl
  Open rounds      4
  Finished rounds  0

All is well.
"#]]);
}

#[cfg_attr(windows, ignore = "needs a Unix shell")]
#[test]
fn a_state_on_an_absent_disk_is_not_taken_for_an_empty_one() {
    let home = Home::from_script("new 5\nguess 5");
    home.prepare("mv data disk; mkdir data; ln -s \"$PWD\"/disk/* data");
    home.text("new 6");
    home.prepare("mv disk away");
    home.assert_errors(str![[r#"
$ quente stats
io: Cannot read data/state.json: it does not exist.
Check the folder and the disk, or start quente with another --data-dir DIR.

$ quente doctor
io: Cannot read data/state.json: it does not exist.
Check the folder and the disk, or start quente with another --data-dir DIR.

$ quente new 7
io: Cannot write data/lock: it does not exist.
Check the folder and the disk, or start quente with another --data-dir DIR.
"#]]);
}

#[test]
fn a_loss_ends_when_its_rounds_are_back() {
    let (home, whole) = home_after_a_loss();
    let newest = home.read("history.jsonl").lines().last().unwrap().to_owned();

    home.write("history.jsonl", &whole);
    assert_warns(&home, "stats");

    home.write("history.jsonl", format!("{whole}{newest}\n"));
    home.assert_transcript(str![[r#"
$ quente hilo status
Higher or Lower · 0–10, 3 attempts · round 2

  1.  6  is right

Congratulations! You got it in 1 attempt. The number was 6.

Next: quente hilo new, or quente hilo review
"#]]);
    home.text("new 8");
    assert_eq!(home.json("doctor")["finished"], 3);
}

#[cfg_attr(windows, ignore = "needs a Unix shell")]
#[test]
fn a_history_on_an_absent_disk_is_reported_until_the_disk_is_back() {
    // A disk that is not mounted may leave an empty folder in its place.
    for unmount in ["mv disk away", "mv disk away; mkdir disk"] {
        let home = Home::from_script("new 5\nguess 5");
        home.prepare("mkdir disk; mv data/history.jsonl disk; ln -s ../disk/history.jsonl data");
        home.prepare(unmount);
        for line in ["new 6", "guess 1", "stats"] {
            assert_warns(&home, line);
        }
        home.assert_errors(str![[r#"
$ quente guess 6
io: Cannot write data/history.jsonl: it does not exist.
Check the folder and the disk, or start quente with another --data-dir DIR.
stderr: Warning: data/history.jsonl lacks rounds that were saved in it, or is damaged.
stderr: To keep every round that can be read: quente doctor --repair
stderr: After that, to bring others back from a backup: quente import PATH
"#]]);
        assert!(!fs::exists(home.path().join("disk/history.jsonl")).unwrap());

        home.prepare("rm -rf disk; mv away disk");
        home.text("guess 6");
        assert_eq!(home.json("doctor")["finished"], 2);
    }
}

#[test]
fn every_report_warns_of_a_line_that_is_missing_from_anywhere() {
    let start = Home::from_script(&"new 5 --player Ana\nguess 5\n".repeat(3));
    for missing in 0..3 {
        let home = Home::with_copy_of(&start.data_dir());
        let history = home.read("history.jsonl");
        let mut lines: Vec<&str> = history.split_inclusive('\n').collect();
        lines.remove(missing);
        home.write("history.jsonl", lines.concat());
        for line in
            "stats|top|records|records --all --json|mines records|players|players --csv|history\
                     |history --csv|export|hilo progress"
                .split('|')
        {
            assert_warns(&home, line);
        }
        assert!(quente_e_frio::saved::scores(&home.data_dir()).is_err());
        let import = home.run("import data --data-dir other");
        assert_contains(&import.stderr, "data lacks rounds that were saved in it");

        home.json("doctor --repair");
        assert_eq!(home.json("stats")["played"], 2);
    }
}
