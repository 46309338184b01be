//! The options that choose which rounds a report counts, and what the report says about them.

use clap::Args;
use jiff::Timestamp;

use super::roster::Roster;
use crate::cli::app::App;
use crate::cli::clock;
use crate::cli::output::{CommandResult, Error, OutputMode, Place, Reply, both};
use crate::cli::parse::{PlayerKey, SINCE, Since, UserText, player_name};
use crate::cli::terminal::style::{FAINT, paint};
use crate::say;
use crate::store::RoundMeta;

#[derive(Args, Default)]
pub struct FilterArgs {
    #[arg(long, value_name = "NAME", help = both!("Only this player's rounds", "Só as partidas deste jogador"))]
    player: Option<UserText>,

    #[command(flatten)]
    since: SinceArg,
}

#[derive(Args, Default)]
pub struct SinceArg {
    #[arg(long, value_name = "WHEN", value_parser = SINCE, help = both!(
        "Only the rounds that ended from then on: today, 2030-01-31, 90m, 3h or 7d",
        "Só as partidas terminadas desde então: hoje, 2030-01-31, 90m, 3h ou 7d",
    ))]
    since: Option<Since>,
}

#[derive(Args, Clone, Copy, Default)]
pub struct PracticeArg {
    #[arg(long = "practice", help = both!(
        "Count practice wins like any other",
        "Conta as vitórias em treino como as outras",
    ))]
    pub is_counted: bool,
}

/// Says whether a round is one of those that were asked for.
pub struct Filter {
    player: Option<PlayerKey>,
    since: Option<Timestamp>,
}

impl Filter {
    pub fn matches(&self, meta: &RoundMeta) -> bool {
        let is_player = |key: &PlayerKey| {
            meta.player.as_deref().is_some_and(|name| PlayerKey::of(name) == *key)
        };
        self.since.is_none_or(|since| meta.ended.is_some_and(|ended| ended >= since))
            && self.player.as_ref().is_none_or(is_player)
    }
}

impl SinceArg {
    pub fn filter(&self) -> Filter {
        Filter { player: None, since: self.since.map(|since| since.start(clock::now())) }
    }
}

impl FilterArgs {
    pub fn filter(&self) -> Result<Filter, Error> {
        let name = self.player.as_ref().map(player_name).transpose()?;
        Ok(Filter { player: name.as_deref().map(PlayerKey::of), ..self.since.filter() })
    }

    /// Returns the report, unless `--player` names nobody. The text then says that instead.
    pub fn or_no_such_player(&self, report: Reply, app: &mut App) -> CommandResult {
        Ok(self.no_such_player(app)?.map_or(report, |body| Reply { body, ..Reply::default() }))
    }

    /// Warns if `--player` names nobody. It is for output that goes to a file.
    pub fn warn_of_no_such_player(&self, app: &mut App) -> Result<(), Error> {
        if let Some(warning) = self.no_such_player(app)? {
            app.console.warn(&warning, app.lang());
        }
        Ok(())
    }

    fn no_such_player(&self, app: &mut App) -> Result<Option<String>, Error> {
        let Some(name) = self.player.as_ref().filter(|_| !app.mode.json) else { return Ok(None) };
        let roster = Roster::load(app.store.begin_read()?, &[name.as_str()])?;
        if roster.has(name.as_str()) {
            return Ok(None);
        }
        let lang = app.lang();
        let mut text = say!(lang, "No player is called {name}.", "Nenhum jogador se chama {name}.");
        if let Some(nearest) = roster.nearest(name.as_str()).map(UserText::new) {
            text += &say!(
                lang,
                " The nearest name is {nearest}.",
                " O nome mais parecido é {nearest}."
            );
        }
        Ok(Some(text))
    }
}

/// A line to add to a report whose records and means leave out this many practice wins.
pub fn practice_note(left_out: u64, mode: OutputMode) -> String {
    if left_out == 0 {
        return String::new();
    }
    let mut note = mode.lang.count(
        left_out,
        [
            "practice win counts for no record, mean or rank.",
            "practice wins count for no record, mean or rank.",
        ],
        [
            "vitória em treino fica fora de recordes, médias e lugares.",
            "vitórias em treino ficam fora de recordes, médias e lugares.",
        ],
    );
    if mode.place != Place::Menu {
        note += mode.lang.pick(" See --practice.", " Ver --treino.");
    }
    format!("\n{}", paint(FAINT, note))
}
