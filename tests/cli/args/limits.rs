//! Size limits. A value at the limit is accepted, and the next value is refused.
//! Ten times the limit is refused too, without using much memory.

use std::fs::{self, File};

use snapbox::str;

use crate::support::{Home, assert_text, error_text};

/// Runs a command that must fail, and returns its error. On Linux it gets at most 256 MiB.
#[track_caller]
fn error_with_memory_limit(home: &Home, line: &str) -> String {
    let limit = if cfg!(target_os = "linux") { "ulimit -v 262144; " } else { "" };
    let output = home.shell(&format!("{limit}quente {line} --json"));
    error_text(&output.json())
}

#[test]
fn settings_have_limits() {
    let limits = [
        ("hilo new --attempts", 1_000_i64),
        ("hilo new --max", 1_000_000_000),
        ("hilo new --min", -1_000_000_000),
        ("hilo new --seed", (1 << 53) - 1),
        ("mastermind new --attempts", 1_000),
        ("mastermind new --digits", 10),
        ("mastermind new --symbols", 10),
        ("mines new --rows", 200),
        ("mines new --cols", 200),
        ("mines new --mines", 80),
    ];
    let home = Home::new();
    for (line, limit) in limits {
        home.json(&format!("{line} {limit}"));
        let error = error_with_memory_limit(&home, &format!("{line} {}", limit * 10));
        assert!(error.starts_with("bad-settings: "), "{error}");
    }
    home.assert_errors(str![[r#"
$ quente hilo new --attempts 1001
bad-settings: A round has 1 to 1000 attempts.
Change --attempts.

$ quente hilo new --max 1000000001
bad-settings: The range must be between -1000000000 and 1000000000.
Change --min or --max. They are 0 and 10 unless given.

$ quente hilo new --min -1000000001
bad-settings: The range must be between -1000000000 and 1000000000.
Change --min or --max. They are 0 and 10 unless given.

$ quente hilo new --seed 9007199254740992
bad-settings: A seed is from 0 to 9007199254740991.
Choose another, or leave --seed out.

$ quente mastermind new --attempts 1001
bad-settings: A round has 1 to 1000 attempts.
Change --attempts.

$ quente mastermind new --digits 11
bad-settings: A code has 1 to 10 digits.
Change --digits.

$ quente mastermind new --symbols 11
bad-settings: There are 2 to 10 symbols.
Change --symbols.

$ quente mines new --rows 201
bad-settings: A board has 1 to 200 rows and columns.
Change --rows, --cols or --mines.

$ quente mines new --cols 201
bad-settings: A board has 1 to 200 rows and columns.
Change --rows, --cols or --mines.

$ quente mines new --mines 81
bad-settings: A board needs a free cell, so the most mines for this one is 80.
Change --rows, --cols or --mines.

$ quente hilo new --attempts 0
bad-settings: A round has 1 to 1000 attempts.
Change --attempts.

$ quente hilo new --min 11
bad-settings: The minimum is above the maximum.
Change --min or --max. They are 0 and 10 unless given.

$ quente mastermind new --digits 0
bad-settings: A code has 1 to 10 digits.
Change --digits.

$ quente mastermind new --symbols 3
bad-settings: Without repeats, a code cannot have more digits than there are symbols.
Add --repeats, or change --digits or --symbols.

$ quente mines new --mines 0
bad-settings: A board needs at least one mine.
Change --rows, --cols or --mines.

$ quente mines new --rows -1
bad-settings: A board has 1 to 200 rows and columns.
Change --rows, --cols or --mines.
"#]]);
}

#[test]
fn a_name_has_1_to_40_characters() {
    let home = Home::new();
    home.json(&format!("new 1 --player {}", "é".repeat(40)));
    // An emoji may have invisible characters inside it.
    home.json("new 1 --player 👩\u{200d}🚀");
    let invisible = ["\u{200b}", "\u{200b} \u{2060}", "\u{3164}", "\u{2800}", "\u{ad}", "\u{301}"];
    let others = [String::new(), "é".repeat(41), "é".repeat(400), "a\tb".into()];
    for name in others.into_iter().chain(invisible.map(String::from)) {
        assert_text(
            &home.error(&format!("new 1 --player '{name}'")),
            str![[r#"
bad-settings: "[..]" cannot be a player's name.
A name has 1 to 40 visible characters of UTF-8.
"#]],
        );
    }
}

#[test]
fn a_line_is_limited_to_64_kib_and_the_next_one_is_still_read() {
    let home = Home::from_script("new 5");
    let line = |length: usize| format!("guess {}1\n", " ".repeat(length - 7));
    let answers = home
        .run_with_stdin("batch", [line(64 << 10), line((64 << 10) + 1), line(8)].concat())
        .json_lines();
    assert!(answers[1]["error"]["code"] == "usage" && answers[2]["attempts_used"] == 2);

    fs::write(home.path().join("long"), "1".repeat(640 << 10)).unwrap();
    for (command, code) in [("batch", "usage"), ("play", "bad-move"), ("new --force", "bad-move")] {
        let expected =
            format!("{code}: The line is past the limit of 64 KiB.\nType a shorter one.");
        assert_text(&error_with_memory_limit(&home, &format!("{command} < long")), expected);
    }
}

#[cfg_attr(windows, ignore = "needs a Unix shell")]
#[test]
fn a_layout_is_limited_to_1_mib() {
    let home = Home::new();
    fs::write(home.path().join("big"), "*.\n".repeat(4 << 20)).unwrap();
    for source in ["big", "- < big", "/dev/zero"] {
        assert_text(
            &error_with_memory_limit(&home, &format!("mines new --layout {source}")),
            str![[r#"
bad-settings: The layout is past the limit of 1 MiB.
Write a row a line, with * for a mine and . for a free cell.
"#]],
        );
    }
    home.assert_errors(str![[r#"
$ yes '*.' | head -n 2000 | quente mines new --layout -
bad-settings: A board has 1 to 200 rows and columns.
Write a row a line, with * for a mine and . for a free cell.
"#]]);
}

#[test]
fn the_state_and_a_line_of_history_are_limited_to_64_mib() {
    for (name, place) in [("state.json", ""), ("history.jsonl", " at line 2")] {
        let error = format!(
            "damaged: data/{name} is damaged{place}: it is past the limit of 64 MiB.\n\
             To copy it aside and keep every round that can be read: quente doctor --repair"
        );
        let home = Home::from_script("new 5\nguess 5\nnew 5");
        File::options()
            .write(true)
            .open(home.data_dir().join(name))
            .unwrap()
            .set_len(640 << 20)
            .unwrap();
        for line in ["guess 1", "records"] {
            assert_text(&error_with_memory_limit(&home, line), &error);
        }
    }
}

#[test]
fn a_round_of_mines_is_limited_to_250_000_moves() {
    let with_moves = |count: usize| {
        let home = Home::from_script("mines new");
        let moves = vec![r#"["flag",1,1],["unflag",1,1]"#; count / 2].join(",");
        home.replace_in_file("state.json", r#""moves":[]"#, &format!(r#""moves":[{moves}]"#));
        home
    };
    let home = with_moves(249_998);
    home.json("mines flag 1,1 1,2");
    home.assert_errors(str![[r#"
$ quente mines flag 1,3
bad-move: A round takes at most 250000 moves.
To end it: quente mines give-up
"#]]);
    assert_eq!(home.json("mines give-up")["status"], "given-up");
    let error = error_with_memory_limit(&with_moves(2_500_000), "mines flag 1,1");
    assert_text(
        &error,
        str![[r#"
damaged: data/state.json is damaged at line 2: a round is past the limit of 5 MiB.
To copy it aside and keep every round that can be read: quente doctor --repair
"#]],
    );
}

#[cfg_attr(windows, ignore = "needs a Unix shell")]
#[test]
fn an_imported_layout_of_millions_of_rows_is_refused() {
    let home = Home::from_script("mines new --seed 1 --start 5,5\nmines give-up");
    let rows = format!(r#""layout":[{}"#, r#"".","#.repeat(14_000_000));
    home.write("big", home.text("export").replace(r#""layout":["#, &rows));
    assert_text(
        &error_with_memory_limit(&home, "import data/big"),
        str![[r#"
damaged: data/big is damaged at line 1: a round is past the limit of 5 MiB.
Nothing was imported. The file must be what quente export writes, without --json.
"#]],
    );
}

#[cfg_attr(windows, ignore = "needs a Unix shell")]
#[test]
fn an_import_or_a_report_with_too_many_players_is_refused() {
    let line = Home::from_script("new 5 --player NAME\nguess 5").text("export");
    let lines = |count: usize| -> String {
        let round = |id| {
            line.replace(r#""id":1,"#, &format!(r#""id":{id},"#)).replace("NAME", &format!("P{id}"))
        };
        (1..=count).map(round).collect()
    };
    let home = Home::new();
    home.write("history.jsonl", lines(20_000));
    assert_eq!(home.text("players --csv").lines().count(), 1 + 20_000);
    home.write("history.jsonl", lines(200_000));
    let errors = ["players", "import data"].map(|line| error_with_memory_limit(&home, line));
    assert_text(
        &errors.join("\n"),
        str![[r#"
bad-settings: A report has at most 20000 rows, and these rounds have more players or settings.
Choose fewer rounds, with --since or --until.
bad-settings: An import takes at most 10000 players.
Nothing was imported. Import it in parts.
"#]],
    );
}
