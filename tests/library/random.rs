//! Rounds that are drawn with no seed from the caller.

use quente_e_frio::{Round, hilo};

#[test]
fn a_random_round_differs_each_time_and_its_seed_repeats_it() {
    let settings = hilo::Settings::new(0, 1_000_000_000, 1).unwrap();
    let secrets = [(); 3].map(|()| {
        let mut round = Round::<hilo::Hilo>::random(settings);
        round.give_up();
        let mut again = Round::drawn(settings, round.view().seed().unwrap());
        again.give_up();
        assert!(again == round && round.view().seed().unwrap().get() < 1 << 53);
        *round.view().secret().unwrap()
    });
    assert!(secrets[0] != secrets[1] || secrets[1] != secrets[2]);
}
