//! Follows words through clap's definition, for lines that clap will not
//! parse: one that is half typed, one with a mistake, or one that asks for help.

use std::ffi::OsString;
use std::mem;

use clap::{Arg, Command};

/// Where some words lead.
pub(super) struct Place {
    /// The commands passed on the way, by their main names.
    pub(super) path: Vec<String>,
    pub(super) command: Command,
    /// The options that every command takes.
    pub(super) shared: Vec<Arg>,
    /// The words that are neither commands nor options.
    pub(super) values: Vec<String>,
    /// The option that still waits for its value.
    pub(super) awaited: Option<Arg>,
}

impl Place {
    /// Builds only the commands that it passes, for TAB must be quick.
    pub(super) fn of(root: Command, words: &[OsString]) -> Self {
        let shared = root.get_arguments().filter(|arg| arg.is_global_set()).cloned().collect();
        let mut place =
            Self { path: Vec::new(), command: root, shared, values: Vec::new(), awaited: None };
        for word in words {
            place.step(&word.to_string_lossy());
        }
        place
    }

    fn step(&mut self, word: &str) {
        if self.awaited.take().is_some() {
            return;
        }
        if word.starts_with("--") {
            self.awaited = self.option(word).filter(|arg| arg.get_action().takes_values()).cloned();
        } else if word == "help" && self.command.has_subcommands() {
            // What follows names a command, as it would without `help`.
        } else if let Some(command) = self.command.find_subcommand_mut(word) {
            self.command = mem::take(command);
            self.command.build();
            self.path.push(self.command.get_name().into());
        } else {
            self.values.push(word.into());
        }
    }

    /// The command's own arguments, without `--help`.
    pub(super) fn arguments(&self) -> impl Iterator<Item = &Arg> {
        self.command.get_arguments().filter(|arg| !arg.is_global_set() && arg.get_id() != "help")
    }

    pub(super) fn option(&self, flag: &str) -> Option<&Arg> {
        let long = flag.strip_prefix("--")?;
        self.arguments().chain(&self.shared).find(|arg| arg.get_long() == Some(long))
    }

    /// The commands under this one that people use.
    pub(super) fn verbs(&self) -> impl Iterator<Item = &Command> {
        self.command
            .get_subcommands()
            .filter(|verb| !verb.is_hide_set() && verb.get_name() != "help")
    }

    /// The command as it is typed: `quente mines new`.
    pub(super) fn typed(&self) -> String {
        self.path.iter().fold("quente".into(), |typed, name| format!("{typed} {name}"))
    }
}
