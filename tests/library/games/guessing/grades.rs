//! `par`, `mistake` and `luck`, checked against exact play found by brute force.

use std::collections::HashMap;
use std::fmt::Debug;
use std::hash::Hash;

use quente_e_frio::Round;
use quente_e_frio::guessing::{Grade, Guessing as _};
use quente_e_frio::hilo::{self, Hilo};
use quente_e_frio::hot_cold::{HotCold, Level};
use quente_e_frio::mastermind::{Code, Mastermind};

use super::solvers::{Guessing, codes, is_won, mastermind, random_guess};

const ROUNDING: f64 = 1e-9;

/// Tries every guess in every position.
struct ExactPlay<M, G: Guessing<M>> {
    guesses: Vec<M>,
    answers: HashMap<(M, M), G::Answer>,
    memo: HashMap<Vec<M>, usize>,
}

impl<M: Copy + Eq + Hash, G: Guessing<M>> ExactPlay<M, G> {
    fn new(settings: G::Settings, secrets: &[M], guesses: Vec<M>) -> Self {
        let answer =
            |secret, guess| Round::<G>::new(settings, secret).unwrap().play(guess).unwrap();
        let pairs = secrets.iter().flat_map(|&secret| guesses.iter().map(move |&g| (secret, g)));
        let answers =
            pairs.map(|(secret, guess)| ((secret, guess), answer(secret, guess))).collect();
        Self { guesses, answers, memo: HashMap::new() }
    }

    /// The groups that the wrong answers to `guess` leave.
    fn groups(&self, candidates: &[M], guess: M) -> Vec<Vec<M>> {
        let mut groups: HashMap<G::Answer, Vec<M>> = HashMap::new();
        for &secret in candidates.iter().filter(|&&secret| secret != guess) {
            groups.entry(self.answers[&(secret, guess)]).or_default().push(secret);
        }
        groups.into_values().collect()
    }

    fn total_with(&mut self, candidates: &[M], guess: M) -> usize {
        let groups = self.groups(candidates, guess);
        candidates.len() + groups.iter().map(|group| self.total(group)).sum::<usize>()
    }

    fn total(&mut self, candidates: &[M]) -> usize {
        if let Some(&total) = self.memo.get(candidates) {
            return total;
        }
        let mut useful = self.guesses.clone();
        useful.retain(|&guess| self.groups(candidates, guess) != [candidates]);
        let total = useful.iter().map(|&guess| self.total_with(candidates, guess)).min().unwrap();
        self.memo.insert(candidates.to_vec(), total);
        total
    }
}

fn grades<M, G: Guessing<M>>(round: &Round<G>) -> Vec<Grade> {
    round.review().unwrap().iter().map(|remark| remark.grade.unwrap()).collect()
}

/// Plays `opening`, which must leave these `secrets`, and then guesses that depend on the seed.
/// Each of those must have the grade of exact play.
fn check_against_exact_play<M: Copy + Debug + Eq + Hash, G: Guessing<M>>(
    settings: G::Settings,
    opening: &[M],
    secrets: &[M],
    guesses: Vec<M>,
) {
    let mut exact = ExactPlay::<M, G>::new(settings, secrets, guesses.clone());
    for seed in 0..6 {
        let secret = secrets[seed * 7 % secrets.len()];
        let mut round = Round::<G>::new(settings, secret).unwrap();
        round.play_all(opening).unwrap();
        let plays = (1..4).map(|turn| guesses[(seed * 5 + turn * 11) % guesses.len()]);
        round.play_all(&plays.chain([secret]).collect::<Vec<_>>()).unwrap();

        let mut candidates = secrets.to_vec();
        for (turn, grade) in round.view().turns().iter().zip(grades(&round)).skip(opening.len()) {
            let count = candidates.len() as f64;
            let before = exact.total(&candidates) as f64 / count;
            let with_guess = exact.total_with(&candidates, turn.play) as f64 / count;
            candidates.retain(|&other| exact.answers[&(other, turn.play)] == turn.answer);
            let after = exact.total(&candidates) as f64 / candidates.len() as f64;
            let after = if turn.play == secret { 0.0 } else { after };

            let found = [grade.mistake(), grade.luck(), grade.still_needed()];
            let expected = [with_guess - before, with_guess - 1.0 - after, after];
            let agrees = found.iter().zip(expected).all(|(a, b)| (a - b).abs() < ROUNDING);
            assert!(agrees && grade.is_exact(), "{turn:?}: {found:?} is not {expected:?}");
        }
    }
}

