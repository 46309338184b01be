//! Output that may be long, and the option `--out`, which writes it to a file atomically. A shell's
//! `>` may change the encoding, and leaves half a file after an error.

use std::env;
use std::fs::{self, File};
use std::io::{self, BufWriter, ErrorKind, Seek, Write};
use std::path::{Path, PathBuf};

use anyhow::Context;
use clap::{Args, ValueHint};
use serde::Serialize;
use serde_json::json;
use tempfile::TempPath;

use super::file_errors::{cannot_write, display_path};
use super::{CommandResult, Error, ErrorCode, Reply};
use crate::cli::app::App;
use crate::cli::terminal::Console;
use crate::store::{expand_home, is_data_file, platform, real_path};
use crate::text::{counted, text};

/// Unix's names for a program's open streams. They may lead to a file that the shell is adding to.
const STREAMS: [&str; 5] = ["/dev/stdin", "/dev/stdout", "/dev/stderr", "/dev/fd", "/proc"];

/// The buffer is flushed once it has this size.
const BUFFER_BYTES: usize = 64 << 10;

#[derive(Args, Clone)]
pub struct OutArg {
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath, help = text!(
        "Write a new file with this name",
        "Grava num ficheiro novo com este nome",
    ))]
    out: Option<PathBuf>,

    #[arg(long, requires = "out", help = text!(
        "Replace the file of --out, if it exists",
        "Substitui o ficheiro de --destino, se já existir",
    ))]
    force: bool,
}

impl OutArg {
    /// The path that was given. `-` is standard output, which is the same as giving none.
    pub fn path(&self) -> Option<PathBuf> {
        self.out.as_deref().filter(|path| *path != Path::new("-")).map(expand_home)
    }

    /// The file to write, if one was named. Call this before any work, so that a file which cannot
    /// or must not be written is refused at once.
    pub fn target(&self, app: &App) -> Result<Option<Target>, Error> {
        let Some(path) = self.path() else { return Ok(None) };
        // `absolute` applies Windows's rules for names: `a.csv.` is `a.csv`, and `NUL` is no file.
        let real_path = std::path::absolute(&path)
            .and_then(|path| real_path(&path))
            .with_context(|| cannot_write(&path))?;
        let is_in_own_folder = app.store.folder().is_ok_and(|folder| folder.has_file(&real_path));
        if is_in_own_folder || is_data_file(&real_path) {
            return Err(data_file_error(&path));
        }
        let target = Target { path, real_path, may_replace: self.force };
        drop(OutFile::create(target.clone())?);
        target.check_is_free()?;
        Ok(Some(target))
    }
}

fn data_file_error(path: &Path) -> Error {
    let path = display_path(path);
    Error::new(
        ErrorCode::Usage,
        text!(
            "{path} is a file of a data folder, and is left as it is.",
            "{path} é um ficheiro de uma pasta de dados e fica como está.",
        ),
        text!("Give --out another name.", "Dê outro nome a --destino."),
    )
}

/// The file that `--out` names.
#[derive(Clone)]
pub struct Target {
    /// The path as the user gave it, and with its symlinks followed.
    pub path: PathBuf,
    real_path: PathBuf,
    may_replace: bool,
}

impl Target {
    /// Refuses to destroy what a file holds, unless `--force` was given.
    fn check_is_free(&self) -> Result<(), Error> {
        if self.may_replace || !fs::metadata(&self.real_path).is_ok_and(|old| old.len() > 0) {
            return Ok(());
        }
        let path = display_path(&self.path);
        Err(Error::new(
            ErrorCode::Usage,
            text!(
                "{path} exists, and is replaced only with --force.",
                "{path} já existe e só é substituído com --forcar."
            ),
            text!(
                "Give --out another name, or add --force.",
                "Dê outro nome a --destino ou acrescente --forcar."
            ),
        ))
    }

    /// Saves `text` in a new file with a similar name: beside this one, or else in the system's
    /// temporary folder. Returns its path.
    pub fn save_elsewhere(&self, text: &str) -> io::Result<PathBuf> {
        let stem = self.real_path.file_stem().unwrap_or_default().to_string_lossy();
        let prefix = format!("{}-", stem.chars().take(40).collect::<String>());
        let save_in = |folder: &Path| -> io::Result<PathBuf> {
            let mut file =
                tempfile::Builder::new().prefix(&prefix).suffix(".csv").tempfile_in(folder)?;
            file.write_all(text.as_bytes())?;
            platform::sync(file.as_file())?;
            Ok(file.keep()?.1)
        };
        save_in(self.folder()).or_else(|_| save_in(&env::temp_dir()))
    }

    fn folder(&self) -> &Path {
        self.real_path.parent().unwrap_or(&self.real_path)
    }
}

/// Output that goes to the file of `--out`, or else is printed. It is streamed, so that even a
/// whole history takes little memory.
#[derive(Default)]
pub struct Output {
    file: Option<OutFile>,
    buffer: String,
}

impl Output {
    pub fn create(target: Option<Target>) -> Result<Self, Error> {
        let file = target.map(OutFile::create).transpose()?;
        Ok(Self { file, buffer: String::new() })
    }

