//! An evening at `menu`: turns, the score, and a pipe with and without `--echo`.

use serde_json::json;
use snapbox::str;

use crate::support::{Home, Terminal, assert_contains, assert_text, field_of_each, win_in};

/// The input of `menu --echo` for a round that is won in this many attempts.
pub fn round_won_in(attempts: usize) -> String {
    format!("1\n77\n\n2\n{}77\n", "1\n".repeat(attempts - 1))
}

/// What `menu --echo` prints after its input has ended.
fn after_last_prompt(text: &str) -> &str {
    text.rsplit_once("Option: \n").unwrap().1
}

fn players_in_history(home: &Home) -> serde_json::Value {
    field_of_each(&home.json("history")["rounds"], "player")
}

#[test]
fn the_players_take_turns_and_the_score_counts_only_this_session() {
    let home = Home::from_script(&win_in(1, "Ana", ""));
    // A number that is set twice does not skip a turn.
    let input =
        ["1\n5\n\n".into(), round_won_in(4), round_won_in(2), round_won_in(3), "4\n\n5\n".into()];
    let output = home.run_with_stdin("menu --echo Ana Rui", input.concat());

    assert_eq!(players_in_history(&home), json!(["Ana", "Ana", "Rui", "Ana"]));
    assert_text(
        &output.text(),
        str![[r#"
Hot and Cold
  1. Set the number
  2. Play
  3. List the n most tried numbers
  4. Records
  5. Quit
Option: 1
Rui sets the number, and Ana guesses.
Secret number (1–1000, hidden): ****
Level: 1 fácil (1–100), 2 médio (1–500), 3 difícil (1–1000) [1]: 
Hot and Cold · fácil · round 2 · Ana

Find the number from 1 to 100 in 10 attempts. Each guess gets a clue:
  escaldar (scalding)  off by 1–2
  quente (hot)         off by 3–5
  morno (warm)         off by 6–10
  frio (cold)          off by 11 or more

  1. Set the number   2. Play   3. List the n most tried numbers
  4. Records   5. Quit
Option: 1
Rui sets the number, and Ana guesses.
Secret number (1–1000, hidden): ****
Level: 1 fácil (1–100), 2 médio (1–500), 3 difícil (1–1000) [1]: 
Hot and Cold · fácil · round 2 · Ana

  1. Set the number   2. Play   3. List the n most tried numbers
  4. Records   5. Quit
Option: 2
Hot and Cold · fácil · round 2 · Ana

  1 ██████████████████████████████████████████████████ 100
100 numbers still fit: 1–100
You have 10 attempts left.

Type a number.
Also: hint, undo, status, give-up, help, quit.
> 1
1: frio (cold), 9 attempts left
  1 ·····▒████████████████████████████████████████████ 100
89 numbers still fit: 12–100
> 1
1: frio (cold), 8 attempts left
You had already tried 1.
  1 ·····▒████████████████████████████████████████████ 100
89 numbers still fit: 12–100
> 1
1: frio (cold), 7 attempts left
You had already tried 1.
  1 ·····▒████████████████████████████████████████████ 100
89 numbers still fit: 12–100
> 77
77: correct
Congratulations! You got it in 4 attempts. The number was 77.
Score: Ana 1 of 1 (mean 4.00) · Rui 0 of 0
Rui guesses next.

  1. Set the number   2. Play   3. List the n most tried numbers
  4. Records   5. Quit
Option: 1
Ana sets the number, and Rui guesses.
Secret number (1–1000, hidden): ****
Level: 1 fácil (1–100), 2 médio (1–500), 3 difícil (1–1000) [1]: 
Hot and Cold · fácil · round 3 · Rui

  1. Set the number   2. Play   3. List the n most tried numbers
  4. Records   5. Quit
Option: 2
Hot and Cold · fácil · round 3 · Rui

  1 ██████████████████████████████████████████████████ 100
100 numbers still fit: 1–100
You have 10 attempts left.
> 1
1: frio (cold), 9 attempts left
  1 ·····▒████████████████████████████████████████████ 100
89 numbers still fit: 12–100
> 77
77: correct
Congratulations! You got it in 2 attempts. The number was 77.
Score: Rui 1 of 1 (mean 2.00) · Ana 1 of 1 (mean 4.00)
Ana guesses next.

  1. Set the number   2. Play   3. List the n most tried numbers
  4. Records   5. Quit
Option: 1
Rui sets the number, and Ana guesses.
Secret number (1–1000, hidden): ****
Level: 1 fácil (1–100), 2 médio (1–500), 3 difícil (1–1000) [1]: 
Hot and Cold · fácil · round 4 · Ana

  1. Set the number   2. Play   3. List the n most tried numbers
  4. Records   5. Quit
Option: 2
Hot and Cold · fácil · round 4 · Ana

  1 ██████████████████████████████████████████████████ 100
100 numbers still fit: 1–100
You have 10 attempts left.
> 1
1: frio (cold), 9 attempts left
  1 ·····▒████████████████████████████████████████████ 100
89 numbers still fit: 12–100
> 1
1: frio (cold), 8 attempts left
You had already tried 1.
  1 ·····▒████████████████████████████████████████████ 100
89 numbers still fit: 12–100
> 77
77: correct
Congratulations! You got it in 3 attempts. The number was 77.
Score: Rui 1 of 1 (mean 2.00) · Ana 2 of 2 (mean 3.50)
Rui guesses next.

  1. Set the number   2. Play   3. List the n most tried numbers
  4. Records   5. Quit
Option: 4
Level: 0 all, 1 fácil, 2 médio, 3 difícil [0]: 
Level      Played  Record          Rounds
1 fácil         4  1 attempt       1 attempt
                   (Ana)           4 attempts
                                   2 attempts
                                   3 attempts
2 médio         0  not played yet
3 difícil       0  not played yet

Level      Mean attempts  Most
1 fácil              2.5     4
2 médio                –     –
3 difícil              –     –
0 all                2.5     4

Mean of the numbers tried: 28.7
Score: Rui 1 of 1 (mean 2.00) · Ana 2 of 2 (mean 3.50)

  1. Set the number   2. Play   3. List the n most tried numbers
  4. Records   5. Quit
Option: 5
Final score
      Player  Won alone    %  Mean  With help  Best
  1.  Rui        1 of 1  100  2.00          0  2 attempts
  2.  Ana        2 of 2  100  3.50          0  3 attempts
The share won alone counts first, then the lower mean, then the wins with help.
There is no winner: not everybody had the same number of turns.

Everything is saved, and no round is open.

Next: quente set-secret

"#]],
    );
}

#[test]
fn a_round_that_starts_inside_another_belongs_to_the_player_whose_turn_it_is() {
    let home = Home::from_script(&win_in(1, "Rui", ""));
    let input = "2\n77\n\n1\nnew 7 --force\n7\n2\n77\n\nretry\n7\n";
    let text = home.run_with_stdin("menu --echo Ana RUI", input).text();
    assert_eq!(players_in_history(&home), json!(["Rui", "Ana", "Ana", "Rui"]));
    assert!(!text.contains("RUI"), "{text}");
    assert_text(
        after_last_prompt(&text),
        str![[r#"
Final score
      Player  Won alone   %  Mean  With help  Best
  1.  Ana        1 of 2  50  1.00          0  1 attempt
  2.  Rui        0 of 0   –     –          0  –
The share won alone counts first, then the lower mean, then the wins with help.
There is no winner: not everybody had the same number of turns.

Everything is saved, and no round is open.

Next: quente set-secret

"#]],
    );
}

#[test]
fn a_bad_list_of_players_or_count_of_rounds_is_refused_at_once() {
    Home::new().assert_transcript(str![[r#"
$ printf '1\n5\n' | quente menu Ana Rui ANA
stderr: Error: "ANA" is named twice.
stderr: Give each player a different name.
exit status: 1

$ printf '1\n5\n' | quente menu Ana ''
stderr: Error: "" cannot be a player's name.
stderr: A name has 1 to 40 visible characters of UTF-8.
exit status: 1

$ quente menu Ana --rounds 0
stderr: Error: A match has 1 to 100 rounds for each player.
stderr: Change --rounds.
exit status: 1

$ quente menu Ana --rounds 101
stderr: Error: A match has 1 to 100 rounds for each player.
stderr: Change --rounds.
exit status: 1

$ quente menu --rounds 3
stderr: Error: quente menu needs NAME, as in: quente menu Ana Rui --rounds 3
stderr: For help: quente menu --help
exit status: 2

$ printf '1\n5\n' | quente menu A B C D E F G H I J K L M
stderr: Error: The menu takes at most 12 players.
stderr: Play in teams, or in groups.
exit status: 1
"#]]);
}

#[test]
fn echo_makes_a_transcript_that_masks_the_secret_and_keeps_the_level() {
    let home = Home::new();
    let input = "1\n3x47\n347\n2\n1\n348\n\n3\n2\n\x1b[2J\n5\n";
    let output = home.run_with_stdin("menu --echo", input);
    assert_text(
        &output.transcript(),
        str![[r#"
Hot and Cold
  1. Set the number
  2. Play
  3. List the n most tried numbers
  4. Records
  5. Quit
Option: 1
Secret number (1–1000, hidden): ****
Secret number (1–1000, hidden): ****
Level: 1 fácil (1–100), 2 médio (1–500), 3 difícil (1–1000) [1]: 2
Hot and Cold · médio · round 1

Find the number from 1 to 500 in 20 attempts. Each guess gets a clue:
  escaldar (scalding)  off by 1–5
  quente (hot)         off by 6–15
  morno (warm)         off by 16–30
  frio (cold)          off by 31 or more

  1. Set the number   2. Play   3. List the n most tried numbers
  4. Records   5. Quit
Option: 1
Secret number (1–1000, hidden): ****
Level: 1 fácil (1–100), 2 médio (1–500), 3 difícil (1–1000) [2]: 
Hot and Cold · médio · round 1

  1. Set the number   2. Play   3. List the n most tried numbers
  4. Records   5. Quit
Option: 3
How many numbers? [10]: 2
There are no numbers to list.

  1. Set the number   2. Play   3. List the n most tried numbers
  4. Records   5. Quit
Option: \u{1b}[2J
Option: 5
Everything is saved. Still open:
  Hot and Cold  quente guess N
stderr: Warning: The secret is not a number.
stderr: Error: That is not one of the options.
stderr: Type a number from 1 to 5. To guess, first type 2.

"#]],
    );
    assert_eq!(home.json("guess 348")["status"], "won");
}

#[test]
fn a_plain_pipe_is_asked_only_for_the_secret_and_is_told_so_once() {
    let home = Home::new();
    let output = home.run_with_stdin("menu Ana Rui", "1\n42\n2\n42\n3\n4\n2\n7\n7\n5\n");
    assert_eq!(players_in_history(&home), json!(["Ana", "Rui"]));
    assert_text(
        &output.transcript(),
        str![[r#"
Hot and Cold
  1. Set the number
  2. Play
  3. List the n most tried numbers
  4. Records
  5. Quit
Rui sets the number, and Ana guesses.
Hot and Cold · fácil · round 1 · Ana

Find the number from 1 to 100 in 10 attempts. Each guess gets a clue:
  escaldar (scalding)  off by 1–2
  quente (hot)         off by 3–5
  morno (warm)         off by 6–10
  frio (cold)          off by 11 or more

  1. Set the number   2. Play   3. List the n most tried numbers
  4. Records   5. Quit
Hot and Cold · fácil · round 1 · Ana

  1 ██████████████████████████████████████████████████ 100
100 numbers still fit: 1–100
You have 10 attempts left.

Type a number.
Also: hint, undo, status, give-up, help, quit.
42: correct
Congratulations! You got it in 1 attempt. The number was 42.
Score: Ana 1 of 1 (mean 1.00) · Rui 0 of 0
Rui guesses next.

  1. Set the number   2. Play   3. List the n most tried numbers
  4. Records   5. Quit
Number  Tries
    42      1  ████

  1. Set the number   2. Play   3. List the n most tried numbers
  4. Records   5. Quit
Level      Played  Record          Rounds
1 fácil         1  1 attempt       1 attempt
                   (Ana)
2 médio         0  not played yet
3 difícil       0  not played yet

Level      Mean attempts  Most
1 fácil              1.0     1
2 médio                –     –
3 difícil              –     –
0 all                1.0     1

Mean of the numbers tried: 42.0
Score: Ana 1 of 1 (mean 1.00) · Rui 0 of 0

  1. Set the number   2. Play   3. List the n most tried numbers
  4. Records   5. Quit
Ana sets the number, and Rui guesses.
Hot and Cold · fácil · round 2 · Rui
7: correct
Congratulations! You got it in 1 attempt. The number was 7.
Score: Ana 1 of 1 (mean 1.00) · Rui 1 of 1 (mean 1.00)
Ana guesses next.

  1. Set the number   2. Play   3. List the n most tried numbers
  4. Records   5. Quit
Final score
      Player  Won alone    %  Mean  With help  Best
  1.  Ana        1 of 1  100  1.00          0  1 attempt
  1.  Rui        1 of 1  100  1.00          0  1 attempt
The share won alone counts first, then the lower mean, then the wins with help.
It is a tie between Ana and Rui.

Everything is saved, and no round is open.

Next: quente set-secret
stderr: Warning: The input is not a terminal, so questions that have a default are
stderr: skipped. To answer them all, start the menu with --echo.

"#]],
    );
}

#[cfg(unix)]
#[test]
fn ctrl_c_and_ctrl_d_go_back_to_the_options_and_from_there_show_the_score() {
    for key in ["\x03", "\x04"] {
        let home = Home::new();
        let mut terminal = Terminal::start(&home, "quente menu Ana Rui");
        terminal.answer("Option", "2");
        terminal.wait_for("hidden");
        terminal.press(key);
        terminal.answer("Option", "2");
        terminal.answer("Secret number", "42");
        terminal.answer("Level", "me\t");
        terminal.wait_for_line("> ");
        terminal.press(key);
        terminal.answer("Option", "\x1b[A");
        terminal.answer(">", "42");
        terminal.wait_for_line("Option: ");
        terminal.press(key);
        terminal.wait_for("Final score");
        assert_eq!(terminal.wait_for_exit().success(), key == "\x04");
        assert!(terminal.is_echo_on() && !terminal.screen().contents().contains("Error"));
        assert_eq!(home.json("status")["settings"]["level"], "medio");
    }
}

#[cfg_attr(windows, ignore = "needs a terminal")]
#[test]
fn a_short_table_of_records_and_the_score_fit_the_screen_with_the_options() {
    let home = Home::from_script(&win_in(2, "Ana", "").repeat(6));
    let mut terminal = Terminal::start(&home, "quente menu Ana Rui --lang pt");
    terminal.answer("Opção", "4");
    terminal.answer("Nível", "");
    terminal.wait_for_line("Opção: ");
    let screen = terminal.screen().contents();
    assert_contains(&screen, "Nível Nº Jogos Record Jogos");
    assert_contains(&screen, "Resultado: Ana 0 em 0 · Rui 0 em 0");
}

#[test]
fn the_menu_gives_no_advice_for_the_shell() {
    let output =
        Home::from_script("set-secret 50\nguess 1").run_with_stdin("menu", "1\n7\n1\n700\n1\n");
    assert_text(
        &output.stderr,
        str![[r#"
Warning: The input is not a terminal, so questions that have a default are
skipped. To answer them all, start the menu with --echo.
Error: A round of Hot and Cold is still open.
Choose 2 to go on with it. There, give-up ends it.
Error: That number is out of range (1–100).
Type a whole number from 1 to 100.
Error: The input ended before the answer.
Give the answer on a line of the input.

"#]],
    );
}

#[test]
fn help_shows_the_options_again() {
    let text = Home::new().run_with_stdin("menu", "help\najuda\n?\n5\n").text();
    assert_eq!(text.matches("  1. Set the number\n  2. Play\n").count(), 4, "{text}");
}
