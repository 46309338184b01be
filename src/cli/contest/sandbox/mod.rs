//! Keeps a submission apart from the teacher's files, from its classmates and from its own other
//! rounds. It knows nothing about games.
//!
//! On every system, a build or a round gets a [`Workspace`] and a clean environment. On Linux, it
//! is started through `launcher`, which also limits and confines it.

mod command;
#[cfg(target_os = "linux")]
mod confinement;
#[cfg(target_os = "linux")]
mod launcher;
mod readable;
mod scratch;
#[cfg(all(target_os = "linux", any(target_arch = "x86_64", target_arch = "aarch64")))]
mod syscalls;
mod tools;
mod workspace;

pub use command::{Job, Sandbox, can_confine, launch_error};
#[cfg(target_os = "linux")]
pub use launcher::launch_if_asked;
pub use readable::readable_files;
pub use scratch::Scratch;
pub use tools::{Tool, Toolbox};
pub use workspace::{Entry, MAX_FILE_MIB, Workspace, has_too_large_file};
