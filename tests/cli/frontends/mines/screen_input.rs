//! The keys, the mouse and the signals, in the full screen of Minesweeper.

use serde_json::{Value, json};
use vt100::MouseProtocolMode;

use super::start_full_screen;
use crate::support::{CommandOutput, Home, Terminal, assert_fields, is_missing};

const UP: &str = "\x1b[A";
const DOWN: &str = "\x1b[B";
const RIGHT: &str = "\x1b[C";
const LEFT: &str = "\x1b[D";
const WHEEL_UP: &str = "\x1b[<64;1;1M";
const WHEEL_DOWN: &str = "\x1b[<65;1;1M";
const LEFT_BUTTON: u8 = 0;
const MIDDLE_BUTTON: u8 = 1;
const RIGHT_BUTTON: u8 = 2;

/// Asserts that the terminal is back to normal: the usual screen, echo, cursor and mouse.
fn assert_restored(terminal: &mut Terminal) {
    terminal.wait_until("the usual screen", |terminal| !terminal.screen().alternate_screen());
    let screen = terminal.screen();
    assert!(terminal.is_echo_on() && !screen.hide_cursor());
    assert_eq!(screen.mouse_protocol_mode(), MouseProtocolMode::None);
}

/// Where a cell is, for a report of the mouse. It is found by the numbers of its row and column.
fn position(terminal: &Terminal, row: u8, col: u8) -> String {
    let lines: Vec<String> = terminal.screen().rows(0, 80).collect();
    let y = lines.iter().position(|line| line.starts_with(&format!("{row:>4} "))).unwrap() + 1;
    let x = lines[2].find(&col.to_string()).unwrap() + 1;
    format!("{x};{y}")
}

fn click(terminal: &mut Terminal, button: u8, row: u8, col: u8) {
    let cell = position(terminal, row, col);
    terminal.press(&format!("\x1b[<{button};{cell}M\x1b[<{button};{cell}m"));
}

