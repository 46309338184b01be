//! The editing keys, history and TAB of `play`, on a real terminal.

use std::collections::BTreeSet;

use serde_json::json;

use crate::support::{Home, Terminal, assert_contains, field_of_each};

const UP: &str = "\x1b[A";
const LEFT: &str = "\x1b[D";

fn start_playing(home: &Home, line: &str) -> Terminal {
    let mut terminal = Terminal::start(home, line);
    terminal.wait_for_line("> ");
    terminal
}

#[test]
fn arrows_edit_the_line_and_bring_back_earlier_ones() {
    let home = Home::from_script("set-secret 1 --level 3");
    let mut terminal = start_playing(&home, "quente play");
    terminal.press(&format!("50{LEFT}2\r"));
    terminal.wait_for("520: frio");
    terminal.answer(">", &format!("{UP}\x7f5"));
    terminal.wait_for("525: frio");
    // Several lines at once, as when they are pasted. The empty one is no mistake.
    terminal.answer(">", "600\r\r700\r1\rq");
    assert!(terminal.wait_for_exit().success() && terminal.is_echo_on());
    assert!(!terminal.screen().contents().contains("Error"));
    assert_eq!(
        field_of_each(&home.json("status")["moves"], "guess"),
        json!([520, 525, 600, 700, 1])
    );
}

#[test]
fn no_secret_comes_back_by_the_up_arrow_or_by_ctrl_y() {
    let home = Home::new();
    let mut terminal = Terminal::start(&home, "quente play --secret -  --level 3");
    terminal.answer("Secret number", "777\x15777");
    terminal.answer(">", "status");
    terminal.press("novo 778 --nivel 3\rset-secrt 779\r");
    terminal.wait_for("Did you mean set-secret?");
    for keys in [UP, &UP.repeat(5), &format!("{UP}\x19")] {
        terminal.wait_for_line("> ");
        terminal.press(&format!("{keys}!"));
        terminal.wait_for_line("> status!");
        terminal.press("\r");
    }
}

#[test]
fn tab_offers_what_it_offers_in_the_shell() {
    let home = Home::from_script("set-secret 240 --level 2 --player 'Zé Bom'\nguess 250");
    let mut terminal = start_playing(&home, "quente play");
    terminal.press("\x0c\t");
    terminal.wait_until("the whole list", |terminal| {
        terminal.screen().contents().contains("263") && terminal.cursor_line() == "> 2"
    });
    let screen = terminal.screen().contents();
    let offered = screen.split_whitespace().filter(|word| word.len() > 2);
    assert_eq!(
        BTreeSet::from_iter(offered.map(String::from)),
        BTreeSet::from_iter(home.completions("guess "))
    );
    for (typed, line) in [
        ("265", "265 "),
        ("guess 235", "guess 235 "),
        ("hi", "hint "),
        ("top --level m", "top --level medio "),
        ("top --player Z", r"top --player Zé\ Bom "),
        ("top --player 'Z", "top --player 'Zé Bom' "),
    ] {
        terminal.press(&format!("\x15{typed}\t"));
        terminal.wait_for_line(&format!("> {line}"));
    }
}

#[test]
fn tab_speaks_portuguese_knows_cells_and_says_when_it_shows_a_sample() {
    let home = Home::from_script("set-secret 1");
    let mut terminal = start_playing(&home, "quente jogar --lang pt");
    terminal.press("\t");
    terminal.wait_for("(amostra)");
    terminal.press("desi\t");
    terminal.wait_for_line("> desistir ");

    home.start_mines("..\n..\n*.");
    home.json("mines open 1 1");
    let mut terminal = start_playing(&home, "quente mines play --lines");
    terminal.press("f \t2\t");
    terminal.wait_for_line("> f 3 2 ");
}

#[test]
fn ctrl_c_and_ctrl_d_leave_the_round_open() {
    for (key, is_interrupt) in [("5\x03", true), ("\x04", false)] {
        let home = Home::new();
        let mut terminal = start_playing(&home, "quente play");
        terminal.press(key);
        terminal.wait_for("Next:");
        assert_contains(&terminal.screen().contents(), "The round stays open. Next: quente play");
        let status = terminal.wait_for_exit();
        assert_eq!((status.signal().is_some(), status.success()), (is_interrupt, !is_interrupt));
        assert!(terminal.is_echo_on() && home.json("status")["attempts_used"] == 0);
    }
}
