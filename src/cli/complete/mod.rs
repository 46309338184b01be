//! TAB completion. Each shell's script passes the line so far to the hidden command `__complete`,
//! which prints what could come next. It saves nothing, and never reports an error.

mod bash;
mod sources;
mod tab;

use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};

use clap::ValueEnum;
use sources::Completion;

use super::app::{App, open_store};
use super::output::Reply;
use super::parse::{CommandPath, GlobalOptions, env_var};

#[derive(Clone, Copy, ValueEnum)]
pub enum Shell {
    Bash,
    Zsh,
    Fish,
}

impl Shell {
    pub fn script(self) -> &'static str {
        match self {
            Self::Bash => include_str!("scripts/quente.bash"),
            Self::Zsh => include_str!("scripts/_quente"),
            Self::Fish => include_str!("scripts/quente.fish"),
        }
    }
}

/// Prints one completion on each line. `bash_word` is given only by bash: see [`bash::BashLine`].
pub fn complete(
    root: clap::Command,
    bash_word: Option<&OsStr>,
    words: &[OsString],
    app: &mut App,
) -> Reply {
    let lines: Vec<String> = match bash_word {
        None => completions(root, words, app).iter().map(Completion::to_line).collect(),
        Some(word) => {
            let line = bash::BashLine::parse(words, word);
            let completions = completions(root, &line.words, app);
            completions.iter().filter_map(|completion| line.insertion(completion)).collect()
        }
    };
    app.mode.document("offers", &lines.join("\n"))
}

/// The completions of the last word. The first word is the program's name.
fn completions(root: clap::Command, words: &[OsString], app: &mut App) -> Vec<Completion> {
    let [_, earlier @ .., prefix] = words else { return Vec::new() };
    let options = GlobalOptions::scan_leniently(earlier);
    let lang = options.lang.unwrap_or(app.lang());
    let mut chosen_store = options.data_dir.map(|dir| open_store(Some(&expand_variable(&dir))));
    let store = chosen_store.as_mut().unwrap_or(&mut app.store);
    let path = CommandPath::follow(root, earlier);
    tab::completions(&path, &prefix.to_string_lossy(), store, lang)
}

/// Expands a leading `$NAME` or `${NAME}`. A shell does not do that until the line is run.
fn expand_variable(path: &Path) -> PathBuf {
    let mut parts = path.iter();
    let name = parts.next().and_then(|first| first.to_str()?.strip_prefix('$'));
    let value = name.and_then(|name| env_var(name.trim_matches(['{', '}'])));
    value.map_or_else(|| path.into(), |value| Path::new(&value).join(parts))
}
