//! Chooses the one program among the sources of a submission. With two or none, it does not guess.

use std::collections::HashSet;
use std::ffi::OsString;
use std::path::{Component, Path, PathBuf};
use std::{fs, io};

use encoding_rs::{UTF_8, WINDOWS_1252};
use walkdir::{DirEntry, WalkDir};

use super::languages::{LANGUAGES, Language, is_hidden, language_of};
use super::source::{Project, Source, is_among, module_name};
use crate::contest::failure::{Fault, NotStarted};
use crate::contest::submission::{MAX_DEPTH, MAX_FILES, MAX_MIB, is_archive};

/// A program, and how to build and run it.
pub struct Found {
    pub language: &'static Language,
    /// The source that starts it.
    pub main: PathBuf,
    /// The folder in which it runs.
    pub folder: PathBuf,
    /// The compiler's arguments and the command, as in a [`Recipe`](super::source::Recipe).
    pub builds: Vec<Vec<OsString>>,
    pub run: Vec<OsString>,
}

/// Finds the program among the `files` of the scratch folder `copy`, and gives its sources the names
/// and the encoding that their compiler needs. `chosen` is its main source, if the user named that.
pub fn find_program(copy: &Path, files: &[PathBuf], chosen: Option<&Path>) -> Result<Found, Fault> {
    let mut by_language = Vec::new();
    for language in LANGUAGES {
        let own = files.iter().filter(|file| language.owns(file) && !is_hidden(file));
        let sources = own.map(|file| read_and_mend(copy, file, language));
        by_language.push((language, sources.collect::<io::Result<Vec<Source>>>()?));
    }
    let mut mains = Vec::new();
    for (language, sources) in &by_language {
        let is_main = |source: &&Source| match chosen {
            Some(chosen) => source.path == chosen,
            None => starts_a_program(source, sources, language),
        };
        mains.extend(sources.iter().filter(is_main).map(|main| (*language, main, sources)));
    }
    let [(language, main, sources)] = mains[..] else {
        let mains = mains.iter().map(|(_, main, _)| main.path.clone()).collect();
        return Err(why_no_program(mains, files).into());
    };

    let folder = working_folder(&main.path, files);
    let depth = folder.iter().count();
    let top = if depth == 0 { ".".into() } else { PathBuf::from_iter(vec![".."; depth]) };
    let others = sources.iter().filter(|source| source.path != main.path).collect();
    let mut recipe = (language.recipe)(&Project { main, others, top });
    recipe.builds.dedup();
    let renamed = sources.iter().filter(|source| source.proper_path != source.path);
    recipe
        .new_files
        .extend(renamed.map(|source| (source.proper_path.clone(), source.text.clone())));
    for (path, text) in recipe.new_files {
        // The name comes from the student's code. If it is refused, the compiler says what is missing.
        let is_inside = path.components().all(|part| matches!(part, Component::Normal(_)));
        if is_inside && !copy.join(&path).exists() {
            let _ = fs::write(copy.join(path), text);
        }
    }
    Ok(Found { language, main: main.path.clone(), folder, builds: recipe.builds, run: recipe.run })
}

/// The source `main` of `folder`, and the sources in that folder that it names, directly or not.
/// Nothing else is read, because the folder may be the user's home.
pub fn sources_needed_by(folder: &Path, main: &Path) -> io::Result<Vec<PathBuf>> {
    let mut needed = vec![main.to_owned()];
    let Some(language) = language_of(main) else { return Ok(needed) };
    // A Python package needs this file, though nothing names it.
    let mut names = HashSet::from([PathBuf::from("__init__")]);
    let mut checked = 0;
    while checked < needed.len() && needed.len() <= MAX_FILES {
        for file in &needed[checked..] {
            // A larger file is refused when it is copied.
            if folder.join(file).metadata()?.len() <= MAX_MIB << 20 {
                names.extend(read(&fs::read(folder.join(file))?, file, language).uses);
            }
        }
        checked = needed.len();
        let parts: HashSet<&Path> = names.iter().flatten().map(Path::new).collect();
        let is_named = |entry: &DirEntry| {
            !entry.file_type().is_dir() || parts.contains(&*module_name(entry.file_name().as_ref()))
        };
        let walk = WalkDir::new(folder).min_depth(1).max_depth(MAX_DEPTH).sort_by_file_name();
        for entry in walk.into_iter().filter_entry(is_named).flatten() {
            let file = entry.path().strip_prefix(folder).unwrap_or(entry.path());
            let is_source = entry.file_type().is_file() && language.owns(file);
            if is_source && is_among(file, &names) && !needed.iter().any(|known| known == file) {
                needed.push(file.into());
            }
        }
    }
    Ok(needed)
}

/// Windows saves a source in its own encoding, or with a byte-order mark. Java refuses both, so
/// this saves it again as plain UTF-8.
fn read_and_mend(copy: &Path, file: &Path, language: &Language) -> io::Result<Source> {
    let bytes = fs::read(copy.join(file))?;
    let source = read(&bytes, file, language);
    let is_old_encoding = encoding_rs::Encoding::for_bom(&bytes).is_none();
    if source.text.as_bytes() != bytes && !(is_old_encoding && source.allows_old_encoding) {
        fs::write(copy.join(file), &source.text)?;
    }
    Ok(source)
}

fn read(bytes: &[u8], file: &Path, language: &Language) -> Source {
    let encoding = if str::from_utf8(bytes).is_ok() { UTF_8 } else { WINDOWS_1252 };
    let text = encoding.decode(bytes).0.into();
    let mut source =
        Source { path: file.into(), proper_path: file.into(), text, ..Source::default() };
    (language.read)(&mut source);
    source
}

fn starts_a_program(source: &Source, all: &[Source], language: &Language) -> bool {
    let is_imported = || all.iter().any(|other| source.is_used_by(other));
    source.is_main && !(language.has_implicit_main && is_imported())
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

/// A program opens its data files by short paths. So it runs in the nearest folder around its main
/// source that has any, as an IDE runs `Projeto/src/main.c` in `Projeto`.
fn working_folder(main: &Path, files: &[PathBuf]) -> PathBuf {
    let is_data =
        |file: &&PathBuf| !is_hidden(file) && !LANGUAGES.iter().any(|language| language.owns(file));
    let has_data =
        |folder: &&Path| files.iter().filter(is_data).any(|file| file.starts_with(folder));
    main.ancestors().skip(1).find(has_data).or(main.parent()).unwrap_or(main).into()
}
