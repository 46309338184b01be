//! A temporary folder that is removed whatever a bot left in it.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

/// Its name is random, so no bot can guess another's. Dropping it removes it.
pub struct Scratch(PathBuf);

impl Scratch {
    /// A folder in the system's temporary folder.
    pub fn new() -> io::Result<Self> {
        // A program reports its folder with the links followed. On Windows, following them gives a
        // form of path that many programs refuse.
        let parent = env::temp_dir();
        Self::inside(&if cfg!(windows) {
            std::path::absolute(parent)?
        } else {
            parent.canonicalize()?
        })
    }

    pub fn inside(parent: &Path) -> io::Result<Self> {
        let mut builder = tempfile::Builder::new();
        #[cfg(unix)]
        builder.permissions(owner_only());
        Ok(Self(builder.prefix("quente-").rand_bytes(10).tempdir_in(parent)?.keep()))
    }

    pub fn path(&self) -> &Path {
        &self.0
    }

    /// Whether its disk lets a program run. Some systems mount `/tmp` with `noexec`.
    pub fn allows_programs(&self) -> bool {
        #[cfg(target_os = "linux")]
        if let Ok(disk) = rustix::fs::statvfs(&self.0) {
            return !disk.f_flag.contains(rustix::fs::StatVfsMountFlags::NOEXEC);
        }
        true
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        let _ = remove(&self.0);
    }
}

/// Windows may hold the files of a killed program for a moment.
#[cfg(not(unix))]
fn remove(top: &Path) -> io::Result<()> {
    crate::store::platform::retry_while_in_use(|| fs::remove_dir_all(top))
}

/// `fs::remove_dir_all` fails on a folder that has no permissions, and on very deep nesting.
#[cfg(unix)]
fn remove(top: &Path) -> io::Result<()> {
    /// A folder with a longer path is moved to the top, since the system limits a path's length.
    const LONGEST_PATH: usize = 700;

    let _ = fs::set_permissions(top, owner_only());
    let (mut folders, mut emptied) = (vec![top.to_owned()], 0);
    while let Some(folder) = folders.get(emptied) {
        for entry in fs::read_dir(folder)? {
            let entry = entry?;
            let mut path = entry.path();
            if !entry.file_type()?.is_dir() {
                fs::remove_file(path)?;
                continue;
            }
            let _ = fs::set_permissions(&path, owner_only());
            if path.as_os_str().len() > top.as_os_str().len() + LONGEST_PATH {
                path = tempfile::tempdir_in(top)?.keep();
                fs::rename(entry.path(), &path)?;
            }
            folders.push(path);
        }
        emptied += 1;
    }
    folders.iter().rev().try_for_each(fs::remove_dir)
}

#[cfg(unix)]
fn owner_only() -> fs::Permissions {
    std::os::unix::fs::PermissionsExt::from_mode(0o700)
}
