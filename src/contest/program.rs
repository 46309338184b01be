//! A command that runs with no shell, and the files that a `*` in it stands for.

use std::ffi::{OsStr, OsString};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use glob::Pattern;

/// A command that is split into words.
#[derive(Clone)]
pub struct Program {
    pub name: OsString,
    pub args: Vec<OsString>,
    /// The student's folder that it runs in, if any, as an absolute path.
    pub folder: Option<PathBuf>,
}

impl Program {
    pub fn command(&self) -> Command {
        let mut command = Command::new(self.path());
        command.args(&self.args);
        if let Some(folder) = &self.folder {
            command.current_dir(folder);
        }
        command
    }

    /// The program's file, or a bare name to look for in `PATH`. A path such as `./bot` is joined
    /// to the folder, because systems differ on which folder it would start from.
    pub fn path(&self) -> PathBuf {
        let path = Path::new(&self.name);
        match &self.folder {
            Some(folder) if path.components().count() > 1 => folder.join(path),
            _ => path.into(),
        }
    }

    /// In a folder, replaces each word that has a `*` with the files that match it. The error is a
    /// word that matches nothing. One such argument is left out if another has a match, so that
    /// `cc *.c *.cpp` builds either kind.
    pub fn with_patterns_expanded(&self) -> Result<Self, OsString> {
        let Some(folder) = &self.folder else { return Ok(self.clone()) };
        let expand = |word: &OsString| match word.to_str() {
            Some(pattern) if is_pattern(word) => matching_files(folder, pattern),
            _ => vec![word.clone()],
        };
        let patterns: Vec<&OsString> = self.args.iter().filter(|word| is_pattern(word)).collect();
        if !patterns.is_empty() && patterns.iter().all(|word| expand(word).is_empty()) {
            return Err(patterns[0].clone());
        }
        let mut words = expand(&self.name).into_iter();
        let name = words.next().ok_or_else(|| self.name.clone())?;
        let args = words.chain(self.args.iter().flat_map(expand)).collect();
        Ok(Self { name, args, folder: self.folder.clone() })
    }
}

fn is_pattern(word: &OsStr) -> bool {
    word.as_encoded_bytes().contains(&b'*')
}

/// The files in `folder` that match a pattern such as `*.c` or `src/*.c`, in order. Each starts
/// with `./`, so that a file called `-o.c` is not taken for an option.
fn matching_files(folder: &Path, pattern: &str) -> Vec<OsString> {
    let mut paths = vec![OsString::from(".")];
    for part in pattern.split(std::path::is_separator).filter(|part| !["", "."].contains(part)) {
        let step_into = |path: &OsString| {
            let names = matching_names(&folder.join(path), part);
            let join = |name: OsString| [path.as_os_str(), &name].join(OsStr::new("/"));
            names.into_iter().map(join).collect::<Vec<_>>()
        };
        paths = paths.iter().flat_map(step_into).collect();
    }
    paths.retain(|path| folder.join(path).is_file());
    paths.sort();
    paths
}

/// The names in `folder` that match one part of a pattern. Only `*` is special. It does not match
/// a hidden file, such as the `._bot.c` that macOS puts in a zip.
fn matching_names(folder: &Path, part: &str) -> Vec<OsString> {
    if !part.contains('*') {
        return vec![part.into()];
    }
    let escaped: Vec<String> = part.split('*').map(Pattern::escape).collect();
    let Ok(pattern) = Pattern::new(&escaped.join("*")) else { return Vec::new() };
    let is_match = |name: &OsString| {
        let name = name.to_string_lossy();
        pattern.matches(&name) && name.starts_with('.') == part.starts_with('.')
    };
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries.map(|entry| entry.file_name()).filter(is_match).collect()
}
