//! A history that is cut short or absent. The loss is reported until the user accepts it.

use std::fs;

use serde_json::json;

use crate::support::{Home, assert_contains, assert_fields};

const WARNING: &str = "lacks rounds that were saved in it";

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
    home.batch("new 7\nguess 7");
    (home, whole)
}

#[test]
fn a_part_of_a_line_is_copied_aside_before_it_is_cut() {
    let home = Home::new();
    for number in 1..=2 {
        home.batch("reset --yes\nnew 5\nguess 5");
        let (torn, copy) = (cut_history(&home, 2), format!("history.jsonl.cut-{number}"));
        home.json("new 6");
        assert_contains(&home.run("guess 6").stderr, &copy);
        assert_eq!(home.read(&copy), torn);
        assert_contains(&home.assert_error("doctor", "damaged"), "are missing");
    }
}

#[test]
fn a_loss_is_reported_by_every_command_until_it_is_accepted() {
    for (accept, played) in [("doctor --repair", 3), ("reset --yes", 0)] {
        let (home, _) = home_after_a_loss();
        for line in ["new 8", "guess 8", "stats", "history", "status --json"] {
            assert_contains(&home.run(line).stderr, WARNING);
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
        home.assert_error("doctor", "damaged");
        assert_fields(&home.json("doctor --repair"), json!({"kept": kept, "dropped": 10 - kept}));
        assert_eq!(home.json("doctor --repair")["dropped"], 0);
    }
}

#[test]
fn a_loss_from_format_1_is_counted_as_at_least_one_round() {
    let home = Home::with_fixture();
    home.write("history.jsonl", "");
    home.json("guess 1");
    assert_contains(&home.text("doctor --repair"), "could not be kept: at least 1.");
}

#[test]
fn a_state_on_an_absent_disk_is_not_taken_for_an_empty_one() {
    let home = Home::from_script("new 5\nguess 5");
    home.shell("mv data disk; mkdir data; ln -s \"$PWD\"/disk/* data");
    home.text("new 6");
    home.shell("mv disk away");
    for line in ["stats", "doctor", "new 7"] {
        home.assert_error(line, "io");
    }
}

#[test]
fn a_loss_ends_when_its_rounds_are_back() {
    let (home, whole) = home_after_a_loss();
    let newest = home.read("history.jsonl").lines().last().unwrap().to_owned();

    home.write("history.jsonl", &whole);
    assert_contains(&home.run("stats").stderr, WARNING);

    home.write("history.jsonl", format!("{whole}{newest}\n"));
    assert_contains(&home.text("hilo status"), "The number was 6");
    home.text("new 8");
    assert_eq!(home.json("doctor")["finished"], 3);
}

#[test]
fn a_history_on_an_absent_disk_is_reported_until_the_disk_is_back() {
    // A disk that is not mounted may leave an empty folder in its place.
    for unmount in ["mv disk away", "mv disk away; mkdir disk"] {
        let home = Home::from_script("new 5\nguess 5");
        home.shell("mkdir disk; mv data/history.jsonl disk; ln -s ../disk/history.jsonl data");
        home.shell(unmount);
        for line in ["new 6", "guess 1", "stats"] {
            let output = home.run(line);
            assert_contains(&output.stderr, WARNING);
            assert_eq!(output.code, Some(0));
        }
        home.assert_error("guess 6", "io");
        assert!(!fs::exists(home.path().join("disk/history.jsonl")).unwrap());

        home.shell("rm -rf disk; mv away disk");
        home.text("guess 6");
        assert_eq!(home.json("doctor")["finished"], 2);
    }
}
