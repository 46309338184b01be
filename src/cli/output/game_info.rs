//! The constant facts about a game that messages and help need.

use super::bilingual::in_lang;
use super::names::translate;
use super::reply::{OutputMode, Place};
use crate::Lang;

/// The facts about one game. Text for people is in both languages, as [`both!`](super::both) joins them.
pub struct GameInfo {
    /// Its name in the files, in JSON and after `--game`.
    pub name: &'static str,
    pub title: &'static str,
    /// The paragraphs of its man page.
    pub rules: &'static str,
    /// What is typed before its verbs, such as `quente mines`.
    pub prefix: &'static str,
    /// The verb that starts a round.
    pub new_verb: &'static str,
    /// The verb of its usual move, and the placeholder that follows it, such as `ROW COL`.
    pub move_verb: &'static str,
    pub move_placeholder: &'static str,
    /// The one-letter shortcuts of `play`, each as `[key, command]`.
    pub shortcuts: &'static [[&'static str; 2]],
    /// How to type a move inside `play`, such as `a number`.
    pub move_help: &'static str,
    /// The words that answer a guess in `solve`, as JSON writes them.
    pub clues: &'static [&'static str],
    /// What a bot writes and reads in a contest, and the variables that it is given.
    pub protocol: &'static str,
}

impl GameInfo {
    pub fn title(&self, lang: Lang) -> &'static str {
        in_lang(self.title, lang)
    }

    pub fn clues(&self, lang: Lang) -> impl Iterator<Item = String> {
        self.clues.iter().map(move |clue| translate(clue, lang))
    }

    /// How a verb of this game is typed, such as `quente mines status`. `verb` is in English.
    pub fn command(&self, verb: &str, mode: OutputMode) -> String {
        let prefix = if mode.place == Place::Play { "" } else { self.prefix };
        translate(format!("{prefix} {verb}").trim_start(), mode.lang)
    }

    /// The command that starts a round.
    pub fn new_command(&self, mode: OutputMode) -> String {
        self.command(self.new_verb, mode)
    }

    /// The command that makes a move, such as `quente guess N`.
    pub fn move_command(&self, mode: OutputMode) -> String {
        self.command(&format!("{} {}", self.move_verb, self.move_placeholder), mode)
    }
}
