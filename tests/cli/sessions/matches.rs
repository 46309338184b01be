//! Who wins at `menu`, and the match that `--rounds` makes of it.

use serde_json::json;
use snapbox::str;

use super::menu::round_won_in;
use crate::support::{Home, assert_contains, assert_text, field_of_each};

const WON_WITH_A_HINT: &str = "2\n77\n\nhint\n77\n";
const GIVEN_UP: &str = "2\n77\n\n1\ngive-up\n";

/// The last line of the final score, after these rounds.
fn verdict(players: &str, rounds: &[&str]) -> String {
    let text =
        Home::new().run_with_stdin(&format!("menu --echo {players}"), rounds.concat()).text();
    let (score, _) = text.split_once("\n\nEverything is saved").unwrap();
    score.lines().rfind(|line| !line.starts_with("To rank")).unwrap().into()
}

#[test]
fn there_is_a_winner_only_after_equal_turns_at_one_level() {
    let [one, two, nine] = [1, 2, 9].map(round_won_in);
    let unequal = "There is no winner: not everybody had the same number of turns.";
    assert_eq!(verdict("Ana Rui Eva", &[&one]), unequal);
    assert_eq!(verdict("Ana Rui", &[&one, &two, &one]), unequal);
    assert_eq!(
        verdict("Ana Rui", &[&two, "2\n77\n2\n77\n"]),
        "There is no winner: the rounds were not equally hard."
    );
    assert_eq!(verdict("Ana Rui Eva", &[&two, &nine, &one]), "Eva wins!");
    assert_eq!(verdict("Ana Rui Eva", &[&two, &two, &nine]), "It is a tie between Ana and Rui.");
    assert_eq!(verdict("Ana Rui", &[GIVEN_UP, GIVEN_UP]), "There is no winner.");
}

#[test]
fn a_win_with_help_beats_a_loss_and_never_a_win_without() {
    let [two, nine] = [2, 9].map(round_won_in);
    assert_eq!(verdict("Ana Rui", &[WON_WITH_A_HINT, GIVEN_UP]), "Ana wins!");
    assert_eq!(verdict("Ana Rui", &[WON_WITH_A_HINT, &nine]), "Rui wins!");
    // Ana's hint must not take her bad round out of the score.
    assert_eq!(verdict("Ana Rui", &[&two, &two, WON_WITH_A_HINT, &nine]), "Rui wins!");
}

#[test]
fn a_match_keeps_its_first_level_and_ends_by_itself() {
    let home = Home::new();
    // Only the first round asks for the level. 600 is too large for it, and is asked for again.
    let input = "2\n2\n400\n400\n2\n600\n7\n1\n7\n2\n8\nhint\n8\n2\n9\n1\n2\n9\n2\n10\n";
    let output = home.run_with_stdin("menu --echo Ana Rui --rounds 2", input);
    let text = output.expect_stderr("Warning: That number is out of range (1–500).\n").text();
    assert_contains(&text, "Ana guesses next (2 of 2).");
    assert_text(
        text.split_once("The number was 9.\n").unwrap().1,
        str![[r#"

Final score
      Player  Played  Won alone  Mean  Won with help  Best
  1.  Rui          2          2   2.5              0  2 attempts
  2.  Ana          2          1   1.0              1  1 attempt
The rounds won alone count first, then the mean, and then those won with help.
Rui wins!

Everything is saved, and no round is open.

Next: quente set-secret

"#]],
    );
    let rounds = &home.json("history")["rounds"];
    assert_eq!(field_of_each(rounds, "player"), json!(["Ana", "Rui", "Ana", "Rui"]));
    assert_eq!(field_of_each(rounds, "settings"), json!(vec![json!({"level": "medio"}); 4]));
    assert_eq!(home.json("quit")["open"], json!([]));
}

#[test]
fn a_player_who_has_had_every_turn_of_a_match_gets_no_more() {
    let home = Home::new();
    // Ana gives one round up and wins another, in a single turn.
    let input = "2\n\n77\n1\nnew 7 --force\n7\n2\n5\n1\n5\n2\n6\n6\n";
    let text = home.run_with_stdin("menu --echo Ana Rui --rounds 2", input).text();
    let players = field_of_each(&home.json("history")["rounds"], "player");
    assert_eq!(players, json!(["Ana", "Ana", "Rui", "Rui"]));
    assert_contains(&text, "Rui wins!");
}

#[test]
fn a_number_that_was_set_before_a_match_is_its_first_round() {
    let home = Home::from_script("set-secret 42");
    let text = home.run_with_stdin("menu --echo Ana --rounds 1", "2\n42\n").text();
    assert_contains(&text, "Ana wins!");
}

#[test]
fn an_unaided_round_is_not_ranked_against_an_ordinary_one() {
    let home = Home::from_script("set-secret 42 --unaided --player Ana");
    let rounds = format!("2\n41\n42\n{}", round_won_in(1));
    let text = home.run_with_stdin("menu --echo Ana Rui", rounds).text();
    assert_contains(&text, "There is no winner: the rounds were not equally hard.");
}

#[test]
fn solve_at_the_prompt_of_a_match_is_help_too() {
    let asks = "2\n77\n\nsolve 50:frio\n77\n";
    assert_eq!(verdict("Ana Rui", &[asks, &round_won_in(9)]), "Rui wins!");
    // For a pipe, `solve` touches no round.
    let home = Home::from_script("set-secret 77");
    home.run_with_stdin("play", "solve 50:frio\n").text();
    assert_eq!(home.json("status")["practice"], false);
}

#[test]
fn review_works_in_the_menu() {
    let home = Home::new();
    let text = home.run_with_stdin("menu --echo", round_won_in(2) + "rever\n").text();
    let review = home.text("review");
    assert!(text.contains(review.split_once("\n\nNext:").unwrap().0), "{text}");
}

#[test]
fn quit_leaves_at_every_question_that_is_not_hidden() {
    for (question, word) in [("1\n42\n", "sair"), ("3\n", "quit"), ("4\n", "Q"), ("", "SAIR")] {
        let home = Home::new();
        let text = home.run_with_stdin("menu --echo", format!("{question}{word}\n1\n7\n\n")).text();
        assert_contains(&text, &format!("{word} Everything is saved, and no round is open."));
        assert!(home.saved_files().is_empty());
    }
}

#[test]
fn a_match_scores_no_round_that_was_begun_before_it() {
    let home = Home::from_script("set-secret 42 --player Ana\nguess 50");
    home.assert_transcript(str![[r#"
$ quente menu Ana Rui --rounds 1
stderr: Error: A round of Hot and Cold is still open, and a match needs new rounds.
stderr: Finish it with quente play, or end it with quente give-up.
exit status: 1
"#]]);
    home.batch("give-up\ntrain --puzzle --player Ana");
    let text = home.run_with_stdin("menu --echo Ana --rounds 1", "2\n1\n7\n7\n").text();
    assert_contains(&text, "Ana wins!");
}
