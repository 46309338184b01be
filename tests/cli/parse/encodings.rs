//! Scripts, layouts and saved files, as other systems save them.

use std::fs;

use serde_json::json;
use snapbox::str;

use crate::support::{Home, assert_text, error_text, field_of_each};

/// `text` in UTF-8 and both kinds of UTF-16, with each line end, with and without a byte-order mark.
pub fn in_every_encoding(text: &str) -> Vec<Vec<u8>> {
    let mut encoded = Vec::new();
    for mark in ["", "\u{feff}"] {
        for line_end in ["\n", "\r\n", "\r"] {
            let text = format!("{mark}{}", text.replace('\n', line_end));
            encoded.push(text.encode_utf16().flat_map(u16::to_le_bytes).collect());
            encoded.push(text.encode_utf16().flat_map(u16::to_be_bytes).collect());
            encoded.push(text.into());
        }
    }
    encoded
}

pub fn in_utf32(text: &str) -> Vec<u8> {
    text.chars().flat_map(|letter| u32::from(letter).to_le_bytes()).collect()
}

#[test]
fn a_script_is_read_in_every_encoding() {
    for script in in_every_encoding("# title\nnew 42 --player João\n\nguess 42\n") {
        let output = Home::new().run_with_stdin("batch", script);
        let answers = output.json_lines().into();
        assert_eq!(field_of_each(&answers, "status"), json!(["playing", "won"]));
        assert_eq!((output.code, &answers[1]["player"]), (Some(0), &json!("João")));
    }
}

#[test]
fn a_secret_and_the_moves_of_play_are_read_in_every_encoding() {
    for input in in_every_encoding("7\n3\n7\n") {
        let output = Home::new().run_with_stdin("hilo play --secret - --json", input);
        assert_eq!(field_of_each(&output.json_lines().into(), "attempts_used"), json!([0, 1, 2]));
    }
}

#[test]
fn a_layout_is_read_in_every_encoding() {
    let home = Home::new();
    for layout in in_every_encoding("# três\n*..\n..*\n") {
        fs::write(home.path().join("layout"), &layout).unwrap();
        for source in ["layout", "-"] {
            home.run_with_stdin(&format!("mines new --layout {source}"), &layout).text();
            assert_eq!(home.json("mines give-up")["secret"], json!([[1, 1], [2, 3]]));
        }
    }
}

#[test]
fn windows_1252_is_named_at_the_line_that_needs_it() {
    let home = Home::new();
    let answers =
        home.run_with_stdin("batch", b"# ol\xe1\nnew 5 --player Jo\xe3o\nnew 6").json_lines();
    assert_text(
        &error_text(&answers[0]),
        str![[r#"
usage: That is not UTF-8 or UTF-16 text. If it is Windows-1252 (ANSI), save it as UTF-8.
Write it as at a shell prompt.
"#]],
    );
    assert_eq!(field_of_each(&answers.into(), "id"), json!([null, 1]));

    let answer = home.run_with_stdin("mines new --json --layout -", b"# ol\xe1\n*\xb7").json();
    assert_text(
        &error_text(&answer),
        str![[r#"
bad-settings: The layout cannot be read at line 2. That is not UTF-8 or UTF-16 text. If it is Windows-1252 (ANSI), save it as UTF-8.
Write a row a line, with * for a mine and . for a free cell.
"#]],
    );
}

#[test]
fn utf32_is_named() {
    for text in ["*.\n", "\u{feff}*.\n"] {
        for (line, source) in [("batch", "the input"), ("mines new --json --layout -", "-")] {
            let output = Home::new().run_with_stdin(line, in_utf32(text));
            let expected = format!(
                "io: Cannot read {source}: it is in UTF-32, and not in UTF-8 or UTF-16.\n\
                 Check that, and try again."
            );
            assert_text(&error_text(&output.json()), expected);
            assert_eq!(output.code, Some(3));
        }
    }
}
