//! File operations that survive a crash, and keep the files private.

use std::fs::{self, DirBuilder, File, OpenOptions};
use std::io::{self, BufWriter, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

/// The most symlinks to follow in a row. Linux has the same limit.
const MAX_LINKS: usize = 40;

/// Opens a regular file, and refuses anything else: a pipe or a device could block for ever.
pub(super) fn open(path: &Path, options: &mut OpenOptions) -> io::Result<File> {
    match fs::metadata(path) {
        Ok(found) if found.is_dir() => return Err(ErrorKind::IsADirectory.into()),
        Ok(found) if !found.is_file() => return Err(ErrorKind::NotSeekable.into()),
        _ => {}
    }
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(options, 0o600);
    options.open(path)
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
fn create(path: &Path, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
    let file = open(path, File::options().write(true).create_new(true))?;
    let mut out = BufWriter::with_capacity(64 << 10, &file);
    let written = write(&mut out).and_then(|()| out.flush()).and_then(|()| file.sync_all());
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
    // With a fixed name, killed saves leave one temporary file at most.
    let temporary = with_suffix(path, ".tmp");
    none_if_missing(fs::remove_file(&temporary))?;
    create(&temporary, write)?;
    fs::rename(&temporary, path).inspect_err(|_| drop(fs::remove_file(&temporary)))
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

/// The one absolute path of a file, whichever links lead to it. Only its folder must exist.
pub(super) fn real_path(path: &Path) -> io::Result<PathBuf> {
    let path = resolve(path)?;
    Ok(parent(&path).canonicalize()?.join(path.file_name().unwrap_or_default()))
}

/// Syncs the folder that holds `path`, so that a new or renamed file survives a power cut.
pub(super) fn sync_parent(path: &Path) -> io::Result<()> {
    // Only Unix opens a folder as a file.
    if !cfg!(unix) {
        return Ok(());
    }
    File::open(parent(path))?.sync_all().or_else(|error| match error.kind() {
        // Many network disks cannot sync a folder at all, and there is nothing more to try.
        ErrorKind::InvalidInput | ErrorKind::Unsupported => Ok(()),
        _ => Err(error),
    })
}

/// Saves `bytes` beside `path`, in a new file `NAME.LABEL-N`, and returns its path.
pub(super) fn copy_aside(mut bytes: impl Read, path: &Path, label: &str) -> io::Result<PathBuf> {
    let copy = with_suffix(path, &unused_suffix(&[path], label)?);
    create(&copy, |out| io::copy(&mut bytes, out).map(drop))?;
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

pub(super) fn parent(path: &Path) -> &Path {
    path.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."))
}
