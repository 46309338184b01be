//! The files of the data folder: their paths, and file operations that survive a crash.
//! Only the user can read the files that are created here.

use std::fs::{self, DirBuilder, File, OpenOptions};
use std::io::{self, BufWriter, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

use super::error::Flaw;
use super::formats::envelope::FindCheck;
use super::platform::{self, retry_while_in_use};
use super::read_progress::Progress;

pub(super) const LOCK_NAME: &str = "lock";
/// The most symlinks to follow in a row. Linux has the same limit.
const MAX_LINKS: usize = 40;

/// A data folder. It may not exist yet.
#[derive(Clone)]
pub(crate) struct Folder {
    pub(crate) path: PathBuf,
    pub(super) find_check: FindCheck,
    pub(super) progress: Progress,
}

impl Folder {
    pub(super) fn new(path: PathBuf, find_check: FindCheck) -> Self {
        Self { path, find_check, progress: Progress::default() }
    }

    pub(crate) fn state_path(&self) -> PathBuf {
        self.path.join("state.json")
    }

    pub(crate) fn history_path(&self) -> PathBuf {
        self.path.join("history.jsonl")
    }

    /// The lock is a separate file, because each save replaces `state.json`.
    pub(super) fn lock_path(&self) -> PathBuf {
        self.path.join(LOCK_NAME)
    }

    fn own_paths(&self) -> [PathBuf; 3] {
        [self.state_path(), self.history_path(), self.lock_path()]
    }

    /// Whether `file` is the state, the history, the lock or a copy of one, under any name that
    /// leads to it. It must be a [`real_path`], and need not exist.
    pub(crate) fn has_file(&self, file: &Path) -> bool {
        // Windows and macOS ignore the case of a name.
        let name =
            |path: &Path| path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
        let is_it_or_a_copy = |own: PathBuf| {
            let (found, own_name) = (name(file), name(&own));
            own.parent() == file.parent()
                && (found == own_name || found.starts_with(&format!("{own_name}.")))
        };
        self.own_paths().iter().flat_map(|own| real_path(own)).any(is_it_or_a_copy)
    }
}

/// Opens a regular file, and refuses anything else: a pipe or a device could block for ever.
pub(super) fn open(path: &Path, options: &mut OpenOptions) -> io::Result<File> {
    match fs::metadata(path) {
        Ok(found) if found.is_dir() => return Err(ErrorKind::IsADirectory.into()),
        Ok(found) if !found.is_file() => return Err(ErrorKind::NotSeekable.into()),
        _ => {}
    }
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(options, 0o600);
    retry_while_in_use(|| options.open(path))
}

pub(super) fn open_if_exists(path: &Path) -> io::Result<Option<File>> {
    none_if_missing(open(path, File::options().read(true)))
}

/// Turns a "not found" error into `None`.
pub(super) fn none_if_missing<T>(result: io::Result<T>) -> io::Result<Option<T>> {
    match result {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        other => other.map(Some),
    }
}

/// Writes a file that must not exist yet, and syncs it.
pub(super) fn create(
    path: &Path,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    let file = open(path, File::options().write(true).create_new(true))?;
    let mut out = BufWriter::with_capacity(64 << 10, &file);
    let written = write(&mut out).and_then(|()| out.flush()).and_then(|()| platform::sync(&file));
    if written.is_err() {
        let _ = fs::remove_file(path);
    }
    written
}

/// Replaces a file atomically: writes a temporary file, and renames it. The caller must hold the
/// lock, [`resolve`] the path first, and call [`sync_parent`] afterwards.
pub(super) fn replace(
    path: &Path,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    let temporary = write_temporary(path, write)?;
    platform::rename(&temporary, path).inspect_err(|_| drop(fs::remove_file(&temporary)))
}

/// Fails as [`replace`] would if it could not write, but changes nothing.
pub(super) fn try_writing(
    path: &Path,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    remove_if_exists(&write_temporary(path, write)?)
}

fn write_temporary(
    path: &Path,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<PathBuf> {
    // The name is always the same, so interrupted saves leave one temporary file at most.
    let temporary = with_suffix(path, ".tmp");
    remove_if_exists(&temporary)?;
    create(&temporary, write)?;
    Ok(temporary)
}

pub(super) fn remove_if_exists(path: &Path) -> io::Result<()> {
    none_if_missing(retry_while_in_use(|| fs::remove_file(path))).map(drop)
}

/// Gives the file `new` the permissions and the owner of the file `old`, as far as the system allows.
pub(super) fn copy_permissions(old: &Path, new: &Path) {
    let Ok(old) = fs::metadata(old) else { return };
    #[cfg(unix)]
    {
        use std::os::unix::fs::{MetadataExt, chown};
        // Only root may give a file away, but its owner may change its group.
        let _ = chown(new, Some(old.uid()), Some(old.gid()))
            .or_else(|_| chown(new, None, Some(old.gid())));
    }
    let _ = fs::set_permissions(new, old.permissions());
}

/// Follows symlinks to the real path, even if no file is there yet. Renaming a file over the link
/// itself would replace the link.
pub(super) fn resolve(path: &Path) -> io::Result<PathBuf> {
    let mut path = path.to_owned();
    for _ in 0..MAX_LINKS {
        if !none_if_missing(fs::symlink_metadata(&path))?.is_some_and(|found| found.is_symlink()) {
            return Ok(path);
        }
        path = parent(&path).join(fs::read_link(&path)?);
    }
    Err(ErrorKind::TooManyLinks.into())
}

/// Whether `file` is part of anyone's data folder, which is a folder with at least two of the three
/// files. It must be a [`real_path`].
pub(crate) fn is_data_file(file: &Path) -> bool {
    let folder = Folder::new(parent(file).into(), |_| Err(Flaw::UnknownGame));
    folder.own_paths().iter().filter(|path| path.exists()).count() >= 2 && folder.has_file(file)
}

/// The canonical path of a file: absolute, and with no symlinks. Only its folder must exist.
pub(crate) fn real_path(path: &Path) -> io::Result<PathBuf> {
    let path = resolve(path)?;
    Ok(parent(&path).canonicalize()?.join(path.file_name().unwrap_or_default()))
}

/// Syncs the folder that holds `path`, so that a new or renamed file survives a power cut.
pub(super) fn sync_parent(path: &Path) -> io::Result<()> {
    // Only Unix opens a folder as a file.
    if !cfg!(unix) {
        return Ok(());
    }
    match platform::sync(&File::open(parent(path))?) {
        // Many network disks cannot sync a folder at all, and there is nothing more to try.
        Err(error)
            if error.kind() == ErrorKind::InvalidInput || platform::is_unsupported(&error) =>
        {
            Ok(())
        }
        result => result,
    }
}

/// Saves `bytes` beside `path`, in a new file `NAME.LABEL-N`, and returns its path.
pub(super) fn copy_aside(mut bytes: impl Read, path: &Path, label: &str) -> io::Result<PathBuf> {
    write_aside(path, label, |out| io::copy(&mut bytes, out).map(drop))
}

/// Like [`copy_aside`], for what `write` writes.
pub(super) fn write_aside(
    path: &Path,
    label: &str,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<PathBuf> {
    let copy = with_suffix(path, &unused_suffix(&[path], label)?);
    create(&copy, write)?;
    sync_parent(&copy)?;
    Ok(copy)
}

/// Creates a private folder and any missing parents, and syncs them.
pub(super) fn create_folder(path: &Path) -> io::Result<()> {
    let is_missing = |path: &&Path| !path.as_os_str().is_empty() && !path.exists();
    let missing: Vec<&Path> = path.ancestors().take_while(is_missing).collect();
    let mut builder = DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(path)?;
    missing.into_iter().try_for_each(sync_parent)
}

/// The first suffix `.LABEL-N` that gives an unused file name when added to each of `paths`.
pub(super) fn unused_suffix(paths: &[&Path], label: &str) -> io::Result<String> {
    let mut number = 1_u64;
    loop {
        let suffix = format!(".{label}-{number}");
        let mut taken = false;
        for path in paths {
            taken |= none_if_missing(fs::symlink_metadata(with_suffix(path, &suffix)))?.is_some();
        }
        if !taken {
            return Ok(suffix);
        }
        number += 1;
    }
}

pub(super) fn with_suffix(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

/// The folder that holds `path`. For a bare file name, that is `.`.
pub(super) fn parent(path: &Path) -> &Path {
    path.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."))
}
