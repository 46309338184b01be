//! Completion with TAB.

mod candidates;
mod powershell;
mod shells;
