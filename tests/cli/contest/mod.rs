//! `contest`, in which a referee ranks programs that play.

mod bad_bots;
mod good_bots;

use crate::support::Home;

/// A bot of Higher or Lower that halves the range.
const HALVE: &str = r#"low=$QUENTE_MIN high=$QUENTE_MAX
while guess=$(((low + high) / 2)); echo $guess; read answer; do
    case $answer in higher) low=$((guess + 1)) ;; lower) high=$((guess - 1)) ;; *) break ;; esac
done"#;

/// A bot that guesses the lowest number, and then the next, and so on.
const COUNT_UP: &str =
    "guess=$QUENTE_MIN; while echo $guess; read answer; do guess=$((guess + 1)); done";

/// A home with the two bots above, as `./halve` and `./count`.
pub fn home_with_bots() -> Home {
    let home = Home::new();
    home.write_script("halve", HALVE);
    home.write_script("count", COUNT_UP);
    home
}
