//! Secrets are drawn evenly, and the first cell of Minesweeper is safe.

use std::collections::BTreeMap;

use quente_e_frio::hilo::{self, Hilo};
use quente_e_frio::mastermind::{self, Mastermind};
use quente_e_frio::mines::{self, Action, Cell, First, Mines, Move};
use quente_e_frio::{Game, Round, Status};

/// Asserts that there are `kinds` different outcomes, and that each comes up
/// equally often, within five standard deviations.
fn assert_even<T: Ord>(kinds: usize, outcome: impl Fn(u32) -> T) {
    const EACH: f64 = 1_000.0;
    let mut counts = BTreeMap::new();
    for seed in 0..kinds as u32 * EACH as u32 {
        *counts.entry(outcome(seed)).or_insert(0.0) += 1.0;
    }
    assert_eq!(counts.len(), kinds);
    assert!(counts.values().all(|count: &f64| (count - EACH).abs() < 5.0 * EACH.sqrt()));
}

fn secret<G: Game>(mut round: Round<G>) -> G::Secret {
    round.give_up();
    round.view().secret().unwrap().clone()
}

#[test]
fn all_eleven_numbers_are_drawn_evenly() {
    assert_even(11, |seed| secret(Round::<Hilo>::drawn(hilo::Settings::default(), seed.into())));
}

#[test]
fn codes_are_drawn_evenly() {
    for (repeats, codes) in [(false, 4 * 3), (true, 4 * 4)] {
        let settings = mastermind::Settings::new(2, 4, repeats, 10).unwrap();
        assert_even(codes, |seed| {
            secret(Round::<Mastermind>::drawn(settings, seed.into())).to_string()
        });
    }
}

#[test]
fn mines_are_laid_evenly_over_the_allowed_cells() {
    // Two mines among five cells, or among the four that an opening leaves.
    for (first, layouts) in [(First::Safe, 10), (First::Opening, 6)] {
        let settings = mines::Settings::new(1, 6, 2).unwrap().with_first(first);
        assert_even(layouts, |seed| {
            let mut round = Round::<Mines>::drawn(settings, seed.into());
            round.play(Move::open(Cell::new(1, 1))).unwrap();
            secret(round).layout().unwrap().to_string()
        });
    }
}

#[test]
fn the_first_cell_is_safe_after_a_flag_and_on_a_crowded_board() {
    for mines in [10, 17, 24] {
        for seed in 0..300 {
            let mut round =
                Round::<Mines>::drawn(mines::Settings::new(5, 5, mines).unwrap(), seed.into());
            round.play(Move { action: Action::Flag, cell: Cell::new(1, 1) }).unwrap();
            round.play(Move::open(Cell::new(3, 3))).unwrap();
            assert_ne!(round.view().status(), Status::Lost);
        }
    }
}

#[test]
#[cfg(feature = "random")]
fn a_random_round_differs_each_time_and_its_seed_repeats_it() {
    let settings = hilo::Settings::new(0, 1_000_000_000, 1).unwrap();
    let secrets = [(); 3].map(|()| {
        let mut round = Round::<Hilo>::random(settings);
        round.give_up();
        let mut again = Round::drawn(settings, round.view().seed().unwrap());
        again.give_up();
        assert!(again == round && round.view().seed().unwrap().get() < 1 << 53);
        *round.view().secret().unwrap()
    });
    assert!(secrets[0] != secrets[1] || secrets[1] != secrets[2]);
}
