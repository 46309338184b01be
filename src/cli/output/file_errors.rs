//! The words for errors and warnings about files, in both languages.

use std::io::{self, ErrorKind};
use std::path::Path;

use super::error::{Error, ErrorCode, Localized};
use crate::store::platform::may_be_in_use;
use crate::store::{self, Flaw, LOCK_TIMEOUT, Warning};
use crate::text::{Text, sanitize, text};

/// The system's error for a file that it cannot run: `ERROR_BAD_EXE_FORMAT`, or `ENOEXEC`.
const NOT_A_PROGRAM: i32 = if cfg!(windows) { 193 } else { 8 };

impl From<store::Error> for Error {
    fn from(error: store::Error) -> Self {
        store_error(&error)
    }
}

/// An I/O error whose context is a [`Localized`] that says what failed.
impl From<anyhow::Error> for Error {
    fn from(error: anyhow::Error) -> Self {
        let action = error.downcast_ref().map(|Localized(action)| action.clone());
        let cause = error.downcast().unwrap_or_else(io::Error::other);
        io_error(action.unwrap_or_default(), &cause)
    }
}

/// The error for an `action`, such as `Cannot read a.txt`, that failed for this cause.
pub fn io_error(action: Text, cause: &io::Error) -> Error {
    let hint = text!("Check that, and try again.", "Verifique e tente de novo.");
    Error::new(ErrorCode::Io, action + ": " + io_cause(cause) + ".", hint)
}

/// Puts an error of the store into words.
pub fn store_error(error: &store::Error) -> Error {
    let disk_error = |Localized(action), cause: &io::Error| {
        let hint = text!(
            "Check the folder and the disk, or start quente with another --data-dir DIR.",
            "Verifique a pasta e o disco, ou inicie o quente com outra --pasta PASTA."
        );
        io_error(action, cause).with_hint(hint)
    };
    match error {
        store::Error::Read(path, cause) => disk_error(cannot_read(path), cause),
        store::Error::Write(path, cause) => disk_error(cannot_write(path), cause),
        store::Error::Flawed { path, line, flaw } => flawed_file(path, *line, *flaw),
        store::Error::UnknownEncoding(path) => Error::new(
            ErrorCode::Io,
            text!(
                "{path} has rounds in UTF-32, or in UTF-16 with no byte-order mark. Nothing \
                 changed.",
                "{path} tem partidas em UTF-32, ou em UTF-16 sem BOM. Nada foi alterado.",
                path = display_path(path),
            ),
            text!(
                "Save them as UTF-8, and repair the file again.",
                "Guarde-as em UTF-8 e volte a reparar o ficheiro."
            ),
        ),
        store::Error::Busy => Error::new(
            ErrorCode::Busy,
            text!(
                "Another quente has been saving for over {seconds} s. Nothing changed.",
                "Outro processo do quente está a guardar dados há mais de {seconds} s. Nada foi \
                 alterado.",
                seconds = LOCK_TIMEOUT.as_secs(),
            ),
            text!("Let it finish, and try again.", "Deixe-o acabar e tente de novo."),
        ),
        store::Error::Changed(path) => Error::new(
            ErrorCode::Busy,
            text!(
                "Another program is writing to {path}. The move was not made.",
                "Outro programa está a escrever em {path}. A jogada não foi feita.",
                path = display_path(path),
            ),
            text!("Let it finish, and try again.", "Deixe-o acabar e tente de novo."),
        ),
        store::Error::TooManyPlayers(most) => Error::new(
            ErrorCode::BadSettings,
            text!(
                "An import takes at most {most} players.",
                "Só é possível importar {most} jogadores de cada vez."
            ),
            text!("Import it in parts.", "Importe por partes."),
        ),
        store::Error::NoFolder => Error::new(
            ErrorCode::Io,
            text!("This user has no home folder.", "Este utilizador não tem pasta pessoal."),
            text!("Choose a folder with --data-dir DIR.", "Escolha uma pasta com --pasta PASTA."),
        ),
        store::Error::MaybeSaved(cause) => Error::new(
            ErrorCode::Io,
            store_error(cause).message
                + text!(" The move may be saved.", " A jogada pode ter ficado guardada."),
            text!(
                "Look before you repeat it: quente history",
                "Confirme antes de a repetir: quente historico"
            ),
        ),
    }
}

