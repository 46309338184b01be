//! Puzzles of the guessing games, checked against brute force and against the hints of rounds.

use std::collections::HashSet;
use std::fmt::Debug;

use quente_e_frio::guessing::{BadAnswers, Guessing as _};
use quente_e_frio::hilo::{self, Hilo};
use quente_e_frio::hot_cold::{Clue, HotCold, Level};
use quente_e_frio::mastermind::{Code, Mastermind, Score};
use quente_e_frio::{Puzzle, Round};

use super::solvers::{Guessing, codes, mastermind, random_guess};

fn answer<M, G: Guessing<M>>(settings: G::Settings, secret: M, guess: M) -> G::Answer {
    Round::<G>::new(settings, secret).unwrap().play(guess).unwrap()
}

/// Some answers come from a second secret, as if they were scored wrongly.
fn check_against_brute_force<M: Copy + Debug, G: Guessing<M>>(
    settings: G::Settings,
    secrets: &[M],
) {
    let (mut consistent, mut inconsistent) = (0, 0);
    for seed in 0..40 {
        let draw = |index: u32| random_guess::<_, G>(settings, 100 * seed + index);
        let answered = |turn: u32| {
            let secret = draw(if (seed + turn).is_multiple_of(4) { 99 } else { 98 });
            (draw(turn), answer::<_, G>(settings, secret, draw(turn)))
        };
        let answers: Vec<_> = (0..2 + seed % 7).map(answered).collect();
        let fitting = |left_out: usize| {
            let kept = || (1..).zip(&answers).filter(|&(number, _)| number != left_out);
            let fits = |&&secret: &&M| {
                kept().all(|(_, &(guess, given))| answer::<_, G>(settings, secret, guess) == given)
            };
            secrets.iter().filter(fits).count() as u64
        };
        match Puzzle::<G>::from_answers(settings, &answers) {
            Ok(puzzle) => {
                assert_eq!(puzzle.hint().unwrap().candidates, fitting(0), "{answers:?}");
                consistent += 1;
            }
            Err(error) => {
                let suspects = (1..=answers.len()).filter(|&number| fitting(number) > 0).collect();
                assert_eq!(fitting(0), 0);
                assert_eq!(error, BadAnswers::Inconsistent { suspects, exact: true });
                inconsistent += 1;
            }
        }
    }
    assert!(consistent > 3 && inconsistent > 3, "{consistent} and {inconsistent}");
}

#[test]
fn counts_and_suspects_agree_with_brute_force() {
    let numbers = Vec::from_iter(1..=100);
    check_against_brute_force::<_, HotCold>(Level::Easy, &numbers);
    check_against_brute_force::<_, Hilo>(hilo::Settings::new(1, 100, 3).unwrap(), &numbers);
    let blind = hilo::Settings::new(1, 4, 3).unwrap().with_no_clues(true);
    check_against_brute_force::<_, Hilo>(blind, &numbers[..4]);
    for settings in [mastermind(4, 4, true, 5), mastermind(3, 7, false, 10)] {
        check_against_brute_force::<_, Mastermind>(settings, &codes(settings));
    }
}

fn check_against_rounds<M: Copy + Debug + Eq, G: Guessing<M>>(settings: G::Settings) {
    for seed in 0..3 {
        let (mut round, mut answers) = (Round::<G>::drawn(settings, seed.into()), Vec::new());
        while let Some(hint) = round.hint() {
            assert_eq!(Puzzle::<G>::from_answers(settings, &answers).unwrap().hint(), Some(hint));
            let is_random = answers.len() < seed as usize;
            let random = random_guess::<_, G>(settings, 50 + answers.len() as u32);
            let guess = if is_random { random } else { hint.guess };
            answers.push((guess, round.play(guess).unwrap()));
        }
    }
}

#[test]
fn the_position_of_a_round_gets_the_hint_of_that_round() {
    check_against_rounds::<_, HotCold>(Level::Medium);
    check_against_rounds::<_, Hilo>(hilo::Settings::new(-50, 50, 5).unwrap());
    check_against_rounds::<_, Mastermind>(mastermind(4, 6, true, 4));
    check_against_rounds::<_, Mastermind>(mastermind(4, 10, false, 10));
}

#[test]
fn past_the_attempts_the_hints_play_as_with_no_limit() {
    let hint = |repeats| {
        let answers = vec![(50, Clue::Warm); repeats];
        Puzzle::<HotCold>::from_answers(Level::Easy, &answers).map(|puzzle| puzzle.hint())
    };
    assert_eq!([hint(10), hint(1_000)], [hint(1), hint(1)]);
    assert_eq!(hint(1_001), Err(BadAnswers::TooMany));
}

#[test]
fn a_score_is_refused_exactly_if_no_pair_of_codes_gets_it() {
    for (digits, symbols) in
        (1..=4).flat_map(|digits| (2..=5).map(move |symbols| (digits, symbols)))
    {
        for repeats in [true, false].into_iter().filter(|&repeats| repeats || digits <= symbols) {
            let settings = mastermind(digits, symbols, repeats, 1);
            let guesses = codes(mastermind(digits, symbols, true, 1));
            let scores = |secret: Code| guesses.iter().map(move |guess| secret.score(guess));
            let possible: HashSet<Score> = codes(settings).into_iter().flat_map(scores).collect();
            for (exact, misplaced) in
                (0..6).flat_map(|exact| [0, 1, 2, 3, 4, 255].map(|m| (exact, m)))
            {
                let score = Score { exact, misplaced };
                let is_accepted = Mastermind::can_answer(&settings, score);
                assert_eq!(is_accepted, possible.contains(&score), "{score} in {settings:?}");
            }
        }
    }
}

#[test]
fn a_bad_guess_or_answer_is_named_by_its_number() {
    let refusal = |answers: &[(i32, hilo::Clue)]| {
        Puzzle::<Hilo>::from_answers(hilo::Settings::default(), answers).unwrap_err()
    };
    let (good, why) = ((5, hilo::Clue::Higher), hilo::BadMove::OutOfRange);
    assert_eq!(refusal(&[good, (11, hilo::Clue::Lower)]), BadAnswers::BadGuess { number: 2, why });
    assert_eq!(refusal(&[(7, hilo::Clue::Wrong), good]), BadAnswers::NoSuchAnswer { number: 1 });
}

#[test]
fn the_first_codes_are_listed_in_order_even_among_thousands_of_millions() {
    let (guess, score) = ("0011223344".parse().unwrap(), Score { exact: 3, misplaced: 1 });
    let puzzle =
        Puzzle::<Mastermind>::from_answers(mastermind(10, 10, true, 10), &[(guess, score)]);
    let every_code = (0..).map(|number: u64| format!("{number:010}").parse::<Code>().unwrap());
    let expected: Vec<Code> =
        every_code.filter(|code| code.score(&guess) == score).take(100).collect();
    assert_eq!(puzzle.unwrap().codes(100), expected);
}
