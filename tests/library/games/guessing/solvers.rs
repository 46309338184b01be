//! The coaches of the guessing games, checked against brute force and known totals of guesses.

use std::collections::HashMap;
use std::fmt::Debug;
use std::hash::Hash;

use quente_e_frio::guessing::{self, Remark};
use quente_e_frio::hilo::{self, Hilo};
use quente_e_frio::hot_cold::{HotCold, Level};
use quente_e_frio::mastermind::{self, Code, Mastermind};
use quente_e_frio::{Coach, Round, Status};

/// A game whose moves are guesses at its secret, of type `M`.
pub trait Guessing<M>: guessing::Guessing<Secret = M, Move = M, Answer: Hash> {}

impl Guessing<i32> for HotCold {}
impl Guessing<i32> for Hilo {}
impl Guessing<Code> for Mastermind {}

pub fn mastermind(
    digits: usize,
    symbols: usize,
    repeats: bool,
    attempts: u32,
) -> mastermind::Settings {
    mastermind::Settings::new(digits, symbols, repeats, attempts).unwrap()
}

/// Every code that can be the secret.
pub fn codes(settings: mastermind::Settings) -> Vec<Code> {
    let digits = settings.digits();
    let is_legal = |code: &String| {
        code.chars().all(|digit| {
            digit.is_digit(settings.symbols() as u32)
                && (settings.repeats() || code.matches(digit).count() == 1)
        })
    };
    let all = (0..10_u32.pow(digits as u32)).map(|number| format!("{number:0digits$}"));
    all.filter(is_legal).map(|code| code.parse().unwrap()).collect()
}

pub fn rounds<M, G: Guessing<M>>(
    settings: G::Settings,
    secrets: impl IntoIterator<Item = M>,
) -> Vec<Round<G>> {
    secrets.into_iter().map(|secret| Round::new(settings, secret).unwrap()).collect()
}

/// A guess drawn at random: the secret of another round.
pub fn random_guess<M: Copy, G: Guessing<M>>(settings: G::Settings, seed: u32) -> M {
    let mut round = Round::<G>::drawn(settings, seed.into());
    round.give_up();
    *round.view().secret().unwrap()
}

/// Plays `guess` in every round, and groups the rounds by its answer.
pub fn split<M: Copy, G: Guessing<M>>(
    rounds: Vec<Round<G>>,
    guess: M,
) -> HashMap<G::Answer, Vec<Round<G>>> {
    let mut groups: HashMap<_, Vec<_>> = HashMap::new();
    for mut round in rounds {
        groups.entry(round.play(guess).unwrap()).or_default().push(round);
    }
    groups
}

pub fn is_won<G: Coach>(round: &Round<G>) -> bool {
    round.view().status() == Status::Won
}

/// The most rounds that one wrong answer to `guess` leaves.
fn worst_case<M: Copy, G: Guessing<M>>(rounds: &[Round<G>], guess: M) -> u64 {
    let wrong = split(rounds.to_vec(), guess).into_values().filter(|group| !is_won(&group[0]));
    wrong.map(|group| group.len() as u64).max().unwrap_or(0)
}

/// Follows the hints in rounds with the same view, one for each candidate, and
/// checks what each hint says. Returns how many guesses each won round took.
fn follow_hints<M: Copy, G: Guessing<M>>(mut rounds: Vec<Round<G>>) -> Vec<usize> {
    let turns = rounds[0].view().turns().len();
    let Some(hint) = rounds[0].hint() else {
        return rounds.iter().filter(|round| is_won(round)).map(|_| turns).collect();
    };
    assert!(hint.exact);
    assert_eq!(hint.candidates, rounds.len() as u64);

    let groups: Vec<Vec<Round<G>>> = split(rounds, hint.guess).into_values().collect();
    let wrong = groups.iter().filter(|group| !is_won(&group[0]));
    assert_eq!(hint.groups, groups.len() as u64);
    assert_eq!(hint.worst, wrong.map(Vec::len).max().unwrap_or(0) as u64);
    assert_eq!(hint.can_win, groups.iter().any(|group| is_won(&group[0])));
    let was_last = groups.iter().any(|group| group[0].view().status() == Status::Lost);
    assert!(hint.can_win || !was_last, "the last attempt was spent on a guess that cannot win");
    groups.into_iter().flat_map(follow_hints).collect()
}

