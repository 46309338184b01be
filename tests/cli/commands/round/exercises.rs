//! An exercise is a position of one player: when it comes back, and when it is solved.

use serde_json::{Value, json};
use snapbox::str;

use crate::support::{Home, assert_contains, assert_fields, field_of_each};

/// A round whose second guess is a mistake. 242 is the best guess there.
const SLIP: &str = "set-secret 240 --level medio\nguess 250\nguess 240\n";

/// The round of the exercise that `train` starts, which is null for a puzzle.
fn train(home: &Home, options: &str) -> Value {
    home.json(&format!("train {options}"))["exercise"]["round"].take()
}

fn is_solved(home: &Home, guess: &str) -> bool {
    home.json(guess)["exercise"]["solved"].as_bool().unwrap()
}

#[test]
fn the_same_position_from_three_rounds_is_one_exercise() {
    let home = Home::from_script(&SLIP.repeat(3));
    assert_eq!(train(&home, ""), 3);
    assert!(is_solved(&home, "guess 242"));
    for _ in 0..3 {
        assert_eq!(train(&home, ""), Value::Null);
    }
}

#[test]
fn failed_exercises_take_turns_and_none_comes_twice_in_a_row() {
    let slip =
        |by: i32| format!("set-secret {} --level medio\nguess {}\nguess {0}\n", 240 + by, 250 + by);
    let home = Home::from_script(&[0, 10, 20].map(slip).concat());
    let mut asked = Vec::new();
    for end in ["guess 1", "give-up", "hint", "guess 1", "guess 1", "guess 1", "guess 1"] {
        asked.push(train(&home, ""));
        home.json(end);
    }
    assert_eq!(asked, [3, 2, 1, 3, 2, 1, 3]);

    let home = Home::from_script(SLIP);
    for expected in [json!(1), Value::Null, json!(1), Value::Null] {
        assert_eq!(train(&home, ""), expected);
        home.json("guess 1");
    }
    assert_eq!(
        [train(&home, ""), train(&home, ""), train(&home, "1")],
        [json!(1), Value::Null, json!(1)]
    );
}

#[test]
fn an_exercise_that_took_a_hint_or_a_nudge_comes_back() {
    for help in ["hint", "hint --nudge"] {
        let home = Home::from_script(&format!("{SLIP}train\n{help}"));
        assert_contains(&home.text("guess 242"), "Not solved. The move is good, but");
        assert_eq!([train(&home, ""), train(&home, "")], [Value::Null, json!(1)]);
    }
}

#[test]
fn what_was_solved_stays_solved_and_names_its_round_after_an_import_or_a_removal() {
    let pupil = Home::from_script(&format!("{SLIP}train\nguess 242\ngive-up"));
    let exercise_round = |home: &Home| {
        let rounds = field_of_each(&home.json("history")["rounds"], "exercise");
        rounds.as_array().unwrap().iter().find(|one| one.is_object()).unwrap()["round"].clone()
    };
    let export = pupil.text("export");
    let (round, exercise) = export.split_once('\n').unwrap();
    for (files, id) in [(&[&*export][..], 3), (&[round, exercise], 3), (&[exercise, round], 4)] {
        let home = Home::from_script("hilo new --secret 1\nhilo guess 1\nhilo undo\nhilo guess 1");
        for file in files {
            home.run_with_stdin("import -", file).text();
        }
        assert_eq!(exercise_round(&home), id);
        assert_eq!(train(&home, ""), Value::Null);
    }
    let alone = Home::from_script("new 5\nguess 5");
    alone.run_with_stdin("import -", exercise).text();
    assert_eq!(exercise_round(&alone), Value::Null);

    pupil.batch(&format!("history remove 1\n{SLIP}"));
    assert_eq!(train(&pupil, ""), Value::Null);
    pupil.batch("give-up\nimport data/history.jsonl.removed-1");
    assert_eq!(exercise_round(&pupil), 4);
}

#[test]
fn an_exercise_belongs_to_whoever_answered_it() {
    let home = Home::from_script(&SLIP.replace("medio", "medio --player \"Ana d'Ávila\""));
    home.json("train 1 --player Rui");
    assert!(is_solved(&home, "guess 242"));
    let text = home.text("progress --player \"ana d'ávila\"");
    let next = text.split_once("Next: quente ").unwrap().1.trim();
    assert_fields(&home.json(next)["exercise"], json!({"kind": "mistake", "round": 1}));
    assert_eq!(train(&home, "--player Rui"), Value::Null);
}

