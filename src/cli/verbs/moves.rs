//! The verbs that change the open round: a move, `hint`, `undo` and `give-up`.

use std::rc::Rc;

use serde::Serialize;

use super::records::with_new_record;
use super::show::{RoundEvent, current_round, round_reply};
use crate::cli::app::App;
use crate::cli::clock;
use crate::cli::game::GameCli;
use crate::cli::game_info::GameInfo;
use crate::cli::names::translate;
use crate::cli::output::{CommandResult, Error, ErrorCode, OutputMode, Reply};
use crate::cli::terminal::style::{FAINT, STRONG, paint};
use crate::round::MAX_MOVES;
use crate::store::{StoredRound, Transaction};
use crate::text::{Text, text};
use crate::{Refusal, Round};

/// Locks the store and changes the open round. Returns the round, and what `change` returned.
pub fn change_round<G: GameCli, T>(
    app: &mut App,
    change: impl Fn(&mut Round<G>) -> Result<T, Error>,
) -> Result<(Rc<StoredRound<G>>, T), Error> {
    let try_on_a_copy = |app: &mut App| change(&mut open_round::<G>(app)?.round.clone());
    let changed = app.begin_write(try_on_a_copy)?.update_round(clock::now(), change)?;
    changed.ok_or_else(|| G::INFO.no_round_error(app.mode))
}

fn open_round<G: GameCli>(app: &mut App) -> Result<Rc<StoredRound<G>>, Error> {
    app.store.begin_read()?.open_round()?.ok_or_else(|| G::INFO.no_round_error(app.mode))
}

/// Calls `play` to make a move in the open round, and replies with the answer to that move.
pub fn make_move<G: GameCli, T>(
    app: &mut App,
    play: impl Fn(&mut Round<G>) -> Result<T, Error>,
) -> CommandResult {
    let (stored, _) = change_round(app, play)?;
    with_new_record(round_reply(&stored, RoundEvent::Moved, app.mode), &stored, app)
}

/// Makes one move in a round, and puts a refusal into words.
pub fn play_move<G: GameCli>(
    round: &mut Round<G>,
    play: G::Move,
    mode: OutputMode,
) -> Result<(), Error> {
    round.play(play).map(drop).map_err(|why| refusal_error::<G>(why, round.view().settings(), mode))
}

/// The error for a move that the round refused.
pub fn refusal_error<G: GameCli>(
    why: Refusal<G::BadMove>,
    settings: &G::Settings,
    mode: OutputMode,
) -> Error {
    match why {
        Refusal::BadMove(why) => G::bad_move_error(why, settings, mode),
        Refusal::Over => G::INFO.no_round_error(mode),
        Refusal::TooManyMoves => Error::new(
            ErrorCode::BadMove,
            text!(
                "A round takes at most {MAX_MOVES} moves.",
                "Uma partida tem no máximo {MAX_MOVES} jogadas."
            ),
            text!("To end it: ", "Para a terminar: ") + G::INFO.command("give-up", mode),
        ),
    }
}

pub fn undo<G: GameCli>(app: &mut App) -> CommandResult {
    let mode = app.mode;
    let no_round = || G::INFO.no_round_error(mode);
    let undone =
        |round: &Round<G>| round.undo().ok_or_else(|| nothing_to_undo_error(G::INFO, mode));
    let transaction = app.begin_write(|app| undone(&current_round::<G>(app)?.round))?;
    let now = clock::now();
    let undo_in_place = |round: &mut Round<G>| undone(round).map(|undone| *round = undone);
    let stored = match transaction.update_round(now, undo_in_place)? {
        Some((stored, ())) => stored,
        // No round is open. The latest one stays in the history, and play goes on in a copy.
        None => {
            let latest = transaction.finished_round::<G>(None)?.ok_or_else(no_round)?;
            transaction.start_copy(undone(&latest.round)?, &latest.meta, now)?
        }
    };
    Ok(round_reply(&stored, RoundEvent::Undone, app.mode))
}

fn nothing_to_undo_error(game: &GameInfo, mode: OutputMode) -> Error {
    Error::new(
        ErrorCode::BadMove,
        text!("There is no move to take back.", "Não há nenhuma jogada para desfazer."),
        text!("To make one: ", "Para fazer uma: ") + game.move_command(mode),
    )
}

pub fn give_up<G: GameCli>(app: &mut App) -> CommandResult {
    let stored = give_up_if_open::<G>(app.begin_write(open_round::<G>)?)?;
    let stored = stored.ok_or_else(|| G::INFO.no_round_error(app.mode))?;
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

/// Asks the solver for a hint, which makes the open round practice. Returns the round too.
pub fn take_hint<G: GameCli>(app: &mut App) -> Result<(Rc<StoredRound<G>>, G::Hint), Error> {
    let mode = app.mode;
    change_round(app, |round| round.hint().ok_or_else(|| G::INFO.no_round_error(mode)))
}

/// The reply to `hint`. `play` is the move in English, such as `guess 50`.
pub fn hint_reply<G: GameCli>(
    play: &str,
    reason: &Text,
    json: impl Serialize,
    mode: OutputMode,
) -> Reply {
    let text = || {
        let note = paint(FAINT, text!("(practice: no record)", "(treino: sem recorde)"));
        let play = paint(STRONG, translate(play));
        text!("Hint: {play} {note}\n{reason}", "Dica: {play} {note}\n{reason}", play, note, reason)
    };
    mode.reply(|| json, text).with_next(G::INFO.command(play, mode))
}
