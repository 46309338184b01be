//! The lists of verbs in `--help`, the man pages, TAB and the guide of `play` agree with the verbs
//! that exist. The games are found in the program's own output, so a new game is tested too.

use std::fs;

use super::game_prefixes;
use crate::support::{Home, assert_contains, without_times};

/// The verbs that every game has, each with its Portuguese alias.
const SHARED_VERBS: [(&str, &str); 14] = [
    ("again", "outro"),
    ("new", "novo"),
    ("status", "estado"),
    ("hint", "dica"),
    ("undo", "desfazer"),
    ("give-up", "desistir"),
    ("review", "rever"),
    ("retry", "repetir"),
    ("train", "treinar"),
    ("progress", "progresso"),
    ("solve", "resolver"),
    ("records", "recordes"),
    ("play", "jogar"),
    ("contest", "torneio"),
];

/// The verbs of each group in a game's `--help`.
fn help_groups(home: &Home, game: &str, lang: &str) -> Vec<Vec<String>> {
    let verb_of = |line: &str| {
        let word = line.strip_prefix("  ")?.split([' ', ',']).next()?;
        (word.starts_with(char::is_lowercase) && word != "quente").then(|| word.to_owned())
    };
    let help = home.text(&format!("help {game}--all --lang {lang}"));
    let groups = help.split("\n\n").map(|group| group.lines().filter_map(verb_of).collect());
    groups.filter(|verbs: &Vec<String>| !verbs.is_empty()).collect()
}

/// The verbs that have a heading, such as `.SS "quente hilo guess N"`, in a man page.
fn man_page_verbs(page: &str, game: &str) -> Vec<String> {
    let headings = page.lines().filter_map(|line| line.strip_prefix(".SS \"quente "));
    let verb = |rest: &str| {
        rest.split([' ', '"']).nth(game.matches(' ').count()).unwrap().replace('\\', "")
    };
    let mut verbs: Vec<String> = headings.map(verb).collect();
    // `history remove` has a heading too, after that of `history`.
    verbs.dedup();
    verbs
}

/// The command that an answer suggests on its last line, without `quente`.
fn next_command(answer: &str) -> &str {
    answer.rsplit_once("Next: quente ").unwrap().1.trim_end()
}

fn sorted(mut words: Vec<String>) -> Vec<String> {
    words.sort();
    words
}

#[test]
fn help_and_the_man_page_list_each_verb_of_tab_once() {
    let home = Home::new();
    home.text("man --out man");
    for game in game_prefixes(&home) {
        let name = format!("quente {game}").trim_end().replace(' ', "-");
        for (lang, extension) in [("en", "1"), ("pt", "pt.1")] {
            let verbs = sorted(home.completions(&format!("--lang {lang} {game}")));
            assert_eq!(sorted(help_groups(&home, &game, lang).concat()), verbs, "{name} --help");
            let page = fs::read_to_string(home.path().join(format!("man/{name}.{extension}")));
            assert_eq!(sorted(man_page_verbs(&page.unwrap(), &game)), verbs, "{name}.{extension}");
        }
    }
}

#[test]
fn help_puts_each_verb_in_its_group() {
    let home = Home::new();
    let games = &game_prefixes(&home)[1..];
    let coach = "hint undo review retry train progress solve";
    let groups = |game: &str| -> Vec<String> {
        help_groups(&home, game, "en").iter().map(|verbs| verbs.join(" ")).collect()
    };
    let top_level = [
        "set-secret guess top records",
        "stats status again give-up play contest menu",
        coach,
        &games.concat(),
        "quit history players export import",
        "batch doctor reset completions man",
    ];
    assert_eq!(groups(""), top_level.map(str::trim_end));

    for game in games {
        let answer = home.text(&format!("{game}new"));
        let move_verb = next_command(&answer).split(' ').nth(1).unwrap();
        let moves = if game == "mines " { "open flag" } else { move_verb };
        let groups = groups(game);
        assert_eq!(groups[0], format!("new {moves} status play"));
        assert!(groups[1].ends_with("give-up records contest"), "{groups:?}");
        assert_eq!(groups[2..], [coach]);
    }
}

