//! A page of help: its contents, and how `--help` prints it.

use clap::Arg;
use unicode_width::UnicodeWidthStr;

use crate::Lang;
use crate::cli::args::portuguese_names::translate;
use crate::cli::args::verb::{Group, Row, Verb};
use crate::cli::args::{CommandPath, help_text};
use crate::cli::frontends::info::GameInfo;
use crate::cli::frontends::{AnyGame, GAMES, game_of};
use crate::cli::output::{OutputMode, Reply};
use crate::cli::terminal::style::{COMMAND, STRONG, styled, without_colour};
use crate::cli::terminal::width::{width, wrap};
use crate::text::{MAX_WIDTH, Text, text};

/// Where the rounds are saved on this system, unless the user chooses another folder.
const USUAL_FOLDER: &str = if cfg!(windows) {
    r"%APPDATA%\quente\data"
} else if cfg!(target_os = "macos") {
    "~/Library/Application Support/quente"
} else {
    "~/.local/share/quente"
};

/// With less room than this, the meaning of a term goes below it.
const MIN_MEANING_WIDTH: usize = 24;

pub struct Section {
    pub title: Text,
    pub blocks: Vec<Block>,
}

pub enum Block {
    Paragraph(Text),
    /// A list of terms, such as options, each with its meaning.
    Terms(Vec<[Text; 2]>),
    /// Commands, which are shown exactly as they are typed.
    Lines(Vec<Text>),
    /// The heading of a subsection.
    Heading(Text),
}

impl Section {
    /// A section with these blocks, except the empty lists.
    pub fn new(title: Text, blocks: impl IntoIterator<Item = Block>) -> Self {
        let has_content = |block: &Block| match block {
            Block::Terms(terms) => !terms.is_empty(),
            Block::Lines(lines) => !lines.is_empty(),
            Block::Paragraph(_) | Block::Heading(_) => true,
        };
        Self { title, blocks: blocks.into_iter().filter(has_content).collect() }
    }
}

/// The help of a command. For the program itself it is the short first screen, unless `all`.
pub fn help(path: &CommandPath, all: bool, mode: OutputMode) -> Reply {
    let is_short = path.is_top() && !all;
    let (lang, width) = (mode.lang, if mode.json { MAX_WIDTH } else { width() });
    let mut parts = Vec::from_iter((!is_short).then(|| wrap(description(path).get(lang), width)));
    let sections = if is_short { first_screen() } else { sections(path) };
    let sections = sections.iter().filter(|section| !section.blocks.is_empty());
    parts.extend(sections.map(|section| render(section, width, lang)));
    if path.command.has_subcommands() {
        parts.push(wrap(footer(path, is_short).get(lang), width));
    }
    let text = parts.join("\n\n");
    mode.document("help", &if mode.json { without_colour(&text) } else { text })
}

/// Where to read more. The main page also says where the rounds are.
fn footer(path: &CommandPath, is_short: bool) -> Text {
    let name = path.full_name();
    let page = name.get(Lang::English).replace(' ', "-");
    let folder = text!(
        "The rounds are usually saved in {USUAL_FOLDER}\n",
        "As partidas ficam normalmente em {USUAL_FOLDER}\n"
    );
    if is_short {
        return folder
            + text!(
                "Every command: quente help --all. Em português: quente --lang pt",
                "Todos os comandos: quente ajuda --tudo. In English: quente --lang en"
            );
    }
    let more = text!("More: {name} COMMAND --help", "Mais ajuda: {name} COMANDO --ajuda", name);
    // Windows has no `man`, and only a game has a page of its own.
    let has_page = !cfg!(windows) && path.verb.group() != Group::AllGames;
    let man = text!(", or man {page}", ", ou man {page}.pt").only_if(has_page);
    folder.only_if(path.is_top()) + more + man
}

