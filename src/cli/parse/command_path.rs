//! Finds which command a line is about when clap cannot parse it: the line is half typed, has a
//! mistake, or asks for help.

use std::ffi::OsString;
use std::mem;

use clap::{Arg, Command};

use super::portuguese::to_english;
use crate::Lang;
use crate::cli::output::names::OPTION_NAMES;
use crate::cli::output::translate;

/// The command that some words name, and what follows its name.
pub struct CommandPath {
    /// What is typed before the commands: `quente`, or nothing inside `play`.
    program: String,
    /// The main name of each command on the way, such as `["mines", "new"]`.
    pub names: Vec<String>,
    pub command: Command,
    /// The options that every command takes.
    pub global_options: Vec<Arg>,
    /// The words that are neither commands nor options.
    pub values: Vec<String>,
    /// The last word, if it is an option whose value has not been typed yet.
    pub pending_option: Option<Arg>,
}

impl CommandPath {
    /// Follows `words`, in either language, from the root. It builds only the commands on the way,
    /// so TAB is fast.
    pub fn follow(root: Command, words: &[OsString]) -> Self {
        let global_options =
            root.get_arguments().filter(|arg| arg.is_global_set()).cloned().collect();
        let mut path = Self {
            program: root.get_bin_name().unwrap_or_default().into(),
            names: Vec::new(),
            command: root,
            global_options,
            values: Vec::new(),
            pending_option: None,
        };
        for word in to_english(words) {
            path.step(&word.to_string_lossy());
        }
        path
    }

    fn step(&mut self, word: &str) {
        if self.pending_option.take().is_some() {
            return;
        }
        if word.starts_with("--") {
            let needs_value =
                |arg: &&Arg| arg.get_action().takes_values() && !arg.is_require_equals_set();
            self.pending_option = self.option(word).filter(needs_value).cloned();
        } else if word == "help" && self.command.has_subcommands() {
            // `help mines` leads to the same command as `mines`.
        } else if let Some(command) = self.command.find_subcommand_mut(word) {
            self.command = mem::take(command);
            self.command.build();
            self.names.push(self.command.get_name().into());
        } else {
            self.values.push(word.into());
        }
    }

    /// The command's own arguments, without `--help`.
    pub fn arguments(&self) -> impl Iterator<Item = &Arg> {
        self.command.get_arguments().filter(|arg| !arg.is_global_set() && arg.get_id() != "help")
    }

    /// Each option that the command takes, with its English flag, such as `--level`.
    pub fn options(&self) -> impl Iterator<Item = (String, &Arg)> {
        let all = self.arguments().chain(&self.global_options);
        all.filter_map(|arg| Some((format!("--{}", arg.get_long()?), arg)))
    }

    /// The option that a flag names, in either language.
    pub fn option(&self, flag: &str) -> Option<&Arg> {
        let flag = OPTION_NAMES.english(flag).unwrap_or(flag);
        self.options().find(|(name, _)| name == flag).map(|(_, arg)| arg)
    }

    /// The commands under this one, without the hidden ones and `help`.
    pub fn subcommands(&self) -> impl Iterator<Item = &Command> {
        let is_listed = |verb: &&Command| !verb.is_hide_set() && verb.get_name() != "help";
        self.command.get_subcommands().filter(is_listed)
    }

    /// The command as it is typed, such as `quente mines new`.
    pub fn full_name(&self, lang: Lang) -> String {
        translate(format!("{} {}", self.program, self.names.join(" ")).trim(), lang)
    }

    /// The command's examples. Its `after_help` holds their arguments, one example on each line.
    pub fn examples(&self, lang: Lang) -> Vec<String> {
        let examples = self.command.get_after_help().map(ToString::to_string).unwrap_or_default();
        let example = |args| format!("{} {}", self.full_name(lang), translate(args, lang));
        examples.split('\n').map(|args| example(args).trim().into()).collect()
    }
}
