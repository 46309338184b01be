//! The verbs that change the open round: a move, `hint`, `undo` and `give-up`.

use serde::Serialize;

use super::records::with_new_record;
use super::show::{RoundEvent, round_json, round_reply};
use crate::cli::app::App;
use crate::cli::args::portuguese_names::translate;
use crate::cli::args::verb::Verb;
use crate::cli::clock;
use crate::cli::frontends::info::GameInfo;
use crate::cli::frontends::traits::{GameCli, Judgement, RoundView};
use crate::cli::output::{CommandResult, Error, ErrorCode, OutputMode, Reply, Session, to_json};
use crate::cli::terminal::style::{
    CAUTION, FAINT, GOOD, STRONG, paint, paragraphs, without_colour,
};
use crate::round::MAX_MOVES;
use crate::store::{Exercise, RoundMeta, StoredRound, Transaction};
use crate::text::{Text, text};
use crate::{Refusal, Round, Status};

pub const NUDGE_HELP: Text =
    Text::new("Say only where to look, and not the move", "Dá só uma ideia, sem revelar a jogada");

/// Locks the store and changes the open round. Returns the round, and what `change` returned.
fn change_round<G: GameCli, T>(
    app: &mut App,
    change: impl FnOnce(&mut StoredRound<G>) -> Result<T, Error>,
) -> Result<(StoredRound<G>, T), Error> {
    let changed = app.store.begin_write()?.update_round(clock::now(), change)?;
    changed.ok_or_else(|| G::INFO.no_round_error(app.mode))
}

/// Calls `play` to make a move in the open round, and replies with the answer to that move.
pub fn make_move<G: GameCli, T>(
    app: &mut App,
    play: impl FnOnce(&mut Round<G>) -> Result<T, Error>,
) -> CommandResult {
    let (stored, judgement) = move_and_judge(app, play)?;
    match judgement {
        Some(judgement) => Ok(judgement_reply(&stored, &judgement, app.mode)),
        None => with_new_record(round_reply(&stored, RoundEvent::Moved, app.mode), &stored, app),
    }
}

/// Calls `play` to make a move in the open round. If that answers an exercise, it is judged.
pub fn move_and_judge<G: GameCli, T>(
    app: &mut App,
    play: impl FnOnce(&mut Round<G>) -> Result<T, Error>,
) -> Result<(StoredRound<G>, Option<Judgement>), Error> {
    change_round(app, |StoredRound { meta, round }| {
        let made = round.view().turns().len();
        play(round)?;
        let exercise = meta.exercise.as_mut().filter(|exercise| exercise.solved.is_none());
        let Some((exercise, turn)) = exercise.zip(round.view().turns().get(made)) else {
            return Ok(None);
        };
        let judgement =
            G::judge(round.before_move(made + 1).view(), turn.play, exercise.is_puzzle());
        let judgement = judgement.map(|one| if exercise.hinted { after_help(one) } else { one });
        exercise.solved = judgement.as_ref().map(|judgement| judgement.is_solved);
        Ok(judgement)
    })
}

/// A good move solves nothing if the coach showed the way.
fn after_help(judgement: Judgement) -> Judgement {
    let note = text!(
        "The move is good, but only one that you find with no help counts. ",
        "A jogada é boa, mas só conta se a descobrir sem ajuda. "
    );
    let reason = note.only_if(judgement.is_solved) + judgement.reason;
    Judgement { is_solved: false, reason, ..judgement }
}

/// A reply's JSON, and the sentences that explain it.
#[derive(Serialize)]
struct WithReason<T> {
    #[serde(flatten)]
    json: T,
    reason: String,
}

fn with_reason<T>(json: T, reason: &Text, mode: OutputMode) -> WithReason<T> {
    WithReason { json, reason: without_colour(reason.get(mode.lang)) }
}

fn judgement_reply<G: GameCli>(
    stored: &StoredRound<G>,
    judgement: &Judgement,
    mode: OutputMode,
) -> Reply {
    let mut reply = round_reply(stored, RoundEvent::Judged, mode);
    if mode.json {
        let round = &RoundView::new(stored);
        let json = to_json(&with_reason(round_json(round, false), &judgement.reason, mode));
        return Reply { json: Some(json), ..reply };
    }
    let luck = text!(
        "\nIt worked, but an exercise judges how you chose, and not how it turned out.",
        "\nResultou, mas num exercício conta a escolha e não o resultado."
    );
    reply.text += luck.only_if(reply.status == Some(Status::Won) && !judgement.is_solved);
    let goes_on = reply.status == Some(Status::Playing);
    let key = text!(
        "Type e for the next exercise, or play on.",
        "Para passar ao exercício seguinte, escreva a letra e. Também pode continuar a jogar."
    );
    let key = paint(FAINT, key).only_if(goes_on && mode.session == Session::Play);
    reply.text =
        paragraphs([reply.text, judgement_text(judgement), judgement.drawing.clone(), key]);
    let reply = reply.with_next(G::INFO.command(Verb::Train, mode));
    if goes_on { reply.or_next(G::INFO.move_command(mode)) } else { reply }
}

pub fn judgement_text(Judgement { is_solved, reason, .. }: &Judgement) -> Text {
    let verdict = if *is_solved {
        paint(GOOD, text!("Solved.", "Resolvido."))
    } else {
        paint(CAUTION, text!("Not solved.", "Ainda não."))
    };
    verdict + " " + reason.clone()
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
            text!("To end it: ", "Para a terminar: ") + G::INFO.command(Verb::GiveUp, mode),
        ),
    }
}

