//! A game without its types, for the commands that span all games.

use serde_json::value::{RawValue, to_raw_value};

use super::front::{Front, Shown};
use super::reply::to_json;
use super::verbs::{Finished, move_command, round_json};
use crate::game::Status;
use crate::lang::Lang;
use crate::store::{Envelope, Flaw, GameKind, RoundMeta, SavedAs, Transaction};

#[derive(Clone, Copy)]
pub(super) struct AnyGame {
    pub(super) kind: GameKind,
    pub(super) title: &'static str,
    pub(super) new: &'static str,
    pub(super) rules: &'static str,
    pub(super) move_verb: &'static str,
    pub(super) move_command: fn(Lang) -> String,
    /// A finished round, as `status` gives it.
    pub(super) json: fn(&Envelope) -> Result<Box<RawValue>, Flaw>,
    pub(super) summary: fn(&Envelope, Lang) -> Result<Summary, Flaw>,
    /// Which record a finished round stands for, and how it did.
    pub(super) finished: fn(&Envelope) -> Result<(String, Finished), Flaw>,
    /// [`Front::offers`] for the open round.
    pub(super) offers: fn(&mut Transaction, &str, &[&str], &str) -> Vec<String>,
}

/// A finished round in a few words.
pub(super) struct Summary {
    pub(super) meta: RoundMeta,
    pub(super) settings: String,
    pub(super) result: String,
}

impl AnyGame {
    pub(super) const fn of<G: Front>() -> Self {
        Self {
            kind: GameKind::of::<G>(),
            title: G::TITLE,
            new: G::NEW,
            rules: G::RULES,
            move_verb: G::MOVE_VERB,
            move_command: move_command::<G>,
            json: |line| {
                let kept = line.decode::<G>()?;
                to_raw_value(&round_json(&Shown::from(&kept), true)).map_err(|_| Flaw::WrongShape)
            },
            summary: |line, lang| Ok(summary(&Shown::from(&line.decode::<G>()?), lang)),
            finished: |line| {
                let kept = line.decode::<G>()?;
                let settings = to_json(&G::SavedSettings::from_value(kept.round.view().settings()));
                Ok((settings, Finished::of(&Shown::from(&kept))))
            },
            offers: |transaction, verb, earlier, typed| match transaction.open_round::<G>() {
                Ok(Some(kept)) => G::offers(kept.round.view(), verb, earlier, typed),
                _ => Vec::new(),
            },
        }
    }
}

fn summary<G: Front>(shown: &Shown<G>, lang: Lang) -> Summary {
    let mut result = match shown.view.status() {
        Status::Won => G::score(shown)
            .map_or(lang.pick("won", "ganhou").into(), |score| G::score_text(score, lang)),
        Status::GivenUp => lang.pick("gave up", "desistiu").into(),
        _ => lang.pick("lost", "perdeu").into(),
    };
    if shown.view.is_practice() {
        result.push('*');
    }
    Summary {
        meta: shown.meta.clone(),
        settings: G::brief_settings_text(shown.view.settings(), lang),
        result,
    }
}
