//! The verbs, which are the program's commands, and the facts that each of them has.

use std::fmt;

use clap::ValueEnum;

use super::portuguese_names::without_accents;
use crate::text::Text;

/// Every verb, in the order that help and TAB list them. [`Verb::row`] gives the facts about one.
/// Its arguments are in a clap enum, beside the `match` that runs it.
#[derive(Clone, Copy, Debug, PartialEq, ValueEnum)]
pub enum Verb {
    /// The program itself, before any verb is typed.
    #[value(skip)]
    Quente,
    // The verbs of the games.
    SetSecret,
    New,
    Guess,
    Top,
    Stats,
    Open,
    Flag,
    Unflag,
    Chord,
    Status,
    Hint,
    Again,
    Undo,
    GiveUp,
    Review,
    Retry,
    Train,
    Progress,
    Solve,
    Records,
    Play,
    Contest,
    // The names of the other games, which their verbs follow.
    Hilo,
    Mastermind,
    Mines,
    // The verbs that belong to no single game.
    Menu,
    Quit,
    History,
    Remove,
    Players,
    Rename,
    Export,
    Import,
    Batch,
    Doctor,
    Reset,
    Completions,
    Man,
    Help,
}

/// A row of [the table of verbs](super::verb_table).
#[derive(Default)]
pub struct Row {
    pub name: &'static str,
    /// Its name in Portuguese. It has no accents, so that it is easy to type.
    pub portuguese: &'static str,
    pub group: Group,
    /// What it does, in one line.
    pub about: Text,
    /// What follows the verb in each example. A game may have its own, in its `GameInfo`.
    pub examples: &'static [&'static str],
    /// Whether it can be typed at the prompt of `play`, in a game that has it.
    pub works_in_play: bool,
    pub open_round: OpenRoundUse,
    /// Whether it rewrites the files, or releases them while it grades rounds. In `batch`, the
    /// lines before it must then be saved and answered first.
    pub works_on_files: bool,
    /// Its place among the verbs that TAB offers first: while a round is open, and while none is.
    pub tab_in_round: Option<u8>,
    pub tab_between_rounds: Option<u8>,
    /// Advice for a word that it does not take, if a common mistake explains one.
    pub stray_word_advice: Text,
}

/// The part of the help that lists a verb.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Group {
    Game,
    Coach,
    /// The name of a game, which its verbs follow.
    OtherGames,
    AllGames,
    /// A verb that follows `history` or `players`.
    Correct,
    Program,
    #[default]
    Unlisted,
}

/// When a verb is about the open round. If there is none, it may have been meant for another game.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum OpenRoundUse {
    #[default]
    Never,
    /// Unless it is given the id of another round.
    ByDefault,
    Always,
}

impl Verb {
    pub fn all() -> impl Iterator<Item = Self> {
        Self::value_variants().iter().copied()
    }

    /// The verb that has this English name.
    pub fn named(name: &str) -> Option<Self> {
        Self::all().find(|verb| verb.name() == name)
    }

    /// The verb that a user typed, in either language.
    pub fn typed(word: &str) -> Option<Self> {
        Self::named(word).or_else(|| {
            let plain = without_accents(word);
            Self::all().find(|verb| verb.row().portuguese == plain)
        })
    }

    pub fn name(self) -> &'static str {
        self.row().name
    }

    pub fn group(self) -> Group {
        self.row().group
    }

    /// Whether another verb may follow it, as in `mines open` or `history remove`.
    pub fn takes_verb(self) -> bool {
        self.group() == Group::OtherGames
            || matches!(self, Self::Quente | Self::Help | Self::History | Self::Players)
    }
}

/// A verb prints as its English name.
impl fmt::Display for Verb {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
