//! Reads the values of `--bot`, `--build` and `--run`.

use std::collections::HashSet;
use std::ffi::OsStr;
use std::fs::File;
use std::io::Read;
use std::path::Path;

use anyhow::Context;

use crate::cli::args::portuguese_names::translate;
use crate::cli::args::{UserText, split_words};
use crate::cli::commands::player_names::{named_twice_error, player_name};
use crate::cli::contest::referee::bot::{Bot, BotKind, Submission};
use crate::cli::contest::referee::program::{Program, is_found, program_file};
use crate::cli::contest::report::not_started::command_hint;
use crate::cli::contest::submission::finder::language_of;
use crate::cli::contest::submission::{Student, is_archive};
use crate::cli::output::file_errors::cannot_read;
use crate::cli::output::{Error, ErrorCode};
use crate::store::{MAX_NAME_CHARS, PlayerKey, expand_home};
use crate::text::{sanitize, text};

/// What only a shell understands. A program would get these as arguments, and fail for a reason
/// that is not its own.
const SHELL_SIGNS: [&str; 8] = ["&&", "||", "|", "<", ">", ">>", "2>", "2>&1"];

/// Reads a value of `--bot`. `names` has the names that are taken.
pub fn parse_bot(value: &OsStr, names: &mut HashSet<PlayerKey>) -> Result<Bot, Error> {
    let text = UserText::from(value.to_owned());
    let (name, kind) = if let Some(kind) = whole_path(value)? {
        (text.as_str().into(), kind)
    } else if let Some((name, command)) = split_name(text.as_str()).filter(|_| text.is_utf8()) {
        let (name, command) = (UserText::new(name), UserText::new(command));
        if !names.insert(PlayerKey::of(name.as_str())) {
            return Err(named_twice_error(&name));
        }
        // A bot's name is never saved, so it may be longer than a player's.
        let is_long = name.as_str().chars().count() > MAX_NAME_CHARS;
        let name = if is_long { name.as_str().into() } else { player_name(&name)? };
        match whole_path(command.as_str().as_ref())? {
            Some(kind) => (name, kind),
            None if command.as_str().is_empty() => return Err(no_command_error("--bot", &text)),
            None => (name, BotKind::Command(split_command("--bot", &command)?)),
        }
    } else {
        (text.as_str().into(), BotKind::Command(split_command("--bot", &text)?))
    };
    let name = sanitize(&name, usize::MAX);
    Ok(Bot { student: Student { name: name.clone(), id: None }, name, kind })
}

/// The bot, if all of `value` is the path of a file or a folder, whatever blanks or quotes it has.
fn whole_path(value: &OsStr) -> Result<Option<BotKind>, Error> {
    let path = expand_home(value.as_ref());
    let is_source = || language_of(&path).is_some() && !is_script(&path);
    if path.is_dir() || (path.is_file() && (is_archive(&path) || is_source())) {
        let submission = Submission::at(&path).with_context(|| cannot_read(&path))?;
        return Ok(Some(BotKind::Submission(submission)));
    }
    let is_program = program_file(&path).is_some();
    Ok(is_program.then(|| BotKind::Command(Program { name: path.into(), args: Vec::new() })))
}

/// Whether the system can start this source by itself. Being executable is not enough, because
/// every file on a USB stick or on a disk of Windows seems to be.
fn is_script(path: &Path) -> bool {
    let mut start = [0; 2];
    let is_read = File::open(path).and_then(|mut file| file.read_exact(&mut start)).is_ok();
    cfg!(unix) && is_read && start == *b"#!" && which::which(Path::new(".").join(path)).is_ok()
}

/// Splits the value of an option into words, as a shell would.
pub fn split_command(option: &str, command: &UserText) -> Result<Program, Error> {
    if command.as_str().is_empty() {
        return Err(no_command_error(option, command));
    }
    let words = if cfg!(windows) {
        // There, a `\` is part of a path, and escapes nothing.
        split_words(&UserText::new(command.as_str().replace('\\', r"\\")))?
    } else {
        split_words(command)?
    };
    // A sign in quotes is only a word, to a shell too.
    let is_bare = |sign: &&str| command.as_str().split_whitespace().any(|word| word == *sign);
    if let Some(sign) =
        SHELL_SIGNS.into_iter().filter(is_bare).find(|sign| words.contains(&sign.into()))
    {
        return Err(needs_shell_error(option, sign));
    }
    // No shell sees the command, so a leading `~` is expanded here.
    let mut words = words.iter().map(|word| expand_home(word.as_ref()).into_os_string());
    let name = words.next().ok_or_else(|| no_command_error(option, command))?;
    Ok(Program { name, args: words.collect() })
}

fn needs_shell_error(option: &str, sign: &str) -> Error {
    let message = text!(
        "No shell runs the command of {option}, so {sign} would not work.",
        "O comando de {option} não passa por uma shell, por isso {sign} não funcionaria.",
        option = translate(option),
    );
    let hint = text!(
        "Put the commands in a script, and give its full path.",
        "Ponha os comandos num script e indique o caminho completo desse script."
    );
    Error::new(ErrorCode::Usage, message, hint)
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
        text!("{option} {value} has no command.", "Falta o comando em {option} {value}.", option);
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
