//! Bots that misbehave: each is judged rightly, in bounded memory, and leaves nothing running.

use std::path::Path;
use std::{fs, thread};

use serde_json::{Value, json};
use snapbox::str;

use super::scripts::{COUNT_UP, HALVE};
use crate::support::{Home, Terminal, assert_contains, assert_fields, assert_text, is_missing};

/// Three rounds, all of which halving wins.
const CONTEST: &str = "hilo contest --min 1 --max 3 --seed 1 --jobs 1 --bot ./bot";

/// How the report starts when the bot forfeits every round.
const ALL_FORFEITED: &str = "\
Higher or Lower · 1–3, 3 attempts · 3 rounds

      Bot          Won  Lost  Forfeited   Mean  Worst
  1.  ./bot          0     0          3  3.000      3
      coach (par)    3     0          0  1.667      2
Every secret was played.

./bot forfeited round 1.
";

/// What the report says about a bot that forfeited every round. The rest is always the same.
#[track_caller]
fn explanation(report: &str) -> &str {
    let rest = report.strip_prefix(ALL_FORFEITED).expect(report);
    let (explanation, end) = rest.split_once("\nTo replay it:\n").expect(report);
    assert_text(
        end,
        "  quente hilo contest [..] --secret 1 --bot ./bot\n\nTo repeat this draw: --seed 1\n",
    );
    explanation
}

/// Plays the contest with this script for a bot, in 512 MiB. Returns its results, and the text.
fn judge(home: &Home, script: &str, options: &str) -> (Value, String) {
    home.write_script("bot", script);
    let run = |json| home.shell(&format!("ulimit -v 524288; quente {CONTEST} {options} {json}"));
    let (reply, text) = (run("--json"), run(""));

    (reply.json()["bots"][0].take(), text.text())
}

#[track_caller]
fn assert_wins(home: &Home, script: &str) {
    let (bot, text) = judge(home, script, "--timeout 60");
    assert_eq!((&bot["won"], &bot["attempts"]), (&json!(3), &json!(5)), "{text}");
}

/// Asserts that the bot forfeits every round for this cause, and returns the explanation.
#[track_caller]
fn assert_forfeits(script: &str, cause: &str) -> String {
    let timeout = if cause == "timeout" { "--timeout 0.3" } else { "--timeout 60" };
    let (bot, text) = judge(&Home::new(), script, timeout);
    assert_eq!(bot["forfeits"][cause], 3, "{text}");
    assert_fields(&bot, json!({"won": 0, "lost": 0, "attempts": 9, "worst": 3}));
    explanation(&text).into()
}

/// The processes whose ids are in the file `pids`, and that still run.
fn survivors(home: &Home) -> Vec<String> {
    let pids = fs::read_to_string(home.path().join("pids")).unwrap();
    assert!(!pids.is_empty());
    let is_running = |pid: &&str| {
        let stat = fs::read_to_string(Path::new("/proc").join(pid).join("stat"));
        stat.is_ok_and(|stat| !stat.contains(") Z "))
    };
    pids.split_whitespace().filter(is_running).map(String::from).collect()
}

