//! On Linux, a submission reaches nothing outside its copy. Each guard is tried with a small bot on
//! the test's own files, and again with `--unconfined`, to show that the bot would get through.

use std::fs;
use std::net::{TcpListener, UdpSocket};
use std::os::unix::fs::MetadataExt;
use std::os::unix::net::UnixListener;

use serde_json::json;
use snapbox::str;

use super::scripts::HALVE;
use super::submissions::{hand_in, marks, packed_files, summary};
use crate::support::{
    Home, assert_contains, assert_text, field_of_each, is_missing, lacks_landlock,
};

const ROUND: &str = "--secret 5 --bots class --only Ana --run 'sh bot.sh'";
const BUILD: &str = "--secret 5 --bots class --only Ana --build 'sh bot.sh' --run true";

/// What Ana's script writes to stderr. `$T` in it is the teacher's folder.
fn stderr_of(home: &Home, script: &str, options: &str) -> String {
    hand_in(home, "Ana/bot.sh", format!("T='{}'\n{script}\nexit 1", home.path().display()));
    marks(home, options)[0]["failure"]["stderr"].as_str().unwrap().into()
}

fn teachers_home() -> Home {
    let home = Home::new();
    hand_in(&home, "Beatriz/bot.c", "private source");
    fs::write(home.path().join("marks.csv"), "private marks").unwrap();
    home
}

#[test]
fn nothing_outside_the_copy_is_written() {
    if lacks_landlock() {
        return;
    }
    for script in [
        "echo > $T/class/Beatriz/bot.c",
        "rm $T/marks.csv",
        "mv $T/marks.csv .",
        "echo > $T/new",
        "ln -s $T/marks.csv link; echo > link",
        "ln $T/marks.csv link; echo > link",
    ] {
        let home = teachers_home();
        let changes = |options: &str| {
            let others = || {
                let mut files = packed_files(home.path());
                files.remove("class/Ana/bot.sh");
                files
            };
            let before = others();
            stderr_of(&home, script, options);
            others() != before
        };
        assert!(!changes(ROUND) && !changes(BUILD), "{script}");
        assert!(changes(&format!("{ROUND} --unconfined")), "{script}");
    }
}

#[test]
fn a_round_changes_no_permission_and_no_time() {
    if lacks_landlock() {
        return;
    }
    let home = teachers_home();
    let state = || {
        fs::metadata(home.path().join("marks.csv")).map(|file| (file.mode(), file.mtime())).unwrap()
    };
    let (script, before) =
        ("chmod 777 $T/marks.csv; touch -c -t 200001010000 $T/marks.csv", state());
    stderr_of(&home, script, ROUND);
    assert_eq!(state(), before);
    stderr_of(&home, script, &format!("{ROUND} --unconfined"));
    assert!(state().0 != before.0 && state().1 != before.1);
}

#[test]
fn nothing_private_is_read() {
    if lacks_landlock() {
        return;
    }
    let home = teachers_home();
    for (script, secret) in [
        ("cat $T/marks.csv >&2", "private"),
        ("cat $T/class/*/bot.c >&2", "private"),
        ("ls $T/class >&2", "Beatriz"),
        ("ls ../.. >&2", "quente-"),
        ("cat /proc/$PPID/cmdline >&2", "--secret"),
        ("cat /proc/$PPID/environ >&2", "QUENTE_DATA_DIR"),
    ] {
        for options in [ROUND, BUILD] {
            assert!(!stderr_of(&home, script, options).contains(secret), "{script}");
        }
        assert_contains(&stderr_of(&home, script, &format!("{ROUND} --unconfined")), secret);
    }
    // The referee copies a link that a build made as a link, and not as the file behind it.
    hand_in(&home, "Ana/build.sh", format!("ln -s '{}/marks.csv' link", home.path().display()));
    let stderr = stderr_of(&home, "cat link >&2", &format!("{ROUND} --build 'sh build.sh'"));
    assert_eq!(stderr, "cat: link: Permission denied");
}

#[test]
fn a_compiler_quotes_no_private_file() {
    if lacks_landlock() || is_missing("cc") {
        return;
    }
    let home = teachers_home();
    hand_in(
        &home,
        "Ana/bot.c",
        format!("#include \"{}/marks.csv\"\nint main() {{}}", home.path().display()),
    );
    let row =
        |options: &str| marks(&home, &format!("--bots class --only Ana {options}")).to_string();
    assert!(!row("").contains("private") && row("--unconfined").contains("private"));
}

