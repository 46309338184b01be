//! The table of languages. A new language is one more row.

use std::path::Path;

use super::source::{Project, Recipe, Source};
use super::{c, java, python};
use crate::cli::contest::submission::{extension, is_hidden};

pub struct Language {
    pub name: &'static str,
    /// The extensions of its sources, and of the other files that can be parts of a program.
    pub extensions: &'static [&'static str],
    pub parts: &'static [&'static str],
    /// The names that its compiler and its interpreter may have. It may lack either.
    pub compilers: &'static [&'static str],
    pub interpreters: &'static [&'static str],
    /// Fills in what the text of a source tells.
    pub(super) read: fn(&mut Source),
    /// Whether a source starts the program, given all the sources of this language.
    pub(super) starts_the_program: fn(&Source, &[Source]) -> bool,
    pub(super) recipe: fn(&Project) -> Recipe,
}

pub const LANGUAGES: &[Language] = &[
    Language {
        name: "C",
        extensions: &["c"],
        parts: &c::HEADERS,
        compilers: &["cc", "gcc", "clang"],
        interpreters: &[],
        read: c::read,
        starts_the_program: has_main,
        recipe: c::recipe,
    },
    Language {
        name: "C++",
        extensions: &["cpp", "cc", "cxx", "c++"],
        parts: &["c", "h", "hh", "hpp", "hxx"],
        compilers: &["c++", "g++", "clang++"],
        interpreters: &[],
        read: c::read,
        starts_the_program: has_main,
        recipe: c::recipe,
    },
    Language {
        name: "Python",
        extensions: &["py"],
        parts: &[],
        compilers: &[],
        interpreters: &["python3", "python", "py"],
        read: python::read,
        starts_the_program: python::starts_the_program,
        recipe: python::recipe,
    },
    Language {
        name: "Java",
        extensions: &["java"],
        parts: &[],
        compilers: &["javac"],
        interpreters: &["java"],
        read: java::read,
        starts_the_program: has_main,
        recipe: java::recipe,
    },
];

fn has_main(source: &Source, _all: &[Source]) -> bool {
    source.is_main
}

impl Language {
    /// Whether a file could be a part of a program in this language.
    pub(super) fn owns(&self, file: &Path) -> bool {
        let extension = extension(file);
        self.extensions.iter().chain(self.parts).any(|own| *own == extension)
    }
}

/// The language of a source. A hidden file has none: macOS puts a `._bot.c` beside `bot.c`.
pub fn language_of(file: &Path) -> Option<&'static Language> {
    let extension = extension(file);
    let language = LANGUAGES.iter().find(|language| language.extensions.contains(&&*extension));
    language.filter(|_| !is_hidden(file))
}
