//! What the three guessing games share.

pub mod coach;
pub mod numbers;
pub mod text;

use serde::Serialize;

use crate::cli::app::App;
use crate::cli::output::{Error, both};
use crate::cli::parse::UserText;

pub const GUESS_HELP: &str = both!("Make one attempt", "Faz uma tentativa");
pub const GUESS_VALUE_HELP: &str = both!(
    "The guess. TAB lists those that still fit",
    "O palpite. TAB lista os que ainda são possíveis",
);
pub const SECRET_HELP: &str = both!(
    "Choose the secret; - types it unseen",
    "Escolhe o segredo; com - escreve-se sem ser visto",
);

/// The secret that `--secret` gives. For `-`, it is read unseen after `prompt`.
pub fn chosen_secret(value: &UserText, prompt: &str, app: &mut App) -> Result<UserText, Error> {
    if value.as_str() == "-" { app.prompter()?.read_secret(prompt) } else { Ok(value.clone()) }
}

/// TAB offers every guess that still fits if there are at most this many, and otherwise a sample.
const MAX_OFFERED: u64 = 20;
const SAMPLE_SIZE: u64 = 12;

/// The indexes that TAB offers, out of `count` guesses in order. A sample is evenly spaced and
/// has both ends, so a guess that is already typed in full is in it.
pub fn indexes_to_offer(count: u64) -> impl Iterator<Item = u64> {
    let offered = if count <= MAX_OFFERED { count } else { SAMPLE_SIZE };
    (0..offered).map(move |step| step * (count - 1) / (offered - 1).max(1))
}

#[derive(Serialize)]
pub struct ProgressJson {
    pub attempts_used: usize,
    pub attempts_left: u32,
    /// The numbers that still fit, as `[first, last]` pairs. Mastermind leaves it out.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub possible: Option<Vec<[i32; 2]>>,
}
