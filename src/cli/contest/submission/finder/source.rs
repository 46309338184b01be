//! What is known about one source file, and how a program is made of several.

use std::collections::HashSet;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

/// A source file. Each language fills in what it finds in the text.
#[derive(Default)]
pub struct Source {
    /// Its path in the submission.
    pub path: PathBuf,
    pub text: String,
    /// The path that its compiler or interpreter needs it to have. That is usually `path`.
    pub proper_path: PathBuf,
    /// Whether it could start a program.
    pub is_main: bool,
    /// The [module names](module_name) that it refers to. Most are those of libraries.
    pub uses: HashSet<PathBuf>,
    /// In C and C++, the name in each `#include "name"`, as it is written.
    pub includes: Vec<String>,
    /// The strings in its code. Some are the names of its data files.
    pub strings: Vec<String>,
    /// Whether its compiler or interpreter accepts it in an encoding that is not UTF-8.
    pub allows_old_encoding: bool,
}

impl Source {
    pub fn is_used_by(&self, other: &Self) -> bool {
        self.path != other.path && is_among(&self.proper_path, &other.uses)
    }
}

/// How one source names another: its path in lower case, with no extension.
pub fn module_name(file: &Path) -> PathBuf {
    file.with_extension("").to_string_lossy().to_lowercase().into()
}

/// Whether one of these module names is that of `file`, or the end of it.
pub fn is_among(file: &Path, names: &HashSet<PathBuf>) -> bool {
    let name = module_name(file);
    (0..name.iter().count())
        .any(|skipped| names.contains(&PathBuf::from_iter(name.iter().skip(skipped))))
}

/// The source that starts a program, and the sources that could be parts of it.
pub struct Project<'a> {
    pub main: &'a Source,
    pub others: Vec<&'a Source>,
    /// The way from the folder in which it runs to the top of the submission, such as `../..`.
    pub top: PathBuf,
}

impl<'a> Project<'a> {
    /// Two choices of sources to compile. The first has those that the main one names, directly or
    /// not, so that a forgotten draft does no harm. The second has them all, because a source may
    /// use a function without naming its file.
    pub fn choices(&self) -> [Vec<&'a Source>; 2] {
        let (mut named, mut rest) = (vec![self.main], self.others.clone());
        let mut checked = 0;
        while let Some(&user) = named.get(checked) {
            named.extend(rest.extract_if(.., |source| source.is_used_by(user)));
            checked += 1;
        }
        [named.clone(), [named, rest].concat()]
    }
}

/// How to build and run a program.
#[derive(Default)]
pub struct Recipe {
    /// Files to add to the copy first, each with its text.
    pub new_files: Vec<(PathBuf, String)>,
    /// The arguments of the compiler, which runs at the top of the submission. Each list is tried
    /// until one builds.
    pub builds: Vec<Vec<OsString>>,
    /// The arguments of the interpreter. If the language has none, this is the whole command.
    pub run: Vec<OsString>,
    /// The environment variables that the interpreter needs.
    pub variables: Vec<(&'static str, OsString)>,
}

/// A file as an argument. It starts with `./`, so that one called `-o.c` is not taken for an option.
pub fn argument(file: &Path) -> OsString {
    Path::new(".").join(file).into()
}
