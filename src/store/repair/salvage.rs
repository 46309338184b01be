//! Finds the rounds in a damaged file, for a repair.
//!
//! The file may have been cut, joined to another, indented, put in a list or saved in another
//! encoding. So it is not read line by line. Instead:
//!
//! 1. It is split into pieces, just before each `{` that can start a round.
//! 2. Each piece is parsed as a round.
//! 3. If that fails, it is tried again as Windows-1252, and with a player's name that is allowed.
//!
//! A round is kept only if it can then be replayed by the rules.

use std::io::{self, BufRead, BufReader, Read, Seek};
use std::path::Path;

use encoding_rs::{Encoding, UTF_8, WINDOWS_1252};
use memchr::memmem;
use serde::Deserialize;
use serde_json::value::RawValue;
use serde_json::{Deserializer, Value};

use crate::store::error::{Error, Flaw};
use crate::store::files::{self, Folder};
use crate::store::formats::envelope::{
    ENVELOPE_KEYS, Envelope, FindCheck, MAX_BYTES, check_round_size,
};
use crate::store::lines::strip_bom;
use crate::store::meta::MAX_NAME_CHARS;
use crate::store::read_progress::Pass;
use crate::text::encoding::decode;

/// The key `game`, which every round has, as it is in UTF-16 and in UTF-32.
const UNDECODED_KEYS: [&str; 2] = ["g\0a\0m\0e", "g\0\0\0a\0\0\0m\0\0\0e"];

/// What to do with each round that is found.
type Visit<'a> = dyn FnMut(Envelope) -> Result<(), Error> + 'a;

/// What a salvage could not keep as it was.
#[derive(Default)]
pub(super) struct Salvaged {
    /// How many rounds could not be read.
    pub(super) unreadable: u64,
    /// How many rounds had a name that is not allowed, which was cut or removed.
    pub(super) names_changed: u64,
}

/// Visits each valid round in a file, in order. A round of a newer format is an error.
pub(super) fn salvage(path: &Path, folder: &Folder, visit: &mut Visit) -> Result<Salvaged, Error> {
    let failed = Error::reading(path);
    let Some(mut file) = files::open_if_exists(path).map_err(&failed)? else {
        return Ok(Salvaged::default());
    };
    let mut start = Vec::new();
    (&file).take(3).read_to_end(&mut start).and_then(|_| file.rewind()).map_err(&failed)?;

    let pass = folder.progress.pass(file.metadata().map_err(&failed)?.len());
    let mut salvager =
        Salvager { path, find_check: folder.find_check, pass, visit, counts: Salvaged::default() };
    salvager.run(&mut decode(&file), &UNDECODED_KEYS)?;
    // `quente` appends UTF-8 even to a history that an editor saved as UTF-16.
    if Encoding::for_bom(&start).is_some_and(|(encoding, _)| encoding != UTF_8) {
        file.rewind().map_err(&failed)?;
        salvager.run(&mut file, &[])?;
    }
    Ok(salvager.counts)
}

/// Visits the rounds of one file, and counts those that cannot be read.
struct Salvager<'a> {
    path: &'a Path,
    find_check: FindCheck,
    pass: Pass,
    visit: &'a mut Visit<'a>,
    counts: Salvaged,
}

impl Salvager<'_> {
    /// It stops with an error at a piece that has one of the `refused` texts.
    fn run(&mut self, source: &mut dyn Read, refused: &[&str]) -> Result<(), Error> {
        let mut pieces = Pieces { source: BufReader::new(source), next: Vec::new() };
        while let Some(piece) = pieces.next().map_err(Error::reading(self.path))? {
            if refused.iter().any(|text| memmem::find(&piece, text.as_bytes()).is_some()) {
                return Err(Error::UnknownEncoding(self.path.into()));
            }
            self.pass.advance_by(piece.len());
            match read_round(strip_bom(&piece), self.find_check) {
                Ok((round, is_name_changed)) => {
                    self.counts.names_changed += u64::from(is_name_changed);
                    (self.visit)(round)?;
                    self.counts.unreadable += count_rounds(&piece).saturating_sub(1);
                }
                Err(flaw @ Flaw::NewerFormat(_)) => return Err(flaw.at(self.path, None)),
                Err(_) => self.counts.unreadable += count_rounds(&piece),
            }
        }
        Ok(())
    }
}

