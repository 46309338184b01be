//! Size limits. A value at the limit is accepted, and the next value is refused.
//! Ten times the limit is refused too, without using much memory.

use std::fs::{self, File};

use crate::support::{Home, assert_contains};

/// Runs a command that must fail, in at most 256 MiB. Returns the error's code and message.
fn error_with_memory_limit(home: &Home, line: &str) -> String {
    let output = home.shell(&format!("ulimit -v 262144; quente {line} --json"));
    let error =
        &output.json_lines().first().unwrap_or_else(|| panic!("{output:?}"))["error"].clone();
    format!("{} {}", error["code"].as_str().expect(line), error["message"].as_str().unwrap())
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
        assert_contains(
            &home.assert_error(&format!("{line} {}", limit + limit.signum()), "bad-settings"),
            &limit.to_string(),
        );
        assert_contains(
            &error_with_memory_limit(&home, &format!("{line} {}", limit * 10)),
            "bad-settings",
        );
    }
    let too_few = [
        "hilo new --attempts 0",
        "hilo new --min 11",
        "mastermind new --digits 0",
        "mastermind new --symbols 3",
        "mines new --mines 0",
        "mines new --rows -1",
    ];
    for line in too_few {
        home.assert_error(line, "bad-settings");
    }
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
        assert_contains(
            &home.assert_error(&format!("new 1 --player '{name}'"), "bad-settings"),
            "1 to 40",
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
    for command in ["batch", "play", "new --force"] {
        assert_contains(&error_with_memory_limit(&home, &format!("{command} < long")), "64 KiB");
    }
}

#[test]
fn a_layout_is_limited_to_1_mib() {
    let home = Home::new();
    fs::write(home.path().join("big"), "*.\n".repeat(4 << 20)).unwrap();
    for source in ["big", "- < big", "/dev/zero"] {
        assert_contains(
            &error_with_memory_limit(&home, &format!("mines new --layout {source}")),
            "bad-settings The layout is past the limit of 1 MiB",
        );
    }
    assert_contains(
        home.start_mines(&"*.\n".repeat(2_000))["error"]["message"].as_str().unwrap(),
        "1 to 200",
    );
}

#[test]
fn the_state_and_a_line_of_history_are_limited_to_64_mib() {
    for name in ["state.json", "history.jsonl"] {
        let home = Home::from_script("new 5\nguess 5\nnew 5");
        File::options()
            .write(true)
            .open(home.data_dir().join(name))
            .unwrap()
            .set_len(640 << 20)
            .unwrap();
        for line in ["guess 1", "records"] {
            assert_contains(&error_with_memory_limit(&home, line), "past the limit of 64 MiB");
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
    assert_contains(&home.assert_error("mines flag 1,3", "bad-move"), "250000");
    assert_eq!(home.json("mines give-up")["status"], "given-up");
    assert_contains(&error_with_memory_limit(&with_moves(2_500_000), "mines flag 1,1"), "damaged");
}
