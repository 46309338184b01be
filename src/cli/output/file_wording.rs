//! The words for errors and warnings about files, in both languages.

use std::io::{self, ErrorKind};
use std::path::Path;

use super::error::{ErrorCode, UserError};
use crate::decoder::IsUtf32;
use crate::store::{self, Flaw, LOCK_TIMEOUT, Warning};
use crate::text::sanitize;
use crate::{Lang, say};

/// Puts an error of the store into words.
pub fn store_error(error: &store::Error, lang: Lang) -> UserError {
    let io_error = |action: String, cause: &io::Error| {
        let hint = lang.pick(
            "Check the folder and the disk, or start quente with another --data-dir DIR.",
            "Verifique a pasta e o disco, ou inicie o quente com outra --pasta PASTA.",
        );
        UserError::new(ErrorCode::Io, format!("{action}: {}.", io_cause(cause, lang)), hint)
    };
    match error {
        store::Error::Read(path, cause) => io_error(cannot_read(path, lang), cause),
        store::Error::Write(path, cause) => io_error(cannot_write(path, lang), cause),
        store::Error::Flawed { path, line, flaw } => flawed_file(path, *line, *flaw, lang),
        store::Error::Busy => UserError::new(
            ErrorCode::Busy,
            say!(
                lang,
                "Another quente has been saving for over {seconds} s. Nothing changed.",
                "Outro quente está a guardar há mais de {seconds} s. Nada mudou.",
                seconds = LOCK_TIMEOUT.as_secs(),
            ),
            lang.pick("Let it finish, and try again.", "Deixe-o acabar, e tente de novo."),
        ),
        store::Error::Changed(path) => UserError::new(
            ErrorCode::Busy,
            say!(
                lang,
                "Another program is writing to {path}. The move was not made.",
                "Outro programa está a escrever em {path}. A jogada não foi feita.",
                path = display_path(path),
            ),
            lang.pick("Let it finish, and try again.", "Deixe-o acabar, e tente de novo."),
        ),
        store::Error::NoFolder => UserError::new(
            ErrorCode::Io,
            lang.pick("This user has no home folder.", "Este utilizador não tem pasta pessoal."),
            lang.pick(
                "Choose a folder with --data-dir DIR.",
                "Escolha uma pasta com --pasta PASTA.",
            ),
        ),
        store::Error::MaybeSaved(cause) => UserError::new(
            ErrorCode::Io,
            store_error(cause, lang).message
                + lang.pick(" The move may be saved.", " A jogada pode ter ficado guardada."),
            lang.pick(
                "Look before you repeat it: quente history",
                "Veja antes de a repetir: quente historico",
            ),
        ),
    }
}

/// Words an error about a file to import. The usual advice is about the user's own folder.
pub fn import_error(error: &store::Error, lang: Lang) -> UserError {
    let error = store_error(error, lang);
    let advice = match error.code {
        ErrorCode::Damaged => lang.pick(
            "The file must be what quente export writes, without --json.",
            "O ficheiro tem de ser o que quente exportar escreve, sem --json.",
        ),
        ErrorCode::NewerFormat => lang.pick("Update quente.", "Atualize o quente."),
        _ => lang.pick("Check that, and try again.", "Verifique, e tente de novo."),
    };
    let hint = say!(lang, "Nothing was imported. {advice}", "Nada foi importado. {advice}");
    UserError { hint, ..error }
}

