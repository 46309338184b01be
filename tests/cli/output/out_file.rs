//! `--out`, and the export that is pure ASCII.

use std::fs;

use serde_json::json;
use snapbox::str;

use crate::support::{Home, assert_fields, field_of_each, files_in, is_missing, win_in};

const NAMES: [&str; 3] = ["João", "日本", "Eva 🙂"];
const CONTEST: &str =
    "hilo contest --seed 1 --rounds 1 --timeout 60 --bot 'quente solve --ask' --csv";

fn class() -> Home {
    Home::from_script(&NAMES.map(|name| win_in(1, name, "")).concat())
}

fn read(home: &Home, name: &str) -> String {
    fs::read_to_string(home.path().join(name)).unwrap()
}

#[test]
fn an_export_is_ascii_and_keeps_every_name() {
    let home = class();
    let export = home.text("export");
    assert!(export.is_ascii() && home.text("export --json").is_ascii());
    for escaped in [r#""Jo\u00e3o""#, r#""\u65e5\u672c""#, r#""Eva \ud83d\ude42""#] {
        assert!(export.contains(escaped), "{export}");
    }

    // Windows PowerShell's `>` writes UTF-16, with a mark and CR LF.
    let saved = format!("\u{feff}{}", export.replace('\n', "\r\n"));
    let teacher = Home::new();
    let bytes: Vec<u8> = saved.encode_utf16().flat_map(u16::to_le_bytes).collect();
    fs::write(teacher.path().join("ana.jsonl"), bytes).unwrap();
    assert_fields(&teacher.json("import ana.jsonl"), json!({"imported": 3, "skipped": 0}));
    assert_eq!(field_of_each(&teacher.json("history")["rounds"], "player"), json!(NAMES));
    let again = teacher.run_with_stdin("import - --json", home.read("history.jsonl"));
    assert_fields(&again.json(), json!({"imported": 0, "skipped": 3}));
}

