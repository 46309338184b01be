//! Writes random boards in each documented form. Each must be read rightly, or refused.

use quente_e_frio::Puzzle;
use quente_e_frio::mines::{Layout, Mines};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

const SEPARATORS: [&str; 6] = ["", " ", ",", ";", "\t", ", "];

/// For each cell, the mines around it, or `None` if it is a mine.
type Board = Vec<Vec<Option<u32>>>;

fn below(bound: usize, random: &mut ChaCha8Rng) -> usize {
    random.next_u32() as usize % bound
}

fn pick<'a>(choices: &[&'a str], random: &mut ChaCha8Rng) -> &'a str {
    choices[below(choices.len(), random)]
}

/// A small board, since those are the ones that can be taken for something else.
fn random_board(random: &mut ChaCha8Rng) -> Board {
    let (rows, cols) = (1 + below(4, random), 2 + below(4, random));
    let mut mined: Vec<bool> = (0..rows * cols).map(|_| below(3, random) == 0).collect();
    let free = below(rows * cols, random);
    mined[free] = false;
    mined[(free + 1 + below(rows * cols - 1, random)) % (rows * cols)] = true;
    let cell = |index: usize| {
        let touches = |other: &usize| {
            (index / cols).abs_diff(other / cols) <= 1 && (index % cols).abs_diff(other % cols) <= 1
        };
        let count = (0..rows * cols).filter(touches).filter(|&other| mined[other]).count();
        (!mined[index]).then_some(count as u32)
    };
    (0..rows).map(|row| (0..cols).map(|col| cell(row * cols + col)).collect()).collect()
}

fn count_mines(board: &Board) -> usize {
    board.iter().flatten().filter(|cell| cell.is_none()).count()
}

/// The rows of a board. `free` is a symbol, or `count` for the counts, or `count or empty` to leave
/// out the zeros too.
fn rows(board: &Board, mine: &str, free: &str, separator: &str) -> Vec<String> {
    let symbol = |cell: &Option<u32>| match (cell, free) {
        (None, _) => mine.to_owned(),
        (Some(0), "count or empty") => String::new(),
        (Some(count), "count" | "count or empty") => count.to_string(),
        _ => free.to_owned(),
    };
    board.iter().map(|row| row.iter().map(symbol).collect::<Vec<_>>().join(separator)).collect()
}

/// The lines of a grid, with any symbols and separator, and perhaps a size.
fn grid(board: &Board, random: &mut ChaCha8Rng) -> Vec<String> {
    let separator = pick(&SEPARATORS, random);
    let mine = pick(&["*", "x", "X", "M", "#", "1"], random);
    let mut frees = vec![".", "-", "o", "·", "0", "count"];
    if !separator.trim_matches(' ').is_empty() {
        frees.extend(["", "count or empty"]);
    }
    let free = if mine == "1" { "0" } else { pick(&frees, random) };
    let mut lines = rows(board, mine, free, separator);

    let size = format!("{} {}", board.len(), board[0].len());
    match below(6, random) {
        0 => lines.insert(0, size),
        1 => lines.insert(0, format!("{size} {}", count_mines(board))),
        2 => lines = [vec![size], lines, vec!["0 0".into()]].concat(),
        _ => {}
    }
    lines
}

fn layout_in_any_form(board: &Board, random: &mut ChaCha8Rng) -> Vec<String> {
    let (height, width, mines) = (board.len(), board[0].len(), count_mines(board));
    let with_header = |header: String, rows: Vec<String>| [vec![header], rows].concat();
    match below(12, random) {
        0 => vec![format!("[[{}]]", rows(board, "1", "0", ", ").join("], ["))],
        1 => with_header(format!("{width}x{height}x{mines}"), rows(board, "M", "H", "")),
        2 => with_header(format!("{width}x{height}x{mines}"), rows(board, "F", "count", "")),
        3 => with_header(
            format!("Width: {width}\nHeight: {height}\nBoard:"),
            rows(board, "*", "0", ""),
        ),
        4 => with_header("# A title".into(), grid(board, random)),
        _ => grid(board, random),
    }
}

/// Joins lines into a file, as an editor or a chat may leave it.
fn saved(mut lines: Vec<String>, random: &mut ChaCha8Rng) -> String {
    if below(8, random) == 0 {
        lines = [vec!["```".into()], lines, vec!["```".into()]].concat();
    }
    let (start, end) = (pick(&["", "", "\u{feff}"], random), pick(&["\n", "\r\n"], random));
    format!("{start}{}{}", lines.join(end), pick(&["", end], random))
}

#[test]
fn a_layout_in_any_form_is_read_rightly_or_refused() {
    let (random, cases) = (&mut ChaCha8Rng::seed_from_u64(1), 30_000);
    let mut refused = 0;
    for _ in 0..cases {
        let board = random_board(random);
        let text = saved(layout_in_any_form(&board, random), random);
        match Layout::read(&text) {
            Ok(layout) => {
                assert_eq!(
                    layout.to_string().trim(),
                    rows(&board, "*", ".", "").join("\n"),
                    "{text:?}"
                );
            }
            Err(_) => refused += 1,
        }
    }
    // A reader that refused everything would never be wrong, so limit the refusals too.
    assert!(refused < cases / 100, "{refused}");
}

#[test]
fn a_position_in_any_form_is_read_rightly_or_refused() {
    let (random, cases) = (&mut ChaCha8Rng::seed_from_u64(2), 5_000);
    let mut refused = 0;
    for _ in 0..cases {
        let mut board = random_board(random);
        let mines = Some(count_mines(&board));
        // From here on, `None` is a covered cell. The first free cell is one, so the game is not won.
        let free_cells = board.iter_mut().flatten().filter(|cell| cell.is_some());
        for (index, cell) in free_cells.enumerate() {
            *cell = cell.filter(|_| index > 0 && below(3, random) > 0);
        }
        let plain =
            Puzzle::<Mines>::read(&rows(&board, "#", "count", "").join("\n"), mines).unwrap();

        let covered = pick(&["#", "H", "?", "x", "X", "M", "*", ".", "_"], random);
        let lines = match below(5, random) {
            0 => vec![format!("{:?}", rows(&board, covered, "count", ""))],
            _ => rows(&board, covered, "count", pick(&SEPARATORS, random)),
        };
        let named = if "._".contains(covered) { covered } else { "" };
        let text = saved(lines, random);
        match Puzzle::<Mines>::read_with_covered(&text, mines, named) {
            Ok(puzzle) => assert_eq!(puzzle, plain, "{text:?}"),
            Err(_) => refused += 1,
        }
    }
    assert!(refused < cases / 100, "{refused}");
}
