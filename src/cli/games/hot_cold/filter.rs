//! Chooses the saved rounds that `top`, `records` and `stats` add up.

use clap::Args;

use super::level::{self, Levels};
use crate::cli::app::App;
use crate::cli::failure::Failure;
use crate::cli::verbs::{PlayerFilter, move_command};
use crate::cli::words::both;
use crate::games::hot_cold::{HotCold, Scores};
use crate::store::StoredRound;

#[derive(Args, Default)]
#[group(skip)]
pub(in crate::cli) struct Filter {
    #[arg(long, value_name = "LEVEL", value_parser = level::FILTER, help = both!(
        "facil, medio, dificil or all (0, the default)",
        "facil, medio, dificil ou todos (0, por omissão)",
    ))]
    level: Option<Levels>,
    #[command(flatten)]
    player: PlayerFilter,
}

impl From<Option<Levels>> for Filter {
    fn from(level: Option<Levels>) -> Self {
        Self { level, ..Self::default() }
    }
}

impl Filter {
    /// The player's rounds added up, and the command that would add to them.
    pub(super) fn load(&self, listed: usize, app: &mut App) -> Result<(Scores, String), Failure> {
        let lang = app.voice.lang;
        let player = self.player.name(lang)?;
        Ok(app.store.read(|transaction| {
            let mut scores = Scores::listing(listed);
            let mut add = |StoredRound { meta, round }: &StoredRound<HotCold>| {
                if meta.matches_player(player.as_deref()) {
                    scores.add(meta.id, meta.player.as_deref(), round.view());
                }
            };
            transaction.history().for_each_round(&mut add)?;
            let Some(open) = transaction.open_round()? else {
                return Ok((scores, "quente set-secret".into()));
            };
            add(&open);
            Ok((scores, move_command::<HotCold>(lang)))
        })?)
    }

    pub(super) fn levels(&self) -> Levels {
        self.level.unwrap_or_default()
    }
}
