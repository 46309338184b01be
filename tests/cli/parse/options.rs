//! The options that every command takes work at any position in the line.

use crate::support::{Home, assert_contains};

/// Each option, with the exit code and a part of the output that show its effect on a wrong guess.
const OPTIONS: [(&str, i32, &str); 5] = [
    ("--json", 0, r#""attempts_used":1"#),
    ("--lang pt", 0, "A seguir"),
    ("--data-dir empty", 1, "No round"),
    ("--color always", 0, "\x1b["),
    ("--exit-status", 10, "Next"),
];

/// Every way to put `option` into `line` once or twice: before, between and after its words.
fn placements(line: &str, option: &str) -> Vec<String> {
    let words: Vec<&str> = line.split(' ').collect();
    let mut lines = Vec::new();
    for last in 0..=words.len() {
        let mut once = words.clone();
        once.insert(last, option);
        lines.push(once.join(" "));
        for first in 0..=last {
            let mut twice = once.clone();
            twice.insert(first, option);
            lines.push(twice.join(" "));
        }
    }
    lines
}

#[test]
fn an_option_gives_the_same_answer_at_any_position_and_when_repeated() {
    let start = Home::from_script("set-secret 5\nhilo new --secret 5");
    for (option, code, effect) in OPTIONS {
        for command in ["guess 2", "hilo guess 2"] {
            let mut first_answer = None;
            for line in placements(command, option) {
                let home = Home::with_copy_of(&start.data_dir());
                let output = home.run(&line);
                assert_eq!(output.code, Some(code), "{line}: {output:?}");
                let answer = output.stdout + &output.stderr;
                assert_contains(&answer, effect);
                assert_eq!(&answer, first_answer.get_or_insert(answer.clone()), "{line}");
            }
        }
    }
}

#[test]
fn every_shared_option_is_tested() {
    let help = Home::new().text("--help");
    let (_, section) = help.split_once("Options of every command:").unwrap();
    let names = section.lines().filter(|line| line.starts_with("  --"));
    let names: Vec<_> = names.map(|line| line.split_whitespace().next()).collect();
    assert_eq!(names, OPTIONS.map(|(option, ..)| option.split(' ').next()));
}
