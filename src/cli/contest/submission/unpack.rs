//! Copies a submission into a scratch folder, within limits. A zip becomes a folder of the same
//! name. No link is ever made, so nothing in the copy leads outside it.

use std::fs::{self, File};
use std::io::{self, Cursor, ErrorKind, Read, Seek};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::SystemTime;

use jiff::civil::DateTime;
use jiff::tz::TimeZone;
use unicode_normalization::UnicodeNormalization;
use walkdir::{DirEntry, WalkDir};
use zip::ZipArchive;

use super::files::{extension, is_binary, is_clutter, is_generated_folder};
use crate::cli::contest::referee::failure::{Fault, NotStarted};

/// The limits of one submission. Folders count as files, and a zip counts as a folder.
pub const MAX_MIB: u64 = 64;
pub const MAX_FILES: usize = 1_000;
pub const MAX_DEPTH: usize = 20;

/// The index of each entry of a zip, and the path that it has in the submission.
type Entries = Vec<(usize, PathBuf)>;

/// One place where files of a submission are.
pub enum Part {
    Folder(PathBuf),
    /// A file, and the path that it has in the submission.
    File(PathBuf, PathBuf),
    /// Some entries of the zip of a whole class.
    Zipped(Arc<Mutex<ZipArchive<File>>>, Entries),
}

/// Copies the parts into `folder`. Returns the files that it passed over.
pub fn unpack(parts: &[Part], folder: &Path, keeps_binaries: bool) -> Result<Vec<PathBuf>, Fault> {
    let mut copy = Unpacker {
        folder,
        keeps_binaries,
        files_left: MAX_FILES,
        bytes_left: MAX_MIB << 20,
        passed_over: Vec::new(),
    };
    for part in parts {
        match part {
            Part::Folder(original) => copy.add_folder(original)?,
            Part::File(original, path) => copy.add_file(original, path)?,
            Part::Zipped(zip, entries) => {
                copy.add_entries(&mut zip.lock().unwrap_or_else(PoisonError::into_inner), entries)?;
            }
        }
    }
    Ok(copy.passed_over)
}

/// The entries of a zip. Each path stays inside the folder that it is joined to: like `unzip`, this
/// drops a root and every `..`. Some Windows tools write `\` between folders.
pub fn entries_of(zip: &ZipArchive<impl Read + Seek>) -> Entries {
    let safe_path = |name: &str| -> PathBuf {
        // Windows reads `C:` as a root, and drops the dots and blanks that end a name.
        let parts =
            name.split(['/', '\\']).filter(|part| !part.trim_matches(['.', ' ']).is_empty());
        parts.map(|part| part.replace([':', '\0'], "_")).collect()
    };
    let names = zip.file_names().enumerate();
    names.filter_map(|(index, name)| Some((index, composed(&safe_path(&name.ok()?))))).collect()
}

/// macOS writes `ç` in a file's name as a `c` and a cedilla, but the code that names it has one letter.
/// A name that is not UTF-8 is made so, because a pattern such as `*.c` would not match it.
fn composed(path: &Path) -> PathBuf {
    path.to_string_lossy().nfc().collect::<String>().into()
}

struct Unpacker<'a> {
    folder: &'a Path,
    keeps_binaries: bool,
    files_left: usize,
    bytes_left: u64,
    passed_over: Vec<PathBuf>,
}

