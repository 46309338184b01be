//! File operations that need more care on Windows or macOS than the standard library gives.

use std::fs::{self, File};
use std::io;
use std::path::Path;
use std::thread;
use std::time::Duration;

/// Windows's `ERROR_ACCESS_DENIED` and `ERROR_SHARING_VIOLATION`.
const IN_USE_ON_WINDOWS: [i32; 2] = [5, 32];
/// A file that is in use is tried for about two seconds.
const MAX_RETRIES: u32 = 400;
const RETRY_DELAY: Duration = Duration::from_millis(5);

/// Runs an operation on a file, and tries again for a short while if another program is using the
/// file. Windows may refuse to replace a file that is open in a virus scanner, in a backup program
/// or in another `quente`.
pub(crate) fn retry_while_in_use<T>(operation: impl Fn() -> io::Result<T>) -> io::Result<T> {
    for _ in 0..MAX_RETRIES {
        match operation() {
            Err(error) if may_be_in_use(&error) => thread::sleep(RETRY_DELAY),
            result => return result,
        }
    }
    operation()
}

/// Whether the cause may be that another program has the file open. Only Windows refuses for that.
pub(crate) fn may_be_in_use(error: &io::Error) -> bool {
    cfg!(windows) && error.raw_os_error().is_some_and(|code| IN_USE_ON_WINDOWS.contains(&code))
}

/// Renames a file, and replaces any file that has the new name.
pub(crate) fn rename(from: &Path, to: &Path) -> io::Result<()> {
    retry_while_in_use(|| fs::rename(from, to))
}

/// Waits until a file is on the disk.
pub(crate) fn sync(file: &File) -> io::Result<()> {
    match file.sync_all() {
        // On macOS, `sync_all` asks for a full sync, which a network share may not have.
        #[cfg(unix)]
        Err(error) if is_unsupported(&error) => Ok(rustix::fs::fsync(file)?),
        result => result,
    }
}

/// Whether the disk does not have an operation at all.
pub(super) fn is_unsupported(error: &io::Error) -> bool {
    // The standard library has no `ErrorKind` for macOS's `ENOTSUP`.
    #[cfg(unix)]
    if rustix::io::Errno::from_io_error(error) == Some(rustix::io::Errno::NOTSUP) {
        return true;
    }
    error.kind() == io::ErrorKind::Unsupported
}
