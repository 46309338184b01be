//! Starting a round: `new`, `again`, seeds, and the options that say where a secret comes from.

use serde_json::json;
use snapbox::str;

use crate::support::{Home, assert_fields, without_times};

/// Each game, with settings that are not its defaults.
const GAMES: [(&str, &str); 4] = [
    ("", "--level dificil"),
    ("hilo", "--min -5 --max 900 --attempts 9 --no-clues"),
    ("mastermind", "--digits 5 --symbols 7 --repeats"),
    ("mines", "--preset expert --first safe"),
];

/// Makes a move that leaves a round with seed 1 open.
fn make_move(home: &Home, game: &str) {
    let play = match game {
        "mines" => "flag 1 1",
        "mastermind" => "guess 01234",
        _ => "guess 1",
    };
    assert_eq!(home.json(&format!("{game} {play}"))["status"], "playing");
}

#[test]
fn again_keeps_the_settings_and_the_player_but_not_the_seed() {
    for (game, settings) in GAMES {
        let home = Home::new();
        let first = home.json(&format!("{game} new {settings} --seed 1 --player Ana"));
        make_move(&home, game);
        home.assert_error_code(&format!("{game} again"), "round-open");
        home.json(&format!("{game} give-up"));

        let same = json!({"id": 2, "status": "playing", "practice": false, "player": "Ana", "settings": first["settings"]});
        assert_fields(&home.json(&format!("{game} again")), same);
        assert_eq!(home.json(&format!("{game} outro --player Rui"))["player"], "Rui");
        // The open round comes before the latest finished one.
        assert_eq!(home.json(&format!("{game} again --force"))["player"], "Rui");
        assert_ne!(home.json(&format!("{game} give-up"))["seed"], 1);
    }
}

#[test]
fn with_no_earlier_round_again_is_a_new_one_and_only_then_tells_the_rules() {
    for (game, _) in GAMES {
        let new = format!("{game} new {}", if game == "mines" { "" } else { "--random" });
        let again = format!("{game} again");
        assert_eq!(without_times(Home::new().json(&again)), without_times(Home::new().json(&new)));

        let home = Home::new();
        let (first, second) = (home.text(&again), home.text(&again));
        assert_eq!(first, Home::new().text(&new));
        assert!(second.lines().count() < first.lines().count(), "{second}");
    }
}

#[test]
fn a_drawn_round_ends_by_suggesting_again() {
    let home = Home::from_script("hilo new --min 4 --max 4");
    home.assert_transcript(str![[r#"
$ quente hilo guess 4
Your guess (4) is right.
Congratulations! You got it in 1 attempt. The number was 4.

Next: quente hilo again, or quente hilo review
"#]]);
}

#[test]
fn secret_and_random_work_in_every_guessing_game() {
    for (game, secret) in [("", "5"), ("hilo", "5"), ("mastermind", "0123")] {
        for verb in ["new", "play"] {
            let home = Home::new();
            home.text(&format!("{game} {verb} --secret {secret}"));
            assert_fields(
                &home.json(&format!("{game} guess {secret}")),
                json!({"status": "won", "seed": null}),
            );
            home.text(&format!("{game} {verb} --random"));
            let drawn = home.json(&format!("{game} give-up"));
            assert!(drawn["seed"].is_u64() && drawn["practice"] == false, "{drawn}");
            home.assert_error_code(&format!("{game} {verb} --random --secret {secret}"), "usage");
        }
    }
    Home::new().assert_errors(str![[r#"
$ quente set-secret 5 --secret 6
usage: NUMBER does not go with --secret SECRET.
For help: quente set-secret --help
"#]]);
}

#[test]
fn the_games_do_not_disturb_each_other() {
    let home = Home::from_script(
        "new 1\nhilo new --secret 1\nmastermind new\nmines new\nguess 2\nhilo guess 1",
    );
    assert_eq!(home.json("quit"), json!({"open": ["hot-cold", "mastermind", "mines"]}));
    assert_eq!(home.json("status")["attempts_used"], 1);
}

/// A seed gives the same secret in every release. These secrets follow from the ChaCha8
/// stream by the method in `docs/scripting.md`.
#[test]
fn a_seed_always_gives_the_same_secret() {
    let cases = [
        ("", "--seed 1", json!(8)),
        ("", "--level 3 --seed 9007199254740991", json!(506)),
        ("hilo", "--min -1000000000 --max 1000000000 --seed 1", json!(317208623)),
        ("mastermind", "--seed 1", json!("7246")),
        ("mastermind", "--repeats --seed 1", json!("7084")),
        (
            "mines",
            "--rows 4 --cols 4 --mines 3 --seed 1 --start 1,1 --first safe",
            json!([[4, 1], [4, 2], [4, 3]]),
        ),
    ];
    for (game, options, secret) in cases {
        let home = Home::new();
        assert_fields(
            &home.json(&format!("{game} new {options}")),
            json!({"practice": true, "seed": null}),
        );
        assert_eq!(home.json(&format!("{game} give-up"))["secret"], secret);
    }
}

#[test]
fn a_finished_round_shows_the_seed_that_drew_it() {
    let home = Home::from_script("mastermind new");
    let drawn = home.json("mastermind give-up");
    home.json(&format!("mastermind new --seed {}", drawn["seed"]));
    assert_eq!(home.json("mastermind give-up")["secret"], drawn["secret"]);
}

#[test]
fn force_says_which_round_it_gives_up() {
    let home = Home::from_script("hilo new --secret 1\nhilo guess 2");
    // The second round has no move, so there is nothing to give up.
    home.assert_transcript(str![[r#"
$ quente hilo new --force
Round 1 is given up.

Higher or Lower · 0–10, 3 attempts · round 2

Find the number from 0 to 10 in 3 attempts.
You are told whether each guess is greater or smaller than it.

Next: quente hilo guess N

$ quente hilo new --force
Higher or Lower · 0–10, 3 attempts · round 2

Find the number from 0 to 10 in 3 attempts.
You are told whether each guess is greater or smaller than it.

Next: quente hilo guess N
"#]]);
}
