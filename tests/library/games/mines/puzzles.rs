//! Minesweeper positions: their forms, and their hints against brute force and against rounds.

use quente_e_frio::mines::{BadLayout, BadPosition, Board, Cell, Mines, Move, Settings, Tile};
use quente_e_frio::{Puzzle, Round};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

const ROWS: usize = 3;
const COLS: usize = 4;

fn read(text: &str, mines: usize) -> Result<Puzzle<Mines>, BadPosition> {
    Puzzle::<Mines>::read(text, Some(mines))
}

/// The mines around a cell. A layout has a bit for each cell.
fn mines_around(layout: u32, cell: usize) -> u32 {
    let touches = |&other: &usize| {
        (cell / COLS).abs_diff(other / COLS) <= 1 && (cell % COLS).abs_diff(other % COLS) <= 1
    };
    (0..ROWS * COLS).filter(touches).map(|other| layout >> other & 1).sum()
}

#[test]
fn risks_and_contradictions_agree_with_brute_force() {
    let (mut random, mut outcomes) = (ChaCha8Rng::seed_from_u64(1), [0; 4]);
    for _ in 0..1_500 {
        let mut below = |bound: u32| random.next_u32() % bound;
        // A real board, with perhaps a wrong number or a wrong total.
        let layout = below(1 << 12) & below(1 << 12) & !1;
        let mut symbol = |cell: usize| match (layout >> cell & 1, below(20)) {
            (0, roll) if roll < 9 || cell == 0 => {
                char::from(b'0' + mines_around(layout, cell) as u8)
            }
            (_, 9) => char::from(b'0' + below(4) as u8),
            (_, 10) => 'F',
            _ => '#',
        };
        let cells: Vec<char> = (0..ROWS * COLS).map(&mut symbol).collect();
        let mines = (layout.count_ones() + below(5) / 3).clamp(1, 11);
        let text = cells.chunks(COLS).map(String::from_iter).collect::<Vec<_>>().join("\n");

        let fits_numbers = |&layout: &u32| {
            let mut numbers =
                (0..).zip(&cells).filter_map(|(cell, s)| Some((cell, s.to_digit(10)?)));
            numbers.all(|(cell, number)| {
                layout >> cell & 1 == 0 && mines_around(layout, cell) == number
            })
        };
        let with_any_total: Vec<u32> = (0..1 << 12).filter(fits_numbers).collect();
        let layouts: Vec<&u32> =
            with_any_total.iter().filter(|l| l.count_ones() == mines).collect();
        let covered = cells.iter().filter(|symbol| !symbol.is_ascii_digit()).count();
        match read(&text, mines as usize) {
            Err(BadPosition::WrongNumber(Cell { row, col })) => {
                let named = cells[usize::from(row - 1) * COLS + usize::from(col - 1)];
                assert!(with_any_total.is_empty() && named.is_ascii_digit(), "{text}");
                outcomes[0] += 1;
            }
            Err(BadPosition::WrongTotal(_)) => {
                assert!(layouts.is_empty() && !with_any_total.is_empty(), "{text} {mines}");
                outcomes[1] += 1;
            }
            Err(error) => {
                assert_eq!(
                    (error, layouts.len(), covered),
                    (BadPosition::Cleared, 1, mines as usize)
                );
                outcomes[2] += 1;
            }
            Ok(puzzle) => {
                let risks = puzzle.risks().rows.concat();
                for (cell, risk) in risks.iter().enumerate().filter_map(|(c, r)| Some((c, (*r)?))) {
                    let mined = layouts.iter().filter(|&&layout| layout >> cell & 1 == 1).count();
                    let expected = mined as f64 / layouts.len() as f64;
                    assert!((risk - expected).abs() < 1e-9, "{text} {mines}");
                }
                assert_eq!(puzzle.hint().unwrap().risk == 0.0, risks.contains(&Some(0.0)));
                outcomes[3] += 1;
            }
        }
    }
    assert!(outcomes.iter().all(|&count| count > 0), "{outcomes:?}");
}

fn text_of(board: &Board) -> String {
    let symbol = |cell: Cell| {
        let symbol = match board.tile(cell).unwrap() {
            Tile::Open(number) => number.to_string(),
            Tile::Flag => "F".into(),
            _ => "#".into(),
        };
        if cell.col == 1 { format!("\n{symbol}") } else { symbol }
    };
    board.cells().map(symbol).collect()
}

#[test]
fn the_position_of_a_round_gets_the_hint_and_the_map_of_that_round() {
    for seed in 0..4 {
        let mut round = Round::<Mines>::drawn(Settings::new(12, 14, 38).unwrap(), seed.into());
        round.play(Move::flag(Cell::new(9, 9))).unwrap();
        while let Some(hint) = round.hint() {
            let puzzle = read(&text_of(round.view().known()), 38).unwrap();
            assert_eq!((puzzle.hint(), Some(puzzle.risks())), (Some(hint.clone()), round.risks()));
            let _ = round.play(Move::unflag(hint.open));
            round.play(Move::open(hint.open)).unwrap();
        }
    }
}

