//! The rules of Mastermind.

use serde_json::json;

use crate::support::{Home, assert_contains, assert_fields};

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