#[test]
fn a_bot_that_never_flushes_is_told_to() {
    // `sed` keeps its output in a buffer when that is a pipe.
    let text = assert_forfeits("(echo 2; cat) | sed ''", "timeout");
    assert_text(
        &text,
        str![[r#"
Its 0.3 s ran out. It wrote no line. Output must be flushed after each move:
fflush(stdout) in C, or print(guess, flush=True) in Python. Or it is stuck in a
loop or a read: in this game, the bot writes first. Or it was slow to start, as
Java is on a busy computer: --timeout gives it more time.
The secret was 1.
In all: 3 timeouts.
"#]],
    );
}

#[test]
fn a_move_without_its_newline_is_pointed_out() {
    let text = assert_forfeits("printf 'Guess: '; read answer", "timeout");
    assert_text(
        &text,
        str![[r#"
Its 0.3 s ran out. It wrote "Guess:" with no newline after it. End each move
with one, and write prompts to stderr.
The secret was 1.
In all: 3 timeouts.
"#]],
    );
}

#[test]
fn after_ten_timeouts_in_a_row_the_rest_are_not_played() {
    let home = Home::new();
    home.write_script("bot", "echo $$ >> pids; exec sleep 600");
    let jobs = thread::available_parallelism().unwrap().get().min(2);
    let reply = home.json(&format!("contest --timeout 0.3 --jobs {jobs} --bot ./bot"));
    assert_eq!(reply["bots"][0]["unplayed"], 90);
    assert_eq!(reply["bots"][0]["forfeits"], json!({"crash": 0, "timeout": 100, "bad-move": 0}));
    // Each job may have begun another round, and the command is started once as a trial.
    assert!(fs::read_to_string(home.path().join("pids")).unwrap().lines().count() < 20);
    assert_eq!(survivors(&home), [""; 0]);
}

#[test]
fn a_bot_that_never_stops_writing_is_judged_by_its_first_lines() {
    let (bot, _) = judge(&Home::new(), "yes 2", "--timeout 60");
    assert_fields(&bot, json!({"won": 1, "lost": 2, "attempts": 7}));
    let text = assert_forfeits("yes", "bad-move");
    assert_text(
        &text,
        str![[r#"
Its last line "y" is not a legal move: "y" is not a number. Type a whole number
from 1 to 3.
Write only moves to stdout, and anything else to stderr.
The secret was 1.
  move 1  y
In all: 3 bad moves.
"#]],
    );
}

#[test]
fn a_minesweeper_bot_that_never_reads_runs_out_of_time() {
    let home = Home::new();
    let board = "--rows 200 --cols 200 --mines 15000 --start 1,1";
    let contest = format!("mines contest {board} --rounds 1 --seed 1 --timeout 0.5 --bot");
    // Find three safe cells of that board, and have the bot open them without reading.
    let text = home.text(&format!("{contest} true"));
    home.json(text.lines().find_map(|line| line.trim().strip_prefix("quente ")).unwrap());
    let mines = home.json("mines give-up")["secret"].take();
    let is_safe = |col: &u32| !mines.as_array().unwrap().contains(&json!([100, col]));
    let moves = (1..=200).step_by(20).filter(is_safe).map(|col| format!("echo 100 {col}; "));
    home.write_script("bot", &(moves.take(3).collect::<String>() + "sleep 600"));
    // A board of 40 kB follows each move, so its input is soon full.
    assert_contains(&home.text(&format!("{contest} ./bot")), "It does not read its input.");
}

#[test]
fn an_endless_line_is_a_bad_move() {
    let text = assert_forfeits("tr '\\0' 1 < /dev/zero", "bad-move");
    assert_text(
        &text,
        str![[r#"
It wrote a line of more than 1 MiB. End each move with a newline.
The secret was 1.
In all: 3 bad moves.
"#]],
    );
}

#[test]
fn a_full_stderr_blocks_nothing_and_only_its_end_is_shown() {
    assert_wins(&Home::new(), &format!("head -c 20000000 /dev/zero >&2\n{HALVE}"));
    let text = assert_forfeits("seq 200000 >&2; exit 1", "crash");
    assert_text(
        &text,
        str![[r#"
It ended before the round did, with exit status 1.
The secret was 1.
  stderr  199993
          199994
          199995
          199996
          199997
          199998
          199999
          200000
In all: 3 crashes.
"#]],
    );
    assert_forfeits("yes >&2", "timeout");
}

#[test]
fn lines_may_end_with_cr_lf_and_have_blanks_around() {
    assert_wins(&Home::new(), &HALVE.replace("echo $guess", r"printf ' %d \r\n' $guess"));
}

#[test]
fn a_blank_line_is_passed_over() {
    assert_wins(&Home::new(), &HALVE.replace("echo $guess", r"printf '\n \r\n%d\n\n' $guess"));
    assert_forfeits("yes ''", "timeout");
    assert_forfeits("echo; printf ' '", "crash");
}

#[test]
fn a_bot_that_ends_first_has_crashed() {
    let text = assert_forfeits("exit 7", "crash");
    assert_text(
        &text,
        str![[r#"
It ended before the round did, with exit status 7.
The secret was 1.
In all: 3 crashes.
"#]],
    );
    let text = assert_forfeits("kill -SEGV $$", "crash");
    assert_text(
        &text,
        str![[r#"
It ended before the round did, with the signal SIGSEGV.
The secret was 1.
In all: 3 crashes.
"#]],
    );
    // Its child keeps its output open, which must not turn the crash into a timeout.
    assert_forfeits("sleep 600 &", "crash");
}

#[test]
fn moves_count_even_if_the_bot_has_ended_since() {
    let (bot, _) = judge(&Home::new(), r"printf '1\n2\n3'", "--timeout 60");
    assert_fields(&bot, json!({"won": 3, "attempts": 6}));
}

#[test]
fn what_a_bot_does_after_its_last_answer_is_not_judged() {
    for ending in ["while :; do :; done", "yes", "exit 1", "trap '' TERM HUP; sleep 600"] {
        let home = Home::new();
        assert_wins(&home, &format!("echo $$ >> pids\n{HALVE}\n{ending}"));
        assert_eq!(survivors(&home), [""; 0]);
    }
}

#[test]
fn children_are_ended_with_their_bot() {
    let home = Home::new();
    assert_wins(&home, &format!("sleep 600 & echo $! >> pids\n{HALVE}"));
    assert_eq!(survivors(&home), [""; 0]);
}

/// Starts a child that leaves the bot's process group, and waits until it has.
const DAEMON: &str = r#"(setsid sh -c 'echo $$ >> pids; touch left.$0; exec sleep 600' $$ &)
until [ -e left.$$ ]; do sleep 0.01; done"#;

#[test]
fn a_child_that_leaves_the_group_is_ended_too() {
    if cfg!(target_os = "linux") && !is_missing("setsid") {
        let home = Home::new();
        assert_wins(&home, &format!("{DAEMON}\n{HALVE}"));
        assert_eq!(survivors(&home), [""; 0]);
    }
}

#[test]
fn ctrl_c_or_a_signal_leaves_nothing_running() {
    if !cfg!(target_os = "linux") || is_missing("setsid") {
        return;
    }
    for signal in ["Ctrl-C", "TERM", "HUP", "QUIT", "USR1", "USR2", "ALRM"] {
        let home = Home::new();
        let script = "trap '' INT TERM HUP QUIT; sleep 600 & echo $$ $! >> pids";
        home.write_script("bot", &format!("{script}\n{DAEMON}\necho >> ready; wait"));
        let mut terminal =
            Terminal::start(&home, "quente contest --timeout 600 --jobs 2 --bot ./bot");
        let ready = || fs::read_to_string(home.path().join("ready")).unwrap_or_default();
        terminal.wait_until("both bots", |_| ready().len() >= 2);
        if signal == "Ctrl-C" {
            terminal.press("\u{3}")
        } else {
            terminal.send_signal(signal)
        }
        assert!(!terminal.wait_for_exit().success());
        assert_eq!(survivors(&home), [""; 0], "{signal}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_bot_with_limits_dies_with_a_referee_that_is_killed() {
    let home = Home::new();
    home.write_script("bot", "echo $$ > pids; exec sleep 600");
    let mut terminal =
        Terminal::start(&home, "nohup quente contest --timeout 600 --memory 99 --bot ./bot");
    let has_pid = || fs::read(home.path().join("pids")).is_ok_and(|pid| !pid.is_empty());
    terminal.wait_until("the bot", |_| has_pid());
    terminal.send_signal("KILL");
    terminal.wait_until("its end", |_| survivors(&home).is_empty());
}

#[test]
fn a_command_that_needs_a_shell_is_refused_before_anybody_is_marked() {
    let home = Home::new();
    fs::create_dir_all(home.path().join("class/ana")).unwrap();
    for options in [
        "--unconfined --bots class --build 'cc *.c && strip a.out' --run ./a.out",
        "--unconfined --bots class --run './bot 2> log'",
        "--bot 'yes 1 | head'",
    ] {
        let error = home.error(&format!("contest {options}"));
        assert!(error.starts_with("usage: No shell runs the command of --"), "{error}");
    }
    let quoted = home.json(r#"hilo contest --bot 'sh -c "true && yes 0"'"#);
    assert_eq!(quoted["bots"][0]["won"], 1);
}

#[test]
#[cfg(target_os = "linux")]
fn a_signal_that_is_ignored_stays_ignored() {
    let home = Home::new();
    home.write_script("bot", &format!("kill -HUP $PPID; kill -INT $PPID; sleep 0.05\n{HALVE}"));
    let output = home.shell(&format!("trap '' INT; nohup quente {CONTEST} --timeout 60 --json"));
    assert_eq!(output.json()["bots"][0]["won"], 3);
}

#[test]
fn a_bot_that_closes_its_output_runs_out_of_time() {
    let text = assert_forfeits("exec >&-; sleep 600", "timeout");
    assert_text(
        &text,
        str![[r#"
Its 0.3 s ran out. It had closed its stdout.
The secret was 1.
In all: 3 timeouts.
"#]],
    );
}

#[test]
fn a_bot_that_goes_on_after_a_loss_does_not_seem_to_crash() {
    let home = Home::new();
    let bot = "while echo 1; read answer; do echo $answer >&2; done; echo end of input >&2";
    let (bot, _) = judge(&home, bot, "--timeout 60");
    assert_fields(&bot["failure"], json!({"cause": "lost", "stderr": "higher\nhigher\nhigher"}));
}

#[test]
fn a_bad_move_is_told_with_the_secret_and_the_exchange() {
    let text = assert_forfeits("echo 9; read answer", "bad-move");
    assert_text(
        &text,
        str![[r#"
Its last line "9" is not a legal move: That number is out of range (1–3). Type a
whole number from 1 to 3.
The secret was 1.
  move 1  9
In all: 3 bad moves.
"#]],
    );

    let home = Home::new();
    home.write_script("bot", &format!("echo thinking >&2\n{}", COUNT_UP.replace("+ 1", "- 9")));
    home.assert_transcript(str![[r#"
$ quente hilo contest --min 1 --max 2 --seed 1 --bot ana=./bot
Higher or Lower · 1–2, 3 attempts · 2 rounds

      Bot          Won  Lost  Forfeited   Mean  Worst
  1.  ana            1     0          1  2.000      3
      coach (par)    2     0          0  1.500      2
Every secret was played.

ana forfeited round 1.
Its last line "-8" is not a legal move: That number is out of range (1–2). Type
a whole number from 1 to 2.
The secret was 2.
  move 1  1 → higher
  move 2  -8
  stderr  thinking
To replay it:
  quente hilo contest --attempts 3 --max 2 --min 1 --secret 2 --bot 'ana=./bot'

To repeat this draw: --seed 1
"#]]);
}

#[test]
fn what_a_bot_printed_is_shown_without_control_codes() {
    let line = r"printf '\033[2J\033]0;title\007\233\377\342\200\256x\n'";
    let (_, text) = judge(&Home::new(), &format!("{line} >&2; {line}"), "--color never");
    assert_text(
        explanation(&text),
        str![[r#"
Its last line "\u{1b}[2J\u{1b}]0;title\u{7}��\u{202e}x" is not a legal move:
That is not UTF-8 text. If it is Windows-1252 (ANSI), UTF-16 or UTF-32, save it
as UTF-8. Type a whole number from 1 to 3.
Write only moves to stdout, and anything else to stderr.
The secret was 1.
  move 1  \u{1b}[2J\u{1b}]0;title\u{7}��\u{202e}x
  stderr  \u{1b}[2J\u{1b}]0;title\u{7}��\u{202e}x
In all: 3 bad moves.
"#]],
    );

    // With colour on, nothing strips escape codes on their way out.
    let (_, text) = judge(&Home::new(), &format!("{line} >&2; {line}"), "--color always");
    assert!(!text.contains("\u{1b}[2J") && !text.contains("\u{1b}]"), "{text:?}");
}

#[test]
fn the_end_of_a_long_line_of_stderr_is_shown() {
    let text = assert_forfeits("seq -s ' ' 90 >&2", "crash");
    assert_text(
        &text,
        str![[r#"
It ended before the round did, with exit status 0.
The secret was 1.
  stderr  1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22 23 24
          25 26 27 28 29 30 31 32 33 34 35 36 37 38 39 40 41 42 43 44 45
          46 47 48 49 50 51 52 53 54 55 56 57 58 59 60 61 62 63 64 65 66
          67 68 69 70 71 72 73 74 75 76 77 78 79 80 81 82 83 84 85 86 87
          88 89 90
In all: 3 crashes.
"#]],
    );
}

#[test]
fn a_bot_that_is_deleted_during_the_contest_forfeits_the_rest() {
    let home = Home::new();
    home.write_script("bot", "echo 9; read answer");
    home.write_script("first", &format!("{HALVE}\nrm -f bot"));
    home.assert_transcript(str![[r#"
$ quente hilo contest --attempts 4 --seed 1 --timeout 60 --bot ./first --bot ./bot
Higher or Lower · 0–10, 4 attempts · 11 rounds

      Bot          Won  Lost  Forfeited   Mean  Worst
  1.  ./first       11     0          0  3.000      4
  2.  ./bot          0     0         11  4.000      4
      coach (par)   11     0          0  3.000      4
Every secret counts, but some bots did not start or were given up.

./bot did not start.
Cannot start "./bot": it does not exist.
To replay it:
  quente hilo contest --attempts 4 --max 10 --min 0 --timeout 60 --secret 6 --bot ./bot

To repeat this draw: --seed 1
"#]]);
}
