//! Property tests: the laws that a round of any game must obey. One more law, that
//! a saved round loads unchanged, is checked on real files in `tests/cli/laws.rs`.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed, TestRunner};
use quente_e_frio::guessing::Guessing;
use quente_e_frio::hilo::{self, Hilo};
use quente_e_frio::hot_cold::{HotCold, Level};
use quente_e_frio::mastermind::{self, Mastermind};
use quente_e_frio::mines::{self, Action, Cell, First, Mines, Move};
use quente_e_frio::{Game, Refusal, Round, Turn};

/// Plays random `moves`, which should include some that the rules refuse, in two rounds.
/// `answer_tells_all` says whether a move's answer holds everything that the move showed.
fn check_laws<G: Game>(
    settings: G::Settings,
    moves: impl Strategy<Value = G::Move>,
    answer_tells_all: fn(G::Move, G::Answer) -> bool,
) {
    let config =
        Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() };
    let cases = (any::<[u32; 2]>(), prop::collection::vec(moves, 1..30));
    let outcome = TestRunner::new(config).run(&cases, |(seeds, moves)| {
        let [mut round, mut twin] = seeds.map(|seed| Round::<G>::drawn(settings, seed.into()));
        let mut are_alike = true;
        for play in moves {
            let answer = check_move(&mut round, play);
            are_alike &= twin.play(play) == answer && !round.view().status().is_over();
            are_alike &= answer.ok().is_none_or(|answer| answer_tells_all(play, answer));
            if are_alike && !twin.view().status().is_over() {
                assert_eq!(round.view(), twin.view(), "the same answers give the same view");
            }
        }
        Ok(())
    });
    outcome.unwrap();
}

/// The laws of any game, and those of a guessing game's coach.
fn check_guessing_laws<G: Guessing>(settings: G::Settings, moves: impl Strategy<Value = G::Move>) {
    check_laws::<G>(settings, moves, |_, _| true);
    for seed in 0..5_u32 {
        let mut round = Round::<G>::drawn(settings, seed.into());
        let mut most_left = u64::MAX;
        while let Some(hint) = round.hint() {
            let gives_answer =
                |turn: &Turn<G>| G::answer(&settings, hint.guess, turn.play) == turn.answer;
            let fits = round.view().turns().iter().all(gives_answer);
            assert!(fits || !hint.can_win, "a hint that may win fits every answer");
            assert!(hint.candidates <= most_left, "no answer leaves more than the worst case");
            assert!(hint.worst < hint.candidates, "a hint tells something new");
            most_left = hint.worst;
            round.play(hint.guess).unwrap();
        }
    }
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
fn hot_and_cold_obeys_the_laws() {
    check_guessing_laws::<HotCold>(Level::Easy, -5..110);
    check_guessing_laws::<HotCold>(Level::Hard, -50..1_100);
}

#[test]
fn higher_or_lower_obeys_the_laws() {
    let settings = hilo::Settings::new(-10, 10, 6).unwrap();
    check_guessing_laws::<Hilo>(settings, -13..13);
    check_guessing_laws::<Hilo>(settings.with_no_clues(true), -13..13);
}

#[test]
fn mastermind_obeys_the_laws() {
    let codes = || "[0-4]{3}|[0-3]{2,4}".prop_map(|code| code.parse().unwrap());
    for repeats in [false, true] {
        let settings = mastermind::Settings::new(3, 4, repeats, 8).unwrap();
        check_guessing_laws::<Mastermind>(settings, codes());
    }
}

#[test]
fn minesweeper_obeys_the_laws() {
    let actions = prop::sample::select(&[
        Action::Open,
        Action::Open,
        Action::Flag,
        Action::Unflag,
        Action::Chord,
    ]);
    let moves = (actions, 0..5_u16, 1..6_u16)
        .prop_map(|(action, row, col)| Move { action, cell: Cell::new(row, col) });
    // An answer does not list the numbers that a chord or a zero uncovers.
    let answer_tells_all =
        |play: Move, answer: mines::Answer| play.action != Action::Chord && answer.opened <= 1;
    let one_row = mines::Settings::new(1, 4, 2).unwrap().with_first(First::Safe);
    check_laws::<Mines>(one_row, moves.clone(), answer_tells_all);
    check_laws::<Mines>(mines::Settings::new(4, 4, 8).unwrap(), moves, answer_tells_all);
}
