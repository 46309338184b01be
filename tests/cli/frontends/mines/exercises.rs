//! Puzzles, nudges and judgements in Minesweeper, checked against the numbers by brute force.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::{Value, json};
use snapbox::str;

use crate::support::{Home, assert_contains, assert_fields};

/// A row and a column, from 1.
type Cell = [u64; 2];

/// Each open cell, with its number and the covered cells around it.
fn numbers(round: &Value) -> BTreeMap<Cell, (usize, Vec<Cell>)> {
    let mut cells = BTreeMap::new();
    for (row, text) in (1..).zip(round["board"].as_array().unwrap()) {
        cells.extend(
            (1..).zip(text.as_str().unwrap().chars()).map(|(col, symbol)| ([row, col], symbol)),
        );
    }
    let covered_around = |[row, col]: Cell| {
        let touches = |other: &Cell| other[0].abs_diff(row) <= 1 && other[1].abs_diff(col) <= 1;
        cells.keys().filter(|other| touches(other) && cells[*other] == '#').copied().collect()
    };
    let number = |(&cell, symbol): (&Cell, &char)| {
        Some((cell, (symbol.to_digit(10)? as usize, covered_around(cell))))
    };
    cells.iter().filter_map(number).collect()
}

/// Whether a chain of single numbers proves some cell safe.
fn singles_prove_a_safe_cell(round: &Value) -> bool {
    let numbers = numbers(round);
    // Until a cell is safe, a mine is proven only by a number with no more cells than mines.
    let full = numbers.values().filter(|(value, around)| *value == around.len());
    let mines: BTreeSet<&Cell> = full.flat_map(|(_, around)| around).collect();
    numbers.values().any(|(value, around)| {
        around.len() > *value && around.iter().filter(|cell| mines.contains(cell)).count() == *value
    })
}

/// The cells that are free in every way to satisfy these numbers.
fn proven_safe(round: &Value, used: &[Cell]) -> Vec<Cell> {
    let numbers = numbers(round);
    let cells = BTreeSet::from_iter(used.iter().flat_map(|number| &numbers[number].1));
    let bit = |cell: &Cell| 1_u32 << cells.iter().position(|one| *one == cell).unwrap();
    let masks = used
        .iter()
        .map(|number| (numbers[number].0, numbers[number].1.iter().map(bit).sum::<u32>()));
    let masks: Vec<(usize, u32)> = masks.collect();
    let fits = |layout: &u32| {
        masks.iter().all(|(value, mask)| (layout & mask).count_ones() as usize == *value)
    };
    let ever_mined = (0..1 << cells.len()).filter(fits).fold(0, |any, layout| any | layout);
    cells.iter().filter(|cell| ever_mined & bit(cell) == 0).map(|&&cell| cell).collect()
}

#[test]
fn a_puzzle_needs_more_than_single_numbers_and_the_nudge_points_to_its_proof() {
    let home = Home::new();
    for seed in 0..30 {
        let settings = ["", "--first safe", "--preset intermediate --no-guess"][seed % 3];
        let answers = home
            .batch(&format!("mines train --puzzle --seed {seed} {settings}\nmines hint --nudge"));
        let (round, nudge) = (&answers[0], &answers[1]);
        assert_fields(round, json!({"status": "playing", "practice": true, "unaided": false}));
        assert!(!singles_prove_a_safe_cell(round) && nudge["has_safe"] == true, "{round}");

        let look_at: Vec<Cell> = serde_json::from_value(nudge["look_at"].clone()).unwrap();
        let [row, col] = proven_safe(round, &look_at)[0];
        assert!(!nudge["reason"].as_str().unwrap().contains(&format!(" {row},{col}")), "{nudge}");
        // A flag is no answer.
        let answers = home.batch(&format!(
            "mines flag {row},{col}\nmines unflag {row},{col}\nmines open {row},{col}"
        ));
        assert!(
            answers[1]["exercise"]["solved"].is_null()
                && answers[2]["reason"].as_str().unwrap().starts_with("The move is good")
        );
    }
}

