//! `hint` and `review`.

use std::rc::Rc;

use serde::Serialize;

use super::moves::change_round;
use super::show::{finished_round, heading};
use crate::cli::app::App;
use crate::cli::game::{GameCli, RoundView};
use crate::cli::output::{CommandResult, Error, OutputMode, Reply, translate};
use crate::cli::terminal::style::{FAINT, STRONG, paint, paragraphs};
use crate::store::StoredRound;
use crate::{Lang, say};

#[derive(Serialize)]
struct ReviewJson<Summary, Remark> {
    id: u64,
    #[serde(flatten)]
    summary: Summary,
    moves: Vec<Remark>,
}

/// Asks the solver for a hint, which makes the open round practice. Returns the round too.
pub fn take_hint<G: GameCli>(app: &mut App) -> Result<(Rc<StoredRound<G>>, G::Hint), Error> {
    change_round(app, |round| round.hint().ok_or(Error::NoRound(G::INFO)))
}

/// The reply to `hint`. `play` is the move in English, such as `guess 50`.
pub fn hint_reply<G: GameCli>(
    play: &str,
    reason: &str,
    json: impl Serialize,
    mode: OutputMode,
) -> Reply {
    let text = |lang: Lang| {
        let note = paint(FAINT, lang.pick("(practice: no record)", "(treino: sem recorde)"));
        let play = paint(STRONG, translate(play, lang));
        say!(lang, "Hint: {play} {note}\n{reason}", "Dica: {play} {note}\n{reason}")
    };
    mode.reply(|| json, text).with_next(G::INFO.command(play, mode))
}

pub fn review<G: GameCli>(id: Option<u64>, all: bool, app: &mut App) -> CommandResult {
    let stored = finished_round::<G>(id, app)?;
    let (round, id) = (&RoundView::new(&stored), stored.meta.id);
    let remarks = stored.round.review().unwrap_or_default();
    let json = || ReviewJson {
        id,
        summary: G::review_json(round.view.settings()),
        moves: remarks.iter().map(G::remark_json).collect(),
    };
    let text =
        |lang| paragraphs([heading(round, lang), G::review_text(&remarks, round, all, app.mode)]);
    Ok(app.mode.reply(json, text).with_next(G::INFO.command(&format!("retry {id}"), app.mode)))
}
