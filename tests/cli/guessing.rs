//! Higher or Lower and Mastermind, and the seeds of every game.

use serde_json::json;

use crate::support::{Home, assert_contains, assert_fields};

#[test]
fn a_clue_says_where_the_secret_is() {
    let home = Home::from_script("hilo new --secret 5 --attempts 4");
    assert_fields(
        &home.json("hilo guess 2"),
        json!({"last": {"guess": 2, "clue": "higher"}, "possible": [[3, 10]]}),
    );
    assert_fields(
        &home.json("hilo guess 9"),
        json!({"last": {"guess": 9, "clue": "lower"}, "possible": [[3, 8]]}),
    );
    assert_contains(
        &home.text("adivinha palpite 7 --lang pt"),
        "O seu palpite (7) é maior que o número sorteado",
    );
    assert_contains(&home.text("hilo guess 4"), "The number was 5.");
}

#[test]
fn a_range_may_be_negative() {
    let home = Home::from_script("hilo new --min -5 --max -1 --secret -3");
    home.assert_error("hilo guess 0", "out-of-range");
    assert_eq!(home.json("hilo guess -3")["status"], "won");
}

#[test]
fn without_clues_a_guess_is_only_wrong() {
    let home = Home::from_script("hilo new --attempts 1 --no-clues --secret 5");
    assert_fields(
        &home.json("hilo guess 7"),
        json!({"last": {"guess": 7, "clue": "wrong"}, "status": "lost", "secret": 5}),
    );
}

#[test]
fn no_digit_counts_twice_and_zeros_survive_saving() {
    for (secret, guess, exact, misplaced) in [("1234", "1122", 1, 1), ("0012", "0120", 1, 3)] {
        let home = Home::from_script(&format!("mastermind new --repeats --secret {secret}"));
        let last = json!({"guess": guess, "exact": exact, "misplaced": misplaced});
        assert_eq!(home.json(&format!("mastermind guess {guess}"))["last"], last);
        assert_contains(
            &home.text("mastermind guess 9999"),
            &format!("1. {guess} {exact} {misplaced}"),
        );
        assert_fields(
            &home.json(&format!("mastermind guess {secret}")),
            json!({"status": "won", "secret": secret}),
        );
    }
}

#[test]
fn a_bad_code_is_refused() {
    let home = Home::from_script("mastermind new --symbols 6");
    for (guess, code) in
        [("123", "bad-move"), ("12345", "bad-move"), ("12a4", "bad-move"), ("1236", "out-of-range")]
    {
        home.assert_error(&format!("mastermind guess {guess}"), code);
    }
    assert_contains(
        &home.assert_error("mastermind new --secret 1123", "bad-settings"),
        "--repeats",
    );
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
fn play_answers_the_line_that_gives_the_secret() {
    let answers = Home::new().run_with_stdin("hilo play --secret - --json", "7\n5\n").json_lines();
    assert_eq!(answers.len(), 2);
    assert!(answers[0]["secret"].is_null() && answers[1]["last"]["clue"] == "higher");
}

#[test]
fn force_says_which_round_it_gives_up() {
    let home = Home::from_script("hilo new --secret 1\nhilo guess 2");
    assert_contains(&home.run("hilo new --force").stdout, "Round 1 is given up.");
    assert!(!home.run("hilo new --force").stdout.contains("given up"));
}
