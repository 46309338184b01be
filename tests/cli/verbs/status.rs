//! `status`: which round it shows, and how many of its moves.

use serde_json::json;

use crate::support::{Home, assert_contains, field_of_each};

#[test]
fn an_id_shows_that_round_of_that_game() {
    let home = Home::with_fixture();
    for round in home.json("history")["rounds"].as_array().unwrap() {
        let game = round["game"].as_str().unwrap().replace("hot-cold", "");
        assert_eq!(&home.json(&format!("{game} status {}", round["id"])), round);
    }
    assert_eq!(home.json("status 10"), home.json("status"));
    for line in ["status 0", "status 3", "status 11", "status 99", "mines status 1"] {
        home.assert_error(line, "no-round");
    }
    assert_contains(&home.text("status 1"), "The number was 240. Next: quente review 1");
    assert_eq!(home.run("status 2 --exit-status").code, Some(11));
    assert_eq!(home.completions("status "), ["2", "1"]);
}

#[test]
fn showing_a_finished_round_does_not_end_play() {
    let answers =
        Home::with_fixture().run_with_stdin("play --json", "status 1\n777\n").json_lines();
    assert_eq!(field_of_each(&answers.into(), "id"), json!([1, 10]));
}

/// The numbers of the moves that a text lists.
fn moves_listed(text: &str) -> Vec<usize> {
    text.lines().filter_map(|line| line.trim().split_once(". ")?.0.parse().ok()).collect()
}

#[test]
fn the_text_of_a_long_round_has_the_latest_moves_and_the_way_to_see_them_all() {
    let games = [
        ("mines", "", "mines flag 1,1\nmines unflag 1,1\n", 10),
        ("hilo", "--secret 1 --attempts 1000", "hilo guess 2\nhilo guess 3\n", 40),
        (
            "mastermind",
            "--secret 0123 --attempts 1000",
            "mastermind guess 4567\nmastermind guess 5678\n",
            40,
        ),
    ];
    for (game, options, two_moves, listed) in games {
        let home = Home::from_script(&format!("{game} new {options}\n{}", two_moves.repeat(51)));
        for verb in ["undo", "status"] {
            let text = home.text(&format!("{game} {verb}"));
            assert_eq!(moves_listed(&text), (102 - listed..=101).collect::<Vec<_>>());
            let all = text.lines().find_map(|line| line.split_once("For all: quente ")).unwrap().1;
            assert_eq!(moves_listed(&home.text(all)), (1..=101).collect::<Vec<_>>());
        }
        assert_eq!(home.json(&format!("{game} status"))["moves"].as_array().unwrap().len(), 101);
    }
}
