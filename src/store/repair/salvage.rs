//! Finds the rounds in a damaged file, for a repair.
//!
//! The file may have been cut, joined to another, indented, put in a list or saved in another
//! encoding. So it is not read line by line. Instead:
//!
//! 1. It is split into pieces, just before each `{` that can start a round.
//! 2. Each piece is parsed as a round.
//! 3. If that fails, the piece is tidied: the usual changes that editors and other tools make to
//!    JSON are undone.
//!
//! A round is kept only if it can then be replayed by the rules.

use std::io::{self, BufRead, BufReader, Read, Seek};
use std::path::Path;

use encoding_rs::WINDOWS_1252;
use memchr::memmem;
use serde::Deserialize;
use serde_json::value::RawValue;
use serde_json::{Deserializer, Value};

use crate::decoder::{Decoder, Encoding};
use crate::store::envelope::{
    ENVELOPE_KEYS, Envelope, GameKind, MAX_BYTES, MAX_ID, check_round_size,
};
use crate::store::error::{Error, Flaw};
use crate::store::files::{self, Folder};
use crate::store::format::ROUND_KEYS;
use crate::store::lines::strip_bom;
use crate::store::meta::MAX_NAME_CHARS;
use crate::store::progress::Pass;

/// Every value of a round's `status`.
const STATUSES: [&str; 4] = ["playing", "won", "lost", "given-up"];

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
    (&file).take(8).read_to_end(&mut start).and_then(|_| file.rewind()).map_err(&failed)?;

    // One file may have both encodings. `quente` appends UTF-8 to a history that an editor saved as
    // UTF-16, and a user may append a file in UTF-16 to one in UTF-8.
    let pass = folder.progress.pass(file.metadata().map_err(&failed)?.len());
    let mut salvager =
        Salvager { path, games: folder.games, pass, visit, counts: Salvaged::default() };
    if Encoding::detect(&start) == Encoding::Utf8 {
        salvager.run(&mut &file, true)?;
    } else {
        salvager.run(&mut Decoder::new(&file), false)?;
        file.rewind().map_err(&failed)?;
        salvager.run(&mut file, false)?;
    }
    Ok(salvager.counts)
}

/// Visits the rounds of one file, and counts those that cannot be read.
struct Salvager<'a> {
    path: &'a Path,
    games: &'a [GameKind],
    pass: Pass,
    visit: &'a mut Visit<'a>,
    counts: Salvaged,
}

impl Salvager<'_> {
    fn run(&mut self, source: &mut dyn Read, may_have_utf16: bool) -> Result<(), Error> {
        let mut pieces = Pieces { source: BufReader::new(source), next: Vec::new() };
        while let Some(piece) = pieces.next().map_err(Error::reading(self.path))? {
            self.pass.advance_by(piece.len());
            match read_round(strip_bom(&piece), self.games) {
                Ok((round, is_name_changed)) => {
                    self.counts.names_changed += u64::from(is_name_changed);
                    (self.visit)(round)?;
                    self.counts.unreadable += count_rounds(&piece).saturating_sub(1);
                }
                Err(flaw @ Flaw::NewerFormat(_)) => return Err(flaw.at(self.path, None)),
                Err(_) => self.counts.unreadable += count_rounds(&piece),
            }
            if may_have_utf16 && let Some(text) = utf16_part(&piece) {
                self.run(&mut Decoder::new(text), false)?;
            }
        }
        Ok(())
    }
}

/// The rest of a piece from its first `{` in UTF-16, if it has one.
fn utf16_part(piece: &[u8]) -> Option<&[u8]> {
    let brace = memmem::find(piece, b"{\0")?;
    let is_big_endian = piece[..brace].ends_with(b"\0");
    let rest = &piece[brace - usize::from(is_big_endian)..];
    matches!(Encoding::detect(rest), Encoding::Utf16Le | Encoding::Utf16Be).then_some(rest)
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
    before.ends_with(b"\n{") || before.ends_with(b"\r{") || (before.ends_with(b"{") && is_round_key)
}

/// Estimates how many rounds a damaged text held. It counts two keys that every round has, because
/// damage seldom destroys both.
fn count_rounds(text: &[u8]) -> u64 {
    let count = |key: &str| memmem::find_iter(text, key).count() as u64;
    count("\"game\"").max(count("\"moves\""))
}

