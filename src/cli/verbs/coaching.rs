//! `hint` and `review`.

use std::marker::PhantomData;
use std::rc::Rc;

use clap::Args;
use serde::Serialize;

use super::moves::change_round;
use super::show::{heading, no_finished_round, no_round};
use crate::cli::app::App;
use crate::cli::failure::Failure;
use crate::cli::front::{Action, Front, Shown, command};
use crate::cli::paint::{FAINT, STRONG, paint, paragraphs};
use crate::cli::reply::Outcome;
use crate::lang::{Lang, say};
use crate::round::View;
use crate::store::StoredRound;

// The arguments of a `hint` that takes none.
#[derive(Args)]
#[group(skip)]
pub(in crate::cli) struct Hint<G: Front> {
    #[arg(skip)]
    game: PhantomData<G>,
}

impl<G: Front> Action for Hint<G> {
    fn run(&self, app: &mut App) -> Outcome {
        advise::<G, ()>(app, |_| (), |(), _, _| String::new())
    }
}

/// Makes the open round practice, and asks its solver.
pub(in crate::cli) fn take_hint<G: Front>(
    app: &mut App,
) -> Result<(Rc<StoredRound<G>>, G::Hint), Failure> {
    let lang = app.voice.lang;
    change_round(app, |round| round.hint().ok_or_else(|| no_round::<G>(lang)))
}

/// Gives a hint. `more` computes any further keys of its JSON, and `draw` shows them as text.
pub(in crate::cli) fn advise<G: Front, More: Serialize>(
    app: &mut App,
    more: impl FnOnce(&View<G>) -> More,
    draw: impl FnOnce(&More, &Shown<G>, Lang) -> String,
) -> Outcome {
    #[derive(Serialize)]
    struct HintJson<'a, Facts, More> {
        #[serde(flatten)]
        facts: Facts,
        reason: &'a str,
        #[serde(flatten)]
        more: &'a More,
    }

    let (kept, hint) = take_hint::<G>(app)?;
    let (shown, lang) = (&Shown::from(&*kept), app.voice.lang);
    let (reason, more) = (G::reason_text(&hint, shown.view, lang), more(shown.view));
    let play = G::hinted_move(&hint, shown.view);

    let json = || HintJson { facts: G::hint_json(&hint), reason: &reason, more: &more };
    let text = |lang: Lang| {
        let note = paint(FAINT, lang.pick("(practice: no record)", "(treino: sem recorde)"));
        let play = paint(STRONG, &play);
        paragraphs([
            draw(&more, shown, lang),
            say!(lang, "Hint: {play} {note}\n{reason}", "Dica: {play} {note}\n{reason}"),
        ])
    };
    Ok(app.voice.reply(json, text).then(command::<G>(&play)))
}

pub(super) fn review<G: Front>(id: Option<u64>, app: &mut App) -> Outcome {
    #[derive(Serialize)]
    struct ReviewJson<Remark> {
        id: u64,
        moves: Vec<Remark>,
    }

    let kept = app.store.read(|transaction| transaction.finished_round::<G>(id))?;
    let kept = kept.ok_or_else(|| no_finished_round::<G>(id, app.voice.lang))?;
    let (shown, id) = (&Shown::from(&*kept), kept.meta.id);
    let remarks = kept.round.review().unwrap_or_default();
    let json = || ReviewJson { id, moves: remarks.iter().map(G::remark_json).collect() };
    let text = |lang| {
        paragraphs([
            heading(shown, lang),
            G::review_text(&remarks, shown.view, lang),
            G::ending_text(shown, lang),
        ])
    };
    Ok(app.voice.reply(json, text).then(command::<G>(&format!("retry {id}"))))
}
