//! The verb `contest`: programs play a game, and `quente` ranks them. This side reads the options
//! and writes the report. The rounds are played by [the referee](crate::contest).

mod args;
mod bots;
mod failure;
mod protocol;
mod report;

pub use args::ContestArgs;
pub use protocol::{ContestGame, add_settings_from_env};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use report::Results;

use super::app::App;
use super::game::GameCli;
use super::output::file_errors::io_error;
use super::output::{CommandResult, Error, ErrorCode, OutputMode};
use super::parse::UserText;
use super::verbs::refusal_error;
use crate::Lang;
use crate::contest::{Bot, Contest, ContestError, Secrets};
use crate::text::{sanitize, text};

/// The handler of `contest`.
#[cfg(unix)]
pub fn contest<G: GameCli>(
    game: ContestGame<G>,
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
    let (seed, timeout, jobs) = (args.seed()?, args.timeout(game.default_timeout)?, args.jobs()?);
    let bots = bots::parse_bots(&args.bots)?;
    let (settings, play_line) = (game.protocol.settings, game.play_line);
    let secrets = Secrets::draw(&settings, game.all_secrets.as_deref(), args.rounds, seed);
    let contest = Contest {
        protocol: game.protocol.clone(),
        variables: protocol::variables(&game),
        secrets: secrets.ok_or_else(|| args::rounds_error(args.rounds))?,
        timeout,
        play_line: Box::new(move |line, round| {
            play_line(&UserText::new(line), round, mode).is_ok()
        }),
    };

    let progress = progress_bar(contest.round_count() * (1 + bots.len()), mode.lang);
    let played = crate::contest::play(&contest, &bots, jobs, progress);
    let (coach, played) = played.map_err(|why| contest_error(why, &settings, mode))?;
    let (scores, failures) = played.into_iter().unzip();
    let results =
        Results { game: &game, contest: &contest, seed, coach, bots: &bots, scores, failures };
    if jobs > args::cores() && results.scores.iter().any(|score| score.forfeits.timeout > 0) {
        app.warn(text!(
            "There were more jobs than cores, so a bot may have run out of time by waiting for \
             one.",
            "Havia mais tarefas do que núcleos, e um programa pode ter esgotado o tempo à espera \
             de um.",
        ));
    }
    match table {
        Some(table) => results.to_csv(table).finish(app),
        None => Ok(mode.reply(|| results.to_json(), || results.to_text(mode))),
    }
}

/// A bot is ended through its process group, which only Unix has.
#[cfg(not(unix))]
pub fn contest<G: GameCli>(_: ContestGame<G>, _: &ContestArgs, _: &mut App) -> CommandResult {
    Err(Error::new(
        ErrorCode::Io,
        text!(
            "A contest needs Unix, such as Linux or macOS.",
            "Um torneio precisa de Unix, como o Linux ou o macOS."
        ),
        text!("Run it on one of those systems.", "Corra-o num desses sistemas."),
    ))
}

/// A function that shows who is playing and how many of the `rounds` are done, as a bar on standard
/// error. The bar is hidden if that is not a terminal, and is cleared when the function is dropped.
fn progress_bar(rounds: usize, lang: Lang) -> impl Fn(Option<&Bot>, usize) {
    let style = ProgressStyle::with_template("{msg:20} {wide_bar} {pos}/{len}");
    let style = style.unwrap_or_else(|_| ProgressStyle::default_bar());
    let bar =
        ProgressBar::new(rounds as u64).with_style(style).with_finish(ProgressFinish::AndClear);
    let coach = text!("coach", "treinador");
    move |bot, done| {
        let name = sanitize(bot.map_or(coach.get(lang), |bot| &bot.name), 20);
        // Each new message redraws the bar, and it skips redraws that come too often.
        if bar.message() != name {
            bar.set_message(name);
        }
        bar.set_position(done as u64);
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
        ContestError::CannotStart(bot, cause) => bots::start_error(bot, &cause),
        ContestError::CannotRun(Bot { name, .. }, cause) => io_error(
            text!("Cannot run the bot {name}", "Não é possível correr o programa {name}"),
            &cause,
        ),
    }
}
