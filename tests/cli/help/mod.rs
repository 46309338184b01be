//! `--help` and the man pages.

mod pages;
mod verb_lists;

use crate::support::Home;

/// What is typed before each game's verbs: `""` for Hot and Cold, then `"hilo "` and so on.
pub fn game_prefixes(home: &Home) -> Vec<String> {
    let has_verbs =
        |name: &String| home.completions(&format!("{name} ")).contains(&"new".to_owned());
    let games = home.completions("").into_iter().filter(has_verbs).map(|name| name + " ");
    let prefixes: Vec<String> = [String::new()].into_iter().chain(games).collect();
    assert!(prefixes.len() >= 4, "{prefixes:?}");
    prefixes
}

/// Every command that TAB offers, such as `guess` and `hilo guess`.
pub fn all_commands(home: &Home) -> Vec<String> {
    let verbs_under = |game: &str| {
        home.completions(game).into_iter().map(|verb| format!("{game}{verb}")).collect::<Vec<_>>()
    };
    let parents = [game_prefixes(home), vec!["history ".into(), "players ".into()]].concat();
    parents.iter().flat_map(|game| verbs_under(game)).collect()
}
