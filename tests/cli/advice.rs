//! Inside `play`, `menu` and `batch`, an error names its cause, and its advice works there.

use serde_json::Value;

use crate::support::{Home, assert_contains};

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
fn a_piped_secret_is_told_the_range_of_its_level_and_how_to_change_it() {
    for secret in ["300", "3000"] {
        let error = Home::new().run_with_stdin("set-secret", secret).stderr;
        assert_contains(&error, "Type a whole number from 1 to 100. Or add --level.");
    }
    Home::new().assert_error("set-secret 5 --player -h", "usage");
}

#[test]
fn help_for_a_verb_in_play_shows_how_it_is_typed_there() {
    let help = Home::new().run_with_stdin("play", "guess --help\n");
    assert_contains(&help.stdout, "Usage: guess N For example: guess 50 Arguments:");
    assert_eq!(help.stderr, "");
}

#[test]
fn the_menu_gives_no_advice_for_the_shell() {
    let output = home_with_open_rounds().run_with_stdin("menu", "1\n7\n1\n700\n1\n");
    assert_contains(&output.stderr, "still open. Choose 2 to go on with it.");
    let advice = output.stderr.replace("--echo", "");
    assert!(!advice.contains("quente") && !advice.contains("--") && !advice.contains("médio"));
}

#[test]
fn batch_says_what_to_write_instead_of_a_line_that_reads_the_input() {
    for (line, advice) in [
        ("mines new --layout -", "Give --layout the name of a file."),
        ("hilo new --secret -", "Put it on the line, or use --random instead."),
        ("play", "Write each move as a command of its own, such as guess 50."),
        ("menu", "Write each move as a command of its own, such as guess 50."),
    ] {
        let error = Home::new().run_with_stdin("batch", line).json()["error"].take();
        assert!(error["code"] == "usage" && error["hint"] == advice, "{line}: {error}");
    }
}
