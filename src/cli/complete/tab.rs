//! Decides what kind of word comes next in a line: a verb, an option or a value.

use clap::{Arg, ValueHint};

use super::ids;
use super::sources::{self, Completion};
use crate::Lang;
use crate::cli::args::portuguese_names::{translate, without_accents};
use crate::cli::args::verb::Verb;
use crate::cli::args::{CommandPath, help_text};
use crate::cli::frontends::{AnyGame, game_of};
use crate::store::Store;
use crate::text::{Text, text};

#[derive(Default)]
pub struct Completions {
    /// In the order to show them.
    pub found: Vec<Completion>,
    pub kind: CompletionKind,
}

#[derive(Default)]
pub enum CompletionKind {
    #[default]
    Words,
    /// Only some of the words that fit, and a note that says so.
    Sample(String),
    Files,
    Folders,
}

/// The completions that start with `prefix`.
pub fn completions(path: &CommandPath, prefix: &str, store: &mut Store, lang: Lang) -> Completions {
    let game = game_of(path);
    let mut completer = Completer { path, game, store, lang, kind: CompletionKind::Words };
    Completions { found: completer.next_word(prefix), kind: completer.kind }
}

struct Completer<'a> {
    path: &'a CommandPath,
    game: AnyGame,
    store: &'a mut Store,
    lang: Lang,
    kind: CompletionKind,
}

