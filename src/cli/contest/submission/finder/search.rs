//! Chooses the one program among the sources of a submission. With two or none, it does not guess.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::path::{Component, Path, PathBuf};
use std::{fs, io};

use super::languages::{LANGUAGES, Language, language_of};
use super::reading::{MAX_CODE_MIB, read_and_mend};
use super::source::{Project, Recipe, Source};
use crate::cli::contest::referee::failure::{Fault, NotStarted};
use crate::cli::contest::submission::{extension, is_archive, is_hidden};

/// How many of a program's strings are tried as the names of files.
const MAX_STRINGS: usize = 5_000;

/// A program, and how to build and run it.
pub struct Found {
    pub language: &'static Language,
    /// The source that starts it.
    pub main: PathBuf,
    /// The folder in which it runs.
    pub folder: PathBuf,
    pub recipe: Recipe,
}

/// Finds the program among the `files` of the scratch folder `copy`, and gives its sources the names
/// and the encoding that their compiler needs. `chosen` is its main source, if the user named that.
pub fn find_program(copy: &Path, files: &[PathBuf], chosen: Option<&Path>) -> Result<Found, Fault> {
    let mut bytes = 0;
    for file in files.iter().filter(|file| is_code(file)) {
        bytes += copy.join(file).metadata()?.len();
    }
    if bytes > MAX_CODE_MIB << 20 {
        return Err(NotStarted::TooMuchCode.into());
    }
    let mut by_language = Vec::new();
    for language in LANGUAGES {
        let own = files.iter().filter(|file| language.owns(file) && !is_hidden(file));
        let sources = own.map(|file| read_and_mend(copy, file, language));
        by_language.push((language, without_zipped_copies(sources.collect::<io::Result<_>>()?)));
    }
    let mut mains = Vec::new();
    for (language, sources) in &by_language {
        let is_main = |source: &&Source| {
            language.extensions.contains(&&*extension(&source.path))
                && chosen.map_or_else(
                    || (language.starts_the_program)(source, sources),
                    |chosen| source.path == chosen,
                )
        };
        mains.extend(sources.iter().filter(is_main).map(|main| (*language, main, sources)));
    }
    let [(language, main, sources)] = mains[..] else {
        let mains = mains.iter().map(|(_, main, _)| main.path.clone()).collect();
        return Err(why_no_program(mains, files).into());
    };

    let folder = working_folder(copy, main, sources);
    let depth = folder.iter().count();
    let top = if depth == 0 { ".".into() } else { PathBuf::from_iter(vec![".."; depth]) };
    let others = sources.iter().filter(|source| source.path != main.path).collect();
    let mut recipe = (language.recipe)(&Project { main, others, top });
    recipe.builds.dedup();
    let renamed = sources.iter().filter(|source| source.proper_path != source.path);
    recipe
        .new_files
        .extend(renamed.map(|source| (source.proper_path.clone(), source.text.clone())));
    for (path, text) in &recipe.new_files {
        // The name comes from the student's code. If it is refused, the compiler says what is missing.
        let is_inside = path.components().all(|part| matches!(part, Component::Normal(_)));
        if is_inside && !copy.join(path).exists() {
            let _ = fs::write(copy.join(path), text);
        }
    }
    Ok(Found { language, main: main.path.clone(), folder, recipe })
}

/// Drops each source in a zip that was also handed in outside it, with the same name and text.
fn without_zipped_copies(sources: Vec<Source>) -> Vec<Source> {
    let is_zipped =
        |source: &Source| source.path.ancestors().any(|folder| extension(folder) == "zip");
    let (mut zipped, mut plain): (Vec<_>, Vec<_>) = sources.into_iter().partition(is_zipped);
    zipped.retain(|copy| {
        !plain
            .iter()
            .any(|other| other.path.file_name() == copy.path.file_name() && other.text == copy.text)
    });
    plain.append(&mut zipped);
    plain
}

fn is_code(file: &Path) -> bool {
    LANGUAGES.iter().any(|language| language.owns(file))
}

fn why_no_program(mains: Vec<PathBuf>, files: &[PathBuf]) -> NotStarted {
    let those = |is_wanted: fn(&Path) -> bool| -> Vec<PathBuf> {
        files.iter().filter(|file| is_wanted(file)).cloned().collect()
    };
    let (archives, sources) = (those(is_archive), those(|file| language_of(file).is_some()));
    if !mains.is_empty() {
        NotStarted::SeveralPrograms(mains)
    } else if !archives.is_empty() {
        NotStarted::ClosedArchives(archives)
    } else if !sources.is_empty() {
        NotStarted::NoMain(sources)
    } else {
        NotStarted::NoSource(those(|file| !is_hidden(file)))
    }
}

/// A program opens its data files by short paths, and an IDE may run `Projeto/src/main.c` in
/// `Projeto`. So it runs in the folder around its main source in which the most of its strings name
/// something. In a tie, that is the nearest.
fn working_folder(copy: &Path, main: &Source, sources: &[Source]) -> PathBuf {
    let is_data = |path: &&Path| path.is_relative() && path.file_name().is_some() && !is_code(path);
    let strings = sources.iter().flat_map(|source| &source.strings).map(Path::new);
    let names: BTreeSet<&Path> = strings.filter(is_data).take(MAX_STRINGS).collect();
    let found_in = |folder: &Path| {
        // A file that the program makes needs only its folder.
        let is_there = |name: &&&Path| {
            let mut paths = name.ancestors().take(2).filter(|path| path.file_name().is_some());
            paths.any(|path| copy.join(folder).join(path).exists())
        };
        names.iter().filter(is_there).count()
    };
    let folders = main.path.ancestors().skip(1);
    folders.min_by_key(|folder| Reverse(found_in(folder))).unwrap_or(Path::new("")).into()
}
