//! The bots that many tests use, as shell scripts.

use std::fs;

use crate::support::Home;

/// A bot of Higher or Lower that halves the range.
pub const HALVE: &str = r#"low=$QUENTE_MIN high=$QUENTE_MAX
while guess=$(((low + high) / 2)); echo $guess; read answer; do
    case $answer in higher) low=$((guess + 1)) ;; lower) high=$((guess - 1)) ;; *) break ;; esac
done"#;

/// A bot that guesses the lowest number, and then the next, and so on.
pub const COUNT_UP: &str =
    "guess=$QUENTE_MIN; while echo $guess; read answer; do guess=$((guess + 1)); done";

/// A home with the two bots above, as `./halve` and `./count`.
pub fn home_with_bots() -> Home {
    let home = Home::new();
    home.write_script("halve", HALVE);
    home.write_script("count", COUNT_UP);
    home
}

/// The lines that the bots of a test appended to the file `log`.
pub fn log(home: &Home) -> Vec<String> {
    fs::read_to_string(home.path().join("log")).unwrap().lines().map(String::from).collect()
}

/// The commands that a contest's text gives to replay its failures.
pub fn replay_commands(text: &str) -> Vec<&str> {
    text.lines()
        .filter(|line| {
            line.starts_with("  quente ")
                && (line.contains(" contest ") || line.contains(" torneio "))
        })
        .collect()
}
