//! `hint`, `review`, `undo` and `retry`. The solvers' own tests are in `tests/library`.

use serde_json::json;

use crate::support::{Home, assert_contains, assert_fields, field_of_each};

#[test]
fn a_hint_does_not_depend_on_the_secret_and_makes_the_round_practice() {
    let homes =
        [240, 260].map(|secret| Home::from_script(&format!("new --level 2 {secret}\nguess 250")));
    let hint = homes[0].json("hint");
    assert_fields(&hint, json!({"candidates": 20, "exact": true}));
    assert_eq!(hint, homes[1].json("hint"));
    assert_fields(&homes[0].json("status"), json!({"practice": true, "attempts_used": 1}));
}

#[test]
fn following_the_hints_wins_every_guessing_game() {
    for (game, options) in
        [("", "--level 3"), ("hilo", "--max 1000 --attempts 10"), ("mastermind", "")]
    {
        let home = Home::from_script(&format!("{game} new {options} --seed 3"));
        while home.json(&format!("{game} status"))["status"] == "playing" {
            home.json(&format!("{game} guess {}", home.json(&format!("{game} hint"))["guess"]));
        }
        assert_eq!(home.json(&format!("{game} status"))["status"], "won");
        let moves = &home.json(&format!("{game} review"))["moves"];
        assert_eq!(field_of_each(moves, "guess"), field_of_each(moves, "best"));
        home.assert_error(&format!("{game} hint"), "no-round");
    }
}

#[test]
fn a_review_counts_the_candidates_of_a_finished_round() {
    let home = Home::from_script("new --level 2 240\nguess 250");
    home.assert_error("review", "no-round");
    home.assert_error("review 1", "no-round");
    home.batch("guess 240\nhilo new --secret 1\nhilo guess 1");
    assert_fields(
        &home.json("review 1")["moves"][0],
        json!({"guess": 250, "before": 500, "after": 20}),
    );
    home.assert_error("review 2", "no-round");
}

#[test]
fn undo_of_a_finished_round_makes_a_copy_and_shared_guesses_count_once() {
    let home = Home::from_script("new 42\nguess 10\nguess 20\nguess 42");
    assert_fields(
        &home.json("undo"),
        json!({"id": 2, "status": "playing", "practice": true, "attempts_used": 2}),
    );
    home.batch("undo\nguess 20\nguess 42");
    let top =
        json!([{"number": 20, "count": 2}, {"number": 42, "count": 2}, {"number": 10, "count": 1}]);
    assert_eq!(home.json("top")["top"], top);
    assert_fields(&home.json("stats"), json!({"played": 2, "min_attempts": 3}));
}

#[test]
fn undo_needs_a_move() {
    let home = Home::new();
    home.assert_error("undo", "no-round");
    home.json("new 1");
    home.assert_error("undo", "bad-move");
}

#[test]
fn retry_brings_back_the_secret_as_practice() {
    let home = Home::from_script("new 42 --player Ana\nguess 42\nnew 7\nguess 7");
    assert_fields(
        &home.json("retry 1"),
        json!({"id": 3, "practice": true, "player": "Ana", "secret": null}),
    );
    home.json("guess 1");
    home.assert_error("retry", "round-open");
    assert_eq!(home.json("guess 42")["status"], "won");
}

#[test]
fn an_estimate_is_marked_and_rounded() {
    let home = Home::from_script(
        "mastermind new --digits 10 --repeats --secret 1122334455\nmastermind guess 0000000000",
    );
    // No digit is 0, which leaves 9¹⁰ = 3,486,784,401 codes.
    let hint = home.json("mastermind hint");
    assert_eq!(hint["exact"], false);
    assert_contains(hint["reason"].as_str().unwrap(), "about 3500000000 possibilities");
}

#[test]
fn a_review_leads_with_its_verdict_and_ends_with_the_sum() {
    // Halving takes 1 + 2×2 + 4×3 = 17 guesses over 1 to 7. Starting with 1 takes 7 + 14.
    let start = "hilo new --min 1 --max 7 --attempts 5 --secret 4\nhilo guess 1";
    let home = Home::from_script(&format!("{start}\nhilo guess 4"));
    let review = home.json("hilo review");
    assert_eq!(review["par"], 17.0 / 7.0);
    assert_fields(&review["moves"][0], json!({"mistake": 4.0 / 7.0, "grade_exact": true}));
    assert_fields(&review["moves"][1], json!({"mistake": 0.0, "luck": 8.0 / 6.0}));
    let text = home.text("hilo review");
    let verdict = "round 1 You could have played better, and you were lucky. \
        Move 1 cost the most: 4 was better than 1, by 0.57 guesses on average.";
    assert_contains(&text, verdict);
    let sum =
        "par of 2.43 guesses, plus 0.57 of mistakes, minus 1.00 of good luck, makes 2 attempts.";
    assert_contains(&text, &format!("{sum} Next:"));
    assert!(!text.contains('~'));

    home.batch(&format!("{start}\nhilo give-up"));
    let sum = "mais 0,33 de azar, dá 1 tentativa, e ainda faltariam 2,33.";
    assert_contains(&home.text("hilo review --lang pt"), sum);
}

#[test]
fn a_review_says_where_it_estimates_and_where_it_cannot_grade() {
    let home = Home::from_script(
        "new --level 3 900\nguess 1\ngive-up
        mastermind new --digits 6 --secret 123456\nmastermind guess 123456",
    );
    assert_eq!(home.json("review")["moves"][0]["grade_exact"], false);
    assert_contains(&home.text("review"), "~ is an estimate");

    let review = home.json("mastermind review");
    assert_fields(&review, json!({"par": null}));
    assert_fields(&review["moves"][0], json!({"mistake": null, "luck": null, "grade_exact": null}));
    assert_contains(&home.text("mastermind review"), "skill and luck are not measured");
}

#[test]
fn a_hint_for_the_last_attempt_is_not_called_better_on_average() {
    let start = "mastermind new --digits 2 --symbols 6 --repeats --attempts 1 --secret 15";
    let text =
        Home::from_script(&format!("{start}\nmastermind guess 11")).text("mastermind review");
    assert_contains(
        &text,
        "with no limit on attempts. With the few that were left, the hint was 00.",
    );
    assert_contains(&text, "Both ignore the limit on attempts.");
}
