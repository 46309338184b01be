//! What the commands that rewrite the whole history must keep.

use std::fs::File;
use std::time::{Duration, SystemTime};

use serde_json::json;
use snapbox::str;

use crate::commands::edit::class;
use crate::support::{Home, assert_fields, field_of_each};

#[cfg(unix)]
#[test]
fn the_history_keeps_its_mode_and_its_owner() {
    use std::os::unix::fs::{MetadataExt, PermissionsExt, chown};

    let home = class();
    home.write("new.jsonl", Home::from_script("new 5\nguess 5").text("export"));
    let path = home.data_dir().join("history.jsonl");
    std::fs::set_permissions(&path, PermissionsExt::from_mode(0o664)).unwrap();
    // Only root may give a file away. For another user, this test checks the mode alone.
    let _ = chown(&path, Some(4321), Some(4321));
    let rights = || path.metadata().map(|file| (file.mode(), file.uid(), file.gid())).unwrap();
    let before = rights();
    for line in ["import data/new.jsonl", "history remove 1", "players rename Rui Eva"] {
        home.json(line);
        assert_eq!(rights(), before, "{line}");
    }
    home.write("history.jsonl", home.read("history.jsonl") + "damage\n");
    assert_eq!(home.json("doctor --repair")["set_aside"], json!(["data/history.jsonl.damaged-1"]));
    assert_eq!(rights(), before);
}

#[cfg_attr(windows, ignore = "needs a Unix shell")]
#[test]
fn a_shared_history_stays_shared_and_no_folder_warns_of_a_loss() {
    let home = class();
    home.prepare("mkdir other; ln -s ../data/history.jsonl other");
    home.json("new 5 --data-dir other");
    home.json("guess 5 --data-dir other");
    for (line, finished) in [
        ("history remove 2 --data-dir other", 4),
        ("players rename Rui Eva --data-dir other", 4),
        ("history remove 4", 3),
    ] {
        home.json(line);
        assert!(home.path().join("other/history.jsonl").is_symlink());
        for folder in ["data", "other"] {
            let report = home.json(&format!("doctor --data-dir {folder}"));
            assert_fields(&report, json!({"ok": true, "finished": finished}));
        }
    }
}

/// Makes the file of removed rounds look much older or much newer than the state.
fn set_date_of_removal(home: &Home, is_newer: bool) {
    let (now, day) = (SystemTime::now(), Duration::from_secs(86_400));
    let removed = File::options().write(true).open(home.data_dir().join("history.jsonl.removed-1"));
    removed.unwrap().set_modified(if is_newer { now + day } else { now - day }).unwrap();
}

#[test]
fn a_loss_after_a_removal_is_found_whatever_the_dates_of_the_files() {
    let start = Home::from_script(&"new 5\nguess 5\n".repeat(3));
    start.batch("history remove 1\nnew 6\nguess 6");
    let history = start.read("history.jsonl");
    for rest in ["", history.split_once('\n').unwrap().1] {
        for is_newer in [false, true] {
            let home = Home::with_copy_of(&start.data_dir());
            home.write("history.jsonl", rest);
            set_date_of_removal(&home, is_newer);
            home.assert_error_code("doctor", "damaged");
            let _ = home.run("history").expect_stderr(super::LOSS_WARNING);
        }
    }
}

#[test]
fn a_state_from_before_a_removal_misses_only_what_was_not_removed() {
    for removed in [1, 3] {
        let home = Home::from_script(&"new 5\nguess 5\n".repeat(3));
        let backup = home.read("state.json");
        home.json(&format!("history remove {removed}"));
        home.write("state.json", backup);
        set_date_of_removal(&home, false);
        assert_fields(&home.json("doctor"), json!({"ok": true, "finished": 2}));

        home.write("history.jsonl", home.read("history.jsonl").split_once('\n').unwrap().1);
        home.assert_error_code("doctor", "damaged");
    }
}

#[test]
fn a_history_that_was_joined_to_itself_is_damaged_for_every_report() {
    let home = class();
    home.write("history.jsonl", home.read("history.jsonl").repeat(2));
    for line in ["history", "history --limit 1", "history --all", "players", "records", "export"] {
        home.assert_error_code(line, "damaged");
    }
    home.assert_error_code("history remove 1", "damaged");
}

#[test]
fn lines_in_another_order_are_no_loss() {
    let home = Home::from_script(&"new 5\nguess 5\n".repeat(5));
    let reversed: String = home.read("history.jsonl").split_inclusive('\n').rev().collect();
    home.write("history.jsonl", reversed);
    home.batch("new 6\nguess 6");
    assert_fields(&home.json("doctor --repair"), json!({"kept": 6, "dropped": 0}));
    assert_eq!(field_of_each(&home.json("history")["rounds"], "id"), json!([1, 2, 3, 4, 5, 6]));
}

#[test]
fn a_repair_keeps_a_round_whose_name_is_too_long_or_empty() {
    let home = class();
    home.replace_in_file("history.jsonl", r#""Ana""#, &format!("\"{}\"", "é".repeat(45)));
    home.replace_in_file("history.jsonl", r#""Rui""#, r#""""#);
    home.assert_transcript(str![[r#"
$ quente doctor --repair
2 problems found:
data/history.jsonl is damaged at line 1: a key or a value is wrong.
data/history.jsonl is damaged at line 2: a key or a value is wrong.

Rounds kept, finished or open: 5. Rounds that could not be kept: 0.
Rounds kept with their player's name cut or removed: 2.
What was there is copied to:
  data/history.jsonl.damaged-1

  State            data/state.json
  History          data/history.jsonl
  Open rounds      1
  Finished rounds  4

All is well.
"#]]);
    let names = field_of_each(&home.json("history")["rounds"], "player");
    assert_eq!(names, json!(["é".repeat(40), null, "ANA", "Rui"]));
}