/// Splits a text just before each `{` that can start a round.
struct Pieces<R> {
    source: R,
    /// The part of the next piece that has been read.
    next: Vec<u8>,
}

impl<R: BufRead> Pieces<R> {
    fn next(&mut self) -> io::Result<Option<Vec<u8>>> {
        let mut piece = std::mem::take(&mut self.next);
        while piece.len() < MAX_BYTES {
            let read = piece.len();
            if (&mut self.source).take(MAX_BYTES as u64).read_until(b'{', &mut piece)? == 0 {
                break;
            }
            if read > 1 && starts_round(&piece[..read], &piece[read..]) {
                self.next = piece.split_off(read - 1);
                break;
            }
        }
        Ok(Some(piece).filter(|piece| !piece.is_empty()))
    }
}

/// Whether a round can start at the last byte of `before`. That byte must be a `{` with a key after
/// it. Either the `{` starts a line, or the key is one that an envelope has.
fn starts_round(before: &[u8], after: &[u8]) -> bool {
    let Some(rest) = after.trim_ascii_start().strip_prefix(b"\"") else { return false };
    let key = rest.split(|&byte| byte == b'"').next().unwrap_or_default();
    let is_round_key = ENVELOPE_KEYS.iter().any(|known| known.as_bytes() == key);
    before.ends_with(b"\n{") || (before.ends_with(b"{") && is_round_key)
}

/// Estimates how many rounds a damaged text held. It counts two keys that every round has, because
/// damage seldom destroys both.
fn count_rounds(text: &[u8]) -> u64 {
    let count = |key: &str| memmem::find_iter(text, key).count() as u64;
    count("\"game\"").max(count("\"moves\""))
}

/// The round that a piece starts with, whatever follows it, and whether its name had to change.
fn read_round(piece: &[u8], find_check: FindCheck) -> Result<(Envelope, bool), Flaw> {
    let check = |text: &str| {
        Envelope::<Box<RawValue>>::parse(text.as_bytes(), find_check)?.check(find_check)
    };
    let as_written = first_value(piece).ok_or(Flaw::NotJson).and_then(|json| check(json.get()));
    if matches!(as_written, Ok(_) | Err(Flaw::NewerFormat(_))) {
        return Ok((as_written?, false));
    }
    check_round_size(piece)?;
    let as_windows_1252 = WINDOWS_1252.decode_without_bom_handling(piece).0;
    let json = first_value(piece).or_else(|| first_value(as_windows_1252.as_bytes()));
    let mut envelope: Value = json.and_then(|json| json.get().parse().ok()).ok_or(Flaw::NotJson)?;
    let is_name_changed = envelope.get_mut("player").is_some_and(make_name_valid);
    Ok((check(&envelope.to_string())?, is_name_changed))
}

/// Cuts a name that is too long, and takes out its control characters. If nothing is left, the round
/// has no name. Returns whether that changed it.
fn make_name_valid(player: &mut Value) -> bool {
    let name = match &*player {
        Value::String(name) => name.clone(),
        Value::Number(number) => number.to_string(),
        _ => String::new(),
    };
    let name: String =
        name.chars().filter(|letter| !letter.is_control()).take(MAX_NAME_CHARS).collect();
    let valid = if name.is_empty() { Value::Null } else { name.into() };
    std::mem::replace(player, valid) != *player
}

/// The JSON value that `text` starts with, whatever follows it.
fn first_value(text: &[u8]) -> Option<&RawValue> {
    Deserialize::deserialize(&mut Deserializer::from_slice(text)).ok()
}
