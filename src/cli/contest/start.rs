//! Looks for a bot's program, and explains one that cannot be started.

use std::env;
use std::ffi::OsStr;
use std::io::{self, ErrorKind};
use std::path::Path;

use crate::cli::output::file_errors::io_cause;
use crate::cli::output::{Error, ErrorCode};
use crate::cli::parse::env_var;
use crate::contest::{Bot, Program};
use crate::text::{Text, sanitize, text};

/// Whether the program exists: at its path, or for a bare name, in a folder of `PATH`.
pub fn is_found(program: &Path) -> bool {
    if program.components().count() > 1 {
        return program.is_dir() || is_program_file(program);
    }
    let folders = env_var("PATH").unwrap_or("/usr/bin:/bin".into());
    env::split_paths(&folders).any(|folder| is_program_file(&folder.join(program)))
}

/// Whether there is a file at this path. On Windows, its `.exe` may be left out.
pub fn is_program_file(path: &Path) -> bool {
    let with_suffix = [path.as_os_str(), env::consts::EXE_SUFFIX.as_ref()].join(OsStr::new(""));
    path.is_file() || Path::new(&with_suffix).is_file()
}

/// The error for a `--bot` that cannot be started.
pub fn start_error(Bot { name, run, .. }: &Bot, cause: &io::Error) -> Error {
    let (why, advice) = explain_start_failure(run, cause);
    let (name, program) = (sanitize(name, 200), sanitize(&run.name.to_string_lossy(), 200));
    let message = text!(
        "Cannot start \"{program}\", for the bot {name}: {why}.",
        "Não é possível iniciar \"{program}\", para o programa {name}: {why}.",
        why
    );
    Error::new(ErrorCode::Usage, message, advice.unwrap_or_else(command_hint))
}

/// Why a program could not be started, and the likeliest way to mend it, if there is one.
pub fn explain_start_failure(program: &Program, cause: &io::Error) -> (Text, Option<Text>) {
    let (path, name) = (program.path(), sanitize(&program.name.to_string_lossy(), 200));
    let in_its_folder = program.folder.clone().unwrap_or_default().join(&path);
    match cause.kind() {
        _ if path.is_dir() => (io_cause(&ErrorKind::IsADirectory.into()), None),
        ErrorKind::NotFound if is_found(&path) => (
            text!("its interpreter does not exist", "o seu interpretador não existe"),
            Some(text!(
                "Check its first line, which starts with #! and must not end in CR LF.",
                "Verifique a primeira linha, que começa por #! e não pode acabar em CR LF."
            )),
        ),
        ErrorKind::NotFound if is_program_file(&in_its_folder) => (
            text!("it is not in PATH", "não está no PATH"),
            Some(text!(
                "For a file in this folder, write ./{name}",
                "Para um ficheiro desta pasta, escreva ./{name}"
            )),
        ),
        ErrorKind::NotFound if path != program.name => {
            (text!("it is not in the bot's folder", "não está na pasta do aluno"), None)
        }
        ErrorKind::NotFound => (io_cause(cause), None),
        _ if cfg!(windows) => (
            io_cause(cause),
            Some(text!(
                "Compile a source file first. A script needs its interpreter, as in \"py rui.py\".",
                "Se for código-fonte, compile-o primeiro. Um script precisa do interpretador, como \
                 em \"py rui.py\"."
            )),
        ),
        _ => (
            io_cause(cause),
            Some(text!(
                "Compile a source file first. A script needs chmod +x and a #! line, or else its \
                 interpreter, as in 'python3 rui.py'.",
                "Se for código-fonte, compile-o primeiro. Um script precisa de chmod +x e de uma \
                 linha #!, ou então do interpretador, como em 'python3 rui.py'."
            )),
        ),
    }
}

pub fn command_hint() -> Text {
    text!(
        "Write NAME=COMMAND, as in --bot 'rui=python3 rui.py'. No shell runs it.",
        "Escreva NOME=COMANDO, como em --programa 'rui=python3 rui.py'. Nenhuma shell o corre."
    )
}
