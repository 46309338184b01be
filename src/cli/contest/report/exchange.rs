//! Shows what a bot wrote and read in one round, and what it or its build wrote to stderr.

use std::path::Path;

use crate::Game;
use crate::cli::contest::referee::log::{RoundLog, Step, Stop};
use crate::cli::terminal::style::{FAINT, paint};
use crate::cli::terminal::width::width;
use crate::text::table::Table;
use crate::text::{Text, sanitize, text};

/// How much a contest shows of a failure. A replay shows all of it.
const MOVES_SHOWN_AT_EACH_END: usize = 5;
const BOARD_ROWS_SHOWN: usize = 16;
const STDERR_LINES_SHOWN: usize = 8;
/// The columns of a line that are for its label.
const LABEL_WIDTH: usize = 16;
const MAX_FILE_NAME_WIDTH: usize = 64;

/// What marks an error in the output of a compiler, a linker or Java, in lower case.
const ERROR_SIGNS: [&str; 8] = [
    "exception in thread",
    "error:",
    ": error ",
    "fatal error",
    "error[",
    "erro:",
    "undefined reference",
    "multiple definition",
];

/// The exchange, and then stderr. Unless it `is_whole`, it is cut to fit on a screen.
pub fn exchange_table<G: Game>(log: &RoundLog<G>, is_whole: bool) -> Table {
    let mut table = Table::new("<<");
    let mut add = |label: Text, lines: Vec<String>| {
        for (place, line) in lines.into_iter().enumerate() {
            let line = if is_whole { line } else { sanitize(&line, width() - LABEL_WIDTH) };
            table.row([paint(FAINT, label.clone().only_if(place == 0)), line.into()]);
        }
    };
    // A board is long, so a contest shows only those before and after the last move.
    let last_move = log.steps.last().map_or(0, |step| step.number);
    let board_rows = |board: &str, after_move: usize| {
        let is_shown = log.has_started() && (is_whole || after_move + 1 >= last_move);
        let mut rows: Vec<String> = board.lines().filter(|_| is_shown).map(String::from).collect();
        if rows.len() > BOARD_ROWS_SHOWN && !is_whole {
            rows.splice(BOARD_ROWS_SHOWN.., ["…".into()]);
        }
        rows
    };

    add(text!("board", "tabuleiro"), board_rows(&log.opening, 0));
    let count = if is_whole { usize::MAX } else { MOVES_SHOWN_AT_EACH_END };
    let mut previous = 0;
    for Step { number, line, answer } in log.first_and_last_steps(count) {
        if *number > previous + 1 {
            add("…".into(), vec![String::new()]);
        }
        previous = *number;
        let label = text!("move {number}", "jogada {number}");
        match answer {
            None => add(label, vec![line.clone()]),
            Some(answer) if log.opening.is_empty() => {
                add(label, vec![format!("{line} → {}", answer.trim_end())]);
            }
            Some(board) => {
                add(label, vec![line.clone()]);
                add(text!("board", "tabuleiro"), board_rows(board, *number));
            }
        }
    }

    let label = if log.has_started() { "stderr".into() } else { text!("build", "compilação") };
    add(label, if is_whole { stderr_lines(log) } else { stderr_excerpt(log) });
    table
}

/// The lines of stderr, safe to print.
pub fn stderr_lines<G: Game>(log: &RoundLog<G>) -> Vec<String> {
    let lines = log.stderr.trim_end().lines();
    lines.map(|line| sanitize(&line.replace('\t', "  "), usize::MAX)).collect()
}

/// The line of stderr that best tells why a build failed, or why a bot crashed.
pub fn main_message<G: Game>(log: &RoundLog<G>) -> Option<String> {
    let mut lines = stderr_lines(log);
    match log.stop {
        Some(Stop::NotStarted(_)) => first_error(&lines).map(|index| lines.swap_remove(index)),
        // This line names the exception, in Python and in Java.
        Some(Stop::Ended(_)) => {
            lines.retain(|line| is_unindented(line));
            lines.iter().rfind(|line| is_error(line)).or(lines.last()).cloned()
        }
        _ => None,
    }
}

/// The file and the line at which a Python program stopped, from the end of its traceback.
pub fn python_place<G: Game>(log: &RoundLog<G>) -> Option<(String, u32)> {
    let place = |line: &str| {
        let (file, rest) = line.trim().strip_prefix("File \"")?.split_once("\", line ")?;
        let number = rest.split(',').next()?.parse().ok()?;
        // A full path or `<frozen …>` is a library. The paths of a submission have lost their start.
        let name = Some(Path::new(file))
            .filter(|path| path.is_relative() && !file.starts_with('<'))?
            .file_name()?;
        Some((sanitize(&name.to_string_lossy(), MAX_FILE_NAME_WIDTH), number))
    };
    log.stderr.lines().rev().find_map(place).filter(|_| matches!(log.stop, Some(Stop::Ended(_))))
}

/// A few lines: from a build's first error on, or else the last ones.
fn stderr_excerpt<G: Game>(log: &RoundLog<G>) -> Vec<String> {
    let lines = stderr_lines(log);
    let error = first_error(&lines).filter(|_| !log.has_started());
    // The cause is often at the end of a long line, so wrap it. Quoted source code is only cut.
    let wrap = |line: &String| match is_unindented(line) {
        true => textwrap::wrap(line, width() - LABEL_WIDTH).into_iter().map(String::from).collect(),
        false => vec![line.clone()],
    };
    let lines: Vec<String> = lines[error.unwrap_or(0)..].iter().flat_map(wrap).collect();
    let skipped = if error.is_some() { 0 } else { lines.len().saturating_sub(STDERR_LINES_SHOWN) };
    lines.into_iter().skip(skipped).take(STDERR_LINES_SHOWN).collect()
}

/// The index of a build's first error. Warnings may come before it, and the source code that they
/// quote is indented. If no line looks like an error, it is the last one.
fn first_error(lines: &[String]) -> Option<usize> {
    // After a failed link, GCC adds a line that says only that the linker failed.
    let is_summary = |line: &String| line.starts_with("collect2");
    let error = lines.iter().position(|line| is_error(line) && !is_summary(line));
    error.or(lines.iter().rposition(|line| !is_summary(line)))
}

fn is_error(line: &str) -> bool {
    is_unindented(line) && ERROR_SIGNS.iter().any(|sign| line.to_lowercase().contains(sign))
}

fn is_unindented(line: &str) -> bool {
    line.starts_with(|letter: char| !letter.is_whitespace())
}