impl Unpacker<'_> {
    fn add_folder(&mut self, original: &Path) -> Result<(), Fault> {
        let original = original.canonicalize().map_err(|cause| fault(Path::new("."), cause))?;
        let inside = |path: &Path| composed(path.strip_prefix(&original).unwrap_or(path));
        let is_wanted = |entry: &DirEntry| {
            !entry.file_type().is_dir() || !is_generated_folder(entry.file_name())
        };
        let walk = WalkDir::new(&original).min_depth(1).sort_by_file_name();
        for entry in walk.into_iter().filter_entry(is_wanted) {
            let entry = entry.map_err(|error| {
                let path = inside(error.path().unwrap_or(&original));
                fault(&path, error.into_io_error().unwrap_or(ErrorKind::InvalidData.into()))
            })?;
            let path = inside(entry.path());
            // A link to another file of the same folder is copied as that file.
            let is_own_file = |real: &PathBuf| real.starts_with(&original) && real.is_file();
            if entry.file_type().is_dir() {
                self.make_folder(&path)?;
            } else if let Some(real) = entry.path().canonicalize().ok().filter(is_own_file) {
                self.add_file(&real, &path)?;
            }
        }
        Ok(())
    }

    fn add_file(&mut self, original: &Path, path: &Path) -> Result<(), Fault> {
        if self.passes_over(path) {
            return Ok(());
        }
        let file = File::open(original).map_err(|cause| fault(path, cause))?;
        let modified = file.metadata().and_then(|found| found.modified()).ok();
        let bytes = self.read(file, path)?;
        self.save(&bytes, path, modified)
    }

    fn add_entries(
        &mut self,
        zip: &mut ZipArchive<impl Read + Seek>,
        entries: &Entries,
    ) -> Result<(), Fault> {
        for (index, path) in entries {
            let entry = zip.by_index_data(*index).map_err(|cause| fault(path, cause.into()))?;
            let folder = if entry.is_dir() { path } else { path.parent().unwrap_or(path) };
            if entry.is_symlink() || folder.iter().any(is_generated_folder) {
                continue;
            }
            let (is_folder, modified) =
                (entry.is_dir(), entry.last_modified().and_then(local_time));
            self.make_folder(folder)?;
            if !is_folder && !self.passes_over(path) {
                let file = zip.by_index(*index).map_err(|cause| fault(path, cause.into()))?;
                let bytes = self.read(file, path)?;
                self.save(&bytes, path, modified)?;
            }
        }
        Ok(())
    }

    fn passes_over(&mut self, path: &Path) -> bool {
        let is_unneeded = is_clutter(path) || (is_binary(path) && !self.keeps_binaries);
        self.passed_over.extend(is_unneeded.then(|| path.into()));
        is_unneeded
    }

    /// Counts the bytes as they come, because a zip may lie about a size.
    fn read(&mut self, file: impl Read, path: &Path) -> Result<Vec<u8>, Fault> {
        let mut bytes = Vec::new();
        file.take(self.bytes_left + 1)
            .read_to_end(&mut bytes)
            .map_err(|cause| fault(path, cause))?;
        self.bytes_left =
            self.bytes_left.checked_sub(bytes.len() as u64).ok_or(NotStarted::TooLarge)?;
        Ok(bytes)
    }

    /// Writes a file, or the contents of a zip. A zip that does not open stays a file.
    fn save(
        &mut self,
        bytes: &[u8],
        path: &Path,
        modified: Option<SystemTime>,
    ) -> Result<(), Fault> {
        if extension(path) == "zip"
            && let Ok(mut zip) = ZipArchive::new(Cursor::new(bytes))
        {
            let mut entries = entries_of(&zip);
            // An entry with no name would take the zip's own path, and so could nest for ever.
            entries.retain(|(_, inner)| inner.file_name().is_some());
            entries.iter_mut().for_each(|(_, inner)| *inner = path.join(&inner));
            return self.add_entries(&mut zip, &entries);
        }
        self.make_folder(path.parent().unwrap_or(path))?;
        self.count_file()?;
        write_new(&self.folder.join(path), bytes, modified).map_err(|cause| fault(path, cause))
    }

    /// Makes a folder, and those above it. A zip need not list them.
    fn make_folder(&mut self, path: &Path) -> Result<(), Fault> {
        if path.iter().count() > MAX_DEPTH {
            return Err(NotStarted::TooDeep.into());
        }
        let mut folder = self.folder.to_owned();
        for name in path {
            folder.push(name);
            if !folder.is_dir() {
                self.count_file()?;
                fs::create_dir(&folder).map_err(|cause| fault(path, cause))?;
            }
        }
        Ok(())
    }

    fn count_file(&mut self) -> Result<(), NotStarted> {
        self.files_left = self.files_left.checked_sub(1).ok_or(NotStarted::TooManyFiles)?;
        Ok(())
    }
}

/// Keeps the file's time, which `make` needs. Any file may be run, since Moodle keeps no permissions.
fn write_new(path: &Path, bytes: &[u8], modified: Option<SystemTime>) -> io::Result<()> {
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o700);
    let mut file = options.write(true).create_new(true).open(path)?;
    io::Write::write_all(&mut file, bytes)?;
    modified.map_or(Ok(()), |time| file.set_modified(time))
}

/// A zip does not say which time zone its times are in.
fn local_time(time: zip::DateTime) -> Option<SystemTime> {
    let zoned = DateTime::try_from(time).ok()?.to_zoned_datetime(TimeZone::system()).ok()?;
    zoned.timestamp().try_into().ok()
}

/// A full disk stops the contest. Any other trouble with a file is part of that student's mark.
fn fault(path: &Path, cause: io::Error) -> Fault {
    match cause.kind() {
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded | ErrorKind::OutOfMemory => cause.into(),
        _ => NotStarted::Unreadable(path.into(), cause).into(),
    }
}
