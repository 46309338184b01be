//! `contest`, with bots that keep to the protocol. `bad_bots` has those that do not.

use std::fs;

use serde_json::{Value, json};
use snapbox::str;
use unicode_width::UnicodeWidthStr;

use super::scripts::{HALVE, home_with_bots, log};
use crate::support::{
    Home, Terminal, assert_contains, assert_fields, field_of_each, is_missing, repo_path,
};

#[test]
fn the_example_in_c_halves_its_way_to_8987_guesses() {
    if is_missing("cc") {
        return;
    }
    let home = Home::new();
    let source = repo_path("examples/bots/halve.c");
    let mut compile = home.program("cc");
    assert!(
        compile.args(["-Wall", "-Werror", "-o", "ana"]).arg(source).status().unwrap().success()
    );
    let reply = home.json("hilo contest --min 1 --max 1000 --attempts 10 --seed 7 --bot ana=./ana");
    // Halving wins 1, 2, 4 … 256 rounds in 1 to 9 guesses, and the other 489 in 10.
    let expected = json!({
        "game": "hilo",
        "settings": {"min": 1, "max": 1000, "attempts": 10, "no_clues": false},
        "rounds": 1000,
        "seed": 7,
        "confined": false,
        "coach": {"won": 1000, "attempts": 8987, "mean": 8.987, "worst": 10,
            "won_margin": null, "mean_margin": null, "won_interval": null},
        "bots": [{
            "name": "ana", "student": "ana", "student_id": null, "program": null,
            "rank": 1, "won": 1000, "lost": 0,
            "forfeits": {"crash": 0, "timeout": 0, "bad-move": 0},
            "attempts": 8987, "mean": 8.987, "worst": 10,
            "won_margin": null, "mean_margin": null, "won_interval": null,
            "unplayed": 0, "below_par": false, "failure": null,
        }],
    });
    assert_eq!(reply, expected);
    assert!(!home.data_dir().exists());
}

#[test]
fn the_example_for_hot_and_cold_wins_every_round() {
    if is_missing("cc") {
        return;
    }
    let home = Home::new();
    let source = repo_path("examples/bots/hot_cold.c");
    home.prepare(&format!("cc -Wall -Werror -o bot '{}'", source.display()));
    for (level, secrets) in [("facil", 100), ("medio", 500), ("dificil", 1000)] {
        let reply = home.json(&format!("contest --level {level} --timeout 60 --bot ./bot"));
        assert_eq!(reply["bots"][0]["won"], secrets);
    }
}

#[test]
fn solve_as_a_bot_equals_the_coach() {
    for (game, settings) in [
        ("", "--level facil"),
        ("", "--level dificil --rounds 20"),
        ("hilo", "--min -40 --max 60 --attempts 5"),
        ("hilo", "--no-clues"),
        ("mastermind", "--digits 3 --symbols 4 --repeats --attempts 3"),
        ("mastermind", "--rounds 20"),
    ] {
        let bots = format!("--bot 'quente solve --ask' --bot 'quente {game} solve --ask'");
        let reply = Home::new().json(&format!("{game} contest {settings} --timeout 60 {bots}"));
        assert!(reply["coach"]["won"].as_u64() > Some(0));
        for bot in reply["bots"].as_array().unwrap() {
            assert_fields(bot, reply["coach"].clone());
            assert_eq!(bot["forfeits"], json!({"crash": 0, "timeout": 0, "bad-move": 0}));
        }
    }
}

#[test]
fn a_loss_costs_every_attempt_and_wins_rank_before_attempts() {
    let home = home_with_bots();
    let bots = "--bot up=./count --bot a=./halve --bot none=true --bot b=./halve";
    let reply = home.json(&format!("hilo contest {bots}"));
    // Of 0 to 10 in three attempts, halving wins 1 + 2 + 4 rounds, and counting up wins three.
    let of_each = |key| field_of_each(&reply["bots"], key);
    assert_eq!(of_each("name"), json!(["up", "a", "none", "b"]));
    assert_eq!(of_each("rank"), json!([3, 1, 4, 1]));
    assert_eq!(of_each("won"), json!([3, 7, 0, 7]));
    assert_eq!(of_each("lost"), json!([8, 4, 0, 4]));
    assert_eq!(of_each("attempts"), json!([6 + 8 * 3, 17 + 4 * 3, 11 * 3, 17 + 4 * 3]));

    // With enough attempts both win every round, and the fewer attempts decide.
    let reply = home.json("hilo contest --attempts 11 --bot ./count --bot ./halve");
    assert_eq!(field_of_each(&reply["bots"], "rank"), json!([2, 1]));
    assert_fields(&reply["bots"][0], json!({"name": "./count", "attempts": 66, "worst": 11}));
}

