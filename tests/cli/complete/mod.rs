//! Completion with TAB.

mod candidates;
#[cfg(unix)]
mod powershell;
#[cfg(unix)]
mod shells;
