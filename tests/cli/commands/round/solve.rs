//! `solve` and `solve --ask`. The solvers' own tests are in `tests/library`.

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use serde_json::{Value, json};
use snapbox::str;

use crate::support::{Home, Terminal, assert_fields};

#[test]
fn it_gives_the_hint_of_a_round_and_touches_no_saved_data() {
    for (game, settings, secret, guesses, answers) in [
        ("", "--level medio", "260", "250 240", "250:QUENTE 240:warm"),
        ("hilo", "--min -9 --max 99", "7", "-5 75", "-5:maior 75:Lower"),
        ("mastermind", "--symbols 6 --repeats", "0122", "0011", "0011:1,1"),
    ] {
        let played = Home::from_script(&format!("{game} new {settings} --secret {secret}"));
        for guess in guesses.split(' ') {
            played.json(&format!("{game} guess {guess}"));
        }
        let home = Home::new();
        let solved = home.json(&format!("{game} solve {answers} {settings}"));
        assert_fields(&solved, played.json(&format!("{game} hint")));
        assert_eq!(solved["possible"], played.json(&format!("{game} status"))["possible"]);
        assert!(!home.data_dir().exists());
    }
}

#[test]
fn it_works_beside_a_damaged_store_and_in_a_batch() {
    let home = Home::from_script("new 5");
    home.write("state.json", "{");
    assert_eq!(home.json("solve 50:escaldar")["possible"], json!([[48, 49], [51, 52]]));
    let answers = home.run_with_stdin("batch --no-save", "solve\nsolve --ask\nmines solve -");
    let answers = answers.json_lines();
    assert_eq!(answers[0]["candidates"], 100);
    assert!(answers[1..].iter().all(|answer| answer["error"]["code"] == "usage"));
}

