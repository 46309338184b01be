//! Writes a page in roff, the language of man pages. The result passes `mandoc -Tlint`.

use roff::{Roff, bold, roman};

use super::page::{Block, Section};
use crate::Lang;

/// The date on every page. Change it by hand at each release: with the date of the build, `man/`
/// would differ every day.
const DATE: &str = "2026-12-26";
/// Mandoc warns about a source line over 80 bytes, and an accent or an escape takes several.
const SOURCE_WIDTH: usize = 44;

pub fn render(title: &str, sections: &[Section], lang: Lang) -> String {
    let mut page = Roff::new();
    let source = concat!("quente ", env!("CARGO_PKG_VERSION"));
    let manual = lang.pick("Games", "Jogos");
    page.control("TH", [title.to_uppercase().as_str(), "1", DATE, source, manual]);
    // Turn hyphenation off, because a hyphen inside an option or a path would mislead.
    page.control("nh", []).control("ad", ["l"]);
    for Section { title, blocks } in sections {
        page.control("SH", [title.to_uppercase().as_str()]);
        // A heading starts a paragraph by itself.
        let mut follows_heading = true;
        for block in blocks {
            if !follows_heading && matches!(block, Block::Paragraph(_) | Block::Lines(_)) {
                page.control("PP", []);
            }
            follows_heading = matches!(block, Block::Heading(_));
            render_block(block, &mut page);
        }
    }
    page.to_roff()
}

fn render_block(block: &Block, page: &mut Roff) {
    match block {
        Block::Heading(text) => {
            page.control("SS", [text.replace('-', r"\-").as_str()]);
        }
        Block::Paragraph(text) => add_wrapped(text, page),
        Block::Terms(terms) => {
            for [term, meaning] in terms {
                page.control("TP", []).text([bold(term)]);
                add_wrapped(meaning, page);
            }
        }
        Block::Lines(lines) => {
            page.control("nf", []);
            for line in lines {
                page.text([bold(line)]);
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