fn flawed_file(path: &Path, line: Option<u64>, flaw: Flaw, lang: Lang) -> UserError {
    let path = display_path(path);
    let portuguese = match flaw {
        Flaw::NewerFormat(format) => {
            let message = say!(
                lang,
                "{path} is in format {format}, from a newer quente. It is left as it is.",
                "{path} está no formato {format}, de um quente mais recente. Fica como está.",
            );
            let hint = lang.pick(
                "Update quente, or choose another folder with --data-dir DIR.",
                "Atualize o quente, ou escolha outra pasta com --pasta PASTA.",
            );
            return UserError::new(ErrorCode::NewerFormat, message, hint);
        }
        Flaw::Truncated => "falta-lhe o fim",
        Flaw::NotUtf8 => "não está em UTF-8, mas talvez em UTF-16 ou Windows-1252",
        Flaw::NotJson => "não é JSON",
        Flaw::WrongShape => "tem uma chave ou um valor errado",
        Flaw::BreaksRules => "uma partida não cumpre as regras",
        Flaw::TooLong => "passa o limite de 64 MiB",
        Flaw::UnknownGame => "refere um jogo desconhecido",
        Flaw::Duplicate => "uma partida está guardada duas vezes",
        Flaw::BadId => "um id está repetido ou fora dos limites",
        Flaw::BadLatest => "indica mal qual é a última partida",
        Flaw::LostRounds => "faltam-lhe partidas que lá foram guardadas",
    };
    let at = line.map(|line| say!(lang, " at line {line}", " na linha {line}")).unwrap_or_default();
    UserError::new(
        ErrorCode::Damaged,
        say!(lang, "{path} is damaged{at}: {flaw}.", "{path} está danificado{at}: {portuguese}."),
        lang.pick(
            "To copy it aside and keep every round that can be read: quente doctor --repair",
            "Para guardar uma cópia e manter as partidas legíveis: quente verificar --reparar",
        ),
    )
}

pub fn store_warning(warning: &Warning, lang: Lang) -> String {
    match warning {
        Warning::LostRounds(path) => say!(
            lang,
            "{path} lacks rounds that were saved in it.\n\
             If you have a backup, add its lines to that file.\n\
             Then, or to accept the loss: quente doctor --repair",
            "Faltam em {path} partidas que lá foram guardadas.\n\
             Se tem uma cópia, junte as linhas dela a esse ficheiro.\n\
             Depois, ou para aceitar a perda: quente verificar --reparar",
            path = display_path(path),
        ),
        Warning::TailCut(copy) => say!(
            lang,
            "The history ended in the middle of a line. That part is now in {copy}",
            "O histórico acabava a meio de uma linha. Essa parte está agora em {copy}",
            copy = display_path(copy),
        ),
        Warning::Unsynced(error) => say!(
            lang,
            "The move is saved, but a power cut could undo it. {cause}",
            "A jogada está guardada, mas uma falha de energia pode desfazê-la. {cause}",
            cause = store_error(error, lang).message,
        ),
    }
}

pub fn cannot_read(path: &Path, lang: Lang) -> String {
    say!(lang, "Cannot read {path}", "Não é possível ler {path}", path = display_path(path))
}

pub fn cannot_write(path: &Path, lang: Lang) -> String {
    say!(lang, "Cannot write {path}", "Não é possível escrever {path}", path = display_path(path))
}

/// A path that is safe to print.
pub fn display_path(path: &Path) -> String {
    sanitize(&path.to_string_lossy(), 500)
}

/// The cause of an I/O error. Rare causes keep the system's own words.
pub fn io_cause(cause: &io::Error, lang: Lang) -> String {
    let (english, portuguese) = match cause.kind() {
        ErrorKind::NotFound => ("it does not exist", "não existe"),
        ErrorKind::PermissionDenied => ("permission denied", "permissão negada"),
        ErrorKind::StorageFull => ("the disk is full", "o disco está cheio"),
        ErrorKind::ReadOnlyFilesystem => ("the disk is read-only", "o disco é só de leitura"),
        ErrorKind::IsADirectory => ("it is a folder", "é uma pasta"),
        ErrorKind::NotSeekable => ("it is not a regular file", "não é um ficheiro normal"),
        ErrorKind::NotADirectory => {
            ("a part of its path is a file", "parte do caminho é um ficheiro")
        }
        ErrorKind::ExecutableFileBusy => ("it is being written", "está a ser escrito"),
        #[cfg(unix)]
        _ if cause.raw_os_error() == Some(rustix::io::Errno::NOEXEC.raw_os_error()) => {
            ("it is not a program", "não é um programa")
        }
        _ if IsUtf32::is_cause_of(cause) => (
            "it is in UTF-32, and not in UTF-8 or UTF-16",
            "está em UTF-32, e não em UTF-8 ou UTF-16",
        ),
        _ => return cause.to_string(),
    };
    lang.pick(english, portuguese).into()
}
