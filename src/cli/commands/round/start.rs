//! The verbs that start a round: `new`, `play`, `again` and `retry`.

use clap::Args;

use super::moves::{give_up_if_open, set_paused};
use super::records::with_new_record;
use super::show::{
    RoundEvent, StatusArgs, find_current_round, finished_round, round_reply, status,
};
use crate::cli::app::App;
use crate::cli::args::verb::Verb;
use crate::cli::args::{ClampedInt, UserText, seed_from};
use crate::cli::clock;
use crate::cli::commands::player_names::player_name;
use crate::cli::complete::ids;
use crate::cli::frontends::traits::GameCli;
use crate::cli::output::{CommandResult, Error, ErrorCode, OutputMode, Reply, Session};
use crate::cli::terminal::style::{FAINT, paint, paragraphs};
use crate::store::{Setup, StoredRound, Transaction};
use crate::text::{Text, text};
use crate::{Game, Round};

#[derive(Args, Default, PartialEq)]
pub struct StartArgs {
    #[arg(id = ids::PLAYER, long = "player", value_name = "NAME", help = text!("Who plays", "Quem joga"))]
    pub player: Option<UserText>,

    #[arg(long, help = text!("Give up the open round first", "Desiste primeiro da partida aberta"))]
    pub force: bool,
}

#[derive(Args, Default, PartialEq)]
pub struct SeedArg {
    #[arg(long, value_name = "N", allow_negative_numbers = true, help = text!(
        "Draw the secret that this seed names, for practice",
        "Sorteia o segredo a partir desta semente, para treino",
    ))]
    pub seed: Option<ClampedInt>,
}

impl SeedArg {
    /// A round with a random secret. It is practice if the user chose the seed.
    pub fn draw<G: Game>(&self, settings: G::Settings) -> Result<Round<G>, Error> {
        let Some(seed) = self.seed else { return Ok(Round::random(settings)) };
        let mut round = Round::drawn(settings, seed_from(seed)?);
        round.mark_practice();
        Ok(round)
    }
}

/// What `play` does before its prompt: goes on with the open round, or starts one, and shows it.
///
/// `new_round` makes the round that the options describe, and `has_settings` says whether any of
/// them was about the settings or the secret. If none was, a person gets a round like the last.
pub fn start_or_resume<G: GameCli>(
    args: &StartArgs,
    setup: Setup,
    has_settings: bool,
    app: &mut App,
    new_round: impl FnOnce(&mut App) -> Result<Round<G>, Error>,
) -> CommandResult {
    if app.mode.session == Session::Batch {
        return Err(session_in_batch_error());
    }
    let open = app.store.begin_read()?.open_round::<G>()?.filter(|_| !args.force);
    // An exercise that has its verdict is done with.
    let is_judged =
        |open: &StoredRound<G>| open.meta.exercise.is_some_and(|one| one.solved.is_some());
    let open = open.filter(|open| !is_judged(open));
    if let Some(open) = &open {
        let is_other_player = |name: &UserText| Some(name.as_str()) != open.meta.player.as_deref();
        let is_other_round = has_settings
            || args.player.as_ref().is_some_and(is_other_player)
            || (setup.unaided && !open.meta.unaided);
        if is_other_round && open.has_progress() {
            app.warn(goes_on_warning(app.mode));
        }
        if open.has_progress() || !is_other_round {
            set_paused::<G>(false, app)?;
            return status::<G>(&StatusArgs::default(), app);
        }
    }
    let open = open.filter(|open| open.meta.exercise.is_none() && !open.meta.recorded);
    let remembers = !has_settings && (open.is_some() || app.is_person_at_shell());
    let last = if remembers { find_current_round::<G>(app)? } else { None };
    let Some(last) = last else { return start(args, setup, app, new_round) };
    // An open round keeps its secret, which somebody may have chosen.
    let round = match &open {
        Some(open) => open.round.clone(),
        None => G::random_round(Some(*last.round.view().settings()))?,
    };
    // After a secret that somebody chose, the player may have been a guest, as in a match.
    let keeps_player = open.is_some() || last.round.seed.is_some();
    let last = last.meta.setup();
    let last = Setup { player: last.player.filter(|_| keeps_player), ..last };
    let is_kept = open.is_none() && (last.unaided || last.player.is_some());
    let setup = Setup { unaided: setup.unaided || last.unaided, ..last };
    let reply = start(args, setup, app, |_| Ok(round))?;
    let note = text!(
        "This is set up like the last round. To start afresh, give play any setting.",
        "Mantêm-se as definições da última partida. Se indicar alguma, as outras voltam aos \
         valores por omissão."
    );
    Ok(Reply { text: paragraphs([reply.text, paint(FAINT, note).only_if(is_kept)]), ..reply })
}

fn goes_on_warning(mode: OutputMode) -> Text {
    let advice = text!(
        " To start another, run the command again with --force.",
        " Para começar outra, repita o comando com --forcar.",
    );
    text!("The open round goes on as it was set up.", "A partida aberta continua como estava.")
        + advice.only_if(mode.session != Session::Menu)
}

