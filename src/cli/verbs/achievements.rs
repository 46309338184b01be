//! What a round that has just ended achieved: a new record, or a streak. Both read the whole
//! history, so they are only for text.

use super::roster::use_first_spellings;
use super::totals::{RoundResult, Totals};
use crate::cli::app::App;
use crate::cli::game::{GameCli, RoundView};
use crate::cli::output::{CommandResult, Reply};
use crate::cli::parse::PlayerKey;
use crate::cli::terminal::style::{GOOD, paint};
use crate::store::{RoundMeta, StoredRound};
use crate::text::sanitize;
use crate::{Status, say};

/// Adds a line to the text of a win that beats the record.
pub fn with_new_record<G: GameCli>(
    mut reply: Reply,
    stored: &StoredRound<G>,
    app: &mut App,
) -> CommandResult {
    if !app.mode.json && stored.round.view().status() == Status::Won {
        // Save first, so that nobody waits for the lock while the history is read.
        app.commit()?;
        if let Some(news) = new_record_text(stored, app) {
            reply.body += &format!("\n{news}");
        }
    }
    Ok(reply)
}

/// The news, if a round beats the record. A tie does not, and nor does the first win of all.
pub fn new_record_text<G: GameCli>(stored: &StoredRound<G>, app: &mut App) -> Option<String> {
    let result = RoundResult::new(&RoundView::new(stored));
    let value = result.value.filter(|_| !result.is_practice)?;
    let mut others = totals(stored, app, |other| other.id != stored.meta.id)?;
    let best = others.best.filter(|&best| value < best)?;
    use_first_spellings(others.holder.iter_mut(), app).ok()?;

    let lang = app.lang();
    let news = lang.pick("New record!", "Novo recorde!");
    let best = G::record_value_text(best, lang);
    let beaten = match others.holder.map(|name| sanitize(&name, 80)) {
        Some(name) => say!(lang, "It beats {name}'s {best}.", "Bate o de {name}, de {best}."),
        None => say!(lang, "It beats {best}.", "Bate o anterior, de {best}."),
    };
    Some(format!("{} {beaten}", paint(GOOD, news)))
}

/// How many rounds in a row the player of this round has won, with its settings.
pub fn streak<G: GameCli>(stored: &StoredRound<G>, app: &mut App) -> Option<u64> {
    let key = |meta: &RoundMeta| meta.player.as_deref().map(PlayerKey::of);
    let player = key(&stored.meta);
    Some(totals(stored, app, |other| key(other) == player)?.streak)
}

/// The totals of the wanted rounds that have the settings of this one. It is `None` if the history
/// is damaged: the round is saved, so its answer must not become an error.
fn totals<G: GameCli>(
    stored: &StoredRound<G>,
    app: &mut App,
    is_wanted: impl Fn(&RoundMeta) -> bool,
) -> Option<Totals> {
    let settings = stored.round.view().settings();
    let mut totals = Totals::default();
    for other in app.store.begin_read().ok()?.history().oldest_first().of_game::<G>() {
        let other = other.ok()?;
        if other.round.view().settings() == settings && is_wanted(&other.meta) {
            totals.add(&RoundResult::new(&RoundView::new(&other)), false);
        }
    }
    Some(totals)
}
