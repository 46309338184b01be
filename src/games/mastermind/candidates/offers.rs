//! The candidates that TAB offers.

use super::{Candidates, Effort};
use crate::games::mastermind::code::Code;
use crate::games::mastermind::rules::Known;
use crate::games::mastermind::settings::Settings;

/// Up to this many candidates are all offered.
const ALL_UP_TO: usize = 20;
/// How many are offered out of more.
const SPREAD: usize = 12;

const FOR_OFFERS: Effort = Effort { enough: 100, work: 4_000_000, work_for_one: 8_000_000 };

impl Known {
    /// The candidates that start with `prefix`, ascending: all of them up to
    /// 20, else 12 spread over them.
    pub(crate) fn offers(&self, settings: &Settings, prefix: &str) -> Vec<Code> {
        let symbol =
            |typed: char| typed.to_digit(settings.symbols() as u32).map(|digit| digit as u8);
        let prefix: Option<Vec<u8>> = prefix.chars().map(symbol).collect();
        let Some(prefix) = prefix.filter(|prefix| prefix.len() <= settings.digits()) else {
            return Vec::new();
        };
        let codes = Candidates::starting_with(&prefix, *settings, self, FOR_OFFERS).codes;
        if codes.len() <= ALL_UP_TO {
            return codes;
        }
        (0..SPREAD).map(|step| codes[step * (codes.len() - 1) / (SPREAD - 1)]).collect()
    }
}
