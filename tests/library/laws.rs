//! The laws of a round, on every game. That a saved round reloads equal is a
//! law too, which `tests/cli/laws.rs` checks on the real files.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed, TestRunner};
use quente_e_frio::hilo::{self, Hilo};
use quente_e_frio::hot_cold::{HotCold, Level};
use quente_e_frio::mastermind::{self, Mastermind};
use quente_e_frio::mines::{self, Action, Cell, First, Mines, Move};
use quente_e_frio::{Game, Refusal, Round};

trait Lawful: Game {
    /// Whether a move shows more than its answer holds.
    fn shows_more(_: Self::Move, _: Self::Answer) -> bool {
        false
    }
}

impl Lawful for HotCold {}
impl Lawful for Hilo {}
impl Lawful for Mastermind {}
impl Lawful for Mines {
    fn shows_more(play: Move, answer: mines::Answer) -> bool {
        play.action == Action::Chord || answer.opened > 1
    }
}

/// `moves` should include some that the rules refuse.
fn check_laws<G: Lawful>(settings: G::Settings, moves: impl Strategy<Value = G::Move>) {
    let config =
        Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() };
    let cases = (any::<[u32; 2]>(), prop::collection::vec(moves, 1..30));
    let outcome = TestRunner::new(config).run(&cases, |(seeds, moves)| {
        let [mut round, mut twin] = seeds.map(|seed| Round::<G>::drawn(settings, seed.into()));
        let mut are_alike = true;
        for play in moves {
            let answer = check_move(&mut round, play);
            are_alike &= twin.play(play) == answer && !round.view().status().is_over();
            are_alike &= !answer.is_ok_and(|answer| G::shows_more(play, answer));
            if are_alike && !twin.view().status().is_over() {
                assert_eq!(round.view(), twin.view(), "the same answers give the same view");
            }
        }
        Ok(())
    });
    outcome.unwrap();
}

fn check_move<G: Game>(
    round: &mut Round<G>,
    play: G::Move,
) -> Result<G::Answer, Refusal<G::BadMove>> {
    let before = round.clone();
    let answer = round.play(play);
    let (view, was) = (round.view(), before.view());
    assert_eq!(
        was.status().is_over(),
        answer == Err(Refusal::Over),
        "a finished round takes no move"
    );
    assert_eq!(
        view.secret().is_some(),
        view.status().is_over(),
        "the secret shows only at the end"
    );
    if answer.is_err() {
        assert!(*round == before, "a refused move changes nothing");
    } else {
        let undone = round.undo().unwrap();
        assert_eq!((undone.view().turns(), undone.view().known()), (was.turns(), was.known()));
        assert!(undone.view().is_practice());
    }
    answer
}

#[test]
fn hot_and_cold() {
    check_laws::<HotCold>(Level::Easy, -5..110);
    check_laws::<HotCold>(Level::Hard, -50..1_100);
}

#[test]
fn higher_or_lower() {
    let settings = hilo::Settings::new(-10, 10, 6).unwrap();
    check_laws::<Hilo>(settings, -13..13);
    check_laws::<Hilo>(settings.with_no_clues(true), -13..13);
}

#[test]
fn mastermind() {
    let codes = || "[0-4]{3}|[0-3]{2,4}".prop_map(|code| code.parse().unwrap());
    check_laws::<Mastermind>(mastermind::Settings::new(3, 4, false, 8).unwrap(), codes());
    check_laws::<Mastermind>(mastermind::Settings::new(3, 4, true, 8).unwrap(), codes());
}

#[test]
fn minesweeper() {
    let actions = prop::sample::select(&[
        Action::Open,
        Action::Open,
        Action::Flag,
        Action::Unflag,
        Action::Chord,
    ]);
    let moves = (actions, 0..5_u16, 1..6_u16)
        .prop_map(|(action, row, col)| Move { action, cell: Cell::new(row, col) });
    check_laws::<Mines>(
        mines::Settings::new(1, 4, 2).unwrap().with_first(First::Safe),
        moves.clone(),
    );
    check_laws::<Mines>(mines::Settings::new(4, 4, 8).unwrap(), moves);
}
