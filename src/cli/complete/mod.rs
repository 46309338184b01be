//! TAB completion. Each shell's script passes the line so far to the hidden command `__complete`,
//! which prints what could come next. It saves nothing, and never reports an error.

mod bash;
pub mod ids;
mod sources;
mod tab;

use std::ffi::OsString;
use std::path::PathBuf;

use bash::BashLine;
use clap::{Args, ValueEnum};
use sources::{Completion, expand_path};
use tab::{CompletionKind, Completions};

use super::app::{App, open_store};
use super::args::{CommandPath, GlobalOptions};
use super::frontends::info::GameInfo;
use super::output::Reply;
use super::terminal::Offer;
use crate::Lang;
use crate::store::Store;
use crate::text::text;

#[derive(Args)]
pub struct CompleteArgs {
    /// The word that bash will replace. `words` is then the line up to the cursor.
    #[arg(long, allow_hyphen_values = true)]
    bash: Option<OsString>,
    /// Print the kind first: `files`, `folders`, or `words` and perhaps a note to show.
    #[arg(long)]
    kind: bool,
    #[arg(last = true)]
    words: Vec<OsString>,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Shell {
    Bash,
    Zsh,
    Fish,
    Powershell,
}

impl Shell {
    pub fn script(self) -> &'static str {
        match self {
            Self::Bash => include_str!("../../../completions/quente.bash"),
            Self::Zsh => include_str!("../../../completions/_quente"),
            Self::Fish => include_str!("../../../completions/quente.fish"),
            Self::Powershell => include_str!("../../../completions/quente.ps1"),
        }
    }
}

/// Prints one completion on each line.
pub fn complete(args: &CompleteArgs, app: &mut App) -> Reply {
    if let Some(replaced) = &args.bash {
        let line = BashLine::parse(&args.words, replaced);
        let found = completions(&line.words, app).found;
        let lines: Vec<String> = found.iter().filter_map(|one| line.insertion(one)).collect();
        return app.mode.document("offers", &lines.join("\n"));
    }
    let Completions { mut found, kind } = completions(&args.words, app);
    let mut lines = Vec::new();
    match (args.kind, kind, found.last_mut()) {
        (true, CompletionKind::Files, _) => lines.push("files".into()),
        (true, CompletionKind::Folders, _) => lines.push("folders".into()),
        (true, CompletionKind::Sample(note), _) => lines.push(format!("words\t{note}")),
        (true, CompletionKind::Words, _) => lines.push("words".into()),
        // Fish has no heading for its list, so the note stands beside the last offer.
        (false, CompletionKind::Sample(note), Some(last)) => last.description = note,
        _ => {}
    }
    lines.extend(found.iter().map(Completion::to_line));
    app.mode.document("offers", &lines.join("\n"))
}

/// The completions of the last word of a shell's command.
fn completions(words: &[OsString], app: &mut App) -> Completions {
    // Settings such as `QUENTE_DATA_DIR=other` may come before the program's name.
    let is_setting = |word: &&OsString| word.to_str().is_some_and(is_assignment);
    let (settings, command) = words.split_at(words.iter().take_while(is_setting).count());
    let [_, earlier @ .., prefix] = command else { return Completions::default() };
    let as_options =
        settings.iter().filter_map(|setting| match setting.to_str()?.split_once('=')? {
            (_, "") => None,
            ("QUENTE_DATA_DIR", folder) => Some(format!("--data-dir={folder}").into()),
            ("QUENTE_LANG", lang) => Some(format!("--lang={lang}").into()),
            _ => None,
        });
    let options = GlobalOptions::scan_leniently(&[as_options.collect(), earlier.to_vec()].concat());
    let lang = options.lang.unwrap_or(app.lang());
    let open = |folder: PathBuf| open_store(Some(&expand_path(&folder)));
    let mut chosen_store = options.data_dir.map(open);
    let store = chosen_store.as_mut().unwrap_or(&mut app.store);
    let path = CommandPath::follow(earlier);
    tab::completions(&path, &prefix.to_string_lossy(), store, lang)
}

/// Whether a shell takes a word for `NAME=value`.
fn is_assignment(word: &str) -> bool {
    let is_name = |name: &str| name.chars().all(|letter| letter.is_alphanumeric() || letter == '_');
    word.split_once('=').is_some_and(|(name, _)| is_name(name))
}

/// What TAB offers inside `play`. A line that has no verb is a move, and verbs are offered only if
/// no move is.
pub fn offers_in_play(typed: &str, game: &GameInfo, store: &mut Store, lang: Lang) -> Vec<Offer> {
    // These lines are quoted as in bash. Nothing is replaced, so an insertion is what is missing.
    let line = BashLine::parse(&[typed.into()], "".as_ref());
    let [earlier @ .., prefix] = &line.words[..] else { return Vec::new() };
    let mut paths = vec![CommandPath::follow_in_play(game, earlier)];
    if paths[0].command.has_subcommands() {
        let as_move = [&[game.move_verb.name().into()], earlier].concat();
        paths.insert(0, CommandPath::follow_in_play(game, &as_move));
    }
    let mut offers = Vec::new();
    for path in paths {
        let Completions { found, kind } =
            tab::completions(&path, &prefix.to_string_lossy(), store, lang);
        let offer = |one: &Completion| {
            Some(Offer { label: one.value.trim().into(), ending: line.ending(one)? })
        };
        offers.extend(found.iter().filter_map(offer));
        if let (CompletionKind::Sample(_), Some(last)) = (kind, offers.last()) {
            // This entry is only a label. It copies the last ending, so that the common prefix,
            // which TAB inserts, stays the same.
            let label = text!("(a sample)", "(amostra)").get(lang).into();
            offers.push(Offer { label, ending: last.ending.clone() });
        }
        if !offers.is_empty() {
            break;
        }
    }
    offers
}
