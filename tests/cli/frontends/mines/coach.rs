//! The words and the marks of Minesweeper's hints and reviews.

use serde_json::json;
use snapbox::str;

use crate::support::{Home, assert_contains, assert_fields, field_of_each};

fn home_after(layout: &str, cells: &str) -> Home {
    let home = Home::new();
    home.start_mines(layout);
    home.json(&format!("mines open {cells}"));
    home
}

#[test]
fn a_hint_gives_the_steps_and_marks_them_on_the_board() {
    let home = home_after("..*...*", "1,1 1,4");
    home.assert_transcript(str![[r#"
$ quente mines hint
       1  2  3  4  5  6  7
   1   · >1 ** >1 ok  #  #
> a number that is used · ** a mine · ok a safe cell

Hint: open 1 5 (practice: no record)
The 1 at 1,2 can only mean the mine at 1,3; that gives the 1 at 1,4 all its
mines, so 1,5 is safe.

Next: quente mines open 1 5
"#]]);
    let home = home_after("...*\n*..*", "1,1 1,2");
    home.assert_transcript(str![[r#"
$ quente mines hint
       1  2  3  4
   1  >1 >1 ok  #
   2   #  #  #  #
> a number that is used · ok a safe cell

Hint: open 1 3 (practice: no record)
The 1 at 1,1 is short of room, and needs 1 mine among 2,1 and 2,2; that gives
the 1 at 1,2 all its mines, so 1,3 is safe.

Next: quente mines open 1 3
"#]]);
    let home = home_after("*...", "1,2");
    home.assert_transcript(str![[r#"
$ quente mines hint
       1  2  3  4
   1   #  1  # ok
ok a safe cell

Hint: open 1 4 (practice: no record)
Only counting proves 1,4 safe: with a mine there, the total of mines could not
be met.

Next: quente mines open 1 4
"#]]);
    let home = home_after("*..", "1,2");
    home.assert_transcript(str![[r#"
$ quente mines hint
       1  2  3
   1  ??  1  #
?? the guess

Hint: open 1 1 (practice: no record)
No cell is known to be safe. 1,1 has the least risk, 50.0%. It is a 50/50 that
nothing can settle, so it must be risked some time, and what it shows may help
now.

Next: quente mines open 1 1
"#]]);
}

#[test]
fn a_hint_that_names_a_riskier_cell_says_why() {
    let home = Home::new();
    let script = (0..90).map(|seed| {
        format!("mines new --preset expert --first safe --seed {seed} --start 1,{} --force\nmines hint --map\n", 1 + seed % 3)
    });
    let mut riskier = 0;
    for hint in home.batch(&script.collect::<String>()).iter().skip(1).step_by(2) {
        let risks =
            hint["risks"].as_array().unwrap().iter().flat_map(|row| row.as_array().unwrap());
        let least = risks.filter_map(|risk| risk.as_f64()).fold(1.0, f64::min);
        let (risk, reason) = (hint["risk"].as_f64().unwrap(), hint["reason"].as_str().unwrap());
        if risk > least + 0.002 {
            assert_contains(
                reason,
                &format!("{:.1}%, and the safest has {:.1}%. But", risk * 100.0, least * 100.0),
            );
            riskier += 1;
        }
    }
    assert!(riskier > 0);
}

#[test]
fn a_review_leads_with_one_verdict() {
    for (layout, cells, verdicts, first) in [
        ("*..", "1,2 1,3", json!(["good-guess", "good-guess"]), "Won, with no needless guess."),
        ("*..", "1,2 1,1", json!(["good-guess", "good-guess"]), "Lost on a fair 50/50."),
        ("*..", "1,1", json!(["good-guess"]), "Lost on a fair guess, with a risk of 33.3%."),
        (
            "*...",
            "1,2 1,1",
            json!(["good-guess", "needless-guess"]),
            "Lost where a safe cell was known: 1,4.",
        ),
        (
            "*...",
            "1,2 1,3",
            json!(["good-guess", "needless-guess"]),
            "Won, after 1 needless guess.",
        ),
        (
            "*........*",
            "1,2 1,1",
            json!(["good-guess", "poor-guess"]),
            "Lost on a poor guess, with a risk of 50.0%.",
        ),
        (
            "*..*.",
            "1,5 1,4",
            json!(["good-guess", "poor-guess"]),
            "Lost on a mine that the numbers had proven.",
        ),
    ] {
        let home = home_after(layout, cells);
        assert_eq!(field_of_each(&home.json("mines review")["moves"], "verdict"), verdicts);
        assert_eq!(home.text("mines review").lines().nth(2), Some(first));
    }
}

#[test]
fn a_review_shows_the_decisive_board_and_lists_safe_moves_only_with_all() {
    let home = Home::from_script("mines new --seed 1 --start 5,5\nmines flag 3,4\nmines open 1,3");
    let moves = &home.json("mines review")["moves"];
    assert_fields(&moves[0], json!({"verdict": "safe", "safe": null}));
    assert_fields(&moves[1], json!({"verdict": "needless-guess", "safe": [3, 5]}));
    home.assert_transcript(str![[r#"
$ quente mines review
Minesweeper · 9×9, 10 mines · round 1 · practice

Lost on a mine that the numbers had proven.

      Move       Risk  Least
  3.  open  1,3  100%     0%  a proven mine; lost here

Before move 3:
       1  2  3  4  5  6  7  8  9
   1   · >1 ??  #  #  #  #  #  #
   2   ·  1  3  #  #  #  #  #  #
   3   ·  ·  2  F  #  #  #  #  #
   4   ·  ·  1  1  1  2  #  #  #
   5   ·  ·  ·  ·  ·  2  #  #  #
   6   ·  ·  ·  ·  ·  1  #  #  #
   7   ·  ·  ·  ·  ·  1  #  #  #
   8   ·  ·  ·  ·  ·  1  #  #  #
   9   ·  ·  ·  ·  ·  1  #  #  #
> a number that is used · ?? the guess
The 1 at 1,2 can only mean the mine at 1,3.
A better move: 3,5. The 2 at 3,3 has only 2 cells for its mines, so 3,4 is a
mine; that gives the 1 at 4,4 all its mines, so 3,5 is safe.

Next: quente mines train 1 --move 3

$ quente mines review --all
Minesweeper · 9×9, 10 mines · round 1 · practice

Lost on a mine that the numbers had proven.

      Move       Risk  Least
  1.  open  5,5    0%     0%  safe
  3.  open  1,3  100%     0%  a proven mine; lost here

Before move 3:
       1  2  3  4  5  6  7  8  9
   1   · >1 ??  #  #  #  #  #  #
   2   ·  1  3  #  #  #  #  #  #
   3   ·  ·  2  F  #  #  #  #  #
   4   ·  ·  1  1  1  2  #  #  #
   5   ·  ·  ·  ·  ·  2  #  #  #
   6   ·  ·  ·  ·  ·  1  #  #  #
   7   ·  ·  ·  ·  ·  1  #  #  #
   8   ·  ·  ·  ·  ·  1  #  #  #
   9   ·  ·  ·  ·  ·  1  #  #  #
> a number that is used · ?? the guess
The 1 at 1,2 can only mean the mine at 1,3.
A better move: 3,5. The 2 at 3,3 has only 2 cells for its mines, so 3,4 is a
mine; that gives the 1 at 4,4 all its mines, so 3,5 is safe.

Next: quente mines train 1 --move 3
"#]]);
}

#[test]
fn a_review_of_a_losing_chord_names_the_wrong_flag_and_marks_the_cells_that_it_opened() {
    let home = Home::from_script("mines new --seed 1 --start 5,5\nmines flag 3,5\nmines chord 4,4");
    home.assert_transcript(str![[r#"
$ quente mines review
Minesweeper · 9×9, 10 mines · round 1 · practice

Lost on a mine that the numbers had proven. The flag at 3,5 was wrong.

      Move        Risk  Least
  3.  chord  4,4  100%     0%  a proven mine; lost here

Before move 3:
       1  2  3  4  5  6  7  8  9
   1   ·  1  #  #  #  #  #  #  #
   2   ·  1  3  #  #  #  #  #  #
   3   ·  · >2 ??  F  #  #  #  #
   4   ·  ·  1  1  1  2  #  #  #
   5   ·  ·  ·  ·  ·  2  #  #  #
   6   ·  ·  ·  ·  ·  1  #  #  #
   7   ·  ·  ·  ·  ·  1  #  #  #
   8   ·  ·  ·  ·  ·  1  #  #  #
   9   ·  ·  ·  ·  ·  1  #  #  #
> a number that is used · ?? the guess
The 2 at 3,3 has only 2 cells for its mines, so 3,4 is a mine.
A better move: 3,6. The 2 at 3,3 has only 2 cells for its mines, so 3,4 is a
mine; that gives the 1 at 4,5 all its mines, so 3,6 is safe.

Next: quente mines train 1 --move 3
"#]]);
}

#[test]
fn a_review_of_many_guesses_lists_only_a_few() {
    let cells: String = (1..=40).map(|col| format!(" 1,{}", 2 * col)).collect();
    let home = home_after(&"*.".repeat(41), &cells);
    home.json("mines give-up");
    home.assert_transcript(str![[r#"
$ quente mines review
Minesweeper · 1×82, 41 mines · round 1 · practice

Given up, with no needless guess.

      Move         Risk  Least
  1.  open  1,2   50.0%  50.0%  a good guess
  2.  open  1,4   49.4%  49.4%  a good guess
  3.  open  1,6   49.4%  49.4%  a good guess
  4.  open  1,8   49.3%  49.3%  a good guess
  5.  open  1,10  49.3%  49.3%  a good guess
35 more: --all lists every move.

Before move 1:
                        1 1 1 1 1 1 1 1 1 1 2 2 2 2 2 2 2 2 2
      1 2 3 4 5 6 7 8 9 0 1 2 3 4 5 6 7 8 9 0 1 2 3 4 5 6 7 8
   1  #?? # # # # # # # # # # # # # # # # # # # # # # # # # #

      2 3 3 3 3 3 3 3 3 3 3 4 4 4 4 4 4 4 4 4 4 5 5 5 5 5 5 5
      9 0 1 2 3 4 5 6 7 8 9 0 1 2 3 4 5 6 7 8 9 0 1 2 3 4 5 6
   1  # # # # # # # # # # # # # # # # # # # # # # # # # # # #

      5 5 5 6 6 6 6 6 6 6 6 6 6 7 7 7 7 7 7 7 7 7 7 8 8 8
      7 8 9 0 1 2 3 4 5 6 7 8 9 0 1 2 3 4 5 6 7 8 9 0 1 2
   1  # # # # # # # # # # # # # # # # # # # # # # # # # #
?? the guess
No cell was known to be safe.

Next: quente mines retry 1
"#]]);
    assert_eq!(home.text("mines review --all").matches(" open ").count(), 40);
}

#[test]
fn the_mine_count_alone_proves_a_cell_safe() {
    let home = Home::new();
    home.start_mines("*...");
    home.json("mines open 1,2");
    let hint = json!({"open": [1, 4], "risk": 0.0, "safe": [[1, 4]], "exact": true, "risks": [[0.5, null, 0.5, 0.0]]});
    assert_fields(&home.json("mines hint --map"), hint);
    home.assert_transcript(str![[r#"
$ quente mines hint --map
       1  2  3  4
   1  50  1 50 ok

ok safe · ** mine · 01–99 chance of a mine, in per cent

Hint: open 1 4 (practice: no record)
Only counting proves 1,4 safe: with a mine there, the total of mines could not
be met.

Next: quente mines open 1 4
"#]]);

    home.json("mines open 1,1");
    assert_fields(
        &home.json("mines review")["moves"][1],
        json!({"row": 1, "col": 1, "risk": 0.5, "least_risk": 0.0}),
    );
}

#[test]
fn a_wrong_flag_comes_before_any_other_hint() {
    let home = Home::from_script("mines new --seed 1 --start 5,5\nmines flag 3,4 1,9");
    // 3,4 is a mine, and nothing is known of 1,9.
    assert_eq!(home.json("mines hint")["wrong_flags"], json!([]));
    home.json("mines flag 3 5");
    let hint = home.json("mines hint");
    assert_eq!([&hint["wrong_flags"], &hint["open"]], [&json!([[3, 5]]), &json!([3, 5])]);
    assert!(home.text("mines hint").starts_with("The flag at 3,5 is wrong.\n"));
    let nudge = home.json("mines hint --nudge");
    assert_eq!(nudge["look_at"], json!([[3, 3], [4, 4]]));
    let reason = nudge["reason"].as_str().unwrap();
    assert!(reason.starts_with("One of your flags is on a safe cell") && !reason.contains("3,5"));

    home.batch("mines new --force\nmines flag 1,1");
    assert_eq!(home.json("mines hint")["wrong_flags"], json!([]));
}
