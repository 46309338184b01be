//! Reads the value of `--bot`, and explains a command that cannot be started.

use std::collections::HashSet;
use std::env;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use crate::cli::output::file_wording::io_cause;
use crate::cli::output::{Error, ErrorCode, UserError};
use crate::cli::parse::{PlayerKey, UserText, env_var, player_name, split_words};
use crate::saved::expand_home;
use crate::text::sanitize;
use crate::{Lang, say};

const MAX_BOTS: usize = 1_000;

/// A program that plays.
pub struct Bot {
    /// The name that it was given, or else its command. It is safe to print.
    pub name: String,
    pub program: PathBuf,
    pub args: Vec<PathBuf>,
}

pub fn parse_bots(texts: &[UserText], lang: Lang) -> Result<Vec<Bot>, Error> {
    if texts.len() > MAX_BOTS {
        let message = say!(
            lang,
            "A contest takes at most {MAX_BOTS} bots.",
            "Um torneio aceita no máximo {MAX_BOTS} programas."
        );
        let hint =
            lang.pick("Run several, with the same --seed.", "Faça vários, com a mesma --semente.");
        return Err(UserError::new(ErrorCode::BadSettings, message, hint).into());
    }
    let (mut bots, mut names) = (Vec::new(), HashSet::new());
    for text in texts {
        let (name, command) = match split_name(text.as_str()).filter(|_| text.is_utf8()) {
            Some((name, command)) => {
                let name = UserText::new(name);
                if !names.insert(PlayerKey::of(name.as_str())) {
                    return Err(Error::PlayerNamedTwice(name.to_string()));
                }
                (player_name(&name)?, UserText::new(command))
            }
            None => (text.as_str().into(), text.clone()),
        };
        if command.as_str().is_empty() {
            let message =
                say!(lang, "--bot {text} has no command.", "--programa {text} não tem comando.");
            return Err(UserError::new(ErrorCode::Usage, message, command_hint(lang)).into());
        }
        // No shell sees the command, so a leading `~` is expanded here.
        let words = split_words(&command, lang)?;
        let mut words = words.iter().map(|word| expand_home(word.as_ref()));
        let (name, program) = (sanitize(&name, 200), words.next().unwrap_or_default());
        let bot = Bot { name, program, args: words.collect() };
        if !is_found(&bot.program) {
            return Err(bot.start_error(&ErrorKind::NotFound.into(), lang).into());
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

impl Bot {
    /// The error for a command that cannot be started, with the likeliest way to mend it.
    pub fn start_error(&self, cause: &io::Error, lang: Lang) -> UserError {
        let (name, program) = (&self.name, sanitize(&self.program.to_string_lossy(), 200));
        let mut why = io_cause(cause, lang);
        let hint = match cause.kind() {
            ErrorKind::NotFound if is_found(&self.program) => {
                why = lang
                    .pick("its interpreter does not exist", "o seu interpretador não existe")
                    .into();
                say!(
                    lang,
                    "Check its first line, which starts with #! and must not end in CR LF.",
                    "Verifique a primeira linha, que começa por #! e não pode acabar em CR LF."
                )
            }
            ErrorKind::NotFound if self.program.is_file() => {
                why = lang.pick("it is not in PATH", "não está no PATH").into();
                say!(
                    lang,
                    "For a file in this folder, write ./{program}",
                    "Para um ficheiro desta pasta, escreva ./{program}"
                )
            }
            ErrorKind::NotFound => command_hint(lang),
            _ if self.program.is_dir() => {
                why = io_cause(&ErrorKind::IsADirectory.into(), lang);
                command_hint(lang)
            }
            _ => say!(
                lang,
                "Compile a source file first. A script needs chmod +x and a #! line, or else its interpreter, as in --bot 'python3 rui.py'.",
                "Compile primeiro um ficheiro de código. Um script precisa de chmod +x e de uma linha #!, ou então do interpretador, como em --programa 'python3 rui.py'."
            ),
        };
        let message = say!(
            lang,
            "Cannot start \"{program}\", for the bot {name}: {why}.",
            "Não é possível iniciar \"{program}\", para o programa {name}: {why}."
        );
        UserError::new(ErrorCode::Usage, message, hint)
    }
}

fn command_hint(lang: Lang) -> String {
    say!(
        lang,
        "Write NAME=COMMAND, as in --bot 'rui=python3 rui.py'. No shell runs it.",
        "Escreva NOME=COMANDO, como em --programa 'rui=python3 rui.py'. Nenhuma shell o corre."
    )
}
