//! The referee on Windows, with batch files for bots.

use std::fs::{self, File};
use std::os::windows::fs::OpenOptionsExt;
use std::process::Stdio;
use std::thread;
use std::time::{Duration, Instant};

use serde_json::{Value, json};

use super::submissions::{hand_in, marks, scratch_folder, summary, zip_of};
use crate::support::{
    CommandOutput, Home, QUENTE, assert_contains, assert_fields, field_of_each, files_in,
};

/// Two rounds, which the coach wins in three guesses.
const CONTEST: &str = "hilo contest --min 1 --max 2 --seed 1";

const PLAY: &str = "quente solve --ask";
const SPIN: &str = ":spin\ngoto spin";
/// Starts a child that has the file `held` open for as long as it runs, and waits until it does.
const START_CHILD: &str = "start /b cmd /c child.bat\n:wait\nif not exist held goto wait";

fn write_batch(home: &Home, name: &str, lines: &str) {
    let path = home.path().join(name);
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, format!("@echo off\n{lines}\n").replace('\n', "\r\n")).unwrap();
}

fn judge(home: &Home, lines: &str, options: &str) -> Value {
    write_batch(home, "bot.bat", lines);
    home.json(&format!(r"{CONTEST} {options} --bot '.\bot.bat'"))["bots"][0].take()
}

/// A home with the child that `START_CHILD` starts.
fn home_with_child() -> Home {
    let home = Home::new();
    write_batch(&home, "spin.bat", SPIN);
    write_batch(&home, "child.bat", "call spin.bat > held");
    home
}

/// Whether no program has the file `held` open. If one has, it cannot be opened unshared.
fn has_child_ended(home: &Home) -> bool {
    File::options().read(true).share_mode(0).open(home.path().join("held")).is_ok()
}

#[track_caller]
fn wait_until(condition: impl Fn() -> bool) {
    let start = Instant::now();
    while !condition() {
        assert!(start.elapsed() < Duration::from_secs(30));
        thread::sleep(Duration::from_millis(20));
    }
}

#[test]
fn a_good_bot_equals_the_coach() {
    for game in ["", "hilo", "mastermind"] {
        let reply =
            Home::new().json(&format!("{game} contest --rounds 3 --timeout 60 --bot '{PLAY}'"));
        assert_fields(&reply["bots"][0], reply["coach"].clone());
    }
}

#[test]
fn a_bot_that_hangs_or_floods_its_stderr_runs_out_of_time() {
    for lines in [SPIN, "set /p answer=", ":flood\necho debug 1>&2\ngoto flood"] {
        let bot = judge(&Home::new(), lines, "--timeout 1");
        assert_eq!(bot["forfeits"], json!({"crash": 0, "timeout": 2, "bad-move": 0}), "{lines}");
    }
}

#[test]
fn a_bot_that_floods_its_output_is_judged_by_its_first_lines() {
    let bot = judge(&Home::new(), ":flood\necho 2\ngoto flood", "--timeout 60");
    assert_fields(&bot, json!({"won": 1, "lost": 1, "attempts": 4}));
}

#[test]
fn a_crash_is_told_with_its_code() {
    for (status, words) in [("7", "exit status 7"), ("-1073741819", "the error 0xC0000005")] {
        let bot = judge(&Home::new(), &format!("echo oops>&2\nexit {status}"), "--timeout 60");
        assert_eq!(
            (&bot["forfeits"]["crash"], &bot["failure"]["stderr"]),
            (&json!(2), &json!("oops"))
        );
        assert_contains(bot["failure"]["reason"].as_str().unwrap(), words);
    }
}

#[test]
fn a_child_ends_with_the_round() {
    // The child keeps the bot's pipes open, which must not turn a crash into a timeout.
    for (ending, cause) in [(PLAY, Value::Null), ("exit 1", json!("crash"))] {
        let home = home_with_child();
        let bot = judge(&home, &format!("{START_CHILD}\n{ending}"), "--secret 1 --timeout 60");
        assert_eq!(bot["failure"]["cause"], cause);
        wait_until(|| has_child_ended(&home));
    }
}

#[test]
fn a_child_ends_with_the_referee() {
    let home = home_with_child();
    write_batch(&home, "bot.bat", &format!("{START_CHILD}\n{SPIN}"));
    // A folder's bot has no trial start, so the child is that of the round.
    write_batch(
        &home,
        "class/ana/bot.bat",
        &format!("cd /d \"{}\"\nbot.bat", home.path().display()),
    );
    let line =
        format!("{CONTEST} --secret 1 --timeout 600 --unconfined --bots class --run ./bot.bat");
    // A referee that is killed leaves its copies, so they go in the test's own folder.
    let mut referee = home
        .command(&line)
        .env("TMP", scratch_folder(&home))
        .stdout(Stdio::null())
        .spawn()
        .unwrap();
    wait_until(|| home.path().join("held").exists());
    assert!(!has_child_ended(&home));
    referee.kill().unwrap();
    referee.wait().unwrap();
    wait_until(|| has_child_ended(&home));
}

