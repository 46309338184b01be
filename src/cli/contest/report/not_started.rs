//! Explains why a bot, or a whole contest, did not start.

use std::ffi::OsStr;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use crate::cli::args::UserText;
use crate::cli::contest::referee::bot::Bot;
use crate::cli::contest::referee::failure::{Exit, NotStarted, StartFailure};
use crate::cli::contest::sandbox::MAX_FILE_MIB;
use crate::cli::contest::submission::build::{MAX_BUILT_FILES, MAX_BUILT_MIB};
use crate::cli::contest::submission::finder::{LANGUAGES, MAX_CODE_MIB};
use crate::cli::contest::submission::{MAX_DEPTH, MAX_FILES, MAX_MIB};
use crate::cli::contest::time_limits::BUILD_TIMEOUT;
use crate::cli::output::file_errors::{display_path, io_cause, io_error};
use crate::cli::output::{Error, ErrorCode};
use crate::text::{Text, sanitize, short_list_of, text};

const MAX_FILES_NAMED: usize = 8;

/// Why a bot did not start, in words for its author.
pub fn not_started_text(why: &NotStarted) -> Text {
    match why {
        NotStarted::TooLarge => text!(
            "Its files take more than {MAX_MIB} MiB, which is the limit.",
            "Os ficheiros ocupam mais de {MAX_MIB} MiB, que é o limite."
        ),
        NotStarted::TooManyFiles => text!(
            "It has more than {MAX_FILES} files and folders, which is the limit.",
            "Tem mais de {MAX_FILES} ficheiros e pastas, que é o limite."
        ),
        NotStarted::TooDeep => text!(
            "Its folders and zips nest more than {MAX_DEPTH} deep, which is the limit.",
            "Tem mais de {MAX_DEPTH} níveis de pastas e zips, que é o limite."
        ),
        NotStarted::TooMuchCode => text!(
            "Its sources take more than {MAX_CODE_MIB} MiB, which is the limit.",
            "Os ficheiros de código ocupam mais de {MAX_CODE_MIB} MiB, que é o limite."
        ),
        NotStarted::Unreadable(path, cause) => text!(
            "Cannot copy {path}: {why}.",
            "Não é possível copiar {path}: {why}.",
            path = file_name(path),
            why = unreadable_cause(cause)
        ),
        NotStarted::NoSource(files) => no_source_text(files),
        NotStarted::NoMain(files) => text!(
            "None of its sources is a program with a main: {files}.",
            "Nenhum ficheiro de código tem o programa principal (main): {files}.",
            files = file_list(files)
        ),
        NotStarted::SeveralPrograms(files) => text!(
            "It has more than one program: {files}. Hand in only one.",
            "A entrega tem mais do que um programa: {files}. Entregue só um.",
            files = file_list(files)
        ),
        NotStarted::ClosedArchives(files) => text!(
            "Cannot open {files} as a zip, and there is no other program. Hand in a zip, or the \
             source files.",
            "Não é possível abrir {files} como zip e não há outro programa. Entregue um zip ou os \
             ficheiros de código.",
            files = file_list(files)
        ),
        NotStarted::NoMatch(pattern) => text!(
            "No file in its folder matches {pattern}. The program may be in a subfolder, or have \
             another extension.",
            "Nenhum ficheiro da pasta da entrega corresponde a {pattern}. O programa pode estar \
             numa subpasta ou ter outra extensão.",
            pattern = UserText::from(pattern.clone())
        ),
        NotStarted::SeveralMatches(pattern, files) => text!(
            "More than one file matches {pattern}: {files}.",
            "Há mais do que um ficheiro que corresponde a {pattern}: {files}.",
            pattern = UserText::from(pattern.clone()),
            files = file_list(files)
        ),
        NotStarted::CannotStart(name, failure) => {
            let (why, advice) = explain_start_failure(name, failure);
            let name = UserText::from(name.clone());
            let sentence =
                text!("Cannot start {name}: {why}.", "Não é possível iniciar {name}: {why}.", why);
            Text::join([sentence].into_iter().chain(advice), " ")
        }
        NotStarted::BuildFailed(exit) => text!(
            "Its build failed, with {exit}.",
            "A compilação falhou, com {exit}.",
            exit = exit_text(*exit)
        ),
        NotStarted::BuildTooSlow => text!(
            "Its build took more than {seconds} s.",
            "A compilação demorou mais de {seconds} s.",
            seconds = BUILD_TIMEOUT.as_secs()
        ),
        NotStarted::BuildLeftTooMuch => text!(
            "Its build left too much. The limits are {MAX_BUILT_FILES} files, {MAX_BUILT_MIB} MiB \
             in all, and {MAX_FILE_MIB} MiB in one file.",
            "A compilação gerou demasiados dados. Os limites são {MAX_BUILT_FILES} ficheiros, \
             {MAX_BUILT_MIB} MiB ao todo e {MAX_FILE_MIB} MiB por ficheiro."
        ),
    }
}

fn no_source_text(files: &[PathBuf]) -> Text {
    let names: Vec<&str> = LANGUAGES.iter().map(|language| language.name).collect();
    let (last, others) = names.split_last().unwrap_or((&"", &[]));
    let others = others.join(", ");
    let only = text!(", only {files}", ", só {files}", files = file_list(files));
    text!(
        "It has no source file in {others} or {last}{only}.",
        "Não tem nenhum ficheiro de código em {others} ou {last}{only}.",
        only = only.only_if(!files.is_empty())
    )
}

