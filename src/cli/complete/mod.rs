//! Play by TAB. Each shell's script passes its line to the hidden `__complete`,
//! which reads the view, writes nothing, and is silent about any trouble.

mod bash;
mod offer;
mod saved;
mod tab;

use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};

use clap::ValueEnum;
use offer::Offer;

use super::app::App;
use super::options::Options;
use super::reply::Reply;
use super::walk::Place;
use super::{games, system};

#[derive(Clone, Copy, ValueEnum)]
pub(super) enum Shell {
    Bash,
    Zsh,
    Fish,
}

impl Shell {
    pub(super) fn script(self) -> &'static str {
        match self {
            Self::Bash => include_str!("scripts/quente.bash"),
            Self::Zsh => include_str!("scripts/_quente"),
            Self::Fish => include_str!("scripts/quente.fish"),
        }
    }
}

pub(super) fn run(
    root: clap::Command,
    bash_word: Option<&OsStr>,
    words: &[OsString],
    app: &mut App,
) -> Reply {
    let lines: Vec<String> = match bash_word {
        None => offers(root, words, app).iter().map(Offer::line).collect(),
        Some(word) => {
            let line = bash::Line::split(words, word);
            offers(root, &line.words, app).iter().filter_map(|offer| line.reply(offer)).collect()
        }
    };
    app.voice.document("offers", &lines.join("\n"))
}

/// What could stand for the last word. The first is the program's name.
fn offers(root: clap::Command, words: &[OsString], app: &mut App) -> Vec<Offer> {
    let [_, earlier @ .., typed] = words else { return Vec::new() };
    let options = Options::glean(earlier);
    let mut elsewhere = options.data_dir.as_deref().map(|dir| games::store(Some(&expanded(dir))));
    let store = elsewhere.as_mut().unwrap_or(&mut app.store);
    let lang = options.chosen_lang().unwrap_or(app.voice.lang);
    let offers = tab::offers(&Place::of(root, earlier), &typed.to_string_lossy(), store, lang);
    store.take_warnings();
    offers
}

/// Expands a leading `$NAME` or `${NAME}`, which a shell leaves alone until the line runs.
fn expanded(path: &Path) -> PathBuf {
    let mut parts = path.iter();
    let name = parts.next().and_then(|first| first.to_str()?.strip_prefix('$'));
    let value = name.and_then(|name| system::variable(name.trim_matches(['{', '}'])));
    value.map_or_else(|| path.into(), |value| Path::new(&value).join(parts))
}