#[cfg_attr(windows, ignore = "needs a Unix shell")]
#[test]
fn codes_are_read_and_written_in_the_alphabet() {
    let home = Home::new();
    let solved = home.json("mastermind solve --alphabet RGBÉ --digits 3 rgé:1,2");
    assert_fields(&solved, json!({"candidates": 3, "codes": ["RÉG", "GRÉ", "ÉGR"]}));
    home.assert_transcript(str![[r#"
$ quente mastermind solve --alphabet RGBÉ --digits 3 rgé:1,2
Still possible: RÉG, GRÉ, ÉGR

Hint: RRG
There are 3 possibilities. RRG is ruled out, but tells more: it splits them into
3 groups, leaving 1 at worst.

For the next guess, add RRG:ANSWER to the line.
"#]]);

    let codes = &home.json("mastermind solve --alphabet 123456 --repeats")["codes"];
    assert_eq!((codes[0].as_str(), codes[99].as_str()), (Some("1111"), Some("1354")));
    assert_eq!(codes[100], Value::Null);
    home.assert_errors(str![[r#"
$ quente mastermind solve --alphabet R
bad-settings: "R" is not an alphabet.
Write 2 to 10 different symbols with nothing between them, such as RGBYOP. Upper and lower case are the same symbol.

$ quente mastermind solve --alphabet RGBr
bad-settings: "RGBr" is not an alphabet.
Write 2 to 10 different symbols with nothing between them, such as RGBYOP. Upper and lower case are the same symbol.

$ quente mastermind solve --alphabet R,G
bad-settings: "R,G" is not an alphabet.
Write 2 to 10 different symbols with nothing between them, such as RGBYOP. Upper and lower case are the same symbol.

$ quente mastermind solve --alphabet 'R G'
bad-settings: "R G" is not an alphabet.
Write 2 to 10 different symbols with nothing between them, such as RGBYOP. Upper and lower case are the same symbol.

$ quente mastermind solve --alphabet 0123456789A
bad-settings: "0123456789A" is not an alphabet.
Write 2 to 10 different symbols with nothing between them, such as RGBYOP. Upper and lower case are the same symbol.

$ quente mastermind solve --alphabet "$(printf 'RG\033')"
bad-settings: "RG\u{1b}" is not an alphabet.
Write 2 to 10 different symbols with nothing between them, such as RGBYOP. Upper and lower case are the same symbol.

$ quente mastermind solve --alphabet RGBY --symbols 6
bad-settings: The alphabet "RGBY" does not agree with --symbols, which can be left out.
Write 2 to 10 different symbols with nothing between them, such as RGBYOP. Upper and lower case are the same symbol.

$ quente mastermind solve --alphabet RGB
bad-settings: Without repeats, a code cannot have more digits than there are symbols.
Add --repeats, or change --digits or --symbols.
"#]]);
}

#[test]
fn answers_that_fit_no_secret_name_their_suspects() {
    let home = Home::new();
    let line = "hilo solve 5:higher 8:lower 3:lower";
    home.assert_errors(str![[r#"
$ quente hilo solve 5:higher 8:lower 3:lower
inconsistent: No secret fits every answer (0–10, 3 attempts).
Check answers 1 (5:higher) and 3 (3:lower): leave out any one, and the others fit.

$ quente hilo solve 5:higher 8:lower 3:lower --lang pt
inconsistent: Nenhum segredo condiz com todas as respostas (0–10, 3 tentativas).
Verifique as respostas 1 (5:maior) e 3 (3:menor): basta retirar uma para as outras condizerem.
"#]]);
    assert_eq!(home.run(&format!("{line} --json")).json()["error"]["suspects"], json!([1, 3]));

    let twice = home.run("hilo solve 5:higher 5:higher 3:lower 3:lower --json").json();
    assert_fields(&twice["error"], json!({"suspects": [], "suspects_exact": true}));
}

#[cfg_attr(windows, ignore = "needs a Unix shell")]
#[test]
fn a_bad_word_is_quoted_in_its_error() {
    let home = Home::new();
    home.assert_error_code("solve 50", "bad-move");
    home.assert_error_code("solve 50:tepid", "bad-move");
    home.assert_transcript(str![[r#"
$ quente solve 50
stderr: Error: "50" is not a guess and its answer, as in GUESS:ANSWER.
stderr: Answer "correct", or one of these:
stderr:   escaldar (scalding)  off by 1–2
stderr:   quente (hot)         off by 3–5
stderr:   morno (warm)         off by 6–10
stderr:   frio (cold)          off by 11 or more
exit status: 1

$ quente solve 50:tepid
stderr: Error: In "50:tepid": "tepid" is not an answer.
stderr: Answer "correct", or one of these:
stderr:   escaldar (scalding)  off by 1–2
stderr:   quente (hot)         off by 3–5
stderr:   morno (warm)         off by 6–10
stderr:   frio (cold)          off by 11 or more
exit status: 1
"#]]);
    home.assert_errors(str![[r#"
$ quente solve x:frio
bad-move: In "x:frio": "x" is not a number.
Type a whole number from 1 to 100.

$ quente solve 250:frio
out-of-range: In "250:frio": That number is out of range (1–100).
Type a whole number from 1 to 100. Or give the settings of your game: --help lists them.

$ quente hilo solve 5:wrong
bad-move: In "5:wrong": With these settings, no guess can get the answer "wrong".
Answer "higher" if the secret is higher than the guess, "lower" if it is lower, or "correct".

$ quente mastermind solve 0123:3,1
bad-move: In "0123:3,1": With these settings, no guess can get the answer "3,1".
An answer is two numbers, such as 1,0: how many symbols are in the right place, and how many more are in another place.

$ quente mastermind solve 0123:2,3
bad-move: In "0123:2,3": With these settings, no guess can get the answer "2,3".
An answer is two numbers, such as 1,0: how many symbols are in the right place, and how many more are in another place.

$ quente mastermind solve 012:0,0
bad-move: In "012:0,0": The guess has the wrong length. For another length, add --digits.
Type 4 of the symbols 0123456789.

$ quente mastermind solve RRGG:0,0
bad-move: In "RRGG:0,0": "R" is not one of the symbols. For other symbols, add --alphabet.
Type 4 of the symbols 0123456789.

$ quente solve $(yes 1:frio | head -n 1001)
bad-move: A position has at most 1000 answers.
Leave some out.
"#]]);
}

#[test]
fn tab_offers_the_clues_after_a_guess() {
    let home = Home::new();
    assert_eq!(home.completions("solve 1:frio 50:m"), ["50:morno"]);
    assert_eq!(home.completions("--lang pt adivinha resolver 5:m"), ["5:maior", "5:menor"]);
}

#[test]
fn on_a_pipe_it_prints_only_its_guesses_and_waits_for_each_answer() {
    for game in ["", "hilo", "mastermind"] {
        let attempts = if game == "hilo" { "--attempts 5" } else { "" };
        let home = Home::from_script(&format!("{game} new {attempts} --seed 4"));
        let mut command = home.command(&format!("{game} solve {attempts} --ask"));
        let mut bot = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let mut answers = bot.stdin.take().unwrap();
        for guess in BufReader::new(bot.stdout.take().unwrap()).lines().map(Result::unwrap) {
            let hint = home.json(&format!("{game} hint"))["guess"].to_string();
            assert_eq!(guess, hint.trim_matches('"'));
            let last = &home.json(&format!("{game} guess {guess}"))["last"];
            let score = format!("{} {}", last["exact"], last["misplaced"]);
            writeln!(answers, "{}", last["clue"].as_str().unwrap_or(&score)).unwrap();
        }
        assert!(bot.wait().unwrap().success());
        assert_eq!(home.json(&format!("{game} status"))["status"], "won");
    }
}

#[test]
fn on_a_pipe_it_stops_at_the_end_or_at_a_bad_answer() {
    let home = Home::new();
    let ended = home.run_with_stdin("hilo solve --ask 5:higher", "lower\r\n");
    assert_eq!(ended.text(), "8\n6\n");
    let lied = home.run_with_stdin("hilo solve --ask --json 9:higher", "lower\n");
    let [guess, error] = &lied.json_lines()[..] else { panic!("{lied:?}") };
    assert_eq!((&guess["guess"], &error["error"]["suspects"]), (&json!(10), &json!([1, 2])));
    assert_eq!(lied.code, Some(1));
}

#[cfg_attr(windows, ignore = "needs a terminal")]
#[test]
fn on_a_terminal_it_asks_again_and_takes_an_answer_back() {
    let home = Home::new();
    let mut terminal = Terminal::start(&home, "quente hilo solve --ask --min 1 --max 3");
    terminal.answer("1. Is it 2?", "lower");
    terminal.answer("2. Is it 1?", "higher");
    terminal.wait_for("Check answers 1 (2:lower) and 2 (1:higher)");
    terminal.answer("2. Is it 1?", "undo");
    terminal.answer("1. Is it 2?", "up");
    terminal.wait_for("\"up\" is not an answer");
    terminal.answer("1. Is it 2?", "hi\t");
    terminal.answer("2. Is it 3?", "correct");
    terminal.wait_for("Found in 2 attempts.");
    assert!(terminal.wait_for_exit().success());
}

#[cfg_attr(windows, ignore = "needs a terminal")]
#[test]
fn on_a_terminal_it_takes_a_guess_of_the_users_own_and_explains_only_once() {
    let home = Home::new();
    let mut terminal =
        Terminal::start(&home, "quente hilo solve --ask --min 1 --max 9 --attempts 9");
    terminal.answer("1. Is it 5?", "2:higher");
    terminal.answer("2. Is it 6?", "10:lower");
    terminal.wait_for("out of range");
    terminal.answer("2. Is it 6?", "4:lower");
    terminal.answer("3. Is it 3?", "correct");
    terminal.wait_for("Found in 3 attempts.");
    assert_eq!(terminal.screen().contents().matches("splits them").count(), 1);

    let pipe = home.run_with_stdin("hilo solve --ask", "2:higher\n");
    assert_eq!(pipe.code, Some(1));
}

#[test]
fn answers_that_fit_only_a_code_with_repeats_say_so() {
    Home::new().assert_errors(str![[r#"
$ quente mastermind solve 0123:0,0 4567:0,0
inconsistent: No secret fits every answer (4 of 10, 10 attempts).
Codes that repeat a symbol do fit. If your game allows them, add --repeats. Check answers 1 (0123:0,0) and 2 (4567:0,0): leave out any one, and the others fit.

$ quente mastermind solve 0123:0,0 4567:0,0 8899:0,0
inconsistent: No secret fits every answer (4 of 10, 10 attempts).
Check answers 1 (0123:0,0) and 2 (4567:0,0): leave out any one, and the others fit.
"#]]);
}

#[test]
fn a_clue_may_be_typed_as_the_assignment_has_it() {
    let home = Home::new();
    for words in ["'50:a escaldar' 51:quente", "50:a escaldar 51:quente"] {
        assert_eq!(home.json(&format!("solve {words}"))["possible"], json!([[48, 48]]));
    }
}
