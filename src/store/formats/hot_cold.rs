//! How a round of Hot and Cold is saved.

use serde::{Deserialize, Serialize};

use crate::games::hot_cold::{HotCold, Level};
use crate::store::{SavedAs, Stored};

impl Stored for HotCold {
    const NAME: &'static str = "hot-cold";
    type SavedSettings = SavedSettings;
    type SavedSecret = i32;
    type SavedMove = i32;
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SavedSettings {
    #[serde(with = "SavedLevel")]
    level: Level,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Level")]
enum SavedLevel {
    #[serde(rename = "facil")]
    Easy,
    #[serde(rename = "medio")]
    Medium,
    #[serde(rename = "dificil")]
    Hard,
}

impl SavedAs<Level> for SavedSettings {
    fn from_value(&level: &Level) -> Self {
        Self { level }
    }

    fn into_value(self) -> Option<Level> {
        Some(self.level)
    }
}
