//! `status`: which round it shows, and how many of its moves.

use serde_json::json;
use snapbox::str;

use crate::support::{Home, field_of_each};

#[test]
fn an_id_shows_that_round_of_that_game() {
    let home = Home::with_fixture();
    for round in home.json("history")["rounds"].as_array().unwrap() {
        let game = round["game"].as_str().unwrap().replace("hot-cold", "");
        assert_eq!(&home.json(&format!("{game} status {}", round["id"])), round);
    }
    assert_eq!(home.json("status 10"), home.json("status"));
    home.assert_errors(str![[r#"
$ quente status 0
no-round: There is no finished round of Hot and Cold with id 0.
To list them: quente history --game hot-cold

$ quente status 3
no-round: There is no finished round of Hot and Cold with id 3.
To list them: quente history --game hot-cold

$ quente status 11
no-round: There is no finished round of Hot and Cold with id 11.
To list them: quente history --game hot-cold

$ quente status 99
no-round: There is no finished round of Hot and Cold with id 99.
To list them: quente history --game hot-cold

$ quente mines status 1
no-round: There is no finished round of Minesweeper with id 1.
To list them: quente history --game mines
"#]]);
    home.assert_transcript(str![[r#"
$ quente status 1
Hot and Cold · médio · round 1 · Zé

  1.  250  quente (hot)  off by 6–15
  2.  240  correct

Congratulations! You got it in 2 attempts. The number was 240.

Next: quente review 1

$ quente status 2 --exit-status
Hot and Cold · fácil · round 2 · practice

  1.  50  frio (cold)  off by 11 or more
  2.  60  frio (cold)  off by 11 or more

You gave up after 2 attempts. The number was 8.

Next: quente review 2
exit status: 11
"#]]);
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
