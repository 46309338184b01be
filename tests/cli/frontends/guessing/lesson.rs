//! The lesson of Hot and Cold. Each figure and picture is checked by brute force, on médio.

use std::cell::RefCell;
use std::collections::BTreeSet;

use proptest::prelude::*;
use snapbox::str;

use crate::support::{Home, check_property};

const REACH: i32 = 30;

/// The symbol of a clue in the picture.
fn clue(secret: i32, guess: i32) -> char {
    match (secret - guess).abs() {
        0 => '*',
        1..=5 => 'E',
        6..=15 => 'Q',
        16..=30 => 'M',
        _ => '=',
    }
}

fn getting(possible: &[i32], guess: i32, wanted: char) -> Vec<i32> {
    possible.iter().copied().filter(|&number| clue(number, guess) == wanted).collect()
}

/// The size of the group of each wrong clue, largest first.
fn sizes(possible: &[i32], guess: i32) -> Vec<i32> {
    let mut sizes =
        Vec::from(['E', 'Q', 'M', '='].map(|one| getting(possible, guess, one).len() as i32));
    sizes.retain(|&size| size > 0);
    sizes.sort_by(|a, b| b.cmp(a));
    sizes
}

/// The first and the last number of each run.
fn stretches(numbers: &[i32]) -> Vec<[i32; 2]> {
    let starts = numbers.iter().filter(|&number| !numbers.contains(&(number - 1)));
    let end_of = |start: i32| (start..).find(|number| !numbers.contains(&(number + 1))).unwrap();
    starts.map(|&start| [start, end_of(start)]).collect()
}

/// The fewest guesses that reach all these numbers. It tries every guess that reaches the lowest.
fn fewest_guesses(numbers: &[i32]) -> i32 {
    // `fewest[n]` is the answer for the numbers from `n` up.
    let mut fewest = [0; 600];
    for from in (1..=500).rev() {
        let guesses = (from - REACH..=from + REACH).filter(|guess| (1..=500).contains(guess));
        let with_guess =
            guesses.map(|guess| 1 + fewest[(guess + REACH + 1) as usize]).min().unwrap();
        fewest[from as usize] =
            if numbers.contains(&from) { with_guess } else { fewest[from as usize + 1] };
    }
    fewest[1]
}

/// The most different clues that one more guess can get from each group, added up.
fn parts(possible: &[i32], guess: i32) -> i32 {
    let most = |group: Vec<i32>| {
        let clues = |next| BTreeSet::from_iter(group.iter().map(|&one| clue(one, next))).len();
        (1..=500).map(clues).max().unwrap() as i32
    };
    ['E', 'Q', 'M', '='].map(|one| most(getting(possible, guess, one))).iter().sum()
}

/// The whole numbers from `start` to the end of its sentence.
fn figures(text: &str, start: &str) -> Option<Vec<i32>> {
    let sentence = text.split_once(start)?.1.split('.').next()?;
    Some(sentence.split(|letter: char| !letter.is_ascii_digit()).flat_map(str::parse).collect())
}

/// Checks what is said of `guess`, and returns the kinds of claim that were made.
fn check_claims(text: &str, possible: &[i32], guess: i32, best: i32) -> Vec<&'static str> {
    let cold = |guess| getting(possible, guess, '=');
    let reached = |guess| (possible.len() - cold(guess).len()) as i32;
    let past_edge =
        (guess - REACH..=guess + REACH).filter(|one| !(1..=500).contains(one)).count() as i32;
    let wasted =
        [past_edge, 61 - past_edge - reached(guess)].into_iter().filter(|&count| count > 0);
    let is_short = |&[first, last]: &[i32; 2]| {
        last - first < 60 && !stretches(&cold(best)).contains(&[first, last])
    };
    let short = stretches(&cold(guess)).into_iter().filter(is_short).take(4);
    let short: Vec<i32> = short.flat_map(|[first, last]| BTreeSet::from([first, last])).collect();
    let claims = [
        ("a guess reach ", vec![30, 61]),
        ("Of those, ", [guess, reached(guess)].into_iter().chain(wasted).collect()),
        ("The coach's ", vec![best, reached(best)]),
        ("leaves the short stretch", short),
        ("then takes ", vec![fewest_guesses(&cold(guess)), fewest_guesses(&cold(best)), best]),
        ("cut the groups of ", vec![guess, parts(possible, guess), best, parts(possible, best)]),
    ];
    let mut kinds = Vec::new();
    for one in [guess, best] {
        for (verb, can_win) in [("may", true), ("cannot", false)] {
            if let Some(said) = figures(text, &format!(" {one} {verb} win, ")) {
                assert_eq!(
                    (said, can_win),
                    (sizes(possible, one), possible.contains(&one)),
                    "{text}"
                );
                kinds.push(verb);
            }
        }
    }
    if text.contains("take a long stretch") {
        assert!(stretches(possible).iter().any(|[first, last]| last - first >= 60), "{text}");
    }
    if text.contains("fewer pieces") {
        assert!(stretches(&cold(best)).len() < stretches(&cold(guess)).len(), "{text}");
    }
    // The two sentences about groups are checked above.
    let text = &text
        .replace(&format!("The coach's {best} may"), "")
        .replace(&format!("The coach's {best} cannot"), "");
    let made = claims.into_iter().filter_map(|(start, expected)| {
        assert!(
            figures(text, start)?.starts_with(&expected),
            "{start}{expected:?} is not in {text}"
        );
        Some(start)
    });
    made.chain(kinds).collect()
}

