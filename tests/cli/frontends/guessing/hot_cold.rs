//! The rules of Hot and Cold, and the life cycle of a round.

use serde_json::json;
use snapbox::str;

use crate::support::{Home, NOON, assert_fields};

#[test]
fn each_clue_changes_at_its_distance_above_and_below_the_secret() {
    let clues = ["escaldar", "quente", "morno", "frio"];
    for (level, secret, edges) in
        [("facil", 50, [2, 5, 10]), ("medio", 250, [5, 15, 30]), ("dificil", 500, [10, 25, 50])]
    {
        let home = Home::new();
        let bands =
            edges.iter().enumerate().flat_map(|(band, &edge)| [(edge, band), (edge + 1, band + 1)]);
        for (distance, band) in bands.chain([(1, 0)]) {
            let script = format!(
                "new --force --level {level} {secret}\nguess {}\nguess {}",
                secret - distance,
                secret + distance
            );
            for answer in &home.batch(&script)[1..] {
                assert_eq!(answer["last"]["clue"], clues[band], "{level}, off by {distance}");
            }
        }
    }
}

#[test]
fn a_move_answers_with_the_round_but_not_its_secret() {
    let home = Home::new();
    home.batch_at(NOON, "set-secret --level medio 240");
    let round = json!({
        "game": "hot-cold", "id": 1, "status": "playing", "practice": false, "player": null,
        "settings": {"level": "medio"}, "last": {"guess": 250, "clue": "quente"},
        "attempts_used": 1, "attempts_left": 19, "possible": [[235, 244], [256, 265]],
        "helped": false, "unaided": false, "exercise": null, "secret": null, "seed": null,
        "started": NOON, "ended": null,
    });
    assert_eq!(home.json("guess 250"), round);
    assert_fields(&home.json("status"), json!({"moves": [{"guess": 250, "clue": "quente"}]}));
    home.assert_transcript(str![[r#"
$ quente guess 250
250: quente (hot), 18 attempts left
You had already tried 250.
  1 ·······················▒▒▒▒······················· 500
20 numbers still fit: 235–244, 256–265

Next: quente guess N
"#]]);
}

#[test]
fn the_last_attempt_can_win_or_lose() {
    for (last, status) in [(42, "won"), (43, "lost")] {
        let home = Home::from_script(&format!("set-secret 42\n{}", "guess 1\n".repeat(9)));
        assert_fields(
            &home.json(&format!("guess {last}")),
            json!({"status": status, "secret": 42, "attempts_left": 0}),
        );
        home.assert_errors(str![[r#"
$ quente guess 42
no-round: No round of Hot and Cold is open.
To start one: quente set-secret
"#]]);
        assert_eq!(home.json("status")["status"], status);
    }
}

#[test]
fn a_round_with_moves_is_not_replaced_unless_forced() {
    let home = Home::from_script("set-secret 10\nset-secret 20\nguess 50");
    home.assert_errors(str![[r#"
$ quente set-secret 30
round-open: A round of Hot and Cold is still open.
Go on with quente guess N, end it with quente give-up, or add --force.

$ quente set-secret --force 3000
out-of-range: That number is out of range (1–100).
Type a whole number from 1 to 100.
"#]]);
    assert_fields(&home.json("set-secret --force 30"), json!({"id": 2, "last": null}));
    assert_fields(
        &home.json("history")["rounds"][0],
        json!({"id": 1, "status": "given-up", "secret": 20}),
    );
}

#[test]
fn a_round_given_up_without_moves_is_dropped() {
    let home = Home::from_script("set-secret 10");
    assert_fields(&home.json("give-up"), json!({"status": "given-up", "secret": 10}));
    assert_eq!(home.json("history"), json!({"rounds": [], "more": false}));
    home.assert_errors(str![[r#"
$ quente status
no-round: No round of Hot and Cold is open.
To start one: quente set-secret
"#]]);
}

#[test]
fn a_secret_too_big_names_the_level_that_fits() {
    Home::new().assert_errors(str![[r#"
$ quente set-secret 600
out-of-range: The secret is too big for fácil (1–100). It fits difícil.
To play that level, use --level dificil.
"#]]);
}

#[test]
fn exit_status_tells_where_the_round_stands() {
    Home::new().assert_transcript(str![[r#"
$ quente set-secret 42 --exit-status
Hot and Cold · fácil · round 1

Find the number from 1 to 100 in 10 attempts. Each guess gets a clue:
  escaldar (scalding)  off by 1–2
  quente (hot)         off by 3–5
  morno (warm)         off by 6–10
  frio (cold)          off by 11 or more

Next: quente guess N

$ quente guess 1 --exit-status
1: frio (cold), 9 attempts left
  1 ·····▒████████████████████████████████████████████ 100
89 numbers still fit: 12–100

Next: quente guess N
exit status: 10

$ quente status --exit-status
Hot and Cold · fácil · round 1

  1.  1  frio (cold)  off by 11 or more

  1 ·····▒████████████████████████████████████████████ 100
89 numbers still fit: 12–100
You have 9 attempts left.

Next: quente guess N
exit status: 10

$ quente guess 0 --exit-status
stderr: Error: That number is out of range (1–100).
stderr: Type a whole number from 1 to 100.
exit status: 1

$ quente guess 42 --exit-status
42: correct
Congratulations! You got it in 2 attempts. The number was 42.

Next: quente set-secret, or quente review

$ quente status --exit-status
Hot and Cold · fácil · round 1

  1.   1  frio (cold)  off by 11 or more
  2.  42  correct

Congratulations! You got it in 2 attempts. The number was 42.

Next: quente set-secret, or quente review

$ quente set-secret 42 --exit-status
Hot and Cold · fácil · round 2

Find the number from 1 to 100 in 10 attempts. Each guess gets a clue:
  escaldar (scalding)  off by 1–2
  quente (hot)         off by 3–5
  morno (warm)         off by 6–10
  frio (cold)          off by 11 or more

Next: quente guess N

$ quente guess 1 --exit-status
1: frio (cold), 9 attempts left
  1 ·····▒████████████████████████████████████████████ 100
89 numbers still fit: 12–100

Next: quente guess N
exit status: 10

$ quente give-up --exit-status
You gave up after 1 attempt. The number was 42.
Next: quente set-secret, or quente review
exit status: 11

$ quente status --exit-status
Hot and Cold · fácil · round 2

  1.  1  frio (cold)  off by 11 or more

You gave up after 1 attempt. The number was 42.

Next: quente set-secret, or quente review
exit status: 11
"#]]);
}

#[test]
fn the_portuguese_names_play_a_round() {
    let home = Home::from_script(
        "inserir 42\npalpite 7\nestado\ndica\ndesfazer\npalpite 8\ndesistir\nrever\nrepetir\nrecordes",
    );
    assert_eq!(home.json("listar"), json!({"top": [{"number": 8, "count": 1}]}));
    assert_eq!(home.json("sair"), json!({"open": ["hot-cold"]}));
}
