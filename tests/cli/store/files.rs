//! The files may be moved, linked and edited, and still load. A long history is not read in full.

use std::fs;
#[cfg(unix)]
use std::os::unix::fs::{PermissionsExt, symlink};

use serde_json::{Value, json};
use snapbox::str;

use crate::support::{Home, assert_fields, assert_text, is_missing};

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

#[cfg(unix)]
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

#[cfg(unix)]
#[test]
fn the_files_are_private() {
    let home = Home::from_script("new 5\nguess 5");
    let mode = |path: &std::path::Path| path.metadata().unwrap().permissions().mode() & 0o777;
    assert_eq!(
        crate::support::files_in(&home.data_dir())
            .iter()
            .map(|path| mode(path))
            .collect::<Vec<_>>(),
        [0o600; 3]
    );
    assert_eq!(mode(&home.data_dir()), 0o700);
}

#[cfg_attr(windows, ignore = "needs a Unix shell")]
#[test]
fn a_folder_or_pipe_in_place_of_a_file_is_an_error_and_does_not_hang() {
    let error = |script: &str| {
        let home = Home::new();
        home.prepare(&format!("mkdir data; cd data; {script}"));
        format!("{script}\n{}", home.error("new 1"))
    };
    let folders = ["mkdir state.json", "mkdir history.jsonl", "mkdir lock"];
    assert_text(
        &folders.map(error).join("\n\n"),
        str![[r#"
mkdir state.json
io: Cannot read data/state.json: it is a folder.
Check the folder and the disk, or start quente with another --data-dir DIR.

mkdir history.jsonl
io: Cannot read data/history.jsonl: it is a folder.
Check the folder and the disk, or start quente with another --data-dir DIR.

mkdir lock
io: Cannot write data/lock: it is a folder.
Check the folder and the disk, or start quente with another --data-dir DIR.
"#]],
    );
    let pipes = ["mkfifo state.json", "mkfifo history.jsonl", "mkfifo lock"];
    assert_text(
        &pipes.map(error).join("\n\n"),
        str![[r#"
mkfifo state.json
io: Cannot read data/state.json: it is not a regular file.
Check the folder and the disk, or start quente with another --data-dir DIR.

mkfifo history.jsonl
io: Cannot read data/history.jsonl: it is not a regular file.
Check the folder and the disk, or start quente with another --data-dir DIR.

mkfifo lock
io: Cannot write data/lock: it is not a regular file.
Check the folder and the disk, or start quente with another --data-dir DIR.
"#]],
    );
}

#[test]
fn reset_moves_the_files_aside_and_overwrites_nothing() {
    let home = Home::new();
    for number in 1..=2 {
        home.batch(&format!("new {number}\nguess {number}\nnew 9"));
        let before = home.saved_files();
        let expected = format!(
            "Starting afresh. The old files are now:\n  data/history.jsonl.reset-{number}\n  \
             data/state.json.reset-{number}\n\nNext: quente set-secret\n"
        );
        assert_text(&home.text("reset --yes"), expected);
        for name in ["state.json", "history.jsonl"] {
            assert_eq!(home.saved_files()[&format!("{name}.reset-{number}")], before[name]);
        }
        assert_eq!(home.saved_files().len(), 2 * number);
        assert_eq!(home.json("stats")["played"], 0);
    }
}

/// Asserts that a command reads less than a third of the history, and returns its output.
#[track_caller]
fn run_with_little_reading(home: &Home, line: &str) -> String {
    let history = home.data_dir().join("history.jsonl");
    let options = format!("-P {} -e trace=read", history.display());
    let (output, trace) = home.run_with_strace(&options, line, "");
    let counts = trace.lines().filter_map(|call| call.rsplit_once(" = ")?.1.parse::<u64>().ok());
    let read: u64 = counts.sum();
    assert!(read > 0 && read < history.metadata().unwrap().len() / 3, "{line}: {read} bytes");
    output.text()
}

#[cfg_attr(windows, ignore = "needs a Unix tool")]
#[test]
fn status_and_tab_read_little_wherever_their_round_is() {
    if is_missing("strace") {
        return;
    }
    // Round 2 ends in the middle, far from the place of its id.
    let half = "new 5\nguess 5\n".repeat(25_000);
    let home = Home::from_script(&format!(
        "hilo new --secret 7\nhilo guess 7\nmastermind new --secret 0123\n\
         {half}mastermind guess 0123\n{half}"
    ));
    let hilo_status = run_with_little_reading(&home, "hilo status");
    assert_text(
        &hilo_status,
        str![[r#"
Higher or Lower · 0–10, 3 attempts · round 1

  1.  7  is right

Congratulations! You got it in 1 attempt. The number was 7.

Next: quente hilo new, or quente hilo review

"#]],
    );
    assert_text(
        &run_with_little_reading(&home, "mastermind status"),
        str![[r#"
Mastermind · 4 of 10, 10 attempts · round 2

      Guess  Exact  Misplaced
  1.  0123       4          0  ●●●●

Congratulations! You got it in 1 attempt. The code was 0123.

Next: quente mastermind new, or quente mastermind review

"#]],
    );
    let review = run_with_little_reading(&home, "review 50000");
    assert_eq!(review.lines().next(), Some("Hot and Cold · fácil · round 50000"));
    assert_eq!(home.json("review 3")["id"], 3);

    // An editor has moved every line. The rounds are still found, by a search.
    home.write(
        "history.jsonl",
        "\n".repeat(1_000) + &home.read("history.jsonl").replace('\n', "\r\n"),
    );
    assert_eq!(home.text("hilo status"), hilo_status);
    assert_eq!(home.json("mastermind status")["id"], 2);

    fs::remove_file(home.data_dir().join("state.json")).unwrap();
    let ids = run_with_little_reading(&home, "__complete -- quente review 5000");
    assert_text(
        &ids,
        str![[r#"
50002	fácil, 1 attempt
50001	fácil, 1 attempt
50000	fácil, 1 attempt

"#]],
    );
    let verbs = run_with_little_reading(&home, "__complete -- quente se");
    assert_text(
        &verbs,
        str![[r#"
set-secret	Start a round: one player sets the number

"#]],
    );
}

#[cfg(target_os = "linux")]
#[test]
fn the_default_folder_follows_xdg() {
    let home = Home::new();
    home.shell("QUENTE_DATA_DIR= XDG_DATA_HOME=$HOME/xdg quente set-secret 1").text();
    assert_eq!(home.json("status --data-dir xdg/quente")["id"], 1);
}
