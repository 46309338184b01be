//! The coach's claims in puzzles, nudges and reviews, checked against the rules by brute force.

use proptest::prelude::*;
use serde_json::{Value, json};
use snapbox::str;

use crate::support::{Home, assert_contains, assert_fields, check_property, field_of_each};

/// A game with some settings, every secret that they allow, and the rule that answers a guess.
struct Rules {
    game: &'static str,
    settings: &'static str,
    secrets: Vec<String>,
    answer: fn(&str, &str) -> Value,
}

fn hot_cold() -> Rules {
    let answer = |secret: &str, guess: &str| {
        let distance = secret.parse::<i32>().unwrap().abs_diff(guess.parse().unwrap());
        json!([0, 2, 5, 10].iter().position(|&most| distance <= most))
    };
    Rules { game: "", settings: "", secrets: (1..=100).map(|n| n.to_string()).collect(), answer }
}

fn hilo() -> Rules {
    let answer = |secret: &str, guess: &str| {
        json!(secret.parse::<i32>().unwrap().cmp(&guess.parse().unwrap()) as i8)
    };
    let secrets = (0..=30).map(|n| n.to_string()).collect();
    Rules { game: "hilo", settings: "--max 30 --attempts 10", secrets, answer }
}

fn mastermind(settings: &'static str, symbols: char) -> Rules {
    let is_secret = |code: &String| {
        let is_plain = code.chars().all(|digit| code.matches(digit).count() == 1);
        code.chars().all(|digit| digit < symbols) && (is_plain || settings.contains("--repeats"))
    };
    let secrets = (0..10_000).map(|n| format!("{n:04}")).filter(is_secret).collect();
    let answer = |secret: &str, guess: &str| {
        let exact = secret.chars().zip(guess.chars()).filter(|(a, b)| a == b).count();
        let shared =
            ('0'..='9').map(|one| secret.matches(one).count().min(guess.matches(one).count()));
        json!([exact, shared.sum::<usize>() - exact])
    };
    Rules { game: "mastermind", settings, secrets, answer }
}

fn all_rules() -> [Rules; 4] {
    [hot_cold(), hilo(), mastermind("", ':'), mastermind("--symbols 6 --repeats", '6')]
}

impl Rules {
    /// The secrets that give the same answers to these guesses as `secret` does.
    fn fitting(&self, secret: &str, guesses: &[String]) -> Vec<&String> {
        let answers: Vec<Value> =
            guesses.iter().map(|guess| (self.answer)(secret, guess)).collect();
        let fits = |other: &&String| {
            guesses
                .iter()
                .zip(&answers)
                .all(|(guess, answer)| (self.answer)(other, guess) == *answer)
        };
        self.secrets.iter().filter(fits).collect()
    }

    /// Runs some verbs of this game, and returns their answers.
    fn run(&self, verbs: impl IntoIterator<Item = String>) -> Vec<Value> {
        let script: String =
            verbs.into_iter().map(|verb| format!("{} {verb}\n", self.game)).collect();
        Home::new().run_with_stdin("batch --no-save", script).json_lines()
    }

    /// The last answer, when `verbs` follow these guesses at a secret.
    fn after(&self, secret: &str, guesses: &[String], verbs: &[&str]) -> Value {
        let new = format!("new {} --secret {secret}", self.settings);
        let guesses = guesses.iter().map(|guess| format!("guess {guess}"));
        self.run([new].into_iter().chain(guesses).chain(verbs.iter().map(|&verb| verb.into())))
            .pop()
            .unwrap()
    }

    /// Checks a property on random rounds, which have a secret and some wrong guesses.
    fn for_rounds(&self, cases: u32, test: impl Fn(&str, &[String])) {
        let secret = || prop::sample::select(self.secrets.clone());
        check_property(
            cases,
            (secret(), prop::collection::vec(secret(), 1..5)),
            |(secret, mut guesses)| {
                guesses.retain(|guess| *guess != secret);
                test(&secret, &guesses);
            },
        );
    }
}

fn plain(value: &Value) -> String {
    value.to_string().replace('"', "")
}

/// The whole numbers or codes in the part of `text` that follows `start`, up to the end of its sentence.
fn figures_after(text: &str, start: &str) -> Option<Vec<String>> {
    let sentence = text.split_once(start)?.1.split('.').next()?;
    let figures =
        sentence.split(|letter: char| !letter.is_ascii_digit()).filter(|one| !one.is_empty());
    Some(figures.map(String::from).collect())
}

