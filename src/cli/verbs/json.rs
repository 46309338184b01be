//! A round as JSON. Scripts depend on these keys.

use jiff::Timestamp;
use serde::Serialize;

use crate::Seed;
use crate::cli::game::{GameJson, RoundView};
use crate::store::SavedAs;

#[derive(Serialize)]
struct RoundJson<'a, Settings, Turn, Progress, Secret> {
    game: &'static str,
    id: u64,
    status: String,
    practice: bool,
    player: Option<&'a str>,
    started: Timestamp,
    ended: Option<Timestamp>,
    settings: Settings,
    last: Option<Turn>,
    #[serde(flatten)]
    progress: Progress,
    secret: Option<Secret>,
    seed: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    moves: Option<Vec<Turn>>,
}

pub fn round_json<G: GameJson>(round: &RoundView<G>, with_moves: bool) -> impl Serialize {
    let RoundView { meta, view } = round;
    let to_the_second = |time: Timestamp| Timestamp::from_second(time.as_second()).unwrap_or(time);
    RoundJson {
        game: G::NAME,
        id: meta.id,
        status: view.status().to_string(),
        practice: view.is_practice(),
        player: meta.player.as_deref(),
        started: to_the_second(meta.started),
        ended: meta.ended.map(to_the_second),
        settings: G::SavedSettings::from_value(view.settings()),
        last: view.turns().last().map(G::turn_json),
        progress: G::progress_json(round),
        secret: view.secret().map(G::secret_json),
        seed: view.seed().map(Seed::get),
        moves: with_moves.then(|| view.turns().iter().map(G::turn_json).collect()),
    }
}
