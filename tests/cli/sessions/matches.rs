//! Who wins at `menu`, and the match that `--rounds` makes of it.

use serde_json::{Value, json};
use snapbox::str;

use super::menu::round_won_in;
#[cfg(unix)]
use crate::support::Terminal;
use crate::support::{CommandOutput, Home, assert_contains, assert_text, field_of_each};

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
      Player  Won alone    %  Mean  With help  Best
  1.  Rui        2 of 2  100  2.50          0  2 attempts
  2.  Ana        1 of 2   50  1.00          1  1 attempt
The share won alone counts first, then the lower mean, then the wins with help.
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

/// What a match of one round each prints. Ana types `anas_lines` at the prompt of her round, whose
/// secret is 77, and Rui then wins in two attempts.
fn match_with(home: &Home, anas_lines: &str) -> CommandOutput {
    let input = format!("2\n\n77\n{anas_lines}\n2\n5\n1\n5\n");
    home.run_with_stdin("menu --echo Ana Rui --rounds 1", input)
}

/// The player, the secret and the status of each finished round.
fn results(home: &Home) -> Value {
    let rounds = home.json("history")["rounds"].take();
    let result = |round: &Value| json!([round["player"], round["secret"], round["status"]]);
    rounds.as_array().unwrap().iter().map(result).collect()
}

#[test]
fn nothing_at_the_prompt_of_a_match_starts_another_round() {
    let lines = ["new 7", "new 7 --force", "set-secret", "again --force", "retry --force", "e"];
    let more = ["train --puzzle --force", "train 1 --move 1 --force", "quente inserir 7 --forcar"];
    for line in lines.iter().chain(&more) {
        let home = Home::from_script("new 7\nguess 7");
        let output = match_with(&home, &format!("{line}\n7\n1\n77"));
        assert_contains(&output.stderr, "Error: In a match, a turn is one round");
        assert_contains(&output.stdout, "Rui wins!");
        let expected = json!([[null, 7, "won"], ["Ana", 77, "won"], ["Rui", 5, "won"]]);
        assert_eq!(results(&home), expected, "{line}");
    }
}

#[test]
fn the_number_of_a_turn_cannot_be_set_again() {
    let home = Home::new();
    let output = match_with(&home, "quit\n1\n2\n7\n1\n77");
    assert_contains(&output.stderr, "Error: A round of Hot and Cold is still open.");
    assert_eq!(results(&home), json!([["Ana", 77, "won"], ["Rui", 5, "won"]]));
}

#[test]
fn giving_up_loses_a_turn_even_with_no_guess() {
    for lines in ["give-up", "1\nundo\ngive-up"] {
        let home = Home::new();
        assert_contains(&match_with(&home, lines).text(), "2. Ana 0 of 1");
        assert_eq!(results(&home), json!([["Ana", 77, "given-up"], ["Rui", 5, "won"]]));
    }
}

#[test]
fn a_round_that_was_set_before_a_match_is_replaced() {
    let home = Home::from_script("new 99 --level dificil --player Eva --unaided");
    assert_contains(&match_with(&home, "77").text(), "Ana wins!");
    assert_eq!(results(&home), json!([["Ana", 77, "won"], ["Rui", 5, "won"]]));
    assert_eq!(home.json("stats --level facil")["played"], 2);
}

#[test]
fn a_turn_that_is_left_with_no_guess_is_no_loss() {
    let home = Home::new();
    home.run_with_stdin("menu --echo Ana Rui --rounds 1", "2\n\n77\nquit\n5\n").text();
    home.json("new 5");
    assert_eq!(results(&home), json!([]));
}

/// Starts a match on a terminal, and waits for Ana's first guess. The secret is 77.
#[cfg(unix)]
fn start_on_terminal(home: &Home, rounds: u8) -> Terminal {
    let mut terminal = Terminal::start(home, &format!("quente menu Ana Rui --rounds {rounds}"));
    terminal.answer("Option", "2");
    terminal.answer("Level", "");
    terminal.wait_for_hidden_prompt();
    terminal.answer("Secret number", "77");
    terminal.wait_for_line("> ");
    terminal
}

#[cfg(unix)]
#[test]
fn a_turn_is_scored_whatever_another_shell_does() {
    for (script, score) in [
        ("players rename Ana Bia", "Score: Bia 1 of 1 (mean 1.00) · Rui 0 of 0"),
        ("hint", "Score: Ana 0 of 1 (1 with help) · Rui 0 of 0"),
        ("give-up", "Score: Ana 0 of 1 · Rui 0 of 0"),
        ("new 77 --force --player Ana", "Score: Ana 0 of 1 · Rui 0 of 0"),
    ] {
        let home = Home::new();
        let mut terminal = start_on_terminal(&home, 2);
        home.assert_error_code("new 7", "round-open");
        home.batch(script);
        terminal.answer(">", "77");
        terminal.wait_for("Rui guesses next (1 of 2).");
        let screen = terminal.screen().contents();
        assert_contains(&screen, score);
        assert_eq!(screen.contains("started outside the match"), script.starts_with("new"));
    }
}

#[cfg(unix)]
#[test]
fn a_match_that_was_killed_does_not_stop_the_next() {
    let home = Home::new();
    let mut terminal = start_on_terminal(&home, 1);
    terminal.send_signal("KILL");
    terminal.wait_for_exit();
    assert_contains(&match_with(&home, "77").text(), "Ana wins!");
    assert_eq!(results(&home), json!([["Ana", 77, "won"], ["Rui", 5, "won"]]));
}

#[test]
fn the_table_of_an_unfinished_match_explains_its_order() {
    // Zé wins one round in one attempt, Ana two in two each, and Eva one with a hint.
    let input = "2\n\n7\n1\n7\n2\n7\n7\n2\n7\nhint\n7\n2\n7\n1\n7\n5\n";
    let text = Home::new().run_with_stdin("menu --echo Ana Zé Eva --rounds 2", input).text();
    assert_text(
        text.rsplit_once("Option: 5\n").unwrap().1,
        str![[r#"
Final score
      Player  Won alone    %  Mean  With help  Best
  1.  Zé         1 of 1  100  1.00          0  1 attempt
  2.  Ana        2 of 2  100  2.00          0  2 attempts
  3.  Eva        0 of 1    0     –          1  –
The share won alone counts first, then the lower mean, then the wins with help.
The match is left unfinished, so there is no winner. A new one starts from zero.

Everything is saved, and no round is open.

Next: quente set-secret

"#]],
    );
}

#[test]
fn whoever_is_ahead_cannot_win_by_leaving() {
    let verdict = verdict("Ana Rui --rounds 2", &["2\n\n7\n7\n", "2\n7\n1\n7\n"]);
    assert_contains(&verdict, "there is no winner");
}

#[test]
fn outside_a_match_a_number_that_the_guesser_chose_leaves_no_winner() {
    assert_eq!(
        verdict("Ana Rui", &["2\n77\n\nnew 7\n7\n", &round_won_in(2)]),
        "There is no winner: somebody played a number that was not set at the menu."
    );
}

#[test]
fn an_unaided_round_is_not_ranked_against_an_ordinary_one() {
    let home = Home::from_script("set-secret 42 --unaided --player Ana");
    let rounds = format!("2\n41\n42\n{}", round_won_in(1));
    let text = home.run_with_stdin("menu --echo Ana Rui", rounds).text();
    assert_contains(&text, "There is no winner: the rounds were not equally hard.");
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
