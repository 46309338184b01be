//! The options that say which bots play, and how they are built and held in.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use clap::{Args, ValueHint};

use super::class::{MAX_BOTS, students, too_many_error};
use super::command::{parse_bot, split_command};
use crate::cli::app::App;
use crate::cli::args::portuguese_names::translate;
use crate::cli::args::{ClampedInt, UserText};
use crate::cli::contest::referee::bot::{Bot, BotKind};
use crate::cli::contest::sandbox::{Sandbox, can_confine};
use crate::cli::contest::submission::plan::Commands;
use crate::cli::contest::submission::prepare::RunOptions;
use crate::cli::output::file_errors::display_path;
use crate::cli::output::{Error, ErrorCode};
use crate::store::{PlayerKey, expand_home};
use crate::text::{Text, text};

const DEFAULT_MEMORY_MIB: u64 = 1_024;
const MAX_MEMORY_MIB: i64 = 1 << 20;

#[derive(Args)]
pub struct BotArgs {
    #[arg(
        long = "bot",
        required_unless_present_any = ["class", "only"],
        value_name = "[NAME=]COMMAND",
        value_hint = ValueHint::CommandString,
        help = text!(
            "A source file, a folder, a zip or a command that plays. Give it once for each",
            "Um programa a avaliar: ficheiro de código, pasta, zip ou comando. Repita a opção para \
             cada programa",
        ),
    )]
    commands: Vec<OsString>,

    #[arg(long = "bots", value_name = "PATH", value_hint = ValueHint::FilePath, help = text!(
        "A class: a folder or a zip with a folder for each student, up to 1000",
        "Uma turma: uma pasta ou um zip com uma pasta por aluno, até 1000",
    ))]
    class: Option<PathBuf>,

    #[arg(long, value_name = "NAME", requires = "class", help = text!(
        "Mark only the student who has this name, or these words in it",
        "Avalia só o aluno que tem este nome, ou estas palavras no nome",
    ))]
    pub only: Option<String>,

    #[arg(long, value_name = "COMMAND", help = text!(
        "Runs first in a copy of each submission, for at most a minute; *.c stands for its files",
        "Compila uma cópia de cada entrega, no máximo num minuto; *.c são os ficheiros .c da \
         entrega",
    ))]
    build: Option<UserText>,

    #[arg(long, value_name = "COMMAND", help = text!(
        "Starts each submission (default: find its program in C, C++, Python or Java)",
        "O comando que inicia cada entrega (por omissão, procura o programa em C, C++, Python ou \
         Java)",
    ))]
    run: Option<UserText>,

    #[arg(long, value_name = "MIB", allow_negative_numbers = true, help = text!(
        "The most memory for a process of a round, on Linux (default: 1024; 0 for no limit)",
        "A memória máxima de um processo numa partida, em Linux (por omissão, 1024; 0 tira o \
         limite)",
    ))]
    memory: Option<ClampedInt>,

    #[arg(long, help = text!(
        "Let submissions use your files and the network",
        "Dá às entregas acesso à rede e aos ficheiros de quem corre o torneio",
    ))]
    unconfined: bool,
}

impl BotArgs {
    /// The bots of `--bot`, and then those of `--bots`.
    pub fn bots(&self, app: &mut App) -> Result<Vec<Bot>, Error> {
        let class = self.class.as_deref().map(|class| students(class, self.only.as_deref(), app));
        let class = class.transpose()?.unwrap_or_default();
        if self.commands.len() + class.len() > MAX_BOTS {
            return Err(too_many_error());
        }
        let taken = class.iter().flat_map(|bot| [&bot.name, &bot.student.name]);
        let mut names = taken.map(|name| PlayerKey::of(name)).collect();
        let own = self.commands.iter().map(|command| parse_bot(command, &mut names));
        own.chain(class.into_iter().map(Ok)).collect()
    }

    /// Refuses to write the marks over what was handed in, even with `--force`.
    pub fn check_is_not_handed_in(&self, out: &Path, bots: &[Bot]) -> Result<(), Error> {
        let Ok(file) = out.canonicalize() else { return Ok(()) };
        let class = self.class.as_deref().and_then(|class| expand_home(class).canonicalize().ok());
        let has_file =
            |bot: &Bot| matches!(&bot.kind, BotKind::Submission(work) if work.has_file(&file));
        if class.as_ref() != Some(&file) && !bots.iter().any(has_file) {
            return Ok(());
        }
        let out = display_path(out);
        Err(Error::new(
            ErrorCode::Usage,
            text!(
                "{out} is part of what was handed in, and is left as it is.",
                "{out} faz parte do que foi entregue e fica como está."
            ),
            text!("Give --out another name.", "Dê outro nome a --destino."),
        ))
    }

