//! Reads the value of `--bot`, and explains a command that cannot be started.

use std::collections::HashSet;
use std::env;
use std::io::{self, ErrorKind};
use std::path::Path;

use crate::cli::output::file_errors::io_cause;
use crate::cli::output::{Error, ErrorCode};
use crate::cli::parse::{UserText, env_var, split_words};
use crate::cli::players::{PlayerKey, named_twice_error, player_name};
use crate::contest::Bot;
use crate::saved::expand_home;
use crate::text::{Text, sanitize, text};

const MAX_BOTS: usize = 1_000;

pub fn parse_bots(texts: &[UserText]) -> Result<Vec<Bot>, Error> {
    if texts.len() > MAX_BOTS {
        let message = text!(
            "A contest takes at most {MAX_BOTS} bots.",
            "Um torneio aceita no máximo {MAX_BOTS} programas."
        );
        let hint =
            text!("Run several, with the same --seed.", "Faça vários, com a mesma --semente.");
        return Err(Error::new(ErrorCode::BadSettings, message, hint));
    }
    let (mut bots, mut names) = (Vec::new(), HashSet::new());
    for text in texts {
        let (name, command) = match split_name(text.as_str()).filter(|_| text.is_utf8()) {
            Some((name, command)) => {
                let name = UserText::new(name);
                if !names.insert(PlayerKey::of(name.as_str())) {
                    return Err(named_twice_error(&name));
                }
                (player_name(&name)?, UserText::new(command))
            }
            None => (text.as_str().into(), text.clone()),
        };
        if command.as_str().is_empty() {
            let message =
                text!("--bot {text} has no command.", "--programa {text} não tem comando.");
            return Err(Error::new(ErrorCode::Usage, message, command_hint()));
        }
        // No shell sees the command, so a leading `~` is expanded here.
        let words = split_words(&command)?;
        let mut words = words.iter().map(|word| expand_home(word.as_ref()));
        let (name, program) = (sanitize(&name, 200), words.next().unwrap_or_default());
        let bot = Bot { name, program, args: words.collect() };
        if !is_found(&bot.program) {
            return Err(start_error(&bot, &ErrorKind::NotFound.into()));
        }
        bots.push(bot);
    }
    Ok(bots)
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

/// Whether the program exists: at its path, or for a bare name, in a folder of `PATH`.
fn is_found(program: &Path) -> bool {
    if program.components().count() > 1 {
        return program.exists();
    }
    let folders = env_var("PATH").unwrap_or("/usr/bin:/bin".into());
    env::split_paths(&folders).any(|folder| folder.join(program).is_file())
}

/// The error for a command that cannot be started, with the likeliest way to mend it.
pub fn start_error(bot: &Bot, cause: &io::Error) -> Error {
    let (name, program) = (&bot.name, sanitize(&bot.program.to_string_lossy(), 200));
    let mut why = io_cause(cause);
    let hint = match cause.kind() {
        ErrorKind::NotFound if is_found(&bot.program) => {
            why = text!("its interpreter does not exist", "o seu interpretador não existe");
            text!(
                "Check its first line, which starts with #! and must not end in CR LF.",
                "Verifique a primeira linha, que começa por #! e não pode acabar em CR LF."
            )
        }
        ErrorKind::NotFound if bot.program.is_file() => {
            why = text!("it is not in PATH", "não está no PATH");
            text!(
                "For a file in this folder, write ./{program}",
                "Para um ficheiro desta pasta, escreva ./{program}"
            )
        }
        ErrorKind::NotFound => command_hint(),
        _ if bot.program.is_dir() => {
            why = io_cause(&ErrorKind::IsADirectory.into());
            command_hint()
        }
        _ => text!(
            "Compile a source file first. A script needs chmod +x and a #! line, or else its \
             interpreter, as in --bot 'python3 rui.py'.",
            "Compile primeiro um ficheiro de código. Um script precisa de chmod +x e de uma linha \
             #!, ou então do interpretador, como em --programa 'python3 rui.py'."
        ),
    };
    let message = text!(
        "Cannot start \"{program}\", for the bot {name}: {why}.",
        "Não é possível iniciar \"{program}\", para o programa {name}: {why}.",
        why
    );
    Error::new(ErrorCode::Usage, message, hint)
}

fn command_hint() -> Text {
    text!(
        "Write NAME=COMMAND, as in --bot 'rui=python3 rui.py'. No shell runs it.",
        "Escreva NOME=COMANDO, como em --programa 'rui=python3 rui.py'. Nenhuma shell o corre."
    )
}
