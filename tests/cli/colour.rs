//! `--color` and `NO_COLOR`, for stdout and stderr, on a terminal and in a pipe.

use vt100::Color;

use crate::support::{Home, Terminal};

/// The environment, the option, and whether there is colour on a terminal and in a pipe.
const CASES: [(&str, &str, bool, bool); 8] = [
    ("", "", true, false),
    ("", "--color auto", true, false),
    ("", "--color always", true, true),
    ("", "--color never", false, false),
    ("NO_COLOR=1", "", false, false),
    ("NO_COLOR=1", "--color auto", false, false),
    ("NO_COLOR=1", "--color always", true, true),
    ("NO_COLOR=", "", true, false),
];

/// True if any text on the screen is bold or coloured.
fn has_colour(terminal: &Terminal) -> bool {
    let screen = terminal.screen();
    let positions = (0..24).flat_map(|row| (0..80).map(move |col| (row, col)));
    let mut cells = positions.filter_map(|(row, col)| screen.cell(row, col));
    cells.any(|cell| cell.bold() || cell.fgcolor() != Color::Default)
}

/// Checks every case for one command. `to_terminal` and `to_pipe` are the shell's redirections for
/// the stream under test. They send the other stream elsewhere, so each must decide for itself.
fn check_stream(line: &str, to_terminal: &str, to_pipe: &str) {
    let home = Home::from_script("set-secret 1\nguess 50");
    for (environment, option, on_terminal, in_pipe) in CASES {
        for (redirection, expected) in [(to_terminal, on_terminal), (to_pipe, in_pipe)] {
            let script = format!("{environment} quente {line} {option} {redirection}; echo END");
            let mut terminal = Terminal::start(&home, &format!("sh -c '{script}'"));
            terminal.wait_for("\nEND");
            assert_eq!(has_colour(&terminal), expected, "{script}");
        }
    }
}

#[test]
fn an_answer_on_stdout_follows_the_colour_settings() {
    for line in ["status", "guess --help"] {
        check_stream(line, "2> /dev/null", "| cat");
    }
}

#[test]
fn an_error_on_stderr_follows_the_colour_settings() {
    for line in ["guess 0", "gess"] {
        check_stream(line, "> /dev/null", "2>&1 > /dev/tty | cat");
    }
}

#[test]
fn the_full_screen_follows_the_colour_settings() {
    let home = Home::from_script("mines new --seed 1 --start 5,5");
    for (environment, option, on_terminal, _) in CASES {
        let line = format!("env {environment} quente mines play {option}");
        let mut terminal = Terminal::start(&home, &line);
        terminal.wait_for("q leave");
        assert_eq!(has_colour(&terminal), on_terminal, "{line}");
    }
}

#[test]
fn json_is_never_coloured() {
    let home = Home::from_script("set-secret 1");
    for line in ["guess 50", "hint", "guess 0", "gess", "--help"] {
        let answer = home.run(&format!("{line} --json --color always")).json();
        assert!(!answer.to_string().contains(r"\u001b"), "{answer}");
    }
}
