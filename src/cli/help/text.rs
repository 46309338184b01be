//! `--help`: a page as text for the terminal.

use std::ffi::OsString;

use anstream::adapter::strip_str;
use clap::Command;
use unicode_width::UnicodeWidthStr;

use super::page::{Block, Section, description, groups, synopsis, terms};
use super::topics;
use crate::cli::games::game_of;
use crate::cli::output::{OutputMode, Reply, help_in_lang, translate};
use crate::cli::parse::CommandPath;
use crate::cli::terminal::style::{COMMAND, STRONG, WIDTH, paint, wrap};
use crate::{Lang, say};

/// The help of the command that `words` name.
pub fn help(mut root: Command, words: &[OsString], mode: OutputMode) -> Reply {
    root = root.disable_version_flag(true);
    root.build();
    let (path, lang) = (&CommandPath::follow(root, words), mode.lang);
    let mut parts = vec![wrap(&description(&path.command, lang))];
    let sections = sections(path, lang);
    parts.extend(sections.iter().filter(|section| !section.blocks.is_empty()).map(render));
    if path.command.has_subcommands() {
        let (name, page) = (path.full_name(lang), path.full_name(Lang::English).replace(' ', "-"));
        parts.push(wrap(&say!(
            lang,
            "More: {name} COMMAND --help, or man {page}",
            "Mais: {name} COMANDO --ajuda, ou man {page}.pt",
        )));
    }
    let text = parts.join("\n\n");
    mode.document("help", &if mode.json { strip_str(&text).to_string() } else { text })
}

fn sections(path: &CommandPath, lang: Lang) -> Vec<Section> {
    let usage = Section::new(lang.pick("Usage", "Uso"), [Block::Lines(vec![synopsis(path, lang)])]);
    let examples = Block::Lines(path.examples(lang));
    let examples = Section::new(lang.pick("For example", "Por exemplo"), [examples]);
    // The main page starts with the examples, because they are all that a newcomer needs.
    let mut sections =
        Vec::from(if path.names.is_empty() { [examples, usage] } else { [usage, examples] });

    for (title, verbs) in groups(path, lang) {
        let term = |verb: &&Command| {
            [translate(verb.get_name(), lang), help_in_lang(verb.get_about(), lang)]
        };
        sections.push(Section::new(title, [Block::Terms(verbs.iter().map(term).collect())]));
    }
    let arguments = lang.pick("Arguments", "Argumentos");
    sections.push(Section::new(arguments, [terms(path.arguments(), lang)]));
    if path.command.get_name() == "contest" {
        sections.push(topics::bots(game_of(path).info, lang));
    }
    let options = lang.pick("Options of every command", "Opções de todos os comandos");
    sections.push(Section::new(options, [terms(&path.global_options, lang)]));
    sections
}

fn render(Section { title, blocks }: &Section) -> String {
    let mut lines = vec![paint(STRONG, format!("{title}:"))];
    for block in blocks {
        match block {
            Block::Paragraph(text) | Block::Heading(text) => lines.push(wrap(text)),
            Block::Lines(commands) => {
                lines.extend(commands.iter().map(|line| format!("  {}", paint(COMMAND, line))));
            }
            Block::Terms(terms) => {
                let widest = terms.iter().map(|[term, _]| term.width()).max().unwrap_or(0).max(12);
                let margin = format!("\n{}", " ".repeat(widest + 4));
                for [term, meaning] in terms {
                    let meaning = textwrap::wrap(meaning, WIDTH - widest - 4).join(&margin);
                    let term = paint(COMMAND, format!("{term:widest$}"));
                    lines.push(format!("  {term}  {meaning}"));
                }
            }
        }
    }
    lines.join("\n")
}
