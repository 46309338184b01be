//! Programs in Python. Any file can be run, so the program is the one that no other imports.

use std::env;
use std::path::{Path, PathBuf};

use super::source::{Project, Recipe, Source};
use super::tokens::{INDENT, LINE_END, is_word, strings, tokens};

pub fn read(source: &mut Source) {
    let tokens = tokens(&source.text, "#");
    let lines = logical_lines(&tokens);
    let statements = lines.iter().flat_map(|line| line.split(|token| [";", ":"].contains(token)));
    source.uses = statements.flat_map(imported_modules).collect();
    source.strings = strings(&tokens);
    source.proper_path = source.path.with_extension("py");
    // A comment in the first two lines may name the encoding.
    let mut first_lines = source.text.lines().take(2);
    source.allows_old_encoding =
        first_lines.any(|line| line.contains("coding") && !line.to_lowercase().contains("utf"));
    // PyCharm starts each project with a `main.py` that only greets.
    let is_sample =
        source.strings.iter().any(|string| string == "PyCharm") && !tokens.contains(&"input");
    source.is_main = lines.iter().any(|line| does_something(line))
        && !is_sample
        && !source.proper_path.ends_with("__init__.py");
}

/// Whether `source` is the program: it does something, and it is no test and no other's module.
pub fn starts_the_program(source: &Source, all: &[Source]) -> bool {
    // A module may import the program back, or be left over and imported by nothing.
    let is_in_use = |module: &Source| {
        module.is_main
            || all.iter().any(|other| other.path != source.path && module.is_used_by(other))
    };
    let imports_it =
        |other: &Source| source.is_used_by(other) && !is_test(other, all) && is_in_use(other);
    source.is_main && !is_test(source, all) && !all.iter().any(imports_it)
}

/// A name such as `teste.py` is not enough, since a student may call the program that.
fn is_test(source: &Source, all: &[Source]) -> bool {
    let name = source.path.file_stem().unwrap_or_default().to_string_lossy().to_lowercase();
    let is_named_so = name.split(['_', '-', ' ']).any(|word| word.starts_with("test"));
    ["unittest", "pytest"].iter().any(|module| source.uses.contains(Path::new(module)))
        || (is_named_so && all.iter().any(|other| other.is_main && other.is_used_by(source)))
}

pub fn recipe(project: &Project) -> Recipe {
    // An IDE lets `src/main.py` import `src.logica`, from a folder further up.
    let main = &project.main.proper_path;
    let above = main.ancestors().skip(2).map(|folder| project.top.join(folder));
    let above = env::join_paths(above).ok().filter(|paths| !paths.is_empty());
    Recipe {
        run: vec![project.top.join(main).into()],
        variables: Vec::from_iter(above.map(|paths| ("PYTHONPATH", paths))),
        ..Recipe::default()
    }
}

/// The tokens of each line, after an [`INDENT`] if it has one. A line goes on while a bracket is open.
fn logical_lines<'a>(tokens: &[&'a str]) -> Vec<Vec<&'a str>> {
    let (mut lines, mut line, mut depth) = (Vec::new(), Vec::new(), 0_usize);
    for &token in tokens {
        match token {
            "(" | "[" | "{" => depth += 1,
            ")" | "]" | "}" => depth = depth.saturating_sub(1),
            LINE_END | INDENT if depth > 0 => continue,
            LINE_END | INDENT => lines.push(std::mem::take(&mut line)),
            _ => {}
        }
        line.extend((token != LINE_END).then_some(token));
    }
    lines.push(line);
    lines
}

/// Whether a line runs code when its file is run. Definitions, imports and constants do not.
fn does_something(line: &[&str]) -> bool {
    let count = |signs: [&str; 3]| line.iter().filter(|token| signs.contains(token)).count();
    match line {
        // A bracket that is never closed hides the rest of the file. Python will say where it is.
        _ if count(["(", "[", "{"]) > count([")", "]", "}"]) => true,
        [] | [INDENT | "@" | "class" | "def", ..] | ["async", "def", ..] => false,
        ["import" | "from", ..] if !line.contains(&";") => false,
        ["if" | "for" | "while" | "try" | "with", ..] => true,
        _ => line.contains(&"("),
    }
}

/// `import a.b` imports `a/b`. `from a import b` imports `a`, and `a/b` if there is such a file.
fn imported_modules(statement: &[&str]) -> Vec<PathBuf> {
    let Some(place) = statement.iter().position(|word| *word == "import") else {
        return Vec::new();
    };
    let module = |words: &[&str]| -> PathBuf {
        let names = words.iter().take_while(|word| **word != "as").filter(|word| is_word(word));
        names.map(|name| name.to_lowercase()).collect()
    };
    let package =
        module(statement[..place].splitn(2, |word| *word == "from").nth(1).unwrap_or_default());
    let names = statement[place + 1..].split(|word| *word == ",");
    names.map(|words| package.join(module(words))).chain([package.clone()]).collect()
}
