//! The students of `--bots`, and the one that `--only` chooses.

use std::collections::HashSet;
use std::io::ErrorKind;
use std::path::Path;

use crate::cli::app::App;
use crate::cli::args::UserText;
use crate::cli::args::portuguese_names::simplified;
use crate::cli::contest::referee::bot::{Bot, BotKind, Submission};
use crate::cli::contest::submission::{Class, Student};
use crate::cli::output::file_errors::{cannot_read, display_path, io_error};
use crate::cli::output::{Error, ErrorCode};
use crate::store::expand_home;
use crate::text::{sanitize, short_list_of, text};

pub const MAX_BOTS: usize = 1_000;
const MAX_FILES_NAMED: usize = 5;

/// A bot for each student of the class, in alphabetical order.
pub fn students(path: &Path, only: Option<&str>, app: &mut App) -> Result<Vec<Bot>, Error> {
    let class = Class::read(&expand_home(path), MAX_BOTS).map_err(|cause| match cause.kind() {
        ErrorKind::InvalidData | ErrorKind::Unsupported => not_a_class_error(path),
        _ => io_error(cannot_read(path).0, &cause),
    })?;
    if class.students.len() > MAX_BOTS {
        return Err(too_many_error());
    }
    let mut bots = Vec::new();
    for (Student { name, id }, (folder, parts)) in class.students {
        let student = Student { name: sanitize(&name, usize::MAX), id };
        let kind = BotKind::Submission(Submission { parts, main: None });
        bots.push(Bot { name: sanitize(&folder, usize::MAX), student, kind });
    }
    bots.sort_by_cached_key(|bot| (simplified(&bot.student.name), bot.name.clone()));
    if let Some(only) = only {
        keep_only(&mut bots, only);
    }
    if bots.is_empty() {
        return Err(no_student_error(path, only));
    }
    if !class.loose_files.is_empty() && only.is_none() {
        let names = class.loose_files.iter().map(|name| sanitize(name, 60).into());
        app.warn(text!(
            "Only a folder is a bot, so these files are left out: {list}.",
            "Cada programa tem de estar numa pasta, por isso estes ficheiros ficam de fora: {list}.",
            list = short_list_of(names, MAX_FILES_NAMED)
        ));
    }
    Ok(bots)
}

/// Keeps the bots that match `only` in the first of these ways that any of them does.
fn keep_only(bots: &mut Vec<Bot>, only: &str) {
    let (student, plain, words) =
        (Student::of_folder(only), simplified(only.trim()), words_of(only));
    let ways: [&dyn Fn(&Bot) -> bool; 4] = [
        &|bot| bot.name == only || (student.id.is_some() && bot.student == student),
        &|bot| bot.student.name == only,
        &|bot| [&bot.name, &bot.student.name].iter().any(|name| simplified(name) == plain),
        &|bot| !words.is_empty() && words.is_subset(&words_of(&bot.name)),
    ];
    let way = ways.into_iter().find(|way| bots.iter().any(way));
    bots.retain(|bot| way.is_some_and(|way| way(bot)));
}

fn words_of(name: &str) -> HashSet<String> {
    let plain = simplified(name);
    let words = plain.split(|letter: char| !letter.is_alphanumeric());
    words.filter(|word| !word.is_empty()).map(String::from).collect()
}

fn not_a_class_error(path: &Path) -> Error {
    let path = display_path(path);
    Error::new(
        ErrorCode::Usage,
        text!(
            "{path} is not a folder, nor a zip that can be opened.",
            "{path} não é uma pasta nem um zip que se possa abrir."
        ),
        text!(
            "If it is the class, download it again. For one program, use --bot.",
            "Se for o ficheiro da turma, descarregue-o de novo. Para um só programa, use \
             --programa."
        ),
    )
}

fn no_student_error(path: &Path, only: Option<&str>) -> Error {
    let path = display_path(path);
    let (message, hint) = match only.map(UserText::new) {
        Some(only) => (
            text!(
                "No student in {path} is called {only}.",
                "Nenhum aluno em {path} se chama {only}."
            ),
            text!(
                "Give whole words of the name, or leave --only out.",
                "Indique palavras inteiras do nome ou retire --apenas."
            ),
        ),
        None => (
            text!("There is no folder in {path}.", "Não há nenhuma pasta em {path}."),
            text!(
                "--bots takes a folder or a zip that has a folder for each student. For one \
                 program, use --bot.",
                "--programas recebe uma pasta ou um zip com uma pasta por aluno. Para um só \
                 programa, use --programa."
            ),
        ),
    };
    Error::new(ErrorCode::Usage, message, hint)
}

pub fn too_many_error() -> Error {
    Error::new(
        ErrorCode::BadSettings,
        text!(
            "A contest takes at most {MAX_BOTS} bots.",
            "Um torneio aceita no máximo {MAX_BOTS} programas."
        ),
        text!("Run several, with the same --seed.", "Faça vários, com a mesma --semente."),
    )
}