/// What a newcomer needs. It fits a screen of 24 lines.
fn first_screen() -> Vec<Section> {
    // All the commands have the width of the longest, so that the sections line up.
    let term = |command: &str, meaning: Text| {
        [translate(command).map(|command| format!("{command:32}")), meaning]
    };
    let section = |title, terms: Vec<[Text; 2]>| Section::new(title, [Block::Terms(terms)]);
    let play = |game: &AnyGame| {
        term(&format!("{} {}", game.info.prefix, Verb::Play), game.info.tagline.clone())
    };
    let start = vec![
        play(&GAMES[0]),
        term("quente menu Ana Rui --rounds 3", text!("Play a match", "Jogue um desafio")),
    ];
    let assignment = vec![
        term(
            "quente set-secret --level medio",
            text!("One player sets a number", "Um jogador insere um número"),
        ),
        term("quente guess 250", text!("Another guesses it", "Outro tenta adivinhá-lo")),
        term("quente top 5", text!("The most tried numbers", "Os números mais tentados")),
        term(
            "quente records --level 0",
            text!("The records of every level", "Os recordes de todos os níveis"),
        ),
    ];
    let coach = vec![
        term("quente hint", text!("The best move, and why", "A melhor jogada, com explicação")),
        term(
            "quente review",
            text!("Where a round was won or lost", "Onde se ganhou ou perdeu a partida"),
        ),
        term("quente train", text!("Practise your own mistakes", "Aprenda com os seus erros")),
    ];
    vec![
        section(
            text!(
                "Hot and Cold, and other guessing games. Start here",
                "Quente e Frio e outros jogos de adivinhar. Comece por aqui"
            ),
            start,
        ),
        section(text!("Or make one move at a time", "Ou faça uma jogada de cada vez"), assignment),
        section(text!("Other games", "Outros jogos"), GAMES[1..].iter().map(play).collect()),
        section(text!("The coach, in every game", "O treinador, em todos os jogos"), coach),
    ]
}

fn sections(path: &CommandPath) -> Vec<Section> {
    let game = game_of(path).info;
    let usage = Section::new(text!("Usage", "Utilização"), [Block::Lines(vec![synopsis(path)])]);
    let examples =
        Section::new(text!("For example", "Por exemplo"), [Block::Lines(path.examples(game))]);
    // The main page starts with the examples, because they are all that a newcomer needs.
    let mut sections = Vec::from(if path.is_top() { [examples, usage] } else { [usage, examples] });

    for (title, verbs) in groups(path) {
        let term = |verb: Verb| [translate(verb.name()), game.about(verb)];
        sections.push(Section::new(title, [Block::Terms(verbs.into_iter().map(term).collect())]));
    }
    sections.push(Section::new(text!("Arguments", "Argumentos"), [terms(path.arguments())]));
    if path.verb == Verb::Contest {
        sections.push(bots(game));
    }
    if path.verb == Verb::Review {
        let legend = [Block::Paragraph(game.review_legend.clone())];
        sections.push(Section::new(text!("Reading a review", "Como ler a revisão"), legend));
    }
    let options = text!("General options", "Opções gerais");
    sections.push(Section::new(options, [terms(&path.global_options)]));
    sections
}

/// The verbs that follow a command, in groups. Each group comes with its heading.
pub fn groups(path: &CommandPath) -> [(Text, Vec<Verb>); 7] {
    let first_verbs = game_of(path).info.first_verbs;
    let (first, others): (Vec<Verb>, Vec<Verb>) =
        path.subcommands().partition(|verb| first_verbs.contains(verb));
    let in_group = |group| others.iter().copied().filter(|verb| verb.group() == group).collect();
    [
        (text!("Play a round", "Jogar"), first),
        (text!("More of the game", "Outros comandos do jogo"), in_group(Group::Game)),
        (text!("Get help from the coach", "Pedir ajuda ao treinador"), in_group(Group::Coach)),
        (text!("Other games", "Outros jogos"), in_group(Group::OtherGames)),
        (text!("All games", "Todos os jogos"), in_group(Group::AllGames)),
        (text!("Correct a mistake", "Corrigir um engano"), in_group(Group::Correct)),
        (text!("The program", "O programa"), in_group(Group::Program)),
    ]
}

/// The sentence that says what a command does, and those that give its other names.
pub fn description(path: &CommandPath) -> Text {
    let mut text = game_of(path).info.about(path.verb) + ".";
    for alias in path.command.get_all_aliases().map(translate) {
        text += text!(" Also: {alias}.", " Também: {alias}.", alias);
    }
    // Only the English page gives the other name.
    let Row { name, portuguese, .. } = path.verb.row();
    text + text!(" In Portuguese: {portuguese}.", "").only_if(portuguese != name)
}

