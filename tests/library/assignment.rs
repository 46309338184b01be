//! The assignment's functions, against the same figures worked out from a plain list of rounds.

use std::collections::BTreeMap;

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use quente_e_frio::hot_cold::{BadMove, Clue, HotCold, Level, Scores};
use quente_e_frio::{Refusal, Round, Status, assignment};

/// Each level with its highest number and its attempts, as the assignment gives them.
const LEVELS: [(Level, i32, u32); 3] =
    [(Level::Easy, 100, 10), (Level::Medium, 500, 20), (Level::Hard, 1000, 40)];

/// A finished round whose secret is 1.
#[derive(Debug)]
struct Sample {
    level: Level,
    allowed: u32,
    guesses: Vec<i32>,
    won: bool,
    practice: bool,
}

fn samples() -> impl Strategy<Value = Vec<Sample>> {
    let sample = prop::sample::select(&LEVELS).prop_flat_map(|(level, highest, allowed)| {
        let miss = prop_oneof![2..5, Just(highest), 2..highest];
        let misses = prop::collection::vec(miss, 0..=allowed as usize);
        (misses, any::<[bool; 2]>()).prop_map(move |(mut guesses, [wins, practice])| {
            let won = wins && guesses.len() < allowed as usize;
            guesses.extend(won.then_some(1));
            Sample { level, allowed, guesses, won, practice }
        })
    });
    prop::collection::vec(sample, 0..8)
}

/// The scores of the samples. The player of each is named after its place in the list.
fn scores_of(samples: &[Sample]) -> Scores {
    let mut scores = Scores::default();
    for (id, sample) in (0..).zip(samples) {
        let mut round = Round::new(sample.level, 1).unwrap();
        if sample.practice {
            round.mark_practice();
        }
        assignment::play(&mut round, sample.guesses.clone()).unwrap();
        round.give_up();
        scores.add(id, Some(&id.to_string()), round.view());
    }
    scores
}

fn mean(values: &[f64]) -> Option<f64> {
    (!values.is_empty()).then(|| values.iter().sum::<f64>() / values.len() as f64)
}

proptest! {
    #![proptest_config(Config {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    })]

    #[test]
    fn the_figures_agree_with_a_list_of_rounds(all in samples(), number in 0..=3_usize) {
        let scores = scores_of(&all);
        let level = number.checked_sub(1).map(|index| LEVELS[index].0);
        let (mut guesses, mut attempts, mut wins) = (Vec::new(), Vec::new(), Vec::new());
        let mut times_tried = BTreeMap::new();
        for sample in all.iter().filter(|sample| level.is_none_or(|level| level == sample.level)) {
            for &guess in &sample.guesses {
                guesses.push(f64::from(guess));
                *times_tried.entry(guess).or_insert(0_u64) += 1;
            }
            if !sample.won {
                attempts.push(sample.allowed);
            } else if !sample.practice {
                attempts.push(sample.guesses.len() as u32);
                wins.push(sample.guesses.len() as u32);
            }
        }
        let mut top: Vec<(i32, u64)> = times_tried.into_iter().collect();
        top.sort_by_key(|&(number, count)| (u64::MAX - count, number));

        assert_eq!(assignment::most_tried(&scores, usize::MAX, level), top);
        assert_eq!(assignment::most_tried(&scores, 3, level), top[..top.len().min(3)]);
        assert_eq!(assignment::mean_guess(&scores, level), mean(&guesses));
        assert_eq!(assignment::min_attempts(&scores, level), wins.into_iter().min());
        assert_eq!(assignment::max_attempts(&scores, level), attempts.iter().copied().max());
        let attempts: Vec<f64> = attempts.into_iter().map(f64::from).collect();
        assert_eq!(assignment::mean_attempts(&scores, level), mean(&attempts));
    }

    #[test]
    fn each_row_of_the_records_has_its_own_rounds(all in samples()) {
        let rows = assignment::records(&scores_of(&all), None).rows;
        assert_eq!(rows.len(), 3);
        for (row, (level, ..)) in rows.into_iter().zip(LEVELS) {
            let own = || (0_u64..).zip(&all).filter(|(_, sample)| sample.level == level);
            let wins = || own().filter(|(_, sample)| sample.won);
            let best = wins().filter(|(_, win)| !win.practice);
            let best = best.map(|(id, win)| (win.guesses.len() as u32, id)).min();

            assert_eq!((row.played, row.won), (own().count() as u64, wins().count() as u64));
            assert_eq!((row.best, row.holder), best.map(|(n, id)| (n, id.to_string())).unzip());
            assert!(row.rounds.iter().map(|round| round.id).eq(own().map(|(id, _)| id)));
        }
    }

    #[test]
    fn the_sort_agrees_with_the_standard_one(
        mut numbers in prop::collection::vec(any::<i32>(), 0..20),
        mut counts in prop::collection::vec(0..5_u64, 0..20),
    ) {
        let mut pairs: Vec<(i32, u64)> = numbers.iter().copied().zip(counts.clone()).collect();
        pairs.sort_by_key(|&(_, count)| u64::MAX - count);
        let extra = (numbers[pairs.len()..].to_vec(), counts[pairs.len()..].to_vec());

        assignment::sort_descending(&mut numbers, &mut counts);
        assert_eq!((numbers.split_off(pairs.len()), counts.split_off(pairs.len())), extra);
        assert_eq!((numbers, counts), pairs.into_iter().unzip());
    }
}

