//! The rules of Mastermind.

use serde_json::json;
use snapbox::str;

use crate::support::{Home, assert_fields, assert_text};

#[test]
fn no_digit_counts_twice_and_zeros_survive_saving() {
    let repeated = str![[r#"
      Guess  Exact  Misplaced
  1.  1122       1          1  ●○··
  2.  9999       0          0  ····

9999: 0 exact, 0 misplaced, 8 attempts left

Next: quente mastermind guess CODE

"#]];
    let zeros = str![[r#"
      Guess  Exact  Misplaced
  1.  0120       1          3  ●○○○
  2.  9999       0          0  ····

9999: 0 exact, 0 misplaced, 8 attempts left

Next: quente mastermind guess CODE

"#]];
    let cases = [("1234", "1122", 1, 1, repeated), ("0012", "0120", 1, 3, zeros)];
    for (secret, guess, exact, misplaced, table) in cases {
        let home = Home::from_script(&format!("mastermind new --repeats --secret {secret}"));
        let last = json!({"guess": guess, "exact": exact, "misplaced": misplaced});
        assert_eq!(home.json(&format!("mastermind guess {guess}"))["last"], last);
        assert_text(&home.text("mastermind guess 9999"), table);
        assert_fields(
            &home.json(&format!("mastermind guess {secret}")),
            json!({"status": "won", "secret": secret}),
        );
    }
}

#[test]
fn the_digits_of_a_code_may_be_typed_apart() {
    let last = json!({"guess": "5678", "exact": 1, "misplaced": 2});
    for code in ["'5 6 7 8'", "5 6 7 8", "5,6,7,8", "5, 6, 7, 8"] {
        let home = Home::from_script("mastermind new --secret '5 7 6 0'");
        assert_eq!(home.json(&format!("mastermind guess {code}"))["last"], last, "{code}");
    }
    let home = Home::from_script("mastermind new --secret 5760");
    assert_eq!(home.run_with_stdin("mastermind play --json", "5 6 7 8\n").json()["last"], last);
    assert_eq!(home.json("mastermind solve '5 6 7 8:1' 2"), home.json("mastermind solve 5678:1,2"));
    home.assert_error_code("mastermind guess 5678 5760", "bad-move");
    assert_eq!(home.completions("mastermind guess 5 "), [""; 0]);
}

#[test]
fn a_bad_code_is_refused() {
    let home = Home::from_script("mastermind new --symbols 6");
    home.assert_errors(str![[r#"
$ quente mastermind guess 123
bad-move: The guess has the wrong number of digits.
Type 4 digits from 0 to 5.

$ quente mastermind guess 12345
bad-move: The guess has the wrong number of digits.
Type 4 digits from 0 to 5.

$ quente mastermind guess 12a4
bad-move: "12a4" is not made of digits.
Type 4 digits from 0 to 5.

$ quente mastermind guess 1236
out-of-range: The guess has a digit above 5.
Type 4 digits from 0 to 5.

$ quente mastermind new --secret 1123
bad-settings: The secret repeats a digit.
Choose another, or add --repeats.
"#]]);
}
