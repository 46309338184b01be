//! The options that say which bots play: commands, and a folder of students' folders.

use std::collections::{BTreeSet, HashSet};
use std::ffi::{OsStr, OsString};
use std::path::{self, Path, PathBuf};
use std::{fs, io};

use anyhow::Context;
use clap::{Args, ValueHint};

use super::start::{command_hint, is_found, is_program_file};
use crate::cli::app::App;
use crate::cli::names::{simplified, translate};
use crate::cli::output::file_errors::{cannot_read, display_path};
use crate::cli::output::{Error, ErrorCode};
use crate::cli::parse::{UserText, split_words};
use crate::cli::players::{PlayerKey, named_twice_error, player_name};
use crate::contest::{Bot, Program};
use crate::saved::expand_home;
use crate::store::MAX_NAME_CHARS;
use crate::text::{sanitize, short_list_of, text};

const MAX_BOTS: usize = 1_000;
const MAX_FILES_NAMED: usize = 5;

#[derive(Args)]
pub struct BotArgs {
    #[arg(
        long = "bot",
        required_unless_present_any = ["class", "run", "build", "only"],
        value_name = "[NAME=]COMMAND",
        value_hint = ValueHint::CommandString,
        help = text!(
            "A program that plays, with your rights. Give it once for each",
            "Um programa que joga. Corre sem isolamento. Repita a opção para cada um",
        ),
    )]
    commands: Vec<OsString>,

    #[arg(long = "bots", value_name = "DIR", value_hint = ValueHint::DirPath, requires = "run", help = text!(
        "Each folder in this one is a bot, up to 1000",
        "Cada pasta dentro desta é um programa, até 1000",
    ))]
    class: Option<PathBuf>,

    #[arg(long, value_name = "COMMAND", requires = "class", help = text!(
        "Runs first in each of those folders, for at most a minute; *.c stands for its files",
        "Corre primeiro em cada uma dessas pastas, até um minuto; *.c são os seus ficheiros",
    ))]
    build: Option<UserText>,

    #[arg(long, value_name = "COMMAND", requires = "class", help = text!(
        "Starts the bot in each of those folders",
        "Inicia o programa em cada uma dessas pastas",
    ))]
    run: Option<UserText>,

    #[arg(long, value_name = "NAME", requires = "class", help = text!(
        "Of those folders, take only the one with this name, or with this in its name",
        "Dessas pastas, usa só a que tem este nome, ou este texto no nome",
    ))]
    only: Option<String>,
}

impl BotArgs {
    /// The bots of `--bot`, and then those of `--bots`.
    pub fn bots(&self, app: &mut App) -> Result<Vec<Bot>, Error> {
        let folders = self.class.as_deref().map(|class| self.folders(class, app)).transpose()?;
        let folders = folders.unwrap_or_default();
        if self.commands.len() + folders.len() > MAX_BOTS {
            return Err(too_many_error());
        }
        let mut names = folders.iter().map(|(name, _)| PlayerKey::of(name)).collect();
        let mut bots = Vec::new();
        for command in &self.commands {
            bots.push(parse_bot(command, &mut names)?);
        }
        let Some(run) = &self.run else { return Ok(bots) };
        let run = split_command("--run", run)?;
        let build = self.build.as_ref().map(|build| split_command("--build", build)).transpose()?;
        for (name, folder) in folders {
            let inside =
                |program: &Program| Program { folder: Some(folder.clone()), ..program.clone() };
            bots.push(Bot { name, run: inside(&run), build: build.as_ref().map(inside) });
        }
        Ok(bots)
    }

    /// The options that choose the bot at `index` and no other, each with its value.
    pub fn options_for(&self, index: usize, bot: &Bot) -> Vec<(&'static str, String)> {
        if let Some(command) = self.commands.get(index) {
            return vec![("--bot", command.to_string_lossy().into())];
        }
        let options = [
            ("--bots", self.class.as_ref().map(|class| class.to_string_lossy().into())),
            ("--build", self.build.as_ref().map(|build| build.as_str().into())),
            ("--run", self.run.as_ref().map(|run| run.as_str().into())),
            ("--only", Some(bot.name.clone())),
        ];
        options.into_iter().filter_map(|(option, value)| Some((option, value?))).collect()
    }

    /// The name and the full path of each student's folder, in alphabetical order.
    fn folders(&self, class: &Path, app: &mut App) -> Result<Vec<StudentFolder>, Error> {
        let (mut folders, files) =
            list_class(&expand_home(class)).with_context(|| cannot_read(class))?;
        if folders.len() > MAX_BOTS {
            return Err(too_many_error());
        }
        folders.sort_by_cached_key(|(name, path)| (simplified(name), path.clone()));
        if let Some(only) = &self.only {
            if folders.iter().any(|(name, _)| name == only) {
                folders.retain(|(name, _)| name == only);
            } else {
                folders.retain(|(name, _)| simplified(name).contains(&simplified(only)));
            }
        }
        if folders.is_empty() {
            return Err(no_folder_error(class, self.only.as_deref()));
        }
        if !files.is_empty() && self.only.is_none() {
            let names = files.iter().map(|name| sanitize(name, 60).into());
            app.warn(text!(
                "Only a folder is a bot, so these files are left out: {list}.",
                "Só uma pasta é um programa, por isso estes ficheiros ficam de fora: {list}.",
                list = short_list_of(names, MAX_FILES_NAMED)
            ));
        }
        Ok(folders)
    }
}