pub fn undo<G: GameCli>(app: &mut App) -> CommandResult {
    let mode = app.mode;
    let no_round = || G::INFO.no_round_error(mode);
    let undone = |StoredRound { meta, round }: &StoredRound<G>| {
        // An exercise is known by its position, so it cannot go back before that.
        let is_at_start = round.view().turns().len() <= round.view().inherited;
        let undone =
            round.undo().filter(|_| !(is_at_start && meta.exercise.is_some_and(|one| !one.copy)));
        undone.ok_or_else(|| nothing_to_undo_error(G::INFO, mode))
    };
    let transaction = app.store.begin_write()?;
    let now = clock::now();
    let undo_in_place =
        |stored: &mut StoredRound<G>| undone(stored).map(|round| stored.round = round);
    let stored = match transaction.update_round(now, undo_in_place)? {
        Some((stored, ())) => stored,
        // No round is open. The latest one stays in the history, and play goes on in a copy.
        None => {
            let latest = transaction.finished_round::<G>(None)?.ok_or_else(no_round)?;
            transaction.start_copy(undone(&latest)?, &latest.meta, now)?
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
    let stored = give_up_if_open::<G>(app.store.begin_write()?, true)?;
    let stored = stored.ok_or_else(|| G::INFO.no_round_error(app.mode))?;
    let event =
        if stored.meta.ended.is_some() { RoundEvent::GivenUp } else { RoundEvent::Discarded };
    Ok(round_reply(&stored, event, app.mode))
}

/// Gives up the open round, if there is one. `is_asked` is false if it is only being replaced.
///
/// A round in which no move was ever made is discarded as if it had never started, and so gets no
/// `ended` time. So is an exercise with no answer, unless it is a mistake that the player gave up on
/// or took a hint in. That one was tried, and must wait for its turn to come again.
pub fn give_up_if_open<G: GameCli>(
    transaction: &mut Transaction,
    is_asked: bool,
) -> Result<Option<StoredRound<G>>, Error> {
    let Some(mut stored) = transaction.open_round::<G>()? else { return Ok(None) };
    let is_tried = |exercise: Exercise| {
        exercise.solved.is_some() || (!exercise.is_puzzle() && (is_asked || exercise.hinted))
    };
    if !stored.has_progress() && !stored.meta.exercise.is_some_and(is_tried) {
        transaction.discard_round::<G>();
        stored.round.give_up();
        return Ok(Some(stored));
    }
    let give_up = |stored: &mut StoredRound<G>| -> Result<(), Error> {
        stored.round.give_up();
        if let Some(exercise) = &mut stored.meta.exercise {
            exercise.solved.get_or_insert(false);
        }
        Ok(())
    };
    Ok(transaction.update_round(clock::now(), give_up)?.map(|(stored, ())| stored))
}

/// Stops the player's time, or lets it run again, if the open round is played against the clock.
pub fn set_paused<G: GameCli>(is_paused: bool, app: &mut App) -> Result<(), Error> {
    let open = app.store.begin_read()?.open_round::<G>()?;
    let stopwatch =
        open.filter(|open| G::is_timed(open.round.view())).and_then(|open| open.meta.stopwatch());
    if stopwatch.is_some_and(|stopwatch| stopwatch.is_paused() != is_paused) {
        app.store.begin_write()?.set_paused::<G>(is_paused, clock::now())?;
    }
    Ok(())
}

/// Notes that the player took help in the open round, and calls `ask` on it. Returns the round too.
pub fn ask_coach<G: GameCli, T>(
    app: &mut App,
    ask: impl FnOnce(&mut Round<G>) -> T,
) -> Result<(StoredRound<G>, T), Error> {
    change_round(app, |StoredRound { meta, round }| {
        round.mark_helped();
        if let Some(exercise) = &mut meta.exercise {
            exercise.hinted |= exercise.solved.is_none();
        }
        Ok(ask(round))
    })
}

/// Asks the solver for a hint in the open round. Returns the round too.
pub fn take_hint<G: GameCli>(app: &mut App) -> Result<(StoredRound<G>, G::Hint), Error> {
    let (stored, hint) = ask_coach(app, Round::hint)?;
    Ok((stored, hint.ok_or_else(|| G::INFO.no_round_error(app.mode))?))
}

/// The reply to `hint`. `play` is the move in English, such as `guess 50`.
pub fn hint_reply<G: GameCli>(
    play: &str,
    reason: &Text,
    json: impl Serialize,
    meta: &RoundMeta,
    mode: OutputMode,
) -> Reply {
    let text = || {
        let (play, note) = (paint(STRONG, translate(play)), cost_of_help(meta));
        text!("Hint: {play} {note}\n{reason}", "Dica: {play} {note}\n{reason}", play, note, reason)
    };
    mode.reply(|| json, text).with_next(G::INFO.command(play, mode))
}

/// What the player gave up by asking for help.
fn cost_of_help(meta: &RoundMeta) -> Text {
    let note = if meta.exercise.is_some_and(|exercise| exercise.solved.is_none()) {
        text!("(with help, it does not count as solved)", "(com ajuda, não conta como resolvido)")
    } else {
        text!("(practice: no record)", "(treino: não conta para recordes)")
    };
    paint(FAINT, note)
}

/// Where to look for the next move.
pub struct Nudge<Json> {
    /// Every key of the reply, except `reason`.
    pub json: Json,
    pub drawing: Text,
    pub reason: Text,
}

/// The reply to `hint --nudge`.
pub fn nudge_reply<G: GameCli>(
    nudge: Nudge<impl Serialize>,
    meta: &RoundMeta,
    mode: OutputMode,
) -> Reply {
    let Nudge { json, drawing, reason } = nudge;
    let text = || paragraphs([drawing, reason.clone() + " " + cost_of_help(meta)]);
    mode.reply(|| with_reason(json, &reason, mode), text).with_next(G::INFO.move_command(mode))
}
