//! How a round of Higher or Lower is saved.

use serde::{Deserialize, Serialize};

use crate::games::hilo::{Hilo, Settings};
use crate::store::{SavedAs, Stored};

impl Stored for Hilo {
    const NAME: &'static str = "hilo";
    type SavedSettings = SavedSettings;
    type SavedSecret = i32;
    type SavedMove = i32;
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SavedSettings {
    min: i32,
    max: i32,
    attempts: u32,
    no_clues: bool,
}

impl SavedAs<Settings> for SavedSettings {
    fn from_value(settings: &Settings) -> Self {
        let (min, max) = (settings.lowest(), settings.highest());
        Self { min, max, attempts: settings.attempts(), no_clues: settings.no_clues() }
    }

    fn into_value(self) -> Option<Settings> {
        Some(Settings::new(self.min, self.max, self.attempts).ok()?.with_no_clues(self.no_clues))
    }
}
