//! The clock, the 3BV and the streaks of Minesweeper.

use std::collections::BTreeSet;

use proptest::prelude::*;
use serde_json::{Value, json};
use snapbox::str;

use crate::support::{Home, assert_fields, check_property};

/// Runs a script this many seconds after noon, and returns its last answer.
fn at(home: &Home, seconds: f64, script: &str) -> Value {
    home.batch_at(&format!("2030-01-31T12:00:{seconds:06.3}Z"), script).pop().unwrap()
}

/// A home with the layout `.*.`, which takes two clicks.
fn home_with_board() -> Home {
    let home = Home::new();
    std::fs::write(home.path().join("board"), ".*.").unwrap();
    home
}

#[test]
fn the_time_runs_from_the_first_open_to_the_end() {
    let home = home_with_board();
    at(&home, 0.0, "mines new --layout board");
    let before = json!({"seconds": 5, "time_ms": null, "three_bv": null});
    assert_fields(&at(&home, 5.0, "mines flag 1,2"), before);
    assert_eq!(at(&home, 10.0, "mines open 1,1")["time_ms"], 0);
    assert_fields(&at(&home, 11.5, "mines status"), json!({"time_ms": 1500, "three_bv": null}));
    at(&home, 22.39, "mines open 1,3");
    let end = json!({"seconds": 22, "time_ms": 12_390, "three_bv": 2});
    assert_fields(&at(&home, 59.0, "mines status"), end);
    home.assert_transcript(str![[r#"
$ quente mines status
Minesweeper · 1×3, 1 mine · round 1 · practice

  1.  flag  1,2  flag on
  2.  open  1,1  1 mine around
  3.  open  1,3  1 mine around

       1  2  3
   1   1  F  1

mines left: 0 · 12.3 s

Congratulations! You cleared the board in 12.3 s.
3BV 2 · 0.16 3BV/s
To deal this board again:
  quente mines retry 1

Next: quente mines new, or quente mines review

$ quente mines status --lang pt
Minas · 1×3, 1 mina · partida 1 · treino

  1.  marcar  L1C2  bandeira posta
  2.  abrir   L1C1  1 mina à volta
  3.  abrir   L1C3  1 mina à volta

       1  2  3
   1   1  F  1

minas por marcar: 0 · 12,3 s

Parabéns! Limpou o tabuleiro em 12,3 s.
3BV 2 · 0,16 3BV/s
Para repetir este tabuleiro:
  quente minas repetir 1

A seguir: quente minas novo, ou quente minas rever
"#]]);

    let unlaid = at(&home, 0.0, "mines new\nmines flag 1,1\nmines give-up");
    assert_fields(&unlaid, json!({"time_ms": null, "three_bv": null}));
}

#[test]
fn an_undo_of_the_last_move_goes_on_from_the_time_played() {
    let home = home_with_board();
    at(&home, 0.0, "mines new --layout board\nmines open 1,1");
    at(&home, 4.0, "mines open 1,2");
    assert_eq!(at(&home, 30.0, "mines undo")["time_ms"], 4000);
    assert_eq!(at(&home, 31.5, "mines open 1,3")["time_ms"], 5500);
}

#[test]
fn a_round_of_format_1_is_timed_from_its_start() {
    let home = Home::with_fixture();
    let round = home.batch("mines status").remove(0);
    assert_eq!(round["time_ms"].as_u64().unwrap() / 1000, round["seconds"]);
}

#[test]
fn records_follow_the_time_played_to_the_millisecond() {
    let home = home_with_board();
    for (player, dealt, opened, ended) in
        [("Ana", 0.0, 1.0, 3.9), ("Rui", 4.0, 30.0, 32.8), ("Eva", 33.0, 33.0, 38.9)]
    {
        at(&home, dealt, &format!("mines new --layout board --player {player}"));
        at(&home, opened, "mines open 1,1");
        at(&home, ended, "mines open 1,3");
    }
    let row = json!({"best": 2, "best_ms": 2800, "holder": "Rui", "mean": 3.0});
    assert_fields(&home.json("mines records --practice")["records"][0], row);
    assert_fields(
        &home.json("mines records")["records"][0],
        json!({"best": null, "best_ms": null}),
    );
    home.assert_transcript(str![[r#"
$ quente mines records --practice
Minesweeper

1×3, 1 mine
  Played  Won   Mean      Streak  Record
       3    3  3.8 s  3 (most 3)  2.8 s (Rui)

Next: quente mines new
"#]]);
    let rui = &home.json("players --practice")["players"][2]["by_settings"][0];
    assert_fields(rui, json!({"best": 2, "best_ms": 2800, "mean": 2.0}));
}

/// 3BV from its definition: the regions of zeros, and the other free cells that touch no zero.
fn three_bv(mined: &[Vec<bool>]) -> usize {
    let cells = || (0..mined.len()).flat_map(|row| (0..mined[0].len()).map(move |col| (row, col)));
    let near =
        |a: (usize, usize), b: (usize, usize)| a.0.abs_diff(b.0) <= 1 && a.1.abs_diff(b.1) <= 1;
    let is_zero = |cell| !cells().any(|other| near(cell, other) && mined[other.0][other.1]);
    let mut zeros: BTreeSet<_> = cells().filter(|&cell| is_zero(cell)).collect();
    let is_alone = |&cell: &(usize, usize)| {
        !mined[cell.0][cell.1] && !zeros.iter().any(|&zero| near(cell, zero))
    };
    let mut clicks = cells().filter(is_alone).count();
    while let Some(start) = zeros.pop_first() {
        let mut region = vec![start];
        while let Some(cell) = region.pop() {
            region.extend(zeros.iter().filter(|&&zero| near(cell, zero)));
            zeros.retain(|&zero| !near(cell, zero));
        }
        clicks += 1;
    }
    clicks
}

#[test]
fn three_bv_agrees_with_its_definition() {
    let home = Home::new();
    let boards = prop::collection::vec(prop::collection::vec(prop::bool::weighted(0.13), 9), 2..9);
    check_property(40, boards, |mut mined| {
        (mined[0][0], mined[1][4]) = (true, false);
        let row = |row: &Vec<bool>| row.iter().map(|&mine| if mine { '*' } else { '.' }).collect();
        home.start_mines(&mined.iter().map(row).collect::<Vec<String>>().join("\n"));
        assert_eq!(home.json("mines give-up")["three_bv"], three_bv(&mined));
    });
}
