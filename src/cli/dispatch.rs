//! Every command, as clap parses it, and the one `match` that calls its handler.
//!
//! A command's `about` is its help in both languages. Its `after_help` holds the arguments of its
//! examples, one example on each line. `defer` makes clap build only the command that is typed.

use std::ffi::OsString;
use std::mem;
use std::path::PathBuf;

use clap::error::{ContextKind, ErrorKind};
use clap::{CommandFactory, FromArgMatches, Parser, Subcommand, ValueHint};

use super::app::App;
use super::commands::{doctor, history, players, quit, transfer};
use super::complete::{self, Shell};
use super::game::GameCli;
use super::output::{CommandResult, Error, OutputMode, both, json_object};
use super::parse::{CommandPath, GlobalOptions, UserText, to_english, usage_error};
use super::{games, help};
use crate::hilo::Hilo;
use crate::hot_cold::HotCold;
use crate::mastermind::Mastermind;
use crate::mines::Mines;

#[derive(Parser)]
#[command(
    name = "quente",
    bin_name = "quente",
    version,
    no_binary_name = true,
    args_override_self = true,
    after_help = "set-secret --level medio\nguess 250\ntop 5\nrecords --level 0",
    about = both!(
        "Hot and Cold and three more guessing games, one command a move",
        "Quente e Frio e mais três jogos de adivinhar, um comando por jogada",
    ),
)]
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
    HotCold(games::hot_cold::Command),

    #[command(after_help = "new\nguess 5", about = both!(
        "Higher or Lower: find a number from clues that say on which side it is",
        "Maior ou Menor: descobrir um número sabendo de que lado está",
    ))]
    Hilo {
        #[command(subcommand)]
        command: Option<games::hilo::Command>,
    },

    #[command(after_help = "new\nguess 0123", about = both!(
        "Mastermind: break a code of digits",
        "Mastermind: decifrar um código de algarismos",
    ))]
    Mastermind {
        #[command(subcommand)]
        command: Option<games::mastermind::Command>,
    },

    #[command(after_help = "new\nopen 5 5", about = both!(
        "Minesweeper: open every cell that has no mine",
        "Minas: abrir todas as casas que não têm mina",
    ))]
    Mines {
        #[command(subcommand)]
        command: Option<games::mines::Command>,
    },

    #[command(after_help = "\nAna Rui\n--echo < script.txt", about = both!(
        "Play from a numbered menu; with names, take turns and keep score",
        "Joga num menu numerado; com nomes, à vez e a contar pontos",
    ))]
    Menu {
        #[arg(id = "player", value_name = "NAME", help = both!(
            "Up to 12 players, who take turns to guess",
            "Até 12 jogadores, que adivinham à vez",
        ))]
        players: Vec<UserText>,

        #[arg(long, help = both!(
            "Ask a pipe every question, and print each with its answer",
            "Faz todas as perguntas a um pipe, e escreve cada uma com a resposta",
        ))]
        echo: bool,
    },

    #[command(about = both!(
        "Say which rounds are open, and how to go on",
        "Diz que partidas estão abertas, e como continuar",
    ))]
    Quit,

    #[command(after_help = "--game mines --limit 5\n--csv > rounds.csv", about = both!(
        "List the latest finished rounds, of every game",
        "Lista as últimas partidas terminadas, de todos os jogos",
    ))]
    History(history::HistoryArgs),

    #[command(after_help = "\n--game hot-cold --since today", about = both!(
        "Rank the players, by share won and then by mean",
        "Classifica os jogadores, pela fração de vitórias e pela média",
    ))]
    Players(players::PlayersArgs),

    #[command(after_help = "> ana.jsonl\n--game mines --since 7d", about = both!(
        "Print the finished rounds, for import to read",
        "Escreve as partidas terminadas, para as importar noutro sítio",
    ))]
    Export(transfer::ExportArgs),

    #[command(after_help = "ana.jsonl --player Ana", about = both!(
        "Add rounds that were played somewhere else",
        "Junta partidas que foram jogadas noutro sítio",
    ))]
    Import(transfer::ImportArgs),

    #[command(after_help = "--no-save < script.txt", about = both!(
        "Run commands from stdin, and answer each with a line of JSON",
        "Corre os comandos da entrada, e responde a cada um em JSON",
    ))]
    Batch {
        #[arg(long, help = both!(
            "Start empty, and keep the rounds in memory only",
            "Começa sem partidas, e guarda-as só em memória",
        ))]
        no_save: bool,
    },

    #[command(after_help = "\n--repair", about = both!(
        "Show where the rounds are saved, and check them all",
        "Mostra onde estão guardadas as partidas, e verifica-as",
    ))]
    Doctor(doctor::DoctorArgs),

    #[command(after_help = "--yes", about = both!(
        "Start afresh, moving the old files aside",
        "Recomeça do zero, pondo de lado os ficheiros antigos",
    ))]
    Reset(doctor::ResetArgs),

    #[command(after_help = "bash", about = both!(
        "Print the script that lets a shell play by TAB",
        "Escreve o script que permite jogar com TAB",
    ))]
    Completions {
        #[arg(value_name = "SHELL", help = both!("bash, zsh, fish or powershell", "bash, zsh, fish ou powershell"))]
        shell: Shell,
    },

    #[command(after_help = "--out ~/.cargo/share/man/man1", about = both!(
        "Print the main man page, or write them all",
        "Escreve a página principal do manual, ou todas",
    ))]
    Man {
        #[arg(long, value_name = "DIR", value_hint = ValueHint::DirPath, help = both!(
            "Write every page into this folder",
            "Escreve todas as páginas nesta pasta",
        ))]
        out: Option<PathBuf>,
    },

    #[command(name = "__complete", hide = true)]
    Complete(complete::CompleteArgs),
}