/// Checks that the hints win every round, within a total and a worst case, and that par is their mean.
#[track_caller]
fn assert_hints_win_within<M: Copy, G: Guessing<M>>(
    rounds: Vec<Round<G>>,
    total: usize,
    worst: usize,
) {
    let (secrets, par) = (rounds.len(), G::par(rounds[0].view().settings()));
    let guesses = follow_hints(rounds);
    assert_eq!(guesses.len(), secrets, "the hints lost a round");
    let found = (guesses.iter().sum::<usize>(), guesses.into_iter().max().unwrap());
    assert!(found.0 <= total && found.1 <= worst, "the hints take {found:?}");
    assert_eq!(par, Some(found.0 as f64 / secrets as f64));
}

/// Plays `guesses` against `secret` and gives up. Each remark of the review
/// must agree with playing the same guesses against all the `secrets`.
fn check_review<M: Copy + Debug + Eq, G: Guessing<M>>(
    settings: G::Settings,
    secrets: &[M],
    secret: M,
    guesses: impl Iterator<Item = M>,
) {
    let mut round = Round::<G>::new(settings, secret).unwrap();
    let mut alike = rounds::<M, G>(settings, secrets.to_vec());
    let mut expected = Vec::new();
    for guess in guesses {
        // Another round with the same view must get the same hint.
        let Some(hint) = alike[0].hint() else { break };
        let before = alike.len() as u64;
        let (worst, best_worst) = (worst_case(&alike, guess), worst_case(&alike, hint.guess));
        alike = split(alike, guess).remove(&round.play(guess).unwrap()).unwrap();
        expected.push((guess, before, alike.len() as u64, worst, hint.guess, best_worst, true));
    }
    round.give_up();
    let facts = |r: Remark<M>| (r.guess, r.before, r.after, r.worst, r.best, r.best_worst, r.exact);
    assert_eq!(round.review().unwrap().into_iter().map(facts).collect::<Vec<_>>(), expected);
}

#[test]
fn hot_and_cold_hints_stay_within_the_documented_totals() {
    assert_hints_win_within::<_, HotCold>(rounds(Level::Easy, 1..=100), 515, 8);
    assert_hints_win_within::<_, HotCold>(rounds(Level::Medium, 1..=500), 4_126, 14);
    assert_hints_win_within::<_, HotCold>(rounds(Level::Hard, 1..=1_000), 10_042, 16);
}

/// The totals are the optima that `docs/solvers.md` cites.
#[test]
fn mastermind_hints_reach_the_known_optima() {
    for (digits, symbols, repeats, optimum, worst) in [
        (3, 9, true, 3_596, 6),
        (3, 10, false, 3_575, 7),
        (3, 10, true, 5_242, 7),
        (4, 6, true, 5_625, 6),
        (4, 7, true, 11_228, 6),
        (5, 5, true, 13_496, 6),
    ] {
        let settings = mastermind(digits, symbols, repeats, 10);
        assert_hints_win_within::<_, Mastermind>(rounds(settings, codes(settings)), optimum, worst);
    }
}

#[test]
fn five_attempts_at_the_classic_game_cost_one_guess_in_all() {
    let settings = mastermind(4, 6, true, 5);
    let guesses = follow_hints::<_, Mastermind>(rounds(settings, codes(settings)));
    assert_eq!((guesses.len(), guesses.iter().sum::<usize>()), (1_296, 5_626));
}

/// The totals of these two take too long for a test, so the benchmark has them.
#[test]
fn every_line_of_the_large_books_can_be_reached_and_is_followed() {
    let books = [
        (false, include_str!("../../../../src/games/mastermind/solver/books/4-of-10-in-7.txt")),
        (
            true,
            include_str!("../../../../src/games/mastermind/solver/books/4-of-10-repeats-in-8.txt"),
        ),
    ];
    for (repeats, book) in books {
        let settings = mastermind(4, 10, repeats, 10);
        let secrets = codes(settings);
        for line in book.lines() {
            let words: Vec<&str> = line.split(' ').collect();
            let fits = |secret: &&Code| {
                words.chunks_exact(2).all(|turn| {
                    let score = secret.score(&turn[0].parse().unwrap());
                    format!("{}+{}", score.exact, score.misplaced) == turn[1]
                })
            };
            let secret = *secrets.iter().find(fits).expect(line);
            let mut round = Round::<Mastermind>::new(settings, secret).unwrap();
            for &guess in words.iter().step_by(2) {
                let hint = round.hint().unwrap().guess;
                assert_eq!(hint.to_string(), guess, "{line}");
                round.play(hint).unwrap();
            }
        }
    }
}

#[test]
fn higher_or_lower_halves_the_range() {
    let settings = hilo::Settings::new(-63, 63, 7).unwrap();
    assert_hints_win_within::<_, Hilo>(rounds(settings, -63..=63), 769, 7);

    let widest = hilo::Settings::new(-1_000_000_000, 1_000_000_000, 31).unwrap();
    let hint = Round::<Hilo>::new(widest, 5).unwrap().hint().unwrap();
    assert_eq!((hint.guess, hint.candidates, hint.worst), (0, 2_000_000_001, 1_000_000_000));
}