/// The round that a piece starts with, whatever follows it, and whether its name had to change.
fn read_round(piece: &[u8], games: &[GameKind]) -> Result<(Envelope, bool), Flaw> {
    let check = |text: &str| Envelope::<Box<RawValue>>::parse(text.as_bytes(), games)?.check(games);
    let is_final = |result: &Result<_, Flaw>| matches!(result, Ok(_) | Err(Flaw::NewerFormat(_)));
    let as_written = first_value(piece).ok_or(Flaw::NotJson).and_then(|json| check(json.get()));
    if is_final(&as_written) {
        return Ok((as_written?, false));
    }
    check_round_size(piece)?;
    let mut envelope = parse_leniently(piece).unwrap_or_default();
    let is_name_changed = envelope.get_mut("player").is_some_and(make_name_valid);
    let tidied = tidied_copies(envelope).iter().map(|json| check(&json.to_string())).find(is_final);
    Ok((tidied.unwrap_or(as_written)?, is_name_changed))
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

/// Copies of a round, each tidied in another way. Those that are valid are all the same round.
fn tidied_copies(mut envelope: Value) -> Vec<Value> {
    keep_only(&mut envelope, &ENVELOPE_KEYS);
    let Some(round) = envelope.get_mut("round").filter(|round| round.is_object()) else {
        return Vec::new();
    };
    keep_only(round, &ROUND_KEYS);
    // The status follows from the moves and from `ended`, so an unreadable one can be found again.
    let statuses = match STATUSES.into_iter().find(|&status| round["status"] == status) {
        Some(status) => vec![status],
        None => STATUSES.into(),
    };
    let mut copies = Vec::new();
    for status in statuses {
        // A name is text even if it is all digits, and so are the codes of some games.
        for text_keys in [&["player"][..], &["player", "secret", "moves"]] {
            let mut copy = envelope.clone();
            copy["round"]["status"] = status.into();
            restore_whole_numbers(&mut copy, text_keys);
            copies.push(copy);
        }
    }
    copies
}

/// Parses JSON that may have trailing commas, and may be in Windows-1252.
fn parse_leniently(text: &[u8]) -> Option<Value> {
    let text = without_trailing_commas(text);
    let parse = |text: &[u8]| serde_json::from_str(first_value(text)?.get()).ok();
    parse(&text).or_else(|| parse(WINDOWS_1252.decode_without_bom_handling(&text).0.as_bytes()))
}

fn without_trailing_commas(text: &[u8]) -> Vec<u8> {
    let (mut kept, mut is_in_string, mut is_escaped) = (Vec::new(), false, false);
    for &byte in text {
        if !is_in_string && matches!(byte, b'}' | b']') && kept.trim_ascii_end().ends_with(b",") {
            kept.truncate(kept.trim_ascii_end().len() - 1);
        }
        is_in_string ^= byte == b'"' && !is_escaped;
        is_escaped = byte == b'\\' && !is_escaped;
        kept.push(byte);
    }
    kept
}

fn keep_only(object: &mut Value, keys: &[&str]) {
    if let Some(object) = object.as_object_mut() {
        object.retain(|key, _| keys.contains(&key.as_str()));
    }
}

/// Turns `12.0` and `"12"` back into `12`, except under `text_keys`.
fn restore_whole_numbers(value: &mut Value, text_keys: &[&str]) {
    let number = match value {
        Value::Array(items) => {
            return items.iter_mut().for_each(|item| restore_whole_numbers(item, text_keys));
        }
        Value::Object(keys) => {
            let others = keys.iter_mut().filter(|(key, _)| !text_keys.contains(&key.as_str()));
            return others.for_each(|(_, value)| restore_whole_numbers(value, text_keys));
        }
        Value::String(text) => text.parse().ok(),
        _ => value.as_f64(),
    };
    if let Some(number) = number.filter(|n: &f64| n.fract() == 0.0 && n.abs() <= MAX_ID as f64) {
        *value = (number as i64).into();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_comma_inside_a_string_is_not_a_trailing_comma() {
        let text = br#"{"a":",}\",]\\","b":[1, ] , }"#;
        assert_eq!(without_trailing_commas(text), br#"{"a":",}\",]\\","b":[1] }"#);
    }
}
