//! The verbs that change the open round: a move, `undo` and `give-up`.

use std::rc::Rc;

use super::achievements::with_new_record;
use super::show::{RoundEvent, round_reply};
use crate::cli::app::App;
use crate::cli::clock;
use crate::cli::game::GameCli;
use crate::cli::output::{CommandResult, Error, OutputMode};
use crate::store::{StoredRound, Transaction};
use crate::{Refusal, Round, View};

/// Locks the store and changes the open round. Returns the round, and what `change` returned.
pub fn change_round<G: GameCli, T>(
    app: &mut App,
    change: impl FnOnce(&mut Round<G>) -> Result<T, Error>,
) -> Result<(Rc<StoredRound<G>>, T), Error> {
    let transaction = app.store.begin_update()?.ok_or(Error::NoRound(G::INFO))?;
    transaction.update_round(clock::now(), change)?.ok_or(Error::NoRound(G::INFO))
}

/// Calls `play` to make a move in the open round, and replies with the answer to that move.
pub fn make_move<G: GameCli, T>(
    app: &mut App,
    play: impl FnOnce(&mut Round<G>) -> Result<T, Error>,
) -> CommandResult {
    let (stored, _) = change_round(app, play)?;
    with_new_record(round_reply(&stored, RoundEvent::Moved, app.mode), &stored, app)
}

/// The error for a move that the round refused.
pub fn refusal_error<G: GameCli>(
    why: Refusal<G::BadMove>,
    view: &View<G>,
    mode: OutputMode,
) -> Error {
    match why {
        Refusal::BadMove(why) => G::bad_move_error(why, view.settings(), mode).into(),
        Refusal::Over => Error::NoRound(G::INFO),
        Refusal::TooManyMoves => Error::TooManyMoves(G::INFO),
    }
}

pub fn undo<G: GameCli>(app: &mut App) -> CommandResult {
    let undone = |round: &Round<G>| round.undo().ok_or(Error::NothingToUndo(G::INFO));
    let transaction = app.store.begin_update()?.ok_or(Error::NoRound(G::INFO))?;
    let now = clock::now();
    let undo_in_place = |round: &mut Round<G>| undone(round).map(|undone| *round = undone);
    let stored = match transaction.update_round(now, undo_in_place)? {
        Some((stored, ())) => stored,
        // No round is open. The latest one stays in the history, and play goes on in a copy.
        None => {
            let latest = transaction.finished_round::<G>(None)?.ok_or(Error::NoRound(G::INFO))?;
            transaction.start_copy(undone(&latest.round)?, &latest.meta, now)?
        }
    };
    Ok(round_reply(&stored, RoundEvent::Undone, app.mode))
}

pub fn give_up<G: GameCli>(app: &mut App) -> CommandResult {
    let transaction = app.store.begin_update()?.ok_or(Error::NoRound(G::INFO))?;
    let stored = give_up_if_open::<G>(transaction)?.ok_or(Error::NoRound(G::INFO))?;
    let event =
        if stored.meta.ended.is_some() { RoundEvent::GivenUp } else { RoundEvent::Discarded };
    Ok(round_reply(&stored, event, app.mode))
}

/// Gives up the open round, if there is one. A round with no moves is discarded, as if it had
/// never started, and so gets no `ended` time.
pub fn give_up_if_open<G: GameCli>(
    transaction: &mut Transaction,
) -> Result<Option<Rc<StoredRound<G>>>, Error> {
    let Some(mut stored) = transaction.open_round::<G>()? else { return Ok(None) };
    if stored.round.view().turns().is_empty() {
        transaction.discard_round::<G>();
        Rc::make_mut(&mut stored).round.give_up();
        return Ok(Some(stored));
    }
    let give_up = |round: &mut Round<G>| -> Result<(), Error> {
        round.give_up();
        Ok(())
    };
    Ok(transaction.update_round(clock::now(), give_up)?.map(|(stored, ())| stored))
}