/// Parses the arguments of the program, in either language.
pub fn parse(words: &[OsString]) -> Result<Cli, clap::Error> {
    let english = to_english(words);
    let mut root = Cli::command();
    // Clap copies the global options into each of some thirty commands, which is a tenth of the
    // time of a move. So if the first word names a command, give clap only that one.
    if let Some(verb) = english.first().and_then(|word| root.find_subcommand_mut(word)) {
        let bare = clap::Command::new("quente").no_binary_name(true).args_override_self(true);
        root = bare.subcommand(mem::take(verb)).args(root.get_arguments());
    }
    Cli::from_arg_matches_mut(&mut root.try_get_matches_from(english)?)
}

/// Runs a command. No command at all is a request for help.
pub fn dispatch(command: Option<&Command>, app: &mut App) -> CommandResult {
    let Some(command) = command else { return Ok(help::help(Cli::command(), &[], app.mode)) };
    match command {
        Command::HotCold(command) => HotCold::run(command, app),
        Command::Hilo { command } => run_game::<Hilo>(command.as_ref(), app),
        Command::Mastermind { command } => run_game::<Mastermind>(command.as_ref(), app),
        Command::Mines { command } => run_game::<Mines>(command.as_ref(), app),
        Command::Quit => quit::quit(app),
        Command::History(args) => history::history(args, app),
        Command::Players(args) => players::players(args, app),
        Command::Export(args) => transfer::export(args, app),
        Command::Import(args) => transfer::import(args, app),
        Command::Doctor(args) => doctor::doctor(args, app),
        Command::Reset(args) => doctor::reset(args, app),
        Command::Completions { shell } => Ok(app.mode.document("script", shell.script())),
        Command::Man { out } => help::man(Cli::command(), out.as_deref(), app.mode),
        Command::Complete(args) => Ok(complete::complete(Cli::command(), args, app)),
        // `cli::run` starts these two itself. They get here only from inside `batch`.
        Command::Menu { .. } | Command::Batch { .. } => Err(Error::LoopInBatch),
    }
}

/// Runs a game's command. The name of a game with nothing after it is a request for its help.
fn run_game<G: GameCli>(command: Option<&G::Command>, app: &mut App) -> CommandResult {
    match command {
        Some(command) => G::run(command, app),
        None => Ok(help::help(Cli::command(), &[G::NAME.into()], app.mode)),
    }
}

/// Answers `words` that clap did not parse. Clap reports `--help` and `--version` as errors too.
pub fn handle_parse_error(
    error: &clap::Error,
    words: &[OsString],
    mode: OutputMode,
) -> CommandResult {
    // In `help --lang pt`, clap takes the option for the name of a command.
    let unknown = error.get(ContextKind::InvalidSubcommand).map(ToString::to_string);
    let is_option = unknown.is_some_and(|name| name.starts_with("--"));
    match error.kind() {
        ErrorKind::DisplayHelp => Ok(help::help(Cli::command(), words, mode)),
        ErrorKind::InvalidSubcommand if is_option => Ok(help::help(Cli::command(), words, mode)),
        ErrorKind::DisplayVersion => {
            let json = || json_object("version", env!("CARGO_PKG_VERSION"));
            Ok(mode.reply(json, |_| error.to_string()))
        }
        _ => {
            let path = CommandPath::follow(Cli::command(), words);
            Err(usage_error(error, &path, words, mode.lang).into())
        }
    }
}