/// A student's folder: its name, and its full path.
type StudentFolder = (String, PathBuf);

/// The folders in `class`, and the names of its other files. It leaves out what is hidden, and stops
/// as soon as there are too many folders.
fn list_class(class: &Path) -> io::Result<(Vec<StudentFolder>, BTreeSet<String>)> {
    let (mut folders, mut files) = (Vec::new(), BTreeSet::new());
    for entry in fs::read_dir(path::absolute(class)?)? {
        let entry = entry?;
        match sanitize(&entry.file_name().to_string_lossy(), usize::MAX) {
            // A zip that was made on macOS has this folder, with no work of a student in it.
            name if name.starts_with('.') || name == "__MACOSX" => {}
            name if entry.path().is_dir() => folders.push((name, entry.path())),
            name => drop(files.insert(name)),
        }
        if folders.len() > MAX_BOTS {
            break;
        }
    }
    Ok((folders, files))
}

fn no_folder_error(class: &Path, only: Option<&str>) -> Error {
    let class = display_path(class);
    let (message, hint) = match only.map(UserText::new) {
        Some(only) => (
            text!(
                "No folder in {class} has {only} in its name.",
                "Nenhuma pasta em {class} tem {only} no nome."
            ),
            text!("Check the name, or leave --only out.", "Verifique o nome, ou retire --apenas."),
        ),
        None => (
            text!("There is no folder in {class}.", "Não há nenhuma pasta em {class}."),
            text!(
                "--bots takes a folder that has one folder for each student.",
                "--programas recebe uma pasta que tem uma pasta para cada aluno."
            ),
        ),
    };
    Error::new(ErrorCode::Usage, message, hint)
}

fn too_many_error() -> Error {
    Error::new(
        ErrorCode::BadSettings,
        text!(
            "A contest takes at most {MAX_BOTS} bots.",
            "Um torneio aceita no máximo {MAX_BOTS} programas."
        ),
        text!("Run several, with the same --seed.", "Faça vários, com a mesma --semente."),
    )
}

/// Reads a value of `--bot`. `names` has the names that are taken.
fn parse_bot(value: &OsStr, names: &mut HashSet<PlayerKey>) -> Result<Bot, Error> {
    let text = UserText::from(value.to_owned());
    let (name, run) = if let Some(program) = whole_path(value) {
        (text.as_str().into(), program)
    } else if let Some((name, command)) = split_name(text.as_str()).filter(|_| text.is_utf8()) {
        let (name, command) = (UserText::new(name), UserText::new(command));
        if !names.insert(PlayerKey::of(name.as_str())) {
            return Err(named_twice_error(&name));
        }
        // A bot's name is never saved, so it may be longer than a player's.
        let is_long = name.as_str().chars().count() > MAX_NAME_CHARS;
        let name = if is_long { name.as_str().into() } else { player_name(&name)? };
        match whole_path(command.as_str().as_ref()) {
            Some(program) => (name, program),
            None if command.as_str().is_empty() => return Err(no_command_error("--bot", &text)),
            None => (name, split_command("--bot", &command)?),
        }
    } else {
        (text.as_str().into(), split_command("--bot", &text)?)
    };
    Ok(Bot { name: sanitize(&name, usize::MAX), run, build: None })
}

/// The program, if all of `value` is the path of a file, whatever blanks or quotes it has.
fn whole_path(value: &OsStr) -> Option<Program> {
    let path = expand_home(value.as_ref());
    is_program_file(&path).then(|| Program { name: path.into(), args: Vec::new(), folder: None })
}

/// Splits the value of an option into words, as a shell would.
fn split_command(option: &str, command: &UserText) -> Result<Program, Error> {
    if command.as_str().is_empty() {
        return Err(no_command_error(option, command));
    }
    let words = if cfg!(windows) {
        // There, a `\` is part of a path, and escapes nothing.
        split_words(&UserText::new(command.as_str().replace('\\', r"\\")))?
    } else {
        split_words(command)?
    };
    // No shell sees the command, so a leading `~` is expanded here.
    let mut words = words.iter().map(|word| expand_home(word.as_ref()).into_os_string());
    let name = words.next().ok_or_else(|| no_command_error(option, command))?;
    Ok(Program { name, args: words.collect(), folder: None })
}

fn no_command_error(option: &str, value: &UserText) -> Error {
    let hint = match option {
        "--bot" => command_hint(),
        _ => text!(
            "For example: --build 'cc -o bot *.c' --run ./bot",
            "Por exemplo: --compilar 'cc -o bot *.c' --correr ./bot"
        ),
    };
    let option = translate(option);
    let message =
        text!("{option} {value} has no command.", "{option} {value} não tem comando.", option);
    Error::new(ErrorCode::Usage, message, hint)
}

/// Splits `NAME=COMMAND`. It is `None` if there is no name, as in `python3 bot.py --depth=3`, where
/// the `=` comes after a program. A name may itself start with `=`.
fn split_name(text: &str) -> Option<(&str, &str)> {
    let (place, _) = text.match_indices('=').find(|&(place, _)| place > 0)?;
    let (name, command) = (&text[..place], &text[place + 1..]);
    let is_program = |word: &str| word.starts_with(['.', '/', '~']) || is_found(word.as_ref());
    let is_command = name.trim().split_once(' ').is_some_and(|(first, _)| is_program(first));
    (!is_command).then_some((name, command))
}
