//! `contest`, in which a referee ranks programs that play. The bots are shell scripts on Unix, and
//! batch files on Windows.

#[cfg(unix)]
mod bad_bots;
#[cfg(unix)]
mod class;
#[cfg(target_os = "linux")]
mod confinement;
#[cfg(unix)]
mod download;
#[cfg(unix)]
mod finding;
#[cfg(unix)]
mod good_bots;
#[cfg(unix)]
mod isolation;
#[cfg(unix)]
mod marks;
#[cfg(unix)]
mod replay;
#[cfg(unix)]
pub mod scripts;
#[cfg_attr(windows, allow(dead_code))]
pub mod submissions;
#[cfg(unix)]
mod unpacking;
#[cfg(windows)]
mod windows;
