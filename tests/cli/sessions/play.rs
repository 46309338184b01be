//! `play`, which reads one move a line. An error there names its cause, and its hint works there.

use serde_json::{Value, json};
use snapbox::str;

use crate::support::{Home, assert_fields, assert_text, error_text, field_of_each};

fn answers(home: &Home, game: &str, lines: &str) -> Vec<Value> {
    home.run_with_stdin(&format!("{game} play --json"), lines).json_lines()
}

fn home_with_open_rounds() -> Home {
    let home = Home::from_script("set-secret 50\nguess 1\nmastermind new");
    home.start_mines("*..\n...");
    home.batch("mines open 1 2\nmines flag 2 1");
    home
}

#[test]
fn a_mistake_in_play_names_its_cause() {
    let home = home_with_open_rounds();
    let before = home.rounds();
    let errors = |game, lines: &[&str]| {
        let error =
            |line: &&str| format!("> {line}\n{}", error_text(&answers(&home, game, line)[0]));
        lines.iter().map(error).collect::<Vec<_>>().join("\n\n")
    };
    let misspelled = errors("", &["hnit", "dcia", "give up", "qiut"]);
    assert_text(
        &misspelled,
        str![[r#"
> hnit
bad-move: "hnit" is not a move or a command.
Did you mean hint?

> dcia
bad-move: "dcia" is not a move or a command.
Did you mean hint?

> give up
bad-move: "give up" is not a move or a command.
Did you mean give-up?

> qiut
bad-move: "qiut" is not a move or a command.
Did you mean quit?
"#]],
    );
    let not_moves = errors("", &["10 20", "abc", "history"]);
    assert_text(
        &not_moves,
        str![[r#"
> 10 20
bad-move: "10 20" is more than one number. Give one at a time, with no spaces.
Type a whole number from 1 to 100.

> abc
bad-move: "abc" is not a number.
Type a whole number from 1 to 100.

> history
bad-move: "history" is not a command of this round.
Type a number.
Also: hint, undo, status, give-up, help, quit.
"#]],
    );
    let refused = errors("", &["guess", "set-secret --force", "review 9", "new 5"]);
    assert_text(
        &refused,
        str![[r#"
> guess
usage: guess needs N, as in: guess 50
For help: guess --help

> set-secret --force
usage: The secret cannot be asked for here.
Put it on the line, or use --random instead.

> review 9
no-round: There is no finished round of Hot and Cold with id 9.
To see the open one: status

> new 5
round-open: A round of Hot and Cold is still open.
Go on with guess N, end it with give-up, or add --force.
"#]],
    );
    let in_mastermind = errors("mastermind", &["hnit"]);
    assert_text(
        &in_mastermind,
        str![[r#"
> hnit
bad-move: "hnit" is not a move or a command.
Did you mean hint?
"#]],
    );
    let in_mines = errors("mines", &["give up", "xx yy", "u"]);
    assert_text(
        &in_mines,
        str![[r#"
> give up
bad-move: "give up" is not a move or a command.
Did you mean give-up?

> xx yy
bad-move: "xx" is not a cell.
Give a row and a column, as in 3 5, or one or more cells, as in 3,5 4,5.

> u
usage: unflag needs CELL, as in: unflag 1 2
For help: unflag --help
"#]],
    );
    assert_eq!(home.rounds(), before);
}

#[test]
fn the_command_that_an_error_in_play_suggests_works_there() {
    let home = home_with_open_rounds();
    for (game, line) in [("mines", "2 1"), ("mines", "1 2"), ("", "guess 1 2"), ("", "review 9")] {
        let error = answers(&home, game, line).remove(0)["error"].take();
        let (_, advice) = error["hint"].as_str().unwrap().rsplit_once(": ").unwrap();
        assert!(answers(&home, game, advice)[0]["error"].is_null(), "{line}: {advice}");
    }
}

#[test]
fn play_takes_a_move_as_the_shell_takes_it() {
    let home = home_with_open_rounds();
    assert_eq!(answers(&home, "", "quente guess 3")[0]["last"]["guess"], 3);
    assert_eq!(
        answers(&home, "mines", "quente minas desmarcar 2 1")[0]["last"]["action"],
        "unflag"
    );
}

#[test]
fn help_for_a_verb_in_play_shows_how_it_is_typed_there() {
    Home::new().assert_transcript(str![[r#"
$ echo 'guess --help' | quente play
Hot and Cold · fácil · round 1

Find the number from 1 to 100 in 10 attempts. Each guess gets a clue:
  escaldar (scalding)  off by 1–2
  quente (hot)         off by 3–5
  morno (warm)         off by 6–10
  frio (cold)          off by 11 or more

Type a number.
Also: hint, undo, status, give-up, help, quit.
Make one attempt. In Portuguese: palpite.

Usage:
  guess N

For example:
  guess 50

Arguments:
  N             The guess. TAB lists those that still fit
The round stays open.
Next: quente play
"#]]);
}

#[test]
fn play_answers_the_line_that_gives_the_secret() {
    let answers = Home::new().run_with_stdin("hilo play --secret - --json", "7\n5\n").json_lines();
    assert_eq!(answers.len(), 2);
    assert!(answers[0]["secret"].is_null() && answers[1]["last"]["clue"] == "higher");
}

#[test]
fn play_answers_each_line_and_stops_at_the_end_of_the_round() {
    let home = Home::from_script("set-secret 42");
    let output = home.run_with_stdin("play --json", "50\nabc\n\nstatus\n42\n43\n");
    let answers = output.json_lines().into();
    assert_eq!(field_of_each(&answers, "status"), json!(["playing", null, null, "playing", "won"]));
    assert_eq!(answers[1]["error"]["code"], "bad-move");
    assert_eq!(output.code, Some(0));
}

#[test]
fn play_starts_a_round_and_leaves_it_open() {
    let (ended, left) = (Home::new(), Home::new());
    ended.assert_transcript(str![[r#"
$ quente play --level 3 < /dev/null
Hot and Cold · difícil · round 1

Find the number from 1 to 1000 in 40 attempts. Each guess gets a clue:
  escaldar (scalding)  off by 1–10
  quente (hot)         off by 11–25
  morno (warm)         off by 26–50
  frio (cold)          off by 51 or more

Type a number.
Also: hint, undo, status, give-up, help, quit.
The round stays open.
Next: quente play
"#]]);
    left.assert_transcript(str![[r#"
$ printf 'quit\n1\n' | quente play --level 3
Hot and Cold · difícil · round 1

Find the number from 1 to 1000 in 40 attempts. Each guess gets a clue:
  escaldar (scalding)  off by 1–10
  quente (hot)         off by 11–25
  morno (warm)         off by 26–50
  frio (cold)          off by 51 or more

Type a number.
Also: hint, undo, status, give-up, help, quit.
The round stays open.
Next: quente play
"#]]);
    for home in [ended, left] {
        assert_fields(
            &home.json("status"),
            json!({"status": "playing", "attempts_left": 40, "practice": false}),
        );
    }
}

#[test]
fn options_replace_a_round_without_moves_and_keep_a_secret_that_they_allow() {
    let after = |script: &str, game: &str, options: &str| {
        let home = Home::from_script(script);
        home.run_with_stdin(&format!("{game} play {options}"), "").text();
        home.json(&format!("{game} give-up"))
    };
    assert_eq!(after("mines new", "mines", "--preset expert")["settings"]["cols"], 30);
    assert_eq!(after("set-secret 42", "", "--level medio")["settings"]["level"], "medio");
    assert_eq!(after("set-secret 42", "", "--secret 7")["secret"], 7);
    assert_fields(
        &after("set-secret 420 --level medio", "", "--level medio --player Rui --unaided"),
        json!({"id": 1, "secret": 420, "player": "Rui", "unaided": true}),
    );
}

#[test]
fn solve_is_refused_at_the_prompt_of_every_game() {
    let home = home_with_open_rounds();
    home.json("hilo new");
    let before = home.rounds();
    for game in ["", "hilo", "mastermind", "mines"] {
        for line in ["solve", "resolver 50:frio"] {
            assert_text(
                &error_text(&answers(&home, game, line)[0]),
                "usage: solve is for a game that you play somewhere else.\n\
                 For help in this round, type hint.",
            );
        }
    }
    assert_eq!(home.rounds(), before);
}
