//! The verb `contest`: programs play a game, and `quente` ranks them. Each bot goes through these
//! steps. A bot that is a command, and not a student's files, skips the second.
//!
//! 1. `options` says which bots play, and on which secrets.
//! 2. `submission` copies a student's files, finds the program among them, and builds it once.
//! 3. `referee` judges each round, which has a process of its own in the `sandbox`.
//! 4. `report` puts the scores and the failures into words.

mod options;
mod protocol;
mod referee;
mod report;
mod sandbox;
mod submission;
pub mod time_limits;

pub use options::ContestArgs;
pub use protocol::{Protocol, Reveal, add_settings_from_env};
pub use referee::rounds::MAX_ROUNDS;
#[cfg(target_os = "linux")]
pub use sandbox::launch_if_asked;

use std::sync::Arc;

use referee::bot::Bot;
use referee::rounds::{Contest, ContestError};
use referee::runner::{self, Stage};
use report::{ContestSetup, Report, not_started};

use super::app::App;
use super::commands::round::refusal_error;
use super::frontends::traits::GameCli;
use super::output::file_errors::io_error;
use super::output::{CommandResult, Error, ErrorCode, OutputMode, Reply};
use super::terminal;
use super::terminal::style::lines;
use crate::Lang;
use crate::text::{sanitize, text};

/// The handler of `contest`.
pub fn contest<G: GameCli>(
    protocol: Protocol<G>,
    args: &ContestArgs,
    app: &mut App,
) -> CommandResult {
    let mode = app.mode;
    if mode.session.reads_commands() {
        return Err(Error::new(
            ErrorCode::Usage,
            text!(
                "A contest cannot run inside batch or play.",
                "Um torneio não pode correr dentro de lote ou jogar."
            ),
            text!("Run it by itself, at the shell.", "Corra-o à parte, na linha de comandos."),
        ));
    }
    let table = args.csv.table(report::CSV_COLUMNS, app)?;
    let (timeout, jobs) = (args.timeout(protocol.default_seconds)?, args.jobs()?);
    let bots = args.bots.bots(app)?;
    if let Some(target) = table.as_ref().and_then(|table| table.out.as_ref()) {
        args.bots.check_is_not_handed_in(&target.path, &bots)?;
    }
    let options = args.bots.run_options(&bots, jobs)?;
    let (settings, all, chosen) =
        (protocol.settings, &protocol.all_secrets, &protocol.chosen_secret);
    let (secrets, seed) = args.secrets(&settings, all.as_deref(), chosen.as_ref())?;
    let contest = Arc::new(Contest {
        variables: protocol::variables(&protocol),
        protocol,
        mode,
        is_order_public: !secrets.is_sample && !args.has_seed(),
        secrets,
        timeout,
    });

    let played = runner::play(&contest, &bots, &options, &mut app.signals, progress_bar(mode.lang));
    let (coach, results) = played.map_err(|why| contest_error(why, &settings, mode))?;
    let is_confined = options.sandbox.is_confined;
    let setup = ContestSetup { args, contest: &contest, seed, is_confined };
    let report = Report::new(&setup, &coach, &bots, &results);
    let Some(table) = table else {
        return Ok(mode.reply(|| report.to_json(), || report.to_text()));
    };
    // A table may go to a file unread. The other replies show each failure.
    if let Some(warning) = report.warning() {
        app.warn(warning);
    }
    let reply = report.to_csv(table).finish_or_keep(app)?;
    // Say what was played, because a wrong level would spoil every mark in the file.
    let summary = report.summary().only_if(!reply.text.is_empty());
    Ok(Reply { text: lines([summary, reply.text]), ..reply })
}

/// A function that shows the stage and how much is done, until the function is dropped.
fn progress_bar(lang: Lang) -> impl Fn(Stage, usize, usize) + Sync {
    let bar = terminal::progress_bar();
    let (building, coach) = (text!("building", "a compilar"), text!("coach", "treinador"));
    move |stage, done, total| {
        let name = match stage {
            Stage::Building => building.get(lang),
            Stage::Coach => coach.get(lang),
            Stage::Bot(bot) => &bot.student.name,
        };
        bar.set_position(done as u64);
        // Each new length or message redraws the bar, and it skips redraws that come too often.
        let name = sanitize(name, 20);
        if bar.message() != name {
            bar.set_length(total as u64);
            bar.set_message(name);
        }
    }
}

fn contest_error<G: GameCli>(
    why: ContestError<G>,
    settings: &G::Settings,
    mode: OutputMode,
) -> Error {
    match why {
        ContestError::Refused(why) => refusal_error::<G>(why, settings, mode),
        ContestError::System(cause) => {
            io_error(text!("Cannot start the contest", "Não é possível começar o torneio"), &cause)
        }
        ContestError::CannotStart(bot, program, why) => {
            not_started::start_error(bot, program, &why)
        }
        ContestError::MissingTool(bot, names) => not_started::missing_tool_error(bot, &names),
        ContestError::NoScratch(folder, cause) => not_started::scratch_error(&folder, &cause),
        ContestError::CannotRun(Bot { name, .. }, cause) => io_error(
            text!("Cannot run the bot {name}", "Não é possível correr o programa {name}"),
            &cause,
        ),
    }
}
