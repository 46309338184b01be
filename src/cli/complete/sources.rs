//! The completions that come from files: players and rounds from the store, and paths.

use std::collections::{BTreeSet, HashMap};
use std::fs;
use std::path::{Path, PathBuf};

use crate::Lang;
use crate::cli::args::env_var;
use crate::cli::frontends::{AnyGame, RoundSummary, find_game};
use crate::store::{Envelope, PlayerKey, Store, Transaction, expand_home};
use crate::text::text;

/// The most lines of history to read. TAB must be immediate however long the history is.
const MAX_LINES: u64 = 2_000;
const MAX_ROUNDS_OFFERED: usize = 12;

/// One thing that TAB offers.
pub struct Completion {
    pub value: String,
    pub description: String,
    /// How many of the first bytes the shell will expand, so that they must not be quoted. They
    /// are the `~` or the `$HOME` that the user typed at the start of a path.
    pub expanded: usize,
}

impl Completion {
    pub fn new(value: impl Into<String>, description: impl Into<String>) -> Self {
        Self { value: value.into(), description: description.into(), expanded: 0 }
    }

    /// The same, after some text that the user has typed.
    pub fn after(self, typed: &str) -> Self {
        let (value, expanded) = (format!("{typed}{}", self.value), typed.len() + self.expanded);
        Self { value, expanded, ..self }
    }

    /// The line that every shell but bash reads: the value, and a tab before any description.
    pub fn to_line(&self) -> String {
        let Self { value, description, .. } = self;
        if description.is_empty() { value.clone() } else { format!("{value}\t{description}") }
    }
}

/// Reads something from the store. TAB shows no errors, so a failure gives an empty result.
pub fn peek<T: Default>(store: &mut Store, read: impl Fn(&mut Transaction) -> T) -> T {
    store.peek(MAX_LINES, read).unwrap_or_default()
}

/// The players of the open rounds and the latest finished ones, in alphabetical order.
pub fn players(store: &mut Store, lang: Lang) -> Vec<Completion> {
    let players = peek(store, |transaction| {
        let player = |round: &Envelope| Some((round.player.clone()?, round.game.to_string()));
        [transaction.open_round_players(), latest(transaction, usize::MAX, player)].concat()
    });
    // The rounds come newest first, so a player keeps the newest game and the oldest spelling.
    let mut found = HashMap::new();
    for (name, game) in players {
        let Some(game) = find_game(&game).map(|game| game.info.title()) else { continue };
        let description = text!("last played {game}", "último jogo: {game}", game);
        let player = found.entry(PlayerKey::of(&name));
        player.or_insert_with(|| Completion::new("", description.get(lang))).value = name;
    }
    let mut found: Vec<Completion> = found.into_values().collect();
    found.sort_by(|a, b| a.value.cmp(&b.value));
    found
}

/// The ids of the latest rounds that start with `prefix`, newest first: of one game, or of all.
pub fn rounds(
    store: &mut Store,
    only: Option<AnyGame>,
    prefix: &str,
    lang: Lang,
) -> Vec<Completion> {
    let completion = |round: &Envelope| {
        let id = round.id.to_string();
        let game = find_game(&round.game)?;
        if only.is_some_and(|only| only.info.name != round.game) || !id.starts_with(prefix) {
            return None;
        }
        let RoundSummary { settings, result, .. } = (game.summarize)(round).ok()?;
        Some(Completion::new(id, (settings + ", " + result).get(lang)))
    };
    peek(store, |transaction| latest(transaction, MAX_ROUNDS_OFFERED, completion))
}

/// Calls `pick` on the latest rounds, newest first, and collects up to `limit` of its results.
fn latest<T>(
    transaction: &Transaction,
    limit: usize,
    pick: impl Fn(&Envelope) -> Option<T>,
) -> Vec<T> {
    let rounds = transaction.history().in_reverse_file_order().skip_damaged().max_lines(MAX_LINES);
    rounds.filter_map(|round| pick(&round.ok()?)).take(limit).collect()
}

/// The paths that start with `prefix`: first the files, and then the folders, which end with `/`.
/// Hidden ones are offered only once a dot is typed.
pub fn paths(prefix: &str, folders_only: bool) -> Vec<Completion> {
    let (folder, start) = prefix.split_at(prefix.rfind('/').map_or(0, |slash| slash + 1));
    let wants_hidden = start.starts_with('.');
    let (folder, start) = match (prefix, start) {
        (".", _) | (_, "..") => (format!("{prefix}/"), ""),
        _ => (folder.to_owned(), start),
    };
    let entries = fs::read_dir(Path::new(".").join(expand_path(folder.as_ref())));
    let mut found = BTreeSet::new();
    for entry in entries.into_iter().flatten().flatten() {
        let Ok(name) = entry.file_name().into_string() else { continue };
        if !name.starts_with(start) || (name.starts_with('.') && !wants_hidden) {
            continue;
        }
        let is_folder = entry.path().is_dir();
        let path = format!("{folder}{name}{}", if is_folder { "/" } else { "" });
        // A completion is one line of text, and must not control the terminal.
        if (is_folder || !folders_only) && !path.contains(char::is_control) {
            found.insert((is_folder, path));
        }
    }
    let is_expanded = expand_path(folder.as_ref()) != Path::new(&folder);
    let expanded = if is_expanded { folder.find('/').unwrap_or(0) } else { 0 };
    let completion = |(_, path)| Completion { expanded, ..Completion::new(path, "") };
    found.into_iter().map(completion).collect()
}

/// Expands a leading `~`, `$NAME` or `${NAME}`. A shell does not do that until the line is run.
pub fn expand_path(path: &Path) -> PathBuf {
    let mut parts = path.iter();
    let name = parts.next().and_then(|first| first.to_str()?.strip_prefix('$'));
    let value = name.and_then(|name| env_var(name.trim_matches(['{', '}'])));
    value.map_or_else(|| expand_home(path), |value| Path::new(&value).join(parts))
}
