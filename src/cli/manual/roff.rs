//! Sets a page in roff, as `mandoc -Tlint` likes it.

use roff::{Roff, bold, roman};

use super::page::{Block, Section};
use crate::lang::Lang;

/// When the pages last changed. The day of the build would make them drift.
const DATE: &str = "2026-12-25";
/// Mandoc warns of a line of text past 80 bytes. Accents and escapes take several.
const SOURCE_WIDTH: usize = 44;

pub(super) fn set(title: &str, sections: &[Section], lang: Lang) -> String {
    let mut page = Roff::new();
    let source = concat!("quente ", env!("CARGO_PKG_VERSION"));
    page.control(
        "TH",
        [title.to_uppercase().as_str(), "1", DATE, source, lang.pick("Games", "Jogos")],
    );
    // A hyphen added to a flag or a path would mislead.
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
            set_block(block, &mut page);
        }
    }
    page.to_roff()
}

fn set_block(block: &Block, page: &mut Roff) {
    match block {
        Block::Heading(text) => drop(page.control("SS", [text.replace('-', r"\-").as_str()])),
        Block::Paragraph(text) => fill(text, page),
        Block::Terms(terms) => {
            for [term, meaning] in terms {
                page.control("TP", []).text([bold(term)]);
                fill(meaning, page);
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

fn fill(text: &str, page: &mut Roff) {
    let options =
        textwrap::Options::new(SOURCE_WIDTH).word_splitter(textwrap::WordSplitter::NoHyphenation);
    for line in textwrap::wrap(text, options) {
        page.text([roman(line)]);
    }
}
