//! `doctor`: where the files are, and whether they are sound.

use std::path::PathBuf;

use clap::Args;
use serde_json::json;

use crate::cli::app::App;
use crate::cli::failure::{Code, Told};
use crate::cli::front::Action;
use crate::cli::paint::{BAD, GOOD, indent, paint, paragraphs};
use crate::cli::reply::{Outcome, Reply};
use crate::cli::trouble::{shown, tell};
use crate::cli::words::both;
use crate::lang::{Lang, say};
use crate::store::{self, CheckReport, Folder};
use crate::table::Table;

#[derive(Args)]
#[group(skip)]
pub(in crate::cli) struct Doctor {
    #[arg(long, help = both!(
        "Copy damaged files aside, and keep every round that can be read",
        "Guarda uma cópia dos ficheiros danificados, e mantém os jogos legíveis",
    ))]
    repair: bool,
}

impl Action for Doctor {
    fn run(&self, app: &mut App) -> Outcome {
        let lang = app.voice.lang;
        if app.store.is_in_memory() {
            let message = lang.pick(
                "With --no-save there are no files to check.",
                "Com --no-save não há ficheiros para verificar.",
            );
            return Err(Code::Usage
                .told(
                    message,
                    lang.pick("Run it by itself: quente doctor", "Corra-o à parte: quente doctor"),
                )
                .into());
        }
        let folder = app.store.folder()?;
        let (mended, copies) =
            if self.repair { store::repair(folder)? } else { Default::default() };
        let checkup = store::check(folder)?;
        let told = |checkup: &CheckReport| {
            checkup.first_flaws.iter().map(|flaw| tell(flaw, lang)).collect::<Vec<Told>>()
        };
        let (problems, repaired) = (told(&checkup), told(&mended));

        let json = || {
            let messages =
                |all: &[Told]| all.iter().map(|told| told.message.clone()).collect::<Vec<_>>();
            let mut json = json!({
                "ok": problems.is_empty(),
                "data_dir": folder.path.to_string_lossy(),
                "state": folder.state().to_string_lossy(),
                "history": folder.history().to_string_lossy(),
                "open": checkup.open,
                "finished": checkup.finished,
                "problems": messages(&problems),
                "repaired": messages(&repaired),
                "set_aside": copies.iter().map(|path| path.to_string_lossy()).collect::<Vec<_>>(),
            });
            if let Some(first) = problems.first() {
                json["error"] = json!(first);
            }
            json
        };
        let text = |lang: Lang| {
            let verdict = match checkup.flaw_count {
                0 => paint(GOOD, lang.pick("All is well.", "Está tudo bem.")),
                _ => listed(&problems, checkup.flaw_count, lang),
            };
            let repair = if mended.flaw_count > 0 {
                listed(&repaired, mended.flaw_count, lang)
            } else {
                String::new()
            };
            paragraphs([repair, copied(&copies, lang), facts(folder, &checkup, lang), verdict])
        };
        let reply = app.voice.reply(json, text);
        Ok(match checkup.flaw_count {
            0 => reply,
            _ => Reply { failure: Some(Code::Damaged), ..reply }.then("quente doctor --repair"),
        })
    }
}

fn facts(folder: &Folder, checkup: &CheckReport, lang: Lang) -> String {
    let mut table = Table::new("<<");
    let mut row = |english: &str, portuguese, value| {
        table.row([lang.pick(english, portuguese).into(), value])
    };
    row("State", "Estado", shown(&folder.state()));
    row("History", "Histórico", shown(&folder.history()));
    row("Open rounds", "Jogos abertos", checkup.open.to_string());
    row("Finished rounds", "Jogos terminados", checkup.finished.to_string());
    indent(table)
}

fn listed(flaws: &[Told], count: u64, lang: Lang) -> String {
    let mut lines = vec![paint(
        BAD,
        lang.count(
            count,
            ["problem found:", "problems found:"],
            ["problema encontrado:", "problemas encontrados:"],
        ),
    )];
    lines.extend(flaws.iter().map(|flaw| flaw.message.clone()));
    let more = count - flaws.len() as u64;
    lines.extend((more > 0).then(|| say!(lang, "… and {more} more.", "… e mais {more}.")));
    lines.join("\n")
}

fn copied(copies: &[PathBuf], lang: Lang) -> String {
    let paths: String = copies.iter().map(|path| format!("\n  {}", shown(path))).collect();
    if copies.is_empty() {
        return paths;
    }
    say!(
        lang,
        "Repaired. What was there is copied to:{paths}",
        "Reparado. O que lá estava ficou copiado em:{paths}"
    )
}
