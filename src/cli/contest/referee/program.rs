//! A command that runs with no shell, and the files that a `*` in it stands for.

use std::env;
use std::ffi::{OsStr, OsString};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use glob::{MatchOptions, Pattern, glob_with};

use super::failure::{NotStarted, StartFailure};

/// A command that is split into words.
#[derive(Clone)]
pub struct Program {
    pub name: OsString,
    pub args: Vec<OsString>,
}

impl Program {
    pub fn words(&self) -> impl Iterator<Item = &OsString> {
        [&self.name].into_iter().chain(&self.args)
    }

    /// Whether its name has no folder, as `cc` has none.
    pub fn is_bare(&self) -> bool {
        Path::new(&self.name).components().count() == 1
    }

    /// Whether one of its words stands for something in `folder`.
    pub fn names_a_file_in(&self, folder: &Path) -> bool {
        let is_there = |word: &OsString| match word.to_str() {
            Some(pattern) if is_pattern(word) => !matching_files(folder, pattern).is_empty(),
            _ => Path::new(word).is_relative() && folder.join(word).exists(),
        };
        self.words().any(is_there)
    }

    /// Replaces each word that has a `*` with the files of `folder` that match it. An argument that
    /// matches nothing is left out if another has a match, so that `cc *.c *.cpp` builds either kind.
    pub fn with_patterns_expanded(&self, folder: &Path) -> Result<Self, NotStarted> {
        let expand = |word: &OsString| match word.to_str() {
            Some(pattern) if is_pattern(word) => matching_files(folder, pattern),
            _ => vec![word.clone()],
        };
        let patterns: Vec<&OsString> = self.args.iter().filter(|word| is_pattern(word)).collect();
        if !patterns.is_empty() && patterns.iter().all(|word| expand(word).is_empty()) {
            return Err(NotStarted::NoMatch(patterns[0].clone()));
        }
        let mut words = expand(&self.name).into_iter();
        let name = words.next().ok_or_else(|| NotStarted::NoMatch(self.name.clone()))?;
        Ok(Self { name, args: words.chain(self.args.iter().flat_map(expand)).collect() })
    }

    /// Refuses a `*` that stands for two files. Python, for one, would run the first of them.
    pub fn check_is_unambiguous(&self, folder: &Path) -> Result<(), NotStarted> {
        for word in self.words().filter(|word| is_pattern(word)) {
            let files = matching_files(folder, &word.to_string_lossy());
            if files.len() > 1 {
                let files = files.iter().map(|file| Path::new(file).iter().skip(1).collect());
                return Err(NotStarted::SeveralMatches(word.clone(), files.collect()));
            }
        }
        Ok(())
    }
}

/// Whether the program exists: at its path, or for a bare name, in a folder of `PATH`.
pub fn is_found(program: &Path) -> bool {
    if program.components().count() > 1 {
        return program.is_dir() || program_file(program).is_some();
    }
    let folders = env::var_os("PATH").unwrap_or("/usr/bin:/bin".into());
    env::split_paths(&folders).any(|folder| program_file(&folder.join(program)).is_some())
}

/// The file at this path, if there is one. On Windows, its `.exe` may be left out.
pub fn program_file(path: &Path) -> Option<PathBuf> {
    let with_suffix = [path.as_os_str(), env::consts::EXE_SUFFIX.as_ref()].join(OsStr::new(""));
    [with_suffix.into(), PathBuf::from(path)].into_iter().find(|path| path.is_file())
}

/// Finds out more about why the program at `path` did not start.
pub fn diagnose(path: &Path, cause: io::Error) -> StartFailure {
    match cause.kind() {
        _ if path.is_dir() => StartFailure::Other(ErrorKind::IsADirectory.into()),
        ErrorKind::NotFound if is_found(path) => StartFailure::NoInterpreter,
        ErrorKind::NotFound if program_file(path).is_some() => StartFailure::NotInPath,
        _ => StartFailure::Other(cause),
    }
}

pub fn is_pattern(word: &OsStr) -> bool {
    word.as_encoded_bytes().contains(&b'*')
}

/// The files in `folder` that match a pattern such as `*.c` or `src/*.c`, in any letter case, and in
/// order. Only `*` is special. It does not match a hidden file, such as the `._bot.c` that macOS puts
/// in a zip. Each starts with `./`, so that a file called `-o.c` is not taken for an option.
fn matching_files(folder: &Path, pattern: &str) -> Vec<OsString> {
    let is_hidden = |path: &Path| path.file_name().is_some_and(starts_with_dot);
    // To `glob`, `**` would mean any depth, and it would follow a link that leads in a circle.
    let escaped: Vec<String> = pattern.replace("**", "*").split('*').map(Pattern::escape).collect();
    let whole = format!("{}/{}", Pattern::escape(&folder.to_string_lossy()), escaped.join("*"));
    let any_case = MatchOptions { case_sensitive: false, ..MatchOptions::new() };
    // A bad pattern, or a folder that the student's build made unreadable, has no match.
    let found = glob_with(&whole, any_case).into_iter().flatten().flatten();
    found
        .filter(|path| path.is_file() && is_hidden(path) == is_hidden(pattern.as_ref()))
        .filter_map(|path| Some(Path::new("./").join(path.strip_prefix(folder).ok()?).into()))
        .collect()
}

fn starts_with_dot(name: &OsStr) -> bool {
    name.as_encoded_bytes().starts_with(b".")
}
