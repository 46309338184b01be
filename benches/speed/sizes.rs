//! Memory and time where the input is large.

use std::fs::{self, File};
use std::time::Instant;

use crate::folder::{Folder, QUENTE, assert_succeeds, won_rounds_script};
use crate::ratios::long_mines_round;
use crate::timing::{TimedCommand, time_interleaved};

/// The peak memory of commands, as the history grows.
pub fn memory() {
    for rounds in [100_000, 1_000_000] {
        let folder = Folder::with_rounds(rounds);
        for line in ["guess 250", "records", "top", "stats", "export"] {
            report_peak_memory(&format!("{line}, {rounds} rounds"), &folder, line);
        }
        let import = format!("import {}", folder.path("").display());
        report_peak_memory(&format!("import, {rounds} rounds"), &Folder::new(), &import);

        // With its lines reversed, the history is as far as it can be from the order of time.
        let history = fs::read_to_string(folder.path("history.jsonl")).expect("the history");
        folder.write("old.jsonl", &history.split_inclusive('\n').rev().collect::<String>());
        assert_succeeds(&mut folder.quente("reset --yes"));
        assert_succeeds(&mut folder.quente("import old.jsonl"));
        for line in [
            "import old.jsonl --player Ana",
            "players rename Ana Eva",
            "history remove 500",
            "history",
            "history --all",
            "history --csv",
            "history --all --json",
            "export --json",
            "players",
            "records",
            "records --all",
            "records --all --json",
            "doctor",
        ] {
            report_peak_memory(&format!("{line}, {rounds} reversed"), &folder, line);
        }
    }
    report_peak_memory("move, 200×200", &long_mines_round(), "mines flag 200,199");
}

fn report_peak_memory(name: &str, folder: &Folder, line: &str) {
    let mut time = folder.program("/usr/bin/time");
    let start = Instant::now();
    assert_succeeds(time.args(["--format=%M", "--output=peak", QUENTE]).args(line.split(' ')));
    let kib = fs::read_to_string(folder.path("peak")).expect("the output of time");
    let mib = kib.trim().parse::<f64>().expect("a number") / 1024.0;
    println!("{name:<50}{mib:>7.1} MiB, in {:.2?}", start.elapsed());
}

/// Times commands that need only a small part of a very long history.
pub fn lookups() {
    let oldest = "hilo new --secret 7\nhilo guess 7\n".to_owned();
    let folder = Folder::from_script(&(oldest + &won_rounds_script(1_000_000)));
    let report = |name: &str, line: &str| {
        let [time] = time_interleaved(100, [TimedCommand::new(folder.quente(line))]);
        println!("{name:<34}{time:>9.2?}");
    };
    report("status, the oldest round", "hilo status");
    report("status ID, in the middle", "status 400000");
    fs::remove_file(folder.path("state.json")).expect("the state");
    report("TAB, with no state", "__complete -- quente ''");
}

/// Times a long script, and how soon input of ten times a limit is refused, in at most 256 MiB.
pub fn limits() {
    let script = won_rounds_script(500_000 / 6);
    let start = Instant::now();
    Folder::from_script(&script);
    println!(
        "{:<34}{:>9.2?}",
        format!("saving batch, {} commands", script.lines().count()),
        start.elapsed()
    );

    let folder = Folder::new();
    folder.write("line", &"1".repeat(640 << 10));
    folder.write("layout", &"*.\n".repeat((10 << 20) / 3));
    report_refusal("a line of 640 KiB", &folder, "batch < line");
    report_refusal("a layout of 10 MiB", &folder, "mines new --layout layout");
    report_refusal("2,000 rows and columns", &folder, "mines new --rows 2000 --cols 2000");
    report_refusal("10,000,000 rounds of a contest", &folder, "contest --rounds 10000000 --bot x");
    File::create(folder.path("export"))
        .and_then(|file| file.set_len(10 << 30))
        .expect("a long file");
    report_refusal("an import of 10 GiB", &folder, "import export");
    report_refusal("endless blank lines to import", &folder, "import - < <(yes '')");
    for name in ["state.json", "history.jsonl"] {
        let folder = Folder::with_rounds(1);
        let file = File::options().write(true).open(folder.path(name));
        file.and_then(|file| file.set_len(640 << 20)).expect("a long file");
        report_refusal(&format!("640 MiB in {name}"), &folder, "guess 1");
    }

    let folder = Folder::from_script("mines new");
    let moves = vec![r#"["flag",1,1],["unflag",1,1]"#; 1_250_000].join(",");
    let state = fs::read_to_string(folder.path("state.json")).expect("the state");
    folder.write("state.json", &state.replace(r#""moves":[]"#, &format!(r#""moves":[{moves}]"#)));
    report_refusal("2,500,000 moves", &folder, "mines flag 1,1");
}

fn report_refusal(name: &str, folder: &Folder, line: &str) {
    let mut shell = folder.program("/bin/bash");
    shell.args(["-c", &format!("ulimit -v 262144; \"$0\" {line} 2> /dev/null"), QUENTE]);
    let start = Instant::now();
    let code = shell.status().expect("a shell").code();
    assert!(matches!(code, Some(1..=3)), "{name}: {code:?} is no refusal");
    println!("{name:<34}{:>9.2?}", start.elapsed());
}
