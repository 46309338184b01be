//! `play`, which reads one move a line. An error there names its cause, and its hint works there.

use serde_json::{Value, json};

use crate::support::{Home, assert_contains, assert_fields, field_of_each};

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
    for (game, line, code, cause) in [
        ("", "hnit", "bad-move", "Did you mean hint?"),
        ("", "dcia", "bad-move", "Did you mean hint?"),
        ("", "give up", "bad-move", "Did you mean give-up?"),
        ("", "qiut", "bad-move", "Did you mean quit?"),
        ("", "10 20", "bad-move", "\"10 20\" is more than one number"),
        ("", "abc", "bad-move", "\"abc\" is not a number"),
        ("", "history", "bad-move", "is not a command of this round"),
        ("", "guess", "usage", "guess needs N, as in: guess 50"),
        ("", "set-secret --force", "usage", "Put it on the line, or use --random"),
        ("", "review 9", "no-round", "To see the open one: status"),
        ("", "new 5", "round-open", "Go on with guess N, end it with give-up, or add --force."),
        ("mastermind", "hnit", "bad-move", "Did you mean hint?"),
        ("mines", "give up", "bad-move", "\"give up\" is not a move or a command"),
        ("mines", "xx yy", "bad-move", "\"xx\" is not a cell"),
        ("mines", "u", "usage", "unflag needs CELL, as in: unflag 1 2"),
    ] {
        let before = home.saved_files();
        let error = answers(&home, game, line).remove(0)["error"].take();
        let text = ["message", "hint"].map(|key| error[key].as_str().unwrap()).join(" ");
        assert_contains(&text, cause);
        assert!(error["code"] == code && !text.contains("quente"), "{line}: {error}");
        assert!(home.saved_files() == before, "{line}");
    }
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
    let help = Home::new().run_with_stdin("play", "guess --help\n");
    assert_contains(&help.stdout, "Usage: guess N For example: guess 50 Arguments:");
    assert_eq!(help.stderr, "");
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
    for input in ["", "quit\n1\n"] {
        let home = Home::new();
        assert_contains(
            &home.run_with_stdin("play --level 3", input).stdout,
            "from 1 to 1000 in 40 attempts",
        );
        assert_fields(
            &home.json("status"),
            json!({"status": "playing", "attempts_left": 40, "practice": false}),
        );
    }
}
