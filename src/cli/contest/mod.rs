//! `contest`: programs play a game, and `quente` is the referee.
//!
//! [`contest`] reads the [`args`], draws the [`secrets`], and has the [`runner`] play them: first
//! with the [`coach`], and then with each bot. The [`referee`] judges one round, which a bot plays
//! in a [`process`] of its own. Each player's rounds add up to a [`score`], for the [`report`].
//!
//! A game takes part by implementing [`Protocol`].

mod args;
mod bot;
mod coach;
mod environment;
mod failure;
#[cfg(unix)]
mod process;
mod protocol;
#[cfg(unix)]
mod referee;
mod report;
#[cfg(unix)]
mod runner;
mod score;
mod secrets;
#[cfg(unix)]
mod supervisor;

pub use args::ContestArgs;
pub use environment::add_settings_from_env;
pub use protocol::{Contest, Protocol};
pub use secrets::MAX_ROUNDS;

use super::app::App;
use super::output::{CommandResult, Error, both};
use super::verbs::print_csv;
use report::Results;

pub const CONTEST_HELP: &str = both!(
    "Have programs play the same secrets, and rank them",
    "Põe programas a jogar com os mesmos segredos, e classifica-os",
);

/// The handler of `contest`. The referee makes `first_move` itself, in every round.
#[cfg(unix)]
pub fn contest<G: Protocol>(
    settings: G::Settings,
    first_move: Option<G::Move>,
    args: &ContestArgs,
    app: &mut App,
) -> CommandResult {
    if app.is_inside_loop() {
        return Err(Error::ContestInLoop);
    }
    let (mode, lang) = (app.mode, app.lang());
    let table = args.csv.table(report::CSV_COLUMNS, mode)?;
    let seed = args.seed()?;
    let timeout = args.timeout(G::TIMEOUT, lang)?;
    let jobs = args.jobs(lang)?;
    let bots = bot::parse_bots(&args.bots, lang)?;
    let secrets = secrets::draw::<G>(&settings, args.rounds, seed, lang)?;
    let contest = Contest::<G> { settings, first_move, secrets, timeout, mode };

    let (coach, scores) = runner::play(&contest, &bots, jobs)?;
    if jobs > args::cores() && scores.iter().any(|score| score.forfeits.timeout > 0) {
        let warning = lang.pick(
            "There were more jobs than cores, so a bot may have run out of time by waiting for one.",
            "Havia mais tarefas do que núcleos, e um programa pode ter esgotado o tempo à espera de um.",
        );
        app.console.warn(warning, lang);
    }
    let results = Results { contest: &contest, seed, coach, bots: &bots, scores };
    Ok(match table {
        Some(table) => print_csv(results.to_csv(table), app),
        None => mode.reply(|| results.to_json(), |lang| results.to_text(lang)),
    })
}

/// A bot is ended through its process group, which only Unix has.
#[cfg(not(unix))]
pub fn contest<G: Protocol>(
    _: G::Settings,
    _: Option<G::Move>,
    _: &ContestArgs,
    app: &mut App,
) -> CommandResult {
    let what = app.lang().pick("A contest needs Unix", "Um torneio precisa de Unix");
    Err(anyhow::Error::new(std::io::Error::from(std::io::ErrorKind::Unsupported))
        .context(what)
        .into())
}
