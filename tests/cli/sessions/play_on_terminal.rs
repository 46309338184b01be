//! What `play` does only for a person: it remembers the last round, and offers another.

use serde_json::{Value, json};

use crate::support::{Home, Terminal, assert_fields};

const OFFER: &str = "Enter: play again";
const ANAS_ROUND: &str = "set-secret 7 --level medio --player Ana --unaided\nguess 7";

/// The round that a command of `play` starts on a terminal.
fn started_by(home: &Home, game: &str, options: &str) -> Value {
    let mut terminal = Terminal::start(home, &format!("quente {game} play {options}"));
    terminal.answer(">", "quit");
    assert!(terminal.wait_for_exit().success());
    home.json(&format!("{game} status"))
}

#[test]
fn a_new_round_is_like_the_latest_unless_the_options_describe_another() {
    let drawn = "set-secret --seed 1 --level medio --player Ana --unaided\nguess 1\ngive-up";
    for (options, level, player, unaided) in [
        ("", "medio", json!("Ana"), true),
        ("--player Rui", "medio", json!("Rui"), true),
        ("--level 3", "dificil", json!(null), false),
        ("--seed 1", "facil", json!(null), false),
    ] {
        let round = started_by(&Home::from_script(drawn), "", options);
        let settings = json!({"level": level});
        assert_fields(&round, json!({"settings": settings, "player": player, "unaided": unaided}));
    }
    // Higher or Lower would otherwise ask for the attempts.
    let home = Home::from_script("hilo new --max 50 --attempts 6 --secret 1\nhilo guess 1");
    assert_eq!(started_by(&home, "hilo", "")["settings"]["attempts"], 6);
    let home =
        Home::from_script("mines new --rows 5 --player Eva --start 1,1\nmines again --force");
    home.batch("mines flag 1,1\nmines give-up");
    assert_eq!(started_by(&home, "mines", "--lines")["player"], "Eva");
}

#[test]
fn after_a_match_the_next_round_is_nobodys() {
    let home = Home::new();
    home.run_with_stdin("menu --echo Ana Rui --rounds 1", "2\n2\n7\n7\n2\n8\n8\n").text();
    let expected = json!({"status": "playing", "player": null, "settings": {"level": "medio"}});
    assert_fields(&started_by(&home, "", ""), expected);
}

#[test]
fn a_pipe_gets_the_default_round_and_no_tip() {
    let home = Home::from_script(ANAS_ROUND);
    assert!(!home.run_with_stdin("play", "").text().contains("--unaided"));
    let expected = json!({"settings": {"level": "facil"}, "player": null, "unaided": false});
    assert_fields(&home.json("status"), expected);
}

#[test]
fn after_a_round_it_offers_another_or_the_review() {
    let home = Home::new();
    let mut terminal = Terminal::start(&home, "quente play --secret 7 --player Ana --exit-status");
    terminal.wait_for("start with --unaided");
    terminal.answer(">", "7");
    terminal.answer(OFFER, "r");
    terminal.wait_for("Secrets left");
    terminal.answer(OFFER, "\x0c");
    terminal.wait_for("round 2 · Ana");
    assert!(!terminal.screen().contents().contains("--unaided"));
    terminal.answer(">", "give-up");
    terminal.answer(OFFER, "sair");
    assert_eq!(terminal.wait_for_exit().exit_code(), 11);
}

#[test]
fn the_menu_tells_of_unaided_rounds_unless_it_plays_them() {
    for (options, is_told) in [("", true), ("--unaided", false)] {
        let home = Home::new();
        let mut terminal = Terminal::start(&home, &format!("quente menu {options}"));
        terminal.wait_for_line("Option: ");
        assert_eq!(terminal.screen().contents().contains("--unaided"), is_told);
    }
}

#[test]
fn quit_at_a_question_starts_nothing() {
    let home = Home::new();
    let mut terminal = Terminal::start(&home, "quente hilo play");
    terminal.answer("How many attempts", "sair");
    assert!(terminal.wait_for_exit().success() && home.saved_files().is_empty());
    assert!(!terminal.screen().contents().contains("Error"));
}

#[test]
fn tab_offers_no_move_in_an_unaided_round() {
    let home = Home::from_script("set-secret 240 --level 2 --unaided\nguess 250");
    let mut terminal = Terminal::start(&home, "quente play");
    terminal.wait_for_line("> ");
    terminal.press("\x0c\t");
    terminal.wait_for("retry");
    terminal.press("26\t!");
    terminal.wait_for_line("> 26!");
    assert!(!terminal.screen().contents().contains("235"));
}
