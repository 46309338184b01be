//! `mines solve`, which gives a hint for a board in a file.

use std::fs;

use serde_json::json;
use snapbox::str;

use crate::support::Home;

#[test]
fn a_board_that_the_program_prints_gets_the_hint_of_its_round() {
    for size in ["", "--preset expert", "--rows 4 --cols 200 --mines 150"] {
        let home = Home::from_script(&format!("mines new {size} --seed 2 --start 3,3"));
        let hint = home.json("mines hint --map");
        for options in ["", "--json", "--lang pt --color always"] {
            let printed = home.text(&format!("mines status {options}"));
            let solved = home.run_with_stdin("mines solve - --map --json", &printed);
            assert_eq!(solved.json(), hint, "{printed}");
        }
    }
}

#[test]
fn the_total_and_the_first_rule_are_read_from_around_a_printed_board() {
    let home = Home::from_script("mines new --first safe --mines 20 --seed 3");
    for line in ["status", "status --json", "status --lang pt", "open 5 5", "flag 1 1 --lang pt"] {
        let solved =
            home.run_with_stdin("mines solve - --map --json", home.text(&format!("mines {line}")));
        assert_eq!(solved.json(), home.json("mines hint --map"), "{line}");
    }
}

#[test]
fn a_position_gets_the_teaching_hint_and_the_map() {
    let home = Home::new();
    let utf16 = "\u{feff}#1##\r\n".encode_utf16().flat_map(u16::to_le_bytes);
    fs::write(home.path().join("board.txt"), utf16.collect::<Vec<u8>>()).unwrap();
    home.assert_transcript(str![[r#"
$ quente mines solve board.txt --mines 1
1×4, 1 mine

       1  2  3  4
   1   #  1  # ok
ok a safe cell

Hint: open row 1, column 4
Only counting proves 1,4 safe: with a mine there, the total of mines could not
be met.

$ quente minas resolver board.txt --minas 1 --riscos
1×4, 1 mine

       1  2  3  4
   1  50  1 50 ok

ok safe · ** mine · 01–99 chance of a mine, in per cent

Hint: open row 1, column 4
Only counting proves 1,4 safe: with a mine there, the total of mines could not
be met.
"#]]);
}

#[test]
fn the_total_is_assumed_only_for_the_size_of_a_preset_and_with_a_warning() {
    let home = Home::new();
    let beginner = format!("1########\n{}", "#########\n".repeat(8));
    let solved = home.run_with_stdin("mines solve - --map --json", beginner);
    let solved = solved.expect_stderr(str![[r#"
Warning: Assuming 10 mines, as is usual on 9×9. For another number, add --mines.

"#]]);
    assert!((solved.json()["risks"][8][8].as_f64().unwrap() - 9.0 / 77.0).abs() < 1e-12);
}

#[test]
fn other_symbols_can_stand_for_a_covered_cell() {
    let solve = |position: &str, options: &str| {
        Home::new()
            .run_with_stdin(&format!("mines solve - --map --json {options}"), position)
            .json()
    };
    let plain = solve("1#1\n111\n###", "--mines 1");
    assert_eq!(plain["risks"], json!([[null, 1.0, null], [null, null, null], [0.0, 0.0, 0.0]]));
    for (position, options) in [
        ("1M1\n111\n###", ""),
        ("1x1\n111\nX*x", ""),
        ("1.1\n111\n...", "--covered ."),
        ("1F1\n111\n-_0", "--tapadas '-, _, 0, F'"),
        ("1.1\n111\n___", "--covered . --covered _"),
        ("1■1\n111\n■■■", "--covered=■"),
    ] {
        assert_eq!(solve(position, &format!("--mines 1 {options}")), plain, "{position}");
    }
    let row_like_a_header = solve("1x2x1\n11211\nxxxxx", "--mines 2");
    assert_eq!(row_like_a_header, solve("1#2#1\n11211\n#####", "--mines 2"));
    assert!(row_like_a_header["error"].is_null());
}

#[test]
fn a_bad_position_is_refused_with_its_cause() {
    let home = Home::new();
    let wrong_size = r###"{"settings":{"rows":2,"cols":3,"mines":1},"board":["#1#"]}"###;
    fs::write(home.path().join("wrong-size.json"), wrong_size).unwrap();
    fs::write(home.path().join("tall.txt"), "#\n".repeat(201)).unwrap();
    fs::write(home.path().join("huge.txt"), "#".repeat(2 << 20)).unwrap();
    home.assert_errors(str![[r#"
$ echo '#1##' | quente mines solve -
bad-settings: The position does not say how many mines it has.
Add --mines N, with the flagged ones counted too.

$ echo '#1##' | quente mines solve - --mines 1 --cols 5
bad-settings: The position is 1×4, and the options give another size.
Check the file, or give only --mines.

$ printf '#1##\n#!##' | quente mines solve - --mines 1
bad-settings: Line 2 is not a row of the board: "!" cannot be read as a cell there.
A game that shows a wrong flag is over. In a position, a flag is F.

$ printf '#1##\n#\033[2J\007#' | quente mines solve - --mines 1
bad-settings: The position's rows differ in length: line 2 has 2, not 4.
Write a row a line, with 0 to 8 for an open cell, and # or F for a covered one.

$ printf '1__\n___' | quente mines solve - --mines 1
bad-settings: Line 1 is not a row of the board: "_" cannot be read as a cell there.
Give only the rows, with 0 to 8 for an open cell, and # or F for a covered one. --covered names other symbols for that.

$ printf '1..\n...' | quente mines solve - --mines 1
inconsistent: The position is impossible: no way to place the mines satisfies the number at 1,1 and the others.
Check row 1, column 1, and the cells near it. Each . was read as an open 0. If it is a covered cell, add --covered .

$ echo '#1##' | quente mines solve - --mines 1 --covered ,
bad-settings: "," cannot stand for covered cells.
Give 1 to 20 visible characters, other than a comma or a semicolon.

$ echo '#1##' | quente mines solve - --mines 1 --covered abcdefghijklmnopqrstu
bad-settings: "abcdefghijklmnopqrstu" cannot stand for covered cells.
Give 1 to 20 visible characters, other than a comma or a semicolon.

$ echo '#3##' | quente mines solve - --mines 3
inconsistent: The position is impossible: no way to place the mines satisfies the number at 1,2 and the others.
Check row 1, column 2, and the cells near it.

$ echo '#1##' | quente mines solve - --mines 3
inconsistent: The position is impossible with a total of 3 mines.
Check --mines, which counts the flagged ones too.

$ echo '#1#' | quente mines solve - --mines 5
inconsistent: The position is impossible with a total of 5 mines.
Check --mines, which counts the flagged ones too.

$ echo '#100' | quente mines solve - --mines 1
no-round: There is nothing left to open: every covered cell is a mine.
If the game is not won, check --mines.

$ quente mines solve wrong-size.json
bad-settings: The size or the mines that are given at line 1 do not agree with the rows, or with the options.
Check that no row is missing, and leave --mines and --preset out.

$ quente mines solve tall.txt --mines 1
bad-settings: At line 201, the position passes the limit of 200 rows and columns.
Give a smaller board.

$ quente mines solve huge.txt --mines 1
bad-settings: The position is past the limit of 1 MiB.
Write a row a line, with 0 to 8 for an open cell, and # or F for a covered one.

$ quente mines solve missing.txt
io: Cannot read missing.txt: it does not exist.
Check that, and try again.
"#]]);
}