impl Completer<'_> {
    fn next_word(&mut self, prefix: &str) -> Vec<Completion> {
        let path = self.path;
        if let Some(option) = &path.pending_option {
            return self.values(option, prefix);
        }
        if let Some((flag, prefix)) = prefix.split_once('=')
            && let Some(option) = path.option(flag)
        {
            let join = |one: Completion| one.after(&format!("{flag}="));
            return self.values(option, prefix).into_iter().map(join).collect();
        }
        let takes_many = |arg: &Arg| arg.get_num_args().is_some_and(|count| count.max_values() > 1);
        let found = match path.arguments().find(|arg| arg.is_positional()) {
            Some(arg) if path.values.is_empty() || takes_many(arg) => self.values(arg, prefix),
            None if path.values.is_empty() && !path.has_own_option => self.verbs(prefix),
            _ => Vec::new(),
        };
        if found.is_empty() && prefix.starts_with('-') { self.flags(prefix) } else { found }
    }

    /// The verbs, likeliest first. Aliases are offered only if no main name fits.
    fn verbs(&mut self, prefix: &str) -> Vec<Completion> {
        let game = self.game.info;
        let is_open = sources::peek(self.store, |saved| saved.has_open_round(game.name));
        let mut verbs: Vec<Verb> = self.path.subcommands().collect();
        verbs.sort_by_key(|verb| {
            let row = verb.row();
            if is_open { row.tab_in_round } else { row.tab_between_rounds }.unwrap_or(u8::MAX)
        });

        let names = verbs.iter().map(|&verb| self.described(verb.name(), game.about(verb)));
        let completer = &*self;
        let aliases = verbs.iter().flat_map(|&verb| {
            self.path.aliases(verb).map(move |alias| completer.described(alias, game.about(verb)))
        });
        let names = self.names_starting_with(prefix, names);
        if names.is_empty() { self.names_starting_with(prefix, aliases) } else { names }
    }

    fn flags(&self, prefix: &str) -> Vec<Completion> {
        let flags =
            self.path.options().map(|(flag, arg)| self.described(&flag, help_text(arg.get_help())));
        let help = if self.path.asks_for_help {
            self.described("--all", text!("List every command", "Lista todos os comandos"))
        } else {
            self.described("--help", text!("Show the help", "Mostra a ajuda"))
        };
        self.names_starting_with(prefix, flags.chain([help]))
    }

    fn values(&mut self, arg: &Arg, prefix: &str) -> Vec<Completion> {
        let found = match (arg.get_value_hint(), arg.get_id().as_str()) {
            (hint @ (ValueHint::DirPath | ValueHint::FilePath), _) => {
                let folders_only = hint == ValueHint::DirPath;
                self.kind =
                    if folders_only { CompletionKind::Folders } else { CompletionKind::Files };
                sources::paths(prefix, folders_only)
            }
            (ValueHint::CommandString, _) => self.programs(prefix),
            (_, ids::PLAYER | ids::OTHER_PLAYER) => self.players(prefix),
            (_, ids::ROUND) => sources::rounds(self.store, Some(self.game), prefix, self.lang),
            (_, ids::ROUNDS) => sources::rounds(self.store, None, prefix, self.lang),
            (_, ids::ANSWERS) => self.answers(prefix),
            (_, ids::MOVE) => self.moves(prefix),
            _ => {
                let listed = arg.get_possible_values();
                let names = listed
                    .iter()
                    .map(|one| self.described(one.get_name(), help_text(one.get_help())));
                return self.names_starting_with(prefix, names);
            }
        };
        starting_with(prefix, found)
    }

    /// The files that a bot's command may start with, after its `NAME=` if it has one.
    fn programs(&self, prefix: &str) -> Vec<Completion> {
        let (name, path) = prefix.split_at(prefix.find('=').map_or(0, |equals| equals + 1));
        // A bare name would be looked for in `PATH`, and not in this folder.
        let files = sources::paths(if path.is_empty() { "./" } else { path }, false);
        files.into_iter().map(|file| file.after(name)).collect()
    }

    /// The moves that make sense in the open round.
    fn moves(&mut self, prefix: &str) -> Vec<Completion> {
        let earlier: Vec<&str> = self.path.values.iter().map(String::as_str).collect();
        let (verb, complete) = (self.path.verb, self.game.complete_move);
        let offers =
            sources::peek(self.store, |transaction| complete(transaction, verb, &earlier, prefix));
        if offers.is_sample {
            let note = text!(
                "a sample: type a digit for more",
                "amostra: escreva um algarismo para ver mais"
            );
            self.kind = CompletionKind::Sample(note.get(self.lang).into());
        }
        offers.moves.into_iter().map(|play| Completion::new(play, "")).collect()
    }

    /// Each clue for a guess that is typed with its colon, such as `250:`.
    fn answers(&self, prefix: &str) -> Vec<Completion> {
        let Some((guess, _)) = prefix.split_once(':') else { return Vec::new() };
        let with_guess =
            |clue: Text| Completion::new(format!("{guess}:{}", clue.get(self.lang)), "");
        self.game.info.clues.iter().map(|clue| translate(clue)).map(with_guess).collect()
    }

    /// A blank before a name does not change it. It stops `-x` from being taken for an option, and
    /// `~` for the home folder.
    fn players(&mut self, prefix: &str) -> Vec<Completion> {
        let mut players = sources::players(self.store, self.lang);
        for player in &mut players {
            if prefix.starts_with(char::is_whitespace)
                || (prefix.is_empty() && player.value.starts_with(['-', '~']))
            {
                player.value.insert(0, ' ');
            }
        }
        players
    }

    /// Translates English names, and keeps those that start with `prefix`. The other language is
    /// tried only if nothing fits in the user's own.
    fn names_starting_with(
        &self,
        prefix: &str,
        english: impl Iterator<Item = Completion>,
    ) -> Vec<Completion> {
        let (english, plain): (Vec<_>, _) = (english.collect(), without_accents(prefix));
        let fitting = |lang| -> Vec<Completion> {
            let fits = |one: &Completion| {
                // A shell expects what was typed, so its accents stay.
                let value =
                    format!("{prefix}{}", translate(&one.value).get(lang).strip_prefix(&plain)?);
                Some(Completion::new(value, &one.description))
            };
            english.iter().filter_map(fits).collect()
        };
        let mut tries = [self.lang, Lang::English, Lang::Portuguese].into_iter().map(fitting);
        tries.find(|found| !found.is_empty()).unwrap_or_default()
    }

    fn described(&self, value: &str, help: Text) -> Completion {
        Completion::new(value, help.get(self.lang))
    }
}

fn starting_with(prefix: &str, all: impl IntoIterator<Item = Completion>) -> Vec<Completion> {
    all.into_iter().filter(|completion| completion.value.starts_with(prefix)).collect()
}
