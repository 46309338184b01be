//! The contents of a page of help, and how they are read from clap's definition of a command.

use clap::{Arg, Command};

use crate::cli::output::{both, help_in_lang, in_lang, translate};
use crate::cli::parse::CommandPath;
use crate::{Lang, say};

pub struct Section {
    pub title: String,
    pub blocks: Vec<Block>,
}

pub enum Block {
    Paragraph(String),
    /// A list of terms, such as options, each with its meaning.
    Terms(Vec<[String; 2]>),
    /// Commands, which are shown exactly as they are typed.
    Lines(Vec<String>),
    /// The heading of a subsection.
    Heading(String),
}

impl Section {
    /// A section with these blocks, except the empty lists.
    pub fn new(title: &str, blocks: impl IntoIterator<Item = Block>) -> Self {
        let has_content = |block: &Block| match block {
            Block::Terms(terms) => !terms.is_empty(),
            Block::Lines(lines) => !lines.is_empty(),
            Block::Paragraph(_) | Block::Heading(_) => true,
        };
        Self { title: title.into(), blocks: blocks.into_iter().filter(has_content).collect() }
    }
}

const PLAY: &str = both!("Play a round", "Jogar");
const MORE: &str = both!("More of the game", "Mais do jogo");
const COACH: &str = both!("Get help from the coach", "Pedir ajuda ao treinador");
const OTHER_GAMES: &str = both!("Other games", "Outros jogos");
const ALL_GAMES: &str = both!("All games", "Todos os jogos");
const PROGRAM: &str = both!("The program", "O programa");

/// The heading that a command is listed under. `is_top` is false under a game's name.
fn heading_of(verb: &Command, is_top: bool) -> &'static str {
    match verb.get_name() {
        "set-secret" | "guess" | "top" | "records" if is_top => PLAY,
        "new" | "guess" | "open" | "flag" | "play" | "status" if !is_top => PLAY,
        "hint" | "undo" | "review" | "retry" | "solve" => COACH,
        _ if verb.has_subcommands() => OTHER_GAMES,
        "history" | "players" | "export" | "import" | "quit" => ALL_GAMES,
        "batch" | "doctor" | "reset" | "completions" | "man" => PROGRAM,
        _ => MORE,
    }
}

/// The subcommands of a command, in groups. Each group comes with its heading.
pub fn groups(path: &CommandPath, lang: Lang) -> [(&'static str, Vec<&Command>); 6] {
    [PLAY, MORE, COACH, OTHER_GAMES, ALL_GAMES, PROGRAM].map(|heading| {
        let belongs = |verb: &&Command| heading_of(verb, path.names.is_empty()) == heading;
        (in_lang(heading, lang), path.subcommands().filter(belongs).collect())
    })
}

/// How a command is typed, such as `quente top [OPTIONS] [N]`.
pub fn synopsis(path: &CommandPath, lang: Lang) -> String {
    let has_options = path.names.is_empty() || path.arguments().any(|arg| !arg.is_positional());
    let mut words = vec![path.full_name(lang)];
    words.extend(has_options.then(|| translate("[OPTIONS]", lang)));
    for arg in path.arguments().filter(|arg| arg.is_positional()) {
        let name = term(arg, lang);
        words.push(if arg.is_required_set() { name } else { format!("[{name}]") });
    }
    words.extend(path.command.has_subcommands().then(|| translate("COMMAND", lang)));
    words.join(" ")
}

/// The arguments with their help, the positional ones first.
pub fn terms<'a>(args: impl IntoIterator<Item = &'a Arg>, lang: Lang) -> Block {
    let mut args: Vec<&Arg> = args.into_iter().collect();
    args.sort_by_key(|arg| !arg.is_positional());
    let entry = |arg: &Arg| [term(arg, lang), help_in_lang(arg.get_help(), lang)];
    Block::Terms(args.into_iter().map(entry).collect())
}

/// An argument as help shows it, such as `--level LEVEL`.
fn term(arg: &Arg, lang: Lang) -> String {
    let value =
        arg.get_value_names().and_then(<[_]>::first).filter(|_| arg.get_action().takes_values());
    let many =
        if arg.get_num_args().is_some_and(|count| count.max_values() > 1) { "..." } else { "" };
    let flag = arg.get_long().map(|long| translate(&format!("--{long}"), lang));
    let value = value.map(|name| translate(name, lang) + many);
    match (flag, value) {
        (Some(flag), Some(value)) if arg.is_require_equals_set() => format!("{flag}[={value}]"),
        (flag, value) => flag.into_iter().chain(value).collect::<Vec<_>>().join(" "),
    }
}

/// The sentence that says what a command does, and those that give its other names.
pub fn description(command: &Command, lang: Lang) -> String {
    let mut text = help_in_lang(command.get_about(), lang) + ".";
    for alias in command.get_all_aliases() {
        text += &say!(lang, " Also: {alias}.", " Também: {alias}.", alias = translate(alias, lang));
    }
    let portuguese = translate(command.get_name(), Lang::Portuguese);
    if lang == Lang::English && portuguese != command.get_name() {
        text += &format!(" In Portuguese: {portuguese}.");
    }
    text
}
