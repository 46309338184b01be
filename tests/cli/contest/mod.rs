//! `contest`, in which a referee ranks programs that play. The bots are shell scripts on Unix, and
//! batch files on Windows.

#[cfg(unix)]
mod bad_bots;
#[cfg(unix)]
mod class;
#[cfg(unix)]
mod good_bots;
#[cfg(unix)]
mod marks;
#[cfg(unix)]
mod replay;
#[cfg(unix)]
pub mod scripts;
#[cfg(windows)]
mod windows;
