//! The candidates that TAB chooses from.

use super::{Candidates, Effort};
use crate::games::mastermind::code::Code;
use crate::games::mastermind::rules::Known;
use crate::games::mastermind::settings::Settings;

const FOR_OFFERS: Effort = Effort { enough: 100, work: 4_000_000, work_for_one: 8_000_000 };

impl Known {
    /// The candidates that start with `prefix`, ascending, or a sample of them.
    pub(crate) fn candidates_starting_with(&self, settings: &Settings, prefix: &str) -> Vec<Code> {
        let symbol =
            |typed: char| typed.to_digit(settings.symbols() as u32).map(|digit| digit as u8);
        let prefix: Option<Vec<u8>> = prefix.chars().map(symbol).collect();
        let Some(prefix) = prefix.filter(|prefix| prefix.len() <= settings.digits()) else {
            return Vec::new();
        };
        Candidates::starting_with(&prefix, *settings, self, FOR_OFFERS).codes
    }
}
