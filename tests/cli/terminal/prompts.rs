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
fn a_bad_secret_is_asked_for_again_and_is_not_shown() {
    for (line, prompt, bad, cause, good) in [
        ("set-secret --level 2", "Secret number (1–500,", "42x", "not a number", "427"),
        ("set-secret --level 2 --secret -", "Secret number (1–500,", "4200", "out of range", "427"),
        ("play --level 2 --secret -", "Secret number (1–500,", "", "Nothing was typed", "427"),
        ("hilo new --max 999 --secret -", "Secret number (0–999,", "42.5", "whole number", "427"),
        ("mastermind new --secret -", "Secret code (4 digits", "4277", "repeats a digit", "4271"),
    ] {
        for term in ["xterm", "dumb"] {
            let home = Home::new();
            let mut terminal = Terminal::start(&home, &format!("env TERM={term} quente {line}"));
            terminal.wait_for_hidden_prompt();
            terminal.answer(prompt, bad);
            terminal.wait_for(cause);
            terminal.wait_for_hidden_prompt();
            terminal.answer(prompt, good);
            terminal.wait_for("round 1");
            assert!(!terminal.screen().contents().contains("42"), "{line}");
            let game = ["hilo", "mastermind"].into_iter().find(|game| line.starts_with(game));
            assert_eq!(home.json(&format!("{} guess {good}", game.unwrap_or("")))["status"], "won");
        }
    }
}

#[test]
fn a_secret_too_big_for_the_level_is_asked_for_again_with_no_word_of_its_size() {
    let home = Home::new();
    let mut terminal = Terminal::start(&home, "quente set-secret");
    terminal.answer("Secret number (1–1000,", "300");
    terminal.answer("Level", "1");
    terminal.answer("Secret number (1–100,", "30");
    terminal.wait_for("Next:");
    let screen = terminal.screen().contents();
    let (_, after_level) = screen.split_once("[1]: 1").unwrap();
    assert!(!["médio", "medio", "big", "30"].iter().any(|word| after_level.contains(word)));
    assert_fields(&home.json("guess 30"), json!({"status": "won", "settings": {"level": "facil"}}));
}

#[test]
fn the_hidden_prompt_can_be_corrected_and_its_cursor_stays_still() {
    let home = Home::new();
    let mut terminal = Terminal::start(&home, "quente set-secret");
    terminal.wait_for("hidden");
    // Ctrl-U, Backspace and an arrow. The level is typed ahead, in the same burst.
    terminal.press("99\x1534x\x7f\x1b[D7\r2\r");
    terminal.wait_for("Next:");
    assert_eq!(
        terminal.screen().contents().lines().next().unwrap().trim_end(),
        "Secret number (1–1000, hidden):"
    );
    assert_eq!(home.json("guess 347")["status"], "won");
}

#[test]
fn a_signal_at_any_prompt_leaves_the_terminal_as_it_was() {
    for line in
        ["quente set-secret", "env TERM=dumb quente set-secret", "quente play", "quente menu"]
    {
        for signal in ["TERM", "HUP", "INT"] {
            let home = Home::new();
            let mut terminal = Terminal::start(&home, line);
            terminal.wait_for_hidden_prompt();
            terminal.wait_until("a prompt", |terminal| !terminal.cursor_line().is_empty());
            // The line editor misses a SIGINT that comes before it reads, or that another thread takes.
            terminal.wait_until("the read of a key", |terminal| terminal.is_asleep());
            terminal.send_signal(signal);
            assert!(terminal.wait_for_exit().signal().is_some(), "{line}: {signal}");
            assert!(terminal.is_echo_on(), "{line}: {signal}");
        }
    }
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
    terminal.wait_for("40: a escaldar");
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
