//! How the full screen of Minesweeper looks, and how one round leads to the next.

use std::collections::BTreeSet;

use serde_json::json;
use vt100::Color;

use super::start_full_screen;
use crate::support::{Home, Terminal, assert_contains, assert_fields};

/// The backgrounds of the two columns of a cell, on a board of at most nine columns.
fn backgrounds(terminal: &Terminal, top: u16, row: u16, col: u16) -> [Color; 2] {
    [3, 4].map(|left| terminal.screen().cell(top + row, left + 2 * col).unwrap().bgcolor())
}

#[test]
fn each_kind_of_cell_is_a_tile_of_its_own_colours_whatever_the_theme() {
    let home = Home::new();
    home.start_mines("*.*.*\n.....\n.....\n.*.*.");
    home.batch("mines flag 1,1 4,5\nmines open 2,2");
    let mut terminal = start_full_screen(&home);
    terminal.press("kl ");
    terminal.wait_for("You lost");
    // Covered, open, hit and a wrong flag.
    let kinds =
        [(3, 1), (2, 2), (1, 3), (4, 5)].map(|(row, col)| backgrounds(&terminal, 2, row, col));
    let mut distinct = BTreeSet::new();
    for [left, right] in kinds {
        let Color::Idx(index @ 16..) = left else { panic!("{left:?} depends on the theme") };
        assert!(left == right && distinct.insert(index));
    }
    let screen = terminal.screen().contents();
    assert!(['⚑', '●', '✗'].iter().all(|picture| screen.contains(*picture)), "{screen}");
}

#[test]
fn a_single_command_draws_tiles_only_on_a_terminal_and_with_the_same_text() {
    let home = Home::from_script("mines new --seed 1 --start 5,5");
    let mut terminal = Terminal::start(&home, "quente mines flag 1,3");
    terminal.wait_for("Next:");
    assert_ne!(backgrounds(&terminal, 0, 1, 9)[0], Color::Default);
    assert_contains(&terminal.screen().contents(), "1 · 1 F # # # # # #");
    assert!(!home.text("mines status --color always").contains("48;5"));
}

#[test]
fn expert_fits_80_by_24_with_a_hint_and_narrow_lines_are_cut_cleanly() {
    let home = Home::from_script("mines new --preset expert --no-guess --seed 1 --start 8,15");
    for options in ["--lang en", "--lang pt"] {
        let mut terminal = Terminal::start(&home, &format!("quente mines play {options}"));
        terminal.wait_for("1-3");
        terminal.press("t");
        terminal.wait_for("ok");
        terminal.wait_until("the whole board", |terminal| {
            let screen = terminal.screen().contents();
            screen.contains("\n  16 ") && screen.contains(" z ") && !screen.contains(['↓', '→'])
        });
    }
    let mut terminal = Terminal::start_with_width(&home, "quente mines play", 50);
    terminal.wait_for("q leave");
    let screen = terminal.screen().contents();
    let lines: Vec<&str> = screen.lines().collect();
    assert_eq!(lines[0], "Minesweeper · 16×30, 99 mines, no guessing");
    assert_eq!(lines[lines.len() - 1], "? help · q leave · n new · 1-3 size · i nudge");
}

#[test]
fn a_hint_and_the_risks_can_be_read_without_colour() {
    let home = Home::from_script("mines new --seed 1 --start 5,5");
    let mut terminal = Terminal::start(&home, "env NO_COLOR=1 quente mines play");
    terminal.wait_for("q leave");
    terminal.press("t");
    terminal.wait_for(">2 **[ok]");
    terminal.press("m");
    terminal.wait_for("chance of a mine");
    terminal.press("n");
    terminal.wait_for("Press that key again");
    terminal.press("n");
    terminal.wait_for("round 2");
    assert_eq!(home.json("mines status")["practice"], false);
}

#[test]
fn the_map_of_risks_keeps_the_flags_in_sight() {
    let home = Home::from_script("mines new --seed 1 --start 5,5\nmines flag 1,8 3,4 3,5");
    let mut terminal = start_full_screen(&home);
    terminal.press("m");
    terminal.wait_for("chance of a mine");
    // The flag at 3,5 is on a cell that is proven safe.
    let screen = terminal.screen().contents();
    assert_eq!((screen.matches('⚑').count(), screen.matches('✗').count()), (2, 1), "{screen}");
}

