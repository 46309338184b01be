//! Trouble with files, put into words.

use std::io::{self, ErrorKind};
use std::path::Path;

use super::failure::{Code, Failure, Told};
use crate::lang::{Lang, say};
use crate::store::{Error, Flaw, LOCK_TIMEOUT, Warning};
use crate::table::sanitize;

impl Failure {
    pub(super) fn told(self, lang: Lang) -> Told {
        match self {
            Self::Told(told) => told,
            Self::Store(error) => tell(&error, lang),
            Self::Io(error) => {
                let why = error.downcast_ref().map(|cause| why(cause, lang)).unwrap_or_default();
                let hint = lang.pick("Check that, and try again.", "Verifique, e tente de novo.");
                Code::Io.told(format!("{error}: {why}."), hint)
            }
        }
    }
}

pub(super) fn shown(path: &Path) -> String {
    sanitize(&path.to_string_lossy(), 500)
}

pub(super) fn tell(error: &Error, lang: Lang) -> Told {
    let io_hint = lang.pick(
        "Check the folder and the disk, or choose another folder with --data-dir DIR.",
        "Verifique a pasta e o disco, ou escolha outra pasta com --data-dir PASTA.",
    );
    match error {
        Error::Read(path, cause) => {
            let (path, why) = (shown(path), why(cause, lang));
            let message =
                say!(lang, "Cannot read {path}: {why}.", "Não é possível ler {path}: {why}.");
            Code::Io.told(message, io_hint)
        }
        Error::Write(path, cause) => {
            let (path, why) = (shown(path), why(cause, lang));
            let message =
                say!(lang, "Cannot write {path}: {why}.", "Não é possível escrever {path}: {why}.");
            Code::Io.told(message, io_hint)
        }
        Error::Flawed { path, line, flaw } => flawed(path, *line, *flaw, lang),
        Error::Busy => Code::Busy.told(
            say!(
                lang,
                "Another quente has been saving for over {seconds} s. Nothing changed.",
                "Outro quente está a guardar há mais de {seconds} s. Nada mudou.",
                seconds = LOCK_TIMEOUT.as_secs(),
            ),
            lang.pick("Let it finish, and try again.", "Deixe-o acabar, e tente de novo."),
        ),
        Error::NoFolder => Code::Io.told(
            lang.pick("This user has no home folder.", "Este utilizador não tem pasta pessoal."),
            lang.pick(
                "Choose a folder with --data-dir DIR.",
                "Escolha uma pasta com --data-dir PASTA.",
            ),
        ),
        Error::MaybeSaved(cause) => {
            let cause = tell(cause, lang).message;
            Code::Io.told(
                say!(
                    lang,
                    "{cause} The move may be saved.",
                    "{cause} A jogada pode ter ficado guardada."
                ),
                lang.pick(
                    "Look before you repeat it: quente history",
                    "Veja antes de a repetir: quente history",
                ),
            )
        }
    }
}

fn flawed(path: &Path, line: Option<u64>, flaw: Flaw, lang: Lang) -> Told {
    let path = shown(path);
    let what = match flaw {
        Flaw::NewerFormat(format) => {
            return Code::NewerFormat.told(
                say!(
                    lang,
                    "{path} is in format {format}, from a newer quente. It is left as it is.",
                    "{path} está no formato {format}, de um quente mais recente. Fica como está.",
                ),
                lang.pick(
                    "Update quente, or choose another folder with --data-dir DIR.",
                    "Atualize o quente, ou escolha outra pasta com --data-dir PASTA.",
                ),
            );
        }
        Flaw::Truncated => lang.pick("it is cut short", "falta-lhe o fim"),
        Flaw::NotJson => lang.pick("it is not JSON", "não é JSON"),
        Flaw::WrongShape => {
            lang.pick("a key or a value is wrong", "tem uma chave ou um valor errado")
        }
        Flaw::BreaksRules => lang.pick("a round breaks the rules", "um jogo não cumpre as regras"),
        Flaw::TooLong => lang.pick("it is past the limit of 64 MiB", "passa o limite de 64 MiB"),
        Flaw::UnknownGame => lang.pick("it names an unknown game", "refere um jogo desconhecido"),
        Flaw::Duplicate => lang.pick("a round is stored twice", "um jogo está guardado duas vezes"),
        Flaw::BadId => {
            lang.pick("an id is taken or out of range", "um id está repetido ou fora dos limites")
        }
        Flaw::LostEnd => lang.pick("its last rounds are missing", "faltam-lhe os últimos jogos"),
    };
    let place =
        line.map(|line| say!(lang, " at line {line}", " na linha {line}")).unwrap_or_default();
    Code::Damaged.told(
        say!(lang, "{path} is damaged{place}: {what}.", "{path} está danificado{place}: {what}."),
        lang.pick(
            "To copy it aside and keep every round that can be read: quente doctor --repair",
            "Para guardar uma cópia e manter os jogos legíveis: quente doctor --repair",
        ),
    )
}

pub(super) fn warn(warning: &Warning, lang: Lang) -> String {
    match warning {
        Warning::LostEnd(path) => say!(
            lang,
            "{path} lacks its last rounds. If you have a backup, restore it now.",
            "Faltam os últimos jogos em {path}. Se tem uma cópia, reponha-a agora.",
            path = shown(path),
        ),
        Warning::Unsynced(error) => say!(
            lang,
            "The move is saved, but a power cut could undo it. {cause}",
            "A jogada está guardada, mas uma falha de energia pode desfazê-la. {cause}",
            cause = tell(error, lang).message,
        ),
    }
}

pub(super) fn why(cause: &io::Error, lang: Lang) -> String {
    let known = match cause.kind() {
        ErrorKind::NotFound => lang.pick("it does not exist", "não existe"),
        ErrorKind::PermissionDenied => lang.pick("permission denied", "permissão negada"),
        ErrorKind::StorageFull => lang.pick("the disk is full", "o disco está cheio"),
        ErrorKind::ReadOnlyFilesystem => {
            lang.pick("the disk is read-only", "o disco é só de leitura")
        }
        ErrorKind::IsADirectory => lang.pick("it is a folder", "é uma pasta"),
        ErrorKind::NotSeekable => lang.pick("it is not a regular file", "não é um ficheiro normal"),
        ErrorKind::NotADirectory => {
            lang.pick("a part of its path is a file", "parte do caminho é um ficheiro")
        }
        _ => return cause.to_string(),
    };
    known.into()
}
