//! Decides what kind of word comes next in a line: a verb, an option or a value.

use clap::builder::StyledStr;
use clap::{Arg, ValueHint};

use super::sources::{self, Completion};
use crate::Lang;
use crate::cli::games::{AnyGame, game_of};
use crate::cli::output::names::without_accents;
use crate::cli::output::{help_in_lang, translate};
use crate::cli::parse::CommandPath;
use crate::store::Store;

/// The completions that start with `prefix`, in the order to show them.
pub fn completions(
    path: &CommandPath,
    prefix: &str,
    store: &mut Store,
    lang: Lang,
) -> Vec<Completion> {
    let mut completer = Completer { path, game: game_of(path), store, lang };
    if let Some(option) = &path.pending_option {
        return completer.values(option, prefix);
    }
    if let Some((flag, prefix)) = prefix.split_once('=')
        && let Some(option) = path.option(flag)
    {
        let join = |one: Completion| Completion { value: format!("{flag}={}", one.value), ..one };
        return completer.values(option, prefix).into_iter().map(join).collect();
    }
    let takes_many = |arg: &Arg| arg.get_num_args().is_some_and(|count| count.max_values() > 1);
    let found = match path.arguments().find(|arg| arg.is_positional()) {
        Some(arg) if path.values.is_empty() || takes_many(arg) => completer.values(arg, prefix),
        None if path.values.is_empty() => completer.verbs(prefix),
        _ => Vec::new(),
    };
    if found.is_empty() && prefix.starts_with('-') { completer.flags(prefix) } else { found }
}

struct Completer<'a> {
    path: &'a CommandPath,
    game: AnyGame,
    store: &'a mut Store,
    lang: Lang,
}

impl Completer<'_> {
    /// The verbs, likeliest first. Aliases are offered only if no main name fits.
    fn verbs(&mut self, prefix: &str) -> Vec<Completion> {
        let game = self.game.info;
        let open = sources::peek(self.store, |transaction| transaction.open_games());
        let likeliest = if open.contains(&game.name) {
            [game.move_verb, "flag", "chord", "status", "hint"]
        } else {
            [game.new_verb, "play", "records", "review", "retry"]
        };
        let rank = |name: &str| likeliest.iter().position(|&likely| likely == name);
        let mut verbs: Vec<_> = self.path.subcommands().collect();
        verbs.sort_by_key(|verb| rank(verb.get_name()).unwrap_or(likeliest.len()));

        let names = verbs.iter().map(|verb| self.described(verb.get_name(), verb.get_about()));
        let aliases = verbs.iter().flat_map(|verb| {
            verb.get_all_aliases().map(|alias| self.described(alias, verb.get_about()))
        });
        let names = self.names_starting_with(prefix, names);
        if names.is_empty() { self.names_starting_with(prefix, aliases) } else { names }
    }

    fn flags(&self, prefix: &str) -> Vec<Completion> {
        let flags = self.path.options().map(|(flag, arg)| self.described(&flag, arg.get_help()));
        let help = Completion::new("--help", self.lang.pick("Show the help", "Mostra a ajuda"));
        self.names_starting_with(prefix, flags.chain([help]))
    }

    fn values(&mut self, arg: &Arg, prefix: &str) -> Vec<Completion> {
        let listed = arg.get_possible_values();
        let is_move = arg.is_positional() && arg.is_required_set() && listed.is_empty();
        let found = match (arg.get_value_hint(), arg.get_id().as_str()) {
            (ValueHint::DirPath, _) => sources::paths(prefix, true),
            (ValueHint::FilePath, _) => sources::paths(prefix, false),
            (_, "player") => sources::players(self.store, self.lang),
            (_, "id") => sources::rounds(self.store, self.game, prefix, self.lang),
            _ if is_move => self.moves(prefix),
            _ => {
                let names = listed.iter().map(|one| self.described(one.get_name(), one.get_help()));
                return self.names_starting_with(prefix, names);
            }
        };
        starting_with(prefix, found)
    }

    /// The moves that make sense in the open round.
    fn moves(&mut self, prefix: &str) -> Vec<Completion> {
        let earlier: Vec<&str> = self.path.values.iter().map(String::as_str).collect();
        let (verb, complete) = (self.path.command.get_name(), self.game.complete_move);
        let moves =
            sources::peek(self.store, |transaction| complete(transaction, verb, &earlier, prefix));
        moves.into_iter().map(|play| Completion::new(play, "")).collect()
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
                    format!("{prefix}{}", translate(&one.value, lang).strip_prefix(&plain)?);
                Some(Completion::new(value, &one.description))
            };
            english.iter().filter_map(fits).collect()
        };
        let found = fitting(self.lang);
        if found.is_empty() {
            fitting(self.lang.pick(Lang::Portuguese, Lang::English))
        } else {
            found
        }
    }

    fn described(&self, value: &str, help: Option<&StyledStr>) -> Completion {
        Completion::new(value, help_in_lang(help, self.lang))
    }
}

fn starting_with(prefix: &str, all: impl IntoIterator<Item = Completion>) -> Vec<Completion> {
    all.into_iter().filter(|completion| completion.value.starts_with(prefix)).collect()
}
