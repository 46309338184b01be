//! The verbs that start a round: `new`, `play`, `again` and `retry`.

use clap::Args;

use super::achievements::with_new_record;
use super::moves::give_up_if_open;
use super::show::{
    RoundEvent, StatusArgs, find_current_round, finished_round, has_open_round, round_reply, status,
};
use crate::cli::app::App;
use crate::cli::clock;
use crate::cli::game::GameCli;
use crate::cli::output::{CommandResult, Error, Reply, both};
use crate::cli::parse::{ClampedInt, UserText, player_name, seed_from};
use crate::cli::terminal::style::paragraphs;
use crate::store::StoredRound;
use crate::{Game, Round, Status, say};

#[derive(Args, Default, PartialEq)]
pub struct StartArgs {
    #[arg(long, value_name = "NAME", help = both!("Who guesses", "Quem adivinha"))]
    pub player: Option<UserText>,

    #[arg(long, help = both!("Give up the open round first", "Desiste primeiro da partida aberta"))]
    pub force: bool,
}

#[derive(Args, Default, PartialEq)]
pub struct SeedArg {
    #[arg(long, value_name = "N", allow_negative_numbers = true, help = both!(
        "Draw the secret that this seed names, for practice",
        "Sorteia o segredo desta semente, para treino",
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

/// Starts the round that `new_round` makes. `new_round` may ask the user questions.
pub fn start<G: GameCli>(
    args: &StartArgs,
    app: &mut App,
    new_round: impl FnOnce(&mut App) -> Result<Round<G>, Error>,
) -> CommandResult {
    start_with_player(args, app, |app| Ok((new_round(app)?, None)))
}

/// The handler of `play`: starts a round unless one is open. The reply shows the round, and asks
/// for the loop that reads its moves. `has_settings` says whether the user gave any.
pub fn start_or_resume<G: GameCli>(
    args: &StartArgs,
    has_settings: bool,
    app: &mut App,
    new_round: impl FnOnce(&mut App) -> Result<Round<G>, Error>,
) -> CommandResult {
    if app.is_inside_loop() {
        return Err(Error::LoopInBatch);
    }
    let opening = if args.force || !has_open_round::<G>(app)? {
        start(args, app, new_round)?
    } else {
        if has_settings || args.player.is_some() {
            let warning = app.lang().pick(
                "The open round goes on as it was set up. To start another, run the command again with --force.",
                "A partida aberta continua como estava. Para começar outra, repita o comando com --forcar.",
            );
            app.console.warn(warning, app.lang());
        }
        status::<G>(&StatusArgs::default(), app)?
    };
    // The first move may come with the settings, as `--start` does, and end the round.
    let is_over = opening.status.is_some_and(Status::is_over);
    Ok(Reply { then_play: (!is_over).then_some(G::NAME), ..opening })
}

/// Starts a round with the settings and the player of the open round, or else of the latest.
pub fn again<G: GameCli>(args: &StartArgs, app: &mut App) -> CommandResult {
    let last = find_current_round::<G>(app)?;
    let round =
        G::random_round(last.as_ref().map(|last| *last.round.view().settings()), app.lang())?;
    if last.is_some() {
        // Whoever asks for the same again knows its rules.
        app.console.mark_as_shown(&G::rules_text(round.view(), app.lang()));
    }
    let player = args.player.clone().or_else(|| last?.meta.player.as_ref().map(UserText::new));
    start(&StartArgs { player, force: args.force }, app, |_| Ok(round))
}

pub fn retry<G: GameCli>(id: Option<u64>, args: &StartArgs, app: &mut App) -> CommandResult {
    start_with_player(args, app, |app| {
        let finished = finished_round::<G>(id, app)?;
        Ok((finished.round.retry(), finished.meta.player.clone()))
    })
}

/// Like [`start`], but `new_round` also gives the player to use if the user names none.
fn start_with_player<G: GameCli>(
    args: &StartArgs,
    app: &mut App,
    new_round: impl FnOnce(&mut App) -> Result<(Round<G>, Option<String>), Error>,
) -> CommandResult {
    let player = args.player.as_ref().or(app.player.as_ref()).map(player_name).transpose()?;
    if app.is_interactive() {
        // Check now too, so that nobody types a secret and is then refused.
        check_may_start(app.store.begin_read()?.open_round::<G>()?.as_deref(), args)?;
    }
    let (round, default_player) = new_round(app)?;
    let player = player.or(default_player);
    let transaction = app.store.begin_write()?;
    check_may_start(transaction.open_round::<G>()?.as_deref(), args)?;
    let old = give_up_if_open::<G>(transaction)?;
    let new = transaction.start_round(round, player, clock::now())?;
    let tells_rules =
        !app.mode.json && app.console.mark_as_shown(&G::rules_text(new.round.view(), app.lang()));
    let mut reply = round_reply(&new, RoundEvent::Started { tells_rules }, app.mode);
    if let Some(old) = old.filter(|old| old.meta.ended.is_some() && !app.mode.json) {
        let id = old.meta.id;
        let note = say!(app.lang(), "Round {id} is given up.", "Desistiu da partida {id}.");
        reply.body = paragraphs([note, reply.body]);
    }
    with_new_record(reply, &new, app)
}

/// Refuses to replace an open round that has moves, unless `--force` is given.
fn check_may_start<G: GameCli>(
    open: Option<&StoredRound<G>>,
    args: &StartArgs,
) -> Result<(), Error> {
    let has_moves = open.is_some_and(|open| !open.round.view().turns().is_empty());
    if has_moves && !args.force { Err(Error::RoundOpen(G::INFO)) } else { Ok(()) }
}
