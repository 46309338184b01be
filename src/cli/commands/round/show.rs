//! `status` and `review`, and the reply that shows a round after any verb.

use clap::Args;
use jiff::Timestamp;
use serde::Serialize;

use crate::Seed;
use crate::cli::app::App;
use crate::cli::args::parse_count;
use crate::cli::args::portuguese_names::translate;
use crate::cli::args::verb::Verb;
use crate::cli::complete::ids;
use crate::cli::frontends::info::GameInfo;
use crate::cli::frontends::traits::{GameCli, RoundView};
use crate::cli::output::{CommandResult, Error, ErrorCode, OutputMode, Reply, Session};
use crate::cli::terminal::style::{FAINT, STRONG, paint, paragraphs};
use crate::store::{SavedAs, StoredRound};
use crate::text::{Text, sanitize, text};

/// What has just happened to a round. It decides which parts of the round the reply shows.
#[derive(Clone, Copy, PartialEq)]
pub enum RoundEvent {
    Started {
        tells_rules: bool,
    },
    Moved,
    /// The move answered an exercise. The verdict on it takes the place of the round's ending.
    Judged,
    Undone,
    GivenUp,
    /// It was given up before its first move, so it is not recorded.
    Discarded,
    /// The user asked to see it.
    Viewed,
    /// Like `Viewed`, but the text lists every move.
    ViewedInFull,
    /// `train` has just started it. The reply is like that of `Viewed`.
    ExerciseStarted {
        tells_rules: bool,
    },
}

#[derive(Args, Default)]
pub struct StatusArgs {
    #[arg(id = ids::ROUND, value_name = "ID", value_parser = parse_count, help = text!(
        "Another round, by its id in history",
        "Outra partida, pelo seu id no histórico",
    ))]
    id: Option<u64>,

    #[arg(long, help = text!(
        "List every move, not just the latest",
        "Lista todas as jogadas, e não só as últimas",
    ))]
    all: bool,
}

pub fn status<G: GameCli>(args: &StatusArgs, app: &mut App) -> CommandResult {
    let event = if args.all { RoundEvent::ViewedInFull } else { RoundEvent::Viewed };
    let Some(id) = args.id else {
        return Ok(round_reply(&current_round::<G>(app)?, event, app.mode));
    };
    if let Some(open) = app.store.begin_read()?.open_round::<G>()?.filter(|open| open.meta.id == id)
    {
        return Ok(round_reply(&open, event, app.mode));
    }
    let reply = round_reply(&finished_round::<G>(Some(id), app)?, event, app.mode);
    Ok(reply.with_next(G::INFO.command(format!("{} {id}", Verb::Review), app.mode)))
}

#[derive(Serialize)]
struct ReviewJson<Summary, Remark> {
    id: u64,
    #[serde(flatten)]
    summary: Summary,
    moves: Vec<Remark>,
}

pub fn review<G: GameCli>(id: Option<u64>, all: bool, app: &mut App) -> CommandResult {
    let stored = finished_round::<G>(id, app)?;
    let (round, id) = (&RoundView::new(&stored), stored.meta.id);
    let remarks = stored.round.review().unwrap_or_default();
    let json = || ReviewJson {
        id,
        summary: G::review_json(round.view.settings()),
        moves: (0..)
            .zip(&remarks)
            .map(|(index, one)| G::remark_json(one, index, round.view))
            .collect(),
    };
    let text = || paragraphs([heading(round), G::review_text(&remarks, round, all, app.mode)]);
    let next = match G::grades(&remarks, round.view).mistakes.first() {
        Some((number, _)) => format!("{} {id} --move {number}", Verb::Train),
        None => format!("{} {id}", Verb::Retry),
    };
    Ok(app.mode.reply(json, text).with_next(G::INFO.command(next, app.mode)))
}

pub fn has_open_round<G: GameCli>(app: &mut App) -> Result<bool, Error> {
    Ok(app.store.begin_read()?.open_round::<G>()?.is_some())
}

/// The open round, or else the latest finished one.
pub fn find_current_round<G: GameCli>(app: &mut App) -> Result<Option<StoredRound<G>>, Error> {
    let transaction = app.store.begin_read()?;
    match transaction.open_round::<G>()? {
        None => Ok(transaction.finished_round(None)?),
        open => Ok(open),
    }
}

/// The open round, or else the latest finished one. It is an error if there is neither.
pub fn current_round<G: GameCli>(app: &mut App) -> Result<StoredRound<G>, Error> {
    find_current_round(app)?.ok_or_else(|| G::INFO.no_round_error(app.mode))
}

/// The finished round with this id, or the latest one if no id is given.
pub fn finished_round<G: GameCli>(id: Option<u64>, app: &mut App) -> Result<StoredRound<G>, Error> {
    let stored = app.store.begin_read()?.finished_round(id)?;
    stored.ok_or_else(|| no_finished_round_error(G::INFO, id, app.mode))
}