#[test]
fn a_hint_that_is_too_long_for_the_screen_keeps_its_answer() {
    let home = Home::from_script("mines new --seed 1 --start 5,5");
    let mut terminal = Terminal::start_with_width(&home, "quente mines play", 12);
    terminal.wait_for("? help");
    terminal.press("t");
    terminal.wait_for("safe.");
    assert_contains(&terminal.screen().contents(), "3,5 is safe.");
    assert!(terminal.screen().contents().lines().any(|line| line == "…"));
}

#[test]
fn another_key_takes_back_the_question_about_giving_up() {
    let home = Home::from_script("mines new --seed 1 --start 5,5");
    let mut terminal = start_full_screen(&home);
    terminal.press("n");
    terminal.wait_for("Press that key again");
    terminal.press("j");
    terminal.wait_until("no question", |terminal| !terminal.screen().contents().contains("Press"));
}

#[test]
fn keys_deal_a_new_board_the_same_one_or_a_preset() {
    let home =
        Home::from_script("mines new --rows 12 --no-guess --seed 1 --start 5,5 --player Ana");
    let first = home.json("mines status");
    let mut terminal = start_full_screen(&home);
    // A round with moves is given up only by the same key twice in a row.
    terminal.press("nlrr");
    terminal.wait_for("round 2");
    let same = json!({"id": 2, "practice": true, "player": "Ana", "board": first["board"]});
    assert_fields(&home.json("mines status"), same);
    terminal.press("nn");
    terminal.wait_for("round 3");
    let new =
        json!({"practice": false, "player": "Ana", "settings": first["settings"], "moves": []});
    assert_fields(&home.json("mines status"), new);
    for (key, title) in [("3", "16×30, 99 mines"), ("2", "16×16, 40 mines"), ("1", "9×9, 10 mines")]
    {
        terminal.press(key);
        terminal.wait_for(&format!("{title}, no guessing · round 3 · Ana"));
    }
    terminal.press("?");
    terminal.wait_for("the same board again");
    terminal.press("x");
    terminal.wait_for("q leave");
}

#[test]
fn the_end_shows_the_figures_and_the_record_and_waits_for_a_key() {
    let home = Home::new();
    // With this seed the mine is at 1,2, so the board takes one click on each side.
    let round =
        "mines new --rows 1 --cols 3 --mines 1 --first safe --player Ana --start 1,1 --seed 0";
    for (start, end) in [("12:00:00", Some("12:00:09")), ("12:01:00", None)] {
        home.batch_at(&format!("2030-01-31T{start}Z"), round);
        home.replace_in_file("state.json", r#""practice":true"#, r#""practice":false"#);
        if let Some(end) = end {
            home.batch_at(&format!("2030-01-31T{end}Z"), "mines open 1,3");
        }
    }
    let mut terminal =
        Terminal::start(&home, "env QUENTE_NOW=2030-01-31T12:01:02.59Z quente mines play");
    terminal.wait_for("q leave");
    terminal.press("ll  f");
    terminal.wait_for("It beats Ana's 9.0 s.");
    assert_contains(
        &terminal.screen().contents(),
        "in 2.5 s. 3BV 2 · 0.77 3BV/s · streak: 2 New record!",
    );
    terminal.press("n");
    terminal.wait_for("round 3");
}

#[test]
fn a_win_flags_its_mines_and_a_practice_round_shows_no_streak() {
    let home = Home::new();
    home.start_mines("...\n...\n..*");
    let mut terminal = start_full_screen(&home);
    terminal.press(" ");
    terminal.wait_for("3BV 1");
    let screen = terminal.screen().contents();
    assert_contains(&screen, "mines left: 0");
    assert!(
        screen.contains('⚑') && !screen.contains('●') && !screen.contains("streak"),
        "{screen}"
    );
}

#[test]
fn play_goes_on_with_the_last_settings_unless_it_is_given_any() {
    let home = Home::from_script("mines new --preset expert --first safe\nmines flag 1,1");
    let last = home.json("mines give-up")["settings"].take();
    home.text("mines play");
    assert_fields(&home.json("mines status"), json!({"id": 2, "settings": last}));
    home.text("mines play --force --seed 1");
    assert_eq!(home.json("mines status")["settings"]["cols"], 9);
}
