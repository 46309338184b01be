//! `man`: one page for the program and Hot and Cold, and one for each other game.

use std::ffi::OsString;
use std::fs;
use std::path::Path;

use anyhow::Context;
use clap::Command;

use super::page::{Block, Section, description, groups, synopsis, terms};
use super::{roff, topics};
use crate::cli::games::{find_game, game_of};
use crate::cli::output::file_wording::{cannot_write, display_path};
use crate::cli::output::{CommandResult, OutputMode, help_in_lang, in_lang, json_object};
use crate::cli::parse::CommandPath;
use crate::saved::expand_home;
use crate::{Lang, say};

/// Prints the main page, or writes every page into the folder `out`.
pub fn man(mut root: Command, out: Option<&Path>, mode: OutputMode) -> CommandResult {
    root = root.disable_version_flag(true);
    root.build();
    let Some(folder) = out.map(expand_home) else {
        return Ok(mode.document("page", &page(&root, &[], mode.lang)));
    };
    // `man` looks for Portuguese pages in `pt/man1`, which stands beside `man1`.
    let top = folder.parent().filter(|_| folder.ends_with("man1")).unwrap_or(&folder);
    let translated = top.join("pt").join("man1");
    let mut written = Vec::new();
    for words in all_pages(&root) {
        for (folder, name, lang) in [
            (&folder, page_name(&words, Lang::English), Lang::English),
            (&folder, page_name(&words, Lang::Portuguese), Lang::Portuguese),
            (&translated, page_name(&words, Lang::English), Lang::Portuguese),
        ] {
            fs::create_dir_all(folder).with_context(|| cannot_write(folder, mode.lang))?;
            let (file, page) = (folder.join(name + ".1"), page(&root, &words, lang));
            fs::write(&file, page).with_context(|| cannot_write(&file, mode.lang))?;
            written.push(display_path(&file));
        }
    }
    let list = written.join("\n  ");
    let text = |lang| {
        say!(lang, "The pages are written:\n  {list}", "As páginas foram escritas:\n  {list}")
    };
    let next = mode.lang.pick("man quente", "man quente.pt");
    Ok(mode.reply(|| json_object("pages", &written), text).with_next(next))
}

/// The words that name the command of each page: none for the main page, and then each game.
fn all_pages(root: &Command) -> Vec<Vec<OsString>> {
    let games = root.get_subcommands().filter(|verb| find_game(verb.get_name()).is_some());
    [Vec::new()].into_iter().chain(games.map(|game| vec![game.get_name().into()])).collect()
}

/// The name of a page, such as `quente` or `quente-mines.pt`.
fn page_name(words: &[OsString], lang: Lang) -> String {
    let game: String = words.iter().map(|word| format!("-{}", word.display())).collect();
    format!("quente{game}{}", lang.pick("", ".pt"))
}

fn page(root: &Command, words: &[OsString], lang: Lang) -> String {
    let path = &CommandPath::follow(root.clone(), words);
    let title = page_name(words, Lang::English);
    let about = format!("{title} - {}", help_in_lang(path.command.get_about(), lang));
    let rules = in_lang(game_of(path).info.rules, lang).split("\n\n");
    let others = all_pages(root).into_iter().filter(|other| other != words);
    let others: Vec<String> = others.map(|other| page_name(&other, lang) + "(1)").collect();

    let mut sections = vec![
        Section::new(lang.pick("Name", "Nome"), [Block::Paragraph(about)]),
        Section::new(lang.pick("Synopsis", "Sinopse"), [Block::Lines(vec![synopsis(path, lang)])]),
        Section::new(lang.pick("Description", "Descrição"), topics::description(lang)),
        Section::new(lang.pick("Rules", "Regras"), rules.map(|text| Block::Paragraph(text.into()))),
        Section::new(lang.pick("Commands", "Comandos"), commands(root, words, path, lang)),
        Section::new(lang.pick("Options", "Opções"), [terms(&path.global_options, lang)]),
        topics::bots(game_of(path).info, lang),
    ];
    sections.extend(topics::reference(lang));
    sections.extend([
        Section::new(lang.pick("Examples", "Exemplos"), [Block::Lines(path.examples(lang))]),
        Section::new(lang.pick("See also", "Ver também"), [Block::Paragraph(others.join(", "))]),
    ]);
    roff::render(&title, &sections, lang)
}

/// Every command under `parent`, with its arguments and examples.
fn commands(root: &Command, words: &[OsString], parent: &CommandPath, lang: Lang) -> Vec<Block> {
    let mut blocks = Vec::new();
    for verb in groups(parent, lang).into_iter().flat_map(|(_, verbs)| verbs) {
        let path = &CommandPath::follow(root.clone(), &[words, &[verb.get_name().into()]].concat());
        let mut examples = path.examples(lang);
        examples.retain(|example| *example != path.full_name(lang));
        blocks.extend([
            Block::Heading(synopsis(path, lang)),
            Block::Paragraph(description(verb, lang)),
            terms(path.arguments(), lang),
            Block::Lines(examples.iter().map(|example| format!("$ {example}")).collect()),
        ]);
    }
    blocks
}
