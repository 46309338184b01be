//! Programs in C and C++.

use std::collections::{BTreeSet, HashSet};
use std::env::consts::EXE_SUFFIX;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use super::source::{Project, Recipe, Source, argument, module_name};
use super::tokens::{c_tokens, is_word, strings};
use crate::cli::contest::submission::extension;

pub const HEADERS: [&str; 4] = ["h", "hh", "hpp", "hxx"];

pub fn read(source: &mut Source) {
    let tokens = c_tokens(&source.text);
    source.is_main = !is_header(source) && defines_main(&without_disabled_code(&tokens));
    source.strings = strings(&tokens);
    source.allows_old_encoding = true;
    source.includes = included_names(&tokens).into_iter().map(String::from).collect();
    // `util.h` stands for `util.c` too, wherever that is.
    for name in &source.includes {
        let name = module_name(name.replace('\\', "/").as_ref());
        source.uses.extend(name.file_name().map(PathBuf::from));
        source.uses.insert(name);
    }
}

/// It does not optimise, since that can break a program that worked for its student.
pub fn recipe(project: &Project) -> Recipe {
    let program = format!(".quente-bot{EXE_SUFFIX}");
    let choices = project.choices();
    let folders: BTreeSet<&Path> =
        choices[1].iter().filter_map(|source| source.path.parent()).collect();
    // C++ calls a source in C only through `extern "C"`. Otherwise it must compile that as C++ too.
    let has_c = extension(&project.main.path) == "c"
        || choices[1].iter().any(|source| source.text.contains("extern \"C\""));
    let arguments = |sources: &Vec<&Source>| {
        // `-fcommon` accepts a global variable that is declared in a header, as older compilers do.
        let mut arguments = Vec::from(["-fcommon", "-o", &program].map(OsString::from));
        for folder in &folders {
            arguments.extend([
                "-iquote".into(),
                argument(folder),
                "-idirafter".into(),
                argument(folder),
            ]);
        }
        for file in files_to_compile(sources) {
            let language = if has_c && extension(file) == "c" { "c" } else { "c++" };
            arguments.extend(["-x".into(), language.into(), argument(file)]);
        }
        arguments.push("-lm".into());
        arguments
    };
    Recipe {
        new_files: forwarding_headers(&choices[1]),
        builds: choices.iter().map(arguments).collect(),
        run: vec![project.top.join(&program).into()],
        ..Recipe::default()
    }
}

/// A source that another includes is compiled as a part of that one.
fn files_to_compile<'a>(sources: &[&'a Source]) -> impl Iterator<Item = &'a Path> {
    let names = sources.iter().flat_map(|source| &source.includes);
    let included: HashSet<String> = names.map(|name| lower_case_file_name(name)).collect();
    let is_compiled = move |source: &&&Source| {
        let name = lower_case_file_name(&source.path.to_string_lossy());
        source.is_main || !(is_header(source) || included.contains(&name))
    };
    sources.iter().filter(is_compiled).map(|source| source.path.as_path())
}

/// On Windows, `#include "lib\Util.h"` finds `lib/util.h`. To have that work everywhere, this makes
/// a file with the name as it is written, which includes the real one.
fn forwarding_headers(sources: &[&Source]) -> Vec<(PathBuf, String)> {
    let real_names: Vec<&str> =
        sources.iter().filter_map(|source| source.path.file_name()?.to_str()).collect();
    let mut headers = Vec::new();
    for source in sources {
        for written in BTreeSet::from_iter(&source.includes) {
            let wanted = lower_case_file_name(written);
            if !real_names.iter().any(|name| written.rsplit('/').next() == Some(name))
                && let Some(real) = real_names.iter().find(|name| name.to_lowercase() == wanted)
            {
                let text = format!("#include \"{real}\"\n");
                headers.push((source.path.with_file_name(written), text));
            }
        }
    }
    headers
}

/// The name in each `#include "name"`.
fn included_names<'a>(tokens: &[&'a str]) -> Vec<&'a str> {
    let name = |three: &[&'a str]| match three {
        ["#", "include", name] => name.strip_prefix('"')?.strip_suffix('"'),
        _ => None,
    };
    tokens.windows(3).filter_map(name).collect()
}

/// Leaves out what is between `#if 0` and its `#else` or `#endif`.
fn without_disabled_code<'a>(tokens: &[&'a str]) -> Vec<&'a str> {
    let (mut kept, mut depth) = (Vec::new(), 0);
    for (place, token) in tokens.iter().enumerate() {
        match (&tokens[place..], depth) {
            (["#", "if", "0", ..], _) | (["#", "if" | "ifdef" | "ifndef", ..], 1..) => depth += 1,
            (["#", "endif", ..], 1..) | (["#", "else" | "elif", ..], 1) => depth -= 1,
            (_, 0) => kept.push(*token),
            _ => {}
        }
    }
    kept
}

/// Whether `main(…)` has a body. A call or a declaration ends in `;`.
fn defines_main(tokens: &[&str]) -> bool {
    let after_each_main = tokens.split(|token| *token == "main").skip(1);
    after_each_main.filter(|rest| rest.first() == Some(&"(")).any(|rest| {
        let after_brackets = rest.iter().skip_while(|token| **token != ")").nth(1);
        after_brackets.is_some_and(|token| ["{", "-"].contains(token) || is_word(token))
    })
}

fn is_header(source: &Source) -> bool {
    HEADERS.contains(&extension(&source.path).as_str())
}

fn lower_case_file_name(path: &str) -> String {
    path.rsplit(['/', '\\']).next().unwrap_or(path).to_lowercase()
}