fn unreadable_cause(cause: &io::Error) -> Text {
    match cause.kind() {
        ErrorKind::AlreadyExists => {
            text!("two files have that name", "há dois ficheiros com esse nome")
        }
        ErrorKind::InvalidData | ErrorKind::InvalidInput | ErrorKind::UnexpectedEof => {
            text!("its zip is damaged", "o zip está danificado")
        }
        ErrorKind::Unsupported => text!(
            "its zip has a password, or an unusual compression",
            "o zip tem palavra-passe ou uma compressão invulgar"
        ),
        _ => io_cause(cause),
    }
}

/// A path inside a submission. It is written with `/` on every system, and is safe to print.
pub fn file_name(path: &Path) -> String {
    let names: Vec<_> = path.iter().map(OsStr::to_string_lossy).collect();
    sanitize(&names.join("/"), 500)
}

fn file_list(files: &[PathBuf]) -> Text {
    short_list_of(
        files.iter().map(|file| format!("\"{}\"", file_name(file)).into()),
        MAX_FILES_NAMED,
    )
}

pub fn exit_text(exit: Exit) -> Text {
    match exit {
        // Windows gives a crash such a code. 0xC0000005 is a bad pointer, for example.
        Exit::Status(code @ ..-1) => text!("the error {code:#X}", "o erro {code:#X}"),
        Exit::Status(status) => text!("exit status {status}", "o código de saída {status}"),
        #[cfg(unix)]
        Exit::Signal(signal) => {
            let name = signal_hook::low_level::signal_name(signal);
            let name = name.map_or(signal.to_string(), Into::into);
            text!("the signal {name}", "o sinal {name}")
        }
    }
}

/// The error for a `--bot` whose command cannot be started.
pub fn start_error(bot: &Bot, program: &OsStr, failure: &StartFailure) -> Error {
    let (why, advice) = explain_start_failure(program, failure);
    let (name, program) = (sanitize(&bot.name, 200), sanitize(&program.to_string_lossy(), 200));
    let message = text!(
        "Cannot start \"{program}\", for the bot {name}: {why}.",
        "Não é possível iniciar \"{program}\", para o programa {name}: {why}.",
        why
    );
    Error::new(ErrorCode::Usage, message, advice.unwrap_or_else(command_hint))
}

/// The error for a compiler or an interpreter that has none of these `names` in `PATH`.
pub fn missing_tool_error(bot: &Bot, names: &[String]) -> Error {
    let student = sanitize(&bot.student.name, 200);
    let names = names.iter().map(|name| format!("\"{}\"", sanitize(name, 200)));
    let names = names.map(Text::from).reduce(|all, name| all + text!(" or ", " ou ") + name);
    Error::new(
        ErrorCode::Usage,
        text!(
            "The program of {student} needs {names}, which is not installed or does not run.",
            "O programa de {student} precisa de {names}, que não está instalado ou não funciona.",
            names = names.unwrap_or_default()
        ),
        text!(
            "Install it, or add its folder to PATH. Nobody was marked.",
            "Instale-o ou acrescente ao PATH a pasta onde está. Ninguém foi avaliado."
        ),
    )
}

pub fn scratch_error(folder: &Path, cause: &io::Error) -> Error {
    let folder = display_path(folder);
    let action = text!(
        "Cannot build and run programs in {folder}",
        "Não é possível compilar e correr programas em {folder}"
    );
    let variable = if cfg!(windows) { "TMP" } else { "TMPDIR" };
    io_error(action, cause).with_hint(text!(
        "Set {variable} to another folder.",
        "Indique outra pasta na variável {variable}."
    ))
}

/// Why a program could not be started, and the likeliest way to mend it, if there is one.
fn explain_start_failure(name: &OsStr, failure: &StartFailure) -> (Text, Option<Text>) {
    let name = sanitize(&name.to_string_lossy(), 200);
    match failure {
        StartFailure::NoInterpreter => (
            text!("its interpreter does not exist", "o interpretador indicado não existe"),
            Some(text!(
                "Check its first line, which starts with #! and must not end in CR LF.",
                "Verifique a primeira linha, que começa por #! e não pode acabar em CR LF."
            )),
        ),
        StartFailure::NotInPath => (
            text!("it is not in PATH", "não está no PATH"),
            Some(text!(
                "For a file in this folder, write ./{name}",
                "Para um ficheiro desta pasta, escreva ./{name}"
            )),
        ),
        StartFailure::NotInSubmission => {
            (text!("it is not in the bot's folder", "não está na pasta do aluno"), None)
        }
        StartFailure::LeftByBuild(cause) => (
            io_cause(cause),
            Some(text!(
                "The build left the file that was handed in, which may be for another system. \
                 Hand in the sources without it.",
                "A compilação não substituiu o ficheiro entregue, que pode ser de outro sistema. \
                 Entregue o código sem esse ficheiro."
            )),
        ),
        StartFailure::Other(cause)
            if matches!(cause.kind(), ErrorKind::NotFound | ErrorKind::IsADirectory) =>
        {
            (io_cause(cause), None)
        }
        StartFailure::Other(cause) if cfg!(windows) => (
            io_cause(cause),
            Some(text!(
                "Compile a source file first. A script needs its interpreter, as in \"py rui.py\".",
                "Se for código-fonte, compile-o primeiro. Um script precisa do interpretador, como \
                 em \"py rui.py\"."
            )),
        ),
        StartFailure::Other(cause) => (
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
        "Give the path of a source file, a folder or a zip. Or give a command, which no shell \
         runs, as in --bot 'rui=node rui.js'.",
        "Indique o caminho de um ficheiro de código, de uma pasta ou de um zip. Ou indique um \
         comando, que não passa por uma shell, como em --programa 'rui=node rui.js'."
    )
}
