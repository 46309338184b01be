//! `man`: a page for the program and Hot and Cold, and one for each other game.

use std::ffi::OsString;
use std::fs;
use std::path::Path;

use anyhow::Context;
use clap::Command;

use super::commands::{description, examples, groups, synopsis, terms};
use super::page::{Block, Section};
use super::{roff, topics};
use crate::cli::reply::{Outcome, Voice, keyed};
use crate::cli::walk::Place;
use crate::cli::words::{help_in, in_lang};
use crate::cli::{games, system, trouble};
use crate::lang::{Lang, say};

pub(in crate::cli) fn man(mut root: Command, out: Option<&Path>, voice: Voice) -> Outcome {
    root = root.disable_version_flag(true);
    root.build();
    let Some(folder) = out.map(system::from_home) else {
        return Ok(voice.document("page", &page(&root, &[], voice.lang)));
    };
    let failed = |path: &Path| {
        say!(
            voice.lang,
            "Cannot write {path}",
            "Não é possível escrever {path}",
            path = trouble::shown(path)
        )
    };
    fs::create_dir_all(&folder).with_context(|| failed(&folder))?;
    let mut written = Vec::new();
    for words in subjects(&root) {
        for lang in [Lang::English, Lang::Portuguese] {
            let path = folder.join(name(&words, lang) + ".1");
            fs::write(&path, page(&root, &words, lang)).with_context(|| failed(&path))?;
            written.push(trouble::shown(&path));
        }
    }
    let list = written.join("\n  ");
    let text = |lang| {
        say!(lang, "The pages are written:\n  {list}", "As páginas foram escritas:\n  {list}")
    };
    Ok(voice
        .reply(|| keyed("pages", &written), text)
        .then(voice.lang.pick("man quente", "man quente.pt")))
}

/// The words that lead to each command that has a page.
fn subjects(root: &Command) -> Vec<Vec<OsString>> {
    let games = root.get_subcommands().filter(|verb| games::named(verb.get_name()).is_some());
    [Vec::new()].into_iter().chain(games.map(|game| vec![game.get_name().into()])).collect()
}

/// `quente`, or `quente-mines.pt`.
fn name(words: &[OsString], lang: Lang) -> String {
    let game: String = words.iter().map(|word| format!("-{}", word.display())).collect();
    format!("quente{game}{}", lang.pick("", ".pt"))
}

fn page(root: &Command, words: &[OsString], lang: Lang) -> String {
    let place = &Place::of(root.clone(), words);
    let (title, game) = (name(words, Lang::English), games::at(&place.path));
    let about = format!("{title} - {}", help_in(place.command.get_about(), lang));
    let rules = in_lang(game.rules, lang).split("\n\n").map(|text| Block::Paragraph(text.into()));

    let mut sections = vec![
        Section::new(lang.pick("Name", "Nome"), [Block::Paragraph(about)]),
        Section::new(lang.pick("Synopsis", "Sinopse"), [Block::Lines(vec![synopsis(place, lang)])]),
        Section::new(lang.pick("Description", "Descrição"), topics::description(lang)),
        Section::new(lang.pick("Rules", "Regras"), rules),
        Section::new(lang.pick("Commands", "Comandos"), commands(root, words, place, lang)),
        Section::new(lang.pick("Options", "Opções"), [terms(&place.shared, lang)]),
    ];
    sections.extend(topics::reference(lang));
    sections.push(Section::new(
        lang.pick("Examples", "Exemplos"),
        [Block::Lines(examples(&place.typed(), &place.command))],
    ));
    let others = subjects(root).into_iter().filter(|other| other != words);
    let others: Vec<String> = others.map(|other| name(&other, lang) + "(1)").collect();
    sections.push(Section::new(
        lang.pick("See also", "Ver também"),
        [Block::Paragraph(others.join(", "))],
    ));
    roff::set(&title, &sections, lang)
}

/// Every command under a place, with its arguments and examples.
fn commands(root: &Command, words: &[OsString], place: &Place, lang: Lang) -> Vec<Block> {
    let verbs = groups(place, lang).into_iter().flat_map(|(_, verbs)| verbs);
    let entry = |verb: &Command| {
        let place = &Place::of(root.clone(), &[words, &[verb.get_name().into()]].concat());
        let mut examples = examples(&place.typed(), verb);
        examples.retain(|example| *example != place.typed());
        [
            Block::Heading(synopsis(place, lang)),
            Block::Paragraph(description(verb, lang)),
            terms(place.arguments(), lang),
            Block::Lines(examples.iter().map(|example| format!("$ {example}")).collect()),
        ]
    };
    verbs.flat_map(entry).collect()
}