/// Checks that each cell of a guess's strip has the clue of one of its numbers.
fn check_strip(strip: &str, [first, last]: [i32; 2], possible: &[i32], guess: i32) {
    let numbers: Vec<i32> = (first..=last).collect();
    let cells: Vec<&[i32]> = numbers.chunks(numbers.len().div_ceil(60)).collect();
    assert_eq!(strip.chars().count(), cells.len(), "{strip}");
    for (symbol, cell) in strip.chars().zip(cells) {
        let shown = cell.iter().filter(|&number| *number == guess || possible.contains(number));
        let clues: Vec<char> = shown.map(|&number| clue(number, guess)).collect();
        assert!(clues.contains(&symbol) || (clues.is_empty() && symbol == '·'), "{strip}");
    }
}

/// What the coach says of `guess`, as the answer to the exercise of move `number` of a round.
fn verdict(script: &str, number: usize, guess: i32) -> String {
    let home = Home::new();
    home.batch(&format!("{script}\ntrain 1 --move {number}"));
    home.text(&format!("guess {guess}"))
}

/// Checks the picture and the claims of a verdict, if it has a lesson. It returns their kinds.
fn check_verdict(text: &str, possible: &[i32], guess: i32) -> Vec<&'static str> {
    let mut rows =
        text.lines().skip_while(|line| !line.starts_with("  yours")).map(str::split_whitespace);
    let Some(yours) = rows.next().map(Vec::from_iter) else { return Vec::new() };
    let coach = Vec::from_iter(rows.next().unwrap());
    let ends: Vec<i32> = rows.next().unwrap().map(|end| end.parse().unwrap()).collect();
    let best = coach[1].parse().unwrap();
    check_strip(yours[2], [ends[0], ends[1]], possible, guess);
    check_strip(coach[2], [ends[0], ends[1]], possible, best);
    check_claims(&text.replace('\n', " "), possible, guess, best)
}

#[test]
fn every_figure_and_picture_of_a_lesson_is_true() {
    let seen = RefCell::new(BTreeSet::new());
    let cases = (1..=500, prop::collection::vec(any::<prop::sample::Index>(), 2..7));
    check_property(if cfg!(windows) { 320 } else { 80 }, cases, |(secret, picks)| {
        let (mut possible, mut script) =
            (Vec::from_iter(1..=500), format!("new {secret} --level 2\n"));
        let (mut before, mut guess, mut count) = (Vec::new(), 0, 0);
        for pick in picks {
            if guess != secret {
                // A guess that wastes nothing is judged by the stretches that it leaves.
                let has_room =
                    |&guess: &i32| getting(&possible, guess, '=').len() + 61 == possible.len();
                let roomy: Vec<i32> = possible.iter().copied().filter(has_room).collect();
                let choices = if secret % 2 == 0 && !roomy.is_empty() { &roomy } else { &possible };
                (guess, count, before) = (*pick.get(choices), count + 1, possible.clone());
                possible = getting(&possible, guess, clue(secret, guess));
                script += &format!("guess {guess}\n");
            }
        }
        let end = if guess == secret { "" } else { "give-up" };
        let text = verdict(&format!("{script}{end}"), count, guess);
        seen.borrow_mut().extend(check_verdict(&text, &before, guess));
    });
    // A random player seldom splits so evenly that only the next guess shows the fault.
    let text = verdict("new 421 --level 2\nguess 419\nguess 393\nguess 414\ngive-up", 3, 414);
    let possible = [414, 415, 416, 417, 418, 420, 421, 422, 423];
    seen.borrow_mut().extend(check_verdict(&text, &possible, 414));
    assert_eq!(seen.borrow().len(), 8, "{seen:?}");
}

#[test]
fn the_rule_fits_the_position() {
    for (guesses, secret, rule) in [
        ("250 240", 100, "take a long stretch"),
        // After a warm clue there is no long stretch, though 194 is likely to be cold.
        ("226 194", 200, "cut the possible numbers into small, even groups"),
        ("70 170 270 370 470 100", 220, "only short stretches are left"),
        // 354 splits 356–365 as evenly as the coach does.
        ("360 371 354", 362, "take the one that may win"),
        ("419 393 414", 421, "avoid leaving tight groups"),
    ] {
        let guesses = Vec::from_iter(guesses.split(' '));
        let script = format!("new {secret} --level 2\nguess {}\ngive-up", guesses.join("\nguess "));
        let text = verdict(&script, guesses.len(), guesses.last().unwrap().parse().unwrap());
        assert!(text.replace('\n', " ").contains(rule), "{text}");
    }
}

