//! The referee on Windows, with batch files for bots.

use std::fs::{self, File};
use std::os::windows::fs::OpenOptionsExt;
use std::process::Stdio;
use std::thread;
use std::time::{Duration, Instant};

use serde_json::{Value, json};

use crate::support::{Home, assert_contains, assert_fields, field_of_each};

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
    write_batch(&home, "class/ana/bot.bat", "cd ..\\..\nbot.bat");
    let line = format!("{CONTEST} --secret 1 --timeout 600 --bots class --run ./bot.bat");
    let mut referee = home.command(&line).stdout(Stdio::null()).spawn().unwrap();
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
        r"{CONTEST} --timeout 60 --bots class --build 'cmd /c build.bat' --run '.\bot.bat'"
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
