//! The files may be moved, linked and edited, and still load.

use std::fs;
use std::os::unix::fs::{PermissionsExt, symlink};

use serde_json::{Value, json};

use crate::support::{Home, assert_contains, assert_fields, files_in};

#[test]
fn an_editor_may_reformat_either_file() {
    let expected = Home::with_fixture().rounds();
    let edits: [fn(&str) -> String; 3] = [
        |text| format!("\u{feff}{text}"),
        |text| text.replace('\n', "\r\n"),
        |text| text.trim_end().into(),
    ];
    for name in ["state.json", "history.jsonl"] {
        for edit in edits {
            let home = Home::with_fixture();
            home.write(name, edit(&home.read(name)));
            assert_eq!(home.rounds(), expected);
            assert_eq!(home.json("doctor")["finished"], 9);
            home.json("give-up");
            assert_eq!(home.json("doctor")["finished"], 10);
        }
    }
    let home = Home::with_fixture();
    home.write("state.json", format!("{:#}", home.read("state.json").parse::<Value>().unwrap()));
    assert_eq!(home.rounds(), expected, "with its keys sorted");
}

#[test]
fn deleting_or_restoring_the_state_keeps_every_finished_round_once() {
    let home = Home::from_script("new 5\nguess 5\nnew 6\nguess 1");
    let older = home.read("state.json");
    home.batch("guess 6\nnew 7\nguess 7");
    home.write("state.json", older);
    assert_eq!(home.json("quit"), json!({"open": []}));
    assert_eq!(home.json("new 8")["id"], 4);
    fs::remove_file(home.data_dir().join("state.json")).unwrap();
    assert_fields(&home.json("status"), json!({"id": 3, "secret": 7}));
    assert_eq!(home.json("stats")["played"], 3);
}

#[test]
fn saving_keeps_symbolic_links() {
    let home = Home::from_script("new 5\nguess 5\nnew 6");
    for name in ["state.json", "history.jsonl"] {
        fs::rename(home.data_dir().join(name), home.path().join(name)).unwrap();
        symlink(format!("../{name}"), home.data_dir().join(name)).unwrap();
    }
    home.json("guess 6");
    assert!(
        home.data_dir().join("state.json").is_symlink()
            && home.data_dir().join("history.jsonl").is_symlink()
    );
    assert_eq!(home.json("stats --data-dir .")["played"], 2);
}

#[test]
fn the_files_are_private() {
    let home = Home::from_script("new 5\nguess 5");
    let mode = |path: &std::path::Path| path.metadata().unwrap().permissions().mode() & 0o777;
    assert_eq!(
        files_in(&home.data_dir()).iter().map(|path| mode(path)).collect::<Vec<_>>(),
        [0o600; 3]
    );
    assert_eq!(mode(&home.data_dir()), 0o700);
}

#[test]
fn a_folder_or_pipe_in_place_of_a_file_is_an_error_and_does_not_hang() {
    for make in ["mkdir", "mkfifo"] {
        for name in ["state.json", "history.jsonl", "lock"] {
            let home = Home::new();
            home.shell(&format!("mkdir data; {make} data/{name}"));
            assert_contains(&home.assert_error("new 1", "io"), name);
        }
    }
}

#[test]
fn reset_moves_the_files_aside_and_overwrites_nothing() {
    let home = Home::new();
    for number in 1..=2 {
        home.batch(&format!("new {number}\nguess {number}\nnew 9"));
        let before = home.saved_files();
        assert_contains(&home.text("reset --yes"), &format!("history.jsonl.reset-{number}"));
        for name in ["state.json", "history.jsonl"] {
            assert_eq!(home.saved_files()[&format!("{name}.reset-{number}")], before[name]);
        }
        assert_eq!(home.saved_files().len(), 2 * number);
        assert_eq!(home.json("stats")["played"], 0);
    }
}
