//! What clap's definition says about a command, in one language.

use clap::{Arg, Command};

use super::page::Block;
use crate::cli::walk::Place;
use crate::cli::words::{both, help_in, in_lang};
use crate::lang::Lang;

/// The groups of a list of commands, in order.
const GROUPS: [&str; 6] = [
    both!("Play a round", "Jogar"),
    both!("More of the game", "Mais do jogo"),
    both!("Get help from the coach", "Pedir ajuda ao treinador"),
    both!("Other games", "Outros jogos"),
    both!("All games", "Todos os jogos"),
    both!("The program", "O programa"),
];

fn group(verb: &Command, is_top: bool) -> usize {
    match verb.get_name() {
        "set-secret" | "guess" | "top" | "records" if is_top => 0,
        "new" | "guess" | "open" | "flag" | "play" | "status" if !is_top => 0,
        "hint" | "undo" | "review" | "retry" => 2,
        _ if verb.has_subcommands() => 3,
        "history" | "players" | "quit" => 4,
        "batch" | "doctor" | "reset" | "completions" | "man" => 5,
        _ => 1,
    }
}

/// The commands under a place, each group with its title.
pub(super) fn groups(place: &Place, lang: Lang) -> Vec<(&'static str, Vec<&Command>)> {
    let members =
        |index| place.verbs().filter(|verb| group(verb, place.path.is_empty()) == index).collect();
    let groups =
        GROUPS.iter().enumerate().map(|(index, title)| (in_lang(title, lang), members(index)));
    groups.filter(|(_, members): &(_, Vec<_>)| !members.is_empty()).collect()
}

/// `quente guess [OPTIONS] N`
pub(super) fn synopsis(place: &Place, lang: Lang) -> String {
    let has_options = place.path.is_empty() || place.arguments().any(|arg| !arg.is_positional());
    let mut words = vec![place.typed()];
    words.extend(has_options.then(|| placeholders("[OPTIONS]", lang)));
    for arg in place.arguments().filter(|arg| arg.is_positional()) {
        let name = term(arg, lang);
        words.push(if arg.is_required_set() { name } else { format!("[{name}]") });
    }
    words.extend(place.command.has_subcommands().then(|| placeholders("COMMAND", lang)));
    words.join(" ")
}

/// The arguments with their help, the positional ones first.
pub(super) fn terms<'a>(args: impl IntoIterator<Item = &'a Arg>, lang: Lang) -> Block {
    let mut args: Vec<&Arg> = args.into_iter().collect();
    args.sort_by_key(|arg| !arg.is_positional());
    Block::Terms(args.iter().map(|arg| [term(arg, lang), help_in(arg.get_help(), lang)]).collect())
}

fn term(arg: &Arg, lang: Lang) -> String {
    let value =
        arg.get_value_names().and_then(<[_]>::first).filter(|_| arg.get_action().takes_values());
    let many =
        if arg.get_num_args().is_some_and(|count| count.max_values() > 1) { "..." } else { "" };
    let flag = arg.get_long().map(|long| format!("--{long}"));
    let value = value.map(|name| placeholders(name, lang) + many);
    flag.into_iter().chain(value).collect::<Vec<_>>().join(" ")
}

/// `after_help` holds each example's arguments, one a line.
pub(super) fn examples(typed: &str, command: &Command) -> Vec<String> {
    let examples = command.get_after_help().map(ToString::to_string).unwrap_or_default();
    examples.split('\n').map(|args| format!("{typed} {args}").trim_end().into()).collect()
}

/// The sentence that says what a command does, and the one that gives its other names.
pub(super) fn description(command: &Command, lang: Lang) -> String {
    let about = help_in(command.get_about(), lang);
    match command.get_all_aliases().collect::<Vec<_>>().join(", ") {
        names if names.is_empty() => format!("{about}."),
        names => format!("{about}. {} {names}.", lang.pick("Also:", "Também:")),
    }
}

/// Translates the upper-case words that stand for values.
pub(in crate::cli) fn placeholders(text: &str, lang: Lang) -> String {
    let word = |word: &str| {
        match word {
            "CELL" => "CASA",
            "CODE" => "CÓDIGO",
            "COMMAND" => "COMANDO",
            "DIR" => "PASTA",
            "FILE" => "FICHEIRO",
            "GAME" => "JOGO",
            "LANG" => "LÍNGUA",
            "LEVEL" => "NÍVEL",
            "NAME" => "NOME",
            "NUMBER" => "NÚMERO",
            "OPTIONS" => "OPÇÕES",
            "RULE" => "REGRA",
            "WHEN" => "QUANDO",
            other => other,
        }
        .to_owned()
    };
    let is_gap = |letter: char| !letter.is_ascii_uppercase();
    let translated = text.split_inclusive(is_gap).map(|part| {
        let (name, gap) = part.split_at(part.find(is_gap).unwrap_or(part.len()));
        word(name) + gap
    });
    lang.pick(text.into(), translated.collect())
}
