//! The questions that the program asks, answered on a real terminal.

use serde_json::json;

use crate::support::{Home, Terminal, assert_fields};

#[test]
fn the_secret_is_hidden_as_it_is_typed_and_then_the_level_is_asked() {
    let home = Home::new();
    let mut terminal = Terminal::start(&home, "quente set-secret");
    terminal.wait_for_hidden_prompt();
    terminal.answer("Secret number", "347");
    terminal.answer("Level", "médio");
    terminal.wait_for("Next:");
    assert!(terminal.wait_for_exit().success() && terminal.is_echo_on());
    assert!(!terminal.screen().contents().contains("347"));
    assert_fields(
        &home.json("guess 347"),
        json!({"status": "won", "settings": {"level": "medio"}}),
    );
}

#[test]
fn a_bad_secret_is_not_shown_either() {
    let home = Home::new();
    let mut terminal = Terminal::start(&home, "quente mastermind new --secret -");
    terminal.wait_for_hidden_prompt();
    terminal.press("7731\r");
    terminal.wait_for("repeats a digit");
    assert!(!terminal.screen().contents().contains("7731"));
}

#[test]
fn leaving_the_hidden_prompt_turns_echo_back_on() {
    for keys in ["4\x03", "\x04"] {
        let home = Home::new();
        let mut terminal = Terminal::start(&home, "quente set-secret");
        terminal.wait_for_hidden_prompt();
        terminal.press(keys);
        assert!(!terminal.wait_for_exit().success() && terminal.is_echo_on());
        assert!(home.saved_files().is_empty());
    }
}

#[test]
fn json_never_prompts() {
    let home = Home::new();
    let mut terminal = Terminal::start(&home, "quente set-secret --json");
    assert_eq!(terminal.wait_for_exit().exit_code(), 2);
    terminal.wait_for(r#"{"error":{"code":"usage""#);
}

#[test]
fn the_menu_goes_through_its_five_options() {
    let home = Home::new();
    let mut terminal = Terminal::start(&home, "quente menu --lang pt");
    terminal.answer("Opção", "9");
    terminal.wait_for("de 1 a 5");
    terminal.answer("Opção", "2");
    terminal.wait_for_hidden_prompt();
    terminal.answer("Número secreto", "42");
    terminal.answer("Nível", "");
    terminal.answer(">", "40");
    terminal.wait_for("40: escaldar");
    terminal.answer(">", "42");
    terminal.wait_for("Parabéns");
    terminal.answer("Opção", "3");
    terminal.answer("Quantos", "1");
    terminal.wait_for("Vezes");
    terminal.answer("Opção", "4");
    terminal.answer("Nível", "0");
    terminal.wait_for("ainda não foi jogado");
    terminal.answer("Opção", "1");
    terminal.wait_for_hidden_prompt();
    terminal.answer("Número secreto", "700");
    terminal.answer("Nível", "3");
    terminal.answer("Opção", "5");
    assert!(terminal.wait_for_exit().success());
    assert_eq!(home.json("guess 700")["status"], "won");
    assert_eq!(home.json("stats")["played"], 2);
}

#[test]
fn higher_or_lower_asks_how_many_attempts() {
    let home = Home::new();
    let mut terminal = Terminal::start(&home, "quente hilo play --secret 5");
    terminal.answer("How many attempts", "2");
    terminal.answer(">", "7");
    terminal.wait_for("Your guess (7) is greater");
    // While `play` waits, the lock is free.
    assert_eq!(home.json("hilo guess 1")["status"], "lost");
}

#[test]
fn colour_is_for_a_terminal_unless_it_is_turned_off() {
    for (settings, is_coloured) in [("", true), ("NO_COLOR=1", false)] {
        let home = Home::from_script("set-secret 1");
        let mut terminal = Terminal::start(&home, &format!("env {settings} quente guess 50"));
        terminal.wait_for("50: frio");
        assert_eq!(terminal.screen().cell(0, 4).unwrap().bold(), is_coloured);
    }
}
