//! The folders of `src` import each other in one direction, as `docs/architecture.md` says.

use std::fs;
use std::path::Path;

/// Each path such as `crate::store::Envelope` in a file, without its `crate::`. Comments and unit
/// tests do not count.
fn imports(file: &Path) -> Vec<String> {
    let text = fs::read_to_string(file).unwrap();
    let lines = text.lines().take_while(|line| *line != "mod tests {");
    let code: String = lines.map(str::trim).filter(|line| !line.starts_with("//")).collect();
    let mut paths = Vec::new();
    for rest in code.split("crate::").skip(1) {
        let end = rest.find(|letter: char| !letter.is_alphanumeric() && !"_:".contains(letter));
        let (stem, rest) = rest.split_at(end.unwrap());
        let names = rest.strip_prefix('{').map_or("", |list| list.split('}').next().unwrap());
        paths.extend(names.split(',').map(|name| format!("{stem}{}", name.trim())));
    }
    paths
}

/// Whether a file at the path `from` may import `to`.
fn is_allowed(from: &[&str], to: &[&str]) -> bool {
    match (from, to) {
        (["games", game, _, ..], ["games", other, ..])
        | (["cli", "frontends", game, _, ..], ["cli", "frontends", other, _, ..]) => {
            game == other || ["guessing", "info", "traits"].contains(other)
        }
        (["cli" | "saved.rs" | "lib.rs", ..], _) => true,
        (["store", ..], [folder, ..]) => !["cli", "saved"].contains(folder),
        (_, [folder, ..]) => !["cli", "saved", "store"].contains(folder),
        _ => true,
    }
}

#[test]
fn each_folder_imports_only_what_is_below_it() {
    let mut count = 0;
    let files = walkdir::WalkDir::new("src").into_iter().map(|entry| entry.unwrap().into_path());
    for file in files.filter(|file| file.extension().is_some_and(|extension| extension == "rs")) {
        let from: Vec<&str> = file.iter().skip(1).map(|part| part.to_str().unwrap()).collect();
        for path in imports(&file) {
            let to: Vec<&str> = path.split("::").collect();
            assert!(is_allowed(&from, &to), "{} may not import {path}", file.display());
            count += 1;
        }
    }
    assert!(count > 500, "only {count} imports were found");
}
