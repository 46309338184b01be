//! The files of `src` import each other in one direction, as `docs/architecture.md` says.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

/// The code of each file, without its unit tests, by its module's path, such as `crate::cli::app`.
type Sources = BTreeMap<String, String>;

fn read_sources(folder: &Path, module: &str, sources: &mut Sources) {
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        let name = path.file_stem().unwrap().to_str().unwrap();
        let is_root = matches!(name, "mod" | "lib");
        let module = if is_root { module.into() } else { format!("{module}::{name}") };
        if path.is_dir() {
            read_sources(&path, &module, sources);
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            let text = fs::read_to_string(&path).unwrap();
            let lines = text.lines().take_while(|line| *line != "mod tests {");
            let code = lines.filter(|line| !line.trim_start().starts_with("//"));
            sources.insert(module, code.map(|line| format!("\n{line}")).collect());
        }
    }
}

/// The full path of each name in the statements of `module` that start with `keyword`.
fn used_paths(module: &str, keyword: &str, sources: &Sources) -> Vec<String> {
    let mut paths = Vec::new();
    for rest in sources[module].split(&format!("\n{keyword} ")).skip(1) {
        let statement = rest.split(';').next().unwrap();
        let (stem, names) = statement.split_once('{').unwrap_or(("", statement));
        for name in names.split([',', '}']).map(str::trim).filter(|name| !name.is_empty()) {
            let mut path: Vec<&str> = module.split("::").collect();
            for part in stem.split("::").chain(name.split("::")) {
                match part {
                    "crate" => path.truncate(1),
                    "super" => drop(path.pop()),
                    "self" | "" => {}
                    _ => path.push(part),
                }
            }
            paths.push(path.join("::"));
        }
    }
    paths
}

/// The module that defines what `path` names. It follows `pub use` to the original.
fn defining_module(path: &str, sources: &Sources) -> String {
    let Some((parent, name)) = path.rsplit_once("::").filter(|_| !sources.contains_key(path))
    else {
        return path.into();
    };
    let module = defining_module(parent, sources);
    let exports = ["pub use", "pub(crate) use", "pub(super) use"];
    let mut exported = exports.iter().flat_map(|keyword| used_paths(&module, keyword, sources));
    match exported.find(|export| export.ends_with(&format!("::{name}")) && export != path) {
        Some(original) => defining_module(&original, sources),
        None if module == parent => module,
        None => defining_module(&format!("{module}::{name}"), sources),
    }
}

/// Each module, and the others that it imports. A `mod.rs` also imports a child that it calls.
fn imports() -> BTreeMap<String, BTreeSet<String>> {
    let mut sources = Sources::new();
    read_sources(Path::new("src"), "crate", &mut sources);
    let mut imports = BTreeMap::new();
    for (module, code) in &sources {
        let paths = used_paths(module, "use", &sources);
        let mut found: BTreeSet<String> =
            paths.iter().map(|path| defining_module(path, &sources)).collect();
        let body: String = code.lines().filter(|line| !line.contains("use ")).collect();
        let is_called = |child: &&String| {
            let name = child.strip_prefix(&format!("{module}::"));
            name.is_some_and(|name| body.contains(&format!("{name}::")))
        };
        found.extend(sources.keys().filter(is_called).cloned());
        found.remove(module);
        imports.insert(module.clone(), found);
    }
    let count: usize = imports.values().map(BTreeSet::len).sum();
    assert!(count > 500, "only {count} imports were found");
    imports
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    let mut left = imports();
    // Take away the files that import none of those left, and those that none of them imports.
    // Whatever remains is in a circle.
    loop {
        let before = left.clone();
        left.retain(|module, imported| {
            imported.retain(|other| before.contains_key(other));
            !imported.is_empty() && before.values().any(|others| others.contains(module))
        });
        if left == before {
            break;
        }
    }
    assert!(left.is_empty(), "{left:#?}");
}

#[test]
fn each_layer_imports_only_what_is_below_it() {
    for (module, imported) in imports() {
        let from: Vec<&str> = module.split("::").skip(1).collect();
        for other in imported {
            let to: Vec<&str> = other.split("::").skip(1).collect();
            let is_allowed = match (&from[..], &to[..]) {
                (["store" | "contest" | "guessing", ..], ["games" | "saved", ..]) => false,
                (["games" | "guessing", ..], ["store" | "saved" | "contest", ..]) => false,
                (["games", game, ..], ["games", other, ..]) => game == other,
                (["cli", "games", game, ..], ["cli", "games", other, ..]) => {
                    game == other || *other == "guessing"
                }
                (_, ["cli", ..]) => from.first() == Some(&"cli"),
                _ => true,
            };
            assert!(is_allowed, "{module} may not import {other}");
        }
    }
}
