//! `mines solve`, which gives a hint for a board in a file.

use std::fs;

use crate::support::{Home, assert_contains};

#[test]
fn a_board_that_the_program_prints_gets_the_hint_of_its_round() {
    for size in ["", "--preset expert", "--rows 4 --cols 200 --mines 150"] {
        let home = Home::from_script(&format!("mines new {size} --seed 2 --start 3,3"));
        let hint = home.json("mines hint --map");
        for options in ["", "--json", "--lang pt --color always"] {
            let printed = home.text(&format!("mines status {options}"));
            let solved = home.run_with_stdin("mines solve - --map --json", &printed);
            assert_eq!((solved.json(), solved.stderr.as_str()), (hint.clone(), ""), "{printed}");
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
    let text = home.text("mines solve board.txt --mines 1");
    assert_contains(&text, "# 1 # ok");
    assert_contains(&text, "Hint: open row 1, column 4 Only counting proves 1,4 safe");
    assert_contains(&home.text("minas resolver board.txt --minas 1 --riscos"), "50 1 50 ok");
}

#[test]
fn the_total_is_assumed_only_for_the_size_of_a_preset_and_with_a_warning() {
    let home = Home::new();
    let beginner = format!("1########\n{}", "#########\n".repeat(8));
    let solved = home.run_with_stdin("mines solve - --map --json", beginner);
    assert_contains(&solved.stderr, "Assuming 10 mines");
    assert!((solved.json()["risks"][8][8].as_f64().unwrap() - 9.0 / 77.0).abs() < 1e-12);
}

#[test]
fn a_bad_position_is_refused_with_its_cause() {
    let home = Home::new();
    for (position, options, code, cause) in [
        ("#1##", "", "bad-settings", "Add --mines N"),
        ("#1##", "--mines 1 --cols 5", "bad-settings", "is 1×4"),
        ("#1##\n#*##", "--mines 1", "bad-settings", "line 2"),
        ("#1##\n#\u{1b}[2J\u{7}#", "--mines 1", "bad-settings", "line 2"),
        ("#3##", "--mines 3", "inconsistent", "number at 1,2"),
        ("#1##", "--mines 3", "inconsistent", "total of 3 mines"),
        ("#1#", "--mines 5", "inconsistent", "total of 5 mines"),
        (
            r###"{"settings":{"rows":2,"cols":3,"mines":1},"board":["#1#"]}"###,
            "",
            "bad-settings",
            "line 1",
        ),
        ("#100", "--mines 1", "no-round", "nothing left to open"),
        (&"#\n".repeat(201), "--mines 1", "bad-settings", "line 201"),
        (&"#".repeat(1 << 21), "--mines 1", "bad-settings", "1 MiB"),
    ] {
        fs::write(home.path().join("board.txt"), position).unwrap();
        assert_contains(
            &home.assert_error(&format!("mines solve board.txt {options}"), code),
            cause,
        );
    }
    home.assert_error("mines solve missing.txt", "io");
}