fn flawed_file(path: &Path, line: Option<u64>, flaw: Flaw) -> Error {
    let path = display_path(path);
    let why = match flaw {
        Flaw::NewerFormat(format) => {
            let message = text!(
                "{path} is in format {format}, from a newer quente. It is left as it is.",
                "{path} está no formato {format}, de uma versão mais recente do quente. Fica como \
                 está.",
            );
            let hint = text!(
                "Update quente, or choose another folder with --data-dir DIR.",
                "Atualize o quente, ou escolha outra pasta com --pasta PASTA."
            );
            return Error::new(ErrorCode::NewerFormat, message, hint);
        }
        Flaw::Truncated => text!("it is cut short", "falta-lhe o fim"),
        Flaw::NotUtf8 => text!(
            "it is not UTF-8, but perhaps UTF-16 or Windows-1252",
            "não está em UTF-8 (talvez esteja em UTF-16 ou Windows-1252)"
        ),
        Flaw::NotJson => text!("it is not JSON", "não é JSON"),
        Flaw::WrongShape => text!("a key or a value is wrong", "tem uma chave ou um valor errado"),
        Flaw::BreaksRules => text!("a round breaks the rules", "uma partida não cumpre as regras"),
        Flaw::TooLong => text!("it is past the limit of 64 MiB", "excede o limite de 64 MiB"),
        Flaw::RoundTooLarge => {
            text!("a round is past the limit of 5 MiB", "uma partida excede o limite de 5 MiB")
        }
        Flaw::UnknownGame => text!("it names an unknown game", "refere um jogo desconhecido"),
        Flaw::Duplicate => text!("a round is stored twice", "uma partida está guardada duas vezes"),
        Flaw::BadId => {
            text!("an id is taken or out of range", "um id está repetido ou fora dos limites")
        }
        Flaw::BadLatest => text!(
            "it is wrong about which round is the latest",
            "indica mal qual é a última partida"
        ),
        Flaw::LostRounds => text!(
            "rounds that were saved in it are missing",
            "faltam-lhe partidas que lá tinham sido guardadas"
        ),
    };
    let at = line.map(|line| text!(" at line {line}", " na linha {line}")).unwrap_or_default();
    Error::new(
        ErrorCode::Damaged,
        text!("{path} is damaged{at}: {why}.", "{path} está danificado{at}: {why}.", at, why),
        text!(
            "To copy it aside and keep every round that can be read: quente doctor --repair",
            "Para guardar uma cópia e recuperar as partidas que se conseguem ler: quente verificar \
             --reparar"
        ),
    )
}

pub fn store_warning(warning: &Warning) -> Text {
    match warning {
        Warning::LostRounds(path) => text!(
            "{path} lacks rounds that were saved in it, or is damaged.\n\
             To keep every round that can be read: quente doctor --repair\n\
             After that, to bring others back from a backup: quente import PATH",
            "Faltam partidas em {path}, ou o ficheiro está danificado.\nPara recuperar as partidas \
             que se conseguem ler: quente verificar --reparar\nDepois, para repor as outras a \
             partir de uma cópia: quente importar CAMINHO",
            path = display_path(path),
        ),
        Warning::TailCut(copy) => text!(
            "The history ended in the middle of a line. That part is now in {copy}",
            "O histórico acabava a meio de uma linha. Essa parte está agora em {copy}",
            copy = display_path(copy),
        ),
        Warning::Unsynced(error) => text!(
            "The move is saved, but a power cut could undo it. {cause}",
            "A jogada está guardada, mas uma falha de energia pode desfazê-la. {cause}",
            cause = store_error(error).message,
        ),
    }
}

/// The context for an error while reading a file.
pub fn cannot_read(path: &Path) -> Localized {
    Localized(text!("Cannot read {path}", "Não é possível ler {path}", path = display_path(path)))
}

/// The context for an error while writing a file.
pub fn cannot_write(path: &Path) -> Localized {
    let path = display_path(path);
    Localized(text!("Cannot write {path}", "Não é possível escrever em {path}"))
}

/// A path that is safe to print.
pub fn display_path(path: &Path) -> String {
    sanitize(&path.to_string_lossy(), 500)
}

/// The cause of an I/O error. Rare causes keep the system's own words.
pub fn io_cause(cause: &io::Error) -> Text {
    match cause.kind() {
        _ if may_be_in_use(cause) => text!(
            "another program has it open, or permission is denied",
            "está aberto noutro programa, ou a permissão foi negada"
        ),
        // On Windows, this is also what a pattern such as `*.jsonl` gives if no file matches it.
        ErrorKind::InvalidFilename => {
            text!(
                "the name is not valid, or no file matches it",
                "o nome não é válido, ou nenhum ficheiro lhe corresponde"
            )
        }
        ErrorKind::NotFound => text!("it does not exist", "não existe"),
        ErrorKind::PermissionDenied => text!("permission denied", "permissão negada"),
        ErrorKind::StorageFull => text!("the disk is full", "o disco está cheio"),
        ErrorKind::ReadOnlyFilesystem => text!("the disk is read-only", "o disco é só de leitura"),
        ErrorKind::IsADirectory => text!("it is a folder", "é uma pasta"),
        ErrorKind::NotSeekable => text!("it is not a regular file", "não é um ficheiro normal"),
        ErrorKind::NotADirectory => {
            text!("a part of its path is a file", "parte do caminho é um ficheiro")
        }
        ErrorKind::ExecutableFileBusy => text!("it is being written", "está a ser escrito"),
        _ if cause.raw_os_error() == Some(NOT_A_PROGRAM) => {
            text!("it is not a program", "não é um programa")
        }
        _ => cause.into(),
    }
}

/// What to say about text that could not be decoded.
pub fn unknown_encoding() -> Text {
    text!(
        "That is not UTF-8 text. If it is Windows-1252 (ANSI), UTF-16 or UTF-32, save it as UTF-8.",
        "O texto não está em UTF-8. Se estiver em Windows-1252 (ANSI), UTF-16 ou UTF-32, guarde-o \
         em UTF-8."
    )
}