#[test]
fn every_form_gives_the_same_position() {
    let plain = read("01##\n01F#\n01##", 2).unwrap();
    for form in [
        "\u{feff}\r\n.1H?\r\n·1F#\r\n01##\r\n\r\n",
        "0 1 # #\r0 1 F #\r0 1 # #",
        "0;1;#;#\n0;1;F;#\n0;1;#;#",
        "\"0\",\"1\",\"#\",\"#\"\n0,1,F,#\n0,1,#,#",
        "[\"01##\",\"01F#\",\"01##\"]",
        "[\n  '01##',\n  '01F#',\n  '01##'\n]",
        "\"01##\"\n\"01F#\"\n\"01##\"",
        "01xX\n01FM\n01*x",
        "0\t1\t#\t#\t\n0\t1\tF\t#\t\n0\t1\t#\t#\t\n",
        "```text\n01##\n01F#\n01##\n```\n",
        "4x3x2\n01HM\n01Fh\n01H?",
        "   0  1  #  #\n   0  1  F  #\n   0  1  #  #",
        "1 2 3 4\n1 · 1 # #\n2 · 1 F #\n3 · 1 # #\nmines left: 1",
        "Minas · 3×4, 2 minas\n\n  1 2\n1 · 1\n2 · 1\n3 · 1\n\n  3 4\n1 # #\n2 F #\n3 # #\n",
    ] {
        assert_eq!(read(form, 2).as_ref(), Ok(&plain), "{form}");
    }
}

#[test]
fn an_indented_grid_that_starts_with_1_is_not_taken_for_a_drawing() {
    assert_eq!(
        read("   1  #  #\n   2  #  #\n   #  #  #", 2).unwrap(),
        read("1##\n2##\n###", 2).unwrap()
    );
}

#[test]
fn a_mine_file_gives_the_total_and_does_not_show_its_mines() {
    let [left, right] = ["3x1x1\nM1H", "3x1x1\nH1M"].map(|text| Puzzle::<Mines>::read(text, None));
    assert_eq!(left, right);
    assert_eq!(left.unwrap().risks().rows, [[Some(0.5), None, Some(0.5)]]);
    assert_eq!(Puzzle::<Mines>::read("#1#", None), Err(BadPosition::NoTotal { rows: 1, cols: 3 }));
}

#[test]
fn a_bad_text_names_its_line() {
    use BadLayout::{Ambiguous, Disagrees, Symbol, Unclosed, Uneven};
    for (text, expected) in [
        ("\n1##\n1z#", Symbol { line: 3, found: 'z' }),
        ("1##\n9##", Symbol { line: 2, found: '9' }),
        ("1##\n1#", Uneven { line: 2, expected: 3, found: 2 }),
        ("1,#,#\n1,,#", Ambiguous { line: 2 }),
        ("2 2\n1#\n##", Ambiguous { line: 1 }),
        ("[\n\"1##\",\n\"1##\",", Unclosed { line: 1 }),
        ("[[\"1\",\"#\"],[\"#\",\"#\"]]", Symbol { line: 1, found: '[' }),
        ("\"1##\",\n\"1##\"]", Symbol { line: 2, found: ']' }),
        ("   1  #  #\n   2  #  #", Ambiguous { line: 1 }),
        ("  1 2\n1 1 #\n  # #", Ambiguous { line: 3 }),
        ("  1 2\n1 1 #\n\n2 # #", Ambiguous { line: 4 }),
        ("3x2x1\nH1H", Disagrees { line: 1 }),
        ("3x1x2\nH1H", Disagrees { line: 1 }),
        ("3×2, 1 mine\n\n  1 2\n1 1 #\n2 # #", Disagrees { line: 1 }),
        ("  1 2\n1 1 #\n3 # #", Ambiguous { line: 3 }),
        ("  1 2\n1 1 #\n\n  1 2\n1 1 #", Ambiguous { line: 5 }),
    ] {
        assert_eq!(read(text, 1), Err(expected.into()), "{text}");
    }
    assert_eq!(read(&"#".repeat(201), 1), Err(BadPosition::TooLarge { line: 1 }));
    assert_eq!(read(&"#\n".repeat(300), 1), Err(BadPosition::TooLarge { line: 201 }));
}

#[test]
fn a_total_far_too_small_is_found_on_a_board_too_tangled_to_count() {
    let numbers = format!("{}#\n", "#4".repeat(49));
    let text = format!("{}\n{numbers}", "#".repeat(99)).repeat(49) + &"#".repeat(99);
    assert_eq!(read(&text, 10), Err(BadPosition::WrongTotal(10)));
    assert!(!read(&text, 3_700).unwrap().risks().exact);
}