#[test]
fn with_few_attempts_the_hints_win_as_often_as_possible() {
    // Two attempts find one secret, and one more for each wrong answer to the first.
    let settings = mastermind(3, 4, true, 2);
    let groups =
        |&guess: &Code| split::<_, Mastermind>(rounds(settings, codes(settings)), guess).len();
    let most = codes(settings).iter().map(groups).max().unwrap();
    assert_eq!(follow_hints::<_, Mastermind>(rounds(settings, codes(settings))).len(), most);
}

#[test]
fn hints_go_on_after_wasted_attempts() {
    for wasted in 1..10 {
        let mut alike = rounds::<_, HotCold>(Level::Easy, 12..=100);
        for round in &mut alike {
            round.play_all(&vec![1; wasted]).unwrap();
        }
        assert!(!follow_hints(alike).is_empty());
    }
}

#[test]
fn every_small_shape_of_code_is_solved() {
    for (digits, symbols, repeats) in
        [(1, 2, false), (1, 10, true), (2, 2, false), (4, 4, false), (5, 2, true)]
    {
        let settings = mastermind(digits, symbols, repeats, 10);
        let secrets = codes(settings);
        let count = secrets.len();
        assert_eq!(follow_hints::<_, Mastermind>(rounds(settings, secrets)).len(), count);
    }
}

#[test]
fn reviews_agree_with_brute_force() {
    let numbers: Vec<i32> = (1..=100).collect();
    let range = hilo::Settings::new(1, 100, 6).unwrap();
    for seed in 0..3 {
        let number = |turn: u32| random_guess::<_, HotCold>(Level::Easy, 100 * seed + turn);
        let guesses = || (1..5).chain([0]).map(number);
        check_review::<_, HotCold>(Level::Easy, &numbers, number(0), guesses());
        check_review::<_, Hilo>(range, &numbers, number(0), guesses());
        check_review::<_, Hilo>(range.with_no_clues(true), &numbers, number(0), guesses());
    }
}

#[test]
fn mastermind_reviews_agree_with_brute_force() {
    for (digits, symbols, repeats) in [(3, 5, true), (4, 10, false), (5, 4, true), (5, 6, false)] {
        let settings = mastermind(digits, symbols, repeats, 10);
        let secret = random_guess::<_, Mastermind>(settings, 0);
        let any_code =
            |seed| random_guess::<_, Mastermind>(mastermind(digits, symbols, true, 1), seed);
        let guesses = (1..5).map(any_code).chain([secret]);
        check_review::<_, Mastermind>(settings, &codes(settings), secret, guesses);
    }
}

#[test]
fn ten_digits_get_estimates_that_lead_to_a_win() {
    let mut round = Round::<Mastermind>::drawn(mastermind(10, 10, true, 15), 1.into());
    let first = round.hint().unwrap();
    assert!(!first.exact);
    assert_eq!(first.candidates, 10_000_000_000);
    while let Some(hint) = round.hint() {
        round.play(hint.guess).unwrap();
    }
    assert!(is_won(&round));
}

#[test]
fn an_estimate_is_near_the_count_and_fits_on_the_last_attempt() {
    let secret = "1234567890".parse().unwrap();
    let mut round = Round::<Mastermind>::new(mastermind(10, 10, true, 2), secret).unwrap();
    round.play("0000000000".parse().unwrap()).unwrap();
    let hint = round.hint().unwrap();
    // One of ten places holds the zero, and each other place one of nine digits.
    let count = 10 * 9_u64.pow(9);
    assert!(!hint.exact && hint.candidates.abs_diff(count) < count / 10, "{hint:?}");
    assert!(hint.can_win);
    assert_eq!(hint.guess.to_string().matches('0').count(), 1);
}

#[test]
fn a_thousand_turns_are_reviewed() {
    let settings = mastermind(6, 10, true, 1_000);
    let mut round = Round::<Mastermind>::drawn(settings, 0.into());
    let guesses: Vec<Code> =
        (1..=1_000).map(|seed| random_guess::<_, Mastermind>(settings, seed)).collect();
    round.play_all(&guesses).unwrap();
    let remarks = round.review().unwrap();
    assert_eq!(remarks.len(), 1_000);
    assert!(remarks.iter().all(|remark| (1..=remark.before).contains(&remark.after)));
    assert_eq!(Some(&remarks[999].best), round.view().secret());
}
