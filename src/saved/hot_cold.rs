//! How a round of Hot and Cold is saved, and how its saved rounds are counted.

use serde::{Deserialize, Serialize};

use crate::games::hot_cold::{HotCold, Level, Scores};
use crate::store::{Error, RoundMeta, SavedAs, Stored, StoredRound, Transaction};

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

/// Adds the finished rounds to `scores`, and the guesses of the open one, if they are wanted.
pub(crate) fn load_scores(
    transaction: &mut Transaction,
    mut scores: Scores,
    is_wanted: impl Fn(&RoundMeta) -> bool,
) -> Result<Scores, Error> {
    let mut add = |StoredRound { meta, round }: &StoredRound<HotCold>| {
        if is_wanted(meta) {
            let ended = meta.ended.unwrap_or_default().as_nanosecond();
            scores.add_ended_at(ended, meta.id, meta.player.as_deref(), round.view());
        }
    };
    for stored in transaction.history().oldest_first().of_game() {
        add(&stored?);
    }
    if let Some(open) = transaction.open_round()? {
        add(&open);
    }
    Ok(scores)
}