#[test]
fn a_puzzle_has_one_secret_and_no_spare_clue() {
    for rules in all_rules() {
        let puzzle =
            |seed| [format!("train --puzzle --seed {seed} {}", rules.settings), "give-up".into()];
        for pair in rules.run((0..25).flat_map(puzzle)).chunks(2) {
            let expected =
                json!({"unaided": true, "practice": true, "secret": null, "status": "playing"});
            assert_fields(&pair[0], expected);
            let secret = plain(&pair[1]["secret"]);
            let clues: Vec<String> = pair[0]["moves"]
                .as_array()
                .unwrap()
                .iter()
                .map(|turn| plain(&turn["guess"]))
                .collect();
            assert!(clues.len() <= 4, "{clues:?}");
            assert_eq!(rules.fitting(&secret, &clues), [&secret]);
            for spare in 0..clues.len() {
                let others = [&clues[..spare], &clues[spare + 1..]].concat();
                assert!(rules.fitting(&secret, &others).len() > 1, "{clues:?}");
            }
        }
    }
}

#[test]
fn a_seed_gives_the_same_puzzle_on_every_system_and_a_wrong_guess_is_told_what_it_breaks() {
    Home::new().assert_transcript(str![[r#"
$ quente train --puzzle --seed 3
Hot and Cold · fácil · round 1 · puzzle

Find the number from 1 to 100 in 10 attempts. Each guess gets a clue:
  escaldar (scalding)  off by 1–2
  quente (hot)         off by 3–5
  morno (warm)         off by 6–10
  frio (cold)          off by 11 or more

  1.  95  quente (hot)  off by 3–5
  2.  83  morno (warm)  off by 6–10
  3.  81  frio (cold)   off by 11 or more

You have 7 attempts left.

Only one secret fits these answers. Find it with your first guess.

Next: quente guess N

$ quente hint --nudge
Only one number fits every answer. Answer 1 said that the number is 3 to 5 away
from 95. Write those numbers down, and cross out the ones that the other answers
rule out. (with help, it does not count as solved)

Next: quente guess N

$ quente guess 99
99: morno (warm), 6 attempts left

Not solved. Answer 2 said that the number is 6 to 10 away from 83. But 99 is 16
away.

Next: quente train, or quente guess N

$ quente mastermind train --puzzle --seed 1
Mastermind · 4 of 10, 10 attempts · round 2 · puzzle

Find the code of 4 digits from 0 to 9 in 10 attempts.
It repeats no digit, though a guess may. Each guess scores:
  ● exact      digits in the right place
  ○ misplaced  digits that the code has in another place

      Guess  Exact  Misplaced
  1.  5296       2          0  ●●··
  2.  7958       1          0  ●···
  3.  8247       2          1  ●●○·

You have 7 attempts left.

Only one secret fits these answers. Find it with your first guess.

Next: quente mastermind guess CODE

$ quente mastermind hint --nudge
Suppose that the code had no 2. As answer 3 found 3 of the digits of 8247, it
would have 4, 7 and 8. But answer 2 found 1 of the digits of 7958, and that
would make more. So 2 is in the code. (with help, it does not count as solved)

Next: quente mastermind guess CODE

$ quente mastermind palpite 0123 --lingua pt
      Palpite  Certos  Trocados
  1.  5296          2         0  ●●··
  2.  7958          1         0  ●···
  3.  8247          2         1  ●●○·
  4.  0123          0         1  ○···

0123: 0 certos, 1 trocado, restam 6 tentativas

Ainda não. Na jogada 1, 5296 teve 2 certos e 0 trocados. Se o código fosse 0123,
5296 teria tido 0 certos e 1 trocado.

A seguir: quente mastermind treinar, ou quente mastermind palpite CÓDIGO
"#]]);
}

#[test]
fn only_the_secret_solves_a_puzzle() {
    for rules in all_rules() {
        let puzzle = format!("train --seed 7 {}", rules.settings);
        let secret = plain(&rules.run([puzzle.clone(), "give-up".into()])[1]["secret"]);
        for guess in [&secret, &rules.secrets[0], &rules.secrets[9]] {
            let answer = rules.run([puzzle.clone(), format!("guess {guess}")]).pop().unwrap();
            assert_eq!(answer["exercise"]["solved"], *guess == secret);
        }
    }
}

#[test]
fn a_review_names_the_answers_that_had_ruled_each_guess_out() {
    for rules in all_rules() {
        rules.for_rounds(4, |secret, guesses| {
            let rules_out = |guess: &str, earlier: &str| {
                (rules.answer)(guess, earlier) != (rules.answer)(secret, earlier)
            };
            let expected = guesses.iter().enumerate().map(|(index, guess)| {
                let earlier = (1..).zip(&guesses[..index]);
                json!(
                    earlier
                        .filter(|(_, one)| rules_out(guess, one))
                        .map(|(number, _)| number)
                        .collect::<Vec<u64>>()
                )
            });
            let review = rules.after(secret, guesses, &["give-up", "review"]);
            assert_eq!(field_of_each(&review["moves"], "contradicts"), Value::from_iter(expected));
        });
    }
}

#[test]
fn what_a_judgement_says_of_a_guess_is_true() {
    let claims = std::cell::Cell::new(0);
    for rules in all_rules() {
        rules.for_rounds(12, |secret, guesses| {
            let Some((last, earlier)) = guesses.split_last() else { return };
            let (train, answer) =
                (format!("train --move {}", guesses.len()), format!("guess {last}"));
            let reason =
                plain(&rules.after(secret, guesses, &["give-up", &train, &answer])["reason"]);
            let fitting = rules.fitting(secret, earlier);
            let sizes = |guess: &str| {
                let answers: Vec<Value> =
                    fitting.iter().map(|one| (rules.answer)(one, guess)).collect();
                let mut distinct: Vec<String> = answers.iter().map(Value::to_string).collect();
                distinct.sort();
                distinct.chunk_by(|a, b| a == b).map(<[_]>::len).collect::<Vec<_>>()
            };
            let worst = |guess: &str| sizes(guess).into_iter().max().unwrap().to_string();
            if let Some(figures) = figures_after(&reason, "At worst, ") {
                let best = &figures[3];
                let expected = [
                    last.clone(),
                    worst(last),
                    fitting.len().to_string(),
                    best.clone(),
                    worst(best),
                ];
                assert_eq!(figures, expected, "{reason}");
                claims.set(claims.get() + 1);
            }
            if let Some(figures) = figures_after(&reason, "Answer ") {
                let guess = &earlier[figures[0].parse::<usize>().unwrap() - 1];
                assert_ne!((rules.answer)(last, guess), (rules.answer)(secret, guess), "{reason}");
                claims.set(claims.get() + 1);
            }
            if let Some(figures) = figures_after(&reason, "If the code were ") {
                let score = (rules.answer)(&figures[0], &figures[1]).to_string();
                assert_eq!(format!("[{},{}]", figures[2], figures[3]), score, "{reason}");
            }
            assert!(!reason.contains("nothing new") || sizes(last).len() == 1, "{reason}");
        });
    }
    assert!(claims.get() >= 5, "only {claims:?} claims were checked");
}

#[test]
fn a_nudge_in_a_number_game_lists_what_fits_and_makes_the_round_practice() {
    let home = Home::from_script("new 240 --level 2 --unaided\nguess 250");
    home.assert_transcript(str![[r#"
$ quente hint --nudge
  1 ·······················▒▒▒▒······················· 500
20 numbers still fit: 235–244, 256–265

The coach's guess leaves at most 8 of these numbers. The clue changes at 5, 15
and 30 from a guess, on both sides. Place the guess so that those borders cut
the possible numbers into small, even groups. The middle is seldom the place: go
to one side, even onto a number that is ruled out, if it cuts them better. The
coach's own guess could be the secret. (practice: no record)

Next: quente guess N
"#]]);
    assert_eq!(home.json("hint --nudge")["possible"], json!([[235, 244], [256, 265]]));
    assert_fields(&home.json("status"), json!({"practice": true, "possible": null}));
}

/// Checks the conclusion of a Mastermind nudge on some codes, and returns which argument it made.
fn check_argument(reason: &str, codes: &[&String]) -> &'static str {
    let all_have = |digits: &str, has: bool| {
        codes.iter().all(|code| digits.chars().all(|digit| code.contains(digit) == has))
    };
    type Check<'a> = &'a dyn Fn(&[String]) -> bool;
    let arguments: [(&str, Check); 11] = [
        ("Suppose that the code had no ", &|f| all_have(&f[0], true)),
        ("Suppose that the code had ", &|f| all_have(&f[0], false)),
        ("found nothing in ", &|f| all_have(&f[0], false)),
        ("found every digit of ", &|f| {
            all_have(&f[0], true)
                && codes.iter().all(|code| code.chars().all(|one| f[0].contains(one)))
        }),
        ("must be ", &|f| all_have(&f.concat(), true)),
        ("So the code has ", &|f| all_have(&f[0], true) && all_have(&f[1], false)),
        ("it lacks ", &|f| all_have(&f.concat(), false)),
        ("it also has ", &|f| all_have(&f.concat(), true)),
        ("place 1 is not ", &|f| codes.iter().all(|code| !code.starts_with(&f[0]))),
        ("if the code has ", &|f| codes.iter().all(|code| !code[1..].contains(&f[0]))),
        ("Start from answer", &|_| true),
    ];
    let found = arguments
        .iter()
        .find_map(|(start, check)| Some((start, check, figures_after(reason, start)?)));
    let Some((start, check, figures)) = found else { return "Nothing is known" };
    assert!(check(&figures), "{reason}");
    start
}

/// Checks each step of a proof by contradiction against the codes that fit the answers which it names.
fn check_steps(reason: &str, rules: &Rules, secret: &str, guesses: &[String]) {
    let Some(supposed) = figures_after(reason, "Suppose that") else { return };
    let has_all = |code: &str, digits: &[String], has: bool| {
        digits.iter().all(|digit| code.contains(digit) == has)
    };
    let mut codes: Vec<&String> = rules.secrets.iter().collect();
    codes.retain(|code| has_all(code, &supposed, !reason.contains("had no")));
    for sentence in reason.split(". ").skip(1).take_while(|sentence| !sentence.starts_with("So ")) {
        let named = sentence.split_once("answer").map_or("", |(_, rest)| rest);
        let named = named.split(" found").next().unwrap().split(" leave").next().unwrap();
        for number in figures_after(named, "").unwrap() {
            let guess = &guesses[number.parse::<usize>().unwrap() - 1];
            codes.retain(|code| (rules.answer)(code, guess) == (rules.answer)(secret, guess));
        }
        for (start, has) in [("it would have ", true), ("it would lack ", false)] {
            let digits = figures_after(sentence, start).unwrap_or_default();
            assert!(codes.iter().all(|code| has_all(code, &digits, has)), "{reason}");
        }
    }
    assert!(codes.is_empty(), "{reason}");
}

#[test]
fn a_nudge_in_mastermind_says_which_answers_prove_each_fact() {
    let home = Home::from_script(
        "mastermind new --secret 0152\nmastermind guess 1234\nmastermind guess 5678\nmastermind guess 1236\nmastermind guess 7125",
    );
    home.assert_transcript(str![[r#"
$ quente mastermind hint --nudge
  Place 1 may be  0 2 7 9
  Place 2 may be  0 1 5 7 9
  Place 3 may be  0 1 2 5 9
  Place 4 may be  0 1 2 5 7 9
  In the code     1 2          by answers 2 and 4
  Not in it       3 4          by answers 1, 2 and 4
  Not in it       6 8          by answers 2 and 4

Suppose that the code had no 1. As answer 4 found 3 of the digits of 7125, it
would have 2, 5 and 7. But answer 2 found 1 of the digits of 5678, and that
would make more. So 1 is in the code. The coach's own guess could be the secret.
(practice: no record)

Next: quente mastermind guess CODE

$ quente mastermind dica --ideia --lingua pt
  No lugar 1 pode estar  0 2 7 9
  No lugar 2 pode estar  0 1 5 7 9
  No lugar 3 pode estar  0 1 2 5 9
  No lugar 4 pode estar  0 1 2 5 7 9
  No código              1 2          pelas jogadas 2 e 4
  Fora do código         3 4          pelas jogadas 1, 2 e 4
  Fora do código         6 8          pelas jogadas 2 e 4

Suponha que o código não tinha o 1. Como o código tem 3 dos algarismos de 7125
(jogada 4), teria de incluir o 2, o 5 e o 7. Mas o código tem 1 dos algarismos
de 5678 (jogada 2), e assim teria mais. Logo, tem o 1. O palpite do treinador
pode ser o segredo. (treino: não conta para recordes)

A seguir: quente mastermind palpite CÓDIGO
"#]]);
}

#[test]
fn a_nudge_in_mastermind_has_exactly_the_facts_that_hold_and_a_true_argument() {
    let seen = std::cell::RefCell::new(std::collections::BTreeSet::new());
    for rules in [mastermind("", ':'), mastermind("--symbols 6 --repeats", '6')] {
        rules.for_rounds(if cfg!(windows) { 600 } else { 150 }, |secret, guesses| {
            let (nudge, codes) = (rules.after(secret, guesses, &["hint --nudge"]), rules.fitting(secret, guesses));
            let symbols = || ('0'..='9').filter(|&one| rules.secrets.iter().any(|code| code.contains(one)));
            let at = |place| -> String {
                symbols().filter(|&one| codes.iter().any(|code| code.chars().nth(place) == Some(one))).collect()
            };
            let in_all = |has| -> String {
                symbols().filter(|&one| codes.iter().all(|code| code.contains(one) == has)).collect()
            };
            let places = [0, 1, 2, 3].map(at);
            assert_fields(&nudge, json!({"places": places, "present": in_all(true), "absent": in_all(false), "exact": true}));
            let reason = nudge["reason"].as_str().unwrap();
            let kind = check_argument(reason, &codes);
            let has_fact = !(in_all(true) + &in_all(false)).is_empty() && in_all(true).len() < 4;
            let is_about_places = kind.contains("place") || kind.starts_with("if") || kind.starts_with("Start");
            assert!(!(has_fact && is_about_places) || rules.settings.contains("repeats"), "{reason}");
            check_steps(reason, &rules, secret, guesses);
            seen.borrow_mut().insert(kind);
        });
    }
    // Random guesses seldom lead to these two arguments.
    for guesses in [&["0123", "4567"][..], &["0498"]] {
        let (rules, guesses) =
            (mastermind("", ':'), Vec::from_iter(guesses.iter().map(|&one| one.into())));
        let reason = plain(&rules.after("0489", &guesses, &["hint --nudge"])["reason"]);
        seen.borrow_mut().insert(check_argument(&reason, &rules.fitting("0489", &guesses)));
    }
    assert!(seen.borrow().len() >= 9, "{seen:?}");
}

#[test]
fn with_too_many_codes_to_list_a_nudge_claims_only_what_is_proven() {
    let home = Home::from_script(
        "mastermind new --digits 10 --repeats --secret 1122334455\nmastermind guess 0000099999\nmastermind guess 1111111111",
    );
    // The digits 0 and 9 are out, and any two places may have the two 1s.
    let nudge = home.json("mastermind hint --nudge");
    assert_fields(&nudge, json!({"places": vec!["12345678"; 10], "absent": "09", "exact": false}));
    assert!(["", "1"].contains(&nudge["present"].as_str().unwrap()), "{nudge}");
}

#[test]
fn a_guess_with_the_same_chance_of_winning_as_the_hint_is_no_mistake() {
    let mistakes = |script: &str, game: &str| {
        let home = Home::from_script(script);
        field_of_each(&home.json(&format!("{game} review"))["moves"], "mistake")
    };
    let last_attempt = "hilo new --attempts 1 --secret 0\nhilo guess 0";
    assert_eq!(mistakes(last_attempt, "hilo"), json!([0.0]));
    assert_contains(&Home::from_script(last_attempt).text("hilo review"), "You made no mistake");
    // Three attempts find 7 numbers at most. A first guess of 3 leaves room for them all, and 2 does not.
    let first = |guess| {
        mistakes(
            &format!("hilo new --max 100 --secret 9\nhilo guess {guess}\nhilo give-up"),
            "hilo",
        )
    };
    assert!(first(3)[0] == 0.0 && first(2)[0].as_f64() > Some(0.5));

    let code = "mastermind new --digits 2 --symbols 6 --repeats --attempts 1 --secret 01\nmastermind guess 11";
    assert_eq!(mistakes(code, "mastermind"), json!([0.0]));
    let tenth =
        |guess| mistakes(&format!("new 50\n{}guess {guess}", "guess 1\n".repeat(9)), "")[9].take();
    assert!(tenth(100) == 0.0 && tenth(2).as_f64() > Some(0.5));
}