/// How a command is typed, such as `quente top [OPTIONS] [N]`.
pub fn synopsis(path: &CommandPath) -> Text {
    let has_options = path.is_top() || path.arguments().any(|arg| !arg.is_positional());
    let mut words = vec![path.full_name()];
    words.extend(has_options.then(|| translate("[OPTIONS]")));
    for arg in path.arguments().filter(|arg| arg.is_positional()) {
        let name = term(arg);
        words.push(if arg.is_required_set() { name } else { name.map(|name| format!("[{name}]")) });
    }
    let command = if path.verb.group() == Group::AllGames { "[COMMAND]" } else { "COMMAND" };
    words.extend(path.command.has_subcommands().then(|| translate(command)));
    Text::join(words, " ")
}

/// Some arguments of a command with their help, the positional ones first.
pub fn terms<'a>(args: impl IntoIterator<Item = &'a Arg>) -> Block {
    let mut args: Vec<&Arg> = args.into_iter().collect();
    args.sort_by_key(|arg| !arg.is_positional());
    Block::Terms(args.into_iter().map(|arg| [term(arg), help_text(arg.get_help())]).collect())
}

/// An argument as help shows it, such as `--level LEVEL`.
fn term(arg: &Arg) -> Text {
    let value =
        arg.get_value_names().and_then(<[_]>::first).filter(|_| arg.get_action().takes_values());
    let many =
        if arg.get_num_args().is_some_and(|count| count.max_values() > 1) { "..." } else { "" };
    let flag = arg.get_long().map(|long| translate(&format!("--{long}")));
    let value = value.map(|name| translate(name) + many);
    match (flag, value) {
        (Some(flag), Some(value)) if arg.is_require_equals_set() => flag + "[=" + value + "]",
        (flag, value) => Text::join(flag.into_iter().chain(value), " "),
    }
}

/// How to write a bot for a contest of this game.
pub fn bots(game: &GameInfo) -> Section {
    let any_game = text!(
        "Each round starts the bot anew. It talks through stdin and stdout, a line at a time, and \
         must flush each move. A submission, which is a source file, a folder or a zip, plays each \
         round in a fresh copy. On Linux it is confined to that copy. A command runs with your \
         rights.",
        "O programa é iniciado de novo em cada partida. Comunica pelo stdin e pelo stdout, uma \
         linha de cada vez, e tem de fazer flush após cada jogada. Uma entrega (um ficheiro de \
         código, uma pasta ou um zip) joga cada partida numa cópia nova e, em Linux, fica isolada \
         nessa cópia. Um comando corre com as permissões de quem iniciou o torneio.",
    );
    let paragraphs = [game.protocol.clone(), any_game].map(Block::Paragraph);
    Section::new(text!("Writing a bot", "Como escrever um programa"), paragraphs)
}

/// A section as text for the terminal.
fn render(Section { title, blocks }: &Section, width: usize, lang: Lang) -> String {
    let mut lines = vec![styled(STRONG, wrap(&format!("{}:", title.get(lang)), width))];
    for block in blocks {
        match block {
            Block::Paragraph(text) | Block::Heading(text) => {
                lines.push(wrap(text.get(lang), width))
            }
            Block::Lines(commands) => {
                lines.extend(
                    commands.iter().map(|line| format!("  {}", styled(COMMAND, line.get(lang)))),
                );
            }
            Block::Terms(terms) => lines.extend(render_terms(terms, width, lang)),
        }
    }
    lines.join("\n")
}

/// Each term with its meaning beside it, or below it if there is little room.
fn render_terms(terms: &[[Text; 2]], width: usize, lang: Lang) -> Vec<String> {
    let widest = terms.iter().map(|[term, _]| term.get(lang).width()).fold(12, usize::max);
    let is_beside = widest + 4 + MIN_MEANING_WIDTH <= width;
    let column = if is_beside { widest + 4 } else { 6 };
    let margin = format!("\n{}", " ".repeat(column));
    let render = |[term, meaning]: &[Text; 2]| {
        let meaning = wrap(meaning.get(lang), width - column).replace('\n', &margin);
        if is_beside {
            format!("  {}  {meaning}", styled(COMMAND, format!("{:widest$}", term.get(lang))))
        } else {
            format!("  {}{margin}{meaning}", styled(COMMAND, term.get(lang).trim_end()))
        }
    };
    terms.iter().map(render).collect()
}