#[test]
fn level_0_is_every_level_and_there_is_no_level_4() {
    let levels = [0, 1, 2, 3].map(|number| assignment::level_from_number(number).unwrap());
    assert_eq!(levels, [None, Some(Level::Easy), Some(Level::Medium), Some(Level::Hard)]);
    assert!(assignment::level_from_number(4).is_err());
}

#[test]
fn each_level_gives_its_clues_at_the_assignments_distances() {
    for (level, [scalding, hot, warm]) in
        [(Level::Easy, [2, 5, 10]), (Level::Medium, [5, 15, 30]), (Level::Hard, [10, 25, 50])]
    {
        let clue_at = |distance: i32| match distance.abs() {
            0 => Clue::Correct,
            distance if distance <= scalding => Clue::Scalding,
            distance if distance <= hot => Clue::Hot,
            distance if distance <= warm => Clue::Warm,
            _ => Clue::Cold,
        };
        for secret in 1..=level.highest() {
            let mut round = Round::<HotCold>::new(level, secret).unwrap();
            let clue = round.play(60).unwrap();
            assert_eq!(clue, clue_at(secret - 60));
            let fitting = (1..=level.highest()).filter(|other| clue_at(other - 60) == clue);
            assert!(round.view().known().possible().into_iter().flatten().eq(fitting));
        }
    }
}

#[test]
fn play_round_tells_each_clue_and_a_refusal_costs_no_attempt() {
    let mut round = Round::new(Level::Easy, 42).unwrap();
    let mut guesses = [90, 101, 50, 42, 7].into_iter();
    let (mut attempts_left, mut told) = (Vec::new(), Vec::new());
    let status = assignment::play_round(
        &mut round,
        |view| {
            attempts_left.push(view.known().attempts_left());
            guesses.next()
        },
        |guess, clue| told.push((guess, clue)),
    );
    let refused = Err(Refusal::BadMove(BadMove::OutOfRange));
    assert_eq!(status, Status::Won);
    assert_eq!(attempts_left, [10, 9, 9, 8]);
    assert_eq!(
        told,
        [(90, Ok(Clue::Cold)), (101, refused), (50, Ok(Clue::Warm)), (42, Ok(Clue::Correct))]
    );
}

#[test]
fn play_round_can_stop_and_go_on_until_the_attempts_run_out() {
    let mut round = Round::new(Level::Easy, 42).unwrap();
    assert_eq!(assignment::play_round(&mut round, |_| None, |_, _| {}), Status::Playing);
    assert_eq!(assignment::play_round(&mut round, |_| Some(1), |_, _| {}), Status::Lost);
    assert_eq!(round.view().turns().len(), 10);
}

#[test]
fn play_stops_at_the_end_of_the_round_or_at_a_refusal() {
    let mut round = Round::new(Level::Easy, 42).unwrap();
    assert!(assignment::play(&mut round, [1, 0, 42]).is_err());
    assert_eq!(assignment::play(&mut round, 41..), Ok(Status::Won));
    assert_eq!(round.view().turns().len(), 3);
}