#[test]
fn small_positions_have_the_grades_of_exact_play() {
    let (range, numbers) = (hilo::Settings::new(-4, 20, 20).unwrap(), Vec::from_iter(-4..=20));
    check_against_exact_play::<_, Hilo>(range, &[], &numbers, numbers.clone());
    let (blind, numbers) = (hilo::Settings::new(1, 7, 20).unwrap(), Vec::from_iter(1..=7));
    check_against_exact_play::<_, Hilo>(blind.with_no_clues(true), &[], &numbers, numbers.clone());

    let warm: Vec<i32> = (40..=44).chain(56..=60).collect();
    check_against_exact_play::<_, HotCold>(Level::Easy, &[50], &warm, (28..=72).collect());

    for (digits, symbols, repeats) in [(2, 4, true), (3, 4, false), (4, 2, true)] {
        let settings = mastermind(digits, symbols, repeats, 20);
        let guesses = codes(mastermind(digits, symbols, true, 1));
        check_against_exact_play::<_, Mastermind>(settings, &[], &codes(settings), guesses);
    }
}

/// Wins rounds after a few guesses drawn at random, and rounds by the hints alone.
fn check_wins<M: Copy + Debug + Eq, G: Guessing<M>>(settings: G::Settings) {
    for seed in 0..3 {
        let mut round = Round::<G>::drawn(settings, seed.into());
        let opening: Vec<M> =
            (0..seed).map(|turn| random_guess::<_, G>(settings, 9 + turn)).collect();
        round.play_all(&opening).unwrap();
        while let Some(hint) = round.hint() {
            round.play(hint.guess).unwrap();
        }
        assert!(is_won(&round));
        let grades = grades(&round);
        assert!(grades.iter().all(|grade| grade.mistake() >= 0.0));
        assert!(grades.iter().skip(opening.len()).all(|grade| grade.mistake() == 0.0));
        let sum: f64 = grades.iter().map(|grade| grade.mistake() - grade.luck()).sum();
        assert!((G::par(&settings).unwrap() + sum - grades.len() as f64).abs() < ROUNDING);
    }
}

#[test]
fn a_win_takes_par_plus_mistakes_minus_luck_and_hints_make_no_mistake() {
    check_wins::<_, Hilo>(hilo::Settings::new(-1_000_000_000, 1_000_000_000, 40).unwrap());
    check_wins::<_, Hilo>(hilo::Settings::new(1, 30, 40).unwrap().with_no_clues(true));
    check_wins::<_, HotCold>(Level::Easy);
    check_wins::<_, HotCold>(Level::Hard);
    check_wins::<_, Mastermind>(mastermind(4, 10, false, 10));
    check_wins::<_, Mastermind>(mastermind(3, 6, true, 10));
}

fn first_grade(settings: quente_e_frio::mastermind::Settings, guess: &str) -> Option<Grade> {
    let mut round = Round::<Mastermind>::drawn(settings, 1.into());
    round.play(guess.parse::<Code>().unwrap()).unwrap();
    round.give_up();
    round.review().unwrap()[0].grade
}

#[test]
fn an_opening_that_only_renames_the_best_one_is_no_mistake() {
    let settings = mastermind(4, 10, false, 10);
    for guess in ["1234", "9753"] {
        let grade = first_grade(settings, guess).unwrap();
        assert!(grade.mistake() == 0.0 && !grade.is_exact(), "{guess}: {grade:?}");
    }
    assert!(first_grade(settings, "7777").unwrap().mistake() > 0.3);

    // The best opening of the classic game has one pair. Three of a kind is known to be worse.
    let cost = |guess| first_grade(mastermind(4, 6, true, 10), guess).unwrap().mistake();
    assert_eq!(["0012", "5345", "2441"].map(cost), [0.0; 3]);
    assert!(cost("0001") > 0.0);
}

#[test]
fn a_guess_that_tells_nothing_costs_exactly_one() {
    let mut round = Round::<HotCold>::new(Level::Hard, 900).unwrap();
    round.play_all(&[100, 100]).unwrap();
    round.give_up();
    let repeat = grades(&round)[1];
    assert_eq!((repeat.mistake(), repeat.luck()), (1.0, 0.0));
}

#[test]
fn settings_with_over_ten_thousand_secrets_have_no_par_and_no_grades() {
    let large = mastermind(5, 7, true, 10);
    assert_eq!((Mastermind::par(&large), first_grade(large, "01234")), (None, None));
}

/// `train` and `progress` grade a round without asking for every hint.
#[test]
fn grades_with_no_review_are_those_of_the_review() {
    fn check<M: Copy + Debug + Eq, G: Guessing<M>>(settings: G::Settings) {
        for seed in 0..6 {
            let mut round = Round::<G>::drawn(settings, seed.into());
            let opening =
                (0..=seed % 3).map(|turn| random_guess::<_, G>(settings, 9 * seed + turn));
            round.play_all(&opening.collect::<Vec<M>>()).unwrap();
            while let Some(hint) = round.hint() {
                round.play(hint.guess).unwrap();
            }
            let mistakes =
                |grades: Vec<Grade>| Vec::from_iter(grades.into_iter().map(Grade::mistake));
            assert_eq!(
                mistakes(G::grade_turns(&settings, round.view().turns())),
                mistakes(grades(&round))
            );
        }
    }
    check::<_, HotCold>(Level::Easy);
    check::<_, HotCold>(Level::Medium);
    check::<_, Mastermind>(mastermind(4, 10, false, 10));
}
