//! Chooses the secrets of a contest.

use super::protocol::Protocol;
use crate::cli::output::{ErrorCode, UserError};
use crate::rng::SeededRng;
use crate::{Lang, Seed, say};

pub const MAX_ROUNDS: usize = 1_000_000;
const DEFAULT_ROUNDS: usize = 1_000;

/// The value of `--rounds`.
#[derive(Clone, Copy)]
pub enum Rounds {
    All,
    Count(usize),
}

/// The secret of each round, in order.
pub struct Secrets<G: Protocol> {
    pub list: Vec<G::Secret>,
    /// False if every secret comes equally often, so that the results owe nothing to the draw.
    pub is_sample: bool,
}

/// Draws the secret of each round. If the secrets can be listed, none comes twice until each has
/// come once.
pub fn draw<G: Protocol>(
    settings: &G::Settings,
    rounds: Option<Rounds>,
    seed: Seed,
    lang: Lang,
) -> Result<Secrets<G>, UserError> {
    let all = G::all_secrets(settings);
    let count = match (rounds, &all) {
        (None, Some(all)) => all.len().min(DEFAULT_ROUNDS),
        (None, None) => DEFAULT_ROUNDS,
        (Some(Rounds::All), Some(all)) => all.len(),
        (Some(Rounds::Count(count @ 1..=MAX_ROUNDS)), _) => count,
        (Some(rounds), _) => return Err(limit_error(rounds, lang)),
    };
    let mut rng = SeededRng::new(seed);
    let Some(all) = all else {
        let mut next_seed = || Seed::from(rng.below(u32::MAX as usize) as u32);
        let list = (0..count).map(|_| G::draw(settings, next_seed())).collect();
        return Ok(Secrets { list, is_sample: true });
    };
    let mut list = Vec::new();
    while list.len() < count {
        list.extend(rng.sample(all.clone(), count - list.len()));
    }
    Ok(Secrets { list, is_sample: count % all.len() != 0 })
}

fn limit_error(rounds: Rounds, lang: Lang) -> UserError {
    let mut message = say!(
        lang,
        "A contest has from 1 to {MAX_ROUNDS} rounds.",
        "Um torneio tem de 1 a {MAX_ROUNDS} partidas."
    );
    if matches!(rounds, Rounds::All) {
        message += lang.pick(
            " The secrets of these settings cannot all be listed.",
            " Com estas definições, não é possível listar todos os segredos.",
        );
    }
    let hint = lang.pick(
        "Choose a number, as in --rounds 1000.",
        "Escolha um número, como em --partidas 1000.",
    );
    UserError::new(ErrorCode::BadSettings, message, hint)
}
