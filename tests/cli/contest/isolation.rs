//! On every system, each round has a fresh copy and a clean environment, and leaves nothing behind.

use std::fs;

use serde_json::{Value, json};
use snapbox::str;

use super::scripts::{HALVE, log};
use super::submissions::{contest, hand_in, marks, packed_files, scratch_folder, summary};
use crate::support::{Home, Terminal, assert_text, field_of_each, files_in};

const CLASS: &str = "--bots class --run 'sh bot.sh'";

#[test]
fn no_round_sees_the_files_of_another() {
    let home = Home::new();
    for (student, file) in [
        ("a", "record"),
        ("b", "$TMPDIR/guess"),
        ("c", "$TMPDIR/guess"),
        ("d", "$HOME/.score"),
        ("e", "../up"),
    ] {
        let bot = format!("[ -e {file} ] && exit; echo 1 > {file} || exit\n{HALVE}\nsleep 1");
        hand_in(&home, &format!("{student}/bot.sh"), bot);
    }
    hand_in(&home, "f/data", "as handed in");
    hand_in(
        &home,
        "f/bot.sh",
        format!("grep -q handed data || exit; echo new > data; rm bot.sh\n{HALVE}"),
    );
    let before = packed_files(home.path());
    for options in ["--jobs 1", "--jobs 4 --unconfined"] {
        assert_eq!(
            field_of_each(&marks(&home, &format!("{CLASS} {options}")), "won"),
            json!(vec![11; 6])
        );
    }
    assert_eq!(packed_files(home.path()), before);
}

#[test]
fn a_row_is_the_same_alone_in_any_class_with_any_jobs_and_again() {
    let home = Home::new();
    let bots = [
        HALVE.into(),
        HALVE.replace("guess + 1", "guess"),
        HALVE.replace(
            "echo $guess;",
            "[ $guess = 3 ] && echo \"$PWD $HOME $TMPDIR\" >&2 && exit 1; echo $guess;",
        ),
        HALVE.replace("echo $guess;", "[ $guess = 7 ] && echo seven; echo $guess;"),
        format!("echo >> count; [ $(wc -l < count) -gt 1 ] && exit\n{HALVE}"),
        "exit 3".into(),
    ];
    bots.iter()
        .enumerate()
        .for_each(|(index, bot)| hand_in(&home, &format!("{index}/bot.sh"), bot));
    let rows = |options: &str| -> Vec<Value> {
        let mut rows = marks(&home, &format!("{CLASS} {options}")).as_array().unwrap().clone();
        rows.iter_mut().for_each(|row| drop(row["rank"].take()));
        rows
    };
    let first = rows("");
    assert_eq!(field_of_each(&json!(first), "won"), json!([11, 7, 9, 10, 11, 0]));
    for options in ["", "--jobs 1", "--jobs 9", "--unconfined"] {
        assert_eq!(rows(options), first, "{options}");
    }
    for (index, row) in first.iter().enumerate() {
        assert_eq!(rows(&format!("--only {index}")), std::slice::from_ref(row));
    }
    hand_in(&home, "rude/bot.sh", "rm -rf ../* ../../*/copy/*; yes >&2 & exec yes");
    if crate::support::has_landlock() {
        assert_eq!(rows("")[..first.len()], first);
    }
}

#[test]
fn a_bot_gets_none_of_the_teachers_variables() {
    let home = Home::new();
    hand_in(&home, "ana/bot.sh", "env | grep -i 'private\\|^QUENTE_[DG]\\|^LANG=' | sort >&2");
    let line = format!(
        "TOKEN=private QUENTE_PLAYER=private PATH=$PATH:private quente {} {CLASS} --json",
        contest()
    );
    assert_eq!(
        home.shell(&line).json()["bots"][0]["failure"]["stderr"],
        "LANG=C.UTF-8\nQUENTE_GAME=hilo"
    );
}

