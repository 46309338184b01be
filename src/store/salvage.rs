//! Finds the rounds in a damaged file, for a repair.
//!
//! The file may have been cut, joined, indented, put in a list or saved in another encoding, so its
//! lines mean nothing. It is split at each `{` that can start a round, and each piece is tried alone.

use std::io::{self, BufRead, BufReader, Read, Seek};
use std::path::Path;

use encoding_rs::WINDOWS_1252;
use memchr::memmem;
use serde::Deserialize;
use serde_json::Value;
use serde_json::value::RawValue;

use super::envelope::{CheckedRound, ENVELOPE_KEYS, Envelope, GameKind, MAX_BYTES, MAX_ID};
use super::error::{Error, Flaw};
use super::files;
use crate::decoder::{Decoder, Encoding};

/// Visits each valid round in a file, in order. Returns how many rounds could not be read. A round
/// of a newer format is an error.
pub(super) fn salvage(
    path: &Path,
    games: &[GameKind],
    mut visit: impl FnMut(CheckedRound) -> Result<(), Error>,
) -> Result<u64, Error> {
    let failed = Error::reading(path);
    let Some(mut file) = files::open_if_exists(path).map_err(&failed)? else { return Ok(0) };
    let mut start = Vec::new();
    (&file).take(8).read_to_end(&mut start).and_then(|_| file.rewind()).map_err(&failed)?;

    let mut unreadable = 0;
    let mut search = |source: &mut dyn Read| {
        let mut pieces = Pieces { source: BufReader::new(source), next: Vec::new() };
        while let Some(piece) = pieces.next().map_err(&failed)? {
            let found = match read_round(&piece, games) {
                Err(flaw @ Flaw::NewerFormat(_)) => return Err(flaw.at(path, None)),
                round => round.ok().map(&mut visit).transpose()?,
            };
            unreadable += count_rounds(&piece).saturating_sub(found.is_some().into());
        }
        Ok(())
    };
    search(&mut Decoder::new(&file))?;
    if Encoding::detect(&start) != Encoding::Utf8 {
        // Rounds that were played after the file was saved as UTF-16 were added to it as UTF-8.
        (&file).rewind().map_err(&failed)?;
        search(&mut &file)?;
    }
    Ok(unreadable)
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

/// Whether the last byte of `before` is a `{` that starts a line, or that a key of a round follows.
fn starts_round(before: &[u8], after: &[u8]) -> bool {
    let Some(rest) = after.trim_ascii_start().strip_prefix(b"\"") else { return false };
    let key = rest.split(|&byte| byte == b'"').next().unwrap_or_default();
    let is_round_key = ENVELOPE_KEYS.iter().any(|known| known.as_bytes() == key);
    before.ends_with(b"\n{") || (before.ends_with(b"{") && is_round_key)
}

/// How many rounds a text has traces of. Damage seldom hits both of these keys.
fn count_rounds(text: &[u8]) -> u64 {
    let count = |key: &str| memmem::find_iter(text, key).count() as u64;
    count("\"game\"").max(count("\"moves\""))
}

/// The round that a piece starts with, whatever follows it.
fn read_round(piece: &[u8], games: &[GameKind]) -> Result<CheckedRound, Flaw> {
    let check = |text: &str| Envelope::<&RawValue>::parse(text.as_bytes(), games)?.check(games);
    let from_windows;
    let json = match first_value(piece) {
        Some(json) => json,
        None => {
            from_windows = WINDOWS_1252.decode_without_bom_handling(piece).0;
            first_value(from_windows.as_bytes()).ok_or(Flaw::NotJson)?
        }
    };
    check(json.get()).or_else(|_| {
        let mut round: Value = serde_json::from_str(json.get()).map_err(|_| Flaw::NotJson)?;
        let keys = round.as_object_mut().ok_or(Flaw::WrongShape)?;
        keys.retain(|key, _| ENVELOPE_KEYS.contains(&key.as_str()));
        restore_whole_numbers(&mut round);
        check(&round.to_string())
    })
}

fn first_value(text: &[u8]) -> Option<&RawValue> {
    Deserialize::deserialize(&mut serde_json::Deserializer::from_slice(text)).ok()
}

/// Turns `12.0` back into `12`. Some tools write every number with a decimal point.
fn restore_whole_numbers(value: &mut Value) {
    match value {
        Value::Array(items) => items.iter_mut().for_each(restore_whole_numbers),
        Value::Object(keys) => keys.values_mut().for_each(restore_whole_numbers),
        _ => {
            let is_whole = |number: &f64| number.fract() == 0.0 && number.abs() <= MAX_ID as f64;
            if let Some(number) = value.as_f64().filter(is_whole) {
                *value = (number as i64).into();
            }
        }
    }
}