#[test]
fn a_class_is_built_and_marked() {
    let home = Home::new();
    write_batch(&home, "class/João d'Ávila/build.bat", "copy source.txt bot.bat");
    write_batch(&home, "class/João d'Ávila/source.txt", PLAY);
    write_batch(&home, "class/Rui/build.bat", "echo bot.c(3): error C2143\nexit 2");
    write_batch(&home, "class/Zé/build.bat", "");
    let line = format!(
        r"{CONTEST} --timeout 60 --unconfined --bots class --build 'cmd /c build.bat' --run '.\bot.bat'"
    );
    let bots = home.json(&line)["bots"].take();
    assert_eq!(field_of_each(&bots, "name"), json!(["João d'Ávila", "Rui", "Zé"]));
    assert_eq!(field_of_each(&bots, "won"), json!([2, 0, 0]));
    assert_fields(
        &bots[1]["failure"],
        json!({"cause": "not-started", "stderr": "bot.c(3): error C2143"}),
    );
    assert_contains(
        &home.text(&line),
        r#"--build "cmd /c build.bat" --run ".\bot.bat" --only "Rui""#,
    );
}

#[test]
fn a_class_needs_unconfined_and_a_students_own_bot_does_not() {
    let home = Home::new();
    write_batch(&home, "class/ana/bot.bat", PLAY);
    assert_contains(
        &home.error(&format!("{CONTEST} --bots class --run bot.bat")),
        "add --unconfined",
    );
    let reply = home.json(&format!("{CONTEST} --timeout 60 --bot class/ana --run bot.bat"));
    assert_eq!((&reply["confined"], &reply["bots"][0]["won"]), (&json!(false), &json!(2)));
}

#[test]
fn each_round_has_a_fresh_copy_and_a_clean_environment() {
    let home = Home::new();
    let scratch = scratch_folder(&home);
    let files = ["record", r"%TEMP%\guess", r"%USERPROFILE%\score"];
    let checks = files.map(|file| format!("if exist \"{file}\" exit 1\necho 1 > \"{file}\"\n"));
    let bot = format!("if defined QUENTE_DATA_DIR exit 1\n{}{PLAY}", checks.concat());
    write_batch(&home, "class/ana/bot.bat", &bot);
    let line =
        format!("{CONTEST} --timeout 60 --unconfined --jobs 1 --bots class --run bot.bat --json");
    let reply = CommandOutput::capture(home.command(&line).env("TMP", &scratch)).json();
    assert_eq!(reply["bots"][0]["won"], 2, "{reply}");
    assert_eq!((files_in(&scratch).len(), files_in(&home.path().join("class/ana")).len()), (0, 1));
}

#[test]
fn a_bare_name_is_the_students_own_program() {
    // `quente.exe` is beside the referee, and in `PATH`. Only Ana has a file of that name.
    let home = Home::new();
    hand_in(&home, "Ana/quente.exe", "not a program");
    hand_in(&home, "Rui/notes.txt", "");
    let rows = marks(&home, "--bots class --run quente");
    assert_eq!(
        field_of_each(&field_of_each(&rows, "failure"), "cause"),
        json!(["not-started", "not-started"])
    );
    assert_contains(
        &summary(&rows),
        "Rui: 0 The bot did not start. Cannot start \"quente\": it is not in the bot's folder.",
    );
}

#[test]
fn the_program_is_found_in_a_zip() {
    let home = Home::new();
    // This stands in for Python. It plays only if it is given the right file.
    let python = format!(
        "if not \"%~nx1\"==\"main.py\" exit 1\nif not exist %1 exit 1\n\"{QUENTE}\" solve --ask"
    );
    write_batch(&home, "bin/py.bat", &python);
    let work = zip_of([
        ("TP1/main.py", "import util\nutil.play()"),
        ("TP1/util.py", "pass"),
        ("C:/outside.txt", ""),
    ]);
    fs::write(home.path().join("all.zip"), zip_of([("Zé_7_assignsubmission_file/work.zip", work)]))
        .unwrap();
    let mut command =
        home.command(&format!("{CONTEST} --timeout 60 --unconfined --bots all.zip --json"));
    command.env("PATH", home.path().join("bin")).env("PATHEXT", ".EXE;.BAT");
    assert_eq!(
        summary(&CommandOutput::capture(&mut command).json()["bots"]),
        "Zé: 2 work.zip/TP1/main.py"
    );
}
