//! `train`: which exercise it starts, how the answer is judged, and that it counts nowhere.

use serde_json::{Value, json};
use snapbox::str;

use crate::support::{Home, Terminal, assert_fields, field_of_each};

/// Halving 1 to 15 starts with 8. By [`total`], the first three guesses here cost 0.73, 0.36 and 0.18.
const ROUND: &str = "hilo new --min 1 --max 15 --attempts 9 --secret 6 --player Ana
hilo guess 1\nhilo guess 13\nhilo guess 10\nhilo guess 6\n";

fn mistake(round: u64, number: u64, solved: Option<bool>) -> Value {
    json!({"kind": "mistake", "round": round, "move": number, "solved": solved})
}

/// The guesses that it takes to find each of so many numbers by halving, added up.
fn total(count: i64) -> i64 {
    if count == 0 { 0 } else { count + total((count - 1) / 2) + total(count / 2) }
}

#[test]
fn an_exercise_stands_before_the_mistake_and_its_answer_is_judged_at_once() {
    let home = Home::from_script(ROUND);
    assert_eq!(home.json("hilo train 1 --move 2"), home.json("hilo status"));
    home.assert_transcript(str![[r#"
$ quente hilo review
Higher or Lower · 1–15, 9 attempts · round 1 · Ana

You could have played better, and you were lucky.
Move 1 cost the most, 0.73 guesses on average. At worst, 1 leaves 14 of the 15
possibilities, and 8 leaves only 7.

      Guess  Secrets left  Best  Mistake   Luck
  1.      1  15 → 14          8     0.73  -0.21
  2.     13  14 → 11          8     0.36  -0.43
  3.     10  11 → 8           7     0.18  -0.44
  4.      6  8 → 1            –        –  +1.62

Congratulations! You got it in 4 attempts. The number was 6.
From the same start, the coach needs 3.3 guesses on average. Your choices added
about 1.3 to that. Good luck saved you 0.5.

Next: quente hilo train 1 --move 1

$ quente hilo train 1 --move 2
Higher or Lower · 1–15, 9 attempts · round 2 · Ana · exercise

  1.  1  is smaller than the secret number

  1 ···██████████████████████████████████████████ 15
14 numbers still fit: 2–15
You have 8 attempts left.

This was round 1, before move 2. Find the best guess. It is judged by these
answers alone, so remembering the secret does not help.

Next: quente hilo guess N

$ quente hilo guess 1
Your guess (1) is smaller than the secret number; 7 attempts left.
You had already tried 1.
  1 ···██████████████████████████████████████████ 15
14 numbers still fit: 2–15

Not solved. 1 costs 1.00 guesses on average. 1 was tried already, in move 1. You
knew what 1 would get, so it tells nothing new. 8 leaves at most 7 of the 14
possibilities.

Next: quente hilo train, or quente hilo guess N

$ quente adivinha treinar 1 --jogada 2 --lingua pt
Maior ou Menor · 1–15, 9 tentativas · partida 3 · Ana · exercício

  1.  1  é menor que o número sorteado

  1 ···██████████████████████████████████████████ 15
14 números ainda possíveis: 2–15
Ainda tem 8 tentativas.

A partida 1 estava assim antes da jogada 2. Descubra o melhor palpite. Só contam
estas respostas, por isso não adianta lembrar-se do segredo.

A seguir: quente adivinha palpite N

$ quente adivinha palpite 8 --lingua pt
O seu palpite (8) é maior que o número sorteado; restam 7 tentativas.
  1 ···██████████████████························ 15
6 números ainda possíveis: 2–7

Resolvido. O palpite 8 é tão bom como o do treinador. Há 14 possibilidades. O
palpite 8 pode ser o segredo e divide-as em 3 grupos. No pior caso, ficam
reduzidas a 7.

A seguir: quente adivinha treinar, ou quente adivinha palpite N
"#]]);
}

#[test]
fn every_guess_that_is_about_as_good_as_the_best_solves_it_whatever_the_secret() {
    let home = Home::from_script(ROUND);
    let script = (1..=15).map(|guess| format!("hilo train 1 --move 2\nhilo guess {guess}\n"));
    let answers = home.batch(&script.collect::<String>());
    for (guess, pair) in (1..).zip(answers.chunks(2)) {
        assert_fields(
            &pair[0],
            json!({"exercise": mistake(1, 2, None), "practice": true, "player": "Ana"}),
        );
        // The numbers 2 to 15 are left.
        let with_guess =
            14 + if guess == 1 { total(14) } else { total(guess - 2) + total(15 - guess) };
        let is_good = (with_guess - total(14)) as f64 / 14.0 < 0.105;
        assert_eq!(pair[1]["exercise"], mistake(1, 2, Some(is_good)), "{guess}");
    }
}

#[test]
fn a_judgement_does_not_depend_on_the_secret() {
    for (game, settings, secrets, guess) in
        [("", "--level 2", ["240", "260"], "250"), ("mastermind", "", ["0145", "0167"], "0123")]
    {
        let reasons = secrets.map(|secret| {
            let moves = format!("{game} guess {guess}\n").repeat(2);
            let script = format!(
                "{game} new {settings} --secret {secret}\n{moves}{game} give-up\n{game} train --move 2\n{game} guess {}",
                secrets[0]
            );
            Home::new().batch(&script).pop().unwrap()["reason"].take()
        });
        assert!(reasons[0].is_string() && reasons[0] == reasons[1], "{reasons:?}");
    }
}

#[test]
fn the_coachs_guess_solves_an_exercise_unless_it_came_from_a_hint() {
    for (game, new, wasted) in [("", "new 77", "1"), ("mastermind", "new --secret 5678", "0000")] {
        let moves = format!("{game} guess {wasted}\n").repeat(2);
        let home = Home::from_script(&format!("{game} {new}\n{moves}{game} give-up"));
        assert_eq!(home.json(&format!("{game} train 1"))["exercise"], mistake(1, 2, None));
        assert_eq!(home.json(&format!("{game} guess {wasted}"))["exercise"]["solved"], false);
        home.json(&format!("{game} train 1"));
        let best = home.json(&format!("{game} hint"))["guess"].take();
        assert_eq!(home.json(&format!("{game} guess {best}"))["exercise"]["solved"], false);
        home.json(&format!("{game} train 1"));
        assert_eq!(home.json(&format!("{game} guess {best}"))["exercise"]["solved"], true);
        // Only the first answer counts, and the round goes on.
        let later = home.json(&format!("{game} guess {wasted}"));
        assert!(later["exercise"]["solved"] == true && later["reason"].is_null(), "{later}");
    }
}

#[test]
fn train_takes_the_untried_mistakes_latest_round_first_and_then_a_puzzle() {
    let home = Home::from_script(&(ROUND.replace("guess 1\n", "guess 2\n") + ROUND));
    let exercise = || home.json("hilo train")["exercise"].take();
    // Both rounds began in the same position, and their third moves cost less than 0.25.
    for (round, number) in [(2, 1), (2, 2), (1, 2)] {
        assert_eq!(exercise(), mistake(round, number, None));
        assert_eq!(home.json("hilo guess 8")["exercise"]["solved"], true);
    }
    assert_eq!(exercise(), json!({"kind": "puzzle", "round": null, "move": null, "solved": null}));
    assert_eq!(home.json("hilo progress")["exercises"], json!({"tried": 3, "solved": 3}));
}

#[test]
fn train_looks_at_only_the_latest_fifty_rounds() {
    let perfect = "hilo new --min 1 --max 3 --secret 2\nhilo guess 2\n";
    let home = Home::from_script(&(ROUND.to_owned() + &perfect.repeat(49)));
    assert_eq!(home.json("hilo train")["exercise"]["round"], 1);
    home.batch(perfect);
    assert_eq!(home.json("hilo train")["exercise"]["kind"], "puzzle");
}

#[test]
fn exercises_count_in_no_report() {
    let rounds = "new 50 --player Ana\nguess 1\nguess 1\nguess 50\nhilo new --secret 1 --player Ana\nhilo guess 1";
    let reports = "records --practice\ntop\nstats --practice\nplayers --practice\nhilo records --practice\nmines records";
    let home = Home::from_script(rounds);
    let before = home.batch(reports);
    home.batch(
        "train\nguess 50\nundo\nguess 50\ntrain 1\nguess 2\ngive-up\ntrain --level 3 --player Eva\nguess 1\n\
         hilo train --max 99 --player Ana\nhilo guess 99\nmines train --seed 1\nmines open 1,5",
    );
    assert_eq!(home.batch(reports), before);
    // The copy that `undo` made is not another try.
    assert_eq!(home.json("progress")["exercises"]["tried"], 3);
    assert_eq!(home.json("doctor")["ok"], true);
}

#[test]
fn an_exercise_gives_way_and_one_with_no_answer_leaves_no_trace() {
    let home = Home::from_script(ROUND);
    home.batch("hilo train 1 --move 3\nhilo train --puzzle\nhilo give-up\nhilo train --puzzle");
    assert_fields(
        &home.json("hilo again"),
        json!({"id": 2, "exercise": null, "unaided": false, "practice": false}),
    );
    assert_eq!(field_of_each(&home.json("history")["rounds"], "id"), json!([1]));
}

#[test]
fn what_cannot_be_an_exercise_is_refused() {
    let home = Home::from_script(&format!(
        "{ROUND}new 45\nguess 45\nnew 5\nguess 1\nhilo train 1 --move 3"
    ));
    home.assert_errors(str![[r#"
$ quente train
round-open: A round of Hot and Cold is still open.
Go on with quente guess N, end it with quente give-up, or add --force.

$ quente train 2 --force
no-round: The coach found no mistake in round 2.
Choose a move with --move N, or ask for --puzzle.

$ quente hilo train 1 --move 5
out-of-range: Round 1 has no move 5.
Its moves are 1 to 4.

$ quente hilo train 1 --move 0
out-of-range: Round 1 has no move 0.
Its moves are 1 to 4.

$ quente hilo train 1 --max 20
usage: An exercise comes from a round or is a puzzle, and cannot be both.
With an id or --move, leave out --puzzle, --seed and the settings.

$ quente hilo train 99
no-round: There is no finished round of Higher or Lower with id 99.
To list them: quente history --game hilo

$ quente hilo undo
bad-move: There is no move to take back.
To make one: quente hilo guess N

$ quente hilo train --attempts 2
bad-settings: The clues of such a puzzle would use up its attempts.
Allow more with --attempts, up to 1000, or choose smaller settings.

$ quente hilo train --no-clues --max 1000000000 --attempts 1000
bad-settings: The clues of such a puzzle would use up its attempts.
Allow more with --attempts, up to 1000, or choose smaller settings.

$ quente mastermind train --digits 10
bad-settings: A puzzle may have at most 100000 possible secrets, so that its one answer can be proven.
Choose smaller settings.

$ quente mastermind train --attempts 1
bad-settings: The clues of such a puzzle would use up its attempts.
Allow more with --attempts, up to 1000, or choose smaller settings.

$ quente mines train --rows 200 --cols 200
bad-settings: A puzzle has at most 1000 cells.
Choose a smaller board.

$ quente mines train --rows 1 --cols 2 --mines 1
bad-settings: No puzzle was found on such a board.
Give it mines in about a sixth of its cells, or use --preset.
"#]]);
}

#[test]
fn the_review_of_an_exercise_judges_only_the_moves_of_its_player() {
    let home = Home::from_script(&format!("{ROUND}hilo train 1 --move 4\nhilo guess 6"));
    home.assert_transcript(str![[r#"
$ quente hilo review
Higher or Lower · 1–15, 9 attempts · round 2 · Ana · exercise

You made no mistake, and you were lucky.

      Guess  Secrets left  Best  Mistake   Luck
  4.      6  8 → 1            –        –  +1.62

Congratulations! You got it in 1 attempt. The number was 6.
From the same start, the coach needs 2.6 guesses on average. Good luck saved you
1.6.

Next: quente hilo retry 2
"#]]);
}

#[test]
fn tab_offers_the_rounds_to_train_on() {
    let home = Home::from_script(ROUND);
    assert_eq!(home.completions("hilo train "), ["1"]);
    assert_eq!(home.completions("hilo train --p"), ["--puzzle", "--player"]);
}

#[cfg_attr(windows, ignore = "needs a terminal")]
#[test]
fn in_play_the_next_exercise_is_one_key_away() {
    let home = Home::from_script(&ROUND.replace("Ana", "Rui"));
    home.batch("hilo new --min 1 --max 15 --attempts 9 --secret 1 --player Ana");
    let mut terminal = Terminal::start(&home, "quente hilo play");
    terminal.answer(">", "1");
    terminal.answer("Enter: play again", "e");
    terminal.wait_for("This was round 2, before move 1.");
    terminal.answer(">", "8");
    terminal.wait_for("Type e for the next exercise");
    // Rui's mistakes are not for Ana.
    terminal.answer(">", "e");
    terminal.wait_for("Only one secret fits");
}

#[test]
fn the_clues_of_a_puzzle_are_not_attempts_of_the_player() {
    let home = Home::from_script("train --puzzle --seed 1");
    assert!(home.text("give-up").starts_with("You gave up. The number was "));
}
