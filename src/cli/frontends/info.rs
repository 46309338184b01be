//! The constant facts about a game, and the advice and errors that are made from them.

use std::ffi::OsString;
use std::fmt::Display;

use crate::cli::args::portuguese_names::translate;
use crate::cli::args::verb::Verb;
use crate::cli::output::{Error, ErrorCode, OutputMode, Session};
use crate::text::{Text, text};

/// A key, such as `i`, and the verb and the options that it stands for.
pub type Shortcut = (&'static str, Verb, &'static str);

/// The facts about one game.
pub struct GameInfo {
    /// Its name in the files, in JSON and after `--game`.
    pub name: &'static str,
    pub title: Text,
    /// A few words beside its command, on the first screen of help.
    pub tagline: Text,
    /// The paragraphs of its man page.
    pub rules: Text,
    /// What is typed before its verbs, such as `quente mines`.
    pub prefix: &'static str,
    /// The verb that starts a round.
    pub new_verb: Verb,
    /// That verb's line of help, if the table of verbs does not say enough.
    pub new_help: Option<Text>,
    /// The verb of its usual move, and the placeholder that follows it, such as `ROW COL`.
    pub move_verb: Verb,
    pub move_placeholder: &'static str,
    /// The verbs that a newcomer needs. Help lists them first.
    pub first_verbs: &'static [Verb],
    /// Verbs whose examples are not those in the table of verbs, each with its own.
    pub examples: &'static [(Verb, &'static [&'static str])],
    /// The one-letter shortcuts of `play`.
    pub shortcuts: &'static [Shortcut],
    /// How to type a move inside `play`, such as `a number`.
    pub move_help: Text,
    /// The words that answer a guess in `solve`, as JSON writes them.
    pub clues: &'static [&'static str],
    /// What the columns of its review mean. Only help says this, so that a review stays short.
    pub review_legend: Text,
    /// What a bot writes and reads in a contest, and the variables that it is given.
    pub protocol: Text,
}

impl GameInfo {
    pub fn title(&self) -> Text {
        self.title.clone()
    }

    /// The words between `quente` and a verb: the game's name, or none for Hot and Cold.
    pub fn leading_words(&self) -> Vec<OsString> {
        self.prefix.split(' ').skip(1).map(OsString::from).collect()
    }

    /// What a verb does in this game.
    pub fn about(&self, verb: Verb) -> Text {
        let own = self.new_help.as_ref().filter(|_| verb == self.new_verb);
        own.cloned().unwrap_or(verb.row().about)
    }

    /// What follows a verb in each of its examples for this game.
    pub fn examples_of(&self, verb: Verb) -> &'static [&'static str] {
        let own = self.examples.iter().find(|(other, _)| *other == verb);
        own.map_or(verb.row().examples, |(_, examples)| examples)
    }

    /// How a verb of this game is typed, such as `quente mines status`. `verb` is a [`Verb`], which may
    /// have English words after it.
    pub fn command(&self, verb: impl Display, mode: OutputMode) -> Text {
        match mode.session {
            Session::Play => translate(&verb.to_string()),
            _ => translate(&format!("{} {verb}", self.prefix)),
        }
    }

    /// The command that starts a round.
    pub fn new_command(&self, mode: OutputMode) -> Text {
        self.command(self.new_verb, mode)
    }

    /// The command that makes a move, such as `quente guess N`.
    pub fn move_command(&self, mode: OutputMode) -> Text {
        self.command(format!("{} {}", self.move_verb, self.move_placeholder), mode)
    }

    /// The error for a verb that needs an open round.
    pub fn no_round_error(&self, mode: OutputMode) -> Error {
        let title = self.title();
        let new = match mode.session {
            Session::Menu => text!("option 1", "opção 1"),
            Session::Play => self.command(Verb::Again, mode),
            _ => self.new_command(mode),
        };
        Error::new(
            ErrorCode::NoRound,
            text!(
                "No round of {title} is open.",
                "Não há nenhuma partida de {title} aberta.",
                title
            ),
            text!("To start one: ", "Para começar uma: ") + new,
        )
    }
}
