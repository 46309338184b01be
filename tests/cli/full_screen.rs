//! Minesweeper, full-screen.

use serde_json::json;
use vt100::MouseProtocolMode;

use crate::support::{Home, Terminal, assert_fields};

const RIGHT: &str = "\x1b[C";
const DOWN: &str = "\x1b[B";

fn start_full_screen(home: &Home) -> Terminal {
    let mut terminal = Terminal::start(home, "quente mines play");
    terminal.wait_for("q leave");
    assert!(terminal.screen().alternate_screen() && !terminal.is_echo_on());
    terminal
}

/// Asserts that the terminal is back to normal: the usual screen, echo, cursor and mouse.
fn assert_restored(terminal: &mut Terminal) {
    terminal.wait_until("the usual screen", |terminal| !terminal.screen().alternate_screen());
    let screen = terminal.screen();
    assert!(terminal.is_echo_on() && !screen.hide_cursor());
    assert_eq!(screen.mouse_protocol_mode(), MouseProtocolMode::None);
}

/// Clicks a cell, which it finds by the numbers of its row and column on the screen.
fn click(terminal: &mut Terminal, button: u8, row: u8, col: u8) {
    let lines: Vec<String> = terminal.screen().rows(0, 80).collect();
    let y = lines.iter().position(|line| line.starts_with(&format!("{row:>4} "))).unwrap() + 1;
    let x = lines[2].find(&col.to_string()).unwrap() + 1;
    terminal.press(&format!("\x1b[<{button};{x};{y}M\x1b[<{button};{x};{y}m"));
}

#[test]
fn a_round_is_won_with_keys_and_the_mouse() {
    let home = Home::new();
    home.start_mines("*.*.\n...*");
    let mut terminal = start_full_screen(&home);
    terminal.press(&format!("f{RIGHT} "));
    terminal.wait_for("1,2: 2 mines around");
    click(&mut terminal, 2, 1, 3);
    terminal.wait_for("1,3: flag on");
    assert_eq!(home.json("mines status")["board"], json!(["F2F#", "####"]), "every move is saved");
    terminal.press("h\r");
    terminal.wait_for("3 cells opened");
    click(&mut terminal, 0, 1, 4);
    terminal.wait_for("Congratulations");
    terminal.press("q");
    assert!(terminal.wait_for_exit().success());
    assert_restored(&mut terminal);
    assert_fields(&home.json("mines status"), json!({"status": "won", "board": ["F2F2", "122*"]}));
}

#[test]
fn a_large_board_scrolls_and_the_clock_runs() {
    let home = Home::from_script("mines new --rows 200 --cols 200 --mines 9000");
    let mut terminal = start_full_screen(&home);
    terminal.press(&format!("{}\x1b[Ff", DOWN.repeat(40)));
    terminal.wait_for("41,200: flag on");
    terminal.wait_for("[F]");
    let status_line = |terminal: &Terminal| terminal.screen().rows(0, 80).nth(1);
    let before = status_line(&terminal);
    terminal.wait_until("a tick", |terminal| status_line(terminal) != before);
}

#[test]
fn every_way_out_restores_the_terminal() {
    for cause in ["q", "\x1b", "\x03", "TERM", "HUP", "damage"] {
        let home = Home::from_script("mines new");
        let mut terminal = start_full_screen(&home);
        match cause {
            "TERM" | "HUP" => drop(home.shell(&format!("kill -{cause} {}", terminal.process_id()))),
            "damage" => {
                home.write("state.json", "");
                terminal.press(" ");
            }
            key => terminal.press(key),
        }
        terminal.wait_for_exit();
        assert_restored(&mut terminal);
    }
}

#[test]
fn the_lines_option_turns_the_full_screen_off() {
    let home = Home::new();
    home.start_mines("*..");
    let mut terminal = Terminal::start(&home, "quente mines play --lines");
    terminal.answer(">", "1 3");
    terminal.wait_for("Congratulations");
    assert!(!terminal.screen().alternate_screen());
}