/// Gives some input to a round with two moves, `flag 2,2` and `open 3,3`, and then leaves with `q`.
/// The cursor starts on 3,3, which shows 1. Returns the saved moves, and whether it is practice.
fn saved_after(input: impl FnOnce(&mut Terminal)) -> (String, Value) {
    let home = Home::new();
    home.start_mines("*...*\n.*...\n.....\n.....\n*...*");
    home.batch("mines flag 2,2\nmines open 3,3");
    // A layout makes a round practice from the start, which would hide the effect of a hint.
    home.replace_in_file("state.json", r#""practice":true"#, r#""practice":false"#);

    let mut terminal = start_full_screen(&home);
    input(&mut terminal);
    terminal.press("q");
    assert!(terminal.wait_for_exit().success());

    let round = home.json("mines status");
    let describe = |turn: &Value| {
        format!("{} {},{}", turn["action"].as_str().unwrap(), turn["row"], turn["col"])
    };
    let moves: Vec<String> = round["moves"].as_array().unwrap().iter().map(describe).collect();
    (moves.join("; "), round["practice"].clone())
}

#[track_caller]
fn assert_makes_move(input: impl FnOnce(&mut Terminal), expected: &str) {
    assert_eq!(saved_after(input), (format!("flag 2,2; open 3,3; {expected}"), json!(false)));
}

#[test]
fn each_direction_moves_the_cursor_its_own_way() {
    let cases = [
        (&[UP, "k"][..], "2,3"),
        (&[DOWN, "j"], "4,3"),
        (&[LEFT, "h"], "3,2"),
        (&[RIGHT, "l"], "3,4"),
        (&[WHEEL_UP], "1,3"),
        (&[WHEEL_DOWN], "5,3"),
    ];
    for (keys, cell) in cases {
        for key in keys {
            // The flag shows where the cursor went.
            let press = |terminal: &mut Terminal| terminal.press(&format!("{key}f"));
            assert_makes_move(press, &format!("flag {cell}"));
        }
    }
}

#[test]
fn a_key_or_a_click_makes_the_move_that_fits_the_cell() {
    let keys = [
        ("l ", "open 3,4"),
        ("l\r", "open 3,4"),
        (" ", "chord 3,3"),
        ("\r", "chord 3,3"),
        ("lf", "flag 3,4"),
        ("khf", "unflag 2,2"),
        ("khu", "unflag 2,2"),
        ("lo", "open 3,4"),
        ("c", "chord 3,3"),
        // With Caps Lock.
        ("LF", "flag 3,4"),
    ];
    for (keys, expected) in keys {
        assert_makes_move(|terminal| terminal.press(keys), expected);
    }
    let clicks = [
        (LEFT_BUTTON, 3, 4, "open 3,4"),
        (LEFT_BUTTON, 3, 3, "chord 3,3"),
        (MIDDLE_BUTTON, 3, 3, "chord 3,3"),
        (RIGHT_BUTTON, 3, 4, "flag 3,4"),
        (RIGHT_BUTTON, 2, 2, "unflag 2,2"),
    ];
    for (button, row, col, expected) in clicks {
        assert_makes_move(|terminal| click(terminal, button, row, col), expected);
    }
}

#[test]
fn hint_keeps_the_moves_undo_removes_one_and_leaving_changes_nothing() {
    let cases = [
        ("t", "flag 2,2; open 3,3", true),
        ("m", "flag 2,2; open 3,3", true),
        ("z", "flag 2,2", true),
        ("?l ", "flag 2,2; open 3,3; chord 3,3", false),
        // On a covered cell: Ctrl-U, Ctrl-O, Ctrl-Space, Alt-C, Alt-Z, and then `c` and `u`.
        ("l\x15\x0f\0\x1bc\x1bzcu", "flag 2,2; open 3,3", false),
        ("", "flag 2,2; open 3,3", false),
    ];
    for (key, moves, is_practice) in cases {
        let saved = saved_after(|terminal| terminal.press(key));
        assert_eq!(saved, (moves.into(), json!(is_practice)), "{key:?}");
    }
}

#[test]
fn a_cell_opens_where_the_button_is_released() {
    let from_mine_to = |terminal: &mut Terminal, end: &str| {
        terminal.press(&format!("\x1b[<0;{}M\x1b[<0;{end}m", position(terminal, 1, 1)));
    };
    assert_makes_move(|terminal| from_mine_to(terminal, &position(terminal, 3, 4)), "open 3,4");
    assert_eq!(saved_after(|terminal| from_mine_to(terminal, "70;1")).0, "flag 2,2; open 3,3");
    // An older terminal reports the release of any button as that of the left one.
    let right_click = |terminal: &mut Terminal| {
        terminal.press(&format!("\x1b[<2;{0}M\x1b[<0;{0}m", position(terminal, 2, 2)));
    };
    assert_makes_move(right_click, "unflag 2,2");
}

#[test]
fn after_a_loss_a_key_shows_the_fatal_move_on_the_board_as_it_was() {
    let home = Home::new();
    home.start_mines("*..*\n....");
    home.batch("mines open 2,1 2,2 2,3");
    let mut terminal = Terminal::start(&home, "quente mines play --color never");
    terminal.wait_for("q leave");
    terminal.press("khh ");
    terminal.wait_for("v review");
    let before = home.saved_files();
    terminal.press("v");
    terminal.wait_for("Move 4 is at ??");
    let screen = terminal.screen().contents();
    assert!(
        screen.contains("[??]") && screen.contains("proves") && !screen.contains('X'),
        "{screen}"
    );
    terminal.press("v");
    terminal.wait_for("You lost: 1,1 had a mine.");
    assert!(home.saved_files() == before);
}

#[test]
fn the_middle_button_opens_no_covered_cell() {
    let saved = saved_after(|terminal| click(terminal, MIDDLE_BUTTON, 3, 4));
    assert_eq!(saved.0, "flag 2,2; open 3,3");
}

#[test]
fn a_key_after_a_burst_of_mouse_reports_is_read_at_once() {
    let moves = |terminal: &mut Terminal| terminal.press(&("\x1b[<35;10;10M".repeat(300) + "lf"));
    assert_makes_move(moves, "flag 3,4");
}

#[test]
fn a_letter_means_the_same_at_the_line_prompt() {
    let home = Home::new();
    home.start_mines("*...\n....\n...*");
    let input = "o 1 2\nf 1 1\nu 1 1\nt\nm\nz\n?\nq\n";
    let answers = home.run_with_stdin("mines play --json", input).json_lines();
    assert_eq!(answers[2]["last"]["action"], "unflag");
    assert!(answers[3]["reason"].is_string() && answers[4]["risks"].is_array());
    assert_eq!(answers[5]["last"]["action"], "flag");
    assert!(answers[6]["help"].is_string() && answers[7]["open"].is_array());
}

#[test]
fn a_round_is_won_with_keys_and_the_mouse() {
    let home = Home::new();
    home.start_mines("*.*.\n...*");
    let mut terminal = start_full_screen(&home);
    terminal.press(&format!("f{RIGHT} "));
    terminal.wait_for("1,2: 2 mines around");
    click(&mut terminal, RIGHT_BUTTON, 1, 3);
    terminal.wait_for("1,3: flag on");
    assert_eq!(home.json("mines status")["board"], json!(["F2F#", "####"]), "every move is saved");
    terminal.press("h\r");
    terminal.wait_for("3 cells opened");
    click(&mut terminal, LEFT_BUTTON, 1, 4);
    terminal.wait_for("Congratulations");
    terminal.press("q");
    assert!(terminal.wait_for_exit().success());
    assert_restored(&mut terminal);
    assert_fields(&home.json("mines status"), json!({"status": "won", "board": ["F2F2", "122*"]}));
}

#[test]
fn a_large_board_scrolls_and_the_clock_runs_after_an_open() {
    let home = Home::from_script("mines new --rows 200 --cols 200 --mines 9000");
    let mut terminal = Terminal::start(&home, "quente mines play --color never");
    terminal.wait_for("q leave");
    terminal.press(&format!("{}\x1b[Ff", DOWN.repeat(40)));
    terminal.wait_for("41,200: flag on");
    terminal.wait_for("[F]");
    terminal.press("h ");
    terminal.wait_for("41,199: ");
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
            "TERM" | "HUP" => terminal.send_signal(cause),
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
fn ctrl_z_and_its_signal_suspend_cleanly_and_fg_redraws() {
    for by_key in [true, false] {
        let home = Home::from_script("mines new");
        let mut terminal = Terminal::start(&home, "env PS1=ready> bash --norc --noediting");
        terminal.answer("ready>", "sh -c 'echo $$ > pid; exec quente mines play'");
        terminal.wait_for("q leave");
        if by_key {
            terminal.press("\x1a");
        } else {
            home.prepare("kill -TSTP $(cat pid)");
        }
        terminal.wait_for("Stopped");
        assert_restored(&mut terminal);
        terminal.answer("ready>", "fg");
        terminal.wait_for("q leave");
        terminal.press("f");
        terminal.wait_for("1,1: flag on");
    }
}

#[test]
fn it_exits_when_its_terminal_is_closed_even_without_a_signal() {
    let home = Home::from_script("mines new");
    // The shell keeps the signal to itself. The script closes the terminal once the board is drawn.
    let script = r#"
import os, pty, signal
pid, terminal = pty.fork()
if pid == 0:
    os.execvp("bash", ["bash", "-c", "trap : HUP; quente mines play; true"])
shown = b""
while b"q leave" not in shown:
    shown += os.read(terminal, 4096)
os.close(terminal)
signal.signal(signal.SIGALRM, lambda *_: os.killpg(pid, signal.SIGKILL))
signal.alarm(30)
print(os.waitpid(pid, 0)[1])
"#;
    if !is_missing("python3") {
        let output = CommandOutput::capture(home.program("python3").args(["-c", script]));
        assert_eq!(output.text(), "0\n");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn no_key_acts_on_a_board_that_is_not_shown() {
    let home = Home::from_script("mines new --seed 1");
    let mut terminal = start_full_screen(&home);
    // The key waits for the lock, and meanwhile the round is replaced.
    let lock_path = home.data_dir().join("lock");
    let lock = std::fs::File::open(&lock_path).unwrap();
    lock.lock().unwrap();
    terminal.press(" ");
    terminal.wait_until("a wait for the lock", |terminal| terminal.has_file_open(&lock_path));
    home.replace_in_file("state.json", r#""mines":10"#, r#""mines":11"#);
    drop(lock);
    terminal.wait_for("changed from elsewhere");
    crate::support::assert_contains(&terminal.screen().contents(), "11 mines");
    assert_eq!(home.json("mines status")["moves"], json!([]));

    // With no key at all, the screen follows too.
    home.json("mines new --preset intermediate");
    terminal.wait_for("16×16");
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

#[test]
fn a_warning_is_shown_on_the_screen_and_again_after_it() {
    let home = Home::from_script("mines new\nmines flag 1,1");
    let mut terminal = Terminal::start(&home, "quente mines play --preset expert");
    terminal.wait_for("q leave");
    terminal.wait_for("The open round goes on");
    terminal.press("q");
    assert_restored(&mut terminal);
    terminal.wait_for("The open round goes on");
}
