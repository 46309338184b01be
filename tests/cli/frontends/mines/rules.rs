//! The rules of Minesweeper.

use serde_json::{Value, json};
use snapbox::str;

use crate::support::{Home, assert_fields};

fn home_with_layout(layout: &str) -> Home {
    let home = Home::new();
    home.start_mines(layout);
    home
}

#[test]
fn flagging_every_mine_does_not_win() {
    let home = home_with_layout("*..");
    assert_fields(
        &home.json("mines flag 1,1"),
        json!({"status": "playing", "mines_left": 0, "board": ["F##"]}),
    );
    let last = json!({"action": "open", "row": 1, "col": 3, "adjacent": 0});
    assert_fields(
        &home.json("mines open 1 3"),
        json!({"status": "won", "last": last, "secret": [[1, 1]]}),
    );
}

#[test]
fn an_opening_stops_at_a_flag() {
    let home = home_with_layout("....*");
    home.json("mines flag 1,2");
    assert_eq!(home.json("mines open 1,1")["board"], json!(["0F###"]));
    home.assert_errors(str![[r#"
$ quente mines open 1,2
bad-move: 1,2 has a flag.
To take it off: quente mines unflag 1,2
"#]]);
    home.json("mines unflag 1,2");
    assert_fields(&home.json("mines open 1,2"), json!({"status": "won", "board": ["0001*"]}));
}

#[test]
fn a_chord_needs_its_flags_and_a_wrong_one_is_named() {
    let home = home_with_layout("*.*\n...");
    home.batch("mines open 1,2\nmines flag 1,1");
    home.assert_errors(str![[r#"
$ quente mines chord 1,2
bad-move: 1,2 shows 2, but has 1 flag around it.
First flag as many cells as it shows.
"#]]);
    home.json("mines flag 2,2 2,3");
    home.assert_errors(str![[r#"
$ quente mines chord 1,2
bad-move: 1,2 shows 2, but has 3 flags around it.
First take off a flag.
"#]]);
    home.json("mines unflag 2,3");
    home.assert_transcript(str![[r#"
$ quente mines chord 1,2
       1  2  3
   1   F  2  X
   2   1  !  1

1,2: 2 mines around, 2 cells opened · mines left: 0 · [..] s
You lost: 1,3 had a mine. The flag at 2,2 was wrong.
3BV 4
To deal this board again:
  quente mines retry 1

Next: quente mines new, or quente mines review
"#]]);
    assert_fields(&home.json("mines status"), json!({"status": "lost", "board": ["F2X", "1!1"]}));

    home.batch("mines retry\nmines open 1,2\nmines flag 1,1 1,3");
    assert_eq!(home.json("mines chord 1,2")["status"], "won");
}

#[test]
fn one_bad_cell_refuses_them_all() {
    let home = home_with_layout("...*..*");
    home.assert_errors(str![[r#"
$ quente mines open 1,1 1,8
out-of-range: 1,8 is off the board.
Choose a row from 1 to 1, and a column from 1 to 7.

$ quente mines open 1,1 x
bad-move: "x" is not a cell.
Give a row and a column, as in 3 5, or one or more cells, as in 3,5 4,5.

$ quente mines open 1
bad-move: "1" is not a cell.
Give a row and a column, as in 3 5, or one or more cells, as in 3,5 4,5.

$ quente mines open 1 2 3
bad-move: "1" is not a cell.
Give a row and a column, as in 3 5, or one or more cells, as in 3,5 4,5.

$ quente mines unflag 1,1
bad-move: 1,1 has no flag.
To see the board: quente mines status

$ quente mines chord 1,1
bad-move: A chord needs an open number, and 1,1 is covered.
To see the board: quente mines status
"#]]);
    // Two cells are skipped without an error: 1,1 already opens 1,2, and 1,4 ends the round.
    assert_fields(
        &home.json("mines open 1,1 1,2 1,4 1,5"),
        json!({"status": "lost", "board": ["001X##*"]}),
    );
}

#[test]
fn the_largest_opening_finishes() {
    let home = Home::from_script("mines new --rows 200 --cols 200 --mines 1 --seed 1");
    assert_eq!(home.json("mines open 100 100")["status"], "won");
}

#[test]
fn the_mine_count_is_right_in_each_corner_of_a_non_square_board() {
    for (rows, cols) in [(10_i64, 16_i64), (16, 10)] {
        for (row, col) in [(1, 1), (1, cols), (rows, 1), (rows, cols)] {
            let new = format!(
                "mines new --rows {rows} --cols {cols} --mines 40 --first safe --seed 7 --start {row},{col}"
            );
            let round = Home::from_script(&new).json("mines give-up");
            let mines: Vec<[i64; 2]> = serde_json::from_value(round["secret"].clone()).unwrap();
            let around =
                mines.iter().filter(|[r, c]| (r - row).abs() <= 1 && (c - col).abs() <= 1).count();
            assert_eq!((mines.len(), &round["last"]["adjacent"]), (40, &json!(around)));
            assert!(!mines.contains(&[row, col]));
        }
    }
}

#[test]
fn a_finished_round_prints_the_command_that_recreates_its_board() {
    for (options, mines) in [
        ("", 10),
        ("--preset expert --first safe", 99),
        ("--rows 12 --cols 7 --mines 20 --no-guess", 20),
    ] {
        let home = Home::from_script(&format!(
            "mines new {options} --seed 5\nmines flag 1,1\nmines open 4,4"
        ));
        let text = home.text("mines give-up");
        let secret = home.json("mines status")["secret"].take();
        assert_eq!(secret.as_array().unwrap().len(), mines);
        home.json(text.lines().find_map(|line| line.strip_prefix("  quente ")).unwrap());
        assert_eq!(home.json("mines give-up")["secret"], secret);
    }
}

#[test]
fn a_round_given_up_before_the_mines_are_laid_has_no_secret() {
    assert_eq!(
        Home::from_script("mines new\nmines flag 1,1").json("mines give-up")["secret"],
        Value::Null
    );
}

#[test]
fn a_start_in_the_future_gives_no_negative_time() {
    let home = Home::from_script("mines new");
    home.replace_in_file("state.json", r#""started":"2"#, r#""started":"3"#);
    assert_eq!(home.json("mines status")["seconds"], 0);
}

#[test]
fn play_accepts_abbreviated_moves() {
    let answers = home_with_layout("*.*\n...")
        .run_with_stdin("mines play --json", "1 2\nf 1 1\nf 2,2\nu 2 2\nf 1 3\nc 1 2\n")
        .json_lines();
    assert_fields(answers.last().unwrap(), json!({"status": "won", "board": ["F2F", "121"]}));
}

#[test]
fn a_no_guess_board_is_won_without_a_risk() {
    let home = Home::from_script(
        "mines new --preset expert --mines 170 --no-guess --seed 1 --start 16,30",
    );
    while home.json("mines status")["status"] == "playing" {
        let hint = home.json("mines hint");
        let cells =
            hint["safe"].as_array().unwrap().iter().map(|cell| format!(" {},{}", cell[0], cell[1]));
        home.json(&format!("mines open{}", cells.collect::<String>()));
    }
    assert_eq!(home.json("mines status")["status"], "won");
    home.assert_errors(str![[r#"
$ quente mines new --preset expert --mines 400 --no-guess
bad-settings: With --no-guess, the most mines for this board is 188.
Change --rows, --cols or --mines.
"#]]);
}

/// The 9×9 board after one cell is opened, worked out from the rules by a flood fill.
fn board_after_opening(secret: &Value, start: [usize; 2]) -> Value {
    let mines: Vec<[usize; 2]> = serde_json::from_value(secret.clone()).unwrap();
    let mut board = [['#'; 9]; 9];
    let mut to_open = vec![start];
    while let Some([row, col]) = to_open.pop() {
        if !(1..=9).contains(&row) || !(1..=9).contains(&col) || board[row - 1][col - 1] != '#' {
            continue;
        }
        let around = (row - 1..=row + 1).flat_map(|r| (col - 1..=col + 1).map(move |c| [r, c]));
        let count = around.clone().filter(|cell| mines.contains(cell)).count();
        board[row - 1][col - 1] = char::from_digit(count as u32, 10).unwrap();
        if count == 0 {
            to_open.extend(around);
        }
    }
    json!(board.map(String::from_iter))
}

#[test]
fn a_no_guess_board_is_retried_from_its_first_cell() {
    let home = Home::from_script("mines new --no-guess --seed 5\nmines flag 9,9");
    let first = home.batch("mines unflag 9,9\nmines open 5,5\nmines give-up").swap_remove(1);
    let expected = board_after_opening(&home.json("mines status")["secret"], [5, 5]);
    assert_eq!(first["board"], expected);
    assert_eq!(home.json("mines retry")["board"], expected);
    assert_eq!(home.json("mines hint")["risk"], 0.0);
}

#[test]
fn a_first_cell_that_ends_the_round_sets_the_exit_status() {
    for (start, code) in [("1,1", 11), ("1,2", 0), ("1,3", 0)] {
        let line = format!("mines new --layout - --start {start} --exit-status");
        let output = Home::new().run_with_stdin(&line, "*..").expect_stderr("");
        assert_eq!(output.code, Some(code), "{start}");
    }
}

#[test]
fn a_thin_no_guess_board_is_refused_by_new_or_can_be_opened_anywhere() {
    let new = "mines new --no-guess --rows 2 --cols 8 --force --mines";
    Home::new().assert_errors(str![[r#"
$ quente mines new --no-guess --rows 2 --cols 8 --mines 1
bad-settings: With --no-guess, a board two cells wide needs an even number of mines.
Change --rows, --cols or --mines.
"#]]);
    Home::from_script(
        &(1..=8).map(|col| format!("{new} 2\nmines open 1,{col}\n")).collect::<String>(),
    );
}

#[test]
fn a_retry_does_not_start_on_a_mine() {
    let home = Home::from_script("mines new --no-guess --seed 1 --start 5,5");
    let mine = home.json("mines give-up")["secret"][0].take();
    home.batch("mines retry\nmines undo");
    assert_eq!(home.json(&format!("mines open {} {}", mine[0], mine[1]))["status"], "lost");
    assert_fields(&home.json("mines retry"), json!({"status": "playing", "last": null}));
    assert_eq!(home.json("doctor")["finished"], 2);
}

#[test]
fn a_cell_in_portuguese_cannot_be_taken_for_a_decimal_and_can_be_typed_back() {
    let home = Home::from_script("mines new --seed 1 --start 5,5");
    let hint = home.json("mines hint --lang pt");
    let cell = format!("L{}C{}", hint["open"][0], hint["open"][1]);
    assert!(hint["reason"].as_str().unwrap().ends_with(&format!("{cell} é segura.")), "{hint}");
    let last = &home.run_with_stdin("mines play --json", &cell).json()["last"];
    assert_eq!(json!([last["row"], last["col"]]), hint["open"]);

    let script = "hint\nhint --nudge\nopen 5 5\nopen 99 1\nchord 9 9\nflag 9 9\nstatus\nopen l3c4\nreview --all";
    for line in script.lines() {
        let output = home.run(&format!("mines {line} --lang pt"));
        let text = output.stdout + &output.stderr;
        let words: Vec<&str> = text
            .lines()
            .filter(|line| !line.contains("quente"))
            .flat_map(str::split_whitespace)
            .collect();
        // Only a percentage or a time may have a comma between digits.
        let has_comma =
            |word: &str| word.trim_end_matches(',').contains(',') && !word.contains('%');
        let odd = words.windows(2).find(|pair| has_comma(pair[0]) && !pair[1].starts_with('s'));
        assert_eq!(odd, None, "{text}");
    }
}
