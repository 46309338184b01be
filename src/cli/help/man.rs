//! `man`: one page for the program and Hot and Cold, and one for each other game. They are written
//! in roff, the language of man pages, and pass `mandoc -Tlint`.

use std::ffi::OsString;
use std::fs;
use std::path::Path;

use anyhow::Context;
use roff::{Roff, bold, roman};

use super::page::{Block, Section, bots, description, groups, synopsis, terms};
use super::topics;
use crate::Lang;
use crate::cli::args::CommandPath;
use crate::cli::args::verb::Group;
use crate::cli::frontends::{GAMES, game_of};
use crate::cli::output::file_errors::{cannot_write, display_path};
use crate::cli::output::{CommandResult, OutputMode, json_object};
use crate::store::expand_home;
use crate::text::{Text, text};

/// The date on every page. Change it by hand at each release: with the date of the build, `man/`
/// would differ every day.
const DATE: &str = "2027-01-04";
/// Mandoc warns about a source line over 80 bytes, and an accent or an escape takes several.
const SOURCE_WIDTH: usize = 44;

/// Prints the main page, or writes every page into the folder `out`.
pub fn man(out: Option<&Path>, mode: OutputMode) -> CommandResult {
    let Some(folder) = out.map(expand_home) else {
        return Ok(mode.document("page", &page(&[], mode.lang)));
    };
    // `man` looks for Portuguese pages in `pt/man1`, which stands beside `man1`.
    let top = folder.parent().filter(|_| folder.ends_with("man1")).unwrap_or(&folder);
    let translated = top.join("pt").join("man1");
    let mut written = Vec::new();
    for words in all_pages() {
        let name = page_name(&words);
        for (folder, name, lang) in [
            (&folder, name.get(Lang::English), Lang::English),
            (&folder, name.get(Lang::Portuguese), Lang::Portuguese),
            (&translated, name.get(Lang::English), Lang::Portuguese),
        ] {
            fs::create_dir_all(folder).with_context(|| cannot_write(folder))?;
            let (file, page) = (folder.join(format!("{name}.1")), page(&words, lang));
            fs::write(&file, page).with_context(|| cannot_write(&file))?;
            written.push(display_path(&file));
        }
    }
    let list = written.join("\n  ");
    let text = || text!("The pages are written:\n  {list}", "Páginas gravadas:\n  {list}");
    let next = text!("man quente", "man quente.pt");
    Ok(mode.reply(|| json_object("pages", &written), text).with_next(next))
}

/// The words that name the command of each page: none for the main page, and then each game.
fn all_pages() -> impl Iterator<Item = Vec<OsString>> {
    GAMES.iter().map(|game| game.info.leading_words())
}

/// The name of a page, such as `quente` or `quente-mines.pt`.
fn page_name(words: &[OsString]) -> Text {
    let game: String = words.iter().map(|word| format!("-{}", word.display())).collect();
    text!("quente{game}", "quente{game}.pt")
}

fn page(words: &[OsString], lang: Lang) -> String {
    let path = &CommandPath::follow(words);
    let game = game_of(path).info;
    let title = page_name(words).get(Lang::English).to_owned();
    let about = Text::from(&title) + " - " + game.about(path.verb);
    let rules = game.rules.get(lang).split("\n\n");
    let others = all_pages().filter(|other| other != words).map(|other| page_name(&other) + "(1)");

    let mut sections = vec![
        Section::new(text!("Name", "Nome"), [Block::Paragraph(about)]),
        Section::new(text!("Synopsis", "Sinopse"), [Block::Lines(vec![synopsis(path)])]),
        Section::new(text!("Description", "Descrição"), topics::description()),
        Section::new(text!("Rules", "Regras"), rules.map(|text| Block::Paragraph(text.into()))),
        Section::new(text!("Commands", "Comandos"), commands(words, path)),
        Section::new(text!("Options", "Opções"), [terms(&path.global_options)]),
        bots(game),
    ];
    sections.extend(topics::reference());
    sections.extend([
        Section::new(text!("Examples", "Exemplos"), [Block::Lines(path.examples(game))]),
        Section::new(text!("See also", "Ver também"), [Block::Paragraph(Text::join(others, ", "))]),
    ]);
    render(&title, &sections, lang)
}

/// Every command under `parent`, with its arguments and examples.
fn commands(words: &[OsString], parent: &CommandPath) -> Vec<Block> {
    let mut blocks = Vec::new();
    for verb in groups(parent).into_iter().flat_map(|(_, verbs)| verbs) {
        let words = &[words, &[verb.name().into()]].concat();
        let path = &CommandPath::follow(words);
        let mut examples = path.examples(game_of(path).info);
        examples.retain(|example| *example != path.full_name());
        blocks.extend([
            Block::Heading(synopsis(path)),
            Block::Paragraph(description(path)),
            terms(path.arguments()),
            Block::Lines(examples.into_iter().map(|example| Text::from("$ ") + example).collect()),
        ]);
        // A game has a page of its own.
        if verb.group() != Group::OtherGames {
            blocks.extend(commands(words, path));
        }
    }
    blocks
}

fn render(title: &str, sections: &[Section], lang: Lang) -> String {
    let mut page = Roff::new();
    let source = concat!("quente ", env!("CARGO_PKG_VERSION"));
    let manual = text!("Games", "Jogos");
    page.control("TH", [title.to_uppercase().as_str(), "1", DATE, source, manual.get(lang)]);
    // Turn hyphenation off, because a hyphen inside an option or a path would mislead.
    page.control("nh", []).control("ad", ["l"]);
    for Section { title, blocks } in sections {
        page.control("SH", [title.get(lang).to_uppercase().as_str()]);
        // A heading starts a paragraph by itself.
        let mut follows_heading = true;
        for block in blocks {
            if !follows_heading && matches!(block, Block::Paragraph(_) | Block::Lines(_)) {
                page.control("PP", []);
            }
            follows_heading = matches!(block, Block::Heading(_));
            render_block(block, lang, &mut page);
        }
    }
    page.to_roff()
}

fn render_block(block: &Block, lang: Lang, page: &mut Roff) {
    match block {
        Block::Heading(text) => {
            page.control("SS", [text.get(lang).replace('-', r"\-").as_str()]);
        }
        Block::Paragraph(text) => add_wrapped(text.get(lang), page),
        Block::Terms(terms) => {
            for [term, meaning] in terms {
                page.control("TP", []).text([bold(term.get(lang))]);
                add_wrapped(meaning.get(lang), page);
            }
        }
        Block::Lines(lines) => {
            page.control("nf", []);
            for line in lines {
                page.text([bold(line.get(lang))]);
            }
            page.control("fi", []);
        }
    }
}

fn add_wrapped(text: &str, page: &mut Roff) {
    let options =
        textwrap::Options::new(SOURCE_WIDTH).word_splitter(textwrap::WordSplitter::NoHyphenation);
    for line in textwrap::wrap(text, options) {
        page.text([roman(line)]);
    }
}
