//! The table of languages. A new language is one more row.

use std::path::Path;

use super::source::{Project, Recipe, Source};
use super::{c, java, python};
use crate::contest::submission::extension;

pub struct Language {
    pub name: &'static str,
    /// The extensions of its sources, and of the files that those include.
    pub extensions: &'static [&'static str],
    pub headers: &'static [&'static str],
    /// The names that its compiler and its interpreter may have. It may lack either.
    pub compilers: &'static [&'static str],
    pub interpreters: &'static [&'static str],
    /// Whether a source stops being a program when another one imports it.
    pub has_implicit_main: bool,
    /// Fills in what the text of a source tells.
    pub(super) read: fn(&mut Source),
    pub(super) recipe: fn(&Project) -> Recipe,
}

pub const LANGUAGES: &[Language] = &[
    Language {
        name: "C",
        extensions: &["c"],
        headers: &c::HEADERS,
        compilers: &["cc", "gcc", "clang"],
        interpreters: &[],
        has_implicit_main: false,
        read: c::read,
        recipe: c::recipe_for_c,
    },
    Language {
        name: "C++",
        extensions: &["cpp", "cc", "cxx", "c++"],
        headers: &c::HEADERS,
        compilers: &["c++", "g++", "clang++"],
        interpreters: &[],
        has_implicit_main: false,
        read: c::read,
        recipe: c::recipe_for_cpp,
    },
    Language {
        name: "Python",
        extensions: &["py"],
        headers: &[],
        compilers: &[],
        interpreters: &["python3", "python", "py"],
        has_implicit_main: true,
        read: python::read,
        recipe: python::recipe,
    },
    Language {
        name: "Java",
        extensions: &["java"],
        headers: &[],
        compilers: &["javac"],
        interpreters: &["java"],
        has_implicit_main: false,
        read: java::read,
        recipe: java::recipe,
    },
];

impl Language {
    /// Whether a file could be a part of a program in this language.
    pub(super) fn owns(&self, file: &Path) -> bool {
        let extension = extension(file);
        self.extensions.iter().chain(self.headers).any(|own| *own == extension)
    }
}

/// The language of a source. A hidden file has none: macOS puts a `._bot.c` beside `bot.c`.
pub fn language_of(file: &Path) -> Option<&'static Language> {
    let extension = extension(file);
    let language = LANGUAGES.iter().find(|language| language.extensions.contains(&&*extension));
    language.filter(|_| !is_hidden(file))
}

pub(super) fn is_hidden(file: &Path) -> bool {
    file.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."))
}