#[test]
fn a_review_and_a_nudge_give_the_same_lesson() {
    let home = Home::from_script("new 30\nguess 50\nguess 80\nguess 20\ngive-up\ntrain 1 --move 3");
    home.assert_transcript(str![[r#"
$ quente review
Hot and Cold · fácil · round 1

You played well, and luck mattered little.
Move 3 cost the most, 0.31 guesses on average. If it is cold, 20 leaves the
short stretches 1–9 and 31–39. Each scrap costs a guess of its own: to reach all
that is left then takes 4 guesses, and only 3 after 11.
Next time: while the clue is likely to be cold, take a long stretch of possible
numbers, and guess about 10 in from one of its ends.

  yours  20  =====MMQQ*EQMMM=====··········=====··········=====
  coach  11  MMMQE*QQMM==========··········=====··········=====
             1                                              100
  * the guess   E scalding   Q hot   M warm   = cold   · ruled out

      Guess  Secrets left  Best  Mistake    Luck
  1.     50  100 → 79         –        –  ~-0.50
  2.     80  79 → 58         11    ~0.04  ~-0.49
  3.     20  58 → 10         11    ~0.31  ~+0.78

You gave up after 3 attempts. The number was 30.
From the same start, the coach needs 5.2 guesses on average. Your choices added
about 0.3 to that. Bad luck cost you 0.2. You were about 3 guesses from the
secret.

Next: quente train 1 --move 3

$ quente rever --lingua pt
Quente e Frio · fácil · partida 1

Jogou bem. A sorte pesou pouco.
A jogada 3 foi a pior: custou, em média, mais 0,31 tentativas. Se der frio, o 20
deixa isolados os pequenos intervalos 1–9 e 31–39. Cada intervalo isolado obriga
a gastar um palpite: para abranger tudo o que resta, passam a ser precisos 4,
contra 3 depois do 11.
Para a próxima: enquanto o mais provável for dar frio, escolha um intervalo
grande de números possíveis e jogue dentro dele, a cerca de 10 de um dos
extremos.

  jogador    20  =====MMQQ*EQMMM=====··········=====··········=====
  treinador  11  MMMQE*QQMM==========··········=====··········=====
                 1                                              100
  * palpite   E a escaldar   Q quente   M morno   = frio   · excluído

      Palpite  Possíveis  Melhor   Erro   Sorte
  1.       50  100 → 79        –      –  ~-0,50
  2.       80  79 → 58        11  ~0,04  ~-0,49
  3.       20  58 → 10        11  ~0,31  ~+0,78

Desistiu após 3 tentativas. O número era 30.
Partindo do mesmo ponto, o treinador precisa, em média, de 5,2 tentativas. As
suas escolhas custaram-lhe cerca de 0,3 a mais. O azar custou-lhe 0,2.
Faltavam-lhe cerca de 3 tentativas para acertar.

A seguir: quente treinar 1 --jogada 3

$ quente hint --nudge
  1 ███████████████████▒··········████▒··········█████ 100
58 numbers still fit: 1–39, 61–69, 91–100

The clues of a guess reach 10 to each side, which is 21 numbers. The coach's
guess reaches 21 that are possible. While the clue is likely to be cold, take a
long stretch of possible numbers, and guess about 10 in from one of its ends.
The coach's own guess could be the secret. (with help, it does not count as
solved)

Next: quente guess N
"#]]);
}

/// The guesses that `choose` takes to find each of the `possible` numbers, added up.
fn total(possible: &[i32], choose: fn(&[i32]) -> i32) -> usize {
    if possible.is_empty() {
        return 0;
    }
    let groups = ['E', 'Q', 'M', '='].map(|one| getting(possible, choose(possible), one));
    possible.len() + groups.iter().map(|group| total(group, choose)).sum::<usize>()
}

/// The figures are in `docs/solvers.md`.
#[test]
fn following_the_lesson_comes_close_to_the_coach() {
    fn longest(possible: &[i32]) -> [i32; 2] {
        stretches(possible).into_iter().max_by_key(|[first, last]| last - first).unwrap()
    }
    let middle = |possible: &[i32]| longest(possible).iter().sum::<i32>() / 2;
    let by_the_lesson = |possible: &[i32]| {
        let [first, last] = longest(possible);
        if last - first >= 2 * REACH {
            return first + REACH;
        }
        let spread =
            |&guess: &i32| sizes(possible, guess).iter().map(|size| size * size).sum::<i32>();
        (1..=500).min_by_key(spread).unwrap()
    };
    let all = Vec::from_iter(1..=500);
    assert_eq!([total(&all, middle), total(&all, by_the_lesson)], [4_441, 4_240]);
}
