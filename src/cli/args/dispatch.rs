//! The commands as clap parses them, and the `match` that calls the handler of one.
//!
//! Their help is in [the table of verbs](super::verb_table). `defer` makes clap build only the
//! command that is typed.

use std::ffi::OsString;
use std::mem;
use std::path::PathBuf;

use clap::error::{ContextKind, ContextValue, ErrorKind};
use clap::parser::ValueSource;
use clap::{ArgMatches, Args, CommandFactory, FromArgMatches, Parser, Subcommand, ValueHint};

use super::verb::Verb;
use super::{
    CommandPath, GlobalOptions, UserText, own_arguments, parse_count, to_english, usage_error,
};
use crate::cli::app::App;
use crate::cli::commands::{doctor, edit, export, history, import, players, quit, round};
use crate::cli::complete::{self, Shell, ids};
use crate::cli::frontends::{game_of, guessing, hot_cold, mines};
use crate::cli::help;
use crate::cli::output::{CommandResult, OutputMode, json_object};
use crate::hilo::Hilo;
use crate::mastermind::Mastermind;
use crate::text::text;

#[derive(Parser)]
#[command(name = "quente", version, no_binary_name = true, args_override_self = true)]
pub struct Cli {
    #[command(flatten)]
    pub options: GlobalOptions,
    #[command(subcommand)]
    pub command: Option<Command>,
}

#[derive(Subcommand)]
#[command(defer = true)]
pub enum Command {
    // Hot and Cold is the main game, so its verbs are at the top level.
    #[command(flatten)]
    HotCold(hot_cold::Command),
    Hilo {
        #[command(subcommand)]
        command: Option<guessing::Command<Hilo>>,
    },
    Mastermind {
        #[command(subcommand)]
        command: Option<guessing::Command<Mastermind>>,
    },
    Mines {
        #[command(subcommand)]
        command: Option<mines::Command>,
    },
    Menu {
        #[arg(id = ids::PLAYER, value_name = "NAME", help = text!(
            "Up to 12 players, who take turns to guess",
            "Até 12 jogadores, que adivinham à vez",
        ))]
        players: Vec<UserText>,

        #[arg(long, value_name = "N", requires = ids::PLAYER, value_parser = parse_count, help = text!(
            "Play a match: each player guesses 1 to 100 rounds, at one level",
            "Joga um desafio: 1 a 100 partidas por jogador, todas no mesmo nível",
        ))]
        rounds: Option<u64>,

        #[command(flatten)]
        unaided: guessing::UnaidedArg,

        #[arg(long, help = text!(
            "Ask a pipe every question, and print each with its answer",
            "Mostra as perguntas e as respostas, mesmo com a entrada redirecionada",
        ))]
        echo: bool,
    },
    Quit,
    History {
        #[command(flatten)]
        args: history::HistoryArgs,
        #[command(subcommand)]
        verb: Option<edit::HistoryVerb>,
    },
    Players {
        #[command(flatten)]
        args: players::PlayersArgs,
        #[command(subcommand)]
        verb: Option<edit::PlayersVerb>,
    },
    Export(export::ExportArgs),
    Import(import::ImportArgs),
    Batch {
        #[arg(long, help = text!(
            "Start empty, and keep the rounds in memory only",
            "Começa sem partidas e guarda-as só em memória",
        ))]
        no_save: bool,
    },
    Doctor(doctor::DoctorArgs),
    Reset(doctor::ResetArgs),
    Completions {
        #[arg(value_name = "SHELL", help = text!(
            "bash, zsh, fish or powershell",
            "bash, zsh, fish ou powershell",
        ))]
        shell: Shell,
    },
    Man {
        #[arg(long, value_name = "DIR", value_hint = ValueHint::DirPath, help = text!(
            "Write every page into this folder",
            "Grava todas as páginas nesta pasta",
        ))]
        out: Option<PathBuf>,
    },
    #[command(name = "__complete")]
    Complete(complete::CompleteArgs),
}

impl Command {
    /// Whether its reply is so long that it is printed while the history is read.
    pub fn prints_as_it_reads(&self) -> bool {
        match self {
            Self::History { args, .. } => args.is_long(),
            Self::HotCold(hot_cold::Command::Records(args)) => args.all,
            _ => false,
        }
    }
}

/// Runs a command. No command at all is a request for help, and so is the name of a game alone.
pub fn dispatch(command: Option<&Command>, app: &mut App) -> CommandResult {
    let Some(command) = command else { return help_for(&[], app) };
    match command {
        Command::HotCold(command) => hot_cold::run(command, app),
        Command::Hilo { command: Some(command) } => guessing::run(command, app),
        Command::Hilo { command: None } => help_for(&[Verb::Hilo], app),
        Command::Mastermind { command: Some(command) } => guessing::run(command, app),
        Command::Mastermind { command: None } => help_for(&[Verb::Mastermind], app),
        Command::Mines { command: Some(command) } => mines::run(command, app),
        Command::Mines { command: None } => help_for(&[Verb::Mines], app),
        Command::Quit => quit::quit(app),
        Command::History { args, verb: None } => history::history(args, app),
        Command::History { verb: Some(edit::HistoryVerb::Remove(args)), .. } => {
            edit::remove(args, app)
        }
        Command::Players { args, verb: None } => players::players(args, app),
        Command::Players { verb: Some(edit::PlayersVerb::Rename(args)), .. } => {
            edit::rename(args, app)
        }
        Command::Export(args) => export::export(args, app),
        Command::Import(args) => import::import(args, app),
        Command::Doctor(args) => doctor::doctor(args, app),
        Command::Reset(args) => doctor::reset(args, app),
        Command::Completions { shell } => Ok(app.mode.document("script", shell.script())),
        Command::Man { out } => help::man(out.as_deref(), app.mode),
        Command::Complete(args) => Ok(complete::complete(args, app)),
        // `cli::run` starts these two itself. They get here only from inside `batch`.
        Command::Menu { .. } | Command::Batch { .. } => Err(round::session_in_batch_error()),
    }
}

