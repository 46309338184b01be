//! Programs in Python. Any file can be run, so the program is the one that no other imports.

use std::path::{Path, PathBuf};

use super::source::{Project, Recipe, Source};
use super::tokens::{is_word, tokens};

pub fn read(source: &mut Source) {
    let tokens = tokens(&source.text, "#");
    source.uses = statements(&tokens).iter().flat_map(|words| imported_modules(words)).collect();
    source.proper_path = source.path.with_extension("py");
    // A comment in the first two lines may name the encoding.
    let mut first_lines = source.text.lines().take(2);
    source.allows_old_encoding =
        first_lines.any(|line| line.contains("coding") && !line.to_lowercase().contains("utf"));

    let name = source.path.file_stem().unwrap_or_default().to_string_lossy();
    let is_test = name.starts_with("test_")
        || ["unittest", "pytest"].iter().any(|module| source.uses.contains(Path::new(module)));
    source.is_main = name != "__init__" && !is_test && tokens.iter().any(|token| is_word(token));
    // A test imports the program, which is still the program.
    if is_test {
        source.uses.clear();
    }
}

pub fn recipe(project: &Project) -> Recipe {
    Recipe { run: vec![project.top.join(&project.main.proper_path).into()], ..Recipe::default() }
}

/// Splits tokens into simple statements. A line goes on while a bracket is open.
fn statements<'a>(tokens: &[&'a str]) -> Vec<Vec<&'a str>> {
    let (mut statements, mut words, mut depth) = (Vec::new(), Vec::new(), 0_usize);
    for &token in tokens {
        match token {
            "(" => depth += 1,
            ")" => depth = depth.saturating_sub(1),
            "\n" | ";" | ":" if depth == 0 => statements.push(std::mem::take(&mut words)),
            "\n" => {}
            _ => words.push(token),
        }
    }
    statements.push(words);
    statements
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
    let package = module(statement[..place].strip_prefix(&["from"]).unwrap_or_default());
    let names = statement[place + 1..].split(|word| *word == ",");
    names.map(|words| package.join(module(words))).chain([package.clone()]).collect()
}
