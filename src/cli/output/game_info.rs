//! The constant facts about a game that messages and help need.

use super::bilingual::in_lang;
use crate::Lang;

/// Text for people is in both languages, as [`both!`](super::both) joins them.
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
    /// How to type a move inside `play`, such as `a number`.
    pub move_help: &'static str,
}

impl GameInfo {
    pub fn title(&self, lang: Lang) -> &'static str {
        in_lang(self.title, lang)
    }

    /// The shell command for a verb of this game, such as `quente mines status`.
    pub fn command(&self, verb: &str) -> String {
        format!("{} {verb}", self.prefix)
    }

    /// The shell command that starts a round.
    pub fn new_command(&self) -> String {
        self.command(self.new_verb)
    }

    /// The shell command that makes a move, such as `quente guess N`.
    pub fn move_command(&self, lang: Lang) -> String {
        format!("{} {}", self.command(self.move_verb), in_lang(self.move_placeholder, lang))
    }
}