fn help_for(verbs: &[Verb], app: &App) -> CommandResult {
    let words: Vec<OsString> = verbs.iter().map(|verb| verb.name().into()).collect();
    Ok(help::help(&CommandPath::follow(&words), false, app.mode))
}

/// A parser for one command. Clap copies the global options into every verb that it knows, which is
/// a large part of the time of a move. So if the first word is a verb, the parser has no other.
pub fn parser_for(words: &[OsString]) -> clap::Command {
    let mut all = Cli::command();
    let verb = words.first().and_then(|word| Verb::typed(word.to_str()?));
    let Some(verb) = verb.and_then(|verb| all.find_subcommand_mut(verb.name())) else { return all };
    let root = clap::Command::new("quente").no_binary_name(true).args_override_self(true);
    GlobalOptions::augment_args(root).subcommand(mem::take(verb))
}

/// Parses the words of a command, in either language. The shell and `batch` ask for a [`Cli`].
/// `play` takes no global options, and asks for a [`Command`]. It gives the last verb too.
pub fn parse<T: FromArgMatches>(
    parser: &mut clap::Command,
    words: &[OsString],
) -> Result<(T, Verb), clap::Error> {
    let mut matches = parser.try_get_matches_from_mut(to_english(words))?;
    if let Some(option) = option_before_verb(parser, &matches) {
        let mut error = clap::Error::new(ErrorKind::ArgumentConflict);
        error.insert(ContextKind::InvalidArg, ContextValue::String(option));
        return Err(error);
    }
    let verb = last_verb(&matches).unwrap_or(Verb::Quente);
    Ok((T::from_arg_matches_mut(&mut matches)?, verb))
}

fn last_verb(matches: &ArgMatches) -> Option<Verb> {
    let (name, inner) = matches.subcommand()?;
    last_verb(inner).or_else(|| Verb::named(name))
}

/// An option that would be ignored, such as `--game` in `history --game hilo remove --player Ana`.
/// Clap's own check for this would also refuse a global option there.
fn option_before_verb(parser: &clap::Command, matches: &ArgMatches) -> Option<String> {
    let (name, matches) = matches.subcommand().filter(|(_, inner)| inner.subcommand().is_some())?;
    own_arguments(parser.find_subcommand(name)?)
        .find(|arg| matches.value_source(arg.get_id().as_str()) == Some(ValueSource::CommandLine))
        .map(ToString::to_string)
}

/// Answers `words` that clap did not parse. Clap reports `--help` and `--version` as errors too.
pub fn handle_parse_error(
    error: &clap::Error,
    path: &CommandPath,
    words: &[OsString],
    mode: OutputMode,
) -> CommandResult {
    // In `help --lang pt`, clap takes the option for the name of a command.
    let unknown = error.get(ContextKind::InvalidSubcommand).map(ToString::to_string);
    let is_option = unknown.is_some_and(|name| name.starts_with("--"));
    let all = to_english(words).contains(&"--all".into());
    match error.kind() {
        ErrorKind::DisplayHelp => Ok(help::help(path, all, mode)),
        ErrorKind::InvalidSubcommand if is_option => Ok(help::help(path, all, mode)),
        ErrorKind::DisplayVersion => {
            let json = || json_object("version", env!("CARGO_PKG_VERSION"));
            Ok(mode.reply(json, || error.into()))
        }
        _ => Err(usage_error(error, path, game_of(path).info, words)),
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::cli::args::verb::Group;
    use crate::cli::frontends::GAMES;

    #[test]
    fn the_table_of_verbs_has_a_row_for_each_command_and_no_other() {
        let mut root = Cli::command();
        root.build();
        let in_games = root.get_subcommands().flat_map(clap::Command::get_subcommands);
        let commands = root.get_subcommands().chain(in_games).map(clap::Command::get_name);
        let commands: BTreeSet<&str> = commands.filter(|&name| name != "__complete").collect();
        assert_eq!(commands, Verb::all().map(Verb::name).collect());
    }

    #[test]
    fn each_game_but_the_first_has_a_verb_with_its_name() {
        let verbs = Verb::all().filter(|verb| verb.group() == Group::OtherGames);
        let names: Vec<&str> = GAMES[1..].iter().map(|game| game.info.name).collect();
        assert_eq!(Vec::from_iter(verbs.map(Verb::name)), names);
    }
}