    pub fn write(&mut self, text: &str, console: &mut Console) -> Result<(), Error> {
        self.buffer += text;
        if self.buffer.len() > BUFFER_BYTES { self.flush(console) } else { Ok(()) }
    }

    /// Writes an object of a JSON list whose `[` was written, with a comma unless it is the first.
    pub fn write_item(&mut self, json: &str, console: &mut Console) -> Result<(), Error> {
        if !self.buffer.ends_with('[') {
            self.buffer.push(',');
        }
        self.write(json, console)
    }

    fn flush(&mut self, console: &mut Console) -> Result<(), Error> {
        let text = std::mem::take(&mut self.buffer);
        match &mut self.file {
            Some(file) => file.write(&text)?,
            None => console.print_raw(&text),
        }
        Ok(())
    }

    /// Ends a file or a table that has this many rows, not counting a header.
    pub fn finish(mut self, rows: u64, app: &mut App) -> CommandResult {
        self.flush(&mut app.console)?;
        self.file.map_or(Ok(Reply::default()), |file| file.finish(rows, app))
    }

    /// Ends a JSON reply whose start may have been printed. The rest is printed as any reply is.
    pub fn finish_json(self, end: &str) -> Reply {
        Reply { json: Some(self.buffer + end), ..Reply::default() }
    }

    /// Prints the start of a JSON reply while it is made, if it is long. Returns the rest.
    pub fn long_json(value: &impl Serialize, console: &mut Console) -> Reply {
        let mut out = BufWriter::with_capacity(BUFFER_BYTES, Printer(console));
        // Printing cannot fail, and nor can turning a reply into JSON.
        let _ = serde_json::to_writer(&mut out, value);
        let rest = out.into_parts().1.unwrap_or_default();
        Self::default().finish_json(&String::from_utf8_lossy(&rest))
    }
}

/// Lets `serde_json` print. It writes only whole characters at a time.
struct Printer<'a>(&'a mut Console);

impl Write for Printer<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.print_raw(&String::from_utf8_lossy(bytes));
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// A file that is being written. Until it is finished it has no name, so nothing is left of it if
/// the program is stopped.
struct OutFile {
    target: Target,
    unnamed: File,
}

impl OutFile {
    fn create(target: Target) -> Result<Self, Error> {
        let unnamed =
            check_is_writable(&target.path).and_then(|()| tempfile::tempfile_in(target.folder()));
        Ok(Self { unnamed: unnamed.with_context(|| cannot_write(&target.path))?, target })
    }

    fn write(&mut self, text: &str) -> Result<(), Error> {
        let written = self.unnamed.write_all(text.as_bytes());
        Ok(written.with_context(|| cannot_write(&self.target.path))?)
    }

    /// Copies it to a temporary file that has a name, and the permissions of the file that it will
    /// replace. The copy is closed, because Windows may refuse to rename a file that is open.
    fn named_copy(&mut self) -> io::Result<TempPath> {
        let mut copy = tempfile::Builder::new()
            .make_in(self.target.folder(), |path| File::create_new(path))?;
        if let Ok(old) = fs::metadata(&self.target.path) {
            // Some disks have no permissions.
            let _ = copy.as_file().set_permissions(old.permissions());
        }
        self.unnamed.rewind()?;
        io::copy(&mut self.unnamed, copy.as_file_mut())?;
        platform::sync(copy.as_file())?;
        Ok(copy.into_temp_path())
    }

    /// Gives the file its name, and replies that it has this many rows, not counting a header.
    fn finish(mut self, rows: u64, app: &mut App) -> CommandResult {
        let target = self.target.clone();
        let path = &target.path;
        // This is dropped after the copy, so Ctrl-C cannot leave that behind.
        let _interrupt = app.signals.put_off().with_context(|| cannot_write(path))?;
        let copy = self.named_copy().with_context(|| cannot_write(path))?;
        // Another program may have made the file while this one worked.
        target.check_is_free()?;
        platform::rename(&copy, &target.real_path).with_context(|| cannot_write(path))?;
        app.has_saved = true;

        let json = || json!({ "out": path.to_string_lossy(), "rows": rows });
        let text = || {
            let (path, rows) =
                (display_path(path), counted(rows, text!("row", "linha"), text!("rows", "linhas")));
            text!("Wrote {rows} to {path}", "Ficheiro gravado, com {rows}: {path}", rows)
        };
        Ok(app.mode.reply(json, text))
    }
}

/// Refuses a path that cannot be replaced by a file.
fn check_is_writable(path: &Path) -> io::Result<()> {
    let why = match fs::metadata(path).ok() {
        _ if STREAMS.iter().any(|stream| path.starts_with(stream)) => ErrorKind::NotSeekable,
        Some(old) if old.is_dir() => ErrorKind::IsADirectory,
        // A rename would replace a device or a pipe, and not write to it.
        Some(old) if !old.is_file() => ErrorKind::NotSeekable,
        Some(old) if old.permissions().readonly() => ErrorKind::PermissionDenied,
        // A name that ends with `/` or `/.` is meant as a folder.
        None if path.to_string_lossy().trim_end_matches('.').ends_with(std::path::is_separator) => {
            ErrorKind::NotFound
        }
        _ => return Ok(()),
    };
    Err(why.into())
}