/// The error for `play`, `menu` or `batch` as a line of a batch.
pub fn session_in_batch_error() -> Error {
    Error::new(
        ErrorCode::Usage,
        text!(
            "That command would read the lines of this batch.",
            "Esse comando iria ler as linhas deste lote."
        ),
        text!(
            "Write each move as a command of its own, such as guess 50.",
            "Escreva cada jogada como um comando, por exemplo palpite 50."
        ),
    )
}

/// Starts a round with the settings and the setup of the open round, or else of the latest.
pub fn again<G: GameCli>(args: &StartArgs, app: &mut App) -> CommandResult {
    let last = find_current_round::<G>(app)?;
    let round = G::random_round(last.as_ref().map(|last| *last.round.view().settings()))?;
    if last.is_some() {
        // Whoever asks for the same again knows its rules.
        app.console.mark_as_shown(&G::rules_text(round.view()));
    }
    let setup = last.map(|last| last.meta.setup()).unwrap_or_default();
    // The last player comes before the one in `QUENTE_PLAYER`.
    let player = args.player.clone().or(setup.player.as_ref().map(UserText::new));
    start(&StartArgs { player, force: args.force }, setup, app, |_| Ok(round))
}

pub fn retry<G: GameCli>(id: Option<u64>, args: &StartArgs, app: &mut App) -> CommandResult {
    let finished = finished_round::<G>(id, app)?;
    start(args, finished.meta.setup(), app, |_| Ok(finished.round.retry()))
}

/// Starts the round that `new_round` makes. `new_round` may ask the user questions. A player that
/// the user names replaces the one in `setup`.
pub fn start<G: GameCli>(
    args: &StartArgs,
    mut setup: Setup,
    app: &mut App,
    new_round: impl FnOnce(&mut App) -> Result<Round<G>, Error>,
) -> CommandResult {
    if let Some(name) = args.player.as_ref().or(app.player.as_ref()) {
        setup.player = Some(player_name(name)?);
    }
    let mode = app.mode;
    if app.is_interactive() || mode.session == Session::Play {
        // Check now too, so that nobody types a secret and is then refused.
        check_may_start::<G>(app.store.begin_read()?, args, mode)?;
    }
    let round = new_round(app)?;
    let transaction = app.store.begin_write()?;
    check_may_start::<G>(transaction, args, mode)?;
    let old = give_up_if_open::<G>(transaction, false)?;
    let new = transaction.start_round(round, setup, clock::now())?;
    let tells_rules = !app.mode.json && app.console.mark_as_shown(&G::rules_text(new.round.view()));
    let event = match new.meta.exercise {
        // Whoever made a mistake in this game knows its rules.
        Some(exercise) => {
            RoundEvent::ExerciseStarted { tells_rules: tells_rules && exercise.is_puzzle() }
        }
        None => RoundEvent::Started { tells_rules },
    };
    let mut reply = round_reply(&new, event, app.mode);
    if let Some(old) = old.filter(|old| old.has_progress()) {
        let id = old.meta.id;
        let note = text!("Round {id} is given up.", "Desistiu da partida {id}.");
        reply.text = paragraphs([note, reply.text]);
    }
    with_new_record(reply, &new, app)
}

/// Refuses to replace an open round if that would lose it, unless `--force` is given. At the prompt
/// of a match, even that is refused.
pub fn check_may_start<G: GameCli>(
    transaction: &mut Transaction,
    args: &StartArgs,
    mode: OutputMode,
) -> Result<(), Error> {
    let Some(open) = transaction.open_round::<G>()? else { return Ok(()) };
    if open.meta.in_match && mode.session == Session::Play {
        return Err(Error::new(
            ErrorCode::RoundOpen,
            text!(
                "In a match, a turn is one round, with the number that was set.",
                "Num desafio, cada jogador joga uma só partida na sua vez, com o número que foi \
                 inserido."
            ),
            text!(
                "Go on guessing, or type give-up to lose this turn.",
                "Continue a tentar, ou escreva desistir para perder a vez."
            ),
        ));
    }
    if args.force || !open.has_progress() {
        return Ok(());
    }
    let title = G::INFO.title();
    let message = text!(
        "A round of {title} is still open.",
        "Ainda há uma partida de {title} aberta.",
        title
    );
    let hint = match mode.session {
        Session::Menu => text!(
            "Choose 2 to go on with it. There, give-up ends it.",
            "Escolha 2 para a continuar. Depois, se a quiser terminar, escreva desistir."
        ),
        _ => text!(
            "Go on with {go_on}, end it with {give_up}, or add --force.",
            "Continue com {go_on}, termine-a com {give_up}, ou acrescente --forcar.",
            go_on = G::INFO.move_command(mode),
            give_up = G::INFO.command(Verb::GiveUp, mode),
        ),
    };
    Err(Error::new(ErrorCode::RoundOpen, message, hint))
}
