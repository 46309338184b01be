//! Reads the file of a layout or a position.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use anyhow::Context;

use super::errors::{BoardFile, file_too_big_error};
use crate::cli::app::App;
use crate::cli::output::{Error, file_wording};
use crate::decoder::Decoder;
use crate::saved::expand_home;

const MAX_BYTES: u64 = 1 << 20;

/// Whether a layout is in the one form that is not text.
pub fn is_mbf(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("mbf"))
}

/// Reads a file, or standard input if the path is `-`. Text is decoded to UTF-8.
pub fn read(path: &Path, kind: BoardFile, app: &mut App) -> Result<Vec<u8>, Error> {
    let (path, lang) = (&expand_home(path), app.lang());
    let in_loop = Error::PipeInLoop(match kind {
        BoardFile::Layout => "--layout",
        BoardFile::Position => "solve",
    });
    if !app.may_read(path) {
        return Err(in_loop);
    }
    let mut bytes = Vec::new();
    let mut read = |source: &mut dyn Read| source.take(MAX_BYTES + 1).read_to_end(&mut bytes);
    let result = if path == Path::new("-") {
        read(app.input.as_mut().ok_or(in_loop)?.rest())
    } else if is_mbf(path) {
        File::open(path).and_then(|mut file| read(&mut file))
    } else {
        File::open(path).and_then(|file| read(&mut Decoder::new(file)))
    };
    if result.with_context(|| file_wording::cannot_read(path, lang))? as u64 > MAX_BYTES {
        return Err(file_too_big_error(kind, lang).into());
    }
    Ok(bytes)
}
