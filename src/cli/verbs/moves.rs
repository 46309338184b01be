//! The verbs that change the open round: a move, `undo` and `give-up`.

use std::rc::Rc;

use jiff::Timestamp;

use super::show::{Event, move_command, no_round, show};
use super::start::abandon;
use crate::cli::app::App;
use crate::cli::failure::{Code, Failure, Told};
use crate::cli::front::{Front, command};
use crate::cli::reply::Outcome;
use crate::lang::{Lang, say};
use crate::round::{MAX_MOVES, Refusal, Round, View};
use crate::store::StoredRound;

/// Changes the open round under the lock, and returns it with what `change` gave.
pub(in crate::cli) fn change_round<G: Front, T>(
    app: &mut App,
    change: impl Fn(&mut Round<G>) -> Result<T, Told>,
) -> Result<(Rc<StoredRound<G>>, T), Failure> {
    let lang = app.voice.lang;
    app.store.write(|transaction| {
        let changed = transaction
            .update_round(Timestamp::now(), |round| change(round).map_err(Failure::from))?;
        changed.ok_or_else(|| no_round::<G>(lang).into())
    })
}

/// Lets `play` make a move in the open round, and answers with the round.
pub(in crate::cli) fn make_move<G: Front>(
    app: &mut App,
    play: impl Fn(&mut Round<G>) -> Result<(), Told>,
) -> Outcome {
    let (kept, ()) = change_round(app, play)?;
    Ok(show(&kept, Event::Moved, app.voice))
}

/// Puts a round's refusal into words.
pub(in crate::cli) fn refused<G: Front>(
    refusal: &Refusal<G::BadMove>,
    view: &View<G>,
    lang: Lang,
) -> Told {
    match refusal {
        Refusal::BadMove(why) => G::refusal(why, view, lang),
        Refusal::Over => no_round::<G>(lang),
        Refusal::TooManyMoves => Code::BadMove.told(
            say!(
                lang,
                "A round takes at most {MAX_MOVES} moves.",
                "Um jogo tem no máximo {MAX_MOVES} jogadas."
            ),
            say!(lang, "To end it: {end}", "Para o terminar: {end}", end = command::<G>("give-up")),
        ),
    }
}

pub(in crate::cli) fn undo<G: Front>(app: &mut App) -> Outcome {
    let lang = app.voice.lang;
    let shortened = |round: &Round<G>| {
        round.undo().ok_or_else(|| {
            let message =
                lang.pick("There is no move to take back.", "Não há nenhuma jogada para desfazer.");
            let hint = say!(
                lang,
                "To make one: {play}",
                "Para fazer uma: {play}",
                play = move_command::<G>(lang)
            );
            Failure::from(Code::BadMove.told(message, hint))
        })
    };
    let kept = app.store.write(|transaction| {
        let now = Timestamp::now();
        if let Some((kept, ())) =
            transaction.update_round(now, |round| shortened(round).map(|short| *round = short))?
        {
            return Ok::<_, Failure>(kept);
        }
        // A finished round stays recorded, and play goes on in a copy.
        let finished = transaction.finished_round::<G>(None)?.ok_or_else(|| no_round::<G>(lang))?;
        Ok(transaction.start_round(
            shortened(&finished.round)?,
            finished.meta.player.clone(),
            now,
        )?)
    })?;
    Ok(show(&kept, Event::Undone, app.voice))
}

pub(super) fn give_up<G: Front>(app: &mut App) -> Outcome {
    let lang = app.voice.lang;
    let kept = app.store.write(|transaction| {
        abandon::<G>(transaction)?.ok_or_else(|| Failure::from(no_round::<G>(lang)))
    })?;
    let event = if kept.meta.ended.is_some() { Event::GivenUp } else { Event::Dropped };
    Ok(show(&kept, event, app.voice))
}
