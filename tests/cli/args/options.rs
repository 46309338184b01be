//! The options that every command takes work at any position in the line.

use snapbox::str;

use crate::support::{CommandOutput, Home, NOON};

const OPTIONS: [&str; 5] =
    ["--json", "--lang pt", "--data-dir empty", "--color always", "--exit-status"];

fn home_with_open_rounds() -> Home {
    Home::from_script("set-secret 5\nhilo new --secret 5")
}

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

#[cfg_attr(windows, ignore = "needs a Unix shell")]
#[test]
fn each_option_has_its_effect() {
    let home = home_with_open_rounds();
    home.assert_transcript(str![[r#"
$ quente guess 1 --json
{"game":"hot-cold","id":1,"status":"playing","practice":false,"helped":false,"unaided":false,"exercise":null,"player":null,"started":"[..]","ended":null,"settings":{"level":"facil"},"last":{"guess":1,"clue":"quente"},"attempts_used":1,"attempts_left":9,"possible":[[4,6]],"secret":null,"seed":null}

$ quente guess 2 --lang pt
2: quente, restam 8 tentativas
  1 ··█··············································· 100
2 números ainda possíveis: 5–6

A seguir: quente palpite N

$ quente guess 3 --data-dir empty
stderr: Error: No round of Hot and Cold is open.
stderr: To start one: quente set-secret
exit status: 1

$ quente quit --color always | tr '\033' '^'
Everything is saved. Still open:
  Hot and Cold     ^[36mquente guess N^[0m
  Higher or Lower  ^[36mquente hilo guess N^[0m

$ quente guess 6 --exit-status
6: escaldar (scalding), 7 attempts left
  1 ··▒··············································· 100
Only 5 still fits.

Next: quente guess N
exit status: 10
"#]]);
}

#[test]
fn an_option_gives_the_same_answer_at_any_position_and_when_repeated() {
    let start = home_with_open_rounds();
    let transcript = |line: &str| {
        let home = Home::with_copy_of(&start.data_dir());
        CommandOutput::capture(home.command(line).env("QUENTE_NOW", NOON)).transcript()
    };
    for option in OPTIONS {
        for command in ["guess 2", "hilo guess 2"] {
            let expected = transcript(&format!("{command} {option}"));
            assert_ne!(expected, transcript(command), "{option} has no effect");
            for line in placements(command, option) {
                assert_eq!(transcript(&line), expected, "{line}");
            }
        }
    }
}

#[test]
fn every_shared_option_is_tested() {
    let help = Home::new().text("help --all");
    let (_, section) = help.split_once("General options:").unwrap();
    let names = section.lines().filter(|line| line.starts_with("  --"));
    let names: Vec<_> = names.map(|line| line.split_whitespace().next()).collect();
    assert_eq!(names, OPTIONS.map(|option| option.split(' ').next()));
}

#[test]
fn an_option_of_one_game_is_listed_and_accepted_only_there() {
    let home = home_with_open_rounds();
    for (option, listed, unlisted) in
        [("--all", "mines review", "hilo review"), ("--unaided", "hilo records", "mines records")]
    {
        for (command, is_listed) in [(listed, true), (unlisted, false)] {
            let help = home.text(&format!("{command} --help"));
            assert_eq!(help.contains(&format!("\n  {option} ")), is_listed, "{command} {option}");
            let offers = home.completions(&format!("{command} --"));
            assert_eq!(offers.contains(&option.into()), is_listed, "{command} {option}");
        }
        home.assert_error_code(&format!("{unlisted} {option}"), "usage");
    }
}
