//! How a round of Mastermind is saved.

use serde::{Deserialize, Serialize};

use crate::games::mastermind::{Code, Mastermind, Settings};
use crate::store::{SavedAs, Stored};

impl Stored for Mastermind {
    const NAME: &'static str = "mastermind";
    type SavedSettings = SavedSettings;
    type SavedSecret = String;
    type SavedMove = String;
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SavedSettings {
    digits: usize,
    repeats: bool,
    symbols: usize,
    attempts: u32,
}

impl SavedAs<Settings> for SavedSettings {
    fn from_value(settings: &Settings) -> Self {
        let (digits, symbols) = (settings.digits(), settings.symbols());
        Self { digits, repeats: settings.repeats(), symbols, attempts: settings.attempts() }
    }

    fn into_value(self) -> Option<Settings> {
        Settings::new(self.digits, self.symbols, self.repeats, self.attempts).ok()
    }
}

/// A code is saved as a string, to keep its leading zeros.
impl SavedAs<Code> for String {
    fn from_value(code: &Code) -> Self {
        code.to_string()
    }

    fn into_value(self) -> Option<Code> {
        self.parse().ok()
    }
}
