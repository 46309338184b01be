//! Finds which command a line is about when clap cannot parse it: the line is half typed, has a
//! mistake, or asks for help.

use std::ffi::OsString;
use std::mem;

use clap::{Arg, Command, CommandFactory};

use super::dispatch::Cli;
use super::portuguese_names::{OPTION_NAMES, translate};
use super::to_english::to_english;
use super::verb::{Group, Verb};
use crate::cli::frontends::info::GameInfo;
use crate::hot_cold::HotCold;
use crate::store::Stored;
use crate::text::Text;

/// The command that some words name, and what follows its name.
pub struct CommandPath {
    /// What is typed for this command, such as `["quente", "mines", "new"]`.
    names: Vec<&'static str>,
    /// The name of the game that it belongs to. At the top level it is Hot and Cold.
    pub game: &'static str,
    is_in_play: bool,
    /// Its last verb, and its arguments.
    pub verb: Verb,
    pub command: Command,
    /// The options that every command takes.
    pub global_options: Vec<Arg>,
    /// The words that are neither commands nor options.
    pub values: Vec<String>,
    /// The last word, if it is an option whose value has not been typed yet.
    pub pending_option: Option<Arg>,
    /// True after one of the command's own options, which no verb may follow.
    pub has_own_option: bool,
    /// True after the word `help`.
    pub asks_for_help: bool,
}

impl CommandPath {
    /// Follows `words`, in either language, from the root. It builds only the commands on the way,
    /// so TAB is fast.
    pub fn follow(words: &[OsString]) -> Self {
        let root = Cli::command();
        let mut path = Self {
            names: vec![Verb::Quente.name()],
            game: HotCold::NAME,
            is_in_play: false,
            verb: Verb::Quente,
            global_options: root.get_arguments().cloned().collect(),
            command: root,
            values: Vec::new(),
            pending_option: None,
            has_own_option: false,
            asks_for_help: false,
        };
        path.step_through(words);
        path
    }

    /// Follows a line of `play`, where only the verbs of one game can be typed, with nothing
    /// before them.
    pub fn follow_in_play(game: &GameInfo, words: &[OsString]) -> Self {
        let mut path = Self::follow(&game.leading_words());
        path.global_options.clear();
        (path.names, path.is_in_play) = (Vec::new(), true);
        path.step_through(words);
        path
    }

    fn step_through(&mut self, words: &[OsString]) {
        for word in to_english(words) {
            self.step(&word.to_string_lossy());
        }
    }

    fn step(&mut self, word: &str) {
        if self.pending_option.take().is_some() {
            return;
        }
        if word.starts_with("--") {
            let needs_value =
                |arg: &&Arg| arg.get_action().takes_values() && !arg.is_require_equals_set();
            self.pending_option = self.option(word).filter(needs_value).cloned();
            let flag = word.split('=').next().unwrap_or(word);
            self.has_own_option |= self.option(flag).is_some_and(|arg| !arg.is_global_set());
        } else if word == Verb::Help.name() && self.command.has_subcommands() {
            // `help mines` leads to the same command as `mines`.
            self.asks_for_help = true;
        } else if let Some(verb) = self.subcommand(word) {
            self.command =
                self.command.find_subcommand_mut(word).map(mem::take).unwrap_or_default();
            self.command.build();
            self.names.push(verb.name());
            self.verb = verb;
            if verb.group() == Group::OtherGames {
                self.game = verb.name();
            }
        } else {
            self.values.push(word.into());
        }
    }

    pub fn arguments(&self) -> impl Iterator<Item = &Arg> {
        own_arguments(&self.command)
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

    /// The verb that an English name or an alias stands for here, if it can follow this command.
    pub fn subcommand(&self, name: &str) -> Option<Verb> {
        let verb = Verb::named(self.command.find_subcommand(name)?.get_name())?;
        (verb.row().works_in_play || !self.is_in_play).then_some(verb)
    }

    /// The verbs that help and TAB list after this command.
    pub fn subcommands(&self) -> impl Iterator<Item = Verb> {
        let is_own = |verb: Verb| self.subcommand(verb.name()) == Some(verb);
        // The prompt of `play` runs `quit` itself.
        let takes_quit = self.is_in_play && self.names.is_empty();
        Verb::all().filter(move |&verb| {
            (is_own(verb) && verb.group() != Group::Unlisted) || (takes_quit && verb == Verb::Quit)
        })
    }

    /// The other names of a verb that follows this command.
    pub fn aliases(&self, verb: Verb) -> impl Iterator<Item = &str> {
        self.command.find_subcommand(verb.name()).into_iter().flat_map(Command::get_all_aliases)
    }

    /// Whether the words name no command, so that this is the program itself.
    pub fn is_top(&self) -> bool {
        self.verb == Verb::Quente
    }

    /// The command as it is typed, such as `quente mines new`.
    pub fn full_name(&self) -> Text {
        translate(&self.names.join(" "))
    }

    /// The command's examples, as they are typed. There is at least one.
    pub fn examples(&self, game: &GameInfo) -> Vec<Text> {
        let example = |args| translate(format!("{} {args}", self.names.join(" ")).trim());
        game.examples_of(self.verb).iter().map(example).collect()
    }
}

/// A command's arguments, without the global ones and `--help`.
pub fn own_arguments(command: &Command) -> impl Iterator<Item = &Arg> {
    command.get_arguments().filter(|arg| !arg.is_global_set() && arg.get_id() != "help")
}
