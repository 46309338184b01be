//! An evening at `menu`: turns, the score, and a pipe with and without `--echo`.

use serde_json::json;

use crate::commands::filters::home_after_an_evening;
use crate::support::{Home, Terminal, assert_contains, field_of_each, win_in};

/// The input of `menu --echo` for a round that is won in this many attempts.
fn round_won_in(attempts: usize) -> String {
    format!("1\n77\n\n2\n{}77\n", "1\n".repeat(attempts - 1))
}

fn players_in_history(home: &Home) -> serde_json::Value {
    field_of_each(&home.json("history")["rounds"], "player")
}

#[test]
fn the_players_take_turns_and_the_score_counts_only_this_session() {
    let home = Home::from_script(&win_in(1, "Ana", ""));
    // A number that is set twice does not skip a turn.
    let input =
        ["1\n5\n\n".into(), round_won_in(4), round_won_in(2), round_won_in(3), "4\n\n5\n".into()];
    let output = home.run_with_stdin("menu --echo Ana Rui", input.concat());
    assert_eq!((output.code, output.stderr.as_str()), (Some(0), ""));
    assert_eq!(players_in_history(&home), json!(["Ana", "Ana", "Rui", "Ana"]));
    for expected in [
        "Option: 1 Rui sets the number, and Ana guesses. Secret number",
        "Option: 1 Ana sets the number, and Rui guesses. Secret number",
        "Score: Ana 1 of 1 (mean 4.0) · Rui 0 of 0 Rui guesses next.",
        "Score: Rui 1 of 1 (mean 2.0) · Ana 2 of 2 (mean 3.5) 1. Set the number",
        "1. Rui 1 1 2.0 2 attempts 2. Ana 2 2 3.5 3 attempts Rui wins!",
    ] {
        assert_contains(&output.stdout, expected);
    }
    assert_eq!(output.stdout.matches("Score:").count(), 4);
    for told_once in ["Each guess gets a clue", "Also: hint", "Hot and Cold\n"] {
        assert_eq!(output.stdout.matches(told_once).count(), 1, "{told_once}");
    }
}

#[test]
fn the_end_names_a_tie_or_nobody() {
    for (input, verdict) in [
        (round_won_in(2).repeat(2), "It is a tie between Ana and Rui."),
        (round_won_in(2) + &round_won_in(3) + &round_won_in(1), "Eva wins!"),
        ("2\n77\n\n1\ngive-up\n".into(), "Rui 0 0 – – 2. Eva 0 0 – – There is no winner."),
        ("2\n77\n\n1\nundo\n77\n".into(), "or rank. There is no winner."),
        ("2\n77\n\nhint\n77\n".to_owned() + &round_won_in(9), "Rui wins!"),
        (round_won_in(1) + "2\n77\n2\n77\n", "This mixes levels."),
        (String::new(), "Option: Everything is saved"),
    ] {
        assert_contains(
            &Home::new().run_with_stdin("menu --echo Ana Rui Eva", input).stdout,
            verdict,
        );
    }
}

#[test]
fn a_round_that_starts_inside_another_belongs_to_the_player_whose_turn_it_is() {
    let home = Home::from_script(&win_in(1, "Rui", ""));
    let input = "2\n77\n\n1\nnew 7 --force\n7\n2\n77\n\nretry\n7\n";
    let output = home.run_with_stdin("menu --echo Ana RUI", input);
    assert_eq!(players_in_history(&home), json!(["Rui", "Ana", "Ana", "Rui"]));
    assert!(output.stdout.contains("Ana wins!") && !output.stdout.contains("RUI"));
}

