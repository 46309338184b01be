//! Finds the rounds in a damaged file, for a repair.
//!
//! The file may have been cut, joined, indented, put in a list or saved in another encoding, so its
//! lines mean nothing. It is split at each `{` that can start a round, and each piece is tried alone.

use std::io::{self, BufRead, BufReader, Read, Seek};
use std::path::Path;

use memchr::memmem;
use serde_json::value::RawValue;

use super::envelope::{CheckedRound, ENVELOPE_KEYS, Envelope, GameKind, MAX_BYTES};
use super::error::{Error, Flaw};
use super::lines::strip_bom;
use super::{files, tidy};
use crate::decoder::{Decoder, Encoding};

/// What to do with each round that is found.
type Visit<'a> = dyn FnMut(CheckedRound) -> Result<(), Error> + 'a;

/// Visits each valid round in a file, in order. Returns how many rounds could not be read. A round
/// of a newer format is an error.
pub(super) fn salvage(path: &Path, games: &[GameKind], visit: &mut Visit) -> Result<u64, Error> {
    let failed = Error::reading(path);
    let Some(mut file) = files::open_if_exists(path).map_err(&failed)? else { return Ok(0) };
    let mut start = Vec::new();
    (&file).take(8).read_to_end(&mut start).and_then(|_| file.rewind()).map_err(&failed)?;

    // One file may have both encodings: play adds UTF-8 to a history that was saved as UTF-16,
    // and a join may add UTF-16 to one in UTF-8.
    let mut search = Salvager { path, games, visit, unreadable: 0 };
    if Encoding::detect(&start) == Encoding::Utf8 {
        search.run(&mut &file, true)?;
    } else {
        search.run(&mut Decoder::new(&file), false)?;
        file.rewind().map_err(&failed)?;
        search.run(&mut file, false)?;
    }
    Ok(search.unreadable)
}

struct Salvager<'a> {
    path: &'a Path,
    games: &'a [GameKind],
    visit: &'a mut Visit<'a>,
    unreadable: u64,
}

impl Salvager<'_> {
    fn run(&mut self, source: &mut dyn Read, may_have_utf16: bool) -> Result<(), Error> {
        let mut pieces = Pieces { source: BufReader::new(source), next: Vec::new() };
        while let Some(piece) = pieces.next().map_err(Error::reading(self.path))? {
            let found = match read_round(strip_bom(&piece), self.games) {
                Err(flaw @ Flaw::NewerFormat(_)) => return Err(flaw.at(self.path, None)),
                round => round.ok().map(&mut self.visit).transpose()?,
            };
            self.unreadable += count_rounds(&piece).saturating_sub(found.is_some().into());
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

/// Whether the last byte of `before` is a `{` that starts a line, or that a key of a round follows.
fn starts_round(before: &[u8], after: &[u8]) -> bool {
    let Some(rest) = after.trim_ascii_start().strip_prefix(b"\"") else { return false };
    let key = rest.split(|&byte| byte == b'"').next().unwrap_or_default();
    let is_round_key = ENVELOPE_KEYS.iter().any(|known| known.as_bytes() == key);
    before.ends_with(b"\n{") || before.ends_with(b"\r{") || (before.ends_with(b"{") && is_round_key)
}

/// How many rounds a text has traces of. Damage seldom hits both of these keys.
fn count_rounds(text: &[u8]) -> u64 {
    let count = |key: &str| memmem::find_iter(text, key).count() as u64;
    count("\"game\"").max(count("\"moves\""))
}

/// The round that a piece starts with, whatever follows it.
fn read_round(piece: &[u8], games: &[GameKind]) -> Result<CheckedRound, Flaw> {
    let check = |text: &str| Envelope::<Box<RawValue>>::parse(text.as_bytes(), games)?.check(games);
    let is_final = |result: &Result<_, Flaw>| matches!(result, Ok(_) | Err(Flaw::NewerFormat(_)));
    let as_written =
        tidy::first_value(piece).ok_or(Flaw::NotJson).and_then(|json| check(json.get()));
    if is_final(&as_written) {
        return as_written;
    }
    tidy::tidied_copies(piece)
        .iter()
        .map(|json| check(&json.to_string()))
        .find(is_final)
        .unwrap_or(as_written)
}