#[test]
fn the_file_has_what_would_be_printed_and_a_csv_file_has_a_mark() {
    let home = class();
    fs::write(home.path().join("a.jsonl"), "old\n".repeat(1_000)).unwrap();
    home.assert_transcript(str![[r#"
$ quente export --out a.jsonl --force
Wrote 3 rows to a.jsonl

$ quente history --csv --out b.csv --json
{"out":"b.csv","rows":3}

$ quente jogadores --csv=ponto-e-virgula --destino ação.csv --lang pt
Ficheiro gravado, com 3 linhas: ação.csv

$ echo 'export --player joão --out d.jsonl' | quente batch
{"out":"d.jsonl","rows":1}
"#]]);
    assert_eq!(read(&home, "a.jsonl"), home.text("export --out -"));
    assert_eq!(read(&home, "b.csv"), format!("\u{feff}{}", home.text("history --csv")));
    assert_eq!(read(&home, "ação.csv"), home.text("players --csv=semicolon"));
    assert_eq!(files_in(home.path()).len(), 5, "no temporary file is left");
}

#[test]
fn a_bad_name_is_refused_and_nothing_is_written() {
    let home = class();
    home.assert_errors(str![[r#"
$ quente export --out data/history.jsonl --force
usage: data/history.jsonl is a file of a data folder, and is left as it is.
Give --out another name.

$ quente history --csv --out data/../data/STATE.json
usage: data/../data/STATE.json is a file of a data folder, and is left as it is.
Give --out another name.

$ quente players --csv --out data/state.json.reset-1
usage: data/state.json.reset-1 is a file of a data folder, and is left as it is.
Give --out another name.

$ quente export --out data/lock
usage: data/lock is a file of a data folder, and is left as it is.
Give --out another name.

$ quente export --data-dir teacher --out data/history.jsonl --force
usage: data/history.jsonl is a file of a data folder, and is left as it is.
Give --out another name.

$ quente export --out data
io: Cannot write data: it is a folder.
Check that, and try again.

$ quente export --out none/a.jsonl
io: Cannot write none/a.jsonl: it does not exist.
Check that, and try again.

$ quente export --out none/
io: Cannot write none/: it does not exist.
Check that, and try again.

$ quente history --out a.csv
usage: Here --out writes only CSV.
Add --csv, or --csv=semicolon.

$ quente export a.jsonl
usage: quente export does not take "a.jsonl".
To write a file, put --out before its name. For help: quente export --help
"#]]);
    home.assert_error_code("export --out none/.", "io");
    assert_eq!(files_in(home.path()), [home.data_dir()]);
}

#[test]
fn damage_in_the_history_leaves_the_old_file() {
    let home = class();
    home.replace_in_file("history.jsonl", r#""secret":50"#, r#""secret":500"#);
    fs::write(home.path().join("old"), "old").unwrap();
    for line in ["export", "history --csv", "players --csv"] {
        home.assert_error_code(&format!("{line} --out old --force"), "damaged");
        assert_eq!((read(&home, "old").as_str(), files_in(home.path()).len()), ("old", 2));
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_or_a_kill_leaves_the_old_file() {
    if is_missing("strace") {
        return;
    }
    let home = class();
    fs::write(home.path().join("old"), "old").unwrap();
    for line in ["export --out old --force", "history --csv --out old --force"] {
        for call in ["write", "fsync", "/^rename"] {
            for (fault, code) in [("error=ENOSPC", Some(3)), ("signal=KILL", None)] {
                let options = format!("-e inject={call}:{fault}:when=1");
                assert_eq!(home.run_with_strace(&options, line, "").0.code, code, "{options}");
                assert_eq!(read(&home, "old"), "old");
            }
        }
    }
}

#[cfg(unix)]
#[test]
fn a_symlink_is_followed_and_a_pipe_is_not_replaced() {
    let home = class();
    home.prepare("mv data/history.jsonl real; ln -s ../real data/history.jsonl; ln -s data/state.json to-state");
    home.prepare("echo old > private; chmod 600 private; ln -s private link; mkfifo pipe");
    home.assert_error_code("export --out real --force", "usage");
    home.assert_error_code("export --out to-state", "usage");
    home.assert_error_code("export --out pipe", "io");
    home.assert_transcript(str![[r#"
$ quente export --out link --force; wc -l < private | tr -d ' '; ls -l link private | cut -c 1,5-10 | tail -n 1
Wrote 3 rows to link
3
-------

$ echo old > all; quente export --out /dev/stdout >> all; cat all
old
stderr: Error: Cannot write /dev/stdout: it is not a regular file.
stderr: Check that, and try again.
"#]]);
    assert!(home.path().join("link").is_symlink());
}

#[cfg(unix)]
#[test]
fn a_contest_tries_its_file_before_any_bot_runs() {
    let home = crate::contest::scripts::home_with_bots();
    home.write_script("note", "touch started");
    home.assert_error_code("hilo contest --bot ./note --csv --out none/a.csv", "io");
    assert!(!home.path().join("started").exists());

    let line = "hilo contest --seed 1 --bot ./halve --bot ./count --csv";
    assert_eq!(home.json(&format!("{line} --out a.csv")), json!({"out": "a.csv", "rows": 2}));
    assert_eq!(read(&home, "a.csv"), format!("\u{feff}{}", home.text(line)));
}

#[test]
fn only_force_replaces_a_file_that_holds_something() {
    let home = class();
    for line in ["export", "history --csv", "players --csv", CONTEST] {
        fs::write(home.path().join("old"), "old").unwrap();
        assert_eq!(
            home.error(&format!("{line} --out old")),
            "usage: old exists, and is replaced only with --force.\n\
             Give --out another name, or add --force."
        );
        assert_eq!((read(&home, "old").as_str(), files_in(home.path()).len()), ("old", 2));

        home.json(&format!("{line} --out old --force"));
        let written = read(&home, "old");
        assert_ne!(written, "old");
        // An empty file, such as `mktemp` makes, has nothing to lose.
        fs::write(home.path().join("old"), "").unwrap();
        home.json(&format!("{line} --out old"));
        assert_eq!(read(&home, "old"), written);
    }
    home.assert_error_code("export --force", "usage");
}

#[test]
fn a_file_that_exists_is_refused_before_the_history_is_read() {
    let home = class();
    home.write("history.jsonl", "damaged\n");
    fs::write(home.path().join("old"), "old").unwrap();
    for line in ["export", "history --csv", "players --csv"] {
        home.assert_error_code(&format!("{line} --out old"), "usage");
    }
}

#[cfg(unix)]
#[test]
fn a_contest_keeps_its_results_if_its_file_is_taken_or_its_folder_goes() {
    for (event, marks) in [("echo theirs > out/a.csv", Some("theirs\n")), ("rm -rf out", None)] {
        let home = crate::contest::scripts::home_with_bots();
        home.write_script("bot", &format!("{event}; exec ./halve"));
        home.prepare("mkdir out");
        let line = "quente hilo contest --seed 1 --timeout 60 --bot ./bot --csv";
        let output = home.shell(&format!("TMPDIR=~ {line} --out out/a.csv --json"));
        let error = output.json()["error"].take();
        let kept = error["kept_in"].as_str().unwrap();
        assert_fields(&error, json!({"code": "io", "hint": format!("The results are in {kept}")}));
        assert_eq!(fs::read_to_string(home.path().join("out/a.csv")).ok().as_deref(), marks);
        assert_eq!(read(&home, kept), format!("\u{feff}{}", home.shell(line).text()));
    }
}

#[cfg(windows)]
#[test]
fn a_contest_keeps_its_results_if_a_spreadsheet_has_its_file_open() {
    use std::os::windows::fs::OpenOptionsExt;

    let home = Home::new();
    fs::write(home.path().join("a.csv"), "old").unwrap();
    let spreadsheet = fs::File::options().read(true).share_mode(1).open(home.path().join("a.csv"));
    let error = home.run(&format!("{CONTEST} --out a.csv --force --json")).json()["error"].take();
    drop(spreadsheet.unwrap());
    assert_eq!(read(&home, "a.csv"), "old");
    assert_eq!(read(&home, error["kept_in"].as_str().unwrap()).lines().count(), 2);
}

#[test]
#[cfg_attr(windows, ignore = "needs a Unix tool")]
fn ctrl_c_at_any_call_leaves_the_whole_file_or_nothing() {
    if is_missing("strace") {
        return;
    }
    let start = class();
    let whole = start.text("export");
    // The second file of a batch is written after the first has put Ctrl-C off and on again.
    for (line, input) in [("export --out a", ""), ("batch", "export --out a\nexport --out b\n")] {
        for call in ["openat", "write", "fsync"] {
            for number in 1.. {
                let home = Home::with_copy_of(&start.data_dir());
                let options = format!("-e inject={call}:signal=INT:when={number}");
                let (output, _) = home.run_with_strace(&options, line, input);
                for path in files_in(home.path()) {
                    match path.file_name().unwrap().to_str().unwrap() {
                        "data" | "trace" => {}
                        name @ ("a" | "b") => assert_eq!(read(&home, name), whole),
                        name => panic!("{name} is left after {call} {number}"),
                    }
                }
                if output.code.is_some() {
                    assert!(number > 1 && home.path().join("a").exists(), "{output:?}");
                    break;
                }
            }
        }
    }
}
