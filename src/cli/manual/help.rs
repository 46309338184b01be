//! `--help`.

use std::ffi::OsString;

use clap::Command;
use unicode_width::UnicodeWidthStr;

use super::commands::{description, examples, groups, synopsis, terms};
use super::page::{Block, Section};
use crate::cli::paint::{COMMAND, STRONG, WIDTH, paint, wrap};
use crate::cli::reply::{Reply, Voice};
use crate::cli::walk::Place;
use crate::cli::words::help_in;
use crate::lang::{Lang, say};

/// The help of the command that `words` lead to.
pub(in crate::cli) fn help(mut root: Command, words: &[OsString], voice: Voice) -> Reply {
    root = root.disable_version_flag(true);
    root.build();
    let (place, lang) = (&Place::of(root, words), voice.lang);
    let mut parts = vec![wrap(&description(&place.command, lang))];
    parts
        .extend(sections(place, lang).iter().filter(|section| !section.blocks.is_empty()).map(set));
    if place.command.has_subcommands() {
        let (typed, page) = (place.typed(), place.typed().replace(' ', "-"));
        parts.push(wrap(&say!(
            lang,
            "More: {typed} COMMAND --help, or man {page}",
            "Mais: {typed} COMANDO --help, ou man {page}.pt",
        )));
    }
    let text = parts.join("\n\n");
    voice.document(
        "help",
        &if voice.json { anstream::adapter::strip_str(&text).to_string() } else { text },
    )
}

fn sections(place: &Place, lang: Lang) -> Vec<Section> {
    let usage =
        Section::new(lang.pick("Usage", "Uso"), [Block::Lines(vec![synopsis(place, lang)])]);
    let examples = Block::Lines(examples(&place.typed(), &place.command));
    let examples = Section::new(lang.pick("For example", "Por exemplo"), [examples]);
    let mut sections =
        Vec::from(if place.path.is_empty() { [examples, usage] } else { [usage, examples] });

    for (title, verbs) in groups(place, lang) {
        let term = |verb: &&Command| [name(verb, lang), help_in(verb.get_about(), lang)];
        sections.push(Section::new(title, [Block::Terms(verbs.iter().map(term).collect())]));
    }
    sections
        .push(Section::new(lang.pick("Arguments", "Argumentos"), [terms(place.arguments(), lang)]));
    sections.push(Section::new(
        lang.pick("Options of every command", "Opções de todos os comandos"),
        [terms(&place.shared, lang)],
    ));
    sections
}

/// A command's name, and in Portuguese its Portuguese one too.
fn name(verb: &Command, lang: Lang) -> String {
    match verb.get_all_aliases().next().filter(|_| lang == Lang::Portuguese) {
        Some(alias) => format!("{}, {alias}", verb.get_name()),
        None => verb.get_name().into(),
    }
}

fn set(Section { title, blocks }: &Section) -> String {
    let mut lines = vec![paint(STRONG, format!("{title}:"))];
    for block in blocks {
        match block {
            Block::Paragraph(text) | Block::Heading(text) => lines.push(wrap(text)),
            Block::Lines(typed) => {
                lines.extend(typed.iter().map(|line| format!("  {}", paint(COMMAND, line))))
            }
            Block::Terms(terms) => {
                let widest = terms.iter().map(|[term, _]| term.width()).max().unwrap_or(0).max(11);
                let margin = format!("\n{}", " ".repeat(widest + 4));
                for [term, meaning] in terms {
                    let meaning = textwrap::wrap(meaning, WIDTH - widest - 4).join(&margin);
                    lines.push(format!(
                        "  {}  {meaning}",
                        paint(COMMAND, format!("{term:widest$}"))
                    ));
                }
            }
        }
    }
    lines.join("\n")
}
