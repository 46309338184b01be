//! Offers that come from the history: players and finished rounds.

use std::collections::BTreeMap;
use std::ops::ControlFlow;

use super::offer::Offer;
use crate::cli::any_game::{AnyGame, Summary};
use crate::cli::games;
use crate::cli::words::in_lang;
use crate::lang::{Lang, say};
use crate::store::{Envelope, Store};

/// TAB must be immediate however long the history is, so it looks only this far back.
const LINES_READ: usize = 2_000;
const ROUNDS_OFFERED: usize = 12;

pub(super) fn players(store: &mut Store, lang: Lang) -> Vec<Offer> {
    let mut last_game = BTreeMap::new();
    let open = store.read(|transaction| Ok(transaction.open_round_players())).unwrap_or_default();
    let finished =
        latest(store, LINES_READ, |line| Some((line.player.clone()?, games::named(&line.game)?)));
    let open = open.into_iter().filter_map(|(player, game)| Some((player, games::named(&game)?)));
    for (player, game) in open.chain(finished) {
        last_game.entry(player).or_insert(in_lang(game.title, lang));
    }
    let offer = |(player, game)| {
        Offer::new(player, say!(lang, "last played {game}", "jogou {game} por último"))
    };
    last_game.into_iter().map(offer).collect()
}

/// The ids of a game's latest rounds that start with `typed`, newest first.
pub(super) fn rounds(store: &mut Store, game: AnyGame, typed: &str, lang: Lang) -> Vec<Offer> {
    latest(store, ROUNDS_OFFERED, |line| {
        let id = Some(line.id.to_string())
            .filter(|id| line.game == game.kind.name && id.starts_with(typed))?;
        let Summary { settings, result, .. } = (game.summary)(line, lang).ok()?;
        Some(Offer::new(id, format!("{settings}, {result}")))
    })
}

/// What `pick` takes from the latest rounds, newest first, up to `most`.
fn latest<T>(store: &mut Store, most: usize, pick: impl Fn(&Envelope) -> Option<T>) -> Vec<T> {
    let picked = store.read(|transaction| {
        let (mut picked, mut read) = (Vec::new(), 0);
        transaction.history().for_each_newest_first(|line| {
            picked.extend(line.ok().and_then(|line| pick(&line)));
            read += 1;
            let is_enough = read == LINES_READ || picked.len() == most;
            Ok(if is_enough { ControlFlow::Break(()) } else { ControlFlow::Continue(()) })
        })?;
        Ok(picked)
    });
    picked.unwrap_or_default()
}
