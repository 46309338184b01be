//! What TAB offers at each place in a line.

use clap::builder::StyledStr;
use clap::{Arg, ValueHint};
use clap_complete::engine::{PathCompleter, ValueCompleter};

use super::offer::Offer;
use super::saved;
use crate::cli::any_game::AnyGame;
use crate::cli::games;
use crate::cli::walk::Place;
use crate::cli::words::help_in;
use crate::lang::Lang;
use crate::store::Store;

/// The offers that start with what is `typed`, in the order to show them.
pub(super) fn offers(place: &Place, typed: &str, store: &mut Store, lang: Lang) -> Vec<Offer> {
    let mut tab = Tab { place, game: games::at(&place.path), store, lang };
    if let Some(option) = &place.awaited {
        return tab.values(option, typed);
    }
    if let Some((flag, typed)) = typed.split_once('=')
        && let Some(option) = place.option(flag)
    {
        let joined = |offer: Offer| Offer { value: format!("{flag}={}", offer.value), ..offer };
        return tab.values(option, typed).into_iter().map(joined).collect();
    }
    let offers = match place.arguments().find(|arg| arg.is_positional()) {
        Some(arg)
            if place.values.is_empty()
                || arg.get_num_args().is_some_and(|n| n.max_values() > 1) =>
        {
            tab.values(arg, typed)
        }
        _ if place.values.is_empty() => tab.verbs(typed),
        _ => Vec::new(),
    };
    if offers.is_empty() && typed.starts_with('-') { tab.flags(typed) } else { offers }
}

struct Tab<'a> {
    place: &'a Place,
    game: AnyGame,
    store: &'a mut Store,
    lang: Lang,
}

impl Tab<'_> {
    /// The likeliest first. Other names come up only if no main one fits.
    fn verbs(&mut self, typed: &str) -> Vec<Offer> {
        let game = self.game;
        let open = self.store.read(|transaction| Ok(transaction.open_games())).unwrap_or_default();
        let likeliest = if open.contains(&game.kind.name) {
            [game.move_verb, "flag", "chord", "status", "hint"]
        } else {
            [game.new, "play", "records", "review", "retry"]
        };
        let mut verbs: Vec<_> = self.place.verbs().collect();
        verbs.sort_by_key(|verb| {
            likeliest.iter().take_while(|&&name| name != verb.get_name()).count()
        });

        let main = verbs.iter().map(|verb| self.offer(verb.get_name(), verb.get_about()));
        let main = starting_with(typed, main);
        let others = verbs
            .iter()
            .flat_map(|verb| verb.get_all_aliases().map(|name| self.offer(name, verb.get_about())));
        if main.is_empty() { starting_with(typed, others) } else { main }
    }

    fn flags(&self, typed: &str) -> Vec<Offer> {
        let options = self.place.arguments().chain(&self.place.shared);
        let flags = options
            .filter_map(|arg| Some(self.offer(&format!("--{}", arg.get_long()?), arg.get_help())));
        let help = Offer::new("--help", self.lang.pick("Show the help", "Mostra a ajuda"));
        starting_with(typed, flags.chain([help]))
    }

    fn values(&mut self, arg: &Arg, typed: &str) -> Vec<Offer> {
        let (game, lang) = (self.game, self.lang);
        let offers = match (arg.get_value_hint(), arg.get_id().as_str()) {
            (ValueHint::DirPath, _) => paths(&PathCompleter::dir(), typed),
            (ValueHint::FilePath, _) => paths(&PathCompleter::file(), typed),
            (_, "player") => saved::players(self.store, lang),
            (_, "id") => saved::rounds(self.store, game, typed, lang),
            _ if arg.is_positional()
                && arg.is_required_set()
                && arg.get_possible_values().is_empty() =>
            {
                let earlier: Vec<&str> = self.place.values.iter().map(String::as_str).collect();
                let verb = self.place.command.get_name();
                let moves = self
                    .store
                    .read(|transaction| Ok((game.offers)(transaction, verb, &earlier, typed)));
                moves.into_iter().flatten().map(|play| Offer::new(play, "")).collect()
            }
            _ => arg
                .get_possible_values()
                .iter()
                .map(|value| self.offer(value.get_name(), value.get_help()))
                .collect(),
        };
        starting_with(typed, offers)
    }

    fn offer(&self, value: &str, help: Option<&StyledStr>) -> Offer {
        Offer::new(value, help_in(help, self.lang))
    }
}

fn starting_with(typed: &str, offers: impl IntoIterator<Item = Offer>) -> Vec<Offer> {
    offers.into_iter().filter(|offer| offer.value.starts_with(typed)).collect()
}

fn paths(completer: &PathCompleter, typed: &str) -> Vec<Offer> {
    let wants_hidden = typed.rsplit('/').next().is_some_and(|name| name.starts_with('.'));
    let found = completer.complete(typed.as_ref());
    let paths = found.iter().filter(|path| wants_hidden || !path.is_hide_set());
    // An offer is one line of text, and must not steer the terminal.
    let paths = paths.filter_map(|path| path.get_value().to_str());
    let paths = paths.filter(|&path| path != "." && !path.contains(char::is_control));
    paths.map(|path| Offer { is_path: true, ..Offer::new(path, "") }).collect()
}