#[test]
fn a_bad_list_of_players_is_refused_at_once() {
    let thirteen: Vec<String> = (1..=13).map(|number| format!("P{number}")).collect();
    for (names, cause) in [
        ("Ana Rui ANA", "\"ANA\" is named twice"),
        ("Ana ''", "cannot be a player's name"),
        (&thirteen.join(" "), "at most 12 players"),
    ] {
        let output = Home::new().run_with_stdin(&format!("menu {names}"), "1\n5\n");
        assert_contains(&output.stderr, cause);
        assert_eq!((output.code, output.stdout.as_str()), (Some(1), ""));
    }
}

#[test]
fn echo_makes_a_transcript_that_masks_the_secret_and_keeps_the_level() {
    let home = Home::new();
    let input = "1\n3x47\n347\n2\n1\n348\n\n3\n2\n\x1b[2J\n5\n";
    let output = home.run_with_stdin("menu --echo", input);
    let level = "Level: 1 fácil (1–100), 2 médio (1–500), 3 difícil (1–1000)";
    let secret = "Secret number (1–1000, hidden): ****";
    for expected in [
        format!("Option: 1 {secret} {secret} {level} [1]: 2 Hot and Cold · médio"),
        format!("Option: 1 {secret} {level} [2]: Hot and Cold · médio"),
        "Option: 3 How many numbers? [10]: 2".into(),
        r"Option: \u{1b}[2J Option: 5".into(),
    ] {
        assert_contains(&output.stdout, &expected);
    }
    assert!(!(output.stdout + &output.stderr).contains("34"));
    assert_eq!(home.json("guess 348")["status"], "won");
}

#[test]
fn a_plain_pipe_is_asked_only_for_the_secret_and_is_told_so_once() {
    let home = Home::new();
    let output = home.run_with_stdin("menu Ana Rui", "1\n42\n2\n42\n3\n4\n2\n7\n7\n5\n");
    assert_eq!(players_in_history(&home), json!(["Ana", "Rui"]));
    assert_contains(&output.stderr, "questions that have a default are skipped");
    assert!(output.stderr.matches("Warning").count() == 1 && !output.stdout.contains("Option:"));
}

#[test]
fn ctrl_c_and_ctrl_d_go_back_to_the_options_and_from_there_show_the_winner() {
    for key in ["\x03", "\x04"] {
        let home = Home::new();
        let mut terminal = Terminal::start(&home, "quente menu Ana Rui");
        terminal.answer("Option", "2");
        terminal.wait_for("hidden");
        terminal.press(key);
        terminal.answer("Option", "2");
        terminal.answer("Secret number", "42");
        terminal.answer("Level", "me\t");
        terminal.wait_for_line("> ");
        terminal.press(key);
        terminal.answer("Option", "\x1b[A");
        terminal.answer(">", "42");
        terminal.wait_for_line("Option: ");
        terminal.press(key);
        terminal.wait_for("Ana wins!");
        assert_eq!(terminal.wait_for_exit().success(), key == "\x04");
        assert!(terminal.is_echo_on() && !terminal.screen().contents().contains("Error"));
        assert_eq!(home.json("status")["settings"]["level"], "medio");
    }
}

#[test]
fn records_and_the_score_fit_the_screen_with_the_options() {
    let home = home_after_an_evening();
    let mut terminal = Terminal::start(&home, "quente menu Ana Rui --lang pt");
    terminal.answer("Opção", "4");
    terminal.answer("Nível", "");
    terminal.wait_for_line("Opção: ");
    let screen = terminal.screen().contents();
    assert_contains(&screen, "Nível Nº Jogos Record Jogos");
    assert_contains(&screen, "Resultado: Ana 0 em 0 · Rui 0 em 0");
}

#[test]
fn the_menu_gives_no_advice_for_the_shell() {
    let output =
        Home::from_script("set-secret 50\nguess 1").run_with_stdin("menu", "1\n7\n1\n700\n1\n");
    assert_contains(&output.stderr, "still open. Choose 2 to go on with it.");
    let advice = output.stderr.replace("--echo", "");
    assert!(!advice.contains("quente") && !advice.contains("--") && !advice.contains("médio"));
}