#[test]
fn a_seed_gives_the_same_puzzle_on_every_system() {
    Home::new().assert_transcript(str![[r#"
$ quente mines train --puzzle --seed 1
Minesweeper · 9×9, 10 mines · round 1 · puzzle

Open every cell that has no mine. A number counts the mines around its cell.

       1  2  3  4  5  6  7  8  9
   1   ·  ·  ·  1  #  1  1  1  1
   2   ·  ·  ·  1  1  1  1  #  1
   3   ·  ·  ·  ·  ·  ·  2  3  3
   4   1  1  1  ·  1  1  2  #  #
   5   1  #  1  ·  1  #  2  3  #
   6   1  2  2  1  1  2  2  2  #
   7   ·  1  #  1  ·  1  #  2  #
   8   ·  1  1  1  ·  1  2  #  #
   9   ·  ·  ·  ·  ·  ·  1  #  #

Open a cell that is proven safe. No single number proves one, so compare them.

Next: quente mines open ROW COL

$ quente mines hint --nudge
       1  2  3  4  5  6  7  8  9
   1   ·  ·  ·  1  #  1  1  1  1
   2   ·  ·  ·  1  1  1  1  #  1
   3   ·  ·  ·  ·  ·  ·  2  3  3
   4   1  1  1  ·  1  1  2  #  #
   5   1  #  1  ·  1  #  2 >3  #
   6   1  2  2  1  1 >2  2 >2  #
   7   ·  1  #  1  ·  1  #  2  #
   8   ·  1  1  1  ·  1  2  #  #
   9   ·  ·  ·  ·  ·  ·  1  #  #
> a number that is used

There is a safe cell. Compare the 3 at 5,8 and the 2 at 6,8: how many mines must
be in the covered cells that they share? You also need the 2 at 6,6. (with help,
it does not count as solved)

Next: quente mines open ROW COL

$ quente mines open 9,9
       1  2  3  4  5  6  7  8  9
   1   ·  ·  ·  1  #  1  1  1  1
   2   ·  ·  ·  1  1  1  1  #  1
   3   ·  ·  ·  ·  ·  ·  2  3  3
   4   1  1  1  ·  1  1  2  #  #
   5   1  #  1  ·  1  #  2  3  #
   6   1  2  2  1  1  2  2  2  #
   7   ·  1  #  1  ·  1  #  2  #
   8   ·  1  1  1  ·  1  2  #  #
   9   ·  ·  ·  ·  ·  ·  1  #  1

9,9: 1 mine around · mines left: 10 · 0 s

Not solved. The move is good, but only one that you find with no help counts.
Only counting proves 9,9 safe: with a mine there, the total of mines could not
be met.

Next: quente mines train, or quente mines open ROW COL
"#]]);
}

#[test]
fn a_nudge_says_when_there_is_no_safe_cell_and_when_it_takes_counting() {
    let nudge = |layout: &str, cells: &str| {
        let home = Home::new();
        home.start_mines(layout);
        home.batch(&format!("mines open {cells}\nmines hint --nudge")).pop().unwrap()
    };
    assert_fields(&nudge("*..", "1,2"), json!({"has_safe": false, "look_at": []}));
    assert_fields(&nudge("*...", "1,2"), json!({"has_safe": true, "look_at": []}));
    assert_fields(
        &nudge("..*...*", "1,1 1,4"),
        json!({"has_safe": true, "look_at": [[1, 2], [1, 4]]}),
    );
    assert_eq!(Home::from_script("mines new").json("mines hint --nudge")["has_safe"], true);
}

#[test]
fn a_mistake_is_solved_by_a_safe_cell_or_a_good_guess_even_if_that_loses() {
    let solved = |layout: &str, mistake: &str, answer: &str| {
        let home = Home::new();
        home.start_mines(layout);
        let answers = home.batch(&format!(
            "mines open 1,2\nmines open {mistake}\nmines train\nmines open {answer}"
        ));
        assert_fields(&answers[2]["exercise"], json!({"kind": "mistake", "round": 1, "move": 2}));
        answers[3]["exercise"]["solved"] == true
    };
    // The only mine is beside the 1, so the last cell is safe. The third is free only by luck.
    assert!(solved("*...", "1,1", "1,4") && !solved("*...", "1,1", "1,3"));
    // Each cell beside the 1 has a risk of a half, and each of the last four a risk of three quarters.
    assert!(solved("*..***.", "1,5", "1,1") && !solved("*..***.", "1,5", "1,7"));
}

#[test]
fn a_review_first_proves_that_the_cell_was_a_mine() {
    let home = Home::from_script(
        "mines new --preset intermediate --no-guess --seed 557683510837478 --start 8,8\nmines open 13,5",
    );
    let review = home.text("mines review");
    assert_contains(
        &review,
        "?? the guess The 1 at 12,6 can only mean the mine at 13,5. A better move: 6,5.",
    );
    assert_contains(&review, "Lost on a mine that the numbers had proven.");
    assert!(review.ends_with("Next: quente mines train 1 --move 2\n"), "{review}");
}

#[cfg(unix)]
#[test]
fn the_full_screen_has_keys_for_an_exercise_and_for_a_nudge() {
    let home = Home::new();
    home.start_mines("..*...*");
    home.batch("mines open 1,1 1,4");
    let mut terminal = super::start_full_screen(&home);
    terminal.press("i");
    terminal.wait_for("First use the 1 at 1,2");
    assert!(!terminal.screen().contents().contains("ok"));
    terminal.press("l ");
    terminal.wait_for("You lost");
    terminal.press("e");
    terminal.wait_for("This was round 1, before move 3.");
    terminal.press("l ");
    terminal.wait_for("Solved.");
    terminal.press("e");
    terminal.wait_for("round 3 · puzzle");
}