#[test]
fn the_verdict_agrees_with_the_cost_that_is_shown() {
    let round = "mastermind new --secret 0152\nmastermind guess 1234\nmastermind guess 5678\n\
                 mastermind guess 7129\nmastermind guess 4027\nmastermind guess 0152\n";
    let home = Home::from_script(&format!("{round}mastermind train 1 --move 5"));
    assert!(is_solved(&home, "mastermind guess 2105"));

    let answers = (230..=270).map(|guess| format!("train 1 --move 2\nguess {guess}\n"));
    let replies = Home::from_script(SLIP).batch(&answers.collect::<String>());
    let mut costs = Vec::new();
    for reply in replies.iter().skip(1).step_by(2) {
        let words = reply["reason"].as_str().unwrap().split(' ');
        let mut from_cost = words.skip_while(|&word| word != "costs");
        let cost: f64 = from_cost.find_map(|word| word.parse().ok()).unwrap_or(0.0);
        assert_eq!(reply["exercise"]["solved"], cost <= 0.10, "{reply}");
        costs.push(cost);
    }
    assert!(costs.contains(&0.10) && costs.contains(&0.15), "{costs:?}");
}

#[test]
fn an_exercise_that_hits_the_secret_has_one_verdict() {
    let home = || Home::from_script(&format!("{SLIP}train"));
    home().assert_transcript(str![[r#"
$ quente guess 240
240: correct
It worked, but an exercise judges how you chose, and not how it turned out.

Not solved. 240 costs 0.35 guesses on average. Your 240 may win, and splits the
rest into groups of 10 and 9. The coach's 242 may win, and splits the rest into
groups of 8, 7 and 4.
Next time: the clue changes at 5, 15 and 30 from a guess, on both sides. Place
the guess so that those borders cut the possible numbers into small, even
groups. The middle is seldom the place: go to one side, even onto a number that
is ruled out, if it cuts them better.

  yours  240  EEEEE*EEEE···········MMMMMMMMMM
  coach  242  QQEEEEE*EE···········QQMMMMMMMM
              235                         265
  * the guess   E scalding   Q hot   M warm   = cold   · ruled out

Next: quente train
"#]]);
    home().assert_transcript(str![[r#"
$ quente palpite 240 --lingua pt
240: certo
Resultou, mas num exercício conta a escolha e não o resultado.

Ainda não. O palpite 240 custa, em média, mais 0,35 tentativas do que o melhor.
O seu palpite, 240, pode acertar e divide os restantes em grupos de 10 e 9. O do
treinador, 242, pode acertar e divide os restantes em grupos de 8, 7 e 4.
Para a próxima: a pista muda às distâncias 5, 15 e 30 do palpite, para cima e
para baixo. Escolha o palpite de modo que esses limites dividam os números
possíveis em grupos pequenos e de tamanho parecido. O melhor raramente fica no
meio: jogue mais para um dos lados, mesmo num número já excluído, se assim os
dividir melhor.

  jogador    240  EEEEE*EEEE···········MMMMMMMMMM
  treinador  242  QQEEEEE*EE···········QQMMMMMMMM
                  235                         265
  * palpite   E a escaldar   Q quente   M morno   = frio   · excluído

A seguir: quente treinar
"#]]);
}

#[test]
fn play_goes_on_with_an_exercise_only_until_it_is_judged() {
    let home = Home::from_script(&format!("{SLIP}train"));
    let in_play = || home.run_with_stdin("play --json", "status").json();
    assert_eq!(in_play()["exercise"]["round"], 1);
    home.json("guess 242");
    assert_fields(&in_play(), json!({"exercise": null, "practice": false, "attempts_used": 0}));
}

#[test]
fn a_nudge_in_a_puzzle_keeps_the_answer_out_of_its_json() {
    let home = Home::from_script(
        "train --puzzle --seed 3\nhilo train --seed 3\nmastermind train --seed 3",
    );
    for game in ["", "hilo"] {
        assert_fields(&home.json(&format!("{game} hint --nudge")), json!({"possible": null}));
    }
    let nothing = json!({"places": null, "present": null, "absent": null});
    assert_fields(&home.json("mastermind hint --nudge"), nothing);
}

#[test]
fn a_round_that_cannot_be_graded_or_has_no_move_says_so() {
    let home = Home::from_script(
        "mastermind new --digits 6 --secret 012345\nmastermind guess 111111\nmastermind give-up\n\
         new 5\nguess 1\nundo\ngive-up\nmines new\nmines flag 1,1\nmines undo\nmines give-up",
    );
    home.assert_transcript(str![[r#"
$ quente mastermind train 1
stderr: Error: The coach cannot grade round 1, because its settings allow too many
stderr: secrets.
stderr: Choose a move with --move N.
exit status: 1

$ quente review
Hot and Cold · fácil · round 2 · practice

You gave up. The number was 5.
There is no move to review.

Next: quente retry 2

$ quente train 2 --move 1
stderr: Error: The coach found no mistake in round 2.
stderr: Choose a move with --move N, or ask for --puzzle.
exit status: 1

$ quente mines review
Minesweeper · 9×9, 10 mines · round 3 · practice

Given up, with no needless guess.

Next: quente mines retry 3
"#]]);
}
