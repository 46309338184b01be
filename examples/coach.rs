//! Breaks a Mastermind code by following the coach's hints, with the library alone:
//!
//! ```text
//! cargo run --example coach --no-default-features
//! ```

use std::error::Error;

use quente_e_frio::mastermind::{Mastermind, Settings};
use quente_e_frio::{Round, Seed, Status};

fn main() -> Result<(), Box<dyn Error>> {
    let mut round = Round::<Mastermind>::drawn(Settings::default(), Seed::from(2026));
    while let Some(hint) = round.hint() {
        let score = round.play(hint.guess)?;
        println!(
            "{:>4} codes fit. {} has {} exact and {} misplaced.",
            hint.candidates, hint.guess, score.exact, score.misplaced
        );
    }
    if round.view().status() != Status::Won {
        return Err("the code was not found".into());
    }
    println!("Won in {} guesses.", round.view().turns().len());
    Ok(())
}

#[test]
fn the_coach_wins() -> Result<(), Box<dyn Error>> {
    main()
}
