//! Scripts, layouts and saved files, as other systems save them.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use serde_json::json;
use snapbox::str;

use crate::support::{Home, assert_text, error_text, field_of_each};

fn in_utf16(text: &str) -> [Vec<u8>; 2] {
    [u16::to_le_bytes, u16::to_be_bytes].map(|bytes| text.encode_utf16().flat_map(bytes).collect())
}

/// `text` with each line end: in both kinds of UTF-16 with a byte-order mark, and in UTF-8 with and
/// without one.
pub fn in_every_encoding(text: &str) -> Vec<Vec<u8>> {
    let mut encoded = Vec::new();
    for line_end in ["\n", "\r\n", "\r"] {
        let text = text.replace('\n', line_end);
        encoded.extend(in_utf16(&format!("\u{feff}{text}")));
        encoded.extend([format!("\u{feff}{text}").into(), text.into()]);
    }
    encoded
}

/// `text` in UTF-16 with no mark, and in every kind of UTF-32.
pub fn in_refused_encodings(text: &str) -> Vec<Vec<u8>> {
    let mut encoded = Vec::from(in_utf16(text));
    for text in [text.into(), format!("\u{feff}{text}")] {
        for bytes in [u32::to_le_bytes, u32::to_be_bytes] {
            encoded.push(text.chars().map(u32::from).flat_map(bytes).collect());
        }
    }
    encoded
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
usage: That is not UTF-8 text. If it is Windows-1252 (ANSI), UTF-16 or UTF-32, save it as UTF-8.
Write it as at a shell prompt.
"#]],
    );
    assert_eq!(field_of_each(&answers.into(), "id"), json!([null, 1]));

    let answer = home.run_with_stdin("mines new --json --layout -", b"# ol\xe1\n*\xb7").json();
    assert_text(
        &error_text(&answer),
        str![[r#"
bad-settings: The layout cannot be read at line 2. That is not UTF-8 text. If it is Windows-1252 (ANSI), UTF-16 or UTF-32, save it as UTF-8.
Write a row a line, with * for a mine and . for a free cell.
"#]],
    );
}

#[test]
fn an_encoding_that_is_not_read_gets_an_error_that_asks_for_utf8() {
    let export = Home::from_script("new 5\nguess 5").read("history.jsonl");
    for (line, text) in [
        ("batch", "new 5\n"),
        ("hilo play --json", "5\n"),
        ("mines new --json --layout -", "*.\n..\n"),
        ("mines solve --json --mines 1 -", "1#\n11\n"),
        ("import --json -", &export),
    ] {
        for bytes in in_refused_encodings(text) {
            let error = error_text(&Home::new().run_with_stdin(line, &bytes).json_lines()[0]);
            assert!(error.contains(" as UTF-8."), "{line}, {bytes:?}: {error}");
        }
    }
}

#[test]
fn a_first_line_of_two_bytes_is_answered_without_waiting_for_more() {
    for line in ["batch", "hilo play --secret 7 --json"] {
        let home = Home::new();
        let mut child =
            home.command(line).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        child.stdin.as_mut().unwrap().write_all(b"5\n").unwrap();
        let mut answer = String::new();
        BufReader::new(child.stdout.as_mut().unwrap()).read_line(&mut answer).unwrap();
        assert!(answer.starts_with('{'), "{line}: {answer}");
        child.wait_with_output().unwrap();
    }
}
