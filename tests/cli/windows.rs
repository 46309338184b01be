//! What is different on Windows.

use std::fs::{self, File};
use std::os::windows::fs::OpenOptionsExt;
use std::thread;
use std::time::Duration;

use serde_json::json;
use snapbox::str;

use crate::support::{Home, assert_contains, assert_fields, files_in, win_in};

/// Opens a file as most programs do: others may read it, and may not replace it.
fn hold_open(home: &Home, name: &str) -> File {
    const FILE_SHARE_READ: u32 = 1;
    File::options().read(true).share_mode(FILE_SHARE_READ).open(home.path().join(name)).unwrap()
}

#[test]
fn a_move_waits_for_a_program_that_has_the_state_open() {
    let home = Home::from_script("new 5");
    let held = hold_open(&home, "data/state.json");
    thread::scope(|scope| {
        let guess = scope.spawn(|| home.json("guess 1"));
        // This file is there while the save is trying to rename it.
        while !home.data_dir().join("state.json.tmp").exists() && !guess.is_finished() {
            thread::yield_now();
        }
        thread::sleep(Duration::from_millis(100));
        drop(held);
        assert_eq!(guess.join().unwrap()["attempts_used"], 1);
    });
}

#[test]
fn a_file_that_stays_open_is_an_error_that_says_so() {
    let home = Home::from_script("new 5\nguess 5\nnew 5");
    fs::write(home.path().join("a.csv"), "old").unwrap();
    let _held = [hold_open(&home, "data/state.json"), hold_open(&home, "a.csv")];
    home.assert_errors(str![[r#"
$ quente guess 5
io: Cannot write data/state.json: another program has it open, or permission is denied.
Check the folder and the disk, or start quente with another --data-dir DIR.

$ quente players --csv --out a.csv --force
io: Cannot write a.csv: another program has it open, or permission is denied.
Check that, and try again.
"#]]);
}

#[test]
fn the_name_of_an_out_file_is_read_as_windows_reads_it() {
    let home = Home::from_script(&win_in(1, "Ana", ""));
    home.assert_error_code("export --out NUL", "io");
    home.text("export --out ana.jsonl.");
    assert_eq!(files_in(home.path()), [home.path().join("ana.jsonl"), home.data_dir()]);
}

#[test]
fn import_takes_a_pattern_and_batch_explains_a_backslash() {
    let home = Home::new();
    fs::create_dir(home.path().join("sub")).unwrap();
    for name in ["Ana", "João"] {
        let export = Home::from_script(&win_in(1, name, "")).text("export");
        fs::write(home.path().join(format!("sub/{name}.jsonl")), export).unwrap();
    }
    assert_fields(&home.json(r"import 'sub\*.jsonl'"), json!({"imported": 2, "skipped": 0}));
    home.assert_transcript(str![[r#"
$ quente import '*.jsonl'
stderr: Error: Cannot read *.jsonl: the name is not valid, or no file matches it.
stderr: Nothing was imported. Check that, and try again.
exit status: 3

$ echo 'import sub\Ana.jsonl' | quente batch
{"error":{"code":"usage","message":"In \"import sub\\Ana.jsonl\", \\ escapes the next character.","hint":"In a path, write / instead."}}
exit status: 2

$ echo 'import sub/Ana.jsonl' | quente batch
{"imported":0,"skipped":1,[..]}
"#]]);
}

#[test]
fn help_names_the_folder_of_windows() {
    assert_contains(&Home::new().text("--help"), r"saved in %APPDATA%\quente\data");
}