#[test]
fn a_seed_repeats_the_results_with_any_number_of_jobs() {
    let home = home_with_bots();
    let line = "hilo contest --max 5000 --attempts 11 --rounds 60 --bot ./halve --bot ./count";
    let first = home.json(line);
    let text = |options: &str| home.text(&format!("{line} --seed {} {options}", first["seed"]));
    assert_eq!(home.json(&format!("{line} --seed {}", first["seed"])), first);
    assert_eq!(text("--jobs 1"), text("--jobs 7"));
    assert_contains(&text(""), &format!("To repeat this draw: --seed {}", first["seed"]));
    home.assert_transcript(str![[r#"
$ quente hilo contest --max 5000 --attempts 11 --rounds 60 --bot ./halve --bot ./count --seed 1
Higher or Lower · 0–5000, 11 attempts · 60 rounds

      Bot          Won    Win rate  Lost  Forfeited    Mean  Worst
  1.  ./halve       20  23% to 46%    40          0  10.733     11
  2.  ./count        0    0% to 6%    60          0  11.000     11
      coach (par)   20  23% to 46%    40          0  10.733     11
The secrets are a sample. Each win rate is an interval, at 95% confidence.

./halve lost round 2.
It ran out of attempts.
The secret was 4231.
  move 1   2500 → higher
  move 2   3750 → higher
  move 3   4375 → lower
  move 4   4062 → higher
  move 5   4218 → higher
  …
  move 7   4257 → lower
  move 8   4237 → lower
  move 9   4227 → higher
  move 10  4232 → lower
  move 11  4229 → higher
To replay it:
  quente hilo contest --attempts 11 --max 5000 --min 0 --secret 4231 --bot ./halve

./count lost round 1.
It ran out of attempts.
The secret was 1512.
  move 1   0 → higher
  move 2   1 → higher
  move 3   2 → higher
  move 4   3 → higher
  move 5   4 → higher
  …
  move 7   6 → higher
  move 8   7 → higher
  move 9   8 → higher
  move 10  9 → higher
  move 11  10 → higher
To replay it:
  quente hilo contest --attempts 11 --max 5000 --min 0 --secret 1512 --bot ./count

To repeat this draw: --seed 1
"#]]);
    assert_ne!(home.json(line)["seed"], first["seed"]);
    // A spreadsheet keeps 15 digits.
    assert!(first["seed"].to_string().len() <= 15);
}

#[test]
fn every_bot_meets_each_secret_once_in_the_same_shuffled_order() {
    let home = Home::new();
    let bot = r#"echo 1; read answer; guess=1
        while [ $answer != correct ]; do guess=$((guess + 1)); echo $guess; read answer; done
        echo $guess >> log"#;
    home.write_script("note", bot);
    home.json(
        "hilo contest --min 1 --max 9 --attempts 9 --seed 1 --jobs 1 --bot ./note --bot ./note",
    );
    let secrets = log(&home);
    let (first, second) = secrets.split_at(9);
    assert_eq!(first, second);
    assert!(!first.is_sorted());
    let mut sorted = first.to_vec();
    sorted.sort();
    assert_eq!(sorted.concat(), "123456789");
}

#[test]
fn a_bot_finds_the_settings_in_its_environment() {
    for (line, expected) in [
        ("contest --level medio", "ATTEMPTS=20 GAME=hot-cold LEVEL=medio MAX=500 MIN=1"),
        ("hilo contest --min -3 --no-clues", "ATTEMPTS=3 GAME=hilo MAX=10 MIN=-3 NO_CLUES=1"),
        ("mastermind contest", "ATTEMPTS=10 DIGITS=4 GAME=mastermind REPEATS=0 SYMBOLS=10"),
        ("mines contest", "COLS=9 FIRST=opening GAME=mines MINES=10 NO_GUESS=0 ROWS=9"),
    ] {
        let home = Home::new();
        home.write_script("note", "env | grep -v _DIR | sed -n s/^QUENTE_//p | sort > log");
        home.json(&format!("{line} --rounds 1 --bot ./note"));
        assert_eq!(log(&home).join(" "), expected);
    }
}

#[test]
fn the_answers_are_those_of_the_json_in_any_language() {
    for (game, guess, keys) in [
        ("", "50", &["clue"][..]),
        ("hilo", "5", &["clue"]),
        ("mastermind", "0123", &["exact", "misplaced"]),
    ] {
        let home = Home::new();
        home.write_script("note", &format!("echo {guess}; read answer; echo $answer > log"));
        let text = home.text(&format!("{game} contest --rounds 1 --seed 3 --bot ./note --lang pt"));
        let secret = text.split("O segredo era ").nth(1).unwrap().split('.').next().unwrap();
        home.json(&format!("{game} new --secret {secret}"));
        let last = &home.json(&format!("{game} guess {guess}"))["last"];
        let words: Vec<String> = keys.iter().map(|key| last[key].to_string()).collect();
        assert_eq!(log(&home), [words.join(" ").replace('"', "")]);
    }
}

#[test]
fn a_minesweeper_bot_reads_the_board_before_each_move() {
    let home = Home::new();
    // It keeps each board in a file, and opens the cell that `solve` names.
    let bot = r#"board=board.$$
        while :; do
            for row in $(seq $QUENTE_ROWS); do read line || exit; echo "$line"; done > $board
            quente mines solve $board --mines $QUENTE_MINES --json | cut -d[ -f2 | cut -d] -f1
        done"#;
    home.write_script("ask", bot);
    let board = "--rows 5 --cols 6 --mines 5 --no-guess --start 2,2";
    let reply = home.json(&format!("mines contest {board} --rounds 5 --timeout 60 --bot ./ask"));
    let expected = json!({"won": 5, "attempts": null, "mean": null, "worst": null});
    assert_fields(&reply["bots"][0], expected.clone());
    assert_fields(&reply["coach"], expected);
}

#[test]
fn a_lost_board_comes_with_the_command_that_deals_it() {
    let home = Home::new();
    home.write_script("note", "head -n 9 > log");
    let text = home.text("mines contest --rounds 1 --seed 1 --bot ./note");
    let command = text.lines().find_map(|line| line.trim().strip_prefix("quente ")).unwrap();
    assert_eq!(home.json(command)["board"], json!(log(&home)));
}

#[test]
fn a_contest_past_a_limit_is_refused_before_any_bot_runs() {
    let home = Home::new();
    home.write_script("note", "echo started > log");
    home.assert_errors(str![[r#"
$ quente hilo contest --bot ./note --rounds 0
bad-settings: A contest has from 1 to 1000000 rounds.
Choose a number, as in --rounds 1000.

$ quente hilo contest --bot ./note --rounds 1000001
bad-settings: A contest has from 1 to 1000000 rounds.
Choose a number, as in --rounds 1000.

$ quente hilo contest --bot ./note --rounds all --max 1000000
bad-settings: A contest has from 1 to 1000000 rounds. The secrets of these settings cannot all be listed.
Choose a number, as in --rounds 1000.

$ quente hilo contest --bot ./note --rounds some
usage: --rounds N cannot be "some". It takes a whole number, or all.
For help: quente hilo contest --help

$ quente hilo contest --bot ./note --seed 1 --round 12
bad-settings: --round is from 1 to 11.
Choose another value, or leave it out.

$ quente hilo contest --bot ./note --seed 1 --round 0
bad-settings: --round is from 1 to 11.
Choose another value, or leave it out.

$ quente hilo contest --bot ./note --round 1
usage: quente hilo contest needs --seed N, as in: quente hilo contest --max 1000 --attempts 10 --bot bot.c
For help: quente hilo contest --help

$ quente hilo contest --bot ./note --secret 11
out-of-range: That number is out of range (0–10).
Type a whole number from 0 to 10.

$ quente hilo contest --bot ./note --secret 1 --rounds 5
usage: --secret SECRET does not go with --rounds N.
For help: quente hilo contest --help

$ quente mastermind contest --bot ./note --secret 1123
bad-settings: The secret repeats a digit.
Choose another, or add --repeats.

$ quente mines contest --bot ./note --secret 1
usage: quente mines contest does not take "--secret".
Did you mean --seed? For help: quente mines contest --help

$ quente hilo contest --bot ./note --jobs 0
bad-settings: --jobs is from 1 to 128.
Choose another value, or leave it out.

$ quente hilo contest --bot ./note --jobs 129
bad-settings: --jobs is from 1 to 128.
Choose another value, or leave it out.

$ quente hilo contest --bot ./note --timeout 0
bad-settings: --timeout is from 0.001 to 3600.
Choose another value, or leave it out.

$ quente hilo contest --bot ./note --timeout NaN
bad-settings: --timeout is from 0.001 to 3600.
Choose another value, or leave it out.

$ quente hilo contest --bot ./note --min 5 --max 1
bad-settings: The minimum is above the maximum.
Change --min or --max. They are 0 and 10 unless given.

$ quente hilo contest --bot ./note --bot a=true --bot A=true
bad-settings: "A" is named twice.
Give each player a different name.

$ quente hilo contest --bot ./note --csv
usage: --csv does not go with --json, or in a batch.
Leave one of them out, or add --out FILE.
"#]]);
    assert!(!home.path().join("log").exists());
    let in_batch: Value = home.run_with_stdin("batch", "contest --bot ./note\n").json();
    assert_eq!(in_batch["error"]["code"], "usage");
}

#[test]
fn a_command_that_cannot_start_is_told_how_to_mend() {
    let home = home_with_bots();
    fs::write(home.path().join("plain"), "echo 1\n").unwrap();
    home.prepare(r"printf '#!/bin/sh\r\n' > windows; chmod +x windows");
    home.assert_errors(str![[r#"
$ quente hilo contest --bot ./halve --bot ./nothing
usage: Cannot start "./nothing", for the bot ./nothing: it does not exist.
Give the path of a source file, a folder or a zip. Or give a command, which no shell runs, as in --bot 'rui=node rui.js'.

$ quente hilo contest --bot ./halve --bot halve
usage: Cannot start "halve", for the bot halve: it is not in PATH.
For a file in this folder, write ./halve

$ quente hilo contest --bot ./halve --bot ./plain
usage: Cannot start "./plain", for the bot ./plain: permission denied.
Compile a source file first. A script needs chmod +x and a #! line, or else its interpreter, as in 'python3 rui.py'.

$ quente hilo contest --bot ./halve --bot ./windows
usage: Cannot start "./windows", for the bot ./windows: its interpreter does not exist.
Check its first line, which starts with #! and must not end in CR LF.

$ quente hilo contest --bot ./halve --bot python3 rui.py
usage: quente hilo contest does not take "rui.py".
Put a command of several words in quotes. For help: quente hilo contest --help

$ quente hilo contest --bot ana=
usage: --bot "ana=" has no command.
Give the path of a source file, a folder or a zip. Or give a command, which no shell runs, as in --bot 'rui=node rui.js'.

$ quente hilo contest --bot "ana=echo 'open"
usage: A quote is left open in "echo 'open", or it ends with a backslash.
Write it as at a shell prompt.
"#]]);
}

#[test]
fn the_path_of_a_program_runs_as_it_is() {
    let home = Home::new();
    home.prepare("mkdir 'Ana Silva' turma=A");
    for path in ["./Ana Silva/bot", "./d'avila", "./turma=A/bot", "turma=A/bot", r#"./"a\b"#] {
        home.write_script(path, HALVE);
        for (prefix, name) in [("", path), ("ana=", "ana")] {
            let value = shlex::try_quote(&format!("{prefix}{path}")).unwrap().into_owned();
            let reply = home.json(&format!("hilo contest --attempts 4 --bot {value}"));
            assert_fields(&reply["bots"][0], json!({"name": name, "won": 11}));
        }
    }
}

#[test]
fn the_help_of_minesweeper_names_the_cell_that_is_opened_first() {
    let home = Home::new();
    assert_contains(&home.text("mines contest --help"), "or else 4,4");
    for (options, cell) in [("", "4,4"), ("--first safe", "1,1"), ("--start 2,7", "2,7")] {
        let text = home.text(&format!("mines contest {options} --rounds 1 --seed 1 --bot true"));
        assert_contains(&text, &format!("--start {cell} "));
    }
}

#[test]
fn no_shell_runs_the_command() {
    let home = Home::new();
    home.write_script("note", r#"printf '%s\n' "$@" > log"#);
    home.json(r#"hilo contest --rounds 1 --bot './note "a b" $HOME ">" x=1'"#);
    assert_eq!(log(&home), ["a b", "$HOME", ">", "x=1"]);
}

#[test]
fn a_terminal_shows_the_progress_and_then_only_the_results() {
    let home = Home::new();
    home.write_script("wait", &format!("until [ -e go ]; do sleep 0.01; done\n{HALVE}"));
    let mut terminal = Terminal::start(&home, "quente hilo contest --timeout 60 --bot ana=./wait");
    terminal.wait_for("0/22");
    fs::write(home.path().join("go"), "").unwrap();
    terminal.wait_for("To replay it");
    assert!(!terminal.screen().contents().contains("/22"));
}

#[test]
fn long_names_fit_the_table_and_can_be_told_apart() {
    let home = home_with_bots();
    let long = "./Maria da Conceição Ferreira Lopes de Albuquerque e Vascon";
    let names = [format!("{long}1"), format!("{long}2"), format!("./{}", "日本".repeat(29))];
    names.iter().for_each(|name| home.write_script(name, HALVE));
    let bots = names.clone().map(|name| format!("--bot '{name}'")).join(" ");
    let line = format!("hilo contest --attempts 4 --rounds 10 --seed 1 {bots}");
    for lang in ["en", "pt"] {
        let text = home.text(&format!("{line} --lang {lang}"));
        assert!(text.lines().all(|line| line.width() <= 80), "{text}");
        assert!(
            text.contains("Vascon1") && text.contains("Vascon2") && text.contains('…'),
            "{text}"
        );
    }
    assert_eq!(field_of_each(&home.json(&line)["bots"], "name"), json!(names));
    assert!(names.iter().all(|name| home.text(&format!("{line} --csv")).contains(name)));
    let named = home.json(&format!("hilo contest --bot {}=./halve", "x".repeat(60)));
    assert_eq!(named["bots"][0]["name"], "x".repeat(60));
}

#[test]
fn the_table_has_each_name_in_full() {
    home_with_bots().assert_transcript(str![[r#"
$ quente hilo contest --seed 1 --bot '12/A Ana Ferreira Lopes=./halve' --bot '12/A Ana Ferreira Costa=./count'
Higher or Lower · 0–10, 3 attempts · 11 rounds

      Bot                      Won  Lost  Forfeited   Mean  Worst
  1.  12/A Ana Ferreira Lopes    7     4          0  2.636      3
  2.  12/A Ana Ferreira Costa    3     8          0  2.727      3
      coach (par)                7     4          0  2.636      3
Every secret was played.

12/A Ana Ferreira Lopes lost round 2.
It ran out of attempts.
The secret was 1.
  move 1  5 → lower
  move 2  2 → lower
  move 3  0 → higher
To replay it:
  quente hilo contest --attempts 3 --max 10 --min 0 --secret 1 --bot '12/A Ana Ferreira Lopes=./halve'

12/A Ana Ferreira Costa lost round 1.
It ran out of attempts.
The secret was 6.
  move 1  0 → higher
  move 2  1 → higher
  move 3  2 → higher
To replay it:
  quente hilo contest --attempts 3 --max 10 --min 0 --secret 6 --bot '12/A Ana Ferreira Costa=./count'

To repeat this draw: --seed 1
"#]]);
}
