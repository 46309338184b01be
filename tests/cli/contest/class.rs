//! A class that is built and run with the teacher's own `--build` and `--run`.

use std::fs;

use serde_json::json;
use snapbox::str;

use super::scripts::{HALVE, home_with_bots, replay_commands};
use super::submissions::{contest, hand_in, marks};
use crate::support::{
    Home, Terminal, assert_fields, assert_text, field_of_each, is_missing, repo_path,
};

#[test]
fn a_class_in_c_is_marked_by_one_command() {
    if is_missing("cc") {
        return;
    }
    let home = Home::new();
    let good = fs::read_to_string(repo_path("examples/bots/halve.c")).unwrap();
    hand_in(&home, "Ana Silva_11_file/my bot (2).c", &good);
    hand_in(&home, "Ana Silva_11_file/._my bot (2).c", "what macOS adds to a zip");
    hand_in(&home, "Eva_12_file/-o.c", good.replace("guess - 1", "guess + 1"));
    let warnings = "#warning this comes first\n".repeat(20);
    hand_in(&home, "Rui_13_file/bot.c", format!("{warnings}#error a ; is missing\n"));
    // A program from an earlier build must not play.
    home.write_script("class/Rui_13_file/bot", HALVE);
    hand_in(&home, "Zé_14_file/report.pdf", "");
    hand_in(&home, "álvaro_15_file/project/bot.c", &good);
    hand_in(&home, ".git/bot.c", &good);
    hand_in(&home, "__MACOSX/Ana Silva_11_file/._bot.c", "");
    hand_in(&home, "index.html", "");
    let line = "--bots class --build 'cc -o bot *.c */*.c' --run ./bot";
    let output = home.run(&format!("{} --seed 1 {line} --csv --out marks.csv", contest()));
    let warning = "Warning: Only a folder is a bot, so these files are left out: index.html.\n";
    assert_text(
        &output.expect_stderr(warning).text(),
        str![[r#"
Higher or Lower · 0–10, 4 attempts · 11 rounds
Bots that did not start: 2 of 5.
Wrote 5 rows to marks.csv

"#]],
    );
    let marks = fs::read_to_string(home.path().join("marks.csv")).unwrap();
    assert_text(
        &marks.trim_start_matches('\u{feff}').replace("\r\n", "\n"),
        str![[r#"
name,rank,won,lost,crash,timeout,bad-move,attempts,mean,worst,mean_margin,won_margin,rounds,seed,unplayed,reason,student,student_id,program
álvaro_15_file,1,11,0,0,0,0,33,3.0,4,,,11,1,0,,álvaro_15_file,,
Ana Silva_11_file,1,11,0,0,0,0,33,3.0,4,,,11,1,0,,Ana Silva_11_file,,
Eva_12_file,3,8,3,0,0,0,34,3.090909090909091,4,,,11,1,0,"The bot lost round 1. The secret was 6. It ran out of attempts, and guessed 7 more than once. It won 8 of 11, and the coach won 11.",Eva_12_file,,
Rui_13_file,4,0,0,11,0,0,44,4.0,4,,,11,1,0,"The bot did not start. Its build failed, with exit status 1. The message was ""./bot.c:21:2: error: #error a ; is missing"".",Rui_13_file,,
Zé_14_file,4,0,0,11,0,0,44,4.0,4,,,11,1,0,"The bot did not start. No file in its folder matches ""*.c"". The program may be in a subfolder, or have another extension.",Zé_14_file,,

"#]],
    );
}

#[test]
fn a_folder_that_does_not_build_or_start_stops_nobody_else() {
    let home = home_with_bots();
    for (name, build) in [
        ("a", "cp halve bot"),
        ("b", "echo warning: odd; echo error: no main; echo more >&2; exit 2"),
        ("c", ""),
        ("d", "echo text > bot"),
        ("e", "kill -KILL $$"),
    ] {
        hand_in(&home, &format!("{name}/build.sh"), build);
    }
    home.prepare("cp halve class/a");
    let bots = marks(&home, "--bots class --build 'sh build.sh' --run ./bot --bot ./halve");
    assert_eq!(field_of_each(&bots, "name"), json!(["./halve", "a", "b", "c", "d", "e"]));
    assert_eq!(field_of_each(&bots, "won"), json!([11, 11, 0, 0, 0, 0]));
    for bot in &bots.as_array().unwrap()[2..] {
        assert_eq!(bot["forfeits"], json!({"crash": 11, "timeout": 0, "bad-move": 0}));
        assert_fields(&bot["failure"], json!({"round": 1, "cause": "not-started", "exchange": []}));
    }
    assert_eq!(bots[2]["failure"]["stderr"], "warning: odd\nerror: no main\nmore");
    home.assert_transcript(str![[r#"
$ quente hilo contest --attempts 4 --seed 1 --unconfined --bots class --build 'sh build.sh' --run ./bot
Higher or Lower · 0–10, 4 attempts · 11 rounds

      Bot          Won  Lost  Forfeited   Mean  Worst
  1.  a             11     0          0  3.000      4
  2.  b              0     0         11  4.000      4
  2.  c              0     0         11  4.000      4
  2.  d              0     0         11  4.000      4
  2.  e              0     0         11  4.000      4
      coach (par)   11     0          0  3.000      4
Every secret counts, but some bots did not start or were given up.

b did not start.
Its build failed, with exit status 2.
  build  error: no main
         more
To replay it:
  quente hilo contest --attempts 4 --max 10 --min 0 --secret 6 --bots class --build 'sh build.sh' --run ./bot --only b --unconfined

c did not start.
Cannot start "./bot": it is not in the bot's folder.
To replay it:
  quente hilo contest --attempts 4 --max 10 --min 0 --secret 6 --bots class --build 'sh build.sh' --run ./bot --only c --unconfined

d did not start.
Cannot start "./bot": permission denied. Compile a source file first. A script
needs chmod +x and a #! line, or else its interpreter, as in 'python3 rui.py'.
To replay it:
  quente hilo contest --attempts 4 --max 10 --min 0 --secret 6 --bots class --build 'sh build.sh' --run ./bot --only d --unconfined

e did not start.
Its build failed, with the signal SIGKILL.
To replay it:
  quente hilo contest --attempts 4 --max 10 --min 0 --secret 6 --bots class --build 'sh build.sh' --run ./bot --only e --unconfined

To repeat this draw: --seed 1

$ quente hilo contest --seed 1 --unconfined --bots class --only a --run bot --csv --lang pt | tr -d '\r'
name,rank,won,lost,crash,timeout,bad-move,attempts,mean,worst,mean_margin,won_margin,rounds,seed,unplayed,reason,student,student_id,program
a,,0,0,11,0,0,33,3.0,3,,,11,1,0,"O programa não arrancou. Não é possível iniciar ""bot"": não está na pasta do aluno.",a,,
"#]]);
}

#[test]
fn a_fault_that_may_be_the_teachers_shows_in_the_reply() {
    let home = Home::new();
    for path in ["a/helper.sh", "a/main.sh", "b/main.sh"] {
        hand_in(&home, path, "");
    }
    let link = "echo 'an error.c: In main:'; echo 'ld: bot is a folder'; echo 'collect2: error: ld'; exit 1";
    hand_in(&home, "b/build", link);
    home.assert_transcript(str![[r#"
$ quente hilo contest --seed 1 --unconfined --bots class --build 'sh build' --run ./bot --csv | tail -n 1 | tr -d '\r'
b,1,0,0,11,0,0,33,3.0,3,,,11,1,0,"The bot did not start. Its build failed, with exit status 1. The message was ""ld: bot is a folder"".",b,,
stderr: Warning: No bot started. Check --build and --run.

$ quente hilo contest --seed 1 --unconfined --bots class --only a --run 'sh *.sh' --csv | tail -n 1 | tr -d '\r'
a,,0,0,11,0,0,33,3.0,3,,,11,1,0,"The bot did not start. More than one file matches ""*.sh"": ""helper.sh"" and ""main.sh"".",a,,
"#]]);
}

#[test]
fn a_star_stands_for_the_files_of_the_folder_and_nothing_else_is_special() {
    let home = Home::new();
    for file in ["b.c", "a [1].c", "-x.c", ".hidden.c", "a.h", "dir.c/in.c", "a?.txt", "ab.txt"] {
        hand_in(&home, &format!("an[a]*/{file}"), "");
    }
    // The teacher's own script may be read, since the command names it by its full path.
    home.write_script("note", r#"printf '%s\n' "$@" >> made.out"#);
    home.write_script("show", r#"cat "$@" >&2"#);
    let build = "--build '~/note *.C ./*/*.c *?.txt *.cpp $HOME'";
    let bots = marks(&home, &format!("--secret 1 --bots class {build} --run 'sh ~/show *.out'"));
    let expected = ["./-x.c", "./a [1].c", "./b.c", "./dir.c/in.c", "./a?.txt", "$HOME"];
    assert_eq!(bots[0]["failure"]["stderr"], expected.join("\n"));
}

#[test]
fn a_build_may_flood_its_output_and_leave_a_child() {
    let home = home_with_bots();
    hand_in(&home, "ana/build.sh", "sleep 600 & head -c 700000000 /dev/zero; cp halve bot");
    home.prepare("cp halve class/ana");
    hand_in(&home, "rui/build.sh", "echo error: first; seq 3000000; exit 1");
    let line = format!("{} --bots class --build 'sh build.sh' --run ./bot --json", contest());
    let bots = home.shell(&format!("ulimit -v 655360; quente {line}")).json()["bots"].take();
    assert_eq!(field_of_each(&bots, "won"), json!([11, 0]));
    let output = bots[1]["failure"]["stderr"].as_str().unwrap();
    assert!(output.starts_with("error: first\n1\n") && output.ends_with("\n3000000"));
    assert!(output.len() < 17_000);
}

#[test]
fn names_and_messages_stay_text_and_each_failure_replays_alone() {
    let home = Home::new();
    let names = [
        "$(touch hacked)",
        "--help",
        "=1+1",
        "a\n\u{1b}[2Jb",
        "A'\"`touch hacked`",
        "rui",
        "Rui",
        "rui 2",
    ];
    for name in names {
        hand_in(&home, &format!("{name}/bot.sh"), r"printf 'x;=1+1,@A1\033[2J\n' >&2; exit 1");
    }
    for options in ["--run 'sh bot.sh'", "--build 'sh *.sh' --run true"] {
        let line = format!("{} --bots class {options}", contest());
        let printed = field_of_each(&home.json(&line)["bots"], "name");
        assert!(!home.text(&format!("{line} --color always")).contains("\u{1b}[2J"));
        for dialect in ["comma", "semicolon"] {
            let csv = home.run(&format!("{line} --csv={dialect}")).ignore_stderr().text();
            assert_eq!(csv.lines().count(), 1 + names.len());
            let mut pieces =
                csv.split([',', ';', '\n']).map(|piece| piece.trim_start_matches([' ', '"']));
            assert!(!pieces.any(|piece| piece.starts_with(['=', '@', '-', '+'])), "{csv}");
            assert!(!csv.contains('\u{1b}'));
        }
        let text = home.text(&line);
        let replayed = replay_commands(&text).into_iter().flat_map(|command| {
            let bots = home.shell(&format!("{command} --json")).json()["bots"].take();
            bots.as_array().unwrap().iter().map(|bot| bot["name"].clone()).collect::<Vec<_>>()
        });
        assert_eq!(json!(replayed.collect::<Vec<_>>()), printed);
    }
    assert!(!home.path().join("hacked").exists());
}

#[test]
fn a_class_that_cannot_be_marked_is_refused_before_any_build() {
    let home = Home::new();
    home.write_script("note", &format!("echo built > '{}/log'", home.path().display()));
    hand_in(&home, "João/bot.c", "");
    for number in 0..1001 {
        fs::create_dir_all(home.path().join(format!("large/{number}"))).unwrap();
    }
    home.assert_errors(str![[r#"
$ quente hilo contest --unconfined --bots large --build '~/note' --run true
bad-settings: A contest takes at most 1000 bots.
Run several, with the same --seed.

$ quente hilo contest --bots nothing --run true
io: Cannot read nothing: it does not exist.
Check that, and try again.

$ quente hilo contest --unconfined --bots class/João --run true
usage: There is no folder in class/João.
--bots takes a folder or a zip that has a folder for each student. For one program, use --bot.

$ quente hilo contest --unconfined --bots class --run true --only Rui
usage: No student in class is called "Rui".
Give whole words of the name, or leave --only out.

$ quente hilo contest --unconfined --bots class/João/bot.c
usage: class/João/bot.c is not a folder, nor a zip that can be opened.
If it is the class, download it again. For one program, use --bot.

$ quente hilo contest --unconfined --bots class --build '~/note' --run ''
usage: --run "" has no command.
For example: --build 'cc -o bot *.c' --run ./bot

$ quente hilo contest --unconfined --bots class --build '~/note' --run true --bot ./nothing
usage: Cannot start "./nothing", for the bot ./nothing: it does not exist.
Give the path of a source file, a folder or a zip. Or give a command, which no shell runs, as in --bot 'rui=node rui.js'.

$ quente hilo contest --unconfined --bots class --build '~/note' --run true --bot joão=true
bad-settings: "joão" is named twice.
Give each player a different name.

$ quente hilo contest --bot true --build '~/note'
usage: --build is for submissions, and every bot here is a command.
Add --bots, or give --bot a folder, a zip or a source file.

$ quente hilo contest
usage: quente hilo contest needs --bot NAME=COMMAND, as in: quente hilo contest --max 1000 --attempts 10 --bot bot.c
For help: quente hilo contest --help
"#]]);
    assert!(!home.path().join("log").exists());
    let by_part = marks(&home, "--bots class --run true --only joao");
    assert_eq!(by_part[0]["name"], "João");
    fs::remove_dir(home.path().join("large/0")).unwrap();
    let most = marks(&home, "--rounds 1 --bots large --run ./bot");
    assert_eq!(most.as_array().unwrap().len(), 1000);
}

#[test]
fn the_progress_bar_covers_the_builds() {
    let home = home_with_bots();
    hand_in(&home, "ana/build.sh", "");
    hand_in(
        &home,
        "rui/build.sh",
        format!("until [ -e '{}/go' ]; do sleep 0.01; done", home.path().display()),
    );
    let line =
        format!("quente {} --seed 1 --bots class --build 'sh build.sh' --run '~/halve'", contest());
    let mut terminal = Terminal::start(&home, &line);
    terminal.wait_for("building");
    terminal.wait_for("1/2");
    fs::write(home.path().join("go"), "").unwrap();
    terminal.wait_for("To repeat this draw");
    assert!(!terminal.screen().contents().contains("building"));
}

#[test]
fn the_reason_for_an_early_end_has_the_last_move() {
    let home = Home::new();
    hand_in(&home, "ana/bot.sh", "echo 5; read answer");
    let reply = marks(&home, "--bots class --run 'sh bot.sh' --secret 9");
    assert_eq!(
        reply[0]["failure"]["reason"],
        "The bot forfeited the round. The secret was 9. It ended before the round did, with exit \
         status 0. Its last move was 5, and the answer was \"higher\"."
    );
}

#[test]
#[cfg(target_os = "linux")]
fn a_pattern_matches_a_file_whose_name_is_not_utf8() {
    use std::os::unix::ffi::OsStrExt;
    let home = Home::new();
    hand_in(&home, "ana/bot.c", include_str!("../../../examples/bots/halve.c"));
    let folder = home.path().join("class/ana");
    let name = std::ffi::OsStr::from_bytes(b"programa\xe7\xe3o.c");
    fs::rename(folder.join("bot.c"), folder.join(name)).unwrap();
    let rows = marks(&home, "--bots class --build 'cc -o bot *.c' --run ./bot");
    assert_eq!(rows[0]["won"], 11);
}
