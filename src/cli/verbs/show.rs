//! `status`, and the reply that every verb gives about a round.

use std::rc::Rc;

use super::json::round_json;
use crate::cli::app::App;
use crate::cli::failure::{Code, Failure, Told};
use crate::cli::front::{Front, Prose, Shown, command};
use crate::cli::paint::{STRONG, paint, paragraphs};
use crate::cli::reply::{Outcome, Reply, Voice};
use crate::cli::words::in_lang;
use crate::lang::{Lang, say};
use crate::store::StoredRound;
use crate::table::sanitize;

/// What has just happened to a round.
#[derive(Clone, Copy, PartialEq)]
pub(in crate::cli) enum Event {
    Started,
    Moved,
    Undone,
    GivenUp,
    /// Given up before its first move.
    Dropped,
    Asked,
}

pub(super) fn status<G: Front>(app: &mut App) -> Outcome {
    Ok(show(&*current::<G>(app)?, Event::Asked, app.voice))
}

/// The open round, or else the latest.
pub(in crate::cli) fn current<G: Front>(app: &mut App) -> Result<Rc<StoredRound<G>>, Failure> {
    let kept = app.store.read(|transaction| match transaction.open_round::<G>()? {
        None => transaction.finished_round(None),
        open => Ok(open),
    })?;
    Ok(kept.ok_or_else(|| no_round::<G>(app.voice.lang))?)
}

pub(in crate::cli) fn show<G: Front>(kept: &StoredRound<G>, event: Event, voice: Voice) -> Reply {
    let shown = &Shown::from(kept);
    let status = shown.view.status();
    let mut reply =
        voice.reply(|| round_json(shown, event == Event::Asked), |lang| text(shown, event, lang));
    if !matches!(event, Event::Started | Event::Undone) {
        reply = reply.with_status(status);
    }
    match event {
        _ if voice.json => reply,
        Event::Dropped => reply.then(command::<G>(G::NEW)),
        _ if status.is_over() => {
            let (again, review) = (command::<G>(G::NEW), command::<G>("review"));
            reply.then(say!(voice.lang, "{again}, or {review}", "{again}, ou {review}"))
        }
        _ => reply.then(move_command::<G>(voice.lang)),
    }
}

fn text<G: Prose>(shown: &Shown<G>, event: Event, lang: Lang) -> String {
    let view = shown.view;
    let ending = if view.status().is_over() { G::ending_text(shown, lang) } else { String::new() };
    let heading = || heading(shown, lang);
    match event {
        Event::Started if view.turns().is_empty() => {
            paragraphs([heading(), G::rules_text(view, lang), G::picture(shown)])
        }
        Event::Started => {
            paragraphs([heading(), G::rules_text(view, lang), G::answer_text(shown, lang), ending])
        }
        Event::Moved => format!("{}\n{ending}", G::answer_text(shown, lang)).trim_end().into(),
        Event::Undone => {
            let undone =
                say!(lang, "The last move is taken back.", "A última jogada foi desfeita.");
            paragraphs([format!("{}\n{undone}", heading()), G::status_text(shown, lang)])
        }
        Event::GivenUp => paragraphs([G::picture(shown), ending]),
        Event::Dropped => {
            let dropped = lang
                .pick("With no moves, the round does not count.", "Sem jogadas, o jogo não conta.");
            paragraphs([G::picture(shown), format!("{ending}\n{dropped}")])
        }
        Event::Asked => paragraphs([heading(), G::status_text(shown, lang), ending]),
    }
}

pub(in crate::cli) fn heading<G: Prose>(Shown { meta, view }: &Shown<G>, lang: Lang) -> String {
    let parts = [
        Some(paint(STRONG, in_lang(G::TITLE, lang))),
        Some(G::settings_text(view.settings(), lang)),
        Some(say!(lang, "round {id}", "jogo {id}", id = meta.id)),
        meta.player.as_deref().map(|name| sanitize(name, 80)),
        view.is_practice().then(|| lang.pick("practice", "treino").into()),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

pub(in crate::cli) fn move_command<G: Prose>(lang: Lang) -> String {
    format!("{} {}", command::<G>(G::MOVE_VERB), in_lang(G::MOVE_VALUE, lang))
}

pub(super) fn no_round<G: Prose>(lang: Lang) -> Told {
    let (game, new) = (in_lang(G::TITLE, lang), command::<G>(G::NEW));
    Code::NoRound.told(
        say!(lang, "No round of {game} is open.", "Não há nenhum jogo de {game} aberto."),
        say!(lang, "To start one: {new}", "Para começar um: {new}"),
    )
}

pub(super) fn no_finished_round<G: Prose>(id: Option<u64>, lang: Lang) -> Told {
    let (game, name) = (in_lang(G::TITLE, lang), G::NAME);
    let which = id.map(|id| say!(lang, " with id {id}", " com o id {id}")).unwrap_or_default();
    Code::NoRound.told(
        say!(
            lang,
            "There is no finished round of {game}{which}.",
            "Não há nenhum jogo de {game} terminado{which}."
        ),
        say!(
            lang,
            "To list them: quente history --game {name}",
            "Para os listar: quente history --game {name}"
        ),
    )
}
