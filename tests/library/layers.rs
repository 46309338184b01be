//! The modules import each other in one direction, as `docs/architecture.md` says.

use std::fs;
use std::path::{Path, PathBuf};

/// Each module may import only those before it.
const CRATE: &str =
    "decoder parse rng lang text table game round puzzle guessing games assignment store saved";
const CLI: &str = "output parse clock terminal app game verbs contest games commands help complete dispatch loops";

fn source_files(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let files = paths.flat_map(|path| if path.is_dir() { source_files(&path) } else { vec![path] });
    files.filter(|path| path.extension().is_some_and(|extension| extension == "rs")).collect()
}

/// The path of a file's module, such as `["cli", "verbs"]` for `src/cli/verbs/mod.rs`.
fn module_of(file: &Path) -> Vec<String> {
    let parts = file.with_extension("");
    let parts = parts.iter().skip(1).map(|part| part.to_str().unwrap().to_owned());
    parts.filter(|part| part != "mod").collect()
}

/// What a file imports from this crate, each as a path from the crate's root.
fn imports(file: &Path) -> Vec<Vec<String>> {
    let text = fs::read_to_string(file).unwrap().replace("\npub use ", "\nuse ");
    let text = text.split("\nmod tests {").next().unwrap();
    let mut imports = Vec::new();
    for statement in text.split("\nuse ").skip(1).map(|rest| rest.split(';').next().unwrap()) {
        let (stem, names) = statement.split_once('{').unwrap_or(("", statement));
        for name in names.trim_end_matches('}').split(',').map(str::trim) {
            let mut path = module_of(file);
            for part in format!("{stem}{name}").split("::") {
                match part {
                    "crate" => path.clear(),
                    "super" => drop(path.pop()),
                    _ => path.push(part.into()),
                }
            }
            imports.push(path);
        }
    }
    imports
}

#[test]
fn no_modules_import_each_other_in_a_circle() {
    let mut checked = 0;
    for file in source_files(Path::new("src")) {
        let module = module_of(&file);
        for import in imports(&file) {
            let depth = module.iter().zip(&import).take_while(|(a, b)| a == b).count();
            let (Some(from), Some(to)) = (module.get(depth), import.get(depth)) else { continue };
            let order = match module[..depth].join("::").as_str() {
                "" if from == "cli" => continue,
                "" if from == "store" && to == "games" => panic!("{file:?} imports a game"),
                "" => CRATE,
                "cli" => CLI,
                "cli::games" if to == "guessing" => continue,
                "games" | "cli::games" => panic!("{file:?} imports another game"),
                _ => continue,
            };
            let place = |name: &String| order.split(' ').position(|listed| listed == name);
            let is_allowed = place(to).is_some() && place(to) < place(from);
            assert!(is_allowed, "{file:?} may not import {to}");
            checked += 1;
        }
    }
    assert!(checked > 100, "the imports were not found");
}
