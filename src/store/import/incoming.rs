//! What an import remembers of the rounds that it has read, so that it can find the copies of a
//! round, and the names that do not agree. It is a few bytes a round, as there may be millions.

use std::collections::{BTreeMap, HashMap};
use std::path::{Path, PathBuf};

use serde::Serialize;

use crate::store::formats::envelope::Envelope;
use crate::store::player_key::PlayerKey;

/// A file, and a name that some of its rounds have.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct Source {
    pub(crate) path: PathBuf,
    pub(crate) player: Option<String>,
}

impl Source {
    fn key(&self) -> Option<PlayerKey> {
        self.player.as_deref().map(PlayerKey::of)
    }
}

/// Two sources that have the same round under different names.
pub(crate) struct NameClash(pub(crate) [Source; 2]);

/// A name that comes from files that have no round in common, and so may belong to two people.
#[derive(Serialize)]
pub(crate) struct SharedName {
    pub(crate) player: String,
    pub(crate) files: Vec<String>,
}

/// One round that was read. These sort by identity, and then by when the round ended.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Entry {
    identity: u64,
    ended_ms: i64,
    /// How many rounds were read before it.
    pub(super) number: u32,
    /// An index into [`Incoming::sources`].
    source: u32,
}

#[derive(Default)]
pub(super) struct Incoming {
    entries: Vec<Entry>,
    sources: Vec<Source>,
    indexes: HashMap<Source, u32>,
}

impl Incoming {
    pub(super) fn add(&mut self, round: &Envelope, path: &Path) {
        let source = Source { path: path.into(), player: round.player.clone() };
        let source = *self.indexes.entry(source).or_insert_with_key(|source| {
            self.sources.push(source.clone());
            self.sources.len() as u32 - 1
        });
        let ended_ms = round.ended.map_or(0, |ended| ended.as_millisecond());
        let number = self.entries.len() as u32;
        self.entries.push(Entry { identity: round.identity(), ended_ms, number, source });
    }

    pub(super) fn len(&self) -> usize {
        self.entries.len()
    }

    pub(super) fn source_count(&self) -> usize {
        self.sources.len()
    }

    /// Puts the copies of each round together. Call it after the last `add`, and before the rest.
    pub(super) fn sort(&mut self) {
        self.entries.sort_unstable();
    }

    /// The copies of each round. The one that ended first comes first.
    pub(super) fn rounds(&self) -> impl Iterator<Item = &[Entry]> {
        self.entries.chunk_by(|a, b| a.identity == b.identity)
    }

    /// The copies of the round that has this identity. There may be none.
    pub(super) fn copies_of(&self, identity: u64) -> &[Entry] {
        let rest = &self.entries[self.entries.partition_point(|entry| entry.identity < identity)..];
        &rest[..rest.iter().take_while(|entry| entry.identity == identity).count()]
    }

    /// The name that a round comes with, in any of its `copies`.
    pub(super) fn player_of(&self, copies: &[Entry]) -> Option<&str> {
        self.named_sources(copies).next()?.player.as_deref()
    }

    fn named_sources(&self, copies: &[Entry]) -> impl Iterator<Item = &Source> {
        let sources = copies.iter().map(|entry| &self.sources[entry.source as usize]);
        sources.filter(|source| source.player.is_some())
    }

    pub(super) fn name_clash(&self) -> Option<NameClash> {
        self.rounds().find_map(|copies| {
            let mut sources = self.named_sources(copies);
            let first = sources.next()?;
            let other = sources.find(|other| other.key() != first.key())?;
            Some(NameClash([first.clone(), other.clone()]))
        })
    }

    pub(super) fn shared_names(&self) -> Vec<SharedName> {
        // Sources of one name are one person if they are in the same file, or share a round.
        let (mut people, mut first_in_file) = (Groups::new(self.sources.len()), HashMap::new());
        for (index, source) in self.sources.iter().enumerate() {
            people.join(index, *first_in_file.entry((&source.path, source.key())).or_insert(index));
        }
        for copies in self.rounds().filter(|copies| copies.len() > 1) {
            let indexes = copies.iter().map(|entry| entry.source as usize);
            let named: Vec<usize> =
                indexes.filter(|&index| self.sources[index].player.is_some()).collect();
            named.iter().for_each(|&index| people.join(index, named[0]));
        }
        let mut by_name = BTreeMap::<PlayerKey, SharedName>::new();
        for (index, Source { path, player }) in self.sources.iter().enumerate() {
            if let Some(player) = player.as_ref().filter(|_| people.first_of(index) == index) {
                let new = || SharedName { player: player.clone(), files: Vec::new() };
                let name = by_name.entry(PlayerKey::of(player)).or_insert_with(new);
                name.files.push(path.to_string_lossy().into());
            }
        }
        by_name.into_values().filter(|name| name.files.len() > 1).collect()
    }
}

/// A union-find: items that are joined into groups. Each item points to an earlier one of its group.
struct Groups(Vec<usize>);

impl Groups {
    fn new(count: usize) -> Self {
        Self((0..count).collect())
    }

    fn first_of(&self, mut item: usize) -> usize {
        while self.0[item] != item {
            item = self.0[item];
        }
        item
    }

    fn join(&mut self, one: usize, other: usize) {
        let (one, other) = (self.first_of(one), self.first_of(other));
        self.0[one.max(other)] = one.min(other);
    }
}
