//! Chooses the saved rounds that `top`, `records` and `stats` add up.

use clap::Args;

use super::level::{self, Levels};
use crate::cli::app::App;
use crate::cli::failure::Failure;
use crate::cli::verbs::{PlayerFilter, move_command};
use crate::cli::words::both;
use crate::games::hot_cold::{HotCold, Scores};
use crate::store::Kept;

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
        Ok(app.store.read(|ledger| {
            let mut scores = Scores::listing(listed);
            let mut add = |Kept { tag, round }: &Kept<HotCold>| {
                if tag.is_by(player.as_deref()) {
                    scores.add(tag.id, tag.player.as_deref(), round.view());
                }
            };
            ledger.history().each_of(&mut add)?;
            let Some(open) = ledger.open()? else {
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