#[test]
fn tab_starts_with_the_likeliest_verbs() {
    let home = Home::new();
    for game in game_prefixes(&home) {
        let new = if game.is_empty() { "set-secret" } else { "new" };
        assert_eq!(home.completions(&game)[..5], [new, "again", "play", "records", "review"]);

        let answer = home.text(&format!("{game}new --seed 1"));
        let move_verb = next_command(&answer)[game.len()..].split(' ').next().unwrap();
        let moves = if game == "mines " { vec!["open", "flag", "chord"] } else { vec![move_verb] };
        let expected = [moves, vec!["status", "hint"]].concat();
        assert_eq!(home.completions(&game)[..expected.len()], expected);
    }
}

#[test]
fn every_game_has_the_shared_verbs_with_the_same_aliases_and_help() {
    let home = Home::new();
    let games = game_prefixes(&home);
    for (verb, alias) in SHARED_VERBS {
        for lang in ["en", "pt"] {
            let help = |game: &str, verb| home.text(&format!("{game}{verb} --help --lang {lang}"));
            // The first paragraph has the one-line help, and then all the aliases.
            let summary = |game: &str| help(game, verb).split("\n\n").next().unwrap().to_owned();
            let in_hot_and_cold = summary("");
            for game in &games {
                assert_eq!(help(game, alias), help(game, verb));
                let summary = summary(game);
                assert_contains(
                    &help(game, verb),
                    if game.is_empty() && verb == "new" { "inserir" } else { alias },
                );
                assert!(verb == "new" || summary == in_hot_and_cold, "{game}{verb}: {summary}");
            }
        }
    }
}

/// The two lines of the guide that `play` prints: how to type a move, and the other verbs.
fn guide(game: &str, lang: &str) -> (String, Vec<String>) {
    let output = Home::new().run_with_stdin(&format!("{game}play --json --lang {lang}"), "help\n");
    let answer = output.json();
    let (moves, verbs) = answer["help"].as_str().unwrap().split_once('\n').unwrap();
    let (_, verbs) = verbs.lines().next().unwrap().trim_end_matches('.').split_once(": ").unwrap();
    (moves.into(), verbs.split(", ").map(String::from).collect())
}

#[test]
fn play_accepts_each_verb_in_its_guide() {
    for game in game_prefixes(&Home::new()) {
        // A round with one move, so that `undo` has something to take back.
        let start = Home::from_script(&format!("{game}new --seed 1"));
        assert_eq!(
            start.json(next_command(&start.text(&format!("{game}hint"))))["status"],
            "playing"
        );
        let answer_to = |word: &str| {
            let home = Home::with_copy_of(&start.data_dir());
            without_times(home.run_with_stdin(&format!("{game}play --json"), word).json())
        };

        let [english, portuguese] = ["en", "pt"].map(|lang| guide(&game, lang).1);
        assert_eq!(english, ["hint", "undo", "status", "give-up", "help", "quit"]);
        assert_eq!(portuguese.len(), english.len());
        for (verb, alias) in english.iter().zip(&portuguese) {
            let answer = answer_to(verb);
            assert!(answer["error"].is_null(), "{game}{verb}: {answer}");
            assert_eq!(answer_to(alias), answer, "{game}{alias}");
        }
    }
}

#[test]
fn play_accepts_each_abbreviation_in_the_guide_of_mines() {
    for lang in ["en", "pt"] {
        let (moves, _) = guide("mines ", lang);
        let (_, abbreviations) = moves.split_once("; ").unwrap();
        let letters = abbreviations.split(", ").map(|part| part.split(' ').next().unwrap());
        let letters: Vec<&str> = letters.collect();
        let [flag, unflag, chord] = letters[..] else { panic!("{moves}") };

        let home = Home::new();
        home.start_mines("*..\n...");
        let input = format!("1 2\n{flag} 1 3\n{unflag} 1 3\n{flag} 1 1\n{chord} 1 2\n");
        let answers = home.run_with_stdin("mines play --json", input).json_lines();
        let actions: Vec<_> = answers.iter().map(|answer| &answer["last"]["action"]).collect();
        assert_eq!(actions, ["open", "flag", "unflag", "flag", "chord"]);
    }
}
