//! The rules of Higher or Lower.

use serde_json::json;
use snapbox::str;

use crate::support::{Home, assert_fields};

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
    home.assert_transcript(str![[r#"
$ quente adivinha palpite 7 --lang pt
O seu palpite (7) é maior que o número sorteado; resta 1 tentativa.
  0 ·········████████████············ 10
4 números ainda possíveis: 3–6

A seguir: quente adivinha palpite N

$ quente hilo guess 4
Your guess (4) is smaller than the secret number; no attempts left.
You did not get it in 4 attempts. The number was 5.

Next: quente hilo new, or quente hilo review
"#]]);
}

#[test]
fn a_range_may_be_negative() {
    let home = Home::from_script("hilo new --min -5 --max -1 --secret -3");
    home.assert_errors(str![[r#"
$ quente hilo guess 0
out-of-range: That number is out of range (-5…-1).
Type a whole number from -5 to -1.
"#]]);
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