#[test]
fn a_file_may_grow_to_64_mib() {
    let home = Home::new();
    hand_in(&home, "at/bot.sh", format!("head -c {} /dev/zero > log\n{HALVE}", 64 << 20));
    hand_in(&home, "past/bot.sh", format!("head -c 200000000 /dev/zero > $TMPDIR/log\n{HALVE}"));
    assert_text(
        &summary(&marks(&home, &format!("{CLASS} --secret 3"))),
        str![[r#"
at: 1
past: 0 The bot forfeited the round. The secret was 3. It wrote a file of more than 64 MiB, which is the limit.
"#]],
    );
}

#[test]
fn the_disk_holds_only_the_rounds_that_are_playing() {
    let home = Home::new();
    let scratch = scratch_folder(&home);
    // It also leaves what is hard to remove: a folder with no permissions, and very deep folders.
    let mess = format!(
        "mkdir -p closed/in; chmod 0 closed; for _ in 1 2 3 4 5 6; do mkdir -p {0}; cd -P {0}; done",
        "folder/".repeat(130)
    );
    hand_in(
        &home,
        "ana/bot.sh",
        format!("ls ../.. | wc -l >> '{}/log'; ({mess})\n{HALVE}", home.path().display()),
    );
    let line = format!("TMPDIR=~/tmp quente {} --unconfined --jobs 1 {CLASS} --json", contest());
    assert_eq!(home.shell(&line).json()["bots"][0]["won"], 11);
    // One is the build's, and one is the round's.
    assert_eq!(log(&home).iter().map(|count| count.trim()).collect::<Vec<_>>(), ["2"; 11]);
    assert_eq!(files_in(&scratch).len(), 0);
}

#[test]
fn ctrl_c_removes_the_copies_during_a_build_or_a_round() {
    for options in ["--run 'sh bot.sh'", "--build 'sh bot.sh' --run ./bot"] {
        let home = Home::new();
        let scratch = scratch_folder(&home);
        hand_in(
            &home,
            "ana/bot.sh",
            "trap '' INT; echo > started; while :; do echo > $$; sleep 0.01; done",
        );
        let line = format!(
            "env TMPDIR='{}' quente {} --bots class {options} --csv --out marks.csv",
            scratch.display(),
            contest()
        );
        let mut terminal = Terminal::start(&home, &line);
        let copies = || files_in(&scratch).into_iter().flat_map(|folder| files_in(&folder));
        terminal.wait_until("the bot", |_| copies().any(|copy| copy.join("copy/started").exists()));
        terminal.press("\u{3}");
        assert!(!terminal.wait_for_exit().success());
        assert_eq!((files_in(&scratch).len(), files_in(home.path()).len()), (0, 2));
    }
}

#[test]
fn a_command_plays_one_round_at_a_time() {
    let home = Home::new();
    home.write_script("bot", "echo 0; read answer; [ $answer = higher ] || exit; mkdir busy || exit; sleep 0.02; rmdir busy; yes 0");
    let reply = home.json("hilo contest --timeout 60 --bot ./bot");
    assert_eq!(
        (&reply["bots"][0]["forfeits"]["crash"], &reply["confined"]),
        (&json!(0), &json!(false))
    );
}

#[test]
fn without_a_seed_the_secrets_come_in_an_order_that_no_bot_can_learn() {
    let home = Home::new();
    home.write_script("bot", &HALVE.replace("*) break", "*) echo $guess >> log; break"));
    let line = "hilo contest --max 30 --attempts 5 --timeout 60 --jobs 1 --bot ./bot";
    let order = || {
        let reply = home.json(line);
        let secrets = log(&home);
        fs::remove_file(home.path().join("log")).unwrap();
        (reply, secrets)
    };
    let ((reply, secrets), (same_reply, other_secrets)) = (order(), order());
    assert_eq!(reply, same_reply);
    assert_ne!(secrets, other_secrets);
}

#[test]
fn a_build_may_not_leave_more_than_a_round_can_copy() {
    let home = Home::new();
    hand_in(&home, "ana/build.sh", "seq 4000 | xargs touch");
    let rows = marks(&home, "--secret 5 --bots class --build 'sh build.sh' --run true");
    assert_text(&summary(&rows), "ana: 0 The bot did not start. Its build left too much. [..]");
}

#[test]
fn a_temporary_folder_that_cannot_be_used_is_the_teachers_to_mend() {
    let home = Home::new();
    hand_in(&home, "ana/bot.sh", HALVE);
    let reply = home.shell(&format!("TMPDIR=none quente {} {CLASS} --json", contest())).json();
    assert_eq!(
        crate::support::error_text(&reply),
        "io: Cannot build and run programs in none: it does not exist.\nSet TMPDIR to another folder."
    );
}