fn no_finished_round_error(game: &GameInfo, id: Option<u64>, mode: OutputMode) -> Error {
    // An imported round is never the latest, and so needs its id.
    let which = match id {
        Some(id) => text!(" with id {id}", " com o id {id}"),
        None => text!(" that was played here", " que tenha sido jogada aqui"),
    };
    let message = text!(
        "There is no finished round of {title}{which}.",
        "Não há nenhuma partida de {title} terminada{which}.",
        title = game.title(),
        which,
    );
    let list = translate(&format!("quente history --game {}", game.name));
    let hint = match mode.session {
        Session::Shell | Session::Batch => text!("To list them: ", "Para as listar: ") + list,
        Session::Menu => text!("Choose 2 to play one.", "Escolha 2 para jogar uma."),
        Session::Play => {
            text!("To see the open one: status", "Para ver a que está aberta: estado")
        }
    };
    Error::new(ErrorCode::NoRound, message, hint)
}

pub fn round_reply<G: GameCli>(
    stored: &StoredRound<G>,
    event: RoundEvent,
    mode: OutputMode,
) -> Reply {
    let round = &RoundView::new(stored);
    let status = round.view.status();
    let has_moves = matches!(
        event,
        RoundEvent::Viewed | RoundEvent::ViewedInFull | RoundEvent::ExerciseStarted { .. }
    );
    let json = || round_json(round, has_moves);
    let mut reply = mode.reply(json, || round_text(round, event, mode));
    // A new round has a status to report only if its first move, from `--start`, ended it.
    if status.is_over() || !matches!(event, RoundEvent::Started { .. } | RoundEvent::Undone) {
        reply = reply.with_status(status);
    }
    match event {
        _ if mode.json => reply,
        RoundEvent::Discarded => reply.with_next(G::INFO.new_command(mode)),
        _ if status.is_over() && round.view.is_exercise() => {
            reply.with_next(G::INFO.command(Verb::Train, mode))
        }
        _ if status.is_over() => {
            // After a secret that a person chose, the next one is likely to be chosen too.
            let new = if round.view.seed().is_some() { Verb::Again } else { G::INFO.new_verb };
            let [new, review] = [new, Verb::Review].map(|verb| G::INFO.command(verb, mode));
            reply.with_next(new).or_next(review)
        }
        _ => reply.with_next(G::INFO.move_command(mode)),
    }
}

fn round_text<G: GameCli>(round: &RoundView<G>, event: RoundEvent, mode: OutputMode) -> Text {
    let view = round.view;
    let ending = if view.status().is_over() { ending_text(round) } else { Text::default() };
    let heading = || heading(round);
    match event {
        RoundEvent::Started { tells_rules } => {
            let rules = if tells_rules { G::rules_text(view) } else { Text::default() };
            let has_moves = !view.turns().is_empty();
            let state =
                if has_moves { G::answer_text(round, mode) } else { G::board_text(view, mode) };
            paragraphs([heading(), rules, state, ending])
        }
        RoundEvent::Moved => {
            (G::answer_text(round, mode) + "\n" + ending).map(|text| text.trim_end().into())
        }
        RoundEvent::Judged => G::answer_text(round, mode).map(|text| text.trim_end().into()),
        RoundEvent::Undone => {
            let note = text!("The last move is taken back.", "A última jogada foi desfeita.");
            paragraphs([heading() + "\n" + note, short_status_text(round, mode)])
        }
        RoundEvent::Discarded if !round.meta.recorded => {
            let note = if view.turns().is_empty() {
                text!(
                    "With no moves, the round does not count.",
                    "Como não houve jogadas, a partida não conta."
                )
            } else {
                text!(
                    "With no new move, the round does not count.",
                    "Como não houve jogadas novas, a partida não conta."
                )
            };
            paragraphs([G::board_text(view, mode), ending + "\n" + note])
        }
        RoundEvent::GivenUp | RoundEvent::Discarded => {
            paragraphs([G::board_text(view, mode), ending])
        }
        RoundEvent::ExerciseStarted { tells_rules } => {
            let rules = G::rules_text(view).only_if(tells_rules);
            paragraphs([heading(), rules, exercise_text(round, mode)])
        }
        RoundEvent::Viewed if round.meta.unanswered_exercise().is_some() => {
            paragraphs([heading(), exercise_text(round, mode)])
        }
        RoundEvent::Viewed => paragraphs([heading(), short_status_text(round, mode), ending]),
        RoundEvent::ViewedInFull => paragraphs([heading(), G::status_text(round, 0, mode), ending]),
    }
}

