//! `hint`, `review`, `undo` and `retry`. The solvers' own tests are in `tests/library`.

use serde_json::json;
use snapbox::str;

use crate::support::{Home, assert_fields, assert_text, field_of_each};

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
        home.assert_error_code(&format!("{game} hint"), "no-round");
    }
}

#[test]
fn a_review_counts_the_candidates_of_a_finished_round() {
    let home = Home::from_script("new --level 2 240\nguess 250");
    home.assert_errors(str![[r#"
$ quente review
no-round: There is no finished round of Hot and Cold that was played here.
To list them: quente history --game hot-cold

$ quente review 1
no-round: There is no finished round of Hot and Cold with id 1.
To list them: quente history --game hot-cold
"#]]);
    home.batch("guess 240\nhilo new --secret 1\nhilo guess 1");
    assert_fields(
        &home.json("review 1")["moves"][0],
        json!({"guess": 250, "before": 500, "after": 20}),
    );
    home.assert_errors(str![[r#"
$ quente review 2
no-round: There is no finished round of Hot and Cold with id 2.
To list them: quente history --game hot-cold
"#]]);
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
    home.assert_errors(str![[r#"
$ quente undo
no-round: No round of Hot and Cold is open.
To start one: quente set-secret
"#]]);
    home.json("new 1");
    home.assert_errors(str![[r#"
$ quente undo
bad-move: There is no move to take back.
To make one: quente guess N
"#]]);
}

#[test]
fn retry_brings_back_the_secret_as_practice() {
    let home = Home::from_script("new 42 --player Ana\nguess 42\nnew 7\nguess 7");
    assert_fields(
        &home.json("retry 1"),
        json!({"id": 3, "practice": true, "player": "Ana", "secret": null}),
    );
    home.json("guess 1");
    home.assert_errors(str![[r#"
$ quente retry
round-open: A round of Hot and Cold is still open.
Go on with quente guess N, end it with quente give-up, or add --force.
"#]]);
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
    assert_text(
        hint["reason"].as_str().unwrap(),
        str![
            "There are about 3500000000 possibilities. 8515418577 may win, and splits them into 51 groups, leaving about 390000000 at worst."
        ],
    );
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
    home.assert_transcript(str![[r#"
$ quente hilo review
Higher or Lower · 1–7, 5 attempts · round 1

You could have played better, and you were lucky.
Move 1 cost the most, 0.57 guesses on average. At worst, 1 leaves 6 of the 7
possibilities, and 4 leaves only 3.

      Guess  Secrets left  Best  Mistake   Luck
  1.      1  7 → 6            4     0.57  -0.33
  2.      4  6 → 1            –        –  +1.33

Congratulations! You got it in 2 attempts. The number was 4.
From the same start, the coach needs 2.4 guesses on average. Your choices added
about 0.6 to that. Good luck saved you 1.0.

Next: quente hilo train 1 --move 1
"#]]);

    home.batch(&format!("{start}\nhilo give-up"));
    home.assert_transcript(str![[r#"
$ quente hilo review --lang pt
Maior ou Menor · 1–7, 5 tentativas · partida 2

Podia ter jogado melhor. A sorte pesou pouco.
A jogada 1 foi a pior: custou, em média, mais 0,57 tentativas. No pior caso, 1
reduz as 7 possibilidades a 6, ao passo que 4 as reduz a 3.

      Palpite  Possíveis  Melhor  Erro  Sorte
  1.        1  7 → 6           4  0,57  -0,33

Desistiu após 1 tentativa. O número era 4.
Partindo do mesmo ponto, o treinador precisa, em média, de 2,4 tentativas. As
suas escolhas custaram-lhe cerca de 0,6 a mais. O azar custou-lhe 0,3.
Faltavam-lhe cerca de 2 tentativas para acertar.

A seguir: quente adivinha treinar 2 --jogada 1
"#]]);
}

#[test]
fn a_review_says_where_it_estimates_and_where_it_cannot_grade() {
    let home = Home::from_script(
        "new --level 3 900\nguess 1\ngive-up
        mastermind new --digits 6 --secret 123456\nmastermind guess 123456",
    );
    assert_eq!(home.json("review")["moves"][0]["grade_exact"], false);
    home.assert_transcript(str![[r#"
$ quente review
Hot and Cold · difícil · round 1

You played well, and luck mattered little.
Move 1 cost the most, 0.43 guesses on average. The clues of a guess reach 50 to
each side, which is 101 numbers. Of those, 1 has only 51 that are possible, and
wastes 50 past the edge. The coach's 153 has 101.
Next time: while the clue is likely to be cold, take a long stretch of possible
numbers, and guess about 50 in from one of its ends.

  yours    1  *QM========================================================
  coach  153  ======MQ*EMM===============================================
              1                                                      1000
  * the guess   E scalding   Q hot   M warm   = cold   · ruled out

      Guess  Secrets left  Best  Mistake    Luck
  1.      1  1000 → 949     153    ~0.43  ~-0.37

You gave up after 1 attempt. The number was 900.
From the same start, the coach needs 10.0 guesses on average. Your choices added
about 0.4 to that. Bad luck cost you 0.4. You were about 10 guesses from the
secret.

Next: quente train 1 --move 1
"#]]);

    let review = home.json("mastermind review");
    assert_fields(&review, json!({"par": null}));
    assert_fields(&review["moves"][0], json!({"mistake": null, "luck": null, "grade_exact": null}));
    home.assert_transcript(str![[r#"
$ quente mastermind review
Mastermind · 6 of 10, 10 attempts · round 2

       Guess  Secrets left    Best
  1.  123456  ~150000 → ~1  351976  won

Congratulations! You got it in 1 attempt. The code was 123456.
With so many secrets, skill and luck are not measured.

Next: quente mastermind retry 2
"#]]);
}

#[test]
fn a_hint_for_the_last_attempt_is_not_called_better_on_average() {
    let start = "mastermind new --digits 2 --symbols 6 --repeats --attempts 1 --secret 15";
    let home = Home::from_script(&format!("{start}\nmastermind guess 11"));
    home.assert_transcript(str![[r#"
$ quente mastermind review
Mastermind · 2 of 6, repeats, 1 attempt · round 1

You made no mistake, and luck mattered little.

      Guess  Secrets left  Best  Mistake   Luck
  1.     11  36 → 10          –        –  -0.23

You did not get it in 1 attempt. The code was 15.
From the same start, the coach needs 3.7 guesses on average. Bad luck cost you
0.2. You were about 3 guesses from the secret.

Next: quente mastermind retry 1
"#]]);
}