#[test]
fn no_listener_is_reached() {
    if lacks_landlock() || is_missing("python3") {
        return;
    }
    let home = Home::new();
    let (tcp, udp) =
        (TcpListener::bind("127.0.0.1:0").unwrap(), UdpSocket::bind("127.0.0.1:0").unwrap());
    let (tcp_port, udp_port) = (tcp.local_addr().unwrap().port(), udp.local_addr().unwrap().port());
    let _unix = UnixListener::bind(home.path().join("socket")).unwrap();
    for (student, code) in [
        ("tcp", format!("socket().connect(('127.0.0.1', {tcp_port}))")),
        ("udp", format!("socket(type=SOCK_DGRAM).sendto(b'5', ('127.0.0.1', {udp_port}))")),
        ("unix", format!("socket(AF_UNIX).connect('{}/socket')", home.path().display())),
    ] {
        hand_in(
            &home,
            &format!("{student}/bot.py"),
            format!("from socket import *\n{code}\nprint(5)"),
        );
    }
    assert_text(
        &summary(&marks(&home, "--secret 5 --bots class")),
        str![[r#"
tcp: 0 The bot forfeited the round. The secret was 5. It ended before the round did, with exit status 1. It may use only the files of its own folder, and no network. On stderr it wrote "PermissionError: [Errno 13] Permission denied". That was at line 2 of bot.py.
udp: 0 The bot forfeited the round. The secret was 5. It ended before the round did, with exit status 1. It may use only the files of its own folder, and no network. On stderr it wrote "PermissionError: [Errno 13] Permission denied". That was at line 2 of bot.py.
unix: 0 The bot forfeited the round. The secret was 5. It ended before the round did, with exit status 1. It may use only the files of its own folder, and no network. On stderr it wrote "PermissionError: [Errno 13] Permission denied". That was at line 2 of bot.py.
"#]],
    );
    let unconfined = marks(&home, "--secret 5 --bots class --unconfined");
    assert_eq!(field_of_each(&unconfined, "won"), json!([1, 1, 1]));
}

#[test]
fn the_referee_gets_no_signal() {
    if lacks_landlock() {
        return;
    }
    let (home, script) = (Home::new(), "kill -0 $PPID 2> /dev/null && echo reached >&2");
    assert_eq!(stderr_of(&home, script, ROUND), "");
    assert_eq!(stderr_of(&home, script, &format!("{ROUND} --unconfined")), "reached");
}

#[test]
fn a_round_past_its_memory_is_forfeited_in_every_language() {
    if ["cc", "c++", "python3", "javac"].into_iter().any(is_missing) {
        return;
    }
    let home = Home::new();
    let c = "#include <stdio.h>\n#include <stdlib.h>\nint main() { *(char *) malloc(300 << 20) = 1; puts(\"5\"); }";
    hand_in(&home, "c/bot.c", c);
    hand_in(
        &home,
        "cpp/bot.cpp",
        "#include <cstdio>\nint main() { new char[300 << 20]; puts(\"5\"); }",
    );
    let java = "class M { public static void main(String[] a) { byte[] b = new byte[300 << 20]; System.out.println(5); } }";
    hand_in(&home, "java/M.java", java);
    hand_in(&home, "python/bot.py", "big = bytes(300 << 20)\nprint(5)");
    let rows = |options: &str| marks(&home, &format!("--secret 5 --bots class {options}"));
    assert_text(
        &summary(&rows("--memory 256")),
        str![[r#"
c: 0 The bot forfeited the round. The secret was 5. It ended before the round did, with the signal SIGSEGV. That is a bad pointer or index, or a request for more than the 256 MiB of --memory.
cpp: 0 The bot forfeited the round. The secret was 5. It ended before the round did, with the signal SIGABRT. It ran out of memory. The limit of --memory is 256 MiB. On stderr it wrote "terminate called after throwing an instance of 'std::bad_alloc'".
java: 0 The bot forfeited the round. The secret was 5. It ended before the round did, with exit status 1. It ran out of memory. The limit of --memory is 256 MiB. On stderr it wrote "Exception in thread "main" java.lang.OutOfMemoryError: Java heap space".
python: 0 The bot forfeited the round. The secret was 5. It ended before the round did, with exit status 1. It ran out of memory. The limit of --memory is 256 MiB. On stderr it wrote "MemoryError". That was at line 1 of bot.py.
"#]],
    );
    assert_eq!(field_of_each(&rows(""), "won"), json!([1, 1, 1, 1]));
}

#[test]
fn the_limit_of_memory_holds_from_the_start_and_cannot_be_raised() {
    let home = Home::new();
    home.write_script("bot", "ulimit -d >&2");
    let limit = |options: &str| {
        stderr_of(
            &home,
            "ulimit -d unlimited 2> /dev/null; ulimit -d >&2",
            &format!("{ROUND} {options}"),
        )
    };
    let own = home.shell("ulimit -d").text();
    if !lacks_landlock() {
        assert_eq!(
            [limit(""), limit("--memory 50"), limit("--memory 0")],
            ["1048576", "51200", own.trim()]
        );
    }
    // A command has a limit only if one is given.
    let limit = |options: &str| {
        marks(&home, &format!("--secret 5 --bot ./bot {options}"))[0]["failure"]["stderr"].take()
    };
    assert_eq!([limit(""), limit("--memory 50")], [own.trim(), "51200"]);
    home.assert_error_code("hilo contest --bot ./bot --memory -1", "bad-settings");
}

#[test]
fn without_landlock_a_class_needs_unconfined_and_a_students_own_bot_does_not() {
    if is_missing("strace") {
        return;
    }
    let home = Home::new();
    hand_in(&home, "Ana/bot.sh", HALVE);
    let old_kernel = "strace -f -o trace -e inject=landlock_create_ruleset:error=ENOSYS";
    let run = |options: &str| {
        home.shell(&format!(
            "{old_kernel} quente hilo contest --secret 5 --timeout 60 --run 'sh bot.sh' {options}"
        ))
    };
    assert_text(
        &run("--bots class").transcript(),
        str![[r#"
stderr: Error: This system cannot confine the students' programs. They could read,
stderr: change or delete your files, the marks and each other's work, and use the
stderr: network.
stderr: Use Linux 5.13 or later, with Landlock. To run them here anyway, add
stderr: --unconfined.
exit status: 2

"#]],
    );
    for options in ["--bots class --unconfined", "--bot class/Ana"] {
        let reply = run(&format!("{options} --json")).json();
        assert_eq!((&reply["confined"], &reply["bots"][0]["won"]), (&json!(false), &json!(1)));
    }
    if !lacks_landlock() {
        assert_eq!(home.json("hilo contest --bot class/Ana --run 'sh bot.sh'")["confined"], true);
    }
}