    /// Whether `--build` or `--run` was given.
    pub fn has_commands(&self) -> bool {
        self.build.is_some() || self.run.is_some()
    }

    pub fn run_options(&self, bots: &[Bot], jobs: Option<usize>) -> Result<RunOptions, Error> {
        let has_submissions = bots.iter().any(Bot::is_submission);
        let split = |option, command: &Option<UserText>| match command {
            Some(_) if !has_submissions => Err(no_submission_error(option)),
            command => command.as_ref().map(|command| split_command(option, command)).transpose(),
        };
        let commands =
            Commands { build: split("--build", &self.build)?, run: split("--run", &self.run)? };
        let memory_mib = match self.memory {
            None => Some(DEFAULT_MEMORY_MIB),
            Some(ClampedInt(0)) => None,
            Some(ClampedInt(mib @ 1..=MAX_MEMORY_MIB)) => Some(mib as u64),
            Some(_) => return Err(limit_error("--memory", "0".into(), MAX_MEMORY_MIB as usize)),
        };
        // No other system has this limit.
        let memory_mib = memory_mib.filter(|_| cfg!(target_os = "linux"));
        let is_confined = has_submissions && !self.unconfined && can_confine();
        if self.class.is_some() && !self.unconfined && !is_confined {
            return Err(no_confinement_error());
        }
        let sandbox = Sandbox { is_confined, memory_mib };
        Ok(RunOptions { jobs, commands, sandbox, command_memory_mib: self.memory.and(memory_mib) })
    }

    /// The options that choose the bot at `index` and no other, each with its value if it has one.
    pub fn options_for(&self, index: usize, bot: &Bot) -> Vec<(&'static str, Option<String>)> {
        let command = self.commands.get(index).map(|command| command.to_string_lossy().into());
        let class = self.class.as_ref().filter(|_| command.is_none());
        let own = |command: &Option<UserText>| {
            command.as_ref().filter(|_| bot.is_submission()).map(|command| command.as_str().into())
        };
        let values = [
            ("--bot", command),
            ("--bots", class.map(|class| class.to_string_lossy().into())),
            ("--build", own(&self.build)),
            ("--run", own(&self.run)),
            ("--only", class.map(|_| bot.name.clone())),
            ("--memory", self.memory.map(|ClampedInt(mib)| mib.to_string())),
        ];
        let mut options: Vec<_> = values.into_iter().filter(|(_, value)| value.is_some()).collect();
        options.extend((self.unconfined && bot.is_submission()).then_some(("--unconfined", None)));
        options
    }
}

fn no_submission_error(option: &str) -> Error {
    Error::new(
        ErrorCode::Usage,
        text!(
            "{option} is for submissions, and every bot here is a command.",
            "{option} aplica-se a entregas, e aqui todos os programas são comandos.",
            option = translate(option)
        ),
        text!(
            "Add --bots, or give --bot a folder, a zip or a source file.",
            "Acrescente --programas, ou dê a --programa uma pasta, um zip ou um ficheiro de código."
        ),
    )
}

fn no_confinement_error() -> Error {
    Error::new(
        ErrorCode::Usage,
        text!(
            "This system cannot confine the students' programs. They could read, change or delete \
             your files, the marks and each other's work, and use the network.",
            "Este sistema não consegue isolar os programas dos alunos. Esses programas poderiam \
             usar a rede e ler, alterar ou apagar os ficheiros de quem corre o torneio, as notas e \
             o trabalho dos colegas."
        ),
        text!(
            "Use Linux 5.13 or later, with Landlock. To run them here anyway, add --unconfined.",
            "Use Linux 5.13 ou posterior, com Landlock. Para os correr aqui mesmo assim, \
             acrescente --sem-isolamento."
        ),
    )
}

/// The error for a number that is outside the limits of its option.
pub fn limit_error(option: &str, least: Text, most: usize) -> Error {
    let option = translate(option);
    Error::new(
        ErrorCode::BadSettings,
        text!(
            "{option} is from {least} to {most}.",
            "{option} tem de estar entre {least} e {most}.",
            option,
            least
        ),
        text!("Choose another value, or leave it out.", "Escolha outro valor ou retire a opção."),
    )
}