fn ending_text<G: GameCli>(round: &RoundView<G>) -> Text {
    let note = text!(
        "\nThis round was finished elsewhere and imported, so only that ending counts.",
        "\nEsta partida foi terminada noutro lado e importada, por isso só conta esse resultado."
    );
    G::ending_text(round) + note.only_if(round.meta.recorded)
}

/// The position of an exercise, and what it asks. A board says all that its moves would.
fn exercise_text<G: GameCli>(round: &RoundView<G>, mode: OutputMode) -> Text {
    let board = G::board_text(round.view, mode);
    let position = if board.is_empty() { short_status_text(round, mode) } else { board };
    paragraphs([position, task_text(round)])
}

/// What an exercise asks, while it has no answer.
pub fn task_text<G: GameCli>(round: &RoundView<G>) -> Text {
    let Some(exercise) = round.meta.unanswered_exercise() else { return Text::default() };
    let source = exercise.round_id().zip(exercise.mistake).map(|(id, (_, number))| {
        text!(
            "This was round {id}, before move {number}. ",
            "A partida {id} estava assim antes da jogada {number}. "
        )
    });
    source.unwrap_or_default() + G::task_text(exercise.is_puzzle())
}

/// The text of `status` with only the latest moves, and how to see the others.
fn short_status_text<G: GameCli>(round: &RoundView<G>, mode: OutputMode) -> Text {
    let (count, listed) = (round.view.turns().len(), G::MOVES_LISTED);
    let text = G::status_text(round, count.saturating_sub(listed), mode);
    if count <= listed {
        return text;
    }
    let all = G::INFO.command(format!("{} {} --all", Verb::Status, round.meta.id), mode);
    let note = text!(
        "The latest {listed} of {count} moves. For all: {all}",
        "As últimas {listed} de {count} jogadas. Para ver todas: {all}",
        all
    );
    paint(FAINT, note) + "\n" + text
}

/// The first line about a round, such as `Hot and Cold · médio · round 7 · Ana`.
pub fn heading<G: GameCli>(RoundView { meta, view }: &RoundView<G>) -> Text {
    let mut parts = vec![
        paint(STRONG, G::INFO.title()),
        G::settings_text(view.settings()),
        text!("round {id}", "partida {id}", id = meta.id),
    ];
    parts.extend(meta.player.as_deref().map(|name| sanitize(name, 80).into()));
    parts.extend(meta.setup().unaided.then(|| text!("unaided", "sem ajudas")));
    parts.extend(match meta.exercise {
        Some(exercise) if exercise.is_puzzle() => Some(text!("puzzle", "enigma")),
        Some(_) => Some(text!("exercise", "exercício")),
        None => view.is_practice().then(|| text!("practice", "treino")),
    });
    Text::join(parts, " · ")
}

/// A round as JSON. Scripts depend on these keys.
#[derive(Serialize)]
struct RoundJson<'a, Settings, Turn, Progress, Secret> {
    game: &'static str,
    id: u64,
    status: String,
    practice: bool,
    helped: bool,
    unaided: bool,
    exercise: Option<ExerciseJson>,
    player: Option<&'a str>,
    started: Timestamp,
    ended: Option<Timestamp>,
    settings: Settings,
    last: Option<Turn>,
    #[serde(flatten)]
    progress: Progress,
    secret: Option<Secret>,
    seed: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    moves: Option<Vec<Turn>>,
}

#[derive(Serialize)]
struct ExerciseJson {
    kind: &'static str,
    round: Option<u64>,
    #[serde(rename = "move")]
    number: Option<usize>,
    solved: Option<bool>,
}

pub fn round_json<G: GameCli>(round: &RoundView<G>, with_moves: bool) -> impl Serialize {
    let RoundView { meta, view } = round;
    let to_the_second = |time: Timestamp| Timestamp::from_second(time.as_second()).unwrap_or(time);
    RoundJson {
        game: G::NAME,
        id: meta.id,
        status: view.status().to_string(),
        practice: view.is_practice(),
        helped: view.is_helped(),
        unaided: meta.unaided,
        exercise: meta.exercise.map(|exercise| ExerciseJson {
            kind: if exercise.is_puzzle() { "puzzle" } else { "mistake" },
            round: exercise.round_id(),
            number: exercise.mistake.map(|(_, number)| number),
            solved: exercise.solved,
        }),
        player: meta.player.as_deref(),
        started: to_the_second(meta.started),
        ended: meta.ended.map(to_the_second),
        settings: G::SavedSettings::from_value(view.settings()),
        last: view.turns().last().map(G::turn_json),
        progress: G::progress_json(round),
        secret: view.secret().map(G::secret_json),
        seed: view.seed().map(Seed::get),
        moves: with_moves.then(|| view.turns().iter().map(G::turn_json).collect()),
    }
}
